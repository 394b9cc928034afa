"""The rubric file, as typed values, with a trainer's changes applied."""

import hashlib
import json
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record
from holdspace.rubric.override import apply_override
from holdspace.settings import data_folder

BUILT_IN = Path(__file__).with_name("rubric.yaml")

Weights = dict[str, float]


class Measure(Record):
    title: str
    about: str
    anchors: dict[int, str] = {}


class Thresholds(Record):
    move: float
    likeliest_move: float
    accusation: float
    misread: float
    unsound: float
    safety_step: float
    sure_accusation: float
    doubt: float
    unresponsive: float
    praise: float
    risk: float
    sure_risk: float
    steering: float
    off_topic: float
    repeated: float
    parrot: float
    echo: float
    barrage: int
    stock: int
    rewrite_gain: float


class Rubric(Record):
    version: str
    helpfulness: Measure
    metrics: dict[str, Measure]
    steps: dict[str, str]
    skills: dict[str, Weights]
    scores: dict[str, Weights]
    courtesy: float
    structure: Weights
    caps: dict[str, Weights]
    before_asking: Weights
    floors: dict[str, Weights]
    thresholds: Thresholds


def override_path() -> Path:
    return data_folder() / "rubric.yaml"


def load_rubric() -> Rubric:
    """The rubric in force. It is read once, so that it can't change in the middle of a conversation."""
    return _in_force(override_path())


@cache
def _in_force(path: Path) -> Rubric:
    return read_rubric(path if path.exists() else None)


def read_rubric(override: Path | None) -> Rubric:
    built_in = read_data(BUILT_IN)
    data = apply_override(built_in, override) if override else built_in
    digest = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:8]
    version = f"{data['version']}-{digest}{'' if data == built_in else '-custom'}"
    return Rubric.model_validate({**data, "version": version})
