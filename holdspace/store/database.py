"""Opening the database, and running statements with errors that a user can act on."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from holdspace.errors import StoreError
from holdspace.records import Record
from holdspace.store import migrations

_PATIENCE_SECONDS = 30
FILE = "holdspace.db"
_Stored = TypeVar("_Stored", bound=Record)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Database:
    def __init__(self, folder: Path, upgrade: bool = True) -> None:
        self.path = folder / FILE
        self._lock = threading.RLock()
        with self.guarded():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self._connection = self.connect()
            outdated = migrations.format_of(self._connection) < len(migrations.MIGRATIONS)
            # Writing to a damaged file could spoil what can still be recovered.
            if self._connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._damaged("the database is corrupt")
            self._use_write_ahead_log()
        if outdated and upgrade:
            with self.transaction():
                migrations.migrate(self._connection)

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def run(self, statement: str, *values: object) -> list[sqlite3.Row]:
        with self._lock, self.guarded():
            cursor = self._connection.cursor()
            cursor.row_factory = sqlite3.Row
            return cursor.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock, self.guarded(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")) or "Could not decode" in str(error):
                raise self._damaged(str(error)[:60]) from error
            raise self._refusal(str(error), self._remedy(name)) from error

    def decoded(self, kind: type[_Stored], row: sqlite3.Row, *columns: str) -> _Stored:
        """A row as a record. `columns` hold JSON."""
        try:
            return kind(**dict(row) | {column: row[column] and json.loads(row[column]) for column in columns})
        except ValueError as error:
            raise self._damaged("one of its records is corrupt") from error

    def preference(self, key: str) -> str | None:
        return next((str(row[0]) for row in self.run("SELECT value FROM preferences WHERE key = ?", key)), None)

    def set_preference(self, key: str, value: str) -> None:
        self.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", key, value)

    def _remedy(self, error_name: str) -> str:
        if error_name.startswith("SQLITE_BUSY"):
            return "Close any other program that has it open"
        if error_name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            return "The disk may be full. What was saved is unharmed. Free some space"
        return "The folder may be read-only or full. Check its permissions and its space"

    def _damaged(self, cause: str) -> StoreError:
        return self._refusal(cause, "It has been left as it is. Restore it from a backup, or move it aside")

    def _refusal(self, cause: str, remedy: str) -> StoreError:
        return StoreError(f"Can't use {self.path}: {cause}. {remedy}, or set HOLDSPACE_HOME to another folder.")

    def _use_write_ahead_log(self) -> None:
        # SQLite does not wait its turn for this one statement when two processes create the file together.
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)
