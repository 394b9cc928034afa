"""Starting the coach quickly."""

from typing import TYPE_CHECKING

from holdspace.models.chat.cast import Cast
from holdspace.store.database import Database

if TYPE_CHECKING:
    from holdspace.graph.practice import Coach


def load_coach(database: Database, cast: Cast) -> "Coach":
    """The models load on one core while LangGraph is imported on the other."""
    from holdspace.agents.assessor import Assessor
    from holdspace.models import WEIGHTS
    from holdspace.models.embedder import load_matcher

    assessor = Assessor()
    load_matcher(WEIGHTS)

    from holdspace.graph.practice import Coach

    return Coach(database, assessor, cast=cast)
