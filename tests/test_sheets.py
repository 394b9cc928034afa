import csv

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from holdspace.errors import InputError
from holdspace.sheets import write_csv, write_workbook
from holdspace.study.analysis.scores import Scored, read_scores
from holdspace.study.roster import read_roster
from holdspace.transcripts import read_conversations

CLEAN = "participant,arm,phase,score\nZoë,coached,pre,2.5\nZoë,coached,post,3.25\n"
EXPECTED = [Scored("coached", {"pre": 2.5, "post": 3.25})]
TALK = [("seeker", "I lost my job."), ("helper", "Oh no: what happened?")]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="sheet.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
        "Our study, spring\n,,,\n\n" + CLEAN.replace("\nZ", "\n,,,\nZ"),
        ' Score ,PHASE,Notes,Participant ID,Group\n"2,5",Pre-test,"a\nb",Zoë,coached\n3.25, POST ,,zoë,Coached\n',
        CLEAN + CLEAN,
        CLEAN + "Zoë,coached,follow-up,NA\n",
        "participant,arm,phase,item,score\nZoë,coached,pre,1,2\nZoë,coached,pre,2,3\nZoë,coached,post,1,3.25\n",
    ],
    ids=range(9),
)
def test_a_score_sheet_reads_the_same_however_it_was_saved(saved, content):
    assert read_scores(saved(content))[0] == EXPECTED


def test_a_workbook_is_read_from_the_sheet_that_has_the_columns(tmp_path):
    rows = [["Title", None, None, None], *(line.split(",") for line in CLEAN.splitlines())]
    rows[2][3] = 2.5
    write_workbook(path := tmp_path / "s.xlsx", {"Notes": [["Hello"]], "Data": rows})
    assert read_scores(path)[0] == EXPECTED
    write_workbook(path, {"Old": rows, "New": rows})
    with pytest.raises(InputError, match="several sheets"):
        read_scores(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "Zoë,coached,post,4\n", "row 4: a duplicate.* row 3"),
        (CLEAN + "Zoë,control,pre,4\n", "row 4.*on row 2"),
        (CLEAN + "Al,coached,mid,4\n", 'row 4: the phase "mid"'),
        (CLEAN + "Al,coached,pre,good\n", "row 4.*not a number"),
        (CLEAN + "Al,coached,pre,inf\n", "row 4.*not a number"),
        (CLEAN + "Al,coached,pre,1e999\n", "row 4.*too large"),
        (CLEAN + 'Al,coached,pre,"1,234"\n', "row 4.*thousands"),
        (CLEAN + "Al,coached,pre,3,5\n", "row 4: more cells"),
        (CLEAN + ",coached,pre,3\n", "row 4: the participant is empty"),
        (CLEAN.replace("\nZoë", '\n"Zoë', 1), "row 2: a quotation mark"),
        (CLEAN.replace("phase", "when"), 'no column "phase"'),
        (CLEAN.replace("score", "score,Score"), "two columns"),
        ("participant,arm,phase,score\n", "no rows"),
        (b"PK\x03\x04 cut short", "workbook"),
    ],
    ids=range(14),
)
def test_anything_ambiguous_names_its_row(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_scores(saved(content))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.integers(0, len(CLEAN)), st.text(',;"\n\t=.-1e:x\ufeff\0', max_size=6))
def test_any_damage_gives_a_result_or_a_message(saved, at, noise):
    for reader in (read_scores, read_roster, lambda path: list(read_conversations(path))):
        try:
            assert reader(saved(CLEAN[:at] + noise + CLEAN[at:]))
        except InputError as error:
            assert "sheet.csv" in str(error)


def test_a_formula_stays_text(tmp_path):
    rows = [["text", "number"], ["=1+1", -2], ["@SUM(A1)", 1]]
    write_csv(tmp_path / "a.csv", rows)
    write_workbook(tmp_path / "a.xlsx", {"A": rows})
    assert list(csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))[1:] == [
        ["'=1+1", "-2"],
        ["'@SUM(A1)", "1"],
    ]
    cell = load_workbook(tmp_path / "a.xlsx")["A"]["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_roster_joins_name_columns_and_asks_about_a_repeated_name(saved):
    assert [one.name for one in read_roster(saved("Class 4\nSurname;First name\nNg;Ada\n\nNg;Bo\n"))] == [
        "Ada Ng",
        "Bo Ng",
    ]
    assert [one.name for one in read_roster(saved('Name\n"Ng, Ada"\nBo\n'))] == ["Ng, Ada", "Bo"]
    with pytest.raises(InputError, match=r"row 3.*row 2"):
        read_roster(saved("name\nAda Ng\nada  ng\n"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Seeker: I lost my job.\n\nHELPER: Oh no: what happened?\n"),
        (
            "a.txt",
            "Practice call\nDate: 3 May\n[10:02] Dana: I lost my job.\n[10:03] Counsellor: Oh no: what happened?",
        ),
        ("a.csv", "Speaker;Message\nclient;I lost my job.\n;\ntherapist;Oh no: what happened?\n"),
        ("a", 'conversation,role,text\nc,seeker,I lost my job.\n,helper,"Oh no: what happened?"\n'),
        (
            "a.json",
            '[{"dialog": [{"speaker": "seeker", "content": "I lost my job."}, '
            '{"speaker": "supporter", "content": "Oh no: what happened?"}]}]',
        ),
    ],
    ids=range(5),
)
def test_a_transcript_reads_the_same_in_every_form(saved, name, content):
    [talk] = read_conversations(saved(content, name))
    assert [(message.role, message.text) for message in talk.messages] == TALK


def test_two_bare_names_need_the_helper_named(saved):
    path = saved("Dana: I lost my job.\nAnd the truth is: I hated it.\nSam: Oh no.\n---\nBo: Hi.\nSam: Hello.", "a.txt")
    with pytest.raises(InputError, match=r"line 1.*--helper"):
        list(read_conversations(path))
    first, second = read_conversations(path, helper="sam")
    assert first.messages[0].text == "I lost my job.\nAnd the truth is: I hated it."
    assert [message.role for message in second.messages] == ["seeker", "helper"]
