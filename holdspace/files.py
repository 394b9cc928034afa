"""Files: reading the user's however they were saved, reading the package's own, and writing safely."""

import codecs
import io
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from holdspace.errors import InputError

MAX_FILE_MB = 200
_MEGABYTE = 1024 * 1024


def read_text(path: Path, limit_mb: int) -> str:
    return decoded(read_bytes(path, limit_mb), path)


def read_bytes(path: Path, limit_mb: int) -> bytes:
    whole = io.BytesIO()
    whole.writelines(read_blocks(path, limit_mb))
    return whole.getvalue()


def read_blocks(path: Path, limit_mb: int) -> Iterator[bytes]:
    """From a pipe, each comes as soon as it is written."""
    try:
        with path.open("rb", buffering=0) as file:
            size, read = os.fstat(file.fileno()).st_size, 0
            while block := file.read(_MEGABYTE):
                if max(size, read := read + len(block)) > limit_mb * _MEGABYTE:
                    raise InputError(f"{path} is larger than the limit of {limit_mb} MB. Split or shorten it.")
                yield block
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the name and its permissions.") from error


def encodings_of(start: bytes) -> tuple[str, ...]:
    """UTF-8, or what Windows saves: UTF-16 with its mark, else Windows-1252."""
    return ("utf-16",) if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else ("utf-8-sig", "cp1252")


def decoded(data: bytes, path: Path) -> str:
    for encoding in encodings_of(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise not_text(path)


def not_text(path: Path) -> InputError:
    return InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")


def read_data(path: Path) -> Any:
    """One of the package's own YAML files."""
    return yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def write_whole(path: Path, text: str) -> None:
    """For its owner only. A crash leaves the old file or the new one, never a part."""
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_text(text, "utf-8")
        return
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".part")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
