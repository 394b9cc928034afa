import json

import pytest

from holdspace.errors import InputError
from holdspace.rubric.definition import BUILT_IN, read_rubric
from tests.lines import OPENING, SKILLED

CHANGES = "Metrics:\n  empathetic_tone:\n    anchors:\n      3: A polite café manner.\ncourtesy: 3,5\n"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "rubric.yaml").write_bytes(text.encode(encoding))
    return read_rubric(tmp_path / "rubric.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_override_changes_only_what_it_names(tmp_path, encoding):
    rubric, built_in = read(tmp_path, CHANGES.replace("\n", "\r\n"), encoding), read_rubric(None)
    anchors = built_in.metrics["empathetic_tone"].anchors | {3: "A polite café manner."}
    assert (rubric.metrics["empathetic_tone"].anchors, rubric.courtesy) == (anchors, 3.5)
    assert (rubric.scores, rubric.version.endswith("-custom")) == (built_in.scores, True)


@pytest.mark.parametrize("text", ["", "# nothing yet\n", BUILT_IN.read_text("utf-8")])
def test_a_file_that_changes_nothing_is_the_built_in_rubric(tmp_path, text):
    assert read(tmp_path, text) == read_rubric(None)


def test_every_problem_is_reported_with_its_line(tmp_path):
    text = "curtesy: 3\nscores:\n  helpfulness:\n    warmht: 1\n    base: nan\n"
    text += "caps:\n  harmful: {helpfulness: 4}\nsteps: 3"
    with pytest.raises(InputError) as error:
        read(tmp_path, text)
    expected = ['1: unknown key "curtesy". Did you mean "courtesy"', '4: unknown key "warmht". Did you mean "warmth"']
    expected += ['5: "base" must be a number', '7: "helpfulness" must be a number from 1 to 2', '8: "steps" must hold']
    assert all(f"line {part}" in line for part, line in zip(expected, str(error.value).splitlines(), strict=True))


def test_an_override_in_the_data_folder_is_used_and_declared(holdspace, home, tmp_path):
    talk = {"messages": [{"role": "seeker", "text": OPENING}, {"role": "helper", "text": SKILLED[0]}]}
    (tmp_path / "talk.jsonl").write_text(json.dumps(talk))
    home.mkdir()
    (home / "rubric.yaml").write_text("scores:\n  helpfulness: {base: -5}\n")
    assert "scores.helpfulness.base: -5" in holdspace("rubric", "check").stdout
    assert "1.0 of 5 (embedded assessor, custom rubric)" in holdspace("assess", tmp_path / "talk.jsonl").stdout
    (home / "rubric.yaml").write_text("scores: high\n")
    broken = holdspace("assess", tmp_path / "talk.jsonl")
    assert (broken.returncode, "rubric.yaml, line 1" in broken.stderr) == (1, True)
