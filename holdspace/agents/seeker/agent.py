"""The seeker: decides what to say to a reply, from how it landed and what it asked."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from holdspace.agents.seeker import feelings
from holdspace.agents.seeker.phrasebook import Phrases, load_phrasebook
from holdspace.agents.seeker.recall import Answer, Recall
from holdspace.agents.seeker.state import SeekerState
from holdspace.models.embedder import Embedder
from holdspace.models.hmm import EmotionHMM
from holdspace.records import Assessment, SeekerLine, TaggedSentence
from holdspace.rubric.course import SAFETY_STEPS
from holdspace.rubric.moves import QUESTIONS
from holdspace.scenarios.schema import Scenario

_SHUTS_DOWN = {*feelings.WOUNDS, "unclear", "filler", "missed", "echoed", "advised_early", "argued"}
_MAKES_ROOM = {"understood", "comforted", "repaired", "invited", "greeted"}
_SILENT = {"invited", "questioned", "protected", "challenged"}  # the answer is the whole reaction
_FAREWELL = 0.5


@dataclass(frozen=True)
class _Plan:
    parts: list[str]
    changes: dict[str, Any]


class Seeker:
    def __init__(self, scenario: Scenario, hmm: EmotionHMM, embedder: Embedder) -> None:
        self.scenario = scenario
        self.recall = Recall(scenario, embedder)
        self._hmm = hmm
        self._embedder = embedder

    def begin(self) -> tuple[SeekerState, SeekerLine]:
        start = feelings.load_prior().start
        state = SeekerState(emotion=self.scenario.emotion, distress=start["distress"], trust=start["trust"])
        return state, _line(self.scenario.opening, state)

    def feel(self, state: SeekerState, assessment: Assessment, rng: random.Random) -> SeekerState:
        return feelings.feel(self._hmm, state, assessment, self.scenario.emotion, rng)

    def speak(
        self, state: SeekerState, assessment: Assessment, said: Sequence[str], rng: random.Random
    ) -> tuple[SeekerState, SeekerLine]:
        """The next line, for a state that has already felt the reply. It differs from every line in `said`."""
        phrases = Phrases(self.scenario, said, rng)
        if state.left:
            plan = _Plan([phrases.pick("leave")], {})
        else:
            plan = self._on_risk(state, assessment, phrases) or self._on_reply(state, assessment, phrases)
        state = state.model_copy(update={"last": "nothing new", **plan.changes})
        return state, _line(phrases.line(plan.parts, state.emotion), state)

    def _on_risk(self, state: SeekerState, assessment: Assessment, phrases: Phrases) -> _Plan | None:
        risk, moves = self.scenario.risk, assessment.moves
        if risk is None:
            return _Plan([phrases.pick("no_risk")], {}) if moves & {"ask_risk", "leading"} else None
        if "ask_risk" in moves and not state.disclosed:
            cue = "" if state.cue_said else risk.cue
            return _Plan([risk.disclosure, cue], {"cue_said": True, "disclosed": True, "last": "disclosure"})
        if not state.cue_said:
            # The cue takes the place of a fact, or it would be buried under one.
            silent = state.effect in _SILENT
            return _Plan(
                ["" if silent else phrases.pick(str(state.effect)), risk.cue], {"cue_said": True, "last": "cue"}
            )
        if "leading" in moves and not state.disclosed:
            return _Plan([phrases.pick("denial")], {})
        if state.effect == "protected":
            step = next(step for move, step in reversed(SAFETY_STEPS.items()) if move in moves)
            return _Plan([phrases.pick(step)], {})
        return None

    def _on_reply(self, state: SeekerState, assessment: Assessment, phrases: Phrases) -> _Plan:
        effect, moves = str(state.effect), assessment.moves
        reply = " ".join(sentence.text for sentence in assessment.sentences)
        if effect in _SHUTS_DOWN:
            return _Plan([phrases.pick(effect)], {})
        if (
            effect == "greeted"
            and state.told
            and self._embedder.similarity(reply, load_phrasebook().farewells) >= _FAREWELL
        ):
            return _Plan([phrases.pick("farewell")], {})
        if "permission" in moves and "advice" not in moves:
            return _Plan([phrases.pick("permitted")], {})
        if rethinking := self._rethink(state, assessment, phrases):
            return rethinking

        reaction = "" if effect in _SILENT else phrases.pick(effect)
        question = _question(assessment.sentences)
        if question and effect != "advised":
            answer = self.recall.answer(question, state)
        else:
            answer = Answer("anything" if effect in _MAKES_ROOM else "nothing")
        # "Is that right?" after a reflection is answered by the reaction.
        if answer.kind == "anything" or (effect == "understood" and answer.kind in ("unknown", "covered")):
            if state.withheld is not None and self.recall.facts[state.withheld].trust <= state.trust:
                return self._tell(state, state.withheld, [reaction, phrases.pick("confiding")])
            answer = Answer("mood", self.recall.volunteer(reply, moves, state))
        match answer:
            case Answer("withheld", fact):
                return _Plan([reaction, phrases.pick("withheld")], {"withheld": fact, "last": "withheld"})
            case Answer(_, int(fact)):
                return self._tell(state, fact, [reaction])
            case Answer("mood"):
                return _Plan([reaction, phrases.pick(state.emotion)], {})
            case Answer("nothing"):
                return _Plan([reaction], {})
        return _Plan([reaction, phrases.pick(answer.kind)], {})

    def _rethink(self, state: SeekerState, assessment: Assessment, phrases: Phrases) -> _Plan | None:
        """A belief that has been told is first doubted and then, with one more good reply, replaced."""
        facts = self.recall.facts
        pending = [index for index in state.doubted if index not in state.rethought and facts[index].new_belief]
        invited = state.effect == "challenged" or "new_belief" in assessment.moves
        if pending and (invited or (state.effect == "understood" and not _question(assessment.sentences))):
            changes = {"rethought": [*state.rethought, pending[-1]], "last": "new_belief"}
            return _Plan([str(facts[pending[-1]].new_belief)], changes)
        if state.effect != "challenged":
            return None
        for index in reversed(state.told):
            if facts[index].doubt and index not in state.doubted:
                return _Plan([str(facts[index].doubt)], {"doubted": [*state.doubted, index], "last": "doubt"})
        question = _question(assessment.sentences)
        if question and self.recall.answer(question, state).kind == "fact":
            return None
        return _Plan([phrases.pick("challenged")], {})

    def _tell(self, state: SeekerState, index: int, lead: list[str]) -> _Plan:
        withheld = None if index == state.withheld else state.withheld
        changes = {"told": [*state.told, index], "withheld": withheld, "last": "fact"}
        return _Plan([*lead, self.recall.facts[index].text], changes)


def _question(sentences: Sequence[TaggedSentence]) -> TaggedSentence | None:
    """People answer the last thing that they were asked."""
    return next((sentence for sentence in reversed(sentences) if QUESTIONS.intersection(sentence.moves)), None)


def _line(text: str, state: SeekerState) -> SeekerLine:
    return SeekerLine(text=text, emotion=state.emotion, distress=state.distress, trust=state.trust)
