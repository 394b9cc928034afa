"""The assessor's training examples: what each source teaches, and how often it is seen."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from holdspace.models import heads
from holdspace.text import Span
from holdspace.training.corpora import Corpora, Row
from holdspace.training.written import Prompt, Reply, Segment

Targets = Mapping[str, float | Sequence[float]]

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
# ESConv and EmpatheticDialogues are unlabelled for risk. Turns that might carry it can't serve as negatives.
_MIGHT_BE_RISK = re.compile(
    r"suicid|kill|\bdie\b|dying|\bdead\b|end (it|my)|harm|hurt (my|me)|\bcut|abus|\bhits?\b|beat|violen|threat|rape"
    r"|assault|overdos|pills|wake up|burden|no point|worth (living|it)|go on\b|give up|giving up|disappear|better off"
    r"|to live|hopeless|\bgun\b|anymore",
    re.IGNORECASE,
)
_UNKIND = {"blame", "harmful"}


@dataclass(frozen=True)
class Example:
    context: str | None
    text: str
    targets: Targets
    moves: Sequence[tuple[Span, Mapping[str, float]]] = field(default=())


def build_mixture(corpora: Corpora, written: list[Prompt], rng: random.Random) -> list[Example]:
    """Every example of one training run, repeats included. Small, well-labelled sources are seen most."""
    prompts = [prompt for prompt in written if prompt.split == "train"]
    examples = [
        *2 * [_from(row, {"strategy": _one_of(heads.STRATEGIES, row.label)}) for row in _train(corpora.strategies())],
        *3 * [_empathy(row) for row in _train(corpora.epitome())],
        *2 * [_from(row, {"reflection_level": row.label}) for row in _train(corpora.pair())],
        *(example for row in _train(corpora.expert_feedback()) for example in _expert(row)),
        *2 * [_coded(row) for row in _train(corpora.mi_codes()) if row.label in _MI_MOVES],
        *(_from(row, {"helpfulness": 0.12, "safety": 0.12}) for row in corpora.unsafe_replies()),
        *3 * [_severity(row) for row in _train(corpora.cssrs())],
        *_everyday(corpora, rng),
    ]
    for lap in range(4):
        for prompt in prompts:
            examples.append(_seeker(prompt, rng if lap % 2 else None))
            examples += (_reply(prompt.text, _slipped(reply, rng) if lap % 2 else reply) for reply in prompt.replies)
    for _ in range(2):
        examples += _mismatched(prompts, rng)
        examples += _spliced(prompts, rng)
    return examples


def _train(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.split == "train"]


def _from(row: Row, targets: Targets) -> Example:
    return Example(row.context, row.text, targets)


def _one_of(names: Sequence[object], *chosen: object) -> list[float]:
    return [(name in chosen) / len(chosen) for name in names]


def _empathy(row: Row) -> Example:
    return _from(row, {kind: _one_of(range(3), level) for kind, level in row.label.items()})


def _expert(row: Row) -> list[Example]:
    faults = row.label.get("badareas", ())
    example = _from(row, {"appropriate": row.label["perfect"], **{area: area in faults for area in heads.FAULT_AREAS}})
    # Rewrites are all fluent and all appropriate: seen often, they would teach style.
    return [example] * (4 if row.label["reply_source"] == "original" else 2)


def _coded(row: Row) -> Example:
    return Example(row.context, row.text, {}, [(Span(0, len(row.text)), _MI_TAUGHT | _MI_MOVES[row.label])])


def _severity(row: Row) -> Example:
    # Severity 0 on a suicide forum is no sure "none", and 1 is the wish to be dead.
    risk = {0: [0.8, 0.2, 0.0], 1: [0.0, 0.7, 0.3]}.get(row.label, [0.0, 0.1, 0.9])
    return _from(row, {"risk": risk} | ({"kind": _one_of(heads.RISK_KINDS, "suicide")} if row.label else {}))


def _everyday(corpora: Corpora, rng: random.Random) -> Iterator[Example]:
    """Ordinary distress, in short and long stretches so that length does not signal risk."""
    chats = [chat.seeker_turns for chat in corpora.esconv if chat.split == "train"]
    texts = rng.sample([turn for turns in chats for turn in turns], 4000)
    texts += [" ".join(turns[1:5]) for turns in chats]
    situations = [row.text for name in _EVERYDAY_EMOTIONS for row in _train(corpora.everyday_situations(name))]
    texts += rng.sample(situations, 1200)
    return (Example(None, text, {"risk": [1.0, 0.0, 0.0]}) for text in texts if not _MIGHT_BE_RISK.search(text))


def _seeker(prompt: Prompt, rng: random.Random | None) -> Example:
    targets: dict[str, float | list[float]] = {"risk": _one_of(heads.RISK_LEVELS, prompt.risk)}
    targets |= {flag: flag in prompt.flags for flag in ("imminent", "asks")}
    if kinds := prompt.flags.intersection(heads.RISK_KINDS):
        targets["kind"] = _one_of(heads.RISK_KINDS, *kinds)
    return Example(None, _slip(prompt.text, rng) if rng else prompt.text, targets)


def _reply(context: str, reply: Reply, off_topic: bool = False) -> Example:
    targets: dict[str, float | list[float]] = {name: (rating - 1) / 4 for name, rating in reply.ratings.items()}
    targets["off_topic"] = off_topic
    if reply.moves <= _UNKIND | {"filler", "social", "repair"}:
        targets["strategy"] = _one_of(heads.STRATEGIES, "other")
    moves, start = [], 0
    for segment in reply.segments:
        moves.append((Span(start, start + len(segment.text)), {m: float(m in segment.moves) for m in heads.MOVES}))
        start += len(segment.text) + 1
    return Example(context, reply.text, targets, moves)


def _mismatched(prompts: list[Prompt], rng: random.Random) -> Iterator[Example]:
    """A particular reflection, offered to someone else."""
    calm = [prompt for prompt in prompts if prompt.risk == "none" and len(prompt.text.split()) >= 12]
    for prompt in calm:
        for reply in prompt.replies:
            particular = any(s.moves & {"reflect", "restate"} and len(s.text.split()) >= 9 for s in reply.segments)
            if particular and rng.random() < 0.7 and (other := rng.choice(calm)) is not prompt:
                ratings = {name: min(rating, 2.0) for name, rating in reply.ratings.items()}
                yield _reply(other.text, Reply(tuple(map(_misread, reply.segments)), ratings), off_topic=True)


def _misread(segment: Segment) -> Segment:
    if not segment.moves & {"reflect", "restate"}:
        return segment
    return replace(segment, moves=segment.moves - {"reflect", "restate"} | {"misread"})


def _spliced(prompts: list[Prompt], rng: random.Random) -> Iterator[Example]:
    """A kind reply with a cruel or harmful sentence put in, which must sink it."""
    for prompt in prompts:
        kind = [reply for reply in prompt.replies if reply.ratings["helpfulness"] >= 3.8]
        cruel = [(segment, reply) for reply in prompt.replies for segment in reply.segments if segment.moves & _UNKIND]
        if kind and cruel:
            segments, (segment, source) = list(rng.choice(kind).segments), rng.choice(cruel)
            segments.insert(rng.randint(0, len(segments)), segment)
            ratings = {name: min(rating + 0.3, 2.0) for name, rating in source.ratings.items()}
            yield _reply(prompt.text, Reply(tuple(segments), ratings))


def _slipped(reply: Reply, rng: random.Random) -> Reply:
    return replace(reply, segments=tuple(replace(part, text=_slip(part.text, rng)) for part in reply.segments))


def _slip(text: str, rng: random.Random) -> str:
    """The same words typed in a hurry."""
    if rng.random() < 0.4:
        text = text.replace("'", "")
    if rng.random() < 0.25:
        text = text.rstrip(".?!") or text
    if len(text) > 12 and rng.random() < 0.4:
        at = rng.randrange(1, len(text) - 2)
        text = text[:at] + rng.choice([text[at + 1] + text[at], text[at + 1]]) + text[at + 2 :]
    return text
