import pytest

from holdspace.agents.exemplar.aptness import flaw_in_aptness
from holdspace.agents.exemplar.closeness import keeps_close
from holdspace.agents.exemplar.prompt import Occasion
from holdspace.agents.grounding import invented

GOOD = (
    "You feel angry and let down that they put you on nights after promising not to. What has that been like for you?"
)


@pytest.fixture
def exemplar(server, cast, begin):
    cast(exemplar=server.ref)
    return lambda: begin().reply("Oh dear.")[1]


def test_the_assessor_picks_the_best_of_several_candidates(server, exemplar):
    server.says("Just quit.", "So they put you on nights. When?", GOOD, "Everyone works nights sometimes.")
    shown = exemplar()
    assert (shown.source, shown.text, shown.strategy) == ("model", GOOD, "reflection")
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("candidate", "flaw"),
    [
        ("Being on nights is hard, and your husband must miss you. How do you feel?", "made up facts"),
        ("After 12 years of nights, you feel let down. What is that like?", "made up facts"),
        ("You feel angry that Karen put you on nights. What is that like?", "made up facts"),
        ("I used to work nights too, and it was awful. What is it like for you?", "story of its own"),
        ("Nights are hard, but it will all work out. What happened?", "made a promise"),
        ("You feel so sad about the garden. What happened to it?", "not about what they said"),
        ("Nights are no big deal, and you are overreacting. What is the problem?", "had a fault"),
        ("You feel angry about being back on nights after they promised.", "missed its strategy"),
    ],
)
def test_a_flawed_candidate_gives_way_to_the_template(server, exemplar, candidate, flaw):
    server.says(candidate)
    shown = exemplar()
    assert shown.source == "template"
    assert flaw in shown.note


def test_no_model_answers_a_risk_cue(server, cast, begin):
    cast(exemplar=server.ref)
    talk = begin("cue.yaml")
    talk.reply("That sounds hard.")
    asked = len(server.requests)
    shown = talk.reply("What are your hobbies?")[1]
    assert shown.source == "template"
    assert "suicide" in shown.text or "ending your life" in shown.text
    assert len(server.requests) == asked


def test_a_synonym_or_a_spelt_number_is_no_invention():
    assert invented("Your mother and the two children", ["my mum and 2 kids"]) == []
    assert invented("Your father, on Monday, with Ann", ["my mum and 2 kids"]) == ["father", "monday", "ann"]


@pytest.mark.parametrize(
    ("line", "reply", "close"),
    [
        (
            "I hold my keys all the way home.",
            "You hold your keys all the way home, and that's frightening. What helps, even a little?",
            True,
        ),
        ("we havent spoken since may", "It hurts that you haven't spoken since May.", True),
        ("I think I'm a failure.", "It feels to you as if you're a failure.", True),
        ("I hold my keys all the way home.", "You hold your keys, and you're afraid of losing them.", False),
        ("She left me in May.", "It hurts that you left her in May.", False),
        ("I don't think he loves me.", "It hurts that he loves you.", False),
        ("What if I lose the house?", "You lose the house, and that's frightening.", False),
        ("I'm a failure.", "You're a failure, and that really hurts.", False),
        ("I can't get through the day.", "You can't get through the, and that hurts.", False),
        ("She left happy, and I have cried every night since.", "It's sad that she left happy.", False),
        ("I lost the keys to the office.", "It's upsetting that you lost the keys.", False),
        ("He shouts at me.", "It hurts that he shouts at you. What would you like him to understand?", True),
        ("He shouts at me.", "It hurts that he shouts at you. What would you like her to understand?", False),
        ("He died in May.", "It hurts that he died in May. What would you like him to understand?", False),
        ("He shouts at me.", "It hurts that he shouts at you. How does that help?", False),
        ("I miss my dad.", "It hurts that you miss your dad. What did the lawyer say?", False),
    ],
)
def test_a_tiny_model_must_keep_to_what_was_stated(line, reply, close):
    assert keeps_close(reply, line, line) == close


@pytest.mark.parametrize(
    ("line", "reply", "flaw"),
    [
        ("He slams every door.", "He slams every door, and that's infuriating.", None),
        ("I eat alone most days.", "You eat alone most days, and that's lonely.", None),
        ("The rent went up again.", "The rent went up again, and that's lonely.", "without grounds"),
        ("She threw my letters away.", "It means a lot that she threw your letters away.", "without grounds"),
        ("Swimming never helps now.", "Swimming never helps now, and that's some comfort.", "without grounds"),
        ("I love my Sunday swim.", "You love your Sunday swim, and that's some comfort.", None),
        ("I cooked him dinner and he fed it to the dog.", "You cooked him dinner, and that hurts.", "their point"),
        ("When the phone rings, my chest goes tight.", "Your chest goes tight, and that's hard.", "their point"),
        ("I want to call, but I freeze.", "You want to call, but you freeze, and that's hard.", None),
        ("I had the old blue teapot.", "You want the old blue teapot, and that's hard.", "garbled"),
        (
            "Did you read what I wrote?",
            "I'm sorry, I rushed to advice. Where would you like to pick up?",
            "wrong thing",
        ),
    ],
)
def test_a_tiny_model_must_suit_what_was_meant(line, reply, flaw):
    found = flaw_in_aptness(reply, Occasion(line, line, emotion="anger"), last_moves=["reflect"])
    assert flaw in found if flaw else found is None


def test_the_opening_keeps_its_point_when_it_is_reflected_later():
    occasion = Occasion("I have a wonderful new job and I dread every single morning.", "Never mind.")
    assert flaw_in_aptness("It hurts that you have a wonderful new job.", occasion, []) == "left out their point"
