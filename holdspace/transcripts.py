"""Reading conversations from a user's file."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from holdspace.errors import InputError
from holdspace.files import MAX_FILE_MB, read_blocks
from holdspace.records import MAX_MESSAGE_CHARACTERS, MAX_MESSAGES, Conversation, Message
from holdspace.sheets import is_workbook
from holdspace.speakers import from_lines, from_sheet, role_of, roles_in
from holdspace.streams import JsonValues, encoding_of, lines_of, pieces_of
from holdspace.text import printable

_SHAPE = 'Each conversation looks like {"id": "c1", "messages": [{"role": "seeker", "text": "..."}]}.'
_JSON = re.compile(r"[\s\ufeff]*(\{|\[\s*[\[\]{])")
_HEADER = re.compile(r"[^\n:]{0,200}(role|speaker)\W*[,;\t][^\n:]{0,200}\n", re.IGNORECASE)


def read_conversations(path: Path, helper: str | None = None) -> Iterator[Conversation]:
    """One at a time. `helper` names the helper among named speakers."""
    count = 0
    for count, (place, record) in enumerate(_records(path, helper), 1):
        try:
            yield parse_conversation(record, str(count), helper)
        except InputError as error:
            raise InputError(f"{path}, {place}: {error}") from None
    if not count:
        raise InputError(f'{path} holds no conversations. {_SHAPE} Or write each message as "Seeker: ...".')


def read_records(path: Path, advice: str) -> Iterator[tuple[str, Any]]:
    return iter(JsonValues(_opened(path)[1], path, advice))


def _opened(path: Path) -> tuple[Iterator[bytes] | None, Iterator[str]]:
    """A workbook's bytes, or else None, and the file as text. Only one of them can be read."""
    rest = read_blocks(path, MAX_FILE_MB)
    blocks = chain([first := next(rest, b"")], rest)
    encoding = encoding_of(read_blocks(path, MAX_FILE_MB) if path.is_file() else [first])
    return blocks if is_workbook(first) else None, pieces_of(blocks, encoding, path)


def _records(path: Path, helper: str | None) -> Iterator[tuple[str, Any]]:
    """The file's kind is told by its content, and then by its name."""
    (workbook, rest), suffix = _opened(path), path.suffix.lower()
    start = "" if workbook else next(filter(None, rest), "")
    pieces = chain([start], rest)
    if _JSON.match(start) or (suffix in (".json", ".jsonl") and not workbook):
        for place, value in JsonValues(pieces, path, f" {_SHAPE}"):
            exported = isinstance(value, dict) and "holdspace_export" in value and value.get("conversations")
            yield from ((place, record) for record in (exported if isinstance(exported, list) else [value]))
        return
    if workbook or suffix in (".csv", ".tsv") or _HEADER.match(start):
        talks = from_sheet(path, b"".join(workbook) if workbook else "".join(pieces))
    else:
        talks = from_lines(path, lines_of(pieces, path), helper)
    for name, talk in talks:
        messages = [
            {"role": role, "text": said.text} for role, said in zip(roles_in(talk, helper, path), talk, strict=True)
        ]
        yield f"from {talk[0].place}", {"id": name, "messages": messages}


def parse_conversation(record: Any, default_id: str, helper: str | None = None) -> Conversation:
    fields = fields_of(record)
    messages, name = fields.get("messages", fields.get("dialog")), fields.get("id")
    if not isinstance(messages, list):
        raise InputError(f'there is no list of "messages". {_SHAPE}')
    if len(messages) > MAX_MESSAGES:
        raise InputError(f"{len(messages):,} messages is over the limit of {MAX_MESSAGES:,}. Split the conversation.")
    if isinstance(name, bool) or not isinstance(name, str | int | None):
        raise InputError('"id" must be text or a whole number.')
    return Conversation(
        id=default_id if name is None else name if isinstance(name, int) else printable(name),
        messages=[_message(message, number, helper) for number, message in enumerate(messages, 1)],
    )


def _message(record: Any, number: int, helper: str | None) -> Message:
    fields = fields_of(record)
    # The second of each pair is ESConv's.
    speaker, text = fields.get("role", fields.get("speaker")), fields.get("text", fields.get("content"))
    if not (role := role_of(str(speaker), helper)):
        found = f'the role "{str(speaker).strip().lower()[:40]}"' if speaker is not None else 'no "role"'
        raise InputError(f'message {number} has {found}. Give it the role "seeker" or "helper".')
    if not isinstance(text, str):
        raise InputError(f'message {number} needs a "text" in quotation marks.')
    if len(text) > MAX_MESSAGE_CHARACTERS:
        limit = f"{MAX_MESSAGE_CHARACTERS:,}"
        raise InputError(f"message {number} has {len(text):,} characters, over the limit of {limit}. Split it.")
    return Message(role="seeker" if role == "seeker" else "helper", text=printable(text))


def fields_of(record: Any) -> dict[str, Any]:
    return {str(key).strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
