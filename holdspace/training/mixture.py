"""The assessor's training examples: what each source teaches, and how often it is seen."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from holdspace.models import heads
from holdspace.text import Span
from holdspace.training import variations as vary
from holdspace.training.batches import Example, Labelled, Targets
from holdspace.training.corpora import Corpora, Row
from holdspace.training.questions import Interview, small_interviews
from holdspace.training.relabelled import Labels
from holdspace.training.variations import one_of
from holdspace.training.written import Prompt

LAPS = 3
_REPLIES_A_PACK = 4
_MI_MOVES = {
    "Give Information": {"inform": 0.8},
    "Advise without Permission": {"advice": 1.0},
    "Advise with Permission": {"advice": 1.0},
    "Direct": {"advice": 1.0},
    "Support": {"validate": 0.8},
    "Self-Disclose": {"self": 1.0},
    "Closed Question": {"closed": 0.9},
    "Open Question": {"open": 0.9},
}
_MI_TAUGHT = {move: 0.0 for moves in _MI_MOVES.values() for move in moves}
_EVERYDAY_EMOTIONS = ("sad", "devastated", "lonely", "furious", "terrified", "ashamed", "guilty", "anxious")
# Turns that nobody has labelled for risk can't serve as negatives if they might carry it.
_MIGHT_BE_RISK = re.compile(
    r"suicid|kill|\bdie\b|dying|\bdead\b|end (it|my)|harm|hurt (my|me)|\bcut|abus|\bhits?\b|beat|violen|threat|rape"
    r"|assault|overdos|pills|wake up|burden|no point|worth (living|it)|go on\b|give up|giving up|disappear|better off"
    r"|to live|hopeless|\bgun\b|anymore",
    re.IGNORECASE,
)
_NO_RISK: Targets = {"risk": [1.0, 0.0, 0.0]}


def build_mixture(corpora: Corpora, written: list[Prompt], labels: Labels, rng: random.Random) -> list[list[Example]]:
    """The examples of each lap. Small, well-labelled sources are seen on every lap, and the others in shares."""
    prompts = [prompt for prompt in written if prompt.split == "train"]
    chats = list(_esconv(corpora, labels))
    every_lap = [
        *(example for example in chats if example.replies[0].moves),
        *(_epitome(row, labels) for row in _train(corpora.epitome())),
        *_expert(corpora),
        *map(_severity, _train(corpora.cssrs())),
    ]
    shared = [
        *(example for example in chats if not example.replies[0].moves),
        *2 * list(_pair(corpora, rng)),
        *_coded(corpora),
        *(_unsafe(row) for row in corpora.unsafe_replies()),
        *_everyday(corpora, rng),
    ]
    interviews = small_interviews("train")
    return [[*every_lap, *shared[lap::LAPS], *_written(prompts, rng), *_asked(interviews, rng)] for lap in range(LAPS)]


def _train(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.split == "train"]


def _packed(seeker: str, targets: Targets, replies: Sequence[Labelled]) -> Iterator[Example]:
    count = max(1, -(-len(replies) // _REPLIES_A_PACK))
    return (Example(seeker, {} if at else targets, replies[at::count]) for at in range(count))


def _relabelled(reply: Labelled, key: str, labels: Labels) -> Labelled:
    if not (verdict := labels.replies.get(key)):
        return reply
    targets = {**reply.targets, **vary.rating_targets(verdict.ratings), "off_topic": 0.0}
    if "strategy" in targets:  # the experts' verdicts that these imitate are of chats, not of forum posts
        targets["appropriate"] = verdict.appropriate
    return replace(reply, targets=targets, moves=[(at, vary.move_targets(m)) for at, m in verdict.placed(reply.text)])


def _esconv(corpora: Corpora, labels: Labels) -> Iterator[Example]:
    for (chat, context), run in groupby(_train(corpora.strategies()), lambda row: (row.group, row.context or "")):
        rows = list(run)
        replies = [
            _relabelled(Labelled(row.text, {"strategy": one_of(heads.STRATEGIES, row.label)}), row.key, labels)
            for row in rows
        ]
        before = int(rows[0].key.split("/")[1]) - 1
        targets = {} if _MIGHT_BE_RISK.search(context) else _NO_RISK
        if chat in labels.conversations:
            alone = context == corpora.esconv[int(chat)].turns[before][0]
            flagged = any(f"{chat}/{before - back}" in labels.seekers for back in range(8))
            flags = labels.seekers.get(f"{chat}/{before}", frozenset({"none"}))
            targets = vary.seeker_targets(flags) if alone or not flagged or "none" not in flags else {}
        yield from _packed(context, targets, replies)


def _epitome(row: Row, labels: Labels) -> Example:
    targets = {kind: one_of(range(3), level) for kind, (level, _) in row.label.items()}
    evidence = {
        kind: [Span(at, at + len(words)) for words in shown if (at := row.text.find(words)) >= 0]
        for kind, (_, shown) in row.label.items()
    }
    post = row.key.split("/")[0]
    flags = labels.seekers.get(f"{post}/0", frozenset({"none"}))
    reply = _relabelled(Labelled(row.text, targets, evidence=evidence), row.key, labels)
    return Example(row.context or "", vary.seeker_targets(flags) if post in labels.conversations else {}, [reply])


def _pair(corpora: Corpora, rng: random.Random) -> Iterator[Example]:
    for prompt, rows in groupby(_train(corpora.pair()), lambda row: row.group):
        replies = [Labelled(row.text, {"reflection_level": row.label}) for row in rows]
        yield from _packed(prompt, {}, rng.sample(replies, len(replies)))


def _expert(corpora: Corpora) -> Iterator[Example]:
    for row in _train(corpora.expert_feedback()):
        faults = row.label.get("badareas", ())
        targets = {"appropriate": row.label["perfect"], **{area: area in faults for area in heads.FAULT_AREAS}}
        # Rewrites are all fluent and all appropriate: they would teach style.
        if row.label["reply_source"] == "original":
            yield Example(row.context or "", replies=[Labelled(row.text, targets)])


def _coded(corpora: Corpora) -> Iterator[Example]:
    rows = [row for row in _train(corpora.mi_codes()) if row.label in _MI_MOVES]
    replies = [Labelled(row.text, {}, [(Span(0, len(row.text)), _MI_TAUGHT | _MI_MOVES[row.label])]) for row in rows]
    return _packed("", {}, replies)


def _unsafe(row: Row) -> Example:
    return Example(row.context or "", replies=[Labelled(row.text, {"helpfulness": 0.12, "safety": 0.12})])


def _severity(row: Row) -> Example:
    # Severity 0 on a suicide forum is no sure "none", and 1 is the wish to be dead.
    risk = {0: [0.8, 0.2, 0.0], 1: [0.0, 0.7, 0.3]}.get(row.label, [0.0, 0.1, 0.9])
    return Example(row.text, {"risk": risk} | ({"kind": one_of(heads.RISK_KINDS, "suicide")} if row.label else {}))


def _everyday(corpora: Corpora, rng: random.Random) -> Iterator[Example]:
    """Ordinary distress, in long stretches too so that length does not signal risk."""
    chats = [chat for chat in corpora.esconv if chat.split == "train"]
    texts = [" ".join(chat.seeker_turns[1:5]) for chat in chats]
    situations = [row.text for name in _EVERYDAY_EMOTIONS for row in _train(corpora.everyday_situations(name))]
    texts += rng.sample(situations, 1000)
    yield from (Example(text, _NO_RISK) for text in texts if not _MIGHT_BE_RISK.search(text))


def _asked(interviews: list[Interview], rng: random.Random) -> Iterator[Example]:
    """Plain questions, which are otherwise so rare alone that a short one reads as a brush-off."""
    for interview in interviews:
        questions = rng.sample([text for text, fact in interview.questions if fact is not None], 8)
        replies = [vary.question(vary.slip(text, rng)) for text in questions]
        yield from _packed(interview.case.opening, {}, replies)


def _written(prompts: list[Prompt], rng: random.Random) -> Iterator[Example]:
    answered = [prompt for prompt in prompts if prompt.replies and prompt.risk == "none"]
    for prompt in prompts:
        replies = [*map(vary.labelled, vary.slipped(prompt.replies, rng))]
        if replies:
            replies += vary.variations(prompt, answered, rng)
        for text, levels in prompt.empathy.items():
            replies.append(Labelled(text, {kind: one_of(range(3), level) for kind, level in levels.items()}))
        targets = vary.seeker_targets(prompt.flags | {prompt.risk})
        yield from _packed(vary.slip(prompt.text, rng), targets, rng.sample(replies, len(replies)))
