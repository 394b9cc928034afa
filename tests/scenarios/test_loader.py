import pytest

from holdspace.errors import InputError
from holdspace.models.hmm import DISTRESSED
from holdspace.scenarios.loader import find_scenario, load_catalogue, load_scenario
from tests.lines import NIGHT_SHIFT

CLEAN = NIGHT_SHIFT.read_text().replace("Dana", "Zoë")


def load(tmp_path, data):
    path = tmp_path / "case.yaml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_scenario(path)


def test_the_library_has_a_scenario_for_each_starting_emotion(home):
    catalogue = load_catalogue(home)
    assert not catalogue.broken
    assert {case.emotion for case in catalogue.scenarios} == set(DISTRESSED)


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
        load(tmp_path, CLEAN.replace("emotion: anger", "emotion: cross").replace("trust: 0.6", "trsut: 0.6"))
    assert 'line 3: "emotion"' in str(refusal.value)
    assert 'line 10: unknown key "trsut". Did you mean "trust"?' in str(refusal.value)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN + "title: Twice\n", 'line 11: duplicate key "title"'),
        (CLEAN.replace("0.6", "6"), "less than or equal to 1"),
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
