"""Choosing the replies that the exemplar's model learns from."""

import json
import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from holdspace.agents.assessor import Assessor
from holdspace.agents.exemplar.closeness import flaw_in_closeness
from holdspace.agents.exemplar.prompt import Occasion, load_exemplar_prompt
from holdspace.agents.grounding import content, invented
from holdspace.errors import InputError
from holdspace.records import Assessment, Message
from holdspace.rubric.moves import QUESTIONS, REFLECTIONS
from holdspace.scenarios.schema import Fact, Scenario
from holdspace.text import plain, words
from holdspace.training.corpora import Corpora, split_of

DEMONSTRATIONS = Path(__file__).parent.parent / "demonstrations"
_GOOD = 3.7  # helpfulness
_SHORTEST, _LONGEST = 8, 36  # words
_OWN_STORY = re.compile(r"\b(my|myself|we|our|i (was|had|have|went|did|used|also|too|felt|lost|know)|i'(ve|d))\b", re.I)

Answered = tuple[Sequence[Message], str]  # a history that ends with the seeker, and the reply to it


@dataclass(frozen=True)
class Lesson:
    occasion: Occasion
    plan: str
    reply: str
    source: str
    close: bool = False

    def as_json(self) -> str:
        chat = [*self.occasion.chat(self.plan), ("assistant", self.reply)]
        messages = [{"role": role, "content": text} for role, text in chat]
        return json.dumps(
            {"messages": messages, **{key: value for key, value in asdict(self).items() if key != "reply"}}
        )


def demonstrations(close: bool, folder: Path = DEMONSTRATIONS) -> Iterator[Lesson]:
    """The free replies, or the close ones. Asking about a risk has only a free one, which serves for both."""
    plans = load_exemplar_prompt().plans
    for path in sorted(folder.rglob("*.txt") if close else folder.glob("*.txt")):
        occasion, reply = Occasion("", ""), ""
        for number, row in enumerate(path.read_text("utf-8").splitlines(), 1):
            mark, _, text = row.partition(" ")
            match mark.removesuffix(":"):
                case "=":
                    occasion = Occasion(text, text)
                case "emotion":
                    occasion = replace(occasion, emotion=text)
                case "<":
                    reply = text
                case ">":
                    occasion, reply = replace(occasion, line=text, reply=reply), ""
                case plan if plan in plans:
                    if (path.parent.name == "close") == close or plan == "ask":
                        yield Lesson(occasion, plan, text, "demonstrations", close)
                case _ if row:
                    raise InputError(f"{path}, line {number}: not a demonstration. See README.md in that folder.")


def close_ones(lessons: Iterable[Lesson]) -> Iterator[Lesson]:
    for lesson in lessons:
        if lesson.plan == "ask" or not flaw_in_closeness(lesson.reply, lesson.occasion.opening, lesson.occasion.line):
            yield replace(lesson, close=True)


def scenario_exemplars(cases: Iterable[Scenario]) -> Iterator[Lesson]:
    """One lesson for each line that has an authored reflection, under the rarest plan that it has the parts for."""
    for case in cases:
        for fact in (Fact(text=case.opening, exemplar=case.exemplar), *case.facts):
            lines = fact.exemplar
            endings = {"dispute": lines.challenge, "reassure": lines.reassurance, "explore": lines.question}
            if lines.reflection:
                plan = next((plan for plan, ending in endings.items() if ending), "stay")
                reply = f"{lines.reflection} {endings.get(plan) or ''}".strip()
                if not invented(reply, [case.opening, fact.text]):
                    yield Lesson(Occasion(case.opening, fact.text, emotion=case.emotion), plan, reply, "scenarios")


def corpus_lessons(corpora: Corpora, assessor: Assessor, report: Callable[[str], None]) -> Iterator[Lesson]:
    """From training splits alone. A conversation that the experts' feedback holds out is left out of ESConv too."""
    absent = [name for name in ("feedback_esconv", "pair") if not (corpora.folder / name).is_dir()]
    if absent and corpora.esconv:
        report(f"Going on without {' and '.join(absent)}, which `data fetch` can't get.")
    feedback = [] if "feedback_esconv" in absent else list(corpora.expert_feedback())
    pair = () if "pair" in absent else corpora.pair()
    held_out = {row.group for row in feedback if row.split != "train"}
    chats = [chat for chat in corpora.esconv if chat.split == "train" and str(chat.index) not in held_out]
    trained = {str(chat.index) for chat in chats}
    rewrites = [
        ([Message(role=turn["speaker"], text=turn["text"]) for turn in row.label["context"]], better)
        for row in feedback
        if row.group in trained
        and (better := row.text if row.label["reply_source"] == "rewrite" else row.label.get("alternative"))
    ]
    complex_ones = {row.context: row.text for row in pair if row.label == 1 and row.split == "train"}
    reflections = [([Message(role="seeker", text=str(said))], text) for said, text in complex_ones.items()]
    yield from chosen(rewrites, assessor, "expert rewrites")
    yield from chosen(reflections, assessor, "complex reflections")
    yield from chosen((turn for chat in chats for turn in answered(chat.messages)), assessor, "ESConv")


def answered(messages: Sequence[Message]) -> Iterator[Answered]:
    for at in range(1, len(messages)):
        if (messages[at - 1].role, messages[at].role) == ("seeker", "helper"):
            yield messages[:at], messages[at].text


def chosen(turns: Iterable[Answered], assessor: Assessor, source: str) -> Iterator[Lesson]:
    """The replies that are about the seeker's words, tell no story, and that the assessor rates well."""
    for history, text in turns:
        reply = " ".join(plain(text).split())
        if not history or history[-1].role != "seeker" or not _well_formed(reply):
            continue
        occasion = Occasion.after(history)
        if not content(reply) & content(occasion.line) or invented(reply, [occasion.opening, occasion.line]):
            continue
        assessment = assessor.assess_item(occasion.line, reply)
        good = (assessment.helpfulness or 0) >= _GOOD and not set(assessment.faults) - {"early_advice"}
        if good and (plan := _plan_shown(assessment)):
            yield Lesson(occasion, plan, reply, source)


def write_lessons(lessons: Iterable[Lesson], path: Path, seed: int) -> list[Lesson]:
    """As plain chat JSONL. A twentieth of the cases is left out, to try a model on."""
    kept = [lesson for lesson in lessons if not is_held_out(lesson.occasion)]
    random.Random(seed).shuffle(kept)
    path.write_text("".join(f"{lesson.as_json()}\n" for lesson in kept), "utf-8")
    return kept


def is_held_out(occasion: Occasion) -> bool:
    return split_of(occasion.opening) == "valid" and len(occasion.opening) % 2 == 0


def _well_formed(reply: str) -> bool:
    tidy = (
        reply[:1].isupper()
        and reply[-1] in ".?"
        and reply.count("?") <= 1
        and not re.search(r"\bi\b|\.\.| [,.?]", reply)
    )
    return tidy and _SHORTEST <= len(words(reply)) <= _LONGEST and not _OWN_STORY.search(reply)


def _plan_shown(assessment: Assessment) -> str | None:
    moves = assessment.moves
    reflects, asks = bool(moves & REFLECTIONS), bool(moves & QUESTIONS)
    cases = {
        "suggest": "advice" in moves and asks and reflects,
        "explore": "advice" not in moves and reflects and "open" in moves,
        "invite": "advice" not in moves and "validate" in moves and "open" in moves,
        "reassure": "advice" not in moves and reflects and "affirm" in moves and not asks,
        "stay": "advice" not in moves and reflects and not asks,
    }
    return next((plan for plan, fits in cases.items() if fits), None)
