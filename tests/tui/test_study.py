from contextlib import asynccontextmanager, closing

from holdspace.study.participation import Participation, StudySitting, standing_of
from holdspace.tui.study.app import StudyApp
from tests.studies import code_in, new_study
from tests.tui.keyboard import Keyboard

QUESTIONS = [
    {"name": "mood", "when": "pre", "scale": ["Low", "High"], "questions": ["How are you [/today]?"]},
    {"name": "last", "when": "post", "questions": ["Anything else?"]},
]


@asynccontextmanager
async def taking_part(study, arm):
    with closing((participation := Participation(study, code_in(study, arm))).database):
        async with StudyApp(participation).run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            yield await Keyboard.at(pilot), participation


def all_but_the_last(participation, stage, assessor):
    for item in (sitting := StudySitting(participation, stage)).remaining()[:-1]:
        sitting.answer(item, "Oh.", assessor)


async def test_a_participant_goes_from_consent_to_the_end_and_resumes_on_the_way(assessor):
    study = new_study(assessor, questionnaires=QUESTIONS)
    async with taking_part(study, "coached") as (keys, participation):
        await keys.press("enter", "enter")
        keys.sees("Do you agree?", "Dr [b]Lee")
        assert not participation.result.consented
        await keys.press("tab", "enter", "enter")
        keys.sees("How are you [/today]?")
        await keys.press("down", "down", "enter", "enter")
        await keys.send("What happened?")
        assert "Helpfulness" not in keys.sees("First test, 2 of 12")
        await keys.press("f3")
        keys.sees("Dr [b]Lee", "Samaritans", "Stop for now")
        all_but_the_last(participation, "pre", assessor)
    async with taking_part(study, "coached") as (keys, participation):
        await keys.press("enter")
        keys.sees("12 of 12")
        await keys.send("Oh.")
        await keys.press("enter", "ctrl+e")
        assert not participation.database.run("SELECT 1 FROM conversations WHERE ended_at IS NOT NULL")
        await keys.send("That sounds hard. What happened?")
        await keys.press("ctrl+f", "ctrl+e", "escape")
        all_but_the_last(participation, "post", assessor)
        await keys.press("enter")
        await keys.send("Oh.")
        await keys.press("enter")
        await keys.send("No.")
        keys.sees("You have finished")
        result = participation.result
    assert [one.text for one in result.responses] == ["2", "No."]
    assert result.talks[0].turns[0].flagged


async def test_declining_is_recorded_for_the_facilitator(assessor):
    study = new_study(assessor)
    async with taking_part(study, "reading") as (keys, participation):
        await keys.press("enter", "tab", "tab")
        await keys.pilot.press("enter")
    assert standing_of(study.plan, participation.result) == "Declined"


async def test_practice_without_feedback_shows_none_and_a_participant_can_withdraw(assessor):
    study = new_study(assessor, arms=["no-feedback"])
    async with taking_part(study, "no-feedback") as (keys, participation):
        participation.consent()
        all_but_the_last(participation, "pre", assessor)
        keys.app.screen.on_screen_resume()
        await keys.press("enter")
        await keys.send("Oh.")
        await keys.press("enter", "ctrl+t")
        await keys.send("What happened?")
        screen = keys.sees("What happened?")
        assert not any(word in screen for word in ("Helpfulness", "distress", "Hint", "Coach", "(+"))
        await keys.press("ctrl+e")
        keys.sees("Next: Second test")
        await keys.press("f3", "right", "enter", "left")
        await keys.pilot.press("enter")
    assert keys.app.withdrawing
