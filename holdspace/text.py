"""Text from people and files: decoding it, making it safe to show, and cutting it into sentences."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# One character for one, so that a position in plain text is the same position in the original.
_PLAIN = str.maketrans("\u2018\u2019\u02bc`\u00b4\u201c\u201d\u2013\u2014\u00a0\uff1f", "'''''\"\"-- ?")
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAK = re.compile(
    r"(?<!\bdr\.)(?<!\bmr\.)(?<!\bmrs\.)(?<!\be\.g\.)(?<=[.!?\u2026;])\s+|\s*\n\s*|(?<=,)\s+(?=but\b)", re.IGNORECASE
)
_CLAUSE_BREAK = re.compile(r"(?<=[,:])\s+|\s+-+\s+|\s+(?=(?:but|even if|although|though)\b)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_RUN = re.compile(r"\S{1,40}(?:\s*\S{1,40}){0,44}")


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


def plain(text: str) -> str:
    """Straighten quotes and dashes, keeping every position."""
    return text.translate(_PLAIN)


def printable(text: str) -> str:
    """Drop what could drive a terminal or can't be encoded. Newlines and tabs stay."""
    return _UNPRINTABLE.sub("", _ESCAPE_SEQUENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n")))


def words(text: str) -> list[str]:
    return _WORD.findall(plain(text).lower())


def sentences(text: str) -> list[Span]:
    """Where each sentence lies. A ", but" starts a new one, and a run-on is cut every 45 words."""
    return list(_sentences(plain(text)))


def clauses(sentence: str) -> list[Span]:
    """Where each clause of a sentence lies. Fewer than three words join the clause that follows."""
    found, start = [], 0
    for gap in _CLAUSE_BREAK.finditer(plain(sentence)):
        if len(words(sentence[start : gap.start()])) >= 3 and len(words(sentence[gap.end() :])) >= 2:
            found.append(Span(start, gap.start()))
            start = gap.end()
    return [*found, Span(start, len(sentence))]


def _sentences(text: str) -> Iterator[Span]:
    start = 0
    for end, following in [*((gap.start(), gap.end()) for gap in _BREAK.finditer(text)), (len(text), 0)]:
        yield from (Span(*run.span()) for run in _RUN.finditer(text, start, end))
        start = following
