"""Erasing a trainee, so that nothing they typed stays in the file."""

from holdspace.errors import StoreError
from holdspace.store.database import Database
from holdspace.store.trainees import Trainee, current_name

_CHECKPOINT_TABLES = "SELECT name FROM sqlite_master WHERE name IN ('checkpoints', 'writes')"  # LangGraph's


def erase(database: Database, trainee: Trainee) -> None:
    database.run("PRAGMA secure_delete = ON")
    with database.transaction():
        for [table] in database.run(_CHECKPOINT_TABLES):
            theirs = "SELECT id FROM conversations WHERE trainee_id = ?"
            database.run(f"DELETE FROM {table} WHERE thread_id IN ({theirs})", trainee.id)
        database.run("DELETE FROM preferences WHERE key LIKE ?", trainee.key("%"))
        if (current_name(database) or "").casefold() == trainee.name.casefold():
            database.run("DELETE FROM preferences WHERE key = 'trainee'")
        database.run("DELETE FROM trainees WHERE id = ?", trainee.id)
    # Earlier versions of their rows are still in free pages, and in the write-ahead log.
    database.run("VACUUM")
    if database.run("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
        raise StoreError(f"{trainee.name} is erased, but traces remain until every other Holdspace window is closed.")
