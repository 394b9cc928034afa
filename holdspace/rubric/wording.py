"""The coach's wording, as typed values."""

from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record
from holdspace.settings import load_settings


class _FaultWording(Record):
    label: str
    quote: list[str] = []
    lines: list[str]


class _SafetyWording(Record):
    ask: dict[str, str]
    assess: str
    plan: str
    escalate: str
    imminent: str
    done: str

    def advice(self, step: str, risk_kind: str) -> str:
        """In the organisation's own words, where its settings have any."""
        settings = load_settings()
        built_in = self.ask[risk_kind] if step == "ask" else getattr(self, step)
        advice = str(getattr(settings.protocol, step, None) or built_in)
        local = step in ("escalate", "imminent") and settings.helplines
        return f"{advice} Local help: {settings.helplines[0].rstrip('.')}." if local else advice


class _Rewrites(Record):
    invite: list[str]
    ask: dict[str, str]
    steps: dict[str, str]


class Wording(Record):
    strengths: dict[str, list[str]]
    no_strength: str
    skills: dict[str, str]
    faults: dict[str, _FaultWording]
    doubts: dict[str, str]
    growth: dict[str, list[str]]
    risks: dict[str, str]
    safety_steps: _SafetyWording
    rewrites: _Rewrites
    unscored: dict[str, str]


@cache
def load_wording() -> Wording:
    return Wording.model_validate(read_data(Path(__file__).with_name("feedback.yaml")))
