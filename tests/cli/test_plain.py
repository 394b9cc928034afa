"""All that the TUI offers a trainee or a participant can be done in plain text."""

import json
import re
import subprocess
import sys

import pytest

from holdspace.study.folder import Study
from tests.lines import SKILLED
from tests.studies import code_in, new_study


def test_baseline_practice_and_post_test_in_words_alone(holdspace):
    paused = holdspace("test", replies=["/support", "/end", *SKILLED[:3]])
    assert "988" in paused.stderr
    shown = paused.stdout + holdspace("test", replies=SKILLED).stdout
    assert "Baseline, 8 of 8" in shown
    assert "Helpfulness" not in shown
    assert "after a conversation" in holdspace("test").stderr
    shown += holdspace("practice", "--plain", replies=["/hint", SKILLED[0]]).stdout
    shown += holdspace("test", replies=SKILLED * 2).stdout
    assert not re.search("[\x1b\r\u2190-\u2bff]", shown)  # escapes, arrows, boxes and bars
    assert holdspace("progress", "--json").records[0]["change"]["n"] == 8


@pytest.mark.parametrize("arm", ["coached", "no-feedback", "reading"])
def test_a_participant_goes_from_consent_to_the_end(holdspace, assessor, arm):
    asked = [{"name": "sure", "when": ["pre"], "scale": ["No", "Yes"], "questions": ["Are you sure?"]}]
    study = new_study(assessor, arms=[arm], questionnaires=asked)
    run, test = ("study", "run", code := code_in(study, arm), "--plain"), SKILLED * 2
    assert "place is saved" in holdspace(*run, replies=["maybe", "yes", "3", "2", *test]).stdout
    between = ["done"] if arm == "reading" else ["/end", SKILLED[0], "/end"]
    shown = holdspace(*run, replies=[*between, *test]).stdout
    assert "You have finished" in shown
    assert ("Helpfulness" in shown) == (arm == "coached")
    result = Study(study.folder).result(code)
    assert (len(result.answers), result.responses[0].text) == (24, "2")


def test_assess_answers_each_line_of_a_pipe_before_the_next_is_written():
    command = [sys.executable, "-m", "holdspace", "assess", "/dev/stdin", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for name in "ab":
            print(json.dumps({"id": name, "messages": []}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["id"] == name


def test_doctor_names_each_broken_thing_and_creates_nothing(holdspace, home):
    assert holdspace("doctor").returncode == 0
    assert not home.exists()
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios/a.yaml").write_text("id: a")
    (home / "settings.yaml").write_text("models: {judge: gone.gguf}")
    result = holdspace("doctor", "--json")
    assert result.returncode == 1
    assert [one["check"] for one in result.records if one["status"] == "problem"] == ["scenarios", "models"]
