"""Saving a scenario as ordinary YAML, and the JSON Schema that editors check it against."""

import json
from pathlib import Path
from typing import Any

import yaml

from holdspace.errors import InputError
from holdspace.scenarios.schema import Scenario

SCHEMA = Path(__file__).with_name("scenario.schema.json")
TEMPLATE = Path(__file__).with_name("template.yaml")
_LONG_KEYS = ("exemplar", "facts", "voice", "risk")


def as_yaml(case: Scenario, comment: str) -> str:
    fields = case.model_dump(exclude_unset=True, exclude_none=True)
    ordered = dict(sorted(fields.items(), key=lambda pair: pair[0] in _LONG_KEYS))
    heading = "".join(f"# {line}\n" for line in comment.splitlines())
    return heading + yaml.safe_dump(ordered, sort_keys=False, allow_unicode=True, width=116)


def save(text: str, path: Path) -> None:
    """Never replaces other content."""
    if path.is_file() and path.read_bytes() == text.encode():
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(text.encode())
    except FileExistsError as error:
        raise InputError(f"{error.filename} already exists, and is left as it was. Choose another name.") from None
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}. Choose another place.") from None


def json_schema() -> str:
    """What the shipped schema file must hold."""
    schema: dict[str, Any] = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Scenario.model_json_schema()}
    facts = schema["properties"]["facts"]
    facts["items"] = {"anyOf": [facts["items"], {"type": "string"}]}
    return json.dumps(schema, indent=2) + "\n"
