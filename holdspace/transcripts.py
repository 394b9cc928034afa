"""Reading conversations from a user's file."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from holdspace.errors import InputError
from holdspace.files import MAX_FILE_MB, decoded, read_bytes, read_text
from holdspace.records import MAX_MESSAGE_CHARACTERS, MAX_MESSAGES, Conversation, Message
from holdspace.sheets import is_workbook
from holdspace.speakers import from_lines, from_sheet, role_of, roles_in
from holdspace.text import printable

_SHAPE = 'Each conversation looks like {"id": "c1", "messages": [{"role": "seeker", "text": "..."}]}.'
_JSON = re.compile(r"[\s\ufeff]*(\{|\[\s*[\[\]{])")
_HEADER = re.compile(r"[^\n:]{0,200}(role|speaker)\W*[,;\t][^\n:]{0,200}\n", re.IGNORECASE)
_CONTENT = re.compile(r"[^\s\ufeff\x1a]")


def read_conversations(path: Path, helper: str | None = None) -> list[Conversation]:
    """The whole file is checked before any of it is scored. `helper` names the helper among named speakers."""
    conversations: list[Conversation] = []
    for place, record in _records(path, helper):
        try:
            conversations.append(parse_conversation(record, str(len(conversations) + 1), helper))
        except InputError as error:
            raise InputError(f"{path}, {place}: {error}") from None
    if not conversations:
        raise InputError(f'{path} holds no conversations. {_SHAPE} Or write each message as "Seeker: ...".')
    return conversations


def read_records(path: Path, advice: str = "", text: str | None = None) -> Iterator[tuple[str, Any]]:
    """Each JSON value in the file, or each item of an array, after words for where it is."""
    count = 0
    for line, value in _values(read_text(path, MAX_FILE_MB) if text is None else text, path, advice):
        for record in value if isinstance(value, list) else [value]:
            count += 1
            yield f"line {line}" + (f", conversation {count}" if isinstance(value, list) else ""), record


def _records(path: Path, helper: str | None) -> Iterator[tuple[str, Any]]:
    """The file's kind is told by its content, and then by its name."""
    data, suffix = read_bytes(path, MAX_FILE_MB), path.suffix.lower()
    text = "" if is_workbook(data) else decoded(data, path)
    if _JSON.match(text) or suffix in (".json", ".jsonl"):
        del data
        yield from read_records(path, f" {_SHAPE}", text)
        return
    tabular = is_workbook(data) or suffix in (".csv", ".tsv") or _HEADER.match(text)
    for name, talk in from_sheet(path, data) if tabular else from_lines(text, helper):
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


def _values(text: str, path: Path, advice: str) -> Iterator[tuple[int, Any]]:
    decoder, end, start, line = json.JSONDecoder(strict=False), 0, 0, 1
    while found := _CONTENT.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            noticed = f"line {error.lineno}, column {error.colno}"
            raise InputError(f"{path}, line {line}: not valid JSON ({error.msg}: {noticed}).{advice}") from None
        except (RecursionError, ValueError):
            raise InputError(f"{path}, line {line}: too deeply nested, or a number is too long.{advice}") from None
        yield line, value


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
