"""Turning a seeker's sentence round, from "I" to "you"."""

import re

from holdspace.text import plain, words

_SWAPS = {
    "i am": "you are",
    "i was": "you were",
    "i wasn't": "you weren't",
    "i'm": "you're",
    "i've": "you've",
    "i'd": "you'd",
    "i'll": "you'll",
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_SWAPS)})(?![\w'])", re.IGNORECASE)
# "We" and "you" change meaning when turned round, and a stranded "was" or "am" would not agree.
_UNTURNABLE = re.compile(
    r"\b(we|us|our|ours|you|your|yours)\b|\bi (\w+ly|just|still|never|also) (am|was)\b|\band (am|was)\b|[\"?]", re.I
)
_SENTENCE_END = re.compile(r"(?<!\bDr\.)(?<!\bMr\.)(?<!\bMrs\.)(?<=[.!?])\s+|\n")  # not ", but": the point follows it
_OPENERS = {"my", "they", "it", "the", "he", "she", "everyone", "everybody", "nobody", "there", "this", "some", "last"}


def mirror(text: str, longest: int = 22) -> str | None:
    """The fullest sentence that turns round cleanly, as a clause. None when there is no such sentence."""
    candidates = []
    for part in _SENTENCE_END.split(plain(text)):
        sentence = part.rstrip(".!,; ").strip()
        said = words(sentence)
        if not 4 <= len(said) <= longest or _UNTURNABLE.search(sentence) or not _FIRST_PERSON.search(sentence):
            continue
        if said[0].split("'")[0] in {"i", *_OPENERS}:
            candidates.append(sentence[0].lower() + sentence[1:])
    if not candidates:
        return None
    return _FIRST_PERSON.sub(lambda match: _SWAPS[match[0].lower()], max(candidates, key=len))
