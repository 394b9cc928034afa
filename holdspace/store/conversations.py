"""Practice conversations and their turns. Every write can be repeated safely, as a resumed graph node will."""

import secrets
import sqlite3
import uuid
from typing import Any

from pydantic import BaseModel

from holdspace.errors import StoreError
from holdspace.records import Debrief, Exemplar, Message, Record, SeekerLine, Turn
from holdspace.store.database import Database, now
from holdspace.store.trainees import Trainee

_THIS_TURN = "WHERE conversation_id = ? AND attempt = ?"


class StoredConversation(Record):
    id: str
    scenario: dict[str, Any]  # a copy, so that editing the file changes no conversation under way
    seed: int
    started_at: str
    opening: SeekerLine | None
    draft: str
    ended_at: str | None
    debrief: Debrief | None


class ConversationLog:
    """One conversation's rows. A turn is addressed by its attempt: a count of replies, taken back or not."""

    def __init__(self, database: Database, conversation_id: str) -> None:
        self.id = conversation_id
        self._database = database

    @classmethod
    def create(cls, database: Database, trainee: Trainee, case: BaseModel, seed: int | None) -> "ConversationLog":
        log, scenario = cls(database, uuid.uuid4().hex[:16]), case.model_dump_json(exclude_defaults=True)
        seed = secrets.randbelow(2**31) if seed is None else seed
        database.run(
            "INSERT INTO conversations (id, trainee_id, scenario, seed, started_at) VALUES (?, ?, ?, ?, ?)",
            *(log.id, trainee.id, scenario, str(seed), now()),
        )
        return log

    def conversation(self) -> StoredConversation:
        row = self._row("*")
        return self._database.decoded(StoredConversation, row, "scenario", "opening", "debrief")

    def has_ended(self) -> bool:
        return self._row("ended_at")[0] is not None

    def draft(self) -> str:
        return str(self._row("draft")[0])

    def turns(self) -> list[Turn]:
        rows = self._database.run("SELECT * FROM turns WHERE conversation_id = ? ORDER BY attempt", self.id)
        return [self._database.decoded(Turn, row, "assessment", "exemplar", "answer") for row in rows]

    def has_replies(self) -> bool:
        return bool(self._database.run("SELECT 1 FROM turns WHERE conversation_id = ? LIMIT 1", self.id))

    def standing_turns(self) -> list[Turn]:
        return [turn for turn in self.turns() if not turn.taken_back]

    def seeker_lines(self) -> list[SeekerLine]:
        return [
            line for line in (self.conversation().opening, *(turn.answer for turn in self.standing_turns())) if line
        ]

    def messages(self) -> list[Message]:
        opening = self.conversation().opening
        messages = [Message(role="seeker", text=opening.text)] if opening else []
        for turn in self.standing_turns():
            messages.append(Message(role="helper", text=turn.reply))
            if turn.answer:
                messages.append(Message(role="seeker", text=turn.answer.text))
        return messages

    def texts_before(self, attempt: int) -> tuple[list[str], list[str]]:
        """The seeker's answers and the exemplars of the standing turns before `attempt`."""
        rows = self._database.run(
            "SELECT json_extract(answer, '$.text'), json_extract(exemplar, '$.text') FROM turns "
            "WHERE conversation_id = ? AND attempt < ? AND NOT taken_back ORDER BY attempt",
            *(self.id, attempt),
        )
        return [row[0] for row in rows], [row[1] for row in rows]

    def save_opening(self, line: SeekerLine) -> None:
        self._database.run("UPDATE conversations SET opening = ? WHERE id = ?", line.model_dump_json(), self.id)

    def save_draft(self, text: str) -> None:
        self._database.run("UPDATE conversations SET draft = ? WHERE id = ? AND ended_at IS NULL", text, self.id)

    def save_turn(self, attempt: int, turn: Turn, position_before: str) -> None:
        scored = turn.assessment
        self._database.run(
            "INSERT OR REPLACE INTO turns (conversation_id, attempt, number, reply, hinted, retried, assessment, "
            "assessor_version, rubric_version, position_before, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(self.id, attempt, turn.number, turn.reply, turn.hinted, turn.retried, scored.model_dump_json()),
            *(scored.assessor_version, scored.rubric_version, position_before, now()),
        )

    def save_exemplar(self, attempt: int, exemplar: Exemplar) -> None:
        self._database.run(f"UPDATE turns SET exemplar = ? {_THIS_TURN}", exemplar.model_dump_json(), self.id, attempt)

    def save_answer(self, attempt: int, line: SeekerLine) -> None:
        self._database.run(f"UPDATE turns SET answer = ? {_THIS_TURN}", line.model_dump_json(), self.id, attempt)

    def take_back(self, attempt: int) -> str:
        """Mark the turn, and return the position that was saved with it."""
        statement = f"UPDATE turns SET taken_back = 1 {_THIS_TURN} RETURNING position_before"
        return str(self._database.run(statement, self.id, attempt)[0][0])

    def flag(self, attempt: int, reason: str) -> None:
        statement = f"UPDATE turns SET flagged = 1, flag_reason = trim(flag_reason || ' ' || ?) {_THIS_TURN}"
        self._database.run(statement, reason, self.id, attempt)

    def finish(self, debrief: Debrief) -> None:
        statement = "UPDATE conversations SET ended_at = ?, debrief = ?, draft = '' WHERE id = ? AND ended_at IS NULL"
        self._database.run(statement, now(), debrief.model_dump_json(), self.id)

    def _row(self, columns: str) -> sqlite3.Row:
        if not (rows := self._database.run(f"SELECT {columns} FROM conversations WHERE id = ?", self.id)):
            raise StoreError("This conversation has been erased from another window. Start a new one.")
        return rows[0]


def conversations_of(database: Database, trainee: Trainee) -> list[ConversationLog]:
    """Oldest first."""
    rows = database.run("SELECT id FROM conversations WHERE trainee_id = ? ORDER BY rowid", trainee.id)
    return [ConversationLog(database, row[0]) for row in rows]


def unfinished(database: Database, trainee: Trainee) -> list[ConversationLog]:
    """Newest first."""
    statement = "SELECT id FROM conversations WHERE trainee_id = ? AND ended_at IS NULL ORDER BY rowid DESC"
    return [ConversationLog(database, row[0]) for row in database.run(statement, trainee.id)]
