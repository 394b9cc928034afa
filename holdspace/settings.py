"""Where data lives, what is switched off to keep it there, and an organisation's own settings."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import Field

from holdspace.document import read_document
from holdspace.fields import Lines, Part, Steps, Text, validated


class Protocol(Part):
    """The local way of answering a risk. A step's text replaces the coach's advice for that step."""

    steps: Steps = []
    """Required in every risk case, beside the case's own."""
    ask: Text | None = None
    assess: Text | None = None
    plan: Text | None = None
    escalate: Text | None = None
    imminent: Text | None = None


class Models(Part):
    """A model's reference for each role, or `embedded`."""

    seeker: Text | None = None
    exemplar: Text | None = None
    judge: Text | None = None
    generator: Text | None = None
    allow_unfit_judge: bool = False
    timeout: Annotated[float, Field(gt=0, lt=86_400)] = 30
    """Seconds to wait for a line."""
    context: Annotated[int, Field(gt=63)] = 4096
    """Tokens, for a GGUF file."""
    threads: Annotated[int, Field(gt=0, lt=1025)] | None = None
    gpu_layers: int = -1


class Settings(Part):
    helplines: Lines = []
    protocol: Protocol = Protocol.model_construct()
    models: Models = Models.model_construct()


def data_folder() -> Path:
    chosen = os.environ.get("HOLDSPACE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("holdspace", appauthor=False)


def load_settings() -> Settings:
    """From settings.yaml in the data folder, read once."""
    return _read(data_folder() / "settings.yaml")


@cache
def _read(path: Path) -> Settings:
    return validated(read_document(path), Settings) if path.exists() else Settings.model_construct()


def forbid_tracing() -> None:
    """With these variables set for another project, LangGraph would upload what trainees type."""
    for prefix in ("LANGSMITH", "LANGCHAIN"):
        for suffix in ("TRACING", "TRACING_V2", "OTEL_ENABLED", "HANDLER"):
            os.environ.pop(f"{prefix}_{suffix}", None)
