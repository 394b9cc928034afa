"""Real processes, with a disk that fills, a folder that is read-only, a cap on memory, or a kill."""

import ctypes
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.conftest import ROOT
from tests.lines import NIGHT_SHIFT, SKILLED

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits on a process")
PRACTICE = ("practice", "--scenario", NIGHT_SHIFT, "--trainee", "Sam", "--json")


def limited(limit, *arguments, typed=""):
    command = [sys.executable, "-m", "holdspace", *map(str, arguments)]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    result = subprocess.run(command, input=typed, text=True, capture_output=True, preexec_fn=limit, env=environment)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr, result.stderr
    return result


def capped(kind, size):
    import resource

    return lambda: resource.setrlimit(getattr(resource, kind), (size, size))


def history(holdspace):
    return holdspace("history", "--trainee", "Sam", "--json").records


def test_kills_and_a_shared_folder_lose_and_double_nothing():
    result = subprocess.run([sys.executable, ROOT / "benchmarks/durability.py", "12", "6"], capture_output=True)
    assert result.returncode == 0, result


def test_a_full_disk_keeps_every_assessed_reply_and_resumes(holdspace):
    result = limited(capped("RLIMIT_FSIZE", 900_000), *PRACTICE, typed="\n".join(SKILLED * 5))
    assert "disk may be full" in result.stderr
    assessed = sum(json.loads(line)["event"] == "assessment" for line in result.stdout.splitlines())
    assert holdspace(*PRACTICE, "--resume").returncode == 0
    assert len(history(holdspace)[0]["turns"]) - assessed in (0, 1)
    assert assessed


def test_a_read_only_folder_is_named_and_left_alone(holdspace, home):
    holdspace(*PRACTICE, replies=SKILLED[:1])
    before = history(holdspace)
    for path in (*home.iterdir(), home):
        path.chmod(0o500)
    # Root obeys permissions once it gives up CAP_DAC_OVERRIDE.
    assert "read-only" in limited(lambda: ctypes.CDLL(None).prctl(24, 1), *PRACTICE).stderr
    for path in (home, *home.iterdir()):
        path.chmod(0o700)
    assert history(holdspace) == before


def test_a_database_that_is_corrupt_in_the_middle_is_refused_unchanged(holdspace, home):
    holdspace(*PRACTICE, replies=SKILLED[:1])
    with closing(sqlite3.connect(path := home / "holdspace.db")) as connection:
        connection.execute("UPDATE turns SET assessment = '{\"help'")
        connection.commit()
        [page] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'test_scores'").fetchone()
    assert "corrupt" in holdspace("history", "--trainee", "Sam").stderr
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    before = path.read_bytes()
    assert "backup" in holdspace(*PRACTICE).stderr
    assert "backup" in holdspace("doctor").stdout
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "start", "repeated", "cause"),
    [
        ("a.jsonl", '{"messages": [{"role": "helper", "text": "', "a", "10,000 characters"),
        ("a.jsonl", '{"messages": [', '{"role": "helper", "text": "a"},', "5,000 messages"),
        ("a.json", '[{"messages": [', "[],", "5,000 messages"),
        ("a.txt", "Helper: ", "a", "10,000 characters"),
        ("a.txt", "", "Helper: a\n", "5,000 messages"),
        ("a.csv", "role,text\n", "helper,a\n", "5,000 messages"),
        ("a.csv", "role,text\n", ",", "10,000 characters"),
    ],
)
def test_a_huge_conversation_is_refused_under_a_cap_on_memory(tmp_path, name, start, repeated, cause):
    (path := tmp_path / name).write_text(start + repeated * (60_000_000 // len(repeated)))
    assert cause in limited(capped("RLIMIT_DATA", 300 * 2**20), "assess", path).stderr
    path.unlink()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "1 MB"),
        ("facts: " + "[" * 500_000, "20 levels"),
        ("title: " + "a" * 2_000_000, "1 MB"),
    ],
    ids=["aliases", "depth", "size"],
)
def test_a_scenario_past_a_limit_is_refused_under_a_cap_on_memory(tmp_path, text, cause):
    (path := tmp_path / "case.yaml").write_text(text)
    assert cause in limited(capped("RLIMIT_DATA", 300 * 2**20), "practice", "--json", "--scenario", path).stderr
