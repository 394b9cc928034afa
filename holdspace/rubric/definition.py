"""The rubric file, as typed values."""

import hashlib
import json
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record

Weights = dict[str, float]


class Measure(Record):
    title: str
    about: str
    anchors: dict[int, str] = {}


class Thresholds(Record):
    move: float
    likeliest_move: float
    accusation: float
    sure_accusation: float
    unresponsive: float
    praise: float
    risk: float
    sure_risk: float
    off_topic: float
    on_topic_similarity: float
    repeated: float
    parrot: float
    barrage: int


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
    floors: dict[str, Weights]
    thresholds: Thresholds


@cache
def load_rubric() -> Rubric:
    data = read_data(Path(__file__).with_name("rubric.yaml"))
    digest = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:8]
    return Rubric.model_validate({**data, "version": f"{data['version']}-{digest}"})
