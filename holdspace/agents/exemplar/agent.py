"""Wording the exemplar's plan from templates and from what the seeker has said so far."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from holdspace.agents.exemplar.aptness import sounds_pleasant
from holdspace.agents.exemplar.mirror import mirror
from holdspace.agents.exemplar.planner import choose_plan, stage_of
from holdspace.agents.exemplar.prompt import Occasion
from holdspace.agents.exemplar.topic import passes_a_verdict
from holdspace.agents.exemplar.writer import Brief, ExemplarWriter
from holdspace.agents.seeker.recall import Recall
from holdspace.agents.seeker.state import SeekerState
from holdspace.files import read_data
from holdspace.models.hmm import CALMER
from holdspace.records import Exemplar, Hint, Record
from holdspace.rubric.course import Course
from holdspace.rubric.wording import load_wording
from holdspace.scenarios.schema import Fact, Scenario
from holdspace.text import words

_MOST_OF_IT = 0.6  # of a line's words. A smaller part, said back alone, loses the point.
_MAY_BE_GOOD_NEWS = ("support", "coping", "hope", "background", "detail")


class _Plan(Record):
    strategy: str
    parts: list[str]
    hint: str
    why: str


class Templates(Record):
    plans: dict[str, _Plan]
    stages: dict[str, str]
    echo: list[str]
    echoed: str
    feelings: dict[str, list[str]]
    reflections: dict[str, list[str]]
    questions: dict[str, list[str]]
    sentences: dict[str, list[str]]


@cache
def load_templates() -> Templates:
    return Templates.model_validate(read_data(Path(__file__).with_name("templates.yaml")))


class ExemplarAgent:
    """Reads a fact only once the seeker has told it."""

    def __init__(self, scenario: Scenario, recall: Recall, writer: ExemplarWriter | None = None) -> None:
        self._writer = writer
        self._opening = Fact(text=scenario.opening, exemplar=scenario.exemplar)
        self._risk, self._emotion = scenario.risk, scenario.emotion
        self._recall = recall
        self._templates = load_templates()

    def plan(self, state: SeekerState, course: Course) -> str:
        return choose_plan(state, course, self._latest(state))

    def occasion(self, state: SeekerState, course: Course) -> Occasion:
        """Of a line that tells or repeats a fact, only the fact: a small model would reflect the thanks before it."""
        latest, heard = self._latest(state), course.heard[-1]
        told = [latest] if latest else [self._opening, *(self._recall.facts[index] for index in state.told)]
        line = next((fact.text for fact in reversed(told) if fact.text in heard), heard)
        return Occasion(course.opening, line, course.replies[-1] if course.replies else "", self._emotion)

    def hint(self, state: SeekerState, course: Course) -> Hint:
        return Hint(text=self._templates.plans[self.plan(state, course)].hint)

    def demonstrate(self, state: SeekerState, course: Course, shown: Sequence[str], rng: random.Random) -> Exemplar:
        """Another answer to the seeker's last line. Wording in `shown` is avoided."""
        exemplar, latest = self.from_template(state, course, shown, rng), self._latest(state)
        history, echo = "\n".join(shown), latest and _said_back(latest)

        def stale(sentence: str) -> bool:
            return sentence in history or (
                sentence.endswith("?") and self._recall.answered_already(sentence, state.told)
            )

        if self._writer:
            authored = bool(latest and latest.exemplar.reflection)
            brief = Brief(self.plan(state, course), self.occasion(state, course), authored, "".join(shown[-1:]))
            exemplar = self._writer.improve(exemplar, brief, course, stale, rng)
        if exemplar.source == "template" and echo and echo[1:] in exemplar.text:
            return exemplar.model_copy(update={"why": f"{exemplar.why} {self._templates.echoed}"})
        return exemplar

    def from_template(self, state: SeekerState, course: Course, shown: Sequence[str], rng: random.Random) -> Exemplar:
        step = self.plan(state, course)
        plan, history = self._templates.plans[step], "\n".join(shown)
        authored = self._risk and getattr(self._risk.exemplar, step, None)
        if authored and authored not in history:
            return Exemplar(text=authored, strategy=plan.strategy, why=plan.why)

        def last_shown(sentence: str) -> int:
            return history.rfind(sentence.rpartition(", and ")[2])  # of an echo, the feeling

        parts = [min(self._choices(kind, state, course, rng), key=last_shown) for kind in plan.parts]
        why = plan.why.format(stage=self._templates.stages[stage_of(state, course)], emotion=state.emotion)
        return Exemplar(text=" ".join(parts), strategy=plan.strategy, why=why)

    def _latest(self, state: SeekerState) -> Fact | None:
        if state.last == "opening":
            return self._opening
        if state.last not in ("fact", "more"):
            return None
        fact = self._recall.facts[state.told[-1]]
        if state.last == "fact":
            return fact
        # The fact's own reflection and question were shown when it was told.
        unused = fact.exemplar.model_copy(update={"reflection": None, "question": None})
        return fact.model_copy(update={"text": fact.more, "exemplar": unused})

    def _choices(self, kind: str, state: SeekerState, course: Course, rng: random.Random) -> list[str]:
        """Ways to word one sentence, best first."""
        templates, latest = self._templates, self._latest(state)
        authored: str | None = getattr(latest.exemplar, kind, None) if latest else None
        match kind:
            case "ask":
                return [load_wording().rewrites.ask[course.risk_kind]]
            case "question":
                steps = [step for step in templates.questions if step not in course.steps]
                if state.told and "event" in steps:
                    steps.remove("event")
                questions = [*filter(None, [authored]), *(rng.choice(templates.questions[step]) for step in steps[:-1])]
                questions += templates.questions["other"]
                return [one for one in questions if not self._recall.answered_already(one, state.told)] or questions
            case _ if authored:
                return [authored]
            case "reflection":
                return self._reflections(state, latest, rng)
            case "suggestion":
                earlier = (self._recall.facts[index].exemplar.suggestion for index in reversed(state.told))
                return [*filter(None, earlier), *templates.sentences[kind]]
        return rng.sample(templates.sentences[kind], len(templates.sentences[kind]))

    def _reflections(self, state: SeekerState, latest: Fact | None, rng: random.Random) -> list[str]:
        templates, emotion = self._templates, "calm" if state.emotion in CALMER else state.emotion
        fact = None if latest is self._opening else latest
        if fact and (fact.about in _MAY_BE_GOOD_NEWS or sounds_pleasant(fact.text)):
            emotion = "unknown"
        if not (their_words := latest and _said_back(latest)):
            return templates.reflections[emotion]
        frame, feelings = rng.choice(templates.echo), templates.feelings[emotion]
        lines = (frame.format(their_words=their_words, feeling=one) for one in (rng.choice(feelings), *feelings))
        return [line[0].upper() + line[1:] for line in lines]


def _said_back(fact: Fact) -> str | None:
    """The line turned round, unless that would lose its point or agree with their verdict on themselves."""
    clause = mirror(fact.text)
    whole = clause and len(words(clause)) >= _MOST_OF_IT * len(words(fact.text))
    return clause if clause and whole and not passes_a_verdict(clause) else None
