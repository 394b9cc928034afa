"""Finding, by meaning, the fact that a reply asks for or makes room for."""

from collections.abc import Sequence
from dataclasses import dataclass

from holdspace.agents.seeker.phrasebook import facts_of, load_phrasebook
from holdspace.agents.seeker.state import SeekerState
from holdspace.models.embedder import Embedder
from holdspace.models.heads import ABCDE
from holdspace.records import TaggedSentence
from holdspace.scenarios.schema import Scenario

# Cosines. A question is nearer to another question than to its own answer, hence the bonus for a fact's text.
_MATCH = 0.55
_SURE_MATCH = 0.68
_TEXT_BONUS = 0.26
_KIND_BONUS = 0.07
_GENERIC_PENALTY = 0.1
_NEARLY_AS_GOOD = 0.1
_INVITATION = 0.55
_LOOSE_INVITATION = 0.35
_RELATED = 0.45


@dataclass(frozen=True)
class Answer:
    """`kind` is fact, withheld, covered (told already), unknown, or anything (an invitation to go on)."""

    kind: str
    fact: int | None = None


class Recall:
    def __init__(self, scenario: Scenario, embedder: Embedder) -> None:
        self.facts = facts_of(scenario)
        self._own = len(scenario.facts)
        self._opening = scenario.opening
        self._embedder = embedder

    def answer(self, question: TaggedSentence, state: SeekerState) -> Answer:
        fits = [self._fit(question, index) for index in range(len(self.facts))]
        best, is_open = max(fits), "open" in question.moves
        invitation = self._embedder.similarity(question.text, load_phrasebook().invitations)
        if best < _SURE_MATCH and invitation >= max(_INVITATION, best):
            return Answer("anything")
        matches = [index for index, fit in enumerate(fits) if fit >= max(_MATCH, best - _NEARLY_AS_GOOD)]
        # The first fact is the story. Among good answers it comes before its details.
        matches.sort(key=lambda index: (index == 0, fits[index]), reverse=True)
        if is_open and not matches:
            matches = [index for index, fact in enumerate(self.facts) if fact.about in question.moves]
        untold = [index for index in matches if index not in state.told]
        for index in untold:
            if self.facts[index].trust <= state.trust:
                return Answer("fact", index)
        if untold:
            return Answer("withheld", untold[0])
        # An open question about what was just said asks for more, not for the same again.
        related = set(ABCDE).intersection(question.moves) or best >= _RELATED or invitation >= _LOOSE_INVITATION
        if is_open and related:
            return Answer("covered" if best >= 0.8 and matches[0] not in state.told[-1:] else "anything")
        return Answer("covered" if matches else "unknown")

    def volunteer(self, reply: str, moves: set[str], state: SeekerState) -> int | None:
        """The earned fact that best follows on from the reply and from the last one told."""
        previous = self.facts[state.told[-1]].text if state.told else self._opening

        def appeal(index: int) -> float:
            fact = self.facts[index]
            follows = self._embedder.similarity(fact.text, [reply]) + self._embedder.similarity(fact.text, [previous])
            confiding = 0.5 * fact.trust if index < self._own else -0.5
            in_order = -0.03 * sum(earlier not in state.told for earlier in range(index))
            # The story comes first. Small talk about oneself waits to be asked for.
            kind = 0.5 * (fact.about in moves) - 0.6 * (fact.about == "background") + (index == 0)
            return 0.5 * follows + confiding + in_order + kind

        earned = [
            index for index, fact in enumerate(self.facts) if index not in state.told and fact.trust <= state.trust
        ]
        return max(earned, key=appeal, default=None)

    def answered_already(self, question: str, told: Sequence[int]) -> bool:
        return any(self._embedder.similarity(question, self.facts[index].asks) >= 0.8 for index in told)

    def _fit(self, question: TaggedSentence, index: int) -> float:
        fact, similarity = self.facts[index], self._embedder.similarity
        generic = load_phrasebook().asks.get(fact.about or "", [])
        text, asks = similarity(question.text, [fact.text]), similarity(question.text, fact.asks)
        # A fact with example questions, or a stock one, need not lean so hard on its text.
        bonus = _TEXT_BONUS if index < self._own and not fact.asks else _TEXT_BONUS / 2
        fit = max(text + bonus, asks + 0.1 * text, similarity(question.text, generic) - _GENERIC_PENALTY + 0.1 * text)
        return fit + _KIND_BONUS * (fact.about in question.moves)
