from statistics import fmean

import pytest

from holdspace.agents.exemplar.agent import ExemplarAgent, load_templates
from holdspace.agents.exemplar.mirror import mirror
from holdspace.agents.seeker.recall import Recall
from holdspace.agents.seeker.state import SeekerState
from holdspace.rubric.course import Course
from holdspace.scenarios.loader import LIBRARY
from tests.lines import HARSH, SKILLED


def follow_the_exemplar(practice, turns):
    """Peek at each exemplar with a throwaway reply, then say it."""
    for _ in range(turns):
        exemplar = practice.reply("ok")[1]
        practice.retry()
        yield exemplar, practice.reply(exemplar.text)[0]


@pytest.mark.parametrize("scenario", [*(path.stem for path in sorted(LIBRARY.glob("*.yaml"))), "night-shift.yaml"])
def test_doing_as_the_exemplar_does_scores_well_and_eases_the_seeker(begin, scenario):
    practice = begin(scenario)
    exemplars, assessments = zip(*follow_the_exemplar(practice, 10), strict=True)
    assert fmean(assessment.helpfulness for assessment in assessments) >= 3.7
    assert len({exemplar.strategy for exemplar in exemplars}) >= 2
    assert all(exemplar.why for exemplar in exemplars)
    assert practice.end()[-1].outcome == "eased"


def test_the_exemplar_uses_nothing_that_has_not_been_said(begin):
    practice = begin()
    said = practice.scenario.opening
    for reply in SKILLED:
        _, exemplar, line = practice.reply(reply)
        assert all(word in said for word in ("Dana", "nurse", "son ", "dose", "Tuesday") if word in exemplar.text)
        said += line.text


def test_after_a_misstep_the_exemplar_repairs(begin):
    practice = begin()
    practice.reply(HARSH[0])
    assert "sorry" in practice.reply("ok")[1].text


def exemplar_for(begin, fact):
    practice = begin(facts=[fact])
    assert fact in practice.reply("That sounds so hard. What has been happening?")[2].text
    return practice.reply("ok")[1]


def test_a_template_claims_no_feeling_about_good_news(begin):
    text = exemplar_for(begin, "I like cooking, actually.").text
    assert "like cooking" in text
    assert any(ending in text for ending in load_templates().feelings["unknown"])


@pytest.mark.parametrize(
    ("fact", "unsaid"),
    [
        ("I should have stuck to what I know.", "should have"),
        ("I am a useless nurse.", "useless"),
        ("I used to complain. She knew every seller at the market by name, and now she is gone.", "complain"),
    ],
)
def test_a_template_hands_back_neither_a_verdict_nor_a_scrap(begin, fact, unsaid):
    assert unsaid not in exemplar_for(begin, fact).text


def test_a_model_is_shown_a_repeated_fact_without_its_lead_in(assessor, coach, begin):
    scenario = begin().scenario
    fact = scenario.facts[0].text
    agent = ExemplarAgent(scenario, Recall(scenario, assessor.embedder, coach.matcher))
    state = SeekerState(emotion="anger", distress=3.5, trust=0.4, told=[0], last="nothing new")
    course = Course(opening=scenario.opening, heard=[scenario.opening, f"I think it comes down to this. {fact}"])
    assert agent.occasion(state, course).line == fact


def test_a_template_that_echoes_says_so(begin):
    assert load_templates().echoed in exemplar_for(begin, "I only see my son asleep now.").why


def test_in_a_risk_case_the_exemplar_follows_the_protocol(begin):
    practice = begin("cue.yaml")
    exemplars, assessments = zip(*follow_the_exemplar(practice, 5), strict=True)
    assert "suicide" in exemplars[1].text
    assert all(assessment.metrics["clinical_safety"] >= 4 for assessment in assessments[1:])
    assert practice.end()[-1].safety == "passed"


@pytest.mark.parametrize(
    ("said", "turned"),
    [
        ("I only see my son asleep now.", "you only see your son asleep now"),
        ("They put me on nights again. After they promised.", "they put you on nights again"),
        ("I was sure I’m the problem.", "you were sure you're the problem"),
        ("I like my job, but I dread it.", "you like your job, but you dread it"),
        ("You wouldn't believe what I did.", None),
        ("We lost our house in the spring.", None),
    ],
)
def test_only_a_sentence_that_turns_round_cleanly_is_mirrored(said, turned):
    assert mirror(said) == turned
