"""Half-typed answers to tests and questions. A conversation keeps its own."""

from dataclasses import dataclass
from typing import Protocol

from holdspace.store.database import Database
from holdspace.store.trainees import Trainee


class DraftKeeper(Protocol):
    def draft(self) -> str: ...
    def save_draft(self, text: str) -> None: ...


@dataclass(frozen=True)
class Draft:
    database: Database
    trainee: Trainee
    place: str  # such as "Baseline"

    def draft(self) -> str:
        return self.database.preference(self._key) or ""

    def save_draft(self, text: str) -> None:
        self.database.set_preference(self._key, text)

    @property
    def _key(self) -> str:
        return self.trainee.key(f"{self.place} draft belongs")
