import pytest

from holdspace.agents.grounding import invented
from holdspace.models.chat.base import ChatModel

GOOD = (
    "You feel angry and let down that they put you on nights after promising not to. What has that been like for you?"
)
APT = "Being put on nights again must feel so unfair. What does that bring up for you?"
SCRAP = "Them putting nights sounds sad. What is the hardest part for you?"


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


@pytest.mark.parametrize("offered", [[SCRAP], [SCRAP, APT, SCRAP]])
def test_the_critic_chooses_among_a_tiny_models_reflections(server, exemplar, monkeypatch, offered):
    monkeypatch.setattr(ChatModel, "tiny", True)
    server.says(*offered)
    shown = exemplar()
    if APT in offered:
        assert (shown.source, shown.text) == ("model", APT)
        assert "very small model" in shown.why
    else:
        assert shown.source == "template"
        assert "missed their point" in shown.note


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
