"""Turning a conversation in ESConv's format into a case."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from holdspace.errors import InputError
from holdspace.records import MAX_MESSAGE_CHARACTERS
from holdspace.scenarios.schema import EMOTIONS, Scenario
from holdspace.text import plain, printable, sentences, words
from holdspace.transcripts import fields_of, read_records

_SHAPE = 'An ESConv conversation has "emotion_type", "problem_type", "situation" and "dialog".'
_SEEKERS = ("seeker", "speaker", "usr")
_EMOTIONS = {"disgust": "anger", "jealousy": "anger", "pain": "sadness", "guilt": "shame", "nervousness": "anxiety"}
_FEWEST_WORDS = 6
_MOST_FACTS = 14
# These answer the helper who was there, and would make no sense to another.
_TO_THE_HELPER = re.compile(
    r"\b(you|your|u|ur|thanks?|hi|hello|hey|bye|goodbye|idea|advice|suggestions?|appreciate|agree)\b"
    r"|\b(well put|good point|(\d+|ten|more|enough) messages|survey|quit button|this chat)\b"
    r"|\b(i will|i'll|i (can|could|might|should)) (\w+ )?(try|do|look|give|check)\b"
    r"|^(that|this)('?s| is| would| sounds)\b",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"^((yes|yeah|yep|no|nope|ok|okay|well|oh|right|sure|exactly|true|but|and|so|hi|hello)\b\W*)+", re.I
)
_OWN = frozenset("i i'm i've i'd im my me we our he she they".split())


@dataclass
class _Exchange:
    prompt: str  # what the helper said
    advised: bool
    said: list[str]


def import_conversation(path: Path, index: int) -> Scenario:
    """`index` counts from 0."""
    records = [record for _, record in read_records(path, f" {_SHAPE}")]
    if not records or not isinstance(fields_of(records[0]).get("dialog"), list):
        raise InputError(f"{path} is not in ESConv's format. {_SHAPE}")
    if not 0 <= index < len(records):
        last = len(records) - 1
        raise InputError(f"{path} holds {len(records):,} conversations. Choose one with --index, from 0 to {last}.")
    try:
        return _case(fields_of(records[index]), f"{path.stem}-{index}")
    except InputError as error:
        raise InputError(f"{path}, conversation {index}: {error}") from None


def _case(record: dict[str, Any], name: str) -> Scenario:
    emotion, problem, situation = (_text(record.get(key)) for key in ("emotion_type", "problem_type", "situation"))
    if not (emotion and problem and isinstance(record.get("dialog"), list)):
        raise InputError(f"a field is missing. {_SHAPE}")
    if (emotion := _EMOTIONS.get(emotion.lower(), emotion.lower())) not in EMOTIONS:
        raise InputError(f'the emotion "{emotion[:40]}" is unknown. Change it to one of {", ".join(EMOTIONS)}.')
    told = {}
    for exchange in _exchanges(record["dialog"]):
        if not exchange.advised and (text := _standing_alone(" ".join(exchange.said))):
            questions = [span.of(exchange.prompt) for span in sentences(exchange.prompt)]
            told[text] = [question for question in questions if question.endswith("?") and len(words(question)) > 2][
                -1:
            ]
    # A seeker's first words are often small talk, while their written situation names the trouble.
    opening, *texts = dict.fromkeys([*filter(None, [_standing_alone(situation)]), *told, ""])
    if not (texts := texts[:-1][:_MOST_FACTS]):
        raise InputError("the seeker says too little to make a case. Choose another conversation.")
    facts: list[dict[str, Any]] = [{"text": text} | ({"asks": told[text]} if told[text] else {}) for text in texts]
    # What they came to late is taken to need trust.
    for fact, trust in zip(reversed(facts[2:]), (0.6, 0.5, 0.45), strict=False):
        fact["trust"] = trust
    return Scenario.model_validate(
        {
            "id": "-".join(re.findall(r"\w+", name.lower())),
            "title": f"{problem.capitalize()} ({printable(name)})",
            "emotion": emotion,
            "problem": problem.lower(),
            "situation": f"Someone writes in. Their trouble: {problem.lower()}.",
            "content_note": f"{problem.lower()}; a real person's words",
            "opening": opening,
            "facts": facts,
        }
    )


def _exchanges(dialog: list[Any]) -> list[_Exchange]:
    exchanges, advising = [_Exchange("", False, [])], False
    for turn in map(fields_of, dialog):
        text = _text(turn.get("content", turn.get("text")))
        if _text(turn.get("speaker")).lower() in _SEEKERS:
            exchanges[-1].said.append(f"{text}." if text[-1:].isalnum() else text)
        else:
            suggests = "suggest" in _text(fields_of(turn.get("annotation")).get("strategy")).lower()
            advising = advising or suggests
            # Once advice has begun, only an answer to a real question is still about the seeker's life.
            advised = suggests or (advising and ("?" not in text or "else" in words(text)))
            exchanges.append(_Exchange(text, advised, []))
    return exchanges


def _standing_alone(text: str) -> str:
    """The sentences of a turn that are about the seeker's own life. Empty if they come to too little."""
    kept = [_LEAD_IN.sub("", span.of(text)) for span in sentences(text)]
    kept = [one for one in kept if len(words(one)) >= 3 and "?" not in one and not _TO_THE_HELPER.search(plain(one))]
    line = " ".join(one[0].upper() + one[1:].rstrip(",;") + "." * (one[-1] not in ".!") for one in kept)
    enough = len(words(line)) >= _FEWEST_WORDS and _OWN.intersection(words(line))
    return line[:MAX_MESSAGE_CHARACTERS] if enough else ""


def _text(value: Any) -> str:
    return " ".join(printable(value).split())[: MAX_MESSAGE_CHARACTERS // 2] if isinstance(value, str) else ""
