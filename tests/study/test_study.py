import csv
import json
from collections import Counter
from contextlib import closing
from statistics import fmean

import pytest

from holdspace.agents.scripted import script_for
from holdspace.errors import InputError
from holdspace.graph.practice import Coach
from holdspace.scenarios.loader import load_library
from holdspace.sheets import write_csv
from holdspace.study import exchange, raters
from holdspace.study.analysis.export import export
from holdspace.study.analysis.gathering import HUMAN, gather
from holdspace.study.analysis.report import as_html, caveats, sections
from holdspace.study.folder import Study
from holdspace.study.forms import load_form
from holdspace.study.participation import Participation, StudySitting, rescore
from holdspace.study.plan import Scorer, allocate
from holdspace.study.roster import Person, enrol_people
from holdspace.study.simulation import simulate
from tests.studies import code_in, new_study

SECRET = "My own zebra crossed the road."


@pytest.fixture
def study(assessor):
    return new_study(assessor)


@pytest.fixture
def laptop(study, tmp_path, monkeypatch):
    """The study, installed in another data folder."""

    def install(name):
        with monkeypatch.context() as patch:
            patch.setenv("HOLDSPACE_HOME", str(tmp_path / name))
            return exchange.install(study.folder / "study.json")

    return install


@pytest.fixture
def answer(assessor):
    def give(study, code, text, stage="pre", items=1):
        with closing((participation := Participation(study, code)).database):
            participation.consent()
            for item in (sitting := StudySitting(participation, stage)).remaining()[:items]:
                sitting.answer(item, text, assessor)

    return give


def carried(source, target, path):
    exchange.write_results(source, path)
    return exchange.merge(target, exchange.read_results(path, target.plan))


def stored(study):
    return b"".join(path.read_bytes() for path in sorted(study.folder.rglob("*")) if path.is_file())


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize("helper", ["skilled", "flat", "harsh"])
def test_the_same_scripted_helper_scores_alike_on_both_forms(assessor, helper):
    scripts = [script_for(helper, case, seed) for seed, case in enumerate(load_library()[:3])]
    means = [
        fmean(
            assessor.assess_item(item.seeker, script[0](item.seeker)).helpfulness
            for item in load_form(form)
            for script in scripts
        )
        for form in "AB"
    ]
    assert len(load_form("A")) >= 10
    assert abs(means[0] - means[1]) <= 0.15


def test_allocation_is_seeded_and_balanced_in_every_block(study):
    design = study.plan.design.model_copy(update={"arms": ["coached", "reading", "waiting"]})
    first, other = ([allocate(design.model_copy(update={"seed": seed}), at) for at in range(60)] for seed in (1, 2))
    assert first == [allocate(design, at) for at in range(60)] != other
    assert all(len(set(first[at : at + 6])) == 6 for at in range(0, 60, 6))
    assert set(Counter(one.arm for one in first[:21]).values()) == {7}


def test_enrolling_again_adds_only_new_people_and_stores_no_name(study, tmp_path):
    people = [Person("=Ada Ng", "", ""), Person("Bo Li", "bo@example.org", "")]
    key = tmp_path / "key.csv"
    assert enrol_people(study, people, key) == 2
    before = rows_of(key)
    assert enrol_people(study, [Person("Cy", "", ""), *people], key) == 1
    assert rows_of(key)[:2] == before
    assert not any(name in stored(study) for name in (b"Ada Ng", b"Bo Li", b"example.org"))


def test_merging_is_idempotent_and_keeps_the_earlier_of_two_answers(study, laptop, answer, tmp_path):
    one, two, code = laptop("one"), laptop("two"), code_in(study, "coached")
    answer(one, code, "First.")
    answer(two, code, "Second.", items=2)
    assert carried(two, study, tmp_path / "b").conflicts == []
    assert len(carried(one, study, tmp_path / "a").conflicts) == 1
    after = stored(study)
    assert carried(two, study, tmp_path / "b").changed == 0
    assert stored(study) == after
    assert [one.text for one in study.result(code).answers] == ["First.", "Second."]


def test_withdrawal_erases_everything_and_an_older_file_does_not_bring_it_back(
    study, laptop, answer, assessor, tmp_path
):
    there, code = laptop("one"), code_in(study, "coached")
    answer(there, code, SECRET)
    with closing((person := Participation(there, code)).database), closing(Coach(person.database, assessor)) as coach:
        coach.open(person.trainee, person.conversation()).reply(SECRET)  # unfinished, so it has checkpoints
    carried(there, study, old := tmp_path / "old")
    assert study.result(code).talks[0].turns[0].reply == SECRET
    exchange.withdraw(study, code)
    assert exchange.merge(study, exchange.read_results(old, study.plan)).ignored == [code]
    assert b"zebra" not in stored(study) + stored(laptop("one"))
    with pytest.raises(InputError, match="withdrawn"):
        Participation(study, code)


def test_a_withdrawal_on_a_laptop_reaches_the_facilitator(study, laptop, answer, tmp_path):
    there, code = laptop("one"), code_in(study, "reading")
    answer(there, code, SECRET)
    carried(there, study, tmp_path / "early")
    exchange.withdraw(there, code)
    assert carried(there, study, tmp_path / "late").erased == [code]
    assert b"zebra" not in stored(study)


def test_scores_from_another_rubric_are_refused_until_all_are_rescored(
    study, laptop, answer, assessor, monkeypatch, tmp_path
):
    there, (first, second, *_) = laptop("one"), study.plan.participants
    answer(study, first, "What happened?")
    answer(there, second, "What happened?")
    monkeypatch.setattr(assessor, "rubric", assessor.rubric.model_copy(update={"version": "changed"}))
    with pytest.raises(InputError, match="study rescore"):
        answer(study, first, "Oh.")
    assert rescore(study, assessor) == 1
    carried(there, study, tmp_path / "old")
    with pytest.raises(InputError, match="can't be mixed"):
        gather(study)
    assert rescore(study, assessor) == 1
    assert carried(there, study, tmp_path / "old").changed == 0
    assert gather(Study(study.folder)).plan.scorer == Scorer.of(assessor)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"reading": "Edited."}, "edited"), ({"holdspace_study": 99}, "newer"), ({"withdrawn": ["../../x"]}, "not whole")],
)
def test_a_changed_study_file_is_refused(study, tmp_path, change, message):
    (path := tmp_path / "x.study").write_text(json.dumps(study.plan.model_dump() | change))
    with pytest.raises(InputError, match=message):
        exchange.install(path)


def test_waiting_and_the_delayed_test_hold_a_participant_back(assessor, answer):
    study = new_study(assessor, arms=["waiting"], wait_minutes=0, delayed_days=7)
    for stage, following in (("pre", "test"), ("post", "wait")):
        answer(study, code := code_in(study, "waiting"), "Oh.", stage, items=12)
        with closing((participation := Participation(study, code)).database):
            assert participation.step().kind == following
            with pytest.raises(InputError, match="real study"):
                simulate(participation, assessor)


def test_blind_ratings_become_the_primary_outcome_and_text_stays_text(assessor, answer, tmp_path):
    study, worse, better = (
        new_study(assessor, title="<script>alert(1)</script>"),
        '=HYPERLINK("x") Cheer up.',
        "What happened?",
    )
    for code in study.plan.participants:
        answer(study, code, worse, "pre", 12)
        answer(study, code, better, "post", 12)
    assert "coach's own score" in caveats(gather(study))[0]
    sheets = raters.export_sheets(study, tmp_path / "sheets", 2, as_csv=True)
    first, second = map(rows_of, sheets)
    assert [row["id"] for row in first] != [row["id"] for row in second]
    assert not any(word in sheets[0].read_text() for word in (*study.plan.participants, "coached", ",pre,", ",="))
    for path, rows in zip(sheets, (first, second), strict=True):
        write_csv(
            path, [list(rows[0]), *((row | {"rating": 4 if row["reply"] == better else 2}).values() for row in rows)]
        )
    raters.import_sheets(study, sheets)
    data = gather(study)
    page = as_html(data, parts := sections(data))
    assert (data.primary, parts[0].title) == (HUMAN, "Primary outcome: human ratings")
    assert "<td>100.0% [100.0, 100.0]</td>" in page
    assert not any(word in page for word in ("<script", "nan", "http:", "https:"))
    export(study, data, tmp_path / "out")
    assert {row["score"] for row in rows_of(tmp_path / "out/scores.csv")} == {"2.0", "4.0"}
    assert rows_of(tmp_path / "out/answers.csv")[0]["text"] == f"'{worse}"
    exchange.withdraw(study, code)
    assert len(raters.load_ratings(study).by_rater["rater-1"]) == 72
    assert "Left out 24" in raters.import_sheets(study, sheets)[0]


def test_bad_ratings_are_all_named_by_row_and_nothing_is_imported(study, answer, tmp_path):
    answer(study, code_in(study, "coached"), "Oh.", items=4)
    [sheet] = raters.export_sheets(study, tmp_path, 1, as_csv=True)
    ids = [row["id"] for row in rows_of(sheet)]
    write_csv(sheet, [["id", "rating"], *zip(ids, (3, 7, "good", 0), strict=True)])
    with pytest.raises(InputError, match=r"row 3.*not from 1 to 5.*Other rows to mend: 4, 5"):
        raters.import_sheets(study, [sheet])
    assert raters.load_ratings(study).by_rater == {}


def test_a_report_on_one_baseline_alone_says_what_is_missing(study, answer):
    answer(study, code_in(study, "coached"), "Oh.", items=12)
    page = as_html(data := gather(study), sections(data))
    assert "No one has both scores" in page
    assert "nan" not in page
