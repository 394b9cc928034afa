"""What language models are told, one YAML file for each role."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from holdspace.files import read_data
from holdspace.records import Record

Wording = TypeVar("Wording", bound=Record)


def load_prompt(role: str, kind: type[Wording]) -> Wording:
    return kind.model_validate(_read(role))


def one_line(text: str, most_words: int) -> str:
    """The end of someone's text, in a form that can't pose as another line of a prompt."""
    return " ".join(text.split()[-most_words:])[-12 * most_words :]


@cache
def _read(role: str) -> object:
    return read_data(Path(__file__).with_name(f"{role}.yaml"))
