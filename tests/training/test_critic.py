import pytest

from holdspace.errors import InputError
from holdspace.models.critic import Critic, load_critic
from holdspace.training.eval_critic import evaluate_critic
from holdspace.training.questions import small_interviews
from holdspace.training.rated import Rated, read_rated
from holdspace.training.tuning.lessons import demonstrations

LINE = "I burnt the toast, and then my daughter said she hates living with me."
APT, TRIVIAL = "Your daughter saying she hates living with you must hurt.", "The toast must be heartbreaking."


def test_the_critic_orders_fresh_reflections_better_than_the_assessor(assessor):
    figures = list(evaluate_critic(load_critic(), assessor, read_rated("valid")[:40]))
    assert len(figures) == 3
    assert all(one.value > max(0.65, one.baselines["assessor"]) for one in figures)


def test_a_rating_does_not_depend_on_the_other_reflections():
    together = load_critic().rate(LINE, LINE, [TRIVIAL, APT])
    assert together[1] == pytest.approx(load_critic().rate(LINE, LINE, [APT])[0], abs=1e-4)
    assert 0 <= together[0] < together[1] <= 1


def test_no_held_out_case_is_learned_from():
    held_out = {one.case.opening for split in ("valid", "test") for one in small_interviews(split)}
    learned = {one.opening for one in read_rated("train")} | {one.occasion.opening for one in demonstrations(True)}
    assert held_out and learned and not held_out & learned


def test_a_row_that_is_no_rating_is_named(tmp_path):
    (tmp_path / "train").mkdir()
    (tmp_path / "train/own.txt").write_text(f"= {LINE}\n2 {APT}\n5 {TRIVIAL}\n")
    with pytest.raises(InputError, match=r"own\.txt, line 3"):
        read_rated("train", tmp_path)


def test_the_critic_learns_and_survives_export(tiny_bert, tmp_path, monkeypatch):
    from holdspace.training import fit_critic

    monkeypatch.setattr(fit_critic, "BASE_MODEL", tiny_bert)
    monkeypatch.setattr(fit_critic, "_RATE", 3e-3)
    fit_critic.fit_critic([Rated(LINE, LINE, {APT: 2, TRIVIAL: 0})] * 320, tmp_path, 0, print)
    apt, trivial = Critic(tmp_path).rate(LINE, LINE, [APT, TRIVIAL])
    assert apt > trivial + 0.5
