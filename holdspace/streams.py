"""Reading a large file or a pipe a piece at a time, as lines or as JSON values."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from holdspace.errors import InputError
from holdspace.files import encodings_of, not_text
from holdspace.records import MAX_MESSAGE_CHARACTERS, MAX_MESSAGES

LONGEST_TEXT = 1_000_000  # characters of one line or string, past which it is not worth reading on
_LONGEST_VALUE = MAX_MESSAGES * (MAX_MESSAGE_CHARACTERS + 2000)
_MOST_PARTS = 400 * MAX_MESSAGES  # commas, with a bracket counted as ten
_CONTENT = re.compile(r"[^\s\ufeff\x1a]")
_TOO_LONG = f"a text is far over the limit of {MAX_MESSAGE_CHARACTERS:,} characters. Split it."


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("or-cp1252", _as_cp1252)


def encoding_of(blocks: Iterable[bytes]) -> str:
    """The likeliest one, unless the whole text doesn't fit it."""
    decoder, choices = None, encodings_of(b"")
    try:
        for block in blocks:
            if decoder is None:
                decoder = codecs.getincrementaldecoder((choices := encodings_of(block))[0])()
            decoder.decode(block)
    except UnicodeDecodeError:
        return choices[-1]
    return choices[0]


def pieces_of(blocks: Iterable[bytes], encoding: str, path: Path) -> Iterator[str]:
    """Text, with every line ending a newline. A pipe's encoding is a guess, so stray bytes count as Windows-1252."""
    errors = "or-cp1252" if encoding.startswith("utf-8") else "strict"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
    try:
        for block in blocks:
            if "\0" in (piece := decoder.decode(block)):
                raise not_text(path)
            yield piece
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        raise not_text(path) from None


def lines_of(pieces: Iterable[str], path: Path) -> Iterator[str]:
    rest, count = "", 0
    for piece in pieces:
        *whole, rest = (rest + piece).split("\n")
        count += len(whole)
        yield from whole
        if len(rest) > LONGEST_TEXT:
            raise InputError(f"{path}, line {count + 1}: {_TOO_LONG}")
    yield rest


class JsonValues:
    """Each JSON value of a text, or each item of an array, after words for where it is."""

    def __init__(self, pieces: Iterable[str], path: Path, advice: str) -> None:
        self._pieces, self._path, self._advice = iter(pieces), path, advice
        self._text, self._at, self._line = "", 0, 1
        self._decoder = json.JSONDecoder(strict=False)

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        count = 0
        while mark := self._peek():
            if mark != "[":
                count += 1
                yield f"line {self._line}", self._value()
                continue
            self._at += 1
            while self._peek() != "]":
                count += 1
                yield f"line {self._line}, conversation {count}", self._value()
                if self._peek() not in (",", "]"):
                    raise self._refusal(f"not valid JSON (expecting a comma, or ] to end the list).{self._advice}")
                self._at += self._peek() == ","
            self._at += 1

    def _peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while not (found := _CONTENT.search(self._text, self._at)):
            self._move(len(self._text))
            if not self._read_more():
                return ""
        self._move(found.start())
        return found[0]

    def _value(self) -> Any:
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                in_text, left = error.msg.startswith("Unterminated"), len(self._text) - error.pos
                if in_text and left > LONGEST_TEXT:
                    raise self._refusal(_TOO_LONG) from None
                line = self._line + self._text.count("\n", self._at, error.pos)
                if not ((in_text or left < 16) and self._read_more()):
                    noticed = f"{error.msg}: line {line}, column {error.colno}"
                    raise self._refusal(f"not valid JSON ({noticed}).{self._advice}") from None
            except (RecursionError, ValueError):
                raise self._refusal(f"too deeply nested, or a number is too long.{self._advice}") from None
            else:
                self._move(end)
                return value

    def _read_more(self) -> bool:
        """Doubles what is held, so that retrying costs little. A pipe may have no more than one line to give."""
        held, added = [self._text[self._at :]], 0
        for piece in self._pieces:
            held.append(piece)
            added += len(piece)
            if added > len(held[0]) or piece.endswith("\n"):
                break
        parts = held[0].count(",") + 10 * (held[0].count("{") + held[0].count("["))
        if added and (len(held[0]) > _LONGEST_VALUE or parts > _MOST_PARTS):
            raise self._refusal(f"a conversation is far over the limit of {MAX_MESSAGES:,} messages. Split it.")
        self._text, self._at = "".join(held), 0
        return added > 0

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _refusal(self, problem: str) -> InputError:
        return InputError(f"{self._path}, line {self._line}: {problem}")
