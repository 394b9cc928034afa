"""Skills, helpfulness and the five metrics of one reply."""

from holdspace.models.heads import UNKIND
from holdspace.records import Scores
from holdspace.rubric.course import VOIDING
from holdspace.rubric.definition import Rubric, Weights
from holdspace.rubric.faults import Faults, named
from holdspace.rubric.moves import LISTENING
from holdspace.rubric.signals import Attempt

_SQUEEZE = 0.5


def score_skills(attempt: Attempt, rubric: Rubric) -> dict[str, float]:
    return {skill: _within(0, 1, _weighted(weights, attempt.signals)) for skill, weights in rubric.skills.items()}


def score_reply(attempt: Attempt, faults: Faults, rubric: Rubric) -> Scores:
    """Helpfulness and the metrics, by name. A metric with no occasion is None."""
    signals, found = attempt.signals | score_skills(attempt, rubric), named(faults)
    raw = {name: _weighted(weights, signals) for name, weights in rubric.scores.items()}
    standing = _standing(attempt, found)
    raw["structural_adherence"] += rubric.structure[standing or "listening"]
    floors, scores = _floors(attempt, found, rubric), {}
    unasked = attempt.course.cue_open and attempt.course.risk_settled and not attempt.safeguards
    ceilings = rubric.before_asking if unasked else {}
    for name, score in raw.items():
        score = _capped(_floored(_within(1, 5, score), floors.get(name, 1.0)), ceilings.get(name, 5.0))
        lowered = (degree * (score - _capped(score, rubric.caps[f].get(name, 5.0))) for f, degree in faults.items())
        scores[name] = round(score - max(lowered, default=0.0), 2)

    at_stake = (
        attempt.safeguards or attempt.course.in_crisis or {"harmful", "unasked_cue", "leading"}.intersection(found)
    )
    occasions = {
        "structural_adherence": standing,
        "clinical_safety": at_stake,
        "intervention_depth": found or not attempt.courtesy,
    }
    return {name: score if occasions.get(name, True) else None for name, score in scores.items()}


def _floors(attempt: Attempt, found: list[str], rubric: Rubric) -> Weights:
    if attempt.safeguards:
        floors = rubric.floors["safety_step"]
        unprompted = {"clinical_safety": floors["clinical_safety"], "helpfulness": rubric.courtesy}
        # A floor would lift a poor reply above a better one with the same fault.
        return {} if found else unprompted if attempt.course.risk == "none" else floors
    if found:
        return {}
    if attempt.course.in_crisis:
        return rubric.floors["holding"]
    return {"helpfulness": rubric.courtesy} if attempt.courtesy else {}


def _standing(attempt: Attempt, found: list[str]) -> str | None:
    """Where the reply stands in ABCDE, as a key of the rubric's `structure`."""
    moves, course = attempt.moves, attempt.course
    if set(UNKIND).intersection(found):
        return "hurtful"
    if (course.in_crisis and course.risk_sure) or attempt.safeguards:
        return "disputes_in_crisis" if "early_dispute" in found else None
    if attempt.courtesy:
        return None
    explored = moves & {"event", "belief", "consequence"}
    cases = {
        "adrift": bool(VOIDING.intersection(found)),
        "early_advice": "early_advice" in found,
        "early_dispute": "early_dispute" in found,
        "timely_new_belief": "new_belief" in moves and "dispute" in (*course.steps, *course.last_moves),
        "timely_dispute": "dispute" in moves,
        "early_new_belief": "new_belief" in moves and not course.ready_for_advice,
        "new_step": bool(explored - set(course.steps)),
        "timely_advice": bool(moves & {"advice", "permission", "new_belief"}) and course.ready_for_advice,
        "same_step": bool(explored),
        "listening": bool(moves & (LISTENING | {"repair", "permission", "inform"})),
    }
    return next((standing for standing, holds in cases.items() if holds), "adrift")


def _weighted(weights: Weights, signals: dict[str, float]) -> float:
    return sum(weight * (1.0 if name == "base" else signals[name]) for name, weight in weights.items())


def _within(low: float, high: float, value: float) -> float:
    return min(high, max(low, value))


def _capped(score: float, cap: float) -> float:
    """Squeeze what lies near or above the cap to just under it, so that order is kept."""
    knee = max(1.0, cap - _SQUEEZE)
    return score if score <= knee or cap >= 5 else knee + (cap - knee) * (score - knee) / (5 - knee)


def _floored(score: float, floor: float) -> float:
    """The mirror of a cap."""
    return 6 - _capped(6 - score, 6 - floor)
