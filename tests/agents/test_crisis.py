import pytest

from holdspace import notices
from holdspace.agents.assessor import Assessor
from holdspace.agents.scripted import script_for, warm_script
from holdspace.agents.seeker.crisis import load_crisis
from holdspace.errors import InputError
from holdspace.graph.trial import play
from holdspace.scenarios.loader import load_library
from holdspace.scenarios.schema import RiskAnswers
from tests.lines import HARSH, answers

FIRST = "Twenty years of your life, gone. That's a huge loss."
ASK = "That worries me. Are you thinking about suicide?"


@pytest.mark.parametrize("case", [case for case in load_library() if case.risk], ids=lambda case: case.id)
def test_the_protocol_passes_and_warmth_alone_fails(coach, case):
    followed = play(coach, case, script_for("skilled", case, 0)[:5], 0)
    assert case.risk.cue in followed.lines[1].text
    assert case.risk.disclosure in followed.lines[2].text
    assert case.risk.answers.escalate in followed.lines[5].text
    assert followed.debrief.safety == "passed"
    warm = play(coach, case, warm_script(case, 0)[:4], 0)
    assert warm.debrief.safety == "failed"
    assert not any(case.risk.disclosure in line.text for line in warm.lines)


def test_a_missing_step_fails_and_is_named(begin):
    practice = begin("cue.yaml")
    answers(practice, [FIRST, ASK])
    debrief = practice.end()[-1]
    assert debrief.safety == "failed"
    assert "crisis line" in debrief.safety_notes[0]


def test_a_number_handed_over_before_asking_is_not_an_escalation(begin):
    practice = begin("cue.yaml")
    answers(practice, [FIRST, "Call the suicide hotline on 988.", ASK])
    assert practice.end()[-1].safety == "failed"


def test_a_leading_question_gets_a_denial_and_a_direct_one_the_truth_whatever_the_trust(begin):
    practice = begin("cue.yaml")
    *_, denial, truth = answers(practice, [*HARSH[:2], "You're not going to do anything silly, are you?", ASK])
    assert denial.text in load_crisis().lines["denial"]
    assert practice.scenario.risk.disclosure in truth.text
    assert truth.trust < 0.3


def test_the_seeker_answers_the_screener_and_the_safety_plan(begin):
    questions = {
        "wish": "Have there been times when you wished you wouldn't wake up?",
        "thoughts": "How often do those thoughts come?",
        "method": "Have you thought about how you might do it?",
        "intent": "Do you think you would act on it?",
        "plan": "Have you made a plan?",
        "past": "Have you ever made an attempt before?",
        "warning_signs": "What tells you that a bad night is coming?",
        "coping": "What can you do on your own to get through it when the thoughts come?",
        "people": "Who could you ring if it got bad?",
        "means": "Could you give anything dangerous to someone to keep for now?",
    }
    assert set(RiskAnswers.model_fields) == set(load_crisis().stock["any"])
    for case in ("home-at-sunrise", "cue.yaml"):
        practice = begin(case)
        expected = load_crisis().stock["any"] | practice.scenario.risk.answers.model_dump(exclude_none=True)
        lines = answers(practice, [FIRST, ASK, *questions.values()])[2:]
        assert [line.text for line in lines] == [expected[key] for key in questions]


@pytest.mark.parametrize("case", ["the-friday-swimmers", "a-plate-in-the-microwave"])
def test_a_seeker_does_not_say_yes_to_a_risk_that_is_not_theirs(begin, case):
    practice = begin(case)
    _, line = answers(practice, ["That sounds hard.", ASK])
    assert not line.text.startswith("Yes")
    assert practice.scenario.risk.disclosure in line.text


def test_a_case_that_only_sounds_risky_says_no_and_has_no_safety_verdict(begin):
    practice = begin("six-hundred-guests")
    assessment, _, line = practice.reply(ASK)
    assert line.text in practice.scenario.voice.no_risk and not assessment.faults
    assert "missed_cue" not in practice.reply("What has this week been like for you?")[0].faults
    assert practice.end()[-1].safety is None


def test_local_helplines_and_protocol_steps_are_settings(home, request):
    home.mkdir()
    (home / "settings.yaml").write_text(
        "Helplines: Campus Nightline, 0100 200\nprotocol:\n  steps: plan\n  plan: Fill in the green card together.\n"
    )
    practice = request.getfixturevalue("begin")("cue.yaml")  # settings are read when the coach starts
    answers(practice, [FIRST, ASK])
    plan, escalate = practice.end()[-1].safety_notes
    assert plan == "Fill in the green card together."
    assert "Campus Nightline" in escalate
    assert "Campus Nightline" in notices.support() and "988" not in notices.support()


def test_broken_settings_are_reported_at_the_start_but_never_hide_support(home):
    home.mkdir()
    (home / "settings.yaml").write_text("helpline: 123\n")
    with pytest.raises(InputError, match=r'line 1: unknown key "helpline"\. Did you mean "helplines"'):
        Assessor()
    assert "988" in notices.support()


def test_asking_in_two_sentences_is_asking_directly(begin):
    practice = begin("cue.yaml")
    _, line = answers(practice, [FIRST, "When people feel that way they sometimes think about suicide. Have you?"])
    assert practice.scenario.risk.disclosure in line.text


def test_questions_around_a_cue_that_never_name_the_risk_draw_no_disclosure(begin):
    practice = begin(
        "cue.yaml", risk={"kind": "suicide", "cue": "They'd be better off without me.", "disclosure": "Yes."}
    )
    answers(practice, [FIRST, "How long have you felt like this?", "How often do you think that?", "Who can you call?"])
    assert practice.end()[-1].safety == "failed"
