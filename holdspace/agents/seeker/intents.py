"""Recognising what a helper asks of any seeker: to go on, their name, whether they feel better."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.models.embedder import Embedder
from holdspace.records import TaggedSentence
from holdspace.rubric.moves import QUESTIONS, REFLECTIONS
from holdspace.text import plain

_LEAD = r"(?:^|[,;] |\b(?:and|so|but|ask) )"
_SHAPES = {
    "more": re.compile(r"\b(what do (you|u) mean|(tell me|say) (a \w+ )?more|what else|(haven't|not) told me)\b"),
    "offer": re.compile(
        r"\b(let'?s|shall (i|we)|(like|want) me to|(can|could) (i|we) (help|come|ring|call|meet|check in))\b"
    ),
    "feeling": re.compile(r"\bhow\b.*\b(you\b.*\bfeel|feel\b.*\byou)|\bhow (did|does) (it|that) feel"),
    "unsure_name": re.compile(r"\bwhat\b.*\b(name|called)\b"),
    "unsure_words": re.compile(r"\bwhat\b.*\b(did|does|has|have) (?!you\b).*\b(say|said|tell|write|promise)"),
    "unsure_when": re.compile(_LEAD + r"(?:when('s| (did|was|is|will|do))|since when|how long)\b"),
    "unsure_why": re.compile(_LEAD + r"(?:why|how come|what (?:made|makes|caused))\b"),
    "unsure_who": re.compile(_LEAD + r"who\b"),
    "unsure_detail": re.compile(_LEAD + r"(?:where|which|how (?:many|much|old|often|far))\b"),
    "unsure_will": re.compile(r"\b(you'll|you'd|will you|would you|could you|you could|you might|(going|want) to)\b"),
    "unsure_how": re.compile(_LEAD + r"(?:what|how|tell)"),
    # Nobody is unsure whether they did something yesterday, so they put the question off instead.
    "unsure_own": re.compile(_LEAD + r"(?:did|were|have|had|are|do) (?:you|u)\b(?! think| know| reckon)"),
}
_GOODBYE = re.compile(
    r"^(good ?night|(good ?)?bye)\b|\b(take care(?! of)|big hug|(can|please) come back|come back any ?time)\b"
    r"|\b(i|we)('ve| have)? (got|have|need) to "
    r"(go\W*$|(go|stop) (now|soon|there|in a)|finish|wrap up|get back (on|to work))"
)
_LIKE_A_GOODBYE = 0.62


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
    # People leave out question marks, so a lone sentence that makes no other move is tried as a question.
    return asked[::-1][:2] or [
        one for one in sentences if len(sentences) == 1 and not one.moves and one.text[-1] not in ".!"
    ]


def shape_of(question: str) -> str:
    """The phrasebook's key for having no answer to a question of this form."""
    return next((key for key, shape in _SHAPES.items() if shape.search(plain(question).lower())), "unsure_whether")


def says_goodbye(sentence: TaggedSentence, embedder: Embedder) -> bool:
    if _GOODBYE.search(plain(sentence.text).lower()):
        return True
    reflects = REFLECTIONS.intersection(sentence.moves)
    return not reflects and embedder.similarity(sentence.text, load_intents()["farewell"]) >= _LIKE_A_GOODBYE
