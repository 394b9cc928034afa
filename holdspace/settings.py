"""Where data lives, and what is switched off to keep it there."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("HOLDSPACE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("holdspace", appauthor=False)


def forbid_tracing() -> None:
    """With these variables set for another project, LangGraph would upload what trainees type."""
    for prefix in ("LANGSMITH", "LANGCHAIN"):
        for suffix in ("TRACING", "TRACING_V2", "OTEL_ENABLED", "HANDLER"):
            os.environ.pop(f"{prefix}_{suffix}", None)
