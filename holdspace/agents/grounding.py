"""Finding what a model's line claims that its sources never said."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record
from holdspace.text import plain, words

_ENDING = re.compile(r"(?<=\w{3})(ies|ied|ing|ed|es|ly|ness|s|e|y)$")
_NAME = re.compile(r"(?<=[a-z,;:] )(?!I\b|OK\b)[A-Z][\w-]+")
_FIGURE = re.compile(r"\d+")


class _Vocabulary(Record):
    function: str
    particulars: list[str]
    circumstances: list[str]
    inner: str


def stem(word: str) -> str:
    bare = _ENDING.sub("", word.split("'")[0])
    return re.sub(r"(.)\1$", r"\1", _ENDING.sub("", bare))


def content(text: str) -> set[str]:
    """The stems of the words that carry meaning."""
    return {stem(word) for word in words(text) if word.split("'")[0] not in _function_words()} - {""}


def novel(text: str, sources: Iterable[str]) -> set[str]:
    """The stems in `text` that come from no source, and that are not about feelings, thoughts or talk."""
    return content(text) - content(" ".join(sources)) - _inner_words()


def invented(text: str, sources: Iterable[str], stated: bool = False) -> list[str]:
    """The people, names, figures, times, places and conditions in `text` that no source mentions."""
    source, groups = plain(" ".join(sources)), _particulars(stated)

    def particular(word: str) -> str | None:
        bare = word.split("'")[0]
        return groups.get(bare) or groups.get(bare.removesuffix("s"))

    known = {particular(word) or stem(word) for word in [*words(source), *_FIGURE.findall(source)]}
    claims = [*filter(particular, words(text)), *words(" ".join(_NAME.findall(plain(text)))), *_FIGURE.findall(text)]
    return list(dict.fromkeys(word for word in claims if (particular(word) or stem(word)) not in known))


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary.model_validate(read_data(Path(__file__).with_name("grounding.yaml")))


@cache
def _function_words() -> frozenset[str]:
    return frozenset(_vocabulary().function.split())


@cache
def _inner_words() -> set[str]:
    return content(_vocabulary().inner)


@cache
def _particulars(stated: bool) -> dict[str, str]:
    """One name for each group of synonyms."""
    lines = _vocabulary().particulars + _vocabulary().circumstances * stated
    groups = (group.split("/") for line in lines for group in line.split())
    return {word: group[0] for group in groups for word in group}
