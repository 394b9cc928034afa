import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from holdspace.cli.meter import Meter
from holdspace.streams import JsonValues, encoding_of, lines_of, pieces_of

SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
RECORDS = st.lists(st.dictionaries(st.text(), SCALARS | st.lists(SCALARS)), max_size=4)


def cut(whole, size):
    return [whole[at : at + size] for at in range(0, len(whole), size)]


@given(RECORDS, st.integers(1, 30), st.sampled_from([None, 2]), st.booleans())
def test_json_reads_the_same_wherever_it_is_cut(records, size, indent, as_array):
    text = "\n".join(json.dumps(value, indent=indent) for value in ([records] if as_array else records))
    assert [value for _, value in JsonValues(cut(text, size), Path("a"), "")] == records


@given(st.integers(2, 9), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_text_reads_the_same_wherever_it_is_cut(size, encoding):
    blocks = cut("It’s my\r\ncafé.\rGo on.".encode(encoding), size)
    lines = lines_of(pieces_of(blocks, encoding_of(blocks), Path("a")), Path("a"))
    assert list(lines) == ["It’s my", "café.", "Go on."]


def test_progress_is_shown_once_a_job_has_run_for_a_while(capsys, monkeypatch):
    now = [0]
    monkeypatch.setattr("holdspace.cli.meter.time.monotonic", lambda: now[0])
    meter = Meter(4)
    for now[0] in (1, 6):
        meter.count()
    assert capsys.readouterr() == ("", "Scored 2 of 4 replies, 6 s to go.\n")
