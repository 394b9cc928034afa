"""Whether a very small model's reflection suits what the seeker said.

The assessor rates "Him laughing at you clearly means a lot" as well as an apt reflection, so rules and a critic check.
"""

import re
from functools import cache
from pathlib import Path

from holdspace.agents.exemplar.closeness import reflections_in
from holdspace.agents.exemplar.prompt import Occasion
from holdspace.files import read_data
from holdspace.models.critic import load_critic
from holdspace.records import Record
from holdspace.text import plain, words

_DENIAL_OR_COMFORT = r"not|never|nobody|no|without|used to|miss\w*|comfort|relief|means a lot|would mean"


class _Claim(Record):
    words: str
    cue: str
    emotions: list[str] = []
    unless: str | None = None


class _Rules(Record):
    claims: list[_Claim]
    kindness: str
    pleasant: str
    apologies: dict[str, str]


def flaw_in_aptness(reply: str, occasion: Occasion, last_moves: list[str]) -> str | None:
    """To follow "it". `last_moves` are those of the helper's last reply."""
    rules, said = _rules(), words(reply)
    if any(_groundless(claim, reply, occasion) for claim in rules.claims):
        return "named a feeling without grounds"
    statement = plain(reply).partition(".")[0]
    if _holds(rules.kindness, statement) and not _holds(_DENIAL_OR_COMFORT, statement):
        return "took a kindness for a hurt"
    owned = [move for word, move in rules.apologies.items() if word in said] if "sorry" in said else []
    return None if set(owned) <= set(last_moves) else "apologised for the wrong thing"


def aptness(reply: str, occasion: Occasion) -> float | None:
    """The critic's rating of its worst reflection, from 0 to 1. None for a reply of stock sentences alone."""
    reflections = reflections_in(reply)
    return min(load_critic().rate(occasion.opening, occasion.line, reflections)) if reflections else None


def sounds_pleasant(line: str) -> bool:
    return _holds(_rules().pleasant, line)


def _groundless(claim: _Claim, reply: str, occasion: Occasion) -> bool:
    if not _holds(claim.words, reply) or _holds(claim.words, occasion.line) or occasion.emotion in claim.emotions:
        return False
    return not _holds(claim.cue, occasion.line) or bool(claim.unless and _holds(claim.unless, occasion.line))


def _holds(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b({pattern.replace(' |', '|')})\b", plain(text), re.I))


@cache
def _rules() -> _Rules:
    return _Rules.model_validate(read_data(Path(__file__).with_name("aptness.yaml")))
