"""The database's formats. Format N is reached by running the first N migrations. Never edit a released one."""

import sqlite3

from holdspace.errors import StoreError

MIGRATIONS = (
    """
    CREATE TABLE trainees (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        first_form TEXT NOT NULL,
        created_at TEXT NOT NULL
    );
    CREATE TABLE conversations (
        id TEXT PRIMARY KEY,
        trainee_id INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
        scenario TEXT NOT NULL,
        seed TEXT NOT NULL,
        started_at TEXT NOT NULL,
        opening TEXT,
        draft TEXT NOT NULL DEFAULT '',
        ended_at TEXT,
        debrief TEXT
    );
    CREATE INDEX conversations_by_trainee ON conversations (trainee_id);
    CREATE TABLE turns (
        conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
        attempt INTEGER NOT NULL,
        number INTEGER NOT NULL,
        reply TEXT NOT NULL,
        hinted INTEGER NOT NULL,
        retried INTEGER NOT NULL,
        taken_back INTEGER NOT NULL DEFAULT 0,
        assessment TEXT NOT NULL,
        assessor_version TEXT NOT NULL,
        rubric_version TEXT NOT NULL,
        exemplar TEXT,
        answer TEXT,
        position_before TEXT NOT NULL,
        created_at TEXT NOT NULL,
        PRIMARY KEY (conversation_id, attempt)
    );
    CREATE TABLE test_answers (
        id INTEGER PRIMARY KEY,
        trainee_id INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
        phase TEXT NOT NULL,
        item TEXT NOT NULL,
        reply TEXT NOT NULL,
        created_at TEXT NOT NULL,
        UNIQUE (trainee_id, phase, item)
    );
    CREATE TABLE test_scores (
        id INTEGER PRIMARY KEY,
        answer_id INTEGER NOT NULL REFERENCES test_answers ON DELETE CASCADE,
        assessment TEXT NOT NULL,
        assessor_version TEXT NOT NULL,
        rubric_version TEXT NOT NULL
    );
    CREATE INDEX test_scores_by_answer ON test_scores (answer_id);
    CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL)
    """,
    """
    ALTER TABLE turns ADD COLUMN flagged INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE turns ADD COLUMN flag_reason TEXT NOT NULL DEFAULT ''
    """,
)


def format_of(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise StoreError(
            f"Your data was saved by a newer Holdspace (format {found}; this one reads up to {len(MIGRATIONS)}). "
            "Upgrade Holdspace. The data is unchanged."
        )
    return found


def migrate(connection: sqlite3.Connection) -> None:
    """Call inside a write transaction, so that an upgrade happens whole or not at all."""
    for number in range(format_of(connection), len(MIGRATIONS)):
        for statement in MIGRATIONS[number].split(";"):
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number + 1}")
