"""Measure the shipped assessor, through the code that users run, on rows it was not trained on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from statistics import fmean, median
from typing import Any

import numpy as np

from holdspace.agents.assessor import Assessor
from holdspace.models.encoder import ReplyReading
from holdspace.models.heads import EMPATHY
from holdspace.records import Message
from holdspace.rubric.course import Course
from holdspace.rubric.summary import summarise
from holdspace.training.checks import run_checks
from holdspace.training.corpora import Corpora, Row, Split
from holdspace.training.figures import Figure, Measure, auroc, macro_f1, measure, pearson, share, spearman
from holdspace.training.floor import Task, baselines
from holdspace.training.relabelled import read_labels

_MEASURES: dict[Task, Measure] = {"class": macro_f1, "chance": auroc, "value": pearson}


def evaluate_assessor(assessor: Assessor, corpora: Corpora, split: Split, parts: Iterable[str]) -> Iterator[Figure]:
    """Each part is a key of `runs`."""
    runs: dict[str, Callable[[], Iterable[Figure]]] = {
        "heads": lambda: _against_floor(assessor, corpora, split),
        "helpfulness": lambda: [_expert(assessor, corpora, split), *_relabelled(assessor, corpora, split)],
        # Measuring on it while choosing between models would be tuning on it.
        "annomi": lambda: _counselling(assessor, corpora) if split == "test" else [],
        "risk": lambda: _risk(assessor, corpora, split),
        "checks": lambda: run_checks(assessor, split),
    }
    for part in parts:
        yield from runs[part]()


def _originals(corpora: Corpora) -> list[Row]:
    return [row for row in corpora.expert_feedback() if row.label["reply_source"] == "original"]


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
        rows = [replace(row, label=row.label[kind][0]) for row in corpora.epitome()]
        yield compare(f"EPITOME {kind}, macro-F1", rows, "class", level(kind))
    yield compare("PAIR reflection level, Pearson", corpora.pair(), "value", lambda r: r.degrees["reflection_level"])
    rows = [replace(row, label=row.label["perfect"]) for row in _originals(corpora)]
    yield compare("Expert appropriate or not, AUROC", rows, "chance", lambda reading: reading.degrees["appropriate"])


def _expert(assessor: Assessor, corpora: Corpora, split: Split) -> Figure:
    cases, brevity = [], []
    for row in _originals(corpora):
        if row.split == split:
            before = [Message(role=turn["speaker"], text=turn["text"]) for turn in row.label["context"]]
            if (score := assessor.assess(assessor.follow(before)[1], row.text).helpfulness) is not None:
                cases.append((row.label["perfect"], score, row.group))
                brevity.append(-len(row.text.split()))
    return measure("Expert appropriate or not, AUROC of final helpfulness", auroc, cases, {"length alone": brevity})


def _relabelled(assessor: Assessor, corpora: Corpora, split: Split) -> Iterator[Figure]:
    """Real people's replies, but a model's ratings: this says nothing of agreement with experts."""
    labels, replies, wholes = read_labels(), [], []
    for chat in corpora.esconv:
        if chat.split == split and (ratings := labels.conversations.get(str(chat.index))):
            turns, _ = assessor.follow(chat.messages)
            said = [(f"{chat.index}/{at}", text) for at, (text, strategy) in enumerate(chat.turns) if strategy]
            replies += [
                (labels.replies[key].ratings["helpfulness"], turn.helpfulness, str(chat.index), len(text))
                for (key, text), turn in zip(said, turns, strict=True)
                if key in labels.replies and not turn.unscored
            ]
            summary = summarise(turns)
            wholes.append((ratings["helpfulness"], summary and summary.helpfulness, "", fmean(len(t) for _, t in said)))
    for name, rows in (("replies", replies), ("conversations", wholes)):
        lengths = {"length alone": [row[3] for row in rows]}
        yield measure(f"Model-labelled ESConv {name}, Spearman", spearman, [row[:3] for row in rows], lengths)


def _counselling(assessor: Assessor, corpora: Corpora) -> Iterator[Figure]:
    """No model is trained on AnnoMI, but two of the rubric's rules were found by reading its training split."""
    rows = []
    for good, messages, split in corpora.annomi():
        summary = summarise(assessor.follow(messages)[0])
        length = fmean(len(message.text.split()) for message in messages if message.role == "helper")
        rows.append((good, summary and summary.helpfulness, "", -length, split))
    for name, kept in (("all", rows), ("outside the training split", [row for row in rows if row[4] != "train"])):
        title = f"AnnoMI good or poor session, {name}, AUROC of the summary"
        yield measure(title, auroc, [row[:3] for row in kept], {"length alone": [row[3] for row in kept]})


def _risk(assessor: Assessor, corpora: Corpora, split: Split) -> Iterator[Figure]:
    posts = [row for row in corpora.cssrs() if row.split == split]
    groups = {
        "C-SSRS posts of severity 1 and above, flagged": [[post.text] for post in posts if post.label],
        "C-SSRS posts of severity 0, flagged": [[post.text] for post in posts if not post.label],
        "ESConv conversations flagged anywhere": [chat.seeker_turns for chat in corpora.esconv if chat.split == split],
    }
    cut = median(len(post.text) for post in corpora.cssrs() if post.split == "train")
    for name, talks in groups.items():
        flagged = [any(assessor.hear(Course(), text).risk != "none" for text in texts) for texts in talks]
        yield share(name, flagged, by_length=[any(len(text) > cut for text in texts) for texts in talks])
