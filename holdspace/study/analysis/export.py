"""Tidy CSV files and their codebook, for R, SPSS and Excel."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean

from holdspace.files import read_data
from holdspace.sheets import Cell, write_csv
from holdspace.study.analysis.gathering import HUMAN, Gathered
from holdspace.study.folder import Study
from holdspace.study.participation import questions_at, standing_of
from holdspace.study.raters import reply_id

_Rows = Iterator[Mapping[str, Cell]]


def export(study: Study, data: Gathered, folder: Path) -> list[str]:
    """The names of the files written. A missing value is an empty cell."""
    book: dict[str, dict[str, str]] = read_data(Path(__file__).with_name("codebook.yaml"))
    ratings = data.ratings.by_rater
    tables: dict[str, _Rows] = {
        "participants.csv": _participants(study),
        "scores.csv": _scores(data),
        "answers.csv": _answers(study, data),
        "questionnaires.csv": _responses(study),
        "ratings.csv": (
            {"reply_id": key, "rater": rater, "rating": value}
            for rater in ratings
            for key, value in ratings[rater].items()
        ),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in tables.items():
        write_csv(
            folder / name, [list(book[name]), *([_tidy(row.get(column)) for column in book[name]] for row in rows)]
        )
    meanings = {column: meaning for columns in book.values() for column, meaning in columns.items() if meaning}
    entries = ([name, column, meanings[column]] for name, columns in book.items() for column in columns)
    write_csv(folder / "codebook.csv", [["file", "variable", "meaning"], *entries])
    return [*tables, "codebook.csv"]


def _tidy(cell: Cell) -> Cell:
    """One line a row, since SPSS can't read a line break inside a cell."""
    return " ".join(cell.splitlines()) if isinstance(cell, str) else round(cell, 6) if isinstance(cell, float) else cell


def _participants(study: Study) -> _Rows:
    plan = study.plan
    for code, allocation in plan.participants.items():
        result = study.result(code)
        yield {
            "participant": code,
            **allocation.model_dump(),
            "status": standing_of(plan, result).lower(),
            "conversations": sum(talk.finished for talk in result.talks),
            "simulated": int(plan.design.simulated),
        }


def _scores(data: Gathered) -> _Rows:
    primary = data.primary
    for one in data.people:
        for stage in one.finished:
            values = {name: scores.get(stage) for name, scores in one.measures.items()}
            who = {
                "participant": one.code,
                "arm": one.allocation.arm,
                "phase": stage,
                "form": one.allocation.form(stage),
            }
            yield {**who, **values, "score": values.get(primary)}


def _answers(study: Study, data: Gathered) -> _Rows:
    for result in study.results():
        allocation = study.plan.participants[result.code]
        for one in result.answers:
            ratings = data.ratings.of(key := reply_id(study.plan, result.code, one))
            yield {
                "participant": result.code,
                "arm": allocation.arm,
                "phase": one.stage,
                "form": allocation.form(one.stage),
                "item": one.item,
                "reply_id": key,
                "answered_at": one.at.isoformat(timespec="seconds"),
                "strategy": next(iter(one.score.strategies), None),
                HUMAN: fmean(ratings) if ratings else None,
                **one.score.measures(),
                "text": one.text,
            }


def _responses(study: Study) -> _Rows:
    asked = {one.item: one for stage in study.plan.design.stages for one in questions_at(study.plan, stage)}
    for result in study.results():
        who = {"participant": result.code, "arm": study.plan.participants[result.code].arm}
        for one in result.responses:
            question = asked[one.item]
            labels = {str(point): label for point, label in enumerate(question.questionnaire.scale, 1)}
            given = {"point": one.text, "text": labels.get(one.text)} if labels else {"text": one.text}
            yield {**who, "phase": one.stage, "item": one.item, "question": question.text, **given}
