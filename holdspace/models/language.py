"""Telling English from other languages, using the encoder's own vocabulary."""

from collections.abc import Iterator
from string import ascii_lowercase

from holdspace.models.tokens import Tokens
from holdspace.text import words

# The vocabulary is in order of frequency in English. Foreign words are rare in it, or absent.
_COMMON = 9000
_CLIPPED = ("s", "nt", "t", "re", "ve", "ll", "m", "ing", "ed", "ly", "ful")


def reads_as_english(text: str, tokens: Tokens) -> bool:
    """Errs towards yes: a hurried English reply should be scored, typos and all."""
    found = [word.split("'")[0] for word in words(text)]
    letters = "".join(found)
    if sum(letter < "\u0250" for letter in letters) < len(letters) / 2:
        return False
    telling = [word for word in found if len(word) >= 3]
    if len(telling) < 3:
        return True
    return sum(_familiarity(word, tokens) for word in telling) / len(telling) >= 0.4


def _familiarity(word: str, tokens: Tokens) -> float:
    stems = [word, *(word.removesuffix(end) for end in _CLIPPED if len(word) - len(end) >= 3)]
    rank = min((rank for stem in stems if (rank := tokens.rank(stem)) is not None), default=None)
    if rank is not None:
        return 1.0 if rank < _COMMON or len(word) >= 6 else 0.3
    mended = (tokens.rank(spelling) for spelling in _mended(word)) if 4 <= len(word) <= 20 else ()
    return 0.6 if any(rank is not None and rank < _COMMON for rank in mended) else 0.0


def _mended(word: str) -> Iterator[str]:
    """The word with a dropped letter put back, or two swapped letters put right."""
    for at in range(1, len(word)):
        yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]
        yield from (word[:at] + letter + word[at:] for letter in ascii_lowercase)
