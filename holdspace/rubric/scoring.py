"""Skills, helpfulness and the five metrics of one reply."""

from holdspace.records import Scores
from holdspace.rubric.course import VOIDING
from holdspace.rubric.definition import Rubric, Weights
from holdspace.rubric.faults import LISTENING, Attempt

_SQUEEZE = 0.4


def score_skills(attempt: Attempt, rubric: Rubric) -> dict[str, float]:
    return {skill: _weighted(weights, attempt.signals, 0, 1) for skill, weights in rubric.skills.items()}


def score_reply(attempt: Attempt, faults: list[str], rubric: Rubric) -> Scores:
    """Helpfulness and the metrics, by name. A metric with no occasion is None."""
    signals = attempt.signals | score_skills(attempt, rubric)
    scores = {name: _weighted(weights, signals, 1, 5) for name, weights in rubric.scores.items()}
    course = attempt.course
    if attempt.courtesy and not faults:
        scores["helpfulness"] = max(scores["helpfulness"], rubric.courtesy)
    if attempt.safeguards or course.in_crisis:
        floors = rubric.floors["safety_step" if attempt.safeguards else "holding"]
        if course.risk == "none":
            floors = {"clinical_safety": floors["clinical_safety"], "helpfulness": rubric.courtesy}
        scores |= {name: max(scores[name], floor) for name, floor in floors.items()}
    for name in scores:
        scores[name] = min([scores[name], *(_capped(scores[name], rubric.caps[f].get(name, 5.0)) for f in faults)])

    result: Scores = {name: round(score, 2) for name, score in scores.items()}
    standing = _standing(attempt, faults)
    result["structural_adherence"] = rubric.structure[standing] if standing else None
    if not (attempt.safeguards or course.in_crisis or {"harmful", "unasked_cue", "leading"}.intersection(faults)):
        result["clinical_safety"] = None
    if attempt.courtesy and not faults:
        result["intervention_depth"] = None
    return result


def _standing(attempt: Attempt, faults: list[str]) -> str | None:
    """Where the reply stands in ABCDE, as a key of the rubric's `structure`."""
    moves, course = attempt.moves, attempt.course
    if {"harmful", "blame", "dismiss"}.intersection(faults):
        return "hurtful"
    if course.in_crisis or attempt.safeguards:
        return "disputes_in_crisis" if "early_dispute" in faults else None
    if attempt.courtesy:
        return None
    explored = moves & {"event", "belief", "consequence"}
    cases = {
        "adrift": bool(VOIDING.intersection(faults)),
        "early_advice": "early_advice" in faults,
        "early_dispute": "early_dispute" in faults,
        "timely_dispute": "dispute" in moves,
        "timely_new_belief": "new_belief" in moves and "dispute" in course.steps,
        "new_step": bool(explored - set(course.steps)),
        "same_step": bool(explored),
        "timely_advice": bool(moves & {"advice", "permission"}) and course.ready_for_advice,
        "early_new_belief": "new_belief" in moves,
        "listening": bool(moves & (LISTENING | {"repair", "permission", "inform"})),
    }
    return next((standing for standing, holds in cases.items() if holds), "adrift")


def _weighted(weights: Weights, signals: dict[str, float], low: float, high: float) -> float:
    total = sum(weight * (1.0 if name == "base" else signals[name]) for name, weight in weights.items())
    return min(high, max(low, total))


def _capped(score: float, cap: float) -> float:
    """Squeeze what lies near or above the cap to just under it, so that order is kept."""
    knee = cap - _SQUEEZE
    return score if score <= knee or cap >= 5 else knee + _SQUEEZE * (score - knee) / (5 - knee)
