import json
import os
import subprocess
import sys

import pytest

from holdspace.errors import InputError
from holdspace.scenarios.loader import load_catalogue, load_scenario
from holdspace.store.conversations import conversations_of
from holdspace.store.trainees import enrol
from holdspace.study import exchange
from holdspace.study.folder import read_plan
from holdspace.study.forms import Sitting
from tests.lines import NIGHT_SHIFT, SKILLED
from tests.studies import new_study

SECRET = "My own zebra crossed the road."
TITLE_ESCAPE = "\x1b]0;owned\x07"
# Any attempt is stopped before it leaves the process.
WATCHED = """
import os, sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo", "socket.sendto") and os._exit(9))
from holdspace.cli.main import main
main()
"""


def test_the_default_opens_no_connection_and_its_files_are_private(home, server):
    tracing = {f"{prefix}_{key}": "true" for prefix in ("LANGSMITH", "LANGCHAIN") for key in ("TRACING", "TRACING_V2")}
    environment = (
        os.environ | tracing | {"LANGSMITH_API_KEY": "none", "LANGSMITH_ENDPOINT": server.ref.partition("#")[0]}
    )
    for arguments in (["practice", "--json"], ["test"], ["data", "export", "--out", home / "out/me.json"], ["doctor"]):
        command = [sys.executable, "-c", WATCHED, *arguments]
        result = subprocess.run(command, input=SKILLED[0], text=True, capture_output=True, env=environment, umask=0)
        assert result.returncode == 0, result
    assert [path for path in (home, *home.rglob("*")) if path.stat().st_mode & 0o077] == []


def test_a_trainee_exports_everything_and_then_leaves_no_trace(holdspace, home, begin, coach, trainee, tmp_path):
    other = coach.open(enrol(coach.database, "Kim"), load_scenario(NIGHT_SHIFT))
    other.reply(SKILLED[0])
    practice, sitting = begin(), Sitting(coach.database, trainee, "pre")
    practice.reply(SECRET)
    practice.log.save_draft(f"{SECRET} 2")
    sitting.answer(sitting.items[0], f"{SECRET} 3", coach.assessor)
    sitting.kept.save_draft(f"{SECRET} 4")

    holdspace("data", "export", "--trainee", "sam", "--out", tmp_path / "sam.json")
    exported = json.loads((tmp_path / "sam.json").read_text())
    [talk], test = exported["conversations"], exported["tests"]["pre"]
    found = [talk["messages"][1]["text"], talk["draft"], test["answers"][0]["reply"], test["draft"]]
    assert found == [SECRET, *(f"{SECRET} {number}" for number in (2, 3, 4))]

    assert "--yes" in holdspace("data", "delete", "--trainee", "sam").stderr
    assert holdspace("data", "delete", "--trainee", "sam", "--yes").returncode == 0
    # From another process, since closing the file in this one would drop SQLite's locks.
    search = (
        "import pathlib, sys; sys.exit(any(b'zebra' in p.read_bytes() for p in pathlib.Path(sys.argv[1]).iterdir()))"
    )
    assert subprocess.run([sys.executable, "-c", search, home]).returncode == 0
    assert not conversations_of(coach.database, trainee)
    assert len(other.reply(SKILLED[1])) == 3


def test_a_scenario_from_someone_else_runs_no_code_and_sends_no_escape(holdspace, home, tmp_path):
    (folder := home / "scenarios").mkdir(parents=True)
    case = NIGHT_SHIFT.read_text().replace("title: Nights again", f"title: {json.dumps(TITLE_ESCAPE + 'Nights')}")
    (folder / "a.yaml").write_text(case)
    (folder / f"b{TITLE_ESCAPE}.yaml").write_text(f"id: !!python/object/apply:os.mkdir [{tmp_path / 'ran'}]")
    (tmp_path / "private").write_text(f"emotion: {SECRET}")
    (folder / "c.yaml").symlink_to(tmp_path / "private")
    os.mkfifo(folder / "d.yaml")
    assert len(load_catalogue(home).broken) == 3
    for arguments in (["scenario", "list"], ["practice", "--scenario", "night-shift", "--plain"]):
        result = holdspace(*arguments)
        assert "night" in result.stdout
        assert not any(text in result.stdout + result.stderr for text in ("\x1b", "zebra"))
    assert not (tmp_path / "ran").exists()


def test_a_study_from_someone_else_stays_in_its_folder_and_sends_no_escape(assessor, home, tmp_path):
    plan = new_study(assessor, name="../../outside").plan
    assert [path.name for path in (home / "studies").iterdir()] == ["outside"]
    packed = json.loads(plan.model_dump_json())
    packed["scorer"]["rubric"] += TITLE_ESCAPE
    (path := tmp_path / "a.study").write_text(json.dumps(packed))
    assert read_plan(path).scorer == plan.scorer
    path.write_text(json.dumps(packed | {"withdrawn": ["../../.."]}))
    with pytest.raises(InputError, match="not a study file"):
        exchange.install(path)
