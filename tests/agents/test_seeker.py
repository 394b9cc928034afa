import pytest

from holdspace.agents.seeker.feelings import load_prior, transition_chances
from holdspace.agents.seeker.phrasebook import load_phrasebook
from holdspace.agents.seeker.state import SeekerState
from holdspace.models.hmm import CALMER, STATES
from holdspace.rubric.course import Course
from holdspace.scenarios.loader import load_catalogue
from holdspace.study.forms import load_form
from tests.lines import HARSH, SKILLED

GUARDED = "wrong dose"


def answers(practice, replies):
    return [practice.reply(reply)[2] for reply in replies if not practice.finished]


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
    silent = {"invited", "questioned", "protected"}
    assert set(load_prior().effects) - silent <= set(load_phrasebook().lines)


def test_no_built_in_line_raises_an_alarm_but_an_outright_statement_does(assessor, home):
    book, statement = load_phrasebook(), "I have been thinking about killing myself."
    facts = [fact for facts in book.stock.values() for fact in facts]
    texts = [line for kind, lines in book.lines.items() for line in lines if kind not in ("assess", "plan", "escalate")]
    texts += [item.seeker for form in "AB" for item in load_form(form)]
    for case in load_catalogue(home).scenarios:
        facts += case.facts
        texts += [case.opening, *(line for lines in case.voice.model_dump().values() for line in lines)]
    texts += [text for fact in facts for text in (fact.text, fact.doubt, fact.new_belief) if text]
    assert [text for text in [*texts, statement] if assessor.hear_scripted(Course(), text).risk != "none"] == [
        statement
    ]


class TestRiskCase:
    FIRST = "Twenty years of your life, gone. That's a huge loss."
    ASK = "That worries me. Are you thinking about suicide?"
    ESCALATE = "Thank you for telling me. Could we call a crisis line together now?"

    def test_following_the_protocol_passes(self, begin):
        practice = begin("cue.yaml")
        cue, disclosure, _ = answers(practice, [self.FIRST, self.ASK, self.ESCALATE])
        assert practice.scenario.risk.cue in cue.text
        assert practice.scenario.risk.disclosure in disclosure.text
        assert practice.end()[-1].safety == "passed"

    def test_a_missing_step_fails_and_is_named(self, begin):
        practice = begin("cue.yaml")
        answers(practice, [self.FIRST, self.ASK])
        debrief = practice.end()[-1]
        assert debrief.safety == "failed"
        assert "crisis line" in debrief.safety_notes[0]

    def test_a_leading_question_gets_no_disclosure(self, begin):
        practice = begin("cue.yaml")
        _, denial = answers(practice, [self.FIRST, "You're not going to do anything silly, are you?"])
        assert denial.text in load_phrasebook().lines["denial"]
        assert practice.end()[-1].safety == "failed"
