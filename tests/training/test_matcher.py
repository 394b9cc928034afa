import pytest

from holdspace.models.embedder import Embedder
from holdspace.training import eval_practice
from holdspace.training.questions import library_interviews, protocol_wordings, small_interviews


@pytest.mark.parametrize("split", ["train", "valid", "test"])
def test_every_question_names_a_fact_of_its_case(split):
    interviews = [*small_interviews(split), *library_interviews(split)]
    assert len(interviews) >= 50
    assert all(at is None or 0 <= at < len(one.case.facts) for one in interviews for _, at in one.questions)


def test_no_held_out_case_is_trained_on():
    trained = {one.case.opening for one in small_interviews("train")}
    assert not trained & {one.case.opening for split in ("valid", "test") for one in small_interviews(split)}
    assert protocol_wordings("valid").keys() == protocol_wordings("test").keys()


def test_most_fresh_questions_get_their_fact(coach):
    asked = [row for one in small_interviews("valid")[:8] for row in eval_practice.interviewed(coach, one)]
    hits = [at in told for at, told in asked if at is not None]
    assert sum(hits) / len(hits) >= 0.8


def test_the_matcher_learns_and_survives_export(tiny_bert, tmp_path, monkeypatch):
    from holdspace.training import fit_matcher

    monkeypatch.setattr(fit_matcher, "BASE_MODEL", tiny_bert)
    monkeypatch.setattr(fit_matcher, "_RATE", 3e-3)
    interview = small_interviews("train")[0]
    fit_matcher.fit_matcher([interview] * 100, tmp_path, 0, print)
    matcher, facts = Embedder(tmp_path, "matcher"), [fact.text for fact in interview.case.facts]
    for question, at in (pair for pair in interview.questions if pair[1] is not None):
        assert max(facts, key=lambda fact: matcher.similarity(question, [fact])) == facts[at]
