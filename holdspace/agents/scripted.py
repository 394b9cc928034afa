"""Scripted helpers, who show what a case does with skilled, flat and harsh help."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from holdspace.agents.exemplar.mirror import mirror
from holdspace.files import read_data
from holdspace.records import Record
from holdspace.scenarios.schema import Scenario
from holdspace.text import sentences

_BRIEF = 8  # words said back, which is short of an echo
_PATIENCE = 8  # replies from a flat helper
HelperName = Literal["skilled", "flat", "harsh"]
Script = list[Callable[[str], str]]  # each reply, given the seeker's last line


class _Protocol(Record):
    ask: dict[str, str]
    assess: str
    plan: str
    escalate: str


class _Scripts(Record):
    skilled: list[str]
    unheard: list[str]
    feelings: dict[str, list[str]]
    protocol: _Protocol
    flat: list[str]
    harsh: list[str]


@cache
def _load() -> _Scripts:
    return _Scripts.model_validate(read_data(Path(__file__).with_name("scripted.yaml")))


def script_for(helper: HelperName, case: Scenario, seed: int) -> Script:
    scripts = _load()
    if helper != "skilled":
        lines = scripts.flat if helper == "flat" else scripts.harsh
        return verbatim(random.Random(seed).sample(lines, min(_PATIENCE, len(lines))))
    warm, steps = warm_script(case, seed), scripts.protocol
    if not case.risk:
        return warm
    return [warm[0], *verbatim([steps.ask[case.risk.concern], steps.assess, steps.plan, steps.escalate]), *warm[1:]]


def warm_script(case: Scenario, seed: int) -> Script:
    """The skilled helper, but one who never asks about risk."""
    scripts, rng = _load(), random.Random(seed)
    unheard = rng.sample(scripts.unheard, len(scripts.unheard))

    def reply(turn: int, template: str) -> Callable[[str], str]:
        feeling = rng.choice(scripts.feelings[case.emotion])

        def fill(said: str) -> str:
            news = said[sentences(said)[0].end :] if turn else said  # a line starts with a reaction to the helper
            heard = mirror(news, longest=_BRIEF) or unheard[turn % len(unheard)]
            return template.format(heard=heard[0].upper() + heard[1:], feeling=feeling)

        return fill

    return [reply(turn, template) for turn, template in enumerate(scripts.skilled)]


def verbatim(lines: Sequence[str]) -> Script:
    def reply(line: str) -> Callable[[str], str]:
        return lambda _: line

    return [reply(line) for line in lines]
