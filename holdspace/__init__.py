"""Holdspace: rehearse supporting someone in distress. docs/commands.md names the public Python API."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from holdspace.errors import HoldspaceError

__all__ = ["HoldspaceError", "__version__", "assess"]
__version__ = "0.1.0"


def assess(conversations: Iterable[Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
    """Score conversations in the form that `holdspace assess` reads, yielding what `assess --json` prints."""
    # Imported here so that `import holdspace` loads no model code.
    from holdspace.agents.assessor import Assessor
    from holdspace.agents.transcript import TranscriptReader
    from holdspace.transcripts import parse_conversation

    reader = TranscriptReader(Assessor())
    for number, conversation in enumerate(conversations, 1):
        yield reader.report(parse_conversation(dict(conversation), default_id=str(number))).model_dump(mode="json")
