import pytest

from holdspace.models.chat.cast import Cast
from holdspace.scenarios.loader import load_scenario
from holdspace.store.conversations import conversations_of
from holdspace.store.trainees import find_trainee
from holdspace.tui.app import HoldspaceApp, Launch
from holdspace.tui.widgets.reply_box import ReplyBox
from tests.lines import NIGHT_SHIFT
from tests.tui.keyboard import Keyboard


@pytest.fixture
def app_with(database):
    database.set_preference("trainee", "Sam")
    return lambda cast: HoldspaceApp(database, Launch("Sam", load_scenario(NIGHT_SHIFT), 1), cast)


def turns(database):
    return conversations_of(database, find_trainee(database, "Sam"))[0].turns()


async def test_a_whole_conversation_on_a_real_gguf_file_leaves_no_process(app_with, gguf_file, database):
    cast = Cast.chosen({"seeker": str(gguf_file), "exemplar": str(gguf_file)})
    async with app_with(cast).run_test(size=(140, 40)) as pilot:
        keyboard = await Keyboard.at(pilot)
        await keyboard.press("home")
        await keyboard.send("That sounds infuriating. What happened?")
        await keyboard.send("How is it affecting things at home?")
        children = [cast.model(role)._child.process for role in cast.references]
        await keyboard.press("ctrl+e")
        keyboard.sees("Debrief")
    assert all(child.poll() is not None for child in children)
    assert [turn.answer.source == "model" or "line from smol" in turn.answer.note for turn in turns(database)] == [
        True
    ] * 2


async def test_a_hanging_server_holds_up_neither_the_screen_nor_quitting(app_with, server, database):
    server.hangs()
    async with app_with(Cast.chosen({"seeker": server.ref})).run_test(size=(80, 24)) as pilot:
        keyboard = await Keyboard.at(pilot)
        await keyboard.press("home")
        keyboard.sees("model server on this computer")
        await keyboard.paste("What happened?")
        await pilot.press("enter")
        while not server.requests:
            await pilot.pause(0.05)
        await pilot.press("o", "k", "enter")
        await pilot.pause(0.2)
        keyboard.sees("What happened?", "is typing", "Helpfulness")
        assert pilot.app.screen.query_one(ReplyBox).text == "ok"
    [turn] = turns(database)
    assert turn.answer.source == "script"
    assert not server.released.is_set()
