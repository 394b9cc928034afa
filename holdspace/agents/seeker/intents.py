"""Recognising what a helper asks of any seeker: to go on, their name, whether they feel better."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.models.embedder import Embedder
from holdspace.records import TaggedSentence
from holdspace.rubric.moves import QUESTIONS
from holdspace.text import plain

_LEAD = r"(?:^|[,;] |\b(?:and|so|but|ask) )"
_SHAPES = {
    "unsure_when": re.compile(_LEAD + r"(?:when|since when|how long)\b"),
    "unsure_why": re.compile(_LEAD + r"(?:why|how come|what (?:made|makes|caused))\b"),
    "unsure_who": re.compile(_LEAD + r"who\b"),
    "unknown": re.compile(_LEAD + r"(?:what|how|where|which|tell)"),
}


@cache
def load_intents() -> dict[str, list[str]]:
    return dict(read_data(Path(__file__).with_name("intents.yaml")))


def nearest_of(text: str, examples: Mapping[str, Sequence[str]], embedder: Embedder) -> tuple[str, float]:
    """The key whose examples come nearest to `text`, and how near."""
    nearness = {key: embedder.similarity(text, texts) for key, texts in examples.items()}
    return max(nearness.items(), key=lambda pair: pair[1])


def questions_in(sentences: Sequence[TaggedSentence]) -> list[TaggedSentence]:
    """The last two, latest first: people answer the last thing that they were asked."""
    asked = [one for one in sentences if QUESTIONS.intersection(one.moves) or plain(one.text).endswith("?")]
    return asked[::-1][:2]


def shape_of(question: str) -> str:
    """The phrasebook's key for having no answer to a question of this form."""
    return next((key for key, shape in _SHAPES.items() if shape.search(plain(question).lower())), "unsure_whether")
