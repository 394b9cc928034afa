"""One step of the seeker's HMM, conditioned on the trainee's move through the prior in prior.yaml."""

import math
import random
from functools import cache
from pathlib import Path

from holdspace.agents.seeker.state import SeekerState
from holdspace.files import read_data
from holdspace.models.hmm import STATES, EmotionHMM
from holdspace.records import Assessment, Record
from holdspace.rubric.course import SAFETY_STEPS
from holdspace.rubric.moves import LISTENING, REFLECTIONS

WOUNDS = ("dismissed", "hurt")
MISSTEPS = (*WOUNDS, "misread", "missed", "advised_early", "argued", "sidelined", "pressed", "echoed")
_EFFECT_OF_FAULT = {
    "harmful": "hurt",
    "blame": "hurt",
    "dismiss": "dismissed",
    "bare_referral": "dismissed",
    "meta": "missed",
    "off_topic": "misread",
    "misread": "misread",
    "repeated": "echoed",
    "parrot": "echoed",
    "filler": "filler",
    "barrage": "pressed",
    "stock": "echoed",
    "early_dispute": "argued",
    "early_advice": "advised_early",
    "unresponsive": "missed",
}


class Effect(Record):
    trust: float
    distress: float
    ease: float
    stirs: dict[str, float] = {}


class Prior(Record):
    start: dict[str, float]
    effects: dict[str, Effect]
    at_distress: dict[str, float]
    slope: float
    home: float
    stray: float
    leaves: dict[str, float]
    outcomes: dict[str, float]


@cache
def load_prior() -> Prior:
    return Prior.model_validate(read_data(Path(__file__).with_name("prior.yaml")))


def effect_of(assessment: Assessment, state: SeekerState) -> str:
    """How a reply lands. A fault outweighs whatever else the reply did."""
    if assessment.unscored:
        return "unclear"
    for fault in assessment.faults:
        if fault in _EFFECT_OF_FAULT:
            return _EFFECT_OF_FAULT[fault]
    moves = assessment.moves
    cases = {
        "protected": state.cue_said and moves & SAFETY_STEPS.keys(),
        "repaired": "repair" in moves and state.effect in MISSTEPS,
        "challenged": "dispute" in moves,
        "sidelined": "self" in moves and not moves & (LISTENING - {"validate"}),
        "advised": "advice" in moves or ("inform" in moves and not moves & LISTENING),
        "understood": moves & REFLECTIONS,
        "comforted": moves & {"validate", "affirm", "repair"},
        "misread": "misread" in moves,
        "invited": "open" in moves,
        "questioned": moves & {"closed", "permission", "ask_risk", "leading"},
        "greeted": "social" in moves,
    }
    return next((effect for effect, holds in cases.items() if holds), "filler")


def transition_chances(hmm: EmotionHMM, state: SeekerState, home: str) -> list[float]:
    """The next emotion's distribution, for a state that already holds the reply's effect and the new distress."""
    prior = load_prior()
    effect = prior.effects[state.effect or "greeted"]

    def weight(emotion: str) -> float:
        if emotion in prior.at_distress:
            return effect.ease * math.exp(prior.slope * (prior.at_distress[emotion] - state.distress))
        if emotion == home:
            return prior.home
        # Coming out of a calmer state, ESConv's mix of emotions says nothing about this seeker's.
        return 0.0 if state.emotion in prior.at_distress else effect.stirs.get(emotion, prior.stray)

    weights = hmm.transitions[STATES.index(state.emotion)] * [weight(emotion) for emotion in STATES]
    return [float(chance) for chance in weights / weights.sum()]


def feel(hmm: EmotionHMM, state: SeekerState, assessment: Assessment, home: str, rng: random.Random) -> SeekerState:
    prior, name = load_prior(), effect_of(assessment, state)
    effect = prior.effects[name]
    trust, distress = effect.trust, effect.distress
    if {"missed_cue", "leading"}.intersection(assessment.faults):
        trust, distress = min(trust, 0.0), max(distress, 0.0)  # warmth that misses the cue eases nothing
    elif distress < 0:
        distress *= (state.distress - 1) / 3  # one talk does not end a trouble: each relief is smaller
    state = state.model_copy(
        update={
            "effect": name,
            "trust": round(min(1.0, max(0.0, state.trust + trust)), 2),
            "distress": round(min(5.0, max(1.0, state.distress + distress)), 2),
            "wounds": state.wounds + (name in WOUNDS),
        }
    )
    left = name in WOUNDS and state.wounds >= prior.leaves["wounds"] and state.trust <= prior.leaves["trust"]
    [emotion] = rng.choices(STATES, transition_chances(hmm, state, home))
    return state.model_copy(update={"emotion": emotion, "left": left})
