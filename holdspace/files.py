"""Files: reading the user's however they were saved, reading the package's own, and writing safely."""

import codecs
import os
import stat
import tempfile
from pathlib import Path
from typing import Any

import yaml

from holdspace.errors import InputError

MAX_FILE_MB = 200
_MEGABYTE = 1024 * 1024


def read_text(path: Path, limit_mb: int) -> str:
    return decoded(read_bytes(path, limit_mb), path)


def read_bytes(path: Path, limit_mb: int) -> bytes:
    limit = limit_mb * _MEGABYTE
    try:
        status = path.stat()
        with path.open("rb") as file:
            too_big = stat.S_ISREG(status.st_mode) and status.st_size > limit
            data = b"" if too_big else file.read(status.st_size or limit + 1)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the name and its permissions.") from error
    if too_big or len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit_mb} MB. Split or shorten it.")
    return data


def decoded(data: bytes, path: Path) -> str:
    """UTF-8, or what Windows saves: UTF-16 with its mark, else Windows-1252."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")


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
