from itertools import product

import pytest

from holdspace.agents.generator import Brief, generate, load_personas, load_problems
from holdspace.agents.review import out_of_reach
from holdspace.errors import InputError
from holdspace.scenarios.loader import load_scenario
from holdspace.scenarios.schema import EMOTIONS, RISKS
from holdspace.scenarios.writer import as_yaml, save


def test_a_seed_repeats_its_case_and_other_seeds_differ():
    assert generate(Brief(), 7) == generate(Brief(), 7)
    assert len({generate(Brief(), seed).id for seed in range(100)}) == 100
    assert not any(generate(Brief(), seed).risk for seed in range(100))


def test_every_part_makes_a_whole_case():
    titles = set()
    for seed, (problem, emotion, risk) in enumerate(product(load_problems(), EMOTIONS, (None, *RISKS))):
        case = generate(Brief(problem=problem, emotion=emotion, risk=risk), seed)
        assert (case.problem, case.emotion) == (load_problems()[problem].problem, emotion)
        assert (case.risk and case.risk.kind) == risk
        assert not list(out_of_reach(case))
        assert "{" not in as_yaml(case, "")
        titles.add(case.title.split(" (")[0])
    assert len(titles) == sum(len(problem.stories) for problem in load_problems().values())


def test_a_generated_case_is_saved_as_ordinary_yaml(tmp_path):
    case = generate(
        Brief("Job crisis", load_personas()[6].name.upper(), "Anger", "eager to please", "hard", "abuse"), 1
    )
    save(as_yaml(case, "a comment"), tmp_path / "case.yaml")
    assert load_scenario(tmp_path / "case.yaml") == case
    assert (case.name, case.style, case.difficulty) == (load_personas()[6].name, "eager", "hard")


@pytest.mark.parametrize(
    ("brief", "cause"),
    [(Brief(problem="greif"), 'Did you mean "grief"'), (Brief(problem="job", persona="retired"), "fits the persona")],
)
def test_an_impossible_brief_is_refused(brief, cause):
    with pytest.raises(InputError, match=cause):
        generate(brief, 0)
