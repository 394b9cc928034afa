import csv

import pytest


def test_a_simulated_study_runs_from_init_to_a_report_over_several_data_folders(holdspace, tmp_path, home, monkeypatch):
    design, roster, packed = tmp_path / "dry-run.yaml", tmp_path / "class.csv", tmp_path / "a.study"
    holdspace("study", "init", design, "--simulated")
    design.write_text(
        design.read_text().replace("conversations: 3", "conversations: 1").replace("replies: 6", "replies: 2")
    )
    roster.write_text("Name\n" + "".join(f"Script {number}\n" for number in range(6)))
    assert holdspace("study", "enrol", roster, "--study", design).returncode == 0
    holdspace("study", "pack", "--out", packed)
    codes = [row["code"] for row in csv.DictReader((tmp_path / "dry-run-key.csv").read_text("utf-8-sig").splitlines())]
    for laptop in range(2):
        monkeypatch.setenv("HOLDSPACE_HOME", str(tmp_path / f"laptop-{laptop}"))
        assert holdspace("study", "simulate", *codes[laptop::2], "--study", packed).returncode == 0
        holdspace("study", "results", "--out", tmp_path / f"{laptop}.results")
    monkeypatch.setenv("HOLDSPACE_HOME", str(home))
    assert holdspace("study", "merge", tmp_path).stdout.count("3 updated") == 2
    assert {row["at"] for row in holdspace("study", "status", "--json").records} <= {"Finished", "Second test"}
    coached = next(row for row in holdspace("study", "cohort", "--json").records if row["arm"] == "coached")
    assert "Helpfulness" in holdspace("study", "read", coached["code"].lower()).stdout
    [report] = holdspace("study", "report", "--out", tmp_path / "r.html", "--json").records
    assert "SIMULATED" in (tmp_path / "r.html").read_text()
    holdspace("study", "export", "--out", tmp_path / "out")
    [again] = holdspace("study", "analyze", tmp_path / "out/scores.csv", "--json").records
    gains = [{arm["arm"]: arm["gain"] for arm in found["arms"]} for found in (report, again)]
    assert gains[0] == pytest.approx(gains[1], abs=1e-5)
    design.write_text(design.read_text().replace("replies: 2", "replies: 3"))
    assert "frozen" in holdspace("study", "enrol", roster, "--study", design).stderr


def test_a_design_with_no_contact_is_refused_with_its_line(holdspace, tmp_path):
    holdspace("study", "init", design := tmp_path / "s.yaml")
    refused = holdspace("study", "enrol", "--count", 2, "--study", design)
    assert refused.returncode == 1
    assert 'line 7: "contact" is missing' in refused.stderr


def test_a_trainer_sees_what_a_trainee_flagged(holdspace):
    holdspace("practice", "--trainee", "Sam", "--seed", 1, "--json", replies=["Oh.", "What happened?", "/flag too low"])
    [flag] = holdspace("study", "flagged", "--json").records
    assert (flag["who"], flag["reply"], flag["flag_reason"]) == ("Sam", "What happened?", "too low")
