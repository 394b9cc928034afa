"""Cutting text into a model's tokens."""

import json
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer
from tokenizers.models import Unigram

from holdspace.errors import HoldspaceError


def open_tokenizer(path: Path) -> Tokenizer:
    return Vocabulary(path, lean=False).tokenizer


class Vocabulary:
    """The library's index of a whole Unigram vocabulary takes 30 MB, so it is shown only the pieces of one word."""

    def __init__(self, path: Path, lean: bool = True) -> None:
        try:
            model, pieces = (spec := json.loads(path.read_bytes()))["model"], []
            if lean and model["type"] == "Unigram":
                pieces, model["vocab"] = model["vocab"], model["vocab"][: model["unk_id"] + 1]
            self.tokenizer = Tokenizer.from_str(json.dumps(spec))
        except Exception as error:  # tokenizers raises plain exceptions
            raise HoldspaceError(f"The vocabulary {path} is missing or damaged. Install or train it again.") from error
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        # Typing "[SEP]" must give ordinary tokens.
        self.tokenizer.encode_special_tokens = True
        self._numbers = {piece: number for number, (piece, _) in enumerate(pieces)}
        self._scores = np.array([score for _, score in pieces])
        self._longest = max(map(len, self._numbers), default=0)
        self._word = lru_cache(maxsize=10_000)(self._word_ids)

    def ids(self, text: str) -> list[int]:
        """With no special tokens."""
        if not self._numbers:
            return list(self.tokenizer.encode(text, add_special_tokens=False).ids)
        words = self.tokenizer.pre_tokenizer.pre_tokenize_str(self.tokenizer.normalizer.normalize_str(text))
        return [number for word, _ in words for number in self._word(word)]

    def _word_ids(self, word: str) -> list[int]:
        parts = {word[at : at + size] for at in range(len(word)) for size in range(1, self._longest + 1)}
        pieces = ["[UNK]", *sorted(part for part in parts if part in self._numbers)]
        model = Unigram([(piece, float(self._scores[self._numbers[piece]])) for piece in pieces], 0, False)
        return [self._numbers[pieces[token.id]] for token in model.tokenize(word)]
