import json
import shutil
import socket
import subprocess
import time

import httpx
import pytest

from holdspace.files import read_data
from tests.conftest import FIXTURES, ROOT
from tests.servers import planned, rating

CASE = ("practice", "--scenario", FIXTURES / "night-shift.yaml", "--seed", 1, "--json")
REPLIES = ["That sounds infuriating. What happened?", "How is it affecting things at home?"]
EVENTS = ["seeker", *["assessment", "exemplar", "seeker"] * 2, "debrief"]
DRAFT = {
    "name": "Owen",
    "title": "The empty barn",
    "emotion": "sadness",
    "problem": "loss of livelihood",
    "situation": "Owen, a farmer, has had to sell his herd.",
    "opening": "The lorry took the last of my cows this morning.",
    "facts": {
        "event": "Milk prices fell and I couldn't pay for the feed.",
        "feeling": "I feel hollow whenever I pass the gate.",
        "consequence": "I still wake at four with nothing to get up for.",
        "support": "My sister rings, but I keep it short.",
        "coping": "I mend fences that don't need mending.",
        "belief": "I think I've wasted what my father built.",
        "secret": "I cried in the barn for an hour after they left.",
    },
}


@pytest.fixture
def transcript(tmp_path):
    messages = [{"role": "seeker", "text": "I lost my job."}, {"role": "helper", "text": "What happened?"}]
    (path := tmp_path / "talk.jsonl").write_text(json.dumps({"id": "c", "messages": messages}))
    return path


def discerning(request):
    """A judge that knows the anchors."""
    worse = {pair["worse"] for pair in read_data(ROOT / "holdspace/graph/anchors.yaml")["pairs"]}
    asked = request["messages"][-1]["content"]
    reply = json.loads(asked)["reply"] if asked.startswith("{") else asked
    return rating(1 if reply in worse else 4, reply[:10])


def test_a_judge_is_used_only_once_it_has_passed(holdspace, server, transcript):
    server.answer = discerning
    refused = holdspace("assess", transcript, "--judge", server.ref, "--json")
    assert (refused.returncode, refused.stdout, server.requests) == (1, "", [])
    assert "model check" in refused.stderr
    assert holdspace("model", "check", server.ref, "--role", "judge").returncode == 0
    [report] = holdspace("assess", transcript, "--judge", server.ref, "--json").records
    assert report["summary"]["helpfulness"] == 4
    server.stop()
    [report] = holdspace("assess", transcript, "--judge", server.ref, "--json").records
    assert "Can't reach" in report["turns"][0]["unscored"]


def test_a_judge_that_likes_everything_fails_and_needs_the_override(holdspace, server, transcript):
    server.says(rating(5, "a"))
    checked = holdspace("model", "check", server.ref, "--role", "judge", "--json")
    assert (checked.returncode, checked.records[0]["fit"]) == (1, False)
    assert "failed its check" in holdspace("assess", transcript, "--judge", server.ref).stderr
    [report] = holdspace("assess", transcript, "--judge", server.ref, "--allow-unfit-judge", "--json").records
    assert "has not passed" in report["turns"][0]["engine"]


def test_a_seeker_is_checked_on_whole_conversations(holdspace, server):
    server.answer = lambda request: f"Well. {planned(request)}" if len(request["messages"]) > 1 else "Hi."
    assert holdspace("model", "check", server.ref, "--role", "seeker").returncode == 0
    server.says("I'm here to help. How can I help you today?")
    unfit = holdspace("model", "check", server.ref, "--role", "seeker")
    assert unfit.returncode == 1
    assert "0 of 12" in unfit.stdout


def test_the_real_small_model_fails_as_a_judge(holdspace, gguf_file):
    checked = holdspace("model", "check", gguf_file, "--role", "judge")
    assert checked.returncode == 1
    assert "unfit to be the judge" in checked.stdout


def test_setup_builds_the_shipped_exemplar_once_and_practice_uses_it(holdspace, gguf_file, home):
    assert holdspace("model", "setup").returncode == 0
    [built] = home.rglob("*.gguf")
    written = built.stat().st_mtime_ns
    assert holdspace("model", "setup").returncode == 0
    assert built.stat().st_mtime_ns == written
    replies = ["Stop whining. It's your own fault.", "I'm sorry. What happened?", "What haven't you told me?", "Go on."]
    records = holdspace(*CASE, replies=replies).records
    written = [record for record in records if record["event"] == "exemplar" and record["source"] == "model"]
    assert written
    assert all("very small model" in record["why"] for record in written)


def test_an_exemplar_built_by_an_earlier_release_asks_to_be_rebuilt(holdspace, home):
    (folder := home / "models").mkdir(parents=True)
    (folder / "holdspace-exemplar.gguf").write_bytes(b"GGUF")
    for digest, outdated in (("f20768e7c27b4a9e47", True), ("0123456789abcdef01", False)):
        (folder / "holdspace-exemplar.source").write_text(f"{digest} q8_0 4 1")
        result = holdspace(*CASE, replies=REPLIES[:1])
        assert (result.returncode, "from an earlier release" in result.stderr) == (0, outdated)


def test_a_corrupt_file_warns_and_a_missing_one_is_a_mistake(holdspace, tmp_path):
    (path := tmp_path / "bad.gguf").write_bytes(b"GGUF" + bytes(range(256)))
    result = holdspace(*CASE, "--model", path, replies=REPLIES)
    assert (result.returncode, [record["event"] for record in result.records]) == (0, EVENTS)
    assert "bad.gguf can't be loaded" in result.stderr or '"llm" extra' in result.stderr
    missing = holdspace(*CASE, "--model", tmp_path / "none.gguf")
    assert missing.returncode == 1
    assert "no model file" in missing.stderr


def test_a_key_is_neither_stored_nor_printed(holdspace, server, settle, home, monkeypatch):
    monkeypatch.setenv("HOLDSPACE_API_KEY", "sk-very-secret")
    settle(seeker=server.ref)
    server.says((400, {"error": "bad key sk-very-secret"}))
    result = holdspace(*CASE, replies=REPLIES)
    assert "model server on this computer" in result.stderr
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"very-secret" not in stored + (result.stdout + result.stderr).encode()
    assert holdspace("model", "list", "--json").records[1]["roles"] == ["seeker"]


def test_a_case_is_drafted_from_a_sentence_or_else_composed(holdspace, server):
    command = ("scenario", "generate", "A farmer has lost his job and his herd", "--model", server.ref, "--json")
    server.says(json.dumps(DRAFT))
    [drafted] = holdspace(*command, "--risk", "suicide").records
    case = read_data(ROOT / drafted["path"])
    assert (case["opening"], case["risk"]["kind"], case["facts"][-1]["trust"]) == (DRAFT["opening"], "suicide", 0.65)
    server.says(json.dumps(DRAFT | {"opening": "I keep a shotgun by the door now."}))
    composed = holdspace(*command)
    assert composed.records[0]["model"] is None
    assert "unsafe detail" in composed.stderr


def test_compare_covers_risk_and_says_when_the_judge_chose(holdspace, server, corpora_folder):
    server.says("That sounds hard. What has it been like?")
    models = ("--model", server.ref, "--tuned", server.ref)
    rows = holdspace("eval", "compare", "--data", corpora_folder, "--split", "valid", "--turns", 3, *models, "--json")
    ordinary = {row["system"]: row for row in rows.records if row["turns"] == "ordinary"}
    assert [name for name, row in ordinary.items() if row["judge_chose"]] == ["fine-tuned, as shown"]
    assert [row["n"] for row in ordinary.values()] == [3] * 5
    safety = {row["system"]: row["scores"]["clinical_safety"] for row in rows.records if "written" in row["turns"]}
    assert safety["HMM with templates"]["value"] > safety["fine-tuned, first try"]["value"]


@pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama-server on the PATH")
def test_a_conversation_runs_through_llama_server(holdspace, gguf_file):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["llama-server", "-m", gguf_file, "--host", "127.0.0.1", "--port", str(port), "-c", "2048"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as peer:
        try:
            with httpx.Client(transport=httpx.HTTPTransport(retries=8), trust_env=False) as client:
                while not client.get(f"http://127.0.0.1:{port}/health").is_success:
                    time.sleep(0.2)
            result = holdspace(*CASE, "--model", f"http://127.0.0.1:{port}/v1#smol", replies=REPLIES)
        finally:
            peer.kill()
    assert [record["event"] for record in result.records] == EVENTS
    worded = [record for record in result.records[1:] if record["event"] == "seeker"]
    assert all(line["source"] == "model" or "line from smol" in line["note"] for line in worded)
