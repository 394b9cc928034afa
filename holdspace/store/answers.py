"""Answers to the baseline and the post-test. An answer keeps every score it has had; the latest counts."""

from holdspace.records import Assessment, Phase, Record
from holdspace.store.database import Database, now
from holdspace.store.trainees import Trainee


class Answer(Record):
    id: int
    phase: Phase
    item: str
    reply: str
    created_at: str
    assessment: Assessment


def answers_of(database: Database, trainee: Trainee) -> list[Answer]:
    rows = database.run(
        "SELECT test_answers.*, (SELECT assessment FROM test_scores WHERE answer_id = test_answers.id "
        "ORDER BY id DESC LIMIT 1) AS assessment FROM test_answers WHERE trainee_id = ? ORDER BY id",
        trainee.id,
    )
    return [database.decoded(Answer, row, "assessment") for row in rows]


def save_answer(database: Database, trainee: Trainee, phase: Phase, item: str, reply: str, score: Assessment) -> None:
    """An item is answered once: a second answer, from another window, is ignored."""
    with database.transaction():
        for row in database.run(
            "INSERT OR IGNORE INTO test_answers (trainee_id, phase, item, reply, created_at) "
            "VALUES (?, ?, ?, ?, ?) RETURNING id",
            *(trainee.id, phase, item, reply, now()),
        ):
            save_score(database, row[0], score)


def save_score(database: Database, answer_id: int, score: Assessment) -> None:
    database.run(
        "INSERT INTO test_scores (answer_id, assessment, assessor_version, rubric_version) VALUES (?, ?, ?, ?)",
        *(answer_id, score.model_dump_json(), score.assessor_version, score.rubric_version),
    )
