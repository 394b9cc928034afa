"""Reader for the model-written interviews, whose format interviews/README.md defines."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from holdspace.fields import as_list
from holdspace.files import read_data
from holdspace.scenarios.loader import load_library
from holdspace.scenarios.schema import Scenario
from holdspace.training.corpora import Split

INTERVIEWS = Path(__file__).parent / "interviews"


@dataclass(frozen=True)
class Interview:
    case: Scenario
    questions: list[tuple[str, int | None]]  # each with the position of the fact that answers it, if one does


def small_interviews(split: Split) -> list[Interview]:
    paths = [path for path in sorted((INTERVIEWS / split).glob("*.yaml")) if path.stem != "protocol"]
    return [_small(entry) for path in paths for entry in read_data(path)]


def library_interviews(split: Split) -> list[Interview]:
    """For training, the cases' own `asks` are interviews too."""
    cases = {case.id: case for case in load_library()}
    interviews = [Interview(case, list(_asks(case))) for case in cases.values() if split == "train"]
    for path in sorted((INTERVIEWS / split / "library").glob("*.yaml")):
        for name, entry in read_data(path).items():
            asked = [(text, at) for at, texts in entry["questions"].items() for text in as_list(texts)]
            interviews.append(Interview(cases[name], [*asked, *_unanswerable(entry)]))
    return interviews


def protocol_wordings(split: Split) -> dict[str, dict[str, list[str]]]:
    """By kind of risk, and then by step."""
    return dict(read_data(INTERVIEWS / split / "protocol.yaml"))


def _asks(case: Scenario) -> Iterator[tuple[str, int]]:
    return ((question, at) for at, fact in enumerate(case.facts) for question in fact.asks)


def _unanswerable(entry: dict[str, Any]) -> list[tuple[str, None]]:
    return [(question, None) for question in entry.get("unanswerable", [])]


def _small(entry: dict[str, Any]) -> Interview:
    facts = [{key: value for key, value in fact.items() if key != "questions"} for fact in entry["facts"]]
    fields = {key: entry[key] for key in ("id", "emotion", "problem", "opening")}
    case = Scenario.model_validate(fields | {"title": entry["id"], "situation": entry["problem"], "facts": facts})
    asked = [(question, at) for at, fact in enumerate(entry["facts"]) for question in fact["questions"]]
    return Interview(case, [*asked, *_unanswerable(entry)])
