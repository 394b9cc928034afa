import json

import jsonschema
import pytest
import yaml

from holdspace.errors import InputError
from holdspace.files import read_data
from holdspace.scenarios.loader import LIBRARY, load_scenario
from holdspace.scenarios.writer import SCHEMA, TEMPLATE, json_schema, save
from tests.lines import NIGHT_SHIFT


def test_the_shipped_schema_is_current():
    assert SCHEMA.read_text() == json_schema(), "Write json_schema() to that file."


def test_the_schema_accepts_good_cases_and_refuses_mistakes():
    checker, small = jsonschema.Draft202012Validator(json.loads(SCHEMA.read_text())), read_data(NIGHT_SHIFT)
    for case in (
        *map(read_data, LIBRARY.glob("*.yaml")),
        yaml.safe_load(TEMPLATE.read_text()),
        small | {"facts": ["a"]},
    ):
        checker.validate(case)
    for mistake in ({"emotion": "cross"}, {"colour": "red"}, {"facts": [{"text": "a", "trust": 6}]}):
        assert not checker.is_valid(small | mistake)


def test_the_templates_risk_block_works_once_uncommented(tmp_path):
    head, block = TEMPLATE.read_text().split("#risk:")
    (tmp_path / "case.yaml").write_text(head + "risk:" + block.replace("\n#", "\n"))
    assert load_scenario(tmp_path / "case.yaml").risk.steps == ["ask", "assess"]


def test_saving_never_replaces_someones_work(tmp_path):
    save("theirs", path := tmp_path / "case.yaml")
    save("theirs", path)
    with pytest.raises(InputError, match="already exists"):
        save("ours", path)
    assert path.read_text() == "theirs"
