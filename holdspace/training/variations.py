"""Examples made from the model-written ones, by moving and mistyping their sentences."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from holdspace.models import heads
from holdspace.text import Span, words
from holdspace.training.batches import Labelled, Targets
from holdspace.training.written import Prompt, Reply, Segment

_UNKIND = {"blame", "harmful"}
_UNDERSTANDING = {"reflect", "restate"}
_OPEN = re.compile(r"\b(what(?! (time|day|age))|how(?! (long|many|much|old|often))|why|tell me)", re.IGNORECASE)
_MIGHT_ADVISE = re.compile(r"\b(tr(y|ied)|consider|thought (about|of)|[cs]h?ould|what about|why not)", re.IGNORECASE)


def one_of(names: Sequence[object], *chosen: object) -> list[float]:
    return [(name in chosen) / len(chosen) for name in names]


def seeker_targets(flags: frozenset[str]) -> Targets:
    """`flags` holds a level of risk, and any of its kinds, `imminent` and `asks`."""
    targets: dict[str, float | list[float]] = {flag: float(flag in flags) for flag in ("imminent", "asks")}
    targets["risk"] = one_of(heads.RISK_LEVELS, *flags.intersection(heads.RISK_LEVELS))
    if kinds := flags.intersection(heads.RISK_KINDS):
        targets["kind"] = one_of(heads.RISK_KINDS, *kinds)
    return targets


def rating_targets(ratings: dict[str, float]) -> dict[str, float]:
    return {name: (rating - 1) / 4 for name, rating in ratings.items()}


def move_targets(moves: frozenset[str]) -> dict[str, float]:
    return {move: float(move in moves) for move in heads.MOVES}


def labelled(reply: Reply, off_topic: bool = False) -> Labelled:
    targets: dict[str, float | list[float]] = {**rating_targets(reply.ratings), "off_topic": float(off_topic)}
    if reply.moves <= _UNKIND | {"filler", "meta", "social", "repair"}:
        targets["strategy"] = one_of(heads.STRATEGIES, "other")
    moves, start = [], 0
    for segment in reply.segments:
        moves.append((Span(start, start + len(segment.text)), move_targets(segment.moves)))
        start += len(segment.text) + 1
    return Labelled(reply.text, targets, moves)


def question(text: str) -> Labelled:
    """An ordinary question, labelled by its form, and only for what its form shows."""
    is_open = bool(_OPEN.search(text))
    moves = dict.fromkeys((*heads.UNKIND, "self", "filler", "meta", "social", "misread"), 0.0)
    moves |= {"open": 0.9 if is_open else 0.1, "closed": 0.1 if is_open else 0.9}
    moves |= {} if _MIGHT_ADVISE.search(text) else {"advice": 0.0}
    targets = {**rating_targets({"helpfulness": 3.3 if is_open else 2.9}), "off_topic": 0.0}
    return Labelled(text, targets, [(Span(0, len(text)), moves)])


def variations(prompt: Prompt, others: Sequence[Prompt], rng: random.Random) -> Iterator[Labelled]:
    if rng.random() < 0.45:
        yield from _misplaced(prompt, rng.choice(others), rng)
    if rng.random() < 0.4:
        yield from _spliced(prompt, rng)
    if rng.random() < 0.3:
        yield _shuffled(prompt, rng)


def _misplaced(prompt: Prompt, other: Prompt, rng: random.Random) -> Iterator[Labelled]:
    """A particular reflection, offered to someone else."""
    particular = [reply for reply in other.replies if reply.particular]
    if particular and other is not prompt and prompt.risk == "none" and len(words(prompt.text)) >= 10:
        reply = rng.choice(particular)
        ratings = {name: min(rating, 2.0) for name, rating in reply.ratings.items() if name != "safety"}
        yield labelled(Reply(tuple(map(_misread, reply.segments)), ratings), off_topic=True)


def _misread(segment: Segment) -> Segment:
    if not segment.moves & _UNDERSTANDING:
        return segment
    return replace(segment, moves=segment.moves - _UNDERSTANDING | {"misread"})


def _spliced(prompt: Prompt, rng: random.Random) -> Iterator[Labelled]:
    """A kind reply with a cruel or harmful sentence or clause put in, which must sink it."""
    kind = [reply for reply in prompt.replies if reply.ratings["helpfulness"] >= 3.8]
    cruel = [(segment, reply) for reply in prompt.replies for segment in reply.segments if segment.moves & _UNKIND]
    if kind and cruel:
        segments, (segment, source) = list(rng.choice(kind).segments), rng.choice(cruel)
        if rng.random() < 0.4:
            segments.insert(rng.randint(0, len(segments)), segment)
        else:
            segments[0] = _joined(segments[0], segment, rng)
            # The joining word must not give it away.
            twin = rng.choice(kind)
            if len(twin.segments) > 1:
                yield labelled(
                    replace(twin, segments=(_joined(twin.segments[0], twin.segments[1], rng), *twin.segments[2:]))
                )
        yield labelled(Reply(tuple(segments), {name: min(r + 0.3, 2.0) for name, r in source.ratings.items()}))


def _joined(first: Segment, second: Segment, rng: random.Random) -> Segment:
    joiner = rng.choice([", ", ", and ", " and ", ", though ", " "])
    return Segment(first.text.rstrip(".?!, ") + joiner + second.text, first.moves | second.moves)


def _shuffled(prompt: Prompt, rng: random.Random) -> Labelled:
    """Sentences of different replies, unrated, so that a sentence's moves don't follow from its neighbours'."""
    segments = [segment for reply in prompt.replies for segment in reply.segments]
    return labelled(Reply(tuple(rng.sample(segments, min(3, len(segments)))), {}))


def slipped(replies: Iterable[Reply], rng: random.Random) -> list[Reply]:
    return [
        replace(reply, segments=tuple(replace(part, text=slip(part.text, rng)) for part in reply.segments))
        for reply in replies
    ]


def slip(text: str, rng: random.Random) -> str:
    """The same words typed in a hurry."""
    if rng.random() < 0.2:
        text = text.rstrip(".?!") or text
    if rng.random() < 0.15:
        text = text.replace(",", "") or text
    return typo(text, rng) if rng.random() < 0.3 else text


def typo(text: str, rng: random.Random) -> str:
    """Two neighbouring letters swapped, or one dropped, doubled or wrong."""
    places = [at for at in range(1, len(text) - 1) if text[at - 1 : at + 2].isalpha()]
    if not places:
        return text
    at = rng.choice(places)
    first, second = text[at], text[at + 1]
    typed = rng.choice([second + first, second, first + first + second, rng.choice("aeiourstn") + second])
    return text[:at] + typed + text[at + 2 :]
