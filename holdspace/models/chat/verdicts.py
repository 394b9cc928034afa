"""Remembering which judges have passed their check."""

import hashlib
from pathlib import Path

from holdspace.models.chat.reference import File, Reference, models_folder


def remember(reference: Reference, rubric_version: str, fit: bool) -> None:
    path = _path(reference, rubric_version)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("passed" if fit else "failed", "utf-8")


def verdict_on(reference: Reference, rubric_version: str) -> str:
    """`passed`, `failed` or `unchecked`. A changed file or rubric has to be checked again."""
    path = _path(reference, rubric_version)
    return path.read_text("utf-8") if path.exists() else "unchecked"


def _path(reference: Reference, rubric_version: str) -> Path:
    identity: object = reference
    if isinstance(reference, File) and reference.path.exists():
        status = reference.path.stat()
        identity = (reference.path.resolve(), status.st_size, status.st_mtime_ns)
    return models_folder() / "verdicts" / hashlib.sha256(f"{identity} {rubric_version}".encode()).hexdigest()[:16]
