"""Whether a reply in the seeker's own words also suits what they meant.

The assessor rates "It means a lot that he laughed at you" as well as an apt reflection, so this is checked by form.
"""

import re
from functools import cache
from pathlib import Path

from holdspace.agents.exemplar.closeness import Echo, echo_in
from holdspace.agents.exemplar.prompt import Occasion
from holdspace.agents.grounding import content
from holdspace.files import read_data
from holdspace.records import Record
from holdspace.text import plain, sentences, words

_MOST = 0.8  # of the meaning of the seeker's sentence, which an echo must keep


class _Claim(Record):
    words: str
    cue: str
    emotions: list[str] = []
    unless: str | None = None


class _Rules(Record):
    claims: list[_Claim]
    pleasant: str
    apologies: dict[str, str]
    subjects: str


def flaw_in_aptness(reply: str, occasion: Occasion, last_moves: list[str]) -> str | None:
    """To follow "it". `last_moves` are those of the helper's last reply."""
    rules, said = _rules(), words(reply)
    echoes = [echo for span in sentences(reply) if (echo := _longest_echo(span.of(reply), occasion))]
    owned = [move for word, move in rules.apologies.items() if word in said] if "sorry" in said else []
    flaws = {
        "named a feeling without grounds": any(_groundless(claim, reply, occasion) for claim in rules.claims),
        "apologised for the wrong thing": not set(owned) <= set(last_moves),
        "left out their point": any(_drops_too_much(echo, reply) for echo in echoes),
        "garbled their words": any(map(_garbled, echoes)),
    }
    return next((flaw for flaw, found in flaws.items() if found), None)


def sounds_pleasant(line: str) -> bool:
    return _holds(_rules().pleasant, line)


def _longest_echo(sentence: str, occasion: Occasion) -> Echo | None:
    found = filter(None, (echo_in(sentence, said) for said in (occasion.line, occasion.opening)))
    return max(found, key=lambda echo: len(echo.clause), default=None)


def _groundless(claim: _Claim, reply: str, occasion: Occasion) -> bool:
    if not _holds(claim.words, reply) or _holds(claim.words, occasion.line) or occasion.emotion in claim.emotions:
        return False
    return not _holds(claim.cue, occasion.line) or bool(claim.unless and _holds(claim.unless, occasion.line))


def _drops_too_much(echo: Echo, reply: str) -> bool:
    """Half of "I wake at five to let him out, and then just stand in the kitchen" means something else."""
    kept = len(content(" ".join(echo.clause)))
    dropped = len(content(" ".join(echo.sentence)) - content(" ".join(echo.clause)) - content(reply))
    return bool(dropped) and (kept < _MOST * (kept + dropped) or "but" in echo.rest)


def _garbled(echo: Echo) -> bool:
    headless = bool(echo.lead) and echo.clause[0] not in _rules().subjects.split()
    return headless or echo.opener[:1] == ["when"] or (bool(echo.closer) and echo.closer[0] not in ",.!")


def _holds(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b({pattern.replace(' |', '|')})\b", plain(text), re.I))


@cache
def _rules() -> _Rules:
    return _Rules.model_validate(read_data(Path(__file__).with_name("aptness.yaml")))
