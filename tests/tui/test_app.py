import asyncio

import pytest
from textual import events

from holdspace.scenarios.loader import load_library, load_scenario
from holdspace.store.conversations import conversations_of
from holdspace.store.trainees import find_trainee
from holdspace.tui.app import HoldspaceApp, Launch
from holdspace.tui.widgets.reply_box import ReplyBox
from tests.lines import HARSH, NIGHT_SHIFT, SKILLED
from tests.tui.keyboard import Keyboard

SMALL, LARGE = (80, 24), (140, 40)


@pytest.fixture
def in_conversation(database):
    database.set_preference("trainee", "Sam")
    return HoldspaceApp(database, Launch("Sam", load_scenario(NIGHT_SHIFT), 1))


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_baseline_practice_debrief_post_test_and_progress(database, size):
    async with HoldspaceApp(database).run_test(size=size) as pilot:
        user = await Keyboard.at(pilot)
        user.sees("What it is not", "not therapy")
        await user.press(*"Sam", "enter")
        user.sees("Take a short baseline?")
        await user.press("enter")
        for number in range(1, 9):
            assert "Helpfulness" not in user.sees(f"Baseline, {number} of 8")
            await user.send("You should try to keep busy.")

        user.sees("Hello, Sam", "to work on holding back advice")
        position = [case.id for case in load_library()].index("dropped-by-mates")
        await user.press("home", *["down"] * position, "enter")
        assert "Another way" not in user.sees("Tavita", "distress", "trust")
        await user.send("You feel betrayed by two people you trusted. What did they do?")
        user.sees(
            "Helpfulness", "Technique", "Structure", "Empathy", "Depth", "Safety", "Strength", "Goal", "Another way"
        )
        user.sees("Why:", "embedded assessor", "Instagram")
        await user.send(HARSH[2])
        await user.press("ctrl+r")
        user.sees("Taken back")
        await user.press("ctrl+t")
        user.sees("Hint ")
        await user.send("That must have been a humiliating way to find out.")
        user.sees("retried")

        await user.press("ctrl+e")
        user.sees("Debrief", "Emotion path", "anger")
        await user.press("end")
        await pilot.wait_for_scheduled_animations()
        user.sees("Strategy mix", "ABCDE coverage")
        await user.press("escape")
        user.sees("Take the post-test")
        await user.press("t", "enter")
        for number in range(1, 9):
            user.sees(f"Post-test, {number} of 8")
            await user.send("That sounds really painful. What has it been like for you?")
        user.sees("Progress of Sam", "95% interval", "Change    +", "Strategy diversity", "1 of 2")


async def test_support_and_help_are_one_key_away_on_every_screen(database):
    async with HoldspaceApp(database).run_test(size=SMALL) as pilot:
        user = await Keyboard.at(pilot)
        for onward in (["enter"], ["enter"], ["escape"], ["enter"], ["ctrl+e"], ["escape", "p"], ["f1"], []):
            user.sees("f2 I need support")
            await user.press("f2")
            user.sees("116 123")
            await user.press("escape", *onward)
        user.sees("Keys in a conversation", "Helpfulness")


async def test_a_paused_conversation_resumes_with_its_half_typed_reply(in_conversation, database):
    async with in_conversation.run_test(size=SMALL) as pilot:
        user = await Keyboard.at(pilot)
        await user.send(SKILLED[0])
        await user.paste("Half a thought")
        await user.press("ctrl+q")
    async with HoldspaceApp(database).run_test(size=SMALL) as pilot:
        user = await Keyboard.at(pilot)
        await user.press("escape", "r")
        user.sees("my son asleep", "Half a thought", "Strength")


async def test_markup_is_text_and_a_paste_never_sends(in_conversation, database):
    async with in_conversation.run_test(size=LARGE) as pilot:
        user = await Keyboard.at(pilot)
        await user.paste("That sounds [/bold] hard.\n[@click=app.quit]Tell me more[/")
        [log] = conversations_of(database, find_trainee(database, "Sam"))
        assert log.turns() == []
        await user.press("enter")
        user.sees("[/bold]", "[@click=app.quit]")
        await user.press("ctrl+e")
        user.sees("Debrief", "[/bold]")


async def test_an_overlong_reply_stays_in_the_box(in_conversation):
    async with in_conversation.run_test(size=SMALL) as pilot:
        user = await Keyboard.at(pilot)
        await user.send("word " * 2100)
        assert len(pilot.app.screen.query_one(ReplyBox).text) == 10_500
        user.sees("Hint", "Quit")


async def test_when_the_seeker_leaves_the_last_feedback_shows_before_the_debrief(in_conversation):
    async with in_conversation.run_test(size=SMALL) as pilot:
        user = await Keyboard.at(pilot)
        for reply in HARSH[:3]:
            await user.send(reply)
        user.sees("has left", "Goal")
        await user.press("enter")
        user.sees("left the conversation")


async def test_the_picker_shows_a_broken_file_asks_before_risk_and_sets_the_difficulty(database, home, trainee):
    (home / "scenarios").mkdir()
    (home / "scenarios" / "half-done.yaml").write_text("title: [/bold]x\nemotion: cross\n")
    database.set_preference("trainee", "Sam")
    async with HoldspaceApp(database).run_test(size=SMALL) as pilot:
        user = await Keyboard.at(pilot)
        await user.press("escape", "home")
        user.sees("half-done.yaml  broken", "line 1")
        await user.press("end", "enter")
        user.sees("A case with risk")
        await user.press("escape")
        assert not conversations_of(database, trainee)
        await user.press("d", "d", "d")
        user.sees("Now: hard")
        await user.press("x")
        [log] = conversations_of(database, trainee)
        assert log.conversation().scenario["difficulty"] == "hard"
        assert "risk" not in log.conversation().scenario


@pytest.mark.parametrize(
    "reply", ["That sounds hard 😔👩‍👩‍👧", "هذا صعب جدا، ماذا حدث؟", "It hurts. " * 900, "\x1b[31mOh no"], ids=range(4)
)
async def test_unusual_replies_are_kept_as_text_at_any_size(in_conversation, database, reply):
    async with in_conversation.run_test(size=SMALL) as pilot:
        user = await Keyboard.at(pilot)
        await user.press("enter")
        await user.send(reply)
        for size in ((20, 6), LARGE, SMALL):
            await pilot.resize_terminal(*size)
            await pilot.pause()
        assert "\x1b" not in user.sees("Your reply", "Goal")
    [turn] = conversations_of(database, find_trainee(database, "Sam"))[0].turns()
    assert turn.reply == reply.removeprefix("\x1b[31m").strip()


async def test_a_half_typed_test_answer_survives_quitting(database):
    async with HoldspaceApp(database).run_test(size=SMALL) as pilot:
        await (await Keyboard.at(pilot)).press("enter", "enter", *"Halfway")
    async with HoldspaceApp(database).run_test(size=SMALL) as pilot:
        await (user := await Keyboard.at(pilot)).press("home", "t", "enter")
        user.sees("Baseline, 1 of 8", "Halfway")


async def test_a_trainee_exports_and_erases_their_data(database, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    async with HoldspaceApp(database).run_test(size=SMALL) as pilot:
        await (user := await Keyboard.at(pilot)).press(*"Sam", "enter", "escape", "m", "enter")
        assert '"trainee": "Sam"' in next(tmp_path.glob("holdspace-export-*.json")).read_text()
        await user.press("right", "enter", "left", "enter")
        user.sees("What shall we call you?")
    assert find_trainee(database, "Sam") is None


async def test_a_failing_database_ends_with_a_message_and_no_traceback(in_conversation, database, capfd):
    async with in_conversation.run_test(size=SMALL) as pilot:
        await (user := await Keyboard.at(pilot)).press("escape", "escape")
        database.run("PRAGMA query_only = ON")
        user.app.post_message(events.Key("enter", None))
        while user.app.return_code is None:
            await asyncio.sleep(0.05)
    printed = "".join(capfd.readouterr())
    assert (user.app.return_code, "read-only" in printed, "Traceback" in printed) == (1, True, False)
