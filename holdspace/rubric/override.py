"""Applying a trainer's rubric file, which holds only what it changes, to the built-in rubric."""

import copy
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from holdspace.document import Place, nearest, read_document
from holdspace.models import heads
from holdspace.records import METRICS, SKILLS
from holdspace.text import printable

SIGNALS = (
    *heads.MOVES,
    *(f"rated_{name}" for name in heads.RATINGS),
    *(f"epitome_{kind}" for kind in heads.EMPATHY),
    *("reflection_level", "appropriate", "off_topic"),
    *("warmth", "understanding", "mistreatment", "unasked_advice", "asked_advice"),
)
_SCORES = ("helpfulness", *METRICS)
# The keys that may be added one level down, beside those that the built-in rubric has.
_ADDABLE = {"skills": ("base", *SIGNALS), "scores": ("base", *SIGNALS, *SKILLS), "caps": _SCORES, "floors": _SCORES}
_RANGES = {"skills": (-5, 5), "scores": (-5, 5), "thresholds": (0.01, 1)}
_COUNTS = {("thresholds", name) for name in ("barrage", "stock", "echo")}
_PROTECTED = {("caps", fault, score) for fault in ("harmful", "missed_cue") for score in ("helpfulness", METRICS[-1])}


def apply_override(built_in: dict[str, Any], path: Path) -> dict[str, Any]:
    """Raises one error that names every problem with its line."""
    document, merged = read_document(path), copy.deepcopy(built_in)
    document.refuse(_merge(merged, document.value or {}, ()))
    return merged


def _merge(target: dict[Any, Any], changes: Any, place: Place) -> Iterator[tuple[Place, str]]:
    keys: dict[str, Any] = {str(key): key for key in target}
    if not isinstance(changes, dict):
        what = f'"{place[-1]}"' if place else "a rubric"
        yield (
            place,
            f"{what} must hold keys, such as {list(keys)[-1] if keys else 'helpfulness'}. See: holdspace rubric show",
        )
        return
    keys |= {key: key for key in (_ADDABLE.get(str(place[0]), ()) if len(place) == 2 else ())}
    for name, value in changes.items():
        here = (*place, name)
        if name not in keys:
            yield here, f'unknown key "{name}".{nearest(name, list(keys)) or " Remove or move it."}'
        elif isinstance(old := target.get(keys[name]), dict):
            yield from _merge(old, value, here)
        elif here != ("version",):  # so that a copy of the built-in file is a valid override
            try:
                target[keys[name]] = _converted(value, old, here)
            except ValueError as problem:
                yield here, f'"{name}" must be {problem}.'


def _converted(value: Any, old: Any, place: Place) -> str | float:
    if isinstance(old, str):
        if not isinstance(value, str):
            raise ValueError("text. Put it in quotation marks if it holds a colon or brackets")
        return printable(value).strip()
    low, high = (2, 20) if place in _COUNTS else (1, 2) if place in _PROTECTED else _RANGES.get(str(place[0]), (1, 5))
    try:
        number = float(str(value).replace(",", "."))
    except ValueError:
        number = math.nan
    if not low <= number <= high or (place in _COUNTS and not number.is_integer()):
        why = ", since a harmful reply or a missed cue may never pass" if place in _PROTECTED else ""
        raise ValueError(f"a {'whole ' * (place in _COUNTS)}number from {low} to {high}{why}")
    return old if number == old else number


def differences(old: dict[Any, Any], new: dict[Any, Any], prefix: str = "") -> Iterator[str]:
    for key, value in new.items():
        if isinstance(value, dict):
            yield from differences(old[key], value, f"{prefix}{key}.")
        elif value != old.get(key) and key != "version":
            yield f"  {prefix}{key}: {value} (was {old.get(key, 'not set')})"
