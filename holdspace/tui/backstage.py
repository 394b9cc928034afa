"""Running the models and the graph off the UI thread, so that the screen paints before they have loaded."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from holdspace.graph.loading import load_coach
from holdspace.models.chat.cast import Cast
from holdspace.notices import sent_away
from holdspace.store.database import Database

if TYPE_CHECKING:
    from holdspace.graph.practice import Coach

Result = TypeVar("Result")


class Backstage:
    """One thread, so that jobs run in the order in which they were asked for."""

    def __init__(self, database: Database, cast: Cast) -> None:
        self.database, self.cast = database, cast
        self.sent_away = sent_away(cast.servers)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._coach: Coach | None = None

    def warm_up(self) -> None:
        """A failure here is raised again, and shown, by the first job."""
        self._thread.submit(self._load)

    async def run(self, job: Callable[["Coach"], Result]) -> Result:
        # Shielded, so that leaving a screen never drops a reply that was already sent.
        return await asyncio.shield(asyncio.wrap_future(self._thread.submit(lambda: job(self._load()))))

    def close(self) -> None:
        self.cast.close()  # so that a turn under way ends at once, with embedded lines
        self._thread.shutdown()
        if self._coach:
            self._coach.close()

    def _load(self) -> "Coach":
        if self._coach is None:
            self._coach = load_coach(self.database, self.cast)
        return self._coach
