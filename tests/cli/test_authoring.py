from tests.lines import NIGHT_SHIFT


def test_a_trainer_writes_checks_and_tries_a_case(holdspace, home):
    assert holdspace("scenario", "new", "Exam Week").returncode == 0
    checked = holdspace("scenario", "check", home / "scenarios" / "exam-week.yaml")
    assert (checked.returncode, checked.stderr) == (0, "")
    skilled, flat, harsh = holdspace("scenario", "try", "exam-week", "--json").records
    assert [one["outcome"] for one in (skilled, flat, harsh)] == ["eased", "unchanged", "left"]
    assert [one["guarded_told"] for one in (skilled, flat, harsh)] == [1, 0, 0]
    assert not (home / "holdspace.db").exists()
    assert "already exists" in holdspace("scenario", "new", "exam-week").stderr


def test_check_warns_of_facts_that_cannot_be_reached(holdspace, tmp_path):
    extra = "  - text: My car broke down.\n    new_belief: It will pass.\n"
    (path := tmp_path / "case.yaml").write_text(NIGHT_SHIFT.read_text().replace("0.6", "1") + extra)
    result = holdspace("scenario", "check", path)
    assert result.returncode == 0
    assert "line 10: this fact will hardly ever be reached" in result.stderr
    assert "line 12: this can't be reached" in result.stderr


def test_generated_cases_join_the_list_and_pass_the_check(holdspace):
    made = holdspace("scenario", "generate", "--problem", "grief", "--seed", 5, "--count", 2, "--json").records
    listed = holdspace("scenario", "list", "--json").records
    assert {one["id"] for one in made} == {one["id"] for one in listed[:2]}
    assert holdspace("scenario", "check", *(one["path"] for one in made)).returncode == 0


def test_practise_next_follows_the_weakest_skill(holdspace):
    assert holdspace("scenario", "next", "--json").records[0]["skill"] is None
    holdspace("practice", "--scenario", NIGHT_SHIFT, "--json", replies=["You should quit.", "Go and see your boss."])
    [chosen] = holdspace("scenario", "next", "--json").records
    holdspace("practice", "--next", "--difficulty", "Hard", "--json", replies=["You should get some rest."])
    cases = {one["id"]: one for one in holdspace("scenario", "list", "--json").records}
    assert chosen["skill"] == "holding-advice" and "holding-advice" in cases[chosen["id"]]["practises"]
    assert holdspace("history", "--trainee", "me", "--json").records[-1]["scenario"] == chosen["id"]
    assert holdspace("scenario", "next", "--json").records[0]["id"] != chosen["id"]


def test_eval_seeker_measures_the_generator(holdspace):
    passing, recovered = holdspace("eval", "seeker", "--only", "generator", "--json").records
    assert (passing["value"], passing["n"]) == (1, 100)
    assert recovered["value"] >= 0.8
