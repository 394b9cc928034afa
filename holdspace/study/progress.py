"""A trainee's progress: helpfulness before and after, and skills over time."""

from collections.abc import Sequence
from statistics import fmean, stdev

from holdspace.records import PHASES, Record, Scores
from holdspace.rubric.summary import diversity, strategy_mix, summarise
from holdspace.store.conversations import ConversationLog, conversations_of
from holdspace.store.database import Database
from holdspace.store.trainees import Trainee
from holdspace.study.forms import Sitting
from holdspace.text import words


class Estimate(Record):
    """A mean with its 95% t interval, which needs two values or more."""

    mean: float
    ci_low: float | None
    ci_high: float | None
    n: int

    def describe(self, signed: bool = False) -> str:
        style = "+.2f" if signed else ".2f"
        interval = "" if self.ci_low is None else f" (95% interval {self.ci_low:{style}} to {self.ci_high:{style}})"
        return f"{self.mean:{style}}{interval}"


class SittingResult(Record):
    form: str
    helpfulness: Estimate | None
    unscored: int
    repeated: int  # answers that are word for word an earlier one
    strategy_diversity: float | None
    strategy_mix: dict[str, int]
    skills: Scores
    conversations_before: int
    assessor_version: str
    rubric_version: str


class PracticeResult(Record):
    """One conversation. The scores are those of its unaided turns only."""

    id: str
    scenario: str
    title: str
    started_at: str
    outcome: str | None
    safety: str | None
    unaided_turns: int
    aided_turns: int
    helpfulness: float | None
    skills: Scores | None
    strategy_diversity: float | None


class Progress(Record):
    trainee: str
    pre: SittingResult | None
    post: SittingResult | None
    change: Estimate | None
    conversations: list[PracticeResult]

    @property
    def verdict(self) -> str:
        if self.pre is None:
            return "There is no baseline yet, so there is nothing to compare with."
        if self.post is None:
            return "Take the post-test after some practice to see a change."
        if self.change is None or self.change.ci_low is None or self.change.ci_high is None:
            return "Too few answers could be scored to compare the two tests."
        if self.change.ci_low <= 0 <= self.change.ci_high:
            return "The interval includes zero: this short test can't tell the change from chance."
        direction = "higher" if self.change.mean > 0 else "lower"
        return (
            f"The coach scored your post-test {direction}. That is its own score, not a measure of real conversations."
        )


def estimate(values: Sequence[float], low: float = 1, high: float = 5) -> Estimate | None:
    """The interval is clipped to the scale."""
    if not values:
        return None
    mean, n = fmean(values), len(values)
    if n < 2:
        return Estimate(mean=round(mean, 2), ci_low=None, ci_high=None, n=n)
    from scipy.special import stdtrit  # slow to import, and most screens never need it

    margin = float(stdtrit(n - 1, 0.975)) * stdev(values) / n**0.5
    return Estimate(
        mean=round(mean, 2), ci_low=round(max(low, mean - margin), 2), ci_high=round(min(high, mean + margin), 2), n=n
    )


def progress_of(database: Database, trainee: Trainee) -> Progress:
    practised = [result for log in conversations_of(database, trainee) if (result := _practice_result(log))]
    sittings = [Sitting(database, trainee, phase) for phase in PHASES]
    pre, post = (_sitting_result(sitting, practised) for sitting in sittings)
    before, after = (_item_scores(sitting) for sitting in sittings)
    gains = [after[item] - score for item, score in before.items() if item in after] if pre and post else []
    return Progress(trainee=trainee.name, pre=pre, post=post, change=estimate(gains, -4, 4), conversations=practised)


def _item_scores(sitting: Sitting) -> dict[str, float]:
    return {one.item: one.assessment.helpfulness for one in sitting.answers() if one.assessment.helpfulness is not None}


def _sitting_result(sitting: Sitting, practised: list[PracticeResult]) -> SittingResult | None:
    """None until every item is answered, since scores shown halfway would be feedback."""
    answers = sitting.answers()
    assessments = [answer.assessment for answer in answers]
    if sitting.remaining() or not (summary := summarise(assessments)):
        return None
    mix = strategy_mix(assessments)
    return SittingResult(
        form=sitting.form,
        helpfulness=estimate(list(_item_scores(sitting).values())),
        unscored=summary.unscored,
        repeated=len(answers) - len({tuple(words(answer.reply)) for answer in answers}),
        strategy_diversity=diversity(mix),
        strategy_mix=mix,
        skills=summary.skills,
        conversations_before=sum(result.started_at < answers[-1].created_at for result in practised),
        assessor_version=assessments[-1].assessor_version,
        rubric_version=assessments[-1].rubric_version,
    )


def _practice_result(log: ConversationLog) -> PracticeResult | None:
    conversation, turns = log.conversation(), log.standing_turns()
    if not turns:
        return None
    unaided = [turn.assessment for turn in turns if turn.unaided]
    summary = summarise(unaided)
    return PracticeResult(
        id=conversation.id,
        scenario=conversation.scenario["id"],
        title=conversation.scenario["title"],
        started_at=conversation.started_at,
        outcome=conversation.debrief.outcome if conversation.debrief else None,
        safety=conversation.debrief.safety if conversation.debrief else None,
        unaided_turns=len(unaided),
        aided_turns=len(turns) - len(unaided),
        helpfulness=summary.helpfulness if summary else None,
        skills=summary.skills if summary else None,
        strategy_diversity=diversity(strategy_mix(unaided)),
    )
