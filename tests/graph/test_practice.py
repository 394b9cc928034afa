import socket

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from holdspace.errors import InputError
from holdspace.graph import nodes
from holdspace.graph.practice import Coach, Practice
from holdspace.scenarios.loader import load_scenario
from holdspace.store.conversations import ConversationLog
from tests.lines import HARSH, NIGHT_SHIFT, OPENING, SKILLED


def play(practice, replies):
    return [event for reply in replies for event in practice.reply(reply)]


def test_a_reply_is_stored_before_its_assessment_is_announced(begin):
    practice, seen = begin(), []
    practice.listener = lambda event: seen.append((event.event, len(practice.log.turns())))
    practice.reply(SKILLED[0])
    assert seen == [("assessment", 1), ("exemplar", 1), ("seeker", 1)]


def test_one_seed_gives_one_conversation_and_another_seed_another(begin):
    assert play(begin(seed=5), SKILLED) == play(begin(seed=5), SKILLED) != play(begin(seed=6), SKILLED)


def test_a_turn_taken_back_leaves_no_trace_on_the_seeker(begin):
    practice = begin()
    play(practice, HARSH[:2])
    practice.retry()
    assert practice.retry()[0].text == OPENING
    assert play(practice, SKILLED[:3]) == play(begin(), SKILLED[:3])
    marks = [(turn.number, turn.taken_back, turn.retried) for turn in practice.log.turns()]
    assert marks == [(1, True, False), (2, True, False), (1, False, True), (2, False, True), (3, False, False)]


def test_a_hint_marks_only_its_own_turn(begin):
    practice = begin()
    assert practice.hint()[0].text
    play(practice, SKILLED[:2])
    debrief = practice.end()[-1]
    first, second = practice.log.turns()
    assert (first.hinted, second.hinted, debrief.aided_turns) == (True, False, 1)
    assert debrief.unaided_helpfulness == second.assessment.helpfulness


@pytest.mark.parametrize("after_writing", [False, True])
@pytest.mark.parametrize("write", ["save_turn", "save_exemplar", "save_answer"])
def test_a_crash_in_any_node_loses_and_doubles_nothing(begin, database, assessor, monkeypatch, write, after_writing):
    expected = begin()
    play(expected, SKILLED[:3])
    practice, real = begin(), getattr(ConversationLog, write)
    practice.reply(SKILLED[0])

    def crash(*arguments):
        if after_writing:
            real(*arguments)
        raise RuntimeError("crash")

    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(ConversationLog, write, crash)
        practice.reply(SKILLED[1])
    resumed = Practice(Coach(database, assessor), practice.log)
    resumed.begin()
    resumed.reply(SKILLED[2])
    assert resumed.log.turns() == expected.log.turns()


def test_a_crash_just_after_sending_keeps_that_reply_and_the_next(begin, coach, monkeypatch):
    practice, wait = begin(), nodes.interrupt

    def crash(value):
        wait(value)
        raise RuntimeError("crash")

    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(nodes, "interrupt", crash)
        practice.reply(SKILLED[0])
    Practice(coach, practice.log).reply(SKILLED[1])
    assert [turn.reply for turn in practice.log.turns()] == SKILLED[:2]


def test_the_debrief_picks_the_best_and_weakest_turns(begin):
    practice = begin()
    play(practice, ["Sorry to hear that.", HARSH[0], SKILLED[1]])
    debrief = practice.end()[-1]
    assert (debrief.best.reply, debrief.weakest.reply, debrief.safety) == (SKILLED[1], HARSH[0], None)
    assert len(debrief.emotion_path) == 4


def test_a_finished_conversation_keeps_no_checkpoints_and_takes_no_reply(begin, database):
    practice = begin()
    assert database.run("SELECT 1 FROM checkpoints")
    assert practice.end()[-1].summary is None
    assert not database.run("SELECT 1 FROM checkpoints")
    with pytest.raises(InputError, match="has ended"):
        practice.reply("Hello?")


@pytest.mark.parametrize(("reply", "cause"), [(" \n", "empty"), ("a" * 10_001, "10,000")], ids=["empty", "long"])
def test_a_refused_reply_changes_nothing(begin, reply, cause):
    practice = begin()
    with pytest.raises(InputError, match=cause):
        practice.reply(reply)
    assert len(practice.reply(SKILLED[0])) == 3
    assert len(practice.log.turns()) == 1


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(["hint", "retry", "resume", "ok", "'); DROP TABLE turns;--", *SKILLED[:2]]), max_size=10)
)
def test_any_sequence_of_actions_keeps_the_transcript_true(begin, coach, actions):
    practice, standing = begin(), []
    for action in actions:
        if practice.finished:
            break
        if action == "resume":
            practice = Practice(coach, practice.log)
        elif action == "hint":
            practice.hint()
        elif action != "retry":
            practice.reply(action)
            standing.append(action)
        elif standing:
            practice.retry()
            standing.pop()
        else:
            with pytest.raises(InputError, match="no reply to take back"):
                practice.retry()
    messages = practice.log.messages()
    assert [message.text for message in messages[1::2]] == standing
    assert len(messages) == 2 * len(standing) + 1


def test_no_connection_is_opened_even_with_tracing_switched_on(database, trainee, assessor, monkeypatch):
    from langsmith.utils import tracing_is_enabled

    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: attempts.append(address))
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", "http://127.0.0.1:9")
    practice = Coach(database, assessor).open(trainee, load_scenario(NIGHT_SHIFT))
    practice.reply(SKILLED[0])
    assert not tracing_is_enabled()
    assert attempts == []


def test_a_node_whose_writes_were_cut_short_runs_again(begin, coach, trainee):
    practice = begin()
    expected = practice.reply(SKILLED[0])
    stored = coach.checkpoints.conn
    [cut] = stored.execute("SELECT checkpoint_id FROM writes WHERE channel = 'branch:to:exemplar'").fetchone()
    with stored:
        stored.execute("DELETE FROM checkpoints WHERE checkpoint_id > ?", (cut,))
        stored.execute("DELETE FROM writes WHERE checkpoint_id >= ? AND channel != 'assessment'", (cut,))
    resumed = coach.open(trainee, practice.log)
    assert [*resumed.begin(), *resumed.begin()][-1] == expected[-1]
    resumed.end()
    assert resumed.finished
