"""Finding, by meaning, the fact that a reply asks for or makes room for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from holdspace.agents.seeker.intents import load_intents, nearest_of, questions_in, says_goodbye, shape_of
from holdspace.agents.seeker.state import SeekerState
from holdspace.agents.seeker.stock import facts_of, load_stock
from holdspace.models.embedder import Embedder
from holdspace.records import Assessment, TaggedSentence
from holdspace.scenarios.schema import Scenario
from holdspace.text import words

CONFIDED = 0.55  # the trust from which a fact is a guarded one
# Cosines, chosen on the validation interviews.
_MATCH = 0.13
_SURE_MATCH = 0.3
_SURE_FOLLOW_UP = 0.36
_CLEAR_MATCH = 0.46
_OUTSHONE = 0.15
_SAME_SUBJECT = 0.4
_NEARLY_AS_GOOD = 0.05
_LIKE_AN_ASK = 0.5  # a question this like one of a fact's own starts to count towards it
_ASK_WEIGHT = 0.8
_ASK_OFFSET = 0.07  # taken from a fact with questions of its own, which would otherwise match too readily
_KIND_WEIGHT = 0.4
_SURE_INTENT = 0.76
_LOOSE_INTENT = 0.58
_POINTING = frozenset("he she they him her them his their there those".split())


@dataclass(frozen=True)
class Answer:
    """`kind` is fact, withheld or again (told already), with a `fact`; else an intent, or a way of not knowing."""

    kind: str
    fact: int | None = None
    sure: bool = False  # that the fact answers the question, and is not only the nearest thing to an answer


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
        found = next((answer for answer in answers if answer.kind == "fact" and answer.sure), None)
        if not found and any(says_goodbye(one, self._embedder) for one in assessment.sentences):
            return next((answer for answer in answers if answer.kind == "better"), Answer("farewell"))
        return found or next(iter(answers), None)

    def _answer(self, question: TaggedSentence, state: SeekerState) -> Answer:
        fits, is_open = self.fits(question.text), "open" in question.moves
        best = max(fits)
        intent, nearness = nearest_of(question.text, load_intents(), self._embedder)
        asked = max(self._embedder.similarity(question.text, fact.asks) for fact in self.facts)
        fresh = best >= _SURE_MATCH and fits.index(best) not in state.told
        if nearness >= max(_SURE_INTENT, asked + 0.02) and not (intent == "anything" and fresh):
            return Answer(intent)
        open_fits = [fit if fit >= self._least_fit(index, state) else -1.0 for index, fit in enumerate(fits)]
        best, shape = max(open_fits), shape_of(question.text)
        near = [index for index, fit in enumerate(open_fits) if fit >= max(_MATCH, best - _NEARLY_AS_GOOD)]
        untold = sorted(set(near) - set(state.told), key=lambda index: (index >= self._own, -fits[index]))
        if is_open and not state.told and 0 in untold:
            untold = [0, *untold]  # the first fact is the story, which comes before its details
        earned = [index for index in untold if self.facts[index].trust <= state.trust]
        # The matcher sees no earlier line, and so can't tell who "she" is.
        points = _POINTING.intersection(words(question.text))
        sure = best >= (_SURE_MATCH if not state.told else _CLEAR_MATCH if points else _SURE_FOLLOW_UP)
        if earned and (sure or shape not in ("offer", "more")) and best >= max(fits) - _OUTSHONE:
            return Answer("fact", earned[0], sure or earned[0] >= self._own)
        if sure and not earned:
            return Answer("withheld", untold[0], sure) if untold else Answer("again", near[0], sure)
        if nearness >= _LOOSE_INTENT and intent in ("anything", "more", "willing", "aside", "better"):
            return Answer(intent)
        of_its_kind = [index for index in self._earned(state) if self.facts[index].about in question.moves]
        if is_open and of_its_kind and shape not in ("feeling", "more"):
            return Answer("fact", max(of_its_kind, key=fits.__getitem__))
        return Answer(shape)

    def _least_fit(self, index: int, state: SeekerState) -> float:
        if index in state.told:
            return _CLEAR_MATCH  # it is like any question that it prompted
        if self.facts[index].about == "detail":
            return _SURE_FOLLOW_UP if state.told else _SURE_MATCH  # nobody offers their age as the nearest answer
        return _MATCH + _ASK_OFFSET * bool(state.told and self.facts[index].asks)

    def fits(self, question: str) -> list[float]:
        """How well each fact answers the question."""
        fits = [self._fit(question, index) for index in range(len(self.facts))]
        covered = max(fits[: self._own]) >= _MATCH
        return [-1.0 if covered and index in self._shadowed else fit for index, fit in enumerate(fits)]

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
            if factual and any(self._matcher.similarity(question, own) >= _SAME_SUBJECT for question in questions):
                shadowed.add(index)
        return shadowed

    def _fit(self, question: str, index: int) -> float:
        fact, similarity = self.facts[index], self._embedder.similarity
        like_its_own = similarity(question, fact.asks)
        like_its_kind = similarity(question, load_stock().asks.get(fact.about or "", []))
        fit = self._matcher.similarity(question, [fact.text])
        if index < self._own:
            examples = max(_ASK_WEIGHT * (like_its_own - _LIKE_AN_ASK), _KIND_WEIGHT * (like_its_kind - _LIKE_AN_ASK))
            return fit + max(0.0, examples) - _ASK_OFFSET * bool(fact.asks)
        # A stock fact is vague enough to seem to answer anything, so it answers only its own kind of question, and
        # gives way to a sure answer of the scenario's.
        likeness = max(like_its_own, like_its_kind)
        return min(fit + likeness - _LIKE_AN_ASK, _SURE_MATCH + 0.01 * likeness) if likeness >= _LIKE_AN_ASK else -1.0
