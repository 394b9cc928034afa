"""Composing a new case from a persona, a story, an emotion and perhaps a risk."""

import hashlib
import json
import random
import re
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from holdspace.errors import InputError
from holdspace.fields import choice, suggestion
from holdspace.files import read_data
from holdspace.records import Record
from holdspace.scenarios.loader import LIBRARY
from holdspace.scenarios.schema import DIFFICULTIES, EMOTIONS, RISKS, STYLES, Scenario

PARTS = LIBRARY.with_name("parts")
_Draft = dict[str, Any]  # some of a scenario's keys, with slots still to fill
_Option = TypeVar("_Option")


class Persona(Record):
    name: str
    stage: str
    who: str
    facts: list[_Draft]


class _Story(Record):
    title: str
    stages: list[str]
    lives_alone: bool = False
    trouble: str
    content_note: str
    slots: dict[str, list[str]]
    opening: str
    exemplar: _Draft
    facts: list[_Draft]


class _Emotion(Record):
    opening: str
    facts: list[_Draft]


class _Problem(Record):
    problem: str
    stories: list[_Story]
    emotions: dict[str, _Emotion]


@dataclass(frozen=True)
class Brief:
    """What is left out is chosen by the seed, but for risk, which is never there unasked."""

    problem: str | None = None
    persona: str | None = None  # a name, or a stage of life
    emotion: str | None = None
    style: str | None = None
    difficulty: str | None = None
    risk: str | None = None


@cache
def load_personas() -> list[Persona]:
    return [Persona.model_validate(one) for one in read_data(PARTS / "personas.yaml")]


@cache
def load_problems() -> dict[str, _Problem]:
    return {path.stem: _Problem.model_validate(read_data(path)) for path in sorted(PARTS.glob("problems/*.yaml"))}


@cache
def load_risks() -> list[_Draft]:
    return list(read_data(PARTS / "risks.yaml"))


def generate(brief: Brief, seed: int) -> Scenario:
    rng = random.Random(seed)
    emotion, style, difficulty = (
        rng.choice(_narrowed(name, getattr(brief, name), {word: [word] for word in words}))
        for name, words in (("emotion", EMOTIONS), ("style", STYLES), ("difficulty", DIFFICULTIES))
    )
    risks: dict[str, list[_Draft]]
    risks = {kind: [one for one in load_risks() if one["risk"]["kind"] == kind] for kind in RISKS}
    risky = rng.choice(_narrowed("risk", brief.risk or "none", risks | {"none": [{}]}))
    problem, story, persona = _cast(brief, "risk" in risky and risky["risk"]["kind"] == "abuse", rng)
    felt = problem.emotions[emotion]
    facts = [*story.facts, *felt.facts, *persona.facts]
    draft = {
        "title": f"{story.title} ({persona.name})",
        "name": persona.name,
        "emotion": emotion,
        "problem": problem.problem,
        "style": style,
        "difficulty": difficulty,
        "situation": f"{persona.name}, {persona.who}, {story.trouble.rstrip('.')}.",
        "content_note": ", ".join(filter(None, [risky.get("content_note"), story.content_note])),
        "opening": f"{story.opening} {felt.opening}",
        "exemplar": story.exemplar,
        "facts": sorted(facts, key=lambda fact: (fact.get("about") == "detail", fact.get("trust", 0))),
        "risk": risky.get("risk"),
    }
    slots = {slot: rng.choice([one for one in names if one != persona.name]) for slot, names in story.slots.items()}
    text = re.sub(r"\{(\w+)\}", lambda slot: slots[slot[1]], json.dumps(draft))
    mark = hashlib.sha256(text.encode()).hexdigest()[:6]
    name = "-".join(re.findall("[a-z]+", story.title.lower().replace("'", "")))
    return Scenario.model_validate({"id": f"{name}-{mark}", **json.loads(text)})


def _cast(brief: Brief, shares_a_home: bool, rng: random.Random) -> tuple[_Problem, _Story, Persona]:
    """A story, and someone whom it could happen to."""
    problems = {key: [problem] for key, problem in load_problems().items()}
    full_names = {choice(problem.problem): key for key, problem in load_problems().items()}
    people: dict[str, list[Persona]] = {}
    for key in ("stage", "name"):
        for persona in load_personas():
            people.setdefault(getattr(persona, key).lower(), []).append(persona)
    wanted = _narrowed("persona", brief.persona, people)
    casts = [
        [
            (problem, story, persona)
            for story in problem.stories
            for persona in wanted
            if persona.stage in story.stages and not (shares_a_home and story.lives_alone)
        ]
        for problem in _narrowed("problem", full_names.get(choice(brief.problem), brief.problem), problems)
    ]
    if not any(casts):
        raise InputError(f'No story of "{brief.problem}" fits the persona "{brief.persona}". Leave one of them out.')
    return rng.choice(rng.choice([cast for cast in casts if cast]))


def _narrowed(what: str, given: str | None, options: dict[str, list[_Option]]) -> list[_Option]:
    if given is None:
        return [one for group in options.values() for one in group]
    if (key := choice(given)) not in options:
        raise InputError(
            f'There is no {what} "{given}".{suggestion(key, [*options])} Choose from: {", ".join(options)}.'
        )
    return options[key]
