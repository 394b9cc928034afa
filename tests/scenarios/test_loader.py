import random
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from holdspace.agents.generator import load_problems
from holdspace.errors import InputError
from holdspace.models.hmm import DISTRESSED
from holdspace.scenarios.loader import (
    LIBRARY,
    any_ordinary_case,
    find_scenario,
    load_catalogue,
    load_library,
    load_scenario,
)
from holdspace.scenarios.schema import DIFFICULTIES, RISKS, STYLES, SkillName
from holdspace.settings import load_settings
from tests.conftest import FIXTURES
from tests.lines import NIGHT_SHIFT

CLEAN = NIGHT_SHIFT.read_text().replace("Dana", "Zoë")


def load(tmp_path, data):
    path = tmp_path / "case.yaml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_scenario(path)


def test_the_library_is_wide_and_is_made_of_ordinary_files():
    cases = load_library()
    assert {case.id: case for case in cases} == {path.stem: load_scenario(path) for path in LIBRARY.glob("*.yaml")}
    assert len(cases) >= 24 and all(case.content_note and len(case.facts) >= 20 for case in cases)
    for key, values in {"emotion": DISTRESSED, "style": STYLES, "difficulty": DIFFICULTIES}.items():
        assert {getattr(case, key) for case in cases} == set(values)
    assert {one.problem for one in load_problems().values()} <= {case.problem for case in cases}
    risks = [case.risk for case in cases if case.risk]
    assert {risk.concern for risk in risks} == {*RISKS, "third-person"}
    assert all(all(risk.answers.model_dump().values()) for risk in risks)
    assert {skill for case in cases if not case.risk for skill in case.skills} == set(get_args(SkillName))


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("emotion: anger", "Emotion: Anger").replace("0.6", "0,6"),
        CLEAN + "content_note:\n",
        CLEAN.replace(" ", "\u00a0"),
    ],
    ids=["bom-crlf", "utf-16", "cp1252", "case-and-comma", "blank-key", "no-break-spaces"],
)
def test_a_file_loads_the_same_however_it_was_saved(tmp_path, data):
    assert load(tmp_path, data) == load(tmp_path, CLEAN)


def test_no_is_a_word(tmp_path):
    assert load(tmp_path, CLEAN.replace("Nights again", "no")).title == "no"


def test_every_problem_is_reported_with_its_line(tmp_path):
    with pytest.raises(InputError) as refusal:
        wrong = CLEAN.replace("emotion: anger", "emotion: cross").replace("trust: 0.6", "trsut: 0.6")
        load(tmp_path, wrong + "title: Twice\nstyle: gaurded\n")
    emotion, key, duplicate, style = str(refusal.value).splitlines()
    assert 'case.yaml, line 3: "emotion"' in emotion and 'Did you mean "anger"?' in emotion
    assert 'line 10: unknown key "trsut". Did you mean "trust"?' in key
    assert 'line 11: duplicate key "title", first given on line 2' in duplicate
    assert "line 12" in style and 'Did you mean "guarded"?' in style


def test_choices_and_lists_load_as_people_type_them(tmp_path):
    typed = "    asks: [Any mistakes?, How is work?]\nstyle: Eager to please\n"
    case = load(tmp_path, CLEAN + typed + "risk: {kind: Self harm, cue: a, disclosure: b, steps: 'Ask, plan'}")
    assert (case.style, case.risk.kind, case.risk.steps) == ("eager", "self-harm", ["ask", "plan"])
    assert case.facts[1].asks == ["Any mistakes?", "How is work?"]


def test_a_trainers_case_is_not_displaced_by_a_built_in_one_with_its_id(home):
    (home / "scenarios" / "week 1").mkdir(parents=True)
    (home / "scenarios" / "week 1" / "mine.yaml").write_text(CLEAN.replace("night-shift", "the-later-flight"))
    assert find_scenario("the-later-flight", home).title == "Nights again"


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN + "title: Twice\n", 'line 11: duplicate key "title"'),
        (CLEAN.replace("0.6", "6"), "from 0 to 1"),
        (CLEAN.replace("Nights again", "Nights: again"), "line 2: not valid YAML"),
        ("", "not a scenario"),
        ("a: " + "[" * 5000, "20 levels"),
        ("a: &a [*a]", "20 levels"),
        (BOMB, "aliases expanded"),
        (CLEAN + "#" * 1024 * 1024, "1 MB"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        load(tmp_path, data)


def test_a_trainers_folder_joins_the_library_and_a_broken_file_is_named(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "mine.yaml").write_text(CLEAN)
    (home / "scenarios" / "broken.yml").write_text("title: [")
    assert find_scenario("Night-Shift", home).title == "Nights again"
    assert [path.name for path in load_catalogue(home).broken] == ["broken.yml"]


def test_an_unknown_id_suggests_the_nearest(home):
    with pytest.raises(InputError, match='Did you mean "the-grey-round"'):
        find_scenario("the-gray-round", home)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.integers(0, 700), st.integers(0, 12), st.text("{}[]\"',:-?&*!|>#%\\e \t\n\x1b", max_size=5))
def test_any_damage_gives_a_scenario_or_a_message(tmp_path, at, lost, noise):
    text = (FIXTURES / "cue.yaml").read_text()
    (path := tmp_path / "case.yaml").write_text(text[:at] + noise + text[at + lost :])
    try:
        assert "\\u001b" not in load_scenario(path).model_dump_json()
    except InputError as error:
        assert "case.yaml" in str(error)


def test_a_built_in_case_is_found_without_reading_the_rest(home):
    assert all(find_scenario(case.id, home) == case for case in load_library())
    ordinary = [case for case in load_library() if not case.risk]
    assert all(any_ordinary_case(seed) == random.Random(seed).choice(ordinary) for seed in range(5))


def test_a_number_sign_and_a_colon_are_kept_where_people_mean_them(home):
    home.mkdir()
    (home / "settings.yaml").write_text("helplines:  # ours\n  - Nightline, dial #4400\n  - NHS line: 111\n")
    assert load_settings().helplines == ["Nightline, dial #4400", "NHS line: 111"]
