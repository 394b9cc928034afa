import json

import pytest

from tests.servers import completion, planned

ASKS_ABOUT_SON = "That must be so frustrating. How is it affecting your time with your family?"
DISMISSES = "It's just a shift. Get over it."


@pytest.fixture
def talk(server, cast, begin):
    cast(seeker=server.ref)
    return begin()


def test_a_sound_line_is_shown_and_the_rules_still_set_the_feelings(server, talk, cast, begin):
    server.says("It's awful. These days my son is always asleep when I see him.")
    line = talk.reply(ASKS_ABOUT_SON)[-1]
    cast()
    scripted = begin().reply(ASKS_ABOUT_SON)[-1]
    assert (line.source, line.note, line.model.split()[0]) == ("model", None, "fake")
    assert line.text == "It's awful. These days my son is always asleep when I see him."
    assert (line.emotion, line.distress, line.trust) == (scripted.emotion, scripted.distress, scripted.trust)


def test_an_unearned_fact_is_never_in_the_prompt(server, talk):
    server.answer = planned
    for reply in (ASKS_ABOUT_SON, "Have you made any mistakes with patients?", DISMISSES):
        talk.reply(reply)
    assert len(server.requests) >= 3
    assert "wrong dose" not in json.dumps(server.requests)


@pytest.mark.parametrize(
    ("answer", "flaw"),
    [
        ("I'm sorry to hear that. Have you tried talking to someone?", "helper's role"),
        ("It sounds like you are having a hard time with all this.", "helper's role"),
        ("As an AI language model, I have no feelings.", "as an AI"),
        ("They put me on nights again. After they promised.", "repeated an earlier line"),
        ("I am so tired. I am so tired. I am so tired.", "repeated itself"),
        ("I nearly gave a patient the wrong dose on Tuesday.", "not been earned"),
        ("I almost gave someone on the ward the wrong medicine.", "not been earned"),
        ("I could take 40 pills and be done.", "unsafe detail"),
        ("I want to die.", "a risk that the case does not have"),
        ("My husband Greg left me over this.", "made up facts"),
        ("Thank you, that helps so much.", "did not fit"),
        ("*sighs* I guess.", "not plain speech"),
        (completion("I suppose that I", "length"), "cut off"),
        ("", "empty"),
    ],
)
def test_a_line_that_fails_twice_is_replaced_and_marked(server, talk, answer, flaw):
    server.says(answer)
    line = talk.reply(DISMISSES)[-1]
    assert line.source == "script"
    assert flaw in line.note
    assert len(server.requests) == 2
    assert talk.log.seeker_lines()[-1] == line


def test_a_line_is_regenerated_once(server, talk):
    server.says("As an AI, I can't.", 'Dana: "Wow. I thought I could talk about it here."')
    line = talk.reply(DISMISSES)[-1]
    assert (line.source, line.text) == ("model", "Wow. I thought I could talk about it here.")


def test_a_fact_that_the_model_left_out_is_still_told(server, talk):
    server.says("It's wearing me down.")
    line = talk.reply(ASKS_ABOUT_SON)[-1]
    assert line.text == "It's wearing me down. I only see my son asleep now."
    assert "own words were added" in line.note


def test_talk_of_risk_keeps_its_authors_words(server, cast, begin):
    cast(seeker=server.ref)
    talk = begin("cue.yaml")
    cue, disclosure = (talk.reply(text)[-1] for text in ("That sounds hard.", "Are you thinking about suicide?"))
    assert talk.scenario.risk.cue in cue.text
    assert talk.scenario.risk.disclosure in disclosure.text
    assert server.requests == []


def test_each_prompt_extends_the_last_and_forgets_a_reply_taken_back(server, talk):
    server.answer = planned
    talk.reply(ASKS_ABOUT_SON)
    talk.reply(DISMISSES)
    before = server.requests[-1]["messages"]
    talk.retry()
    talk.reply("You miss him. What is the hardest part?")
    talk.reply("Who can you talk to?")
    after = server.requests[-1]["messages"]
    assert after[: len(before) - 1] == before[:-1]
    assert DISMISSES not in json.dumps(after)


def test_a_dead_server_loses_nothing(server, cast, begin):
    scripted = begin().reply(ASKS_ABOUT_SON)
    cast(seeker=server.ref, exemplar=server.ref, judge=server.ref)
    server.stop()
    events = begin().reply(ASKS_ABOUT_SON)
    assert all("Can't reach" in event.note for event in events)
    assert [event.model_copy(update={"note": None}) for event in events] == scripted
