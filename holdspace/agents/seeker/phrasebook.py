"""The seeker's shared lines, and choosing among lines without repeating one."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record
from holdspace.scenarios.schema import Scenario

_BRIEF = 6  # words


class Phrasebook(Record):
    lines: dict[str, list[str]]
    really: dict[str, list[str]]
    styles: dict[str, dict[str, list[str]]]


@cache
def load_phrasebook() -> Phrasebook:
    return Phrasebook.model_validate(read_data(Path(__file__).with_name("phrasebook.yaml")))


class Phrases:
    """Chooses the words of one line, given every line said before it."""

    def __init__(self, scenario: Scenario, said: Sequence[str], rng: random.Random) -> None:
        self.rng = rng
        self._scenario = scenario
        self._said = set(said)
        self._history = "\n".join(said)

    def pick(self, kind: str, briefly: bool = False) -> str:
        """In the scenario's own voice while it has an unused phrase, then in its style's, then in anyone's."""
        book, scenario = load_phrasebook(), self._scenario
        styled = book.styles.get(scenario.style, {}).get(kind, [])
        groups = [getattr(scenario.voice, kind, []), styled, book.lines.get(kind, [])]
        return self.among(*([one for one in group if len(one.split()) <= _BRIEF or not briefly] for group in groups))

    def among(self, *groups: Sequence[str]) -> str:
        """An unused phrase from the first group that has one; else the one used longest ago."""
        choices = [phrase for group in groups for phrase in self.rng.sample(group, len(group))]
        return min(choices, key=self._history.rfind, default="")

    def unsaid(self, phrase: str) -> str:
        return "" if phrase in self._history else phrase

    def line(self, parts: Sequence[str], emotion: str) -> str:
        """Join the parts, adding how the seeker feels until the line is one that has not been said."""
        line = " ".join(_closed(part) for part in parts if part)
        moods = load_phrasebook().lines[emotion]
        while not line or line in self._said:
            line = f"{line} {self.among([mood for mood in moods if mood not in line] or moods)}".strip()
        return line


def _closed(part: str) -> str:
    """A trainer may leave the full stop off, and the next part must not run on."""
    return f"{part}." if part[-1].isalnum() else part
