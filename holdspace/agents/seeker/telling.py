"""Putting a fact into a line: briefly or fully, and in the seeker's style."""

from collections.abc import Sequence

from holdspace.agents.seeker.feelings import load_prior
from holdspace.agents.seeker.phrasebook import Phrases
from holdspace.agents.seeker.state import Plan, SeekerState
from holdspace.models.hmm import CALMER
from holdspace.scenarios.schema import Fact, Scenario
from holdspace.text import sentences, words


class Telling:
    """For one line."""

    def __init__(self, scenario: Scenario, facts: Sequence[Fact], state: SeekerState, phrases: Phrases) -> None:
        self._scenario, self._facts = scenario, facts
        self._state, self._phrases = state, phrases
        self._style = load_prior().styles[scenario.style]

    @property
    def forthcoming(self) -> bool:
        return self._state.trust >= self._style.opens_up

    def tell(self, indexes: Sequence[int], lead: Sequence[str], fully: bool = False) -> Plan:
        """A second fact is one that the seeker confides after answering."""
        state, first = self._state, self._facts[indexes[0]]
        parts, elaborated = [*lead, first.text], state.elaborated
        if len(indexes) > 1:
            parts += [self._phrases.pick(self.confiding(indexes[1])), self._facts[indexes[1]].text]
        elif first.about != "detail":
            if self.forthcoming and (fully or self._style.chatty):
                parts.append(first.more or self._aftertaste())
                elaborated = [*elaborated, indexes[0]]
            parts.append(self._habit())
        withheld = None if state.withheld in indexes else state.withheld
        return Plan(
            parts, {"told": [*state.told, *indexes], "elaborated": elaborated, "withheld": withheld, "last": "fact"}
        )

    def confiding(self, index: int) -> str:
        """The phrasebook's key for leading into a guarded fact."""
        return "confiding" if index == self._state.withheld else "admitting"

    def elaborate(self, index: int, lead: Sequence[str]) -> Plan | None:
        """None when there is nothing more to say of that fact."""
        state, more = self._state, self._facts[index].more
        if not more or index in state.elaborated or not self.forthcoming:
            return None
        return Plan(
            [*lead, more], {"told": self._back_to(index), "elaborated": [*state.elaborated, index], "last": "more"}
        )

    def repeat(self, index: int, lead: Sequence[str], openly: bool) -> Plan:
        opener = self._phrases.pick("returning" if openly else "again")
        return Plan([*lead, opener, gist(self._facts[index].text)], {"told": self._back_to(index)})

    def mood(self) -> str:
        return self._phrases.pick(self._state.emotion)

    def _back_to(self, index: int) -> list[int]:
        return [*(told for told in self._state.told if told != index), index]

    def _aftertaste(self) -> str:
        """Stands in for an elaboration that the author did not write."""
        kind = "unburdened" if self._state.emotion in CALMER else self._scenario.emotion
        return self._phrases.unsaid(self._phrases.pick(kind))

    def _habit(self) -> str:
        """A reflection keeps a drifting seeker on the subject, and an upset one settles as they calm."""
        state, style = self._state, self._scenario.style
        settled = {"drifting": state.effect == "understood", "upset": state.distress < 3.3}.get(style, state.cue_said)
        if settled or self._phrases.rng.random() >= self._style.habit:
            return ""
        return self._phrases.unsaid(self._phrases.pick("tangent" if style == "drifting" else "habit"))


def gist(text: str) -> str:
    """The first sentences of a line, up to one that says something."""
    for span in sentences(text):
        if len(words(text[: span.end])) >= 8 and text[span.end - 1] in ".!?":
            return text[: span.end]
    return text
