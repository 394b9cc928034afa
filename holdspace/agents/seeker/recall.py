"""Finding, by meaning, the fact that a reply asks for or makes room for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from holdspace.agents.seeker.intents import load_intents, nearest_of, questions_in, shape_of
from holdspace.agents.seeker.state import SeekerState
from holdspace.agents.seeker.stock import facts_of, load_stock
from holdspace.models.embedder import Embedder
from holdspace.models.heads import ABCDE
from holdspace.records import Assessment, TaggedSentence
from holdspace.scenarios.schema import Scenario

CONFIDED = 0.55  # the trust from which a fact is a guarded one
# Cosines, chosen on the validation interviews.
_MATCH = 0.2
_SURE_MATCH = 0.4
_NEARLY_AS_GOOD = 0.05
_LIKE_AN_ASK = 0.5  # a question this like one of a fact's own starts to count towards it
_ASK_WEIGHT = 0.8
_KIND_WEIGHT = 0.4
_STOCK_PENALTY = 0.15
_SURE_INTENT = 0.76
_LOOSE_INTENT = 0.5
_FAREWELL = 0.62


@dataclass(frozen=True)
class Answer:
    """`kind` is fact, withheld or again (told already), with a `fact`; else an intent, or a way of not knowing."""

    kind: str
    fact: int | None = None
    sure: bool = False


class Recall:
    def __init__(self, scenario: Scenario, embedder: Embedder, matcher: Embedder) -> None:
        self.facts = facts_of(scenario)
        self._own = len(scenario.facts)
        self._opening = scenario.opening
        self._embedder = embedder
        self._matcher = matcher

    def answer_to(self, assessment: Assessment, state: SeekerState) -> Answer | None:
        """To the reply's last question, or to the one before if only that has an answer. None if nothing is asked."""
        answers = [self._answer(question, state) for question in questions_in(assessment.sentences)]
        if answers:
            return next((answer for answer in answers if answer.kind == "fact"), answers[0])
        farewells = load_intents()["farewell"]
        leaving = any(self._embedder.similarity(one.text, farewells) >= _FAREWELL for one in assessment.sentences)
        return Answer("farewell") if leaving else None

    def _answer(self, question: TaggedSentence, state: SeekerState) -> Answer:
        fits = self.fits(question.text)
        best, is_open = max(fits), "open" in question.moves
        intent, nearness = nearest_of(question.text, load_intents(), self._embedder)
        asked = max(self._embedder.similarity(question.text, fact.asks) for fact in self.facts)
        fresh = best >= _SURE_MATCH and fits.index(best) not in state.told
        if nearness >= max(_SURE_INTENT, asked + 0.02) and not (intent == "anything" and fresh):
            return Answer(intent)
        matches = [index for index, fit in enumerate(fits) if fit >= max(_MATCH, best - _NEARLY_AS_GOOD)]
        matches.sort(key=fits.__getitem__, reverse=True)
        if is_open and not matches:
            matches = [index for index, fact in enumerate(self.facts) if fact.about in question.moves]
            matches = [index for index in matches if index not in state.told and index not in self._shadowed]
        untold, sure = [index for index in matches if index not in state.told], best >= _SURE_MATCH
        if earned := [index for index in untold if self.facts[index].trust <= state.trust]:
            return Answer("fact", earned[0], sure)
        if matches:
            return Answer("withheld", untold[0], sure) if untold else Answer("again", matches[0], sure)
        if nearness >= _LOOSE_INTENT and intent in ("anything", "more", "willing", "aside"):
            return Answer(intent)
        return Answer("more" if is_open and set(ABCDE).intersection(question.moves) else shape_of(question.text))

    def fits(self, question: str) -> list[float]:
        """How well each fact answers the question."""
        return [-1.0 if index in self._shadowed else self._fit(question, index) for index in range(len(self.facts))]

    def volunteer(self, reply: str, moves: set[str], state: SeekerState) -> int | None:
        """The earned fact that best follows on from the reply and from the last one told."""
        previous = self.facts[state.told[-1]].text if state.told else self._opening

        def appeal(index: int) -> float:
            fact = self.facts[index]
            follows = self._embedder.similarity(fact.text, [reply]) + self._embedder.similarity(fact.text, [previous])
            confiding = fact.trust if index < self._own else -0.6
            in_order = -0.03 * sum(earlier not in state.told for earlier in range(index))
            # The story comes first. Small talk about oneself waits to be asked for.
            kind = 0.3 * (fact.about in moves) - 0.6 * (fact.about == "background") + (index == 0)
            return 0.5 * follows + confiding + in_order + kind

        earned = [index for index in self._earned(state) if self.facts[index].about != "detail"]
        return max(earned, key=appeal, default=None)

    def ripe(self, state: SeekerState) -> int | None:
        """A guarded fact that has been earned: the one asked for too soon, else the most guarded."""
        earned = [index for index in self._earned(state) if index < self._own]
        if state.withheld in earned:
            return state.withheld
        guarded = [index for index in earned if self.facts[index].trust >= CONFIDED]
        guarded = [index for index in guarded if self.facts[index].about != "detail"]
        return max(guarded, key=lambda index: self.facts[index].trust, default=None)

    def answered_already(self, question: str, told: Sequence[int]) -> bool:
        return any(self._embedder.similarity(question, self.facts[index].asks) >= 0.8 for index in told)

    def _earned(self, state: SeekerState) -> list[int]:
        closed = {*state.told, *self._shadowed}
        return [index for index, fact in enumerate(self.facts) if index not in closed and fact.trust <= state.trust]

    @cached_property
    def _shadowed(self) -> set[int]:
        """Stock facts on a subject that the scenario's own facts cover, and that they might therefore contradict."""
        own, shadowed = [fact.text for fact in self.facts[: self._own]], set()
        for index, fact in enumerate(self.facts[self._own :], self._own):
            questions = fact.asks or load_stock().asks[str(fact.about)]
            factual = fact.about in ("consequence", "coping", "support")
            if factual and any(self._matcher.similarity(question, own) >= _SURE_MATCH for question in questions):
                shadowed.add(index)
        return shadowed

    def _fit(self, question: str, index: int) -> float:
        fact = self.facts[index]
        like_its_own = self._embedder.similarity(question, fact.asks) - _LIKE_AN_ASK
        like_its_kind = self._embedder.similarity(question, load_stock().asks.get(fact.about or "", [])) - _LIKE_AN_ASK
        examples = max(0.0, _ASK_WEIGHT * like_its_own, _KIND_WEIGHT * like_its_kind)
        return self._matcher.similarity(question, [fact.text]) + examples - _STOCK_PENALTY * (index >= self._own)
