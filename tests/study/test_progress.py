from statistics import fmean

import pytest
from scipy import stats

from holdspace.agents.assessor import Assessor
from holdspace.errors import InputError
from holdspace.study.forms import Sitting, load_form
from holdspace.study.progress import progress_of
from tests.lines import HARSH, SKILLED

ADVICE = "You should try to keep busy."
LISTENING = "That sounds really painful. What has it been like for you?"


def sit(database, trainee, assessor, phase, reply, count=None):
    sitting = Sitting(database, trainee, phase)
    for item in sitting.remaining()[:count]:
        sitting.answer(item, reply, assessor)
    return [answer.assessment.helpfulness for answer in sitting.answers()]


def test_the_change_is_a_paired_t_interval_over_the_two_forms(database, trainee, assessor):
    before, after = sit(database, trainee, assessor, "pre", ADVICE), sit(database, trainee, assessor, "post", LISTENING)
    progress = progress_of(database, trainee)
    assert {progress.pre.form, progress.post.form} == {"A", "B"}
    assert progress.pre.helpfulness.mean == pytest.approx(fmean(before), abs=0.006)
    interval = stats.ttest_rel(after, before).confidence_interval()
    assert (progress.change.ci_low, progress.change.ci_high) == pytest.approx(interval, abs=0.006)
    assert progress.post.strategy_diversity > progress.pre.strategy_diversity
    assert "higher" in progress.verdict


@pytest.mark.parametrize("reply", [ADVICE, LISTENING, "Cheer up, it could be worse."])
def test_the_same_helper_scores_alike_on_both_forms(assessor, reply):
    first, second = (fmean(assessor.assess_item(item.seeker, reply).helpfulness for item in load_form(f)) for f in "AB")
    assert first == pytest.approx(second, abs=0.15)


def test_an_unfinished_baseline_shows_no_score_and_allows_no_post_test(database, trainee, assessor):
    sit(database, trainee, assessor, "pre", ADVICE, count=3)
    assert progress_of(database, trainee).pre is None
    with pytest.raises(InputError, match="baseline first"):
        sit(database, trainee, assessor, "post", LISTENING)


def test_an_unscored_answer_is_counted_and_its_pair_left_out(database, trainee, assessor):
    sit(database, trainee, assessor, "pre", "???", count=1)
    sit(database, trainee, assessor, "pre", ADVICE)
    sit(database, trainee, assessor, "post", ADVICE)
    progress = progress_of(database, trainee)
    assert (progress.pre.unscored, progress.pre.helpfulness.n, progress.change.n) == (1, 7, 7)


def test_a_baseline_scored_by_an_older_rubric_is_scored_again(database, trainee, assessor):
    older = Assessor()
    older.rubric = older.rubric.model_copy(update={"version": "old"})
    sit(database, trainee, older, "pre", ADVICE)
    sit(database, trainee, assessor, "post", ADVICE)
    assert progress_of(database, trainee).pre.rubric_version == assessor.rubric.version
    assert len(database.run("SELECT 1 FROM test_scores WHERE rubric_version = 'old'")) == 8


def test_hinted_and_retried_turns_are_not_unaided_skill(database, trainee, begin):
    practice = begin()
    unaided = practice.reply("Sorry to hear that.")[0]
    practice.hint()
    practice.reply(SKILLED[1])
    practice.reply(HARSH[0])
    practice.retry()
    practice.reply(SKILLED[2])
    [result] = progress_of(database, trainee).conversations
    assert (result.helpfulness, result.unaided_turns, result.aided_turns) == (unaided.helpfulness, 1, 2)
