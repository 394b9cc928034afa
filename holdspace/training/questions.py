"""Reader for the model-written interviews, whose format interviews/README.md defines."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
    paths = [path for path in sorted((INTERVIEWS / split).glob("*.yaml")) if path.stem not in ("library", "protocol")]
    return [_small(entry) for path in paths for entry in read_data(path)]


def library_interviews(split: Split) -> list[Interview]:
    """For training, the questions are the cases' own `asks`."""
    if split == "train":
        return [Interview(case, list(_asks(case))) for case in load_library()]
    written = read_data(INTERVIEWS / split / "library.yaml")
    return [
        Interview(case, [*((text, at) for at, text in entry["questions"].items()), *_unanswerable(entry)])
        for case in load_library()
        if (entry := written.get(case.id))
    ]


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
