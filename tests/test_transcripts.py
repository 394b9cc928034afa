import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import holdspace
from holdspace.errors import InputError
from holdspace.transcripts import read_conversations

RECORD = {"id": "c1", "messages": [{"role": "seeker", "text": "It’s my café."}, {"role": "helper", "text": "Go on."}]}
LINE = json.dumps(RECORD, ensure_ascii=False)


def read(tmp_path, data):
    path = tmp_path / "talk.jsonl"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return [conversation.model_dump() for conversation in read_conversations(path)]


@pytest.mark.parametrize(
    "data",
    [
        LINE,
        f"\n{LINE}\r\n\r\n".encode("utf-8-sig"),
        LINE.encode("utf-16"),
        LINE.encode("cp1252"),
        json.dumps([RECORD], indent=2),
        LINE.replace('"role": "seeker"', '"Role": "Seeker"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    assert read(tmp_path, data) == [RECORD]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no conversations"),
        (f"{LINE}\n{LINE[:-5]}", "line 2: not valid JSON"),
        (f"{LINE}\n\n{LINE.replace('helper', 'robot')}", 'line 3: message 2 has the role "robot"'),
        ('{"id": "c1"}', '"messages"'),
        ('{"messages": [{"role": "helper", "text": 3}]}', '"text"'),
        (json.dumps({"messages": [{"role": "helper", "text": "a" * 10_001}]}), "10,000"),
        (json.dumps({"messages": [{"role": "helper", "text": "a"}] * 5_001}), "5,000"),
        ("[" * 100_000, "nested"),
        (b"\x89PNG\x00\x00\x81", "not a text file"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, data)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.jsonl").open("wb") as file:
        file.truncate(201 * 1024 * 1024)
    with pytest.raises(InputError, match="200 MB"):
        next(read_conversations(tmp_path / "big.jsonl"))


def test_the_python_api_yields_what_the_command_prints():
    [report] = holdspace.assess([RECORD])
    assert (report["id"], report["risk"], len(report["turns"])) == ("c1", "none", 1)
    with pytest.raises(holdspace.HoldspaceError):
        list(holdspace.assess([{"id": "c2"}]))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    st.sampled_from([f"{LINE}\n{LINE}", f"[{LINE}, {LINE}]", "Seeker: I lost it.\nHelper: Go on.\n---\nHelper: Hi."]),
    st.integers(0, 250),
    st.integers(0, 5),
    st.text('{}[]",:\\u1e\n\x1b\0\ufeff', max_size=5),
)
def test_any_damage_gives_conversations_or_a_message(tmp_path, text, at, lost, noise):
    (path := tmp_path / "talk.txt").write_text(text[:at] + noise + text[at + lost :], "utf-8")
    try:
        assert all("\x1b" not in message.text for one in read_conversations(path) for message in one.messages)
    except InputError as error:
        assert "talk.txt" in str(error)
