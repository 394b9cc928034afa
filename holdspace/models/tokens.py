"""Turning a reply and its context into the encoder's input. Training and inference share this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer

from holdspace.text import Span, plain, sentences

CONTEXT_TOKENS = 64
TEXT_TOKENS = 112
ENOUGH_CONTEXT_WORDS = 12


@dataclass(frozen=True)
class Window:
    """One pass of the encoder: the context, then as many whole sentences as fit."""

    ids: list[int]
    text_start: int
    sentences: list[tuple[Span, slice]]  # characters of the text, and positions in `ids`

    @property
    def types(self) -> list[int]:
        paired = self.text_start > 1
        return [0] * self.text_start + [int(paired)] * (len(self.ids) - self.text_start)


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
        self._tokenizer = Tokenizer.from_file(str(path))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # Typing "[SEP]" must give three ordinary tokens.
        self._tokenizer.encode_special_tokens = True
        self._start, self._separator = (int(self.rank(token) or 0) for token in ("[CLS]", "[SEP]"))

    def rank(self, word: str) -> int | None:
        """The word's place in the vocabulary, if it is there whole."""
        rank: int | None = self._tokenizer.token_to_id(word)
        return rank

    def single(self, text: str) -> list[int]:
        return [self._start, *self._ids(text)[:TEXT_TOKENS], self._separator]

    def windows(self, text: str, context: str | None = None) -> Iterator[Window]:
        """Cover all of `text`. A seeker's own words are read with a context of None."""
        prefix = [self._start]
        if context is not None:
            prefix += [*self._ids(context)[-CONTEXT_TOKENS:], self._separator]
        ids: list[int] = []
        placed: list[tuple[Span, slice]] = []
        for span in sentences(text):
            whole = self._ids(span.of(text))
            for start in range(0, len(whole), TEXT_TOKENS):
                piece = whole[start : start + TEXT_TOKENS]
                if len(ids) + len(piece) > TEXT_TOKENS:
                    yield Window([*prefix, *ids, self._separator], len(prefix), placed)
                    ids, placed = [], []
                at = len(prefix) + len(ids)
                placed.append((span, slice(at, at + len(piece))))
                ids += piece
        if ids:
            yield Window([*prefix, *ids, self._separator], len(prefix), placed)

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(plain(text), add_special_tokens=False).ids)
