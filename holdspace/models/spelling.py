"""Mending typos before a model reads a text, so that a slip of the finger doesn't move a score."""

import re
from functools import cache, lru_cache
from itertools import compress

import numpy as np
from spellchecker import SpellChecker

from holdspace.models.vocabulary import Vocabulary
from holdspace.text import plain

_WORD = re.compile(r"(?<![\w'])[a-z]{2,20}(?![\w'])")
_CHAT = frozenset(
    "idk tbh tbf kms kys omg ngl imo btw rn lol lmao smh wtf ur bc cuz coz rly pls plz thx ty ok okay ugh aw "
    "aww hmm mm mhm oof ptsd ocd adhd cbt gp bf gf irl nvm fr af sh od er nah yep yup ya yea tho thru ppl atm "
    "dw ikr xx mum uni ex hr tv covid gonna wanna kinda sorta gotta dunno haha hiya app meds meh sry soz ofc "
    "brb smth unalive".split()
)
_CLIPPED = {
    word.replace("'", ""): word
    for word in "i'm i've can't won't don't didn't doesn't isn't wasn't aren't haven't hasn't couldn't wouldn't "
    "shouldn't you're you've you'll you'd that's what's there's he's she's they're they've they'll they'd how's who's "
    "it'll it'd we've weren't ain't".split()
}
_WORTH_MENDING = 1000  # a frequency: below it, the typed word is likelier to be a name or slang


class Speller:
    """Leaves alone any word that the model's own vocabulary holds whole."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._word = lru_cache(maxsize=50_000)(self._standard_word)

    def standard(self, text: str) -> str:
        """Lower case, with straight quotes, single spaces and typos mended."""
        return _WORD.sub(lambda word: self._word(word[0]), " ".join(plain(text).lower().split()))

    def _standard_word(self, word: str) -> str:
        if word in _CLIPPED:
            return _CLIPPED[word]
        return word if len(self._vocabulary.ids(word)) == 1 else mended(word)


@lru_cache(maxsize=20_000)
def frequency(word: str) -> int:
    """How often a lower-case word occurs in film subtitles: 0 for no word at all."""
    return 10**6 if word in _CHAT or word in _CLIPPED else load_dictionary().count(word)


def mended(word: str) -> str:
    """The word that was probably meant, one slip away."""
    if not 3 <= len(word) <= 20 or frequency(word) > 300 or frequency(word.replace("is", "iz")) > 300:
        return word
    near = load_dictionary().near(word)
    odds, best = max(((frequency(meant) * _likelihood(word, meant), meant) for meant in near), default=(0.0, word))
    # A rare word gives way only to a far commoner one.
    return best if frequency(best) >= _WORTH_MENDING and odds > 1000 * frequency(word) else word


def _likelihood(typed: str, meant: str) -> float:
    """Swapping, doubling or dropping a letter is likelier than any other slip, and the first letter is seldom wrong."""
    if set(typed) == set(meant):
        return 1.0
    return (0.4 if len(meant) > len(typed) else 0.04) * (1.0 if typed[0] == meant[0] else 0.1)


class _Dictionary:
    """pyspellchecker's English words, by their hashes, which take a fifteenth of the memory."""

    def __init__(self) -> None:
        counts = SpellChecker().word_frequency
        hashes = np.fromiter(map(hash, counts.dictionary), np.int64)
        order = hashes.argsort()
        self._hashes, self._counts = hashes[order], np.fromiter(counts.dictionary.values(), np.int64)[order]
        self._editor = SpellChecker(language=None)
        self._editor.word_frequency.load_words(["".join(counts.letters)])

    def count(self, word: str) -> int:
        at = self._hashes.searchsorted(hash(word)) % len(self._hashes)
        return int(self._counts[at]) if self._hashes[at] == hash(word) else 0

    def near(self, word: str) -> list[str]:
        edits = list(self._editor.edit_distance_1(word))
        hashes = np.fromiter(map(hash, edits), np.int64)
        return list(compress(edits, self._hashes.take(self._hashes.searchsorted(hashes), mode="wrap") == hashes))


load_dictionary = cache(_Dictionary)
