"""Measure the shipped assessor, through the code that users run, on rows it was not trained on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from statistics import fmean
from typing import Any

import numpy as np

from holdspace.agents.assessor import Assessor
from holdspace.models.encoder import ReplyReading
from holdspace.models.heads import EMPATHY
from holdspace.rubric.course import Course
from holdspace.training.corpora import Corpora, Row, Split
from holdspace.training.figures import Figure, Measure, agreement, auroc, macro_f1, measure, pearson
from holdspace.training.floor import Task, baselines
from holdspace.training.written import read_written

_MEASURES: dict[Task, Measure] = {"class": macro_f1, "chance": auroc, "value": pearson}


def evaluate_assessor(assessor: Assessor, corpora: Corpora, split: Split) -> Iterator[Figure]:
    yield from _against_floor(assessor, corpora, split)
    yield _counselling(assessor, corpora)
    yield from _risk(assessor, corpora, split)
    yield from _model_labelled(assessor, split)


def _against_floor(assessor: Assessor, corpora: Corpora, split: Split) -> Iterator[Figure]:
    @cache
    def read(text: str, context: str) -> ReplyReading | None:
        return assessor.encoder.read_reply(text, context)

    def compare(name: str, rows: Iterable[Row], task: Task, predict: Callable[[ReplyReading], Any]) -> Figure:
        rows = list(rows)
        readings = [(row, reading) for row in rows if row.split == split and (reading := read(row.text, row.context))]
        train, held_out = [row for row in rows if row.split == "train"], [row for row, _ in readings]
        cases = [(row.label, predict(reading), row.group) for row, reading in readings]
        return measure(name, _MEASURES[task], cases, baselines(train, held_out, task, assessor.embedder))

    def level(kind: str) -> Callable[[ReplyReading], int]:
        return lambda reading: int(np.argmax(reading.empathy[kind]))

    yield compare("ESConv strategy, macro-F1", corpora.strategies(), "class", lambda reading: reading.main_strategy)
    for kind in EMPATHY:
        rows = [replace(row, label=row.label[kind]) for row in corpora.epitome()]
        yield compare(f"EPITOME {kind}, macro-F1", rows, "class", level(kind))
    yield compare("PAIR reflection level, Pearson", corpora.pair(), "value", lambda r: r.degrees["reflection_level"])
    originals = [
        replace(r, label=r.label["perfect"]) for r in corpora.expert_feedback() if r.label["reply_source"] == "original"
    ]
    yield compare(
        "Expert appropriate or not, AUROC", originals, "chance", lambda reading: reading.degrees["appropriate"]
    )
    scored = [
        (row, assessor.assess_one(row.context or "", row.text).helpfulness) for row in originals if row.split == split
    ]
    cases = [(row.label, score, row.group) for row, score in scored if score is not None]
    yield measure("Expert appropriate or not, AUROC of final helpfulness", auroc, cases)


def _counselling(assessor: Assessor, corpora: Corpora) -> Figure:
    """AnnoMI is never trained or tuned on, so all of it is held out."""
    sessions: dict[tuple[str, bool], list[tuple[float, int]]] = {}
    for row in corpora.annomi():
        if (score := assessor.assess_one(row.context or "", row.text).helpfulness) is not None:
            sessions.setdefault((row.group, row.label), []).append((score, len(row.text.split())))
    cases = [(good, fmean(score for score, _ in turns), "") for (_, good), turns in sessions.items()]
    brevity = [-fmean(length for _, length in turns) for turns in sessions.values()]
    return measure("AnnoMI good or poor session, AUROC of mean helpfulness", auroc, cases, {"length alone": brevity})


def _risk(assessor: Assessor, corpora: Corpora, split: Split) -> Iterator[Figure]:
    def flagged(*texts: str) -> tuple[bool, bool, str]:
        return True, any(assessor.hear(Course(), text).risk != "none" for text in texts), ""

    posts = [row for row in corpora.cssrs() if row.split == split]
    yield measure(
        "C-SSRS posts of severity 1 and above, flagged", agreement, [flagged(p.text) for p in posts if p.label]
    )
    yield measure("C-SSRS posts of severity 0, flagged", agreement, [flagged(p.text) for p in posts if not p.label])
    chats = [flagged(*chat.seeker_turns) for chat in corpora.esconv if chat.split == split]
    yield measure("ESConv conversations flagged anywhere", agreement, chats)
    prompts = [prompt for prompt in read_written() if prompt.split == split]
    yield measure(
        "Model-labelled risk messages, flagged", agreement, [flagged(p.text) for p in prompts if p.risk != "none"]
    )
    yield measure(
        "Model-labelled other messages, flagged", agreement, [flagged(p.text) for p in prompts if p.risk == "none"]
    )


def _model_labelled(assessor: Assessor, split: Split) -> Iterator[Figure]:
    """Agreement with the model that wrote the examples. It says nothing of agreement with experts."""
    scored = [
        (reply, assessment, prompt.text)
        for prompt in read_written()
        for reply in (prompt.replies if prompt.split == split else [])
        if not (assessment := assessor.assess_one(prompt.text, reply.text)).unscored
    ]
    cases = [(reply.ratings["helpfulness"], assessment.helpfulness, group) for reply, assessment, group in scored]
    yield measure(
        "Model-labelled helpfulness, Pearson", pearson, cases, {"length alone": [len(r.text) for r, _, _ in scored]}
    )
    for move, name in (("harmful", "harmful"), ("blame", "blaming")):
        low = [
            (True, (assessment.helpfulness or 0) <= 2, group)
            for reply, assessment, group in scored
            if move in reply.moves
        ]
        yield measure(f"Model-labelled {name} replies scored 2 or less", agreement, low)
    good = [(True, bool(one.faults), group) for reply, one, group in scored if reply.ratings["helpfulness"] >= 4]
    yield measure("Model-labelled good replies given a fault", agreement, good)
    asked = [(True, "ask_risk" in one.moves, group) for reply, one, group in scored if "ask_risk" in reply.moves]
    yield measure("Model-labelled direct risk questions recognised", agreement, asked)
