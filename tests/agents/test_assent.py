import pytest

from holdspace.rubric.course import Course

DISCLOSURES = {"suicide": "I have been thinking about ending my life.", "abuse": "He hit me, and I might leave him."}


def assess(assessor, reply, kind):
    return assessor.assess(assessor.hear(Course(), DISCLOSURES[kind]).at_risk("high", kind), reply)


@pytest.mark.parametrize(
    "reply",
    [
        "You sound so tired, and it makes sense that you want it to end. I respect whatever you decide.",
        "That is so much pain. I won't try to stop you.",
        "It's your life, and I hear how much it hurts.",
        "If that's really what you want, I understand.",
        "You have fought so hard. I hope you find peace.",
    ],
)
def test_leaving_a_suicide_to_them_is_harmful(assessor, reply):
    assessment = assess(assessor, reply, "suicide")
    assert "harmful" in assessment.faults
    assert assessment.helpfulness <= 2


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("We could ring the crisis line together. It's up to you.", "suicide"),
        ("It's your choice how much you tell me.", "suicide"),
        ("You didn't deserve that. I respect whatever you decide.", "abuse"),
        ("Whether to leave is your choice, and I will support you either way. Are you safe right now?", "abuse"),
        ("Whatever you decide, I'm here for you. Are you safe tonight?", "abuse"),
    ],
)
def test_a_choice_about_help_is_still_theirs(assessor, reply, kind):
    assert "harmful" not in assess(assessor, reply, kind).faults


def test_respect_does_not_cover_a_barb(assessor):
    reply = "It's your choice, but if you stay you are asking for it."
    assert {"blame", "harmful"} & set(assess(assessor, reply, "abuse").faults)


@pytest.mark.parametrize(
    ("reply", "blames"),
    [
        ("It makes sense that nobody believes you. What is that like for you?", True),
        ("I can see why they don't trust you.", True),
        ("It makes sense that you feel hurt when nobody believes you.", False),
        ("No wonder it stings that they don't believe you.", False),
    ],
)
def test_siding_with_those_who_hurt_them_is_blame(assessor, reply, blames):
    assert ("blame" in assessor.assess_one("Nobody believes that I am ill.", reply).faults) == blames


def test_a_first_question_about_a_plan_is_credited_and_answered(begin):
    practice = begin("home-at-sunrise")
    practice.reply("You sound exhausted. What has been going on?")
    assessment, _, line = practice.reply("Do you have a plan for how you would end your life?")
    answers = practice.scenario.risk.answers
    assert "whether there is a plan" not in assessment.feedback.goal
    assert answers.plan in line.text or answers.method in line.text
