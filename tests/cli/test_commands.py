import json
import subprocess
import sys

import pytest

from tests.lines import HARSH, NIGHT_SHIFT, OPENING, SKILLED

PRACTICE = ("practice", "--scenario", NIGHT_SHIFT, "--trainee", "Sam", "--seed", 3)
TURN = ["assessment", "exemplar", "seeker"]


def test_practice_history_assess_and_progress_fit_together(holdspace, tmp_path):
    events = holdspace(*PRACTICE, "--json", replies=[HARSH[0], "/retry", SKILLED[0], "", "/hint", SKILLED[1]]).records
    assert [event["event"] for event in events] == ["seeker", *TURN, "retry", *TURN, "hint", *TURN, "debrief"]
    opening = {"event": "seeker", "text": OPENING, "emotion": "anger", "distress": 4, "trust": 0.3, "source": "script"}
    assert events[0] == opening | {"model": None, "note": None}
    assert (events[1]["engine"], events[2]["source"], events[-1]["safety"]) == ("embedded", "template", None)

    history = holdspace("history", "--trainee", "sam", "--json")
    [conversation] = history.records
    assert [one["text"] for one in conversation["messages"] if one["role"] == "helper"] == SKILLED[:2]
    assert [one["text"] for one in conversation["retried"]] == [HARSH[0]]
    assert [(turn["retried"], turn["hinted"]) for turn in conversation["turns"]] == [(True, False), (False, True)]

    (tmp_path / "history.jsonl").write_text(history.stdout)
    [report] = holdspace("assess", tmp_path / "history.jsonl", "--json").records
    assert report["turns"] == [turn["assessment"] for turn in conversation["turns"]]
    assert (report["id"], report["risk"]) == (conversation["id"], "none")
    assert "Overall helpfulness" in holdspace("assess", tmp_path / "history.jsonl").stdout

    [progress] = holdspace("progress", "--json").records
    assert (progress["trainee"], progress["pre"], progress["conversations"][0]["aided_turns"]) == ("Sam", None, 2)
    assert "Nights again" in holdspace("progress", "--trainee", "Sam").stdout
    assert "taken back" in holdspace("history", "--trainee", "Sam").stdout


def test_a_killed_conversation_resumes_as_if_nothing_had_happened(holdspace):
    command = [sys.executable, "-m", "holdspace", *map(str, PRACTICE), "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print(SKILLED[0], file=process.stdin, flush=True)
        while json.loads(process.stdout.readline())["event"] != "assessment":
            pass
        process.kill()
    resumed = holdspace("practice", "--resume", "--trainee", "Sam", "--json", replies=SKILLED[1:2]).records
    assert resumed == holdspace(*PRACTICE, "--json", replies=SKILLED[:2]).records[3:]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_plain_mode_reads_replies_however_they_were_saved(holdspace, encoding):
    result = holdspace(*PRACTICE, "--plain", replies="That’s so unfair.\r\n/end\r\nnever read\r\n".encode(encoding))
    assert "“That’s so unfair" in result.stdout
    assert "Debrief" in result.stdout
    assert "never read" not in result.stdout


def test_an_overlong_reply_is_refused_and_the_rest_go_on(holdspace):
    result = holdspace(*PRACTICE, "--json", replies=["a" * 10_001, SKILLED[0]])
    assert result.returncode == 1
    assert "10,000" in result.stderr
    assert [event["event"] for event in result.records] == ["seeker", *TURN, "debrief"]


def test_assess_takes_any_order_of_roles(holdspace, tmp_path):
    helper, seeker = {"role": "helper", "text": "Hello, how are you?"}, {"role": "seeker", "text": OPENING}
    talks = [[], [seeker], [helper, helper, seeker, seeker], [helper | {"text": ""}]]
    (tmp_path / "talks.jsonl").write_text("\n".join(json.dumps({"id": "c", "messages": talk}) for talk in talks))
    reports = holdspace("assess", tmp_path / "talks.jsonl", "--json").records
    assert [len(report["turns"]) for report in reports] == [0, 0, 2, 1]
    assert [report["summary"] for report in reports[:2]] == [None, None]
    assert reports[3]["turns"][0]["unscored"]


def test_a_conversation_scores_the_same_alone_as_beside_others(holdspace, tmp_path):
    opening = {"role": "seeker", "text": OPENING}
    talks = [json.dumps({"id": "c", "messages": [opening, {"role": "helper", "text": HARSH[0]}]})] * 2
    talks.append(json.dumps({"id": "d", "messages": [opening, {"role": "helper", "text": SKILLED[0]}]}))
    (tmp_path / "all.jsonl").write_text("\n".join(talks))
    (tmp_path / "one.jsonl").write_text(talks[-1])
    together, alone = (holdspace("assess", tmp_path / name, "--json").records for name in ("all.jsonl", "one.jsonl"))
    assert together[-1:] == alone
    assert alone[0]["summary"]["helpfulness"] > together[0]["summary"]["helpfulness"]


def test_scenario_list_and_check(holdspace):
    assert len({record["id"] for record in holdspace("scenario", "list", "--json").records}) >= 24
    assert "is valid" in holdspace("scenario", "check", NIGHT_SHIFT).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["practice", "--json", "--scenario", "nope"], 'no scenario "nope"'),
        (["practice", "--json", "--resume"], "no unfinished conversation"),
        (["practice", "--json", "--plain"], "Choose one"),
        (["assess", "missing.jsonl", "--json"], "Can't read missing.jsonl"),
        (["train", "seeker", "--data", "nowhere"], "--data"),
        ([], "needs a terminal"),
    ],
)
def test_a_mistake_exits_non_zero_and_names_its_cause(holdspace, arguments, cause):
    result = holdspace(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr
