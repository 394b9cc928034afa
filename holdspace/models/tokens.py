"""Turning a reply and its context into the encoder's input. Training and inference share this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from holdspace.models.spelling import Speller
from holdspace.models.vocabulary import Vocabulary
from holdspace.text import Span, sentences

CONTEXT_TOKENS = 56
TEXT_TOKENS = 112
ENOUGH_CONTEXT_WORDS = 12


@dataclass(frozen=True)
class Window:
    """As many whole sentences of a text as the encoder reads at once, and a closing separator."""

    ids: list[int]
    sentences: list[tuple[Span, slice]]  # characters of the text, and positions in `ids`


@dataclass(frozen=True)
class Pack:
    """One pass of the encoder: the seeker's words, then any number of replies to them.

    The seeker's words (part 0) attend only to themselves, and a reply to them and to itself. So each reply is read
    as if it were the only one, while the seeker's words are paid for once.
    """

    ids: tuple[int, ...]
    parts: tuple[int, ...]
    positions: tuple[int, ...]
    starts: tuple[int, ...]  # of each part

    def part(self, number: int) -> slice:
        return slice(self.starts[number], (*self.starts, len(self.ids))[number + 1])


def context_of(seeker_turns: Sequence[str]) -> str:
    """The seeker's last turn, with earlier ones when it says too little alone."""
    context = ""
    for turn in reversed(seeker_turns[-4:]):
        context = f"{turn.strip()} {context}".strip()
        if len(context.split()) >= ENOUGH_CONTEXT_WORDS:
            break
    return context


class Tokens:
    def __init__(self, path: Path) -> None:
        self._vocabulary = Vocabulary(path)
        self._speller = Speller(self._vocabulary)
        self._start, self._separator = map(self._vocabulary.tokenizer.token_to_id, ("[CLS]", "[SEP]"))

    def context(self, text: str) -> Window:
        """The end of what the seeker said."""
        return Window([*self._ids(text)[-CONTEXT_TOKENS:], self._separator], [])

    def windows(self, text: str) -> Iterator[Window]:
        """Cover all of `text`."""
        ids: list[int] = []
        placed: list[tuple[Span, slice]] = []
        for span in sentences(text):
            whole = self._ids(span.of(text))
            for start in range(0, len(whole), TEXT_TOKENS):
                piece = whole[start : start + TEXT_TOKENS]
                if len(ids) + len(piece) > TEXT_TOKENS:
                    yield Window([*ids, self._separator], placed)
                    ids, placed = [], []
                placed.append((span, slice(len(ids), len(ids) + len(piece))))
                ids += piece
        if ids:
            yield Window([*ids, self._separator], placed)

    def pack(self, seeker: Window, replies: Sequence[Window] = ()) -> Pack:
        ids = [self._start, *seeker.ids]
        heard = len(ids)
        parts, positions, starts = [0] * heard, list(range(heard)), [1]
        for number, reply in enumerate(replies, 1):
            starts.append(len(ids))
            ids += reply.ids
            parts += [number] * len(reply.ids)
            positions += range(heard, heard + len(reply.ids))
        return Pack(tuple(ids), tuple(parts), tuple(positions), tuple(starts))

    def _ids(self, text: str) -> list[int]:
        return self._vocabulary.ids(self._speller.standard(text))
