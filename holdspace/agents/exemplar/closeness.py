"""Whether a reply keeps to the one shape that a very small model can be trusted with.

Such a model garbles who did what when it paraphrases, and the assessor often misses that. What can be checked is a
short phrase of the seeker's, in a frame that adds only a feeling, and a stock sentence that suits their line.
"""

import re
from functools import cache
from pathlib import Path

from holdspace.agents.exemplar.topic import flaw_in_topic
from holdspace.files import read_data
from holdspace.records import Record
from holdspace.text import plain, sentences


class _Shape(Record):
    plans: list[str]
    frames: list[str]
    things: str
    persons: str
    stock: dict[str, list[str]]
    cues: dict[str, str]


def has_a_shape(plan: str) -> bool:
    return plan in _shape().plans


def reflections_in(reply: str) -> list[str]:
    """Its sentences, other than stock ones."""
    return [one for span in sentences(reply) if (one := plain(span.of(reply))) not in _shape().stock]


def flaw_in_closeness(reply: str, opening: str, line: str) -> str | None:
    """To follow "it"."""
    flaws = (_flaw_in(plain(span.of(reply)), opening, line) for span in sentences(reply))
    return next(filter(None, flaws), None)


def _flaw_in(sentence: str, opening: str, line: str) -> str | None:
    if sentence in _shape().stock:
        fits = all(_cued(cue, opening, line) for cue in _shape().stock[sentence])
        return None if fits else "said something that did not suit their line"
    framed = next(filter(None, (frame.fullmatch(sentence) for frame in _frames())), None)
    if not framed:
        return "strayed from the shape that it is held to"
    flaw = flaw_in_topic(framed["topic"], line)
    return flaw if flaw_in_topic(framed["topic"], opening) else None


def _cued(cue: str, opening: str, line: str) -> bool:
    name = cue.removeprefix("not ")
    pattern = re.compile(rf"\b({_shape().cues[name]})\b", re.I)
    return bool(pattern.search(plain(line))) if name == cue else not pattern.search(plain(f"{opening} {line}"))


@cache
def _frames() -> list[re.Pattern[str]]:
    def one_or_two(name: str, listed: str) -> str:
        word = "|".join(listed.split())
        return rf"(so |really |very |deeply )?(?P<{name}>{word})( and (?!(?P={name}))({word}))?"

    shape = _shape()
    slots = {
        "TOPIC": "(?P<topic>[^,;:]+?)",
        "THING": one_or_two("thing", shape.things),
        "PERSON": one_or_two("person", shape.persons),
    }
    return [re.compile(re.sub("|".join(slots), lambda slot: slots[slot[0]], one) + r"\.", re.I) for one in shape.frames]


@cache
def _shape() -> _Shape:
    return _Shape.model_validate(read_data(Path(__file__).with_name("closeness.yaml")))
