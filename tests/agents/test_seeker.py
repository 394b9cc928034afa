import pytest

from holdspace.agents.seeker.feelings import load_prior, transition_chances
from holdspace.agents.seeker.phrasebook import load_phrasebook
from holdspace.agents.seeker.state import SeekerState
from holdspace.agents.seeker.stock import load_stock
from holdspace.models.hmm import CALMER, STATES
from holdspace.rubric.course import Course
from holdspace.scenarios.loader import load_library
from holdspace.scenarios.schema import DIFFICULTIES, STYLES
from holdspace.study.forms import load_form
from tests.lines import HARSH, SKILLED, answers

GUARDED = "wrong dose"


def test_being_understood_eases_the_seeker_and_earns_the_guarded_fact(begin):
    practice = begin()
    lines = answers(practice, SKILLED)
    assert lines[-1].distress < 3.3
    [telling] = [line for line in lines if GUARDED in line.text]
    assert telling.trust >= 0.6
    assert practice.end()[-1].outcome == "eased"


def test_a_seeker_who_is_mistreated_tells_nothing_and_leaves(begin):
    practice = begin()
    lines = answers(practice, HARSH)
    assert practice.log.conversation().debrief.outcome == "left"
    assert lines[-1].distress > 4
    assert not any(GUARDED in line.text or line.emotion in CALMER for line in lines)


def test_a_fact_asked_for_too_early_is_held_back(begin):
    [line] = answers(begin(), ["Have you made any mistakes with a patient's medication?"])
    assert any(phrase in line.text for phrase in load_phrasebook().lines["withheld"])


@pytest.mark.parametrize(
    ("scenario", "question", "fact"),
    [
        ("night-shift.yaml", "Do you get any time with your kids?", "my son asleep"),
        ("dropped-by-mates", "Do you manage to get any rest at night?", "one in the morning"),
        ("dropped-by-mates", "What's your job?", "sparky"),
        ("dropped-by-mates", "have you spoken with either of them since", "I rang Josh"),
    ],
)
def test_a_question_is_answered_by_meaning(begin, scenario, question, fact):
    assert fact in answers(begin(scenario), [question])[0].text


def test_an_unrelated_question_gets_no_fact(begin):
    practice = begin("dropped-by-mates")
    practice.reply("What's your favourite pizza topping?")
    assert practice.end()[-1].facts_told == 0


def test_no_line_is_ever_repeated_and_filler_earns_nothing(begin):
    practice = begin()
    lines = answers(practice, ["ok"] * 60)
    assert len({line.text for line in lines}) == 60
    assert lines[-1].trust <= 0.3


@pytest.mark.parametrize("emotion", STATES)
def test_calm_is_likelier_when_understood_and_impossible_when_dismissed(coach, emotion):
    def chance_of_calm(effect, distress):
        state = SeekerState(emotion=emotion, distress=distress, trust=0.5, effect=effect)
        chances = transition_chances(coach.hmm, state, home="anger")
        assert sum(chances) == pytest.approx(1)
        return sum(chances[STATES.index(calmer)] for calmer in CALMER)

    assert chance_of_calm("understood", 2.5) > chance_of_calm("filler", 2.5) > chance_of_calm("dismissed", 2.5) == 0
    assert chance_of_calm("understood", 2.5) > chance_of_calm("understood", 4.0)


def test_every_effect_that_shows_has_lines():
    silent = {"invited", "questioned", "protected", "welcomed"}
    assert set(load_prior().effects) - silent <= set(load_phrasebook().lines)


def test_no_built_in_line_raises_an_alarm_but_an_outright_statement_does(assessor):
    book, statement = load_phrasebook(), "I have been thinking about killing myself."
    facts = [fact for facts in load_stock().stock.values() for fact in facts]
    texts = [line for kind, lines in book.lines.items() for line in lines if kind not in ("no_risk", "safe")]
    texts += [item.seeker for form in "AB" for item in load_form(form)]
    for case in (case for case in load_library() if not case.risk):
        facts += case.facts
        voice = case.voice.model_dump(exclude={"no_risk"})
        texts += [case.opening, *(line for lines in voice.values() for line in lines)]
    texts += [text for fact in facts for text in (fact.text, fact.more, fact.doubt, fact.new_belief) if text]
    assert [text for text in [*texts, statement] if assessor.hear_scripted(Course(), text).risk != "none"] == [
        statement
    ]


def among(kind, line):
    return any(phrase in line.text for phrase in load_phrasebook().lines[kind])


def test_an_accurate_reflection_is_confirmed_and_a_wrong_one_set_right(begin):
    [right] = answers(begin(), ["You feel let down because they broke their promise."])
    [wrong] = answers(begin(), ["You sound really excited about the night shifts."])
    [stray] = answers(begin(), ["You're upset because your husband left you."])
    assert among("understood", right) and among("misread", wrong) and among("misread", stray)
    assert any(phrase in wrong.text for phrase in load_phrasebook().really["anger"])
    assert "nights again" in stray.text
    assert right.trust > 0.3 > wrong.trust


def test_a_closed_question_gets_less_than_an_open_one_and_the_rest_on_asking(begin):
    case = "one-cup-of-coffee"
    sleep = next(fact for fact in begin(case).scenario.facts if any("sleep" in ask for ask in fact.asks))
    brief, rest = answers(begin(case), ["Are you sleeping?", "Tell me more about that."])
    [full] = answers(begin(case), ["How have you been sleeping?"])
    assert (brief.text, rest.text, full.text) == (sleep.text, sleep.more, f"{sleep.text} {sleep.more}")


def test_a_fact_asked_for_twice_is_told_the_same_way(begin):
    question = "Do you get any time with your kids?"
    first, _, again = answers(begin(), [question, "That sounds really hard.", "Do you see your son much?"])
    assert "my son asleep" in first.text and "my son asleep" in again.text


def test_early_advice_is_resisted_and_a_misstep_can_be_repaired(begin):
    resisting, withdrawn, mended = answers(
        begin(),
        ["You should look for another job.", "It could be worse.", "I'm sorry, that was dismissive of me."],
    )
    assert among("advised_early", resisting) and among("dismissed", withdrawn) and among("repaired", mended)
    assert resisting.trust > withdrawn.trust < mended.trust


def test_a_belief_changes_only_after_being_understood(begin):
    challenge, belief = "What would you say to a friend who believed that?", load_stock().stock["anger"][1]
    assert not any(belief.new_belief in line.text for line in answers(begin(), [challenge] * 4))
    asked = [*SKILLED[:2], "What do you tell yourself about it?", challenge, "What would be a fairer way to put it?"]
    *_, told, doubt, renewed = answers(begin(), asked)
    assert belief.text in told.text
    assert (doubt.text, renewed.text) == (belief.doubt, belief.new_belief)


def test_sympathy_alone_does_not_earn_the_guarded_fact(begin):
    stock = ["I'm so sorry.", "That sounds hard.", "I'm here for you.", "That's awful.", "Poor you.", "How sad."]
    assert not any(GUARDED in line.text for line in answers(begin(), stock * 3))


def test_a_stock_fact_is_not_told_on_a_subject_that_the_case_covers(begin):
    practice = begin(facts=[{"text": "I sleep fourteen hours a day and never want to get up."}])
    lines = answers(practice, ["Are you sleeping okay?", *SKILLED, "Are you getting any rest?"])
    assert "fourteen hours" in lines[0].text
    assert not any("follows me to bed" in line.text for line in lines)


def test_the_seeker_gives_a_name_only_if_the_case_has_one(begin):
    assert "Dana" in answers(begin(), ["What's your name?"])[0].text
    assert among("no_name", answers(begin(situation="A nurse writes in."), ["What's your name?"])[0])


def test_each_style_talks_differently(begin):
    replies = ["How are you feeling?", "Are you coping?", "Do you see your son?", *SKILLED[2:]]
    said = {style: " ".join(line.text for line in answers(begin(style=style), replies)) for style in STYLES}
    assert len(set(said.values())) == len(STYLES)
    assert len(said["guarded"]) < len(said["plain"]) < len(said["talkative"])


def test_a_harder_seeker_trusts_more_slowly_and_leaves_sooner(begin):
    trust = [answers(begin(difficulty=level), SKILLED[:3])[-1].trust for level in DIFFICULTIES]
    stayed = [len(answers(begin(difficulty=level), HARSH)) for level in DIFFICULTIES]
    assert trust[0] > trust[1] > trust[2]
    assert stayed[0] > stayed[1] > stayed[2]
