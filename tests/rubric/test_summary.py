import pytest

from holdspace.models.encoder import SeekerReading
from holdspace.records import METRICS
from holdspace.rubric.course import Course
from holdspace.rubric.definition import load_rubric
from holdspace.rubric.summary import diversity, summarise
from holdspace.rubric.wording import load_wording
from tests.lines import OPENING, SKILLED


@pytest.mark.parametrize(
    ("mix", "expected"), [({}, None), ({"a": 9}, 1), ({"a": 2, "b": 2, "c": 2}, 3), ({"a": 3, "b": 1}, 1.75)]
)
def test_diversity_is_the_effective_number_of_strategies(mix, expected):
    assert diversity(mix) == expected


def test_every_metric_has_five_anchors_and_every_fault_has_wording():
    rubric = load_rubric()
    assert {name: list(measure.anchors) for name, measure in rubric.metrics.items()} == {
        m: [1, 2, 3, 4, 5] for m in METRICS
    }
    assert set(rubric.caps) == set(load_wording().faults)


def test_backchannels_between_good_replies_hardly_lower_a_summary_but_are_poor_alone(assessor):
    good, murmur = (assessor.assess_one(OPENING, reply) for reply in (SKILLED[0], "Mm-hmm."))
    assert summarise([good, murmur, good]).helpfulness > good.helpfulness - 0.25
    assert summarise([murmur] * 3).helpfulness == murmur.helpfulness < 2.5
    assert summarise([good, *[murmur] * 20]).helpfulness < 3


@pytest.mark.parametrize(("chance", "high", "lasts"), [(0.7, 0.0, 3), (0.95, 0.0, 6), (0.95, 0.9, 20)])
def test_a_cue_lapses_sooner_the_less_sure_it_is(assessor, chance, high, lasts):
    course = Course().hearing("words", SeekerReading(chance, high, "suicide", 0, 0), assessor.rubric.thresholds)
    assert sum(course.model_copy(update={"since_cue": n}).in_crisis for n in range(20)) == lasts
    assert course.at_risk("possible", "suicide").model_copy(update={"since_cue": 99}).in_crisis
