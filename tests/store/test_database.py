import sqlite3
import stat
from contextlib import closing

import pytest

from holdspace.errors import InputError, StoreError
from holdspace.graph.practice import Coach
from holdspace.store import migrations
from holdspace.store.conversations import conversations_of
from holdspace.store.database import Database
from holdspace.store.trainees import all_trainees, enrol
from holdspace.study.forms import Sitting
from tests.conftest import FIXTURES


def test_a_new_database_is_current_and_private(database):
    assert database.run("PRAGMA user_version")[0][0] == len(migrations.MIGRATIONS)
    assert stat.S_IMODE(database.path.stat().st_mode) == 0o600


def test_a_later_migration_runs_once_and_keeps_the_data(home, trainee, monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, "CREATE TABLE added (x)"))
    Database(home)
    assert all_trainees(Database(home)) == [trainee]
    assert Database(home).run("SELECT * FROM added") == []


def test_a_format_1_database_opens_whole_and_its_conversation_resumes(home, assessor):
    home.mkdir()
    with closing(sqlite3.connect(home / "holdspace.db")) as old:
        old.executescript((FIXTURES / "format-1.sql").read_text("utf-8"))
    with closing(Database(home)) as database, closing(Coach(database, assessor)) as coach:
        [trainee] = all_trainees(database)
        finished, paused = conversations_of(database, trainee)
        assert finished.conversation().debrief.summary.scored == 1
        assert not Sitting(database, trainee, "pre").remaining()
        coach.open(trainee, paused).reply("Who can you talk to?")
        assert [(turn.number, turn.flagged) for turn in paused.turns()] == [(1, False), (2, False)]


def test_a_failed_migration_changes_nothing(home, database, monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, "CREATE TABLE added (x); NONSENSE"))
    with pytest.raises(StoreError):
        Database(home)
    assert not database.run("SELECT 1 FROM sqlite_master WHERE name = 'added'")


def test_a_newer_or_damaged_database_is_refused_and_left_alone(home):
    home.mkdir()
    path = home / "holdspace.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    for content, cause in ((path.read_bytes(), "newer Holdspace"), (b"not a database" * 100, "backup")):
        path.write_bytes(content)
        with pytest.raises(StoreError, match=cause):
            Database(home)
        assert path.read_bytes() == content


def test_a_name_is_one_trainee_in_any_letter_case(database):
    assert enrol(database, "Zoë O'Hara") == enrol(database, "  ZOE\u0308 o'hara")
    with pytest.raises(InputError):
        enrol(database, " ")


def test_form_order_is_counterbalanced(database):
    assert "".join(enrol(database, name).first_form for name in "wxyz") in ("ABAB", "BABA")
