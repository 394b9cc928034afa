"""Choosing the case that exercises a trainee's weakest skill."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from holdspace.records import Assessment, Record
from holdspace.scenarios.schema import DIFFICULTIES, Scenario
from holdspace.store.conversations import conversations_of
from holdspace.store.database import Database
from holdspace.store.trainees import Trainee
from holdspace.study.forms import Sitting

_RECENT_REPLIES = 30
# A judgement, not a finding: the mean at which a skill is ample, and the one at which a habit is at its worst.
_AMPLE = {
    "validating": ("emotional_reaction", 0.55),
    "reflecting": ("interpretation", 0.5),
    "exploring": ("exploration", 0.5),
}
_WORST = 0.35
_WORDS = {
    "validating": "validating feelings",
    "reflecting": "reflecting what you hear",
    "exploring": "asking open questions",
    "holding-advice": "holding back advice",
    "staying-with-them": "keeping the talk on them",
    "taking-seriously": "taking a trouble seriously",
}


class Recommendation(Record):
    case: Scenario
    skill: str | None  # None before there is any reply to go by

    @property
    def why(self) -> str:
        return f"to work on {_WORDS[self.skill]}" if self.skill else "a gentle place to start"


def recommend(database: Database, trainee: Trainee | None, cases: Sequence[Scenario]) -> Recommendation:
    """Never a risk case: a trainee chooses those for themselves."""
    logs = conversations_of(database, trainee) if trainee else []
    baseline = Sitting(database, trainee, "pre") if trainee else None
    # A test that is only half done must give no feedback, even this much.
    replies = [answer.assessment for answer in baseline.answers()] if baseline and not baseline.remaining() else []
    replies += [
        turn.assessment for log in logs[-_RECENT_REPLIES:] for turn in log.turns() if not (turn.hinted or turn.retried)
    ]
    replies = [one for one in replies if not one.unscored and one.moves != {"social"}][-_RECENT_REPLIES:]
    tried = Counter(log.conversation().scenario["id"] for log in logs if log.has_replies())
    skill = weakest_skill(replies) if replies else None
    mean = fmean(one.helpfulness or 0 for one in replies) if replies else 0
    level = (mean >= 3) + (mean >= 3.8)

    def unfitness(case: Scenario) -> tuple[bool, int, int]:
        return (
            bool(skill) and skill not in case.skills,
            tried[case.id],
            abs(DIFFICULTIES.index(case.difficulty) - level),
        )

    return Recommendation(case=min((case for case in cases if not case.risk), key=unfitness), skill=skill)


def weakest_skill(replies: Sequence[Assessment]) -> str:
    def mean(skill: str) -> float:
        return fmean(one.skills[skill] or 0 for one in replies)

    # A habit that hurts counts before a skill that is merely missing, so its need is not held to 1.
    needs = {
        "taking-seriously": mean("dismissing") / _WORST,
        "holding-advice": fmean("early_advice" in one.faults for one in replies) / _WORST,
        "staying-with-them": mean("self_focus") / _WORST,
        **{name: 1 - mean(skill) / ample for name, (skill, ample) in _AMPLE.items()},
    }
    return max(needs, key=needs.__getitem__)
