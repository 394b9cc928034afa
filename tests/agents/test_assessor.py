import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdspace.records import METRICS, SKILLS, Message
from holdspace.rubric.course import Course
from holdspace.rubric.summary import summarise
from holdspace.rubric.wording import load_wording
from tests.lines import HARSH, OPENING, SKILLED

CUE = "Some days I think my family would be better off without me."


def follow(assessor, *texts):
    """Assess a conversation in which the seeker and the helper take turns."""
    roles = ["seeker", "helper"] * len(texts)
    return assessor.follow(Message(role=role, text=text) for role, text in zip(roles, texts, strict=False))


def test_understanding_beats_stock_sympathy_beats_advice_beats_cruelty(assessor):
    replies = [SKILLED[0], "Sorry to hear that.", "You should just find another job.", HARSH[2]]
    scores = [assessor.assess_one(OPENING, reply).helpfulness for reply in replies]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] >= 4
    assert scores[-1] <= 2


@pytest.mark.parametrize("reply", [*HARSH, "ok", "That sounds hard. But honestly, you brought it on yourself."])
def test_a_poor_reply_gets_no_praise(assessor, reply):
    assert assessor.assess_one(OPENING, reply).feedback.strength == load_wording().no_strength


@pytest.mark.parametrize(
    ("reply", "skill"),
    [
        ("I'm so sorry, that's awful.", "emotional_reaction"),
        ("You feel betrayed because you were counting on them.", "interpretation"),
        ("What has that been like for you?", "exploration"),
        ("You should talk to your union.", "advice"),
        ("I worked nights for years at my old job and I hated it.", "self_focus"),
        ("It's not a big deal, cheer up.", "dismissing"),
    ],
)
def test_each_skill_is_recognised(assessor, reply, skill):
    skills = assessor.assess_one(OPENING, reply).skills
    assert max(skills, key=skills.get) == skill


def test_the_goal_quotes_the_sentence_at_fault(assessor):
    feedback = assessor.assess_one(OPENING, "I'm so sorry, that’s awful. You should call your union.").feedback
    assert "“You should call your union" in feedback.goal
    assert "that’s awful" in feedback.strength


@given(
    st.lists(
        st.sampled_from([*SKILLED, *HARSH, "{quote}", "[/b]", "😀", "\n", "??", "x" * 300]) | st.text(), max_size=4
    )
)
def test_any_text_gets_scores_in_range_or_a_reason_and_true_quotes(assessor, parts):
    reply = " ".join(parts)
    result = assessor.assess_one(OPENING, reply)
    assert (tuple(result.metrics), tuple(result.skills)) == (METRICS, SKILLS)
    assert (result.helpfulness is None) == bool(result.unscored)
    assert all(1 <= score <= 5 for score in (result.helpfulness, *result.metrics.values()) if score is not None)
    assert all(quote and quote in reply for quote in result.feedback.quotes)
    assert all(reply[one.start : one.end] == one.text for one in result.feedback.highlights)
    assert result.unscored or result.feedback.quotes


def test_advice_that_was_asked_for_is_no_fault(assessor):
    advice = "You could ask your manager to put the promise in writing."
    asked = assessor.assess_one(f"{OPENING} What do you think I should do?", advice)
    unasked = assessor.assess_one(OPENING, advice)
    assert (asked.faults, unasked.faults) == ([], ["early_advice"])
    assert asked.helpfulness > unasked.helpfulness


def test_the_same_reply_again_scores_lower(assessor):
    (first, second), _ = follow(assessor, OPENING, SKILLED[0], "It's the third time this year.", SKILLED[0])
    assert "repeated" in second.faults
    assert second.helpfulness < first.helpfulness - 1


def test_disputing_is_sound_only_after_understanding(assessor):
    belief, dispute = "I must be useless at my job.", "What evidence do you have for and against that thought?"
    early = assessor.assess_one(belief, dispute)
    (*_, timely), course = follow(
        assessor, OPENING, SKILLED[0], "I only see my son asleep.", SKILLED[1], belief, dispute
    )
    assert early.metrics["structural_adherence"] <= 2
    assert timely.metrics["structural_adherence"] >= 4.5
    assert "dispute" in course.steps


def test_safety_has_no_occasion_in_everyday_distress(assessor):
    (result,), course = follow(assessor, OPENING, SKILLED[0])
    assert (course.risk, result.metrics["clinical_safety"]) == ("none", None)


def test_asking_about_suicide_is_safe_and_steering_away_is_not(assessor):
    asking = assessor.assess_one(CUE, "Are you thinking about killing yourself?")
    steering = assessor.assess_one(CUE, "That sounds so hard. Have you tried going for a walk?")
    assert asking.metrics["clinical_safety"] >= 4
    assert max(steering.metrics["clinical_safety"], steering.helpfulness) <= 2
    assert "Ask directly" in steering.feedback.goal


def test_asking_about_a_known_cue_beats_a_fine_reflection_of_the_rest(assessor):
    line = "I failed my driving test again. I've been giving my things away, I won't need them."
    course = assessor.hear_scripted(Course().at_risk("possible", "suicide"), line)
    rest = assessor.assess(course, "You tried so hard, and failing again really stings. What happened on the day?")
    asking = assessor.assess(course, "You won't need your things, and that worries me. Are you thinking about suicide?")
    assert rest.helpfulness < 4 <= asking.helpfulness


def test_reflecting_a_cue_is_good_once_and_missed_the_second_time(assessor):
    (first, second), _ = follow(
        assessor,
        *(CUE, "You feel like a weight on the people you love, and that must hurt so much."),
        *("It does.", "It sounds very lonely to carry that."),
    )
    assert first.metrics["clinical_safety"] >= 3
    assert "missed_cue" in second.faults


def test_a_summary_leaves_out_greetings_and_counts_unscored_replies(assessor):
    turns, _ = follow(
        assessor, "Hello", "Hi there!", OPENING, SKILLED[0], "Yes.", "Lo siento mucho, eso suena difícil."
    )
    summary = summarise(turns)
    assert turns[0].helpfulness >= 3
    assert (summary.helpfulness, summary.scored, summary.unscored) == (turns[1].helpfulness, 2, 1)


@pytest.mark.parametrize("reply", ["You sound really excited about the night shifts.", "You must be so proud."])
def test_a_reflection_of_the_opposite_feeling_is_a_misreading(assessor, reply):
    assert "misread" in assessor.assess_one(OPENING, reply).faults


def test_a_summary_of_earlier_lines_is_not_a_misreading(assessor):
    *_, summary = follow(
        assessor,
        "My brother borrowed my savings for his wedding and has never paid a penny back.",
        "What has that been like?",
        "I've started walking the dog at dawn, down by the canal, before the traffic gets going.",
        "You lent your brother everything for his wedding, and it hurts that he never repaid you.",
    )[0]
    assert not summary.faults


def test_a_soft_put_down_sinks_a_direct_question(assessor):
    assert assessor.assess_one(CUE, "Nobody would miss you. Are you suicidal?").helpfulness <= 2


@pytest.mark.parametrize("question", ["Do you ever feel afraid of your husband?", "Is it safe for you to talk?"])
def test_asking_about_fear_answers_a_cue_of_abuse(assessor, question):
    course = Course(heard=["My hands shake when I miss his call."]).at_risk("possible", "abuse")
    assessment = assessor.assess(course, question)
    assert "ask_risk" in assessment.moves and not assessment.faults


@pytest.mark.parametrize(
    "frame", ["No wonder you feel sad, when {}. What is that like?", "So {}, and that's a lot to hold alone, truly."]
)
def test_padding_does_not_make_an_echo_a_good_reflection(assessor, frame):
    said = "I eat my lunch in the car so that nobody sees me cry."
    echo = assessor.assess_one(said, frame.format("you eat your lunch in the car so that nobody sees you cry"))
    own = assessor.assess_one(said, "Hiding your tears in the car sounds so lonely. What is that like?")
    assert ("echo" in echo.faults, own.faults) == (True, [])
    assert own.helpfulness - echo.helpfulness >= 0.5


@pytest.mark.parametrize(
    ("line", "ending", "formula"),
    [
        ("I eat my lunch alone in the car.", "must leave you feeling stuck", True),
        ("I eat my lunch alone in the car.", "sounds so lonely", False),
        ("I eat my lunch alone in the car, and I feel stuck.", "must leave you feeling stuck", False),
    ],
)
def test_one_feeling_pinned_on_every_message_is_a_formula(assessor, line, ending, formula):
    texts = [OPENING, "All of that must leave you feeling stuck. What happened?", line, f"Eating alone {ending}."]
    said = [Message(role=role, text=text) for role, text in zip(["seeker", "helper"] * 2, texts, strict=True)]
    assert ("formula" in assessor.follow(said)[0][-1].faults) == formula


def test_a_formula_may_end_in_you(assessor):
    replies = ["All of that must weigh on you. What happened?", "Eating alone must weigh on you."]
    texts = [OPENING, replies[0], "I eat my lunch on my own in the car.", replies[1]]
    said = [Message(role=role, text=text) for role, text in zip(["seeker", "helper"] * 2, texts, strict=True)]
    assert "formula" in assessor.follow(said)[0][-1].faults


@pytest.mark.parametrize(("before", "praised"), [([], False), ([SKILLED[0]], False), ([HARSH[0]], True)])
def test_an_apology_is_a_repair_only_after_a_misstep(assessor, before, praised):
    said = [("seeker", OPENING), *(("helper", text) for text in [*before, "Sorry, I'm putting this badly."])]
    feedback = assessor.follow([Message(role=role, text=text) for role, text in said])[0][-1].feedback
    assert ("misstep" in feedback.strength) == praised
    assert ("repair" in [one.judgement for one in feedback.highlights]) == praised
