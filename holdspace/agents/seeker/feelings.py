"""One step of the seeker's HMM, conditioned on the trainee's move through the prior in prior.yaml."""

import math
import random
from functools import cache
from pathlib import Path

from holdspace.agents.seeker.state import SeekerState
from holdspace.files import read_data
from holdspace.models.heads import UNKIND
from holdspace.models.hmm import STATES, EmotionHMM
from holdspace.records import Assessment, Record
from holdspace.rubric.course import SAFETY_STEPS
from holdspace.rubric.moves import LISTENING, QUESTIONS, REFLECTIONS
from holdspace.scenarios.schema import Scenario

WOUNDS = ("dismissed", "hurt")
MISSTEPS = (*WOUNDS, "misread", "missed", "advised_early", "argued", "sidelined", "pressed", "echoed")
_SORE_FOR = 3  # replies after a misstep in which an apology repairs it
_STINGS = 0.45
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
    "stock": "comforted",
    "early_dispute": "argued",
    "early_advice": "advised_early",
    "unsound": "advised_early",
    "unresponsive": "missed",
}


class Effect(Record):
    trust: float
    distress: float
    ease: float
    stirs: dict[str, float] = {}
    up_to: float = 1.0


class Difficulty(Record):
    gain: float
    loss: float
    wounds: int


class Style(Record):
    trust: float = 0.0
    distress: float = 0.0
    opens_up: float = 0.0
    chatty: bool = False
    habit: float = 0.0


class Prior(Record):
    start: dict[str, float]
    effects: dict[str, Effect]
    at_distress: dict[str, float]
    slope: float
    home: float
    stray: float
    difficulties: dict[str, Difficulty]
    leaves_at: float
    styles: dict[str, Style]
    understood_to_rethink: int
    outcomes: dict[str, float]


@cache
def load_prior() -> Prior:
    return Prior.model_validate(read_data(Path(__file__).with_name("prior.yaml")))


def at_first(scenario: Scenario) -> SeekerState:
    start, style = load_prior().start, load_prior().styles[scenario.style]
    distress, trust = round(start["distress"] + style.distress, 2), round(start["trust"] + style.trust, 2)
    return SeekerState(emotion=scenario.emotion, distress=distress, trust=trust)


def effect_of(assessment: Assessment, state: SeekerState, answerable: bool) -> str:
    """How a reply lands. A fault outweighs whatever else the reply did.

    A plain question that the seeker has an answer to is `answerable`, and so not beside the point to them.
    """
    if assessment.unscored:
        return "unclear"
    for fault in assessment.faults:
        if fault in _EFFECT_OF_FAULT and not _overlooked(fault, assessment, answerable):
            return _EFFECT_OF_FAULT[fault]
    moves = assessment.moves
    stings = (assessment.skills["dismissing"] or 0) >= _STINGS and (assessment.helpfulness or 0) <= 2
    cases = {
        # Too doubtful for the coach to name, but it still stings.
        "dismissed": stings and assessment.moves <= QUESTIONS,
        "protected": state.cue_said and moves & SAFETY_STEPS.keys(),
        "repaired": "repair" in moves and state.sore,
        "challenged": "dispute" in moves and "early_dispute" not in assessment.faults,
        # After a disclosure, "I" is mostly a helper suggesting what to say to someone.
        "sidelined": "self" in moves and not moves & (LISTENING - {"validate"}) and not state.disclosed,
        "advised": ("advice" in moves and "early_advice" not in assessment.faults)
        or ("inform" in moves and not moves & LISTENING),
        "understood": moves & REFLECTIONS,
        "welcomed": moves & {"validate", "affirm"} and "open" in moves,
        "comforted": moves & {"validate", "affirm", "repair"},
        "misread": "misread" in moves,
        "invited": "open" in moves,
        "questioned": moves & {"closed", "permission", "ask_risk", "leading"} or answerable,
        "greeted": "social" in moves or (not moves and state.effect is None),
    }
    return next((effect for effect, holds in cases.items() if holds), "filler")


def _overlooked(fault: str, assessment: Assessment, answerable: bool) -> bool:
    """The assessor is sometimes wrong, and a seeker who recoils from a kind reply teaches the wrong thing."""
    moves = assessment.moves
    if fault in UNKIND:
        return assessment.feedback.unsure and bool(moves & {*REFLECTIONS, "validate"})
    if fault in ("early_advice", "unsound"):
        return "repair" in moves or ("dismiss" in moves and assessment.feedback.unsure)
    return {"off_topic": answerable, "unresponsive": answerable, "early_dispute": "open" not in moves}.get(fault, False)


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


def feel(state: SeekerState, name: str, scenario: Scenario, missed_cue: bool) -> SeekerState:
    """Trust and distress after a reply with the effect `name`."""
    prior = load_prior()
    effect, difficulty = prior.effects[name], prior.difficulties[scenario.difficulty]
    trust, distress, scale = effect.trust, effect.distress, difficulty.gain if effect.trust > 0 else difficulty.loss
    if missed_cue or state.trust >= effect.up_to:
        trust, distress = min(trust, 0.0), max(distress, 0.0)  # warmth that misses the cue eases nothing
    elif distress < 0:
        distress *= (state.distress - 1) / 3  # one talk does not end a trouble: each relief is smaller
    trust, wounds = round(min(1.0, max(0.0, state.trust + scale * trust)), 2), state.wounds + (name in WOUNDS)
    sore = _SORE_FOR if name in MISSTEPS else 0 if name == "repaired" else max(0, state.sore - 1)
    return state.model_copy(
        update={
            "effect": name,
            "trust": trust,
            "distress": round(min(5.0, max(1.0, state.distress + scale * distress)), 2),
            "wounds": wounds,
            "sore": sore,
            "understood": state.understood + (name in ("understood", "welcomed")),
            "left": name in WOUNDS and wounds >= difficulty.wounds and trust <= prior.leaves_at,
        }
    )


def step_emotion(hmm: EmotionHMM, state: SeekerState, home: str, rng: random.Random) -> SeekerState:
    [emotion] = rng.choices(STATES, transition_chances(hmm, state, home))
    return state.model_copy(update={"emotion": emotion})
