"""What a release has stored opens whole in every later one. Never edit these fixtures: add new ones."""

import shutil

import yaml

from holdspace.scenarios.loader import load_scenario
from holdspace.study import exchange
from holdspace.study.analysis.gathering import HUMAN
from holdspace.study.folder import Study
from tests.conftest import FIXTURES


def test_a_format_1_scenario_keeps_every_key():
    path = FIXTURES / "format-1.yaml"
    assert load_scenario(path).model_dump(mode="json", exclude_unset=True) == yaml.safe_load(path.read_text("utf-8"))


def test_a_format_1_study_opens_merges_and_reports(holdspace, home, tmp_path):
    shutil.copytree(FIXTURES / "study-1/folder", folder := home / "studies/rehearsal")
    study = Study(folder)
    assert [(len(result.answers), len(result.talks)) for result in study.results()] == [(24, 1), (24, 1)]
    assert exchange.install(FIXTURES / "study-1/rehearsal.study").plan == study.plan
    assert exchange.merge(study, exchange.read_results(FIXTURES / "study-1/laptop.results", study.plan)).unchanged == 2
    [report] = holdspace("study", "report", "--out", tmp_path / "report.html", "--json").records
    assert (report["outcome"], report["arms"][0]["n"]) == (HUMAN, 2)
