import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from holdspace.study.analysis.agreement import icc
from holdspace.study.analysis.between import ancova
from holdspace.study.analysis.power import people_for_change, people_per_arm
from holdspace.study.analysis.scores import Scored, analyse
from holdspace.study.analysis.tables import outcome_section
from holdspace.study.analysis.within import change_in, holm, standardised


def paired(first, second):
    return list(zip(map(float, first.split()), map(float, second.split()), strict=True))


def ends(interval):
    return interval.value, interval.low, interval.high


def test_the_paired_t_test_matches_students_sleep_data():
    found = change_in("a", paired(".7 -1.6 -.2 -1.2 -.1 3.4 3.7 .8 0 2", "1.9 .8 1.1 .1 -.1 4.4 5.5 1.6 4.6 3.4"))
    assert (found.gain, found.t, found.ci_low, found.ci_high) == approx((1.58, 4.0621, 0.7001, 2.4599), abs=1e-4)
    assert found.p == approx(0.002833, abs=1e-6)
    assert ends(found.effect_size) == approx((1.28, 0.41, 2.12), abs=0.005)


def test_wilcoxon_matches_hollander_and_wolfes_depression_scores():
    pairs = paired("1.83 .5 1.62 2.48 1.68 1.88 1.55 3.06 1.3", ".878 .647 .598 2.05 1.06 1.29 1.06 3.14 1.29")
    found = change_in("a", pairs)
    assert found.wilcoxon_p == approx(0.03906, abs=1e-5)
    assert ends(found.median_gain) == approx((-0.46, -0.786, -0.01), abs=1e-3)


def test_ancova_matches_snedecor_and_cochrans_leprosy_trial():
    found = ancova(
        {
            "A": paired("11 8 5 14 19 6 10 6 11 3", "6 0 2 8 11 4 13 1 8 0"),
            "D": paired("6 6 7 8 18 8 19 8 5 15", "0 2 3 1 18 4 14 9 1 9"),
            "F": paired("16 13 11 9 21 16 12 12 7 12", "13 10 18 5 23 12 5 16 1 20"),
        }
    )
    assert (found.df, round(found.f, 2), round(found.p, 4)) == ((2, 26), 2.14, 0.1384)
    assert [(round(one.difference.value, 3), round(one.p, 4)) for one in found.contrasts] == [
        (-3.446, 0.0793),
        (-3.337, 0.0835),
    ]


def test_icc_matches_shrout_and_fleiss():
    single, mean = icc([[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]])
    assert (*ends(single), *ends(mean)) == approx((0.29, 0.019, 0.76, 0.62, 0.071, 0.93), abs=0.005)
    assert icc([[3, 3], [3, 3]]) is None
    assert icc([[1, 1], [4, 4]])[0].value == 1


def test_sample_sizes_match_cohens_and_holm_steps_down():
    assert (people_for_change(0.5, 0.8, 0.05), people_per_arm(0.5, 0.8, 0.05, correlation=0)) == (34, 64)
    assert holm([0.01, None, 0.04, 0.03]) == approx([0.03, None, 0.06, 0.06])


@pytest.mark.parametrize("planted", [0.0, 0.4])
def test_a_thousand_simulated_studies_have_honest_error_rates(planted):
    rng, covered, alarms = np.random.default_rng(1), [], []
    for _ in range(1000):
        scores = 2.8 + rng.normal(0, 0.4, (2, 20, 1)) + rng.normal(0, 0.3, (2, 20, 2))
        scores[0, :, 1] += planted
        arms = dict(zip(("coached", "control"), scores.tolist(), strict=True))
        change, [contrast] = change_in("coached", arms["coached"]), ancova(arms).contrasts
        truths = {
            (change.ci_low, change.ci_high): planted,
            ends(contrast.difference)[1:]: planted,
            ends(change.percent_gain)[1:]: 100 * planted / 2.8,
            ends(change.effect_size)[1:]: planted / (0.3 * 2**0.5),
            ends(change.median_gain)[1:]: planted,
        }
        covered.append([low <= truth <= high for (low, high), truth in truths.items()])
        alarms.append([p < 0.05 for p in (change.p, change.wilcoxon_p, contrast.p)])
    assert all(0.93 <= share <= 0.97 for share in np.mean(covered, 0)), np.mean(covered, 0)
    assert planted or all(0.035 <= share <= 0.065 for share in np.mean(alarms, 0)), np.mean(alarms, 0)


def test_equal_gains_and_one_person_give_a_stated_result():
    equal, alone = change_in("a", [(2.1, 2.4), (3.3, 3.6), (1.7, 2.0)]), change_in("a", [(2, 3)])
    assert (equal.gain, equal.ci_low, equal.p) == (approx(0.3), approx(0.3), None)
    assert (alone.gain, alone.ci_low, alone.p) == (1, None, None)
    assert "same amount" in equal.note
    assert "One person" in alone.note


SCORES = st.dictionaries(st.sampled_from(["pre", "post", "delayed"]), st.sampled_from([0, 1, 2.1, 2.4, 3, -5, 1e9]))


@given(st.lists(st.builds(Scored, st.sampled_from("abc"), SCORES), max_size=14))
def test_no_scores_give_nan(people):
    found = analyse(people, list("abc"))
    json.dumps(found.model_dump(), allow_nan=False)
    assert "nan" not in str(outcome_section("", found))


@pytest.mark.parametrize("t", [95.0, 95.001, -400.0, 1e7])
def test_a_huge_effect_in_two_people_has_an_interval_on_its_own_side_of_zero(t):
    size = standardised(t, 1, 1.0)
    assert sorted([size.low / t, size.high / t]) == pytest.approx([0.0313, 2.241], abs=0.005)
