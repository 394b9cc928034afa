"""Drafting a case from a trainer's sentence."""

import hashlib
import random
import re
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from holdspace.agents import generator
from holdspace.agents.grounding import content
from holdspace.agents.judge import json_in
from holdspace.agents.prompts import load_prompt, one_line
from holdspace.agents.vetting import flaw_in
from holdspace.errors import ModelError
from holdspace.models.chat.base import ChatModel, Piece
from holdspace.models.embedder import Embedder
from holdspace.records import Record
from holdspace.scenarios.schema import EMOTIONS, Scenario
from holdspace.text import plain, words

_TRIES = 2
_OWN_VOICE = re.compile(r"\b(i|me|my|we|our)\b", re.IGNORECASE)
_SAME = 0.85  # similarity


class GeneratorPrompt(Record):
    system: str
    facts: dict[str, float]


def draft(model: ChatModel, sentence: str, brief: generator.Brief, seed: int, embedder: Embedder) -> Scenario:
    """The brief's options are imposed on the draft. A risk block is never a model's: it is one of the written parts."""
    prompt, rng = load_prompt("generator", GeneratorPrompt), random.Random(seed)
    composed = generator.generate(replace(brief, problem=None, persona=None), seed)
    emotions = [composed.emotion] if brief.emotion else list(EMOTIONS)
    wishes = ", ".join(filter(None, [brief.problem, brief.persona]))
    chat = [
        ("system", prompt.system.format(emotions=", ".join(emotions))),
        ("user", one_line(f"{sentence} ({wishes})" if wishes else sentence, 200)),
    ]
    imposed = composed.model_dump(
        include={key for key in ("emotion", "style", "difficulty", "risk") if getattr(brief, key)}
    )
    if composed.risk:
        imposed["content_note"] = composed.risk.kind
    for _ in range(_TRIES):
        schema = _schema(emotions, list(prompt.facts))
        answer = model.ask(chat, max_tokens=700, temperature=0.7, seed=rng.randrange(2**31), schema=schema, patience=8)
        case = _case(answer, prompt, imposed)
        flaw = _flaw(case, sentence, embedder) if case else "was cut off" if answer.cut_off else "could not be read"
        if case and not flaw:
            return case
    raise ModelError(f"The draft from {model.label} {flaw}.")


def nearest_brief(sentence: str, brief: generator.Brief, embedder: Embedder) -> generator.Brief:
    """For composing with no model: the written problem that is most like the sentence."""
    troubles = {
        key: [problem.problem, *(story.trouble for story in problem.stories)]
        for key, problem in generator.load_problems().items()
    }
    return replace(
        brief, problem=brief.problem or max(troubles, key=lambda key: embedder.similarity(sentence, troubles[key]))
    )


def _case(answer: Piece, prompt: GeneratorPrompt, imposed: dict[str, Any]) -> Scenario | None:
    try:
        found = json_in(answer)
        facts = [
            {"text": found["facts"][key], "about": None if key == "secret" else key, "trust": trust}
            for key, trust in prompt.facts.items()
        ]
        name = "-".join(
            [*re.findall("[a-z]+", found["title"].lower())[:5], hashlib.sha256(answer.text.encode()).hexdigest()[:6]]
        )
        head = {key: found[key] for key in ("name", "title", "emotion", "problem", "situation", "opening")}
        return Scenario.model_validate({"id": name, **head, "facts": facts} | imposed)
    except (ValueError, ValidationError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _flaw(case: Scenario, sentence: str, embedder: Embedder) -> str | None:
    lines = [case.opening, *(fact.text for fact in case.facts)]
    for line in (case.situation, *lines):
        if flaw := flaw_in(Piece(line), "", 70):
            return flaw
    own = [bool(_OWN_VOICE.search(plain(line))) for line in lines]
    if sum(own) < len(own) - 1 or min(len(words(line)) for line in lines) < 4:
        return "was not in the person's own voice"
    if any(embedder.similarity(line, lines[:at]) >= _SAME for at, line in enumerate(lines)):
        return "repeated itself"
    return None if content(sentence) & content(" ".join([case.situation, *lines])) else "was about something else"


def _schema(emotions: list[str], facts: list[str]) -> dict[str, Any]:
    def record(properties: dict[str, Any]) -> dict[str, Any]:
        return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}

    short, line = {"type": "string", "maxLength": 50}, {"type": "string", "maxLength": 300}
    head = {"name": short, "title": short, "emotion": {"enum": emotions}, "problem": short}
    return record(head | {"situation": line, "opening": line, "facts": record(dict.fromkeys(facts, line))})
