"""What a very small model may say."""

import pytest

from holdspace.agents.exemplar.aptness import flaw_in_aptness
from holdspace.agents.exemplar.closeness import flaw_in_closeness
from holdspace.agents.exemplar.prompt import Occasion


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("I hold my keys all the way home.", "Holding your keys sounds frightening. What helps, even a little?"),
        ("we havent spoken since may", "Not having spoken since May must hurt."),
        ("I think I'm a failure.", "Feeling like a failure sounds so painful."),
        ("He shouts at me.", "Him shouting at you must hurt. What would you like him to understand?"),
        ("She told me to grow up.", "Being told to grow up must have stung. What was it like to hear that?"),
        ("I've lost my faith.", "Losing your faith sounds unsettling. How did this start?"),
    ],
)
def test_a_faithful_phrase_in_a_stock_frame_passes(line, reply):
    assert flaw_in_closeness(reply, line, line) is None


@pytest.mark.parametrize(
    ("line", "reply", "flaw"),
    [
        ("I hold my keys all the way home.", "You hold your keys, and you're afraid of losing them.", "shape"),
        ("I miss my dad.", "Missing your dad must hurt. What did the lawyer say?", "shape"),
        ("I hold my keys all the way home.", "Losing your keys sounds frightening.", "their words"),
        ("She left me in May.", "Leaving in May must hurt.", "who did what"),
        ("She sold Dad's piano.", "Her selling your piano must hurt.", "who did what"),
        ("Jo's in Leeds all week.", "Jo's in Leeds must be hard.", "no clear topic"),
        ("I told him to leave her.", "Telling him to leave him must weigh on you.", "who did what"),
        ("The job has stopped being fun.", "The job stopping must be hard.", "point short"),
        ("He doesn't visit now.", "Him visiting must hurt.", "meaning round"),
        ("He visits daily.", "Him not visiting must hurt.", "meaning round"),
        ("What if I lose the house?", "Losing the house sounds frightening.", "only fear"),
        ("I'm a failure.", "Being a failure must hurt.", "only fear"),
        ("I can't get through the day.", "Not getting through the must hurt.", "no clear topic"),
        ("He shouts at me.", "That must hurt. What would you like her to understand?", "did not suit"),
        ("He died in May.", "That must hurt. What would you like him to understand?", "did not suit"),
        ("He shouts at me.", "That must hurt. How does that help?", "did not suit"),
        ("I want to tell her.", "That sounds hard. What makes it hard to talk about?", "did not suit"),
    ],
)
def test_a_tiny_model_must_keep_to_what_was_stated(line, reply, flaw):
    assert flaw in flaw_in_closeness(reply, line, line)


@pytest.mark.parametrize(
    ("line", "reply", "flaw"),
    [
        ("He slams every door.", "Him slamming every door sounds infuriating.", None),
        ("I eat alone most days.", "Eating alone sounds lonely.", None),
        ("The rent went up again.", "The rent going up sounds lonely.", "without grounds"),
        ("She threw my letters away.", "Her throwing them away clearly means a lot to you.", "without grounds"),
        ("Swimming never helps now.", "Swimming sounds like a real comfort.", "without grounds"),
        ("I love my Sunday swim.", "Your Sunday swim sounds like a real comfort.", None),
        ("Jo has offered to drive me.", "Jo offering to drive you must be hard.", "kindness"),
        ("Jo has offered to drive me.", "Jo offering to drive you clearly means a lot to you.", None),
        ("Nobody offered to drive me.", "Nobody offering to drive you must hurt.", None),
        ("The bus was late again.", "The bus being late must be heartbreaking.", "without grounds"),
        ("Did you read what I wrote?", "I'm sorry, I rushed to advice.", "wrong thing"),
    ],
)
def test_a_tiny_model_must_suit_what_was_meant(line, reply, flaw):
    found = flaw_in_aptness(reply, Occasion(line, line, emotion="anger"), last_moves=["reflect"])
    assert flaw in found if flaw else found is None
