import pytest

from holdspace.records import METRICS
from holdspace.rubric.definition import load_rubric
from holdspace.rubric.summary import diversity
from holdspace.rubric.wording import load_wording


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
