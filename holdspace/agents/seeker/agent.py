"""The seeker: feels how a reply landed, and then speaks."""

import random
from collections.abc import Sequence

from holdspace.agents.seeker import feelings
from holdspace.agents.seeker.crisis import RiskTalk
from holdspace.agents.seeker.intents import load_intents
from holdspace.agents.seeker.phrasebook import Phrases
from holdspace.agents.seeker.recall import Recall
from holdspace.agents.seeker.response import Response
from holdspace.agents.seeker.state import Plan, SeekerState
from holdspace.models.embedder import Embedder
from holdspace.models.hmm import EmotionHMM
from holdspace.records import Assessment, SeekerLine
from holdspace.rubric.moves import QUESTIONS
from holdspace.scenarios.schema import Scenario

_MERE_ASKING = {*QUESTIONS, "social", "filler", "event", "belief", "consequence"}


class Seeker:
    def __init__(self, scenario: Scenario, hmm: EmotionHMM, embedder: Embedder, matcher: Embedder) -> None:
        self.scenario = scenario
        self.recall = Recall(scenario, embedder, matcher)
        self._risk = RiskTalk(scenario, embedder, matcher)
        self._hmm = hmm

    def begin(self) -> tuple[SeekerState, SeekerLine]:
        state = feelings.at_first(self.scenario)
        return state, _line(self.scenario.opening, state)

    def feel(self, state: SeekerState, assessment: Assessment, rng: random.Random) -> SeekerState:
        answer = self.recall.answer_to(assessment, state)
        known = answer is not None and (answer.fact is not None or answer.kind in load_intents())
        effect = feelings.effect_of(assessment, state, answerable=known and assessment.moves <= _MERE_ASKING)
        missed_cue = bool({"missed_cue", "leading"}.intersection(assessment.faults))
        state = feelings.feel(state, effect, self.scenario, missed_cue)
        return feelings.step_emotion(self._hmm, state, self.scenario.emotion, rng)

    def speak(
        self, state: SeekerState, assessment: Assessment, said: Sequence[str], rng: random.Random
    ) -> tuple[SeekerState, SeekerLine]:
        """The next line, for a state that has already felt the reply. It differs from every line in `said`."""
        phrases = Phrases(self.scenario, said, rng)
        plan = self._plan(state, assessment, phrases)
        state = state.model_copy(update={"last": "nothing new", **plan.changes})
        return state, _line(phrases.line(plan.parts, state.emotion), state)

    def _plan(self, state: SeekerState, assessment: Assessment, phrases: Phrases) -> Plan:
        if state.left:
            return Plan([phrases.pick("leave")])
        response, risk = Response(self.scenario, self.recall, state, assessment, phrases), self.scenario.risk
        plan = self._risk.respond(state, assessment, phrases, has_fact=response.has_fact)
        if plan and state.effect in feelings.WOUNDS and "bare_referral" not in assessment.faults:
            plan = Plan([response.reaction, *plan.parts], plan.changes)
        if not risk or state.cue_said or (plan and plan.changes.get("cue_said")):
            return plan or response.plan(dwelling=self._risk.dwell(state, phrases))
        # The cue follows no more than a short answer, or it would be buried.
        plan = plan or response.briefly()
        return Plan([*plan.parts, risk.cue], plan.changes | {"cue_said": True, "last": "cue"})


def _line(text: str, state: SeekerState) -> SeekerLine:
    return SeekerLine(text=text, emotion=state.emotion, distress=state.distress, trust=state.trust)
