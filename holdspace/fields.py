"""The kinds of value in files that people write, and plain words for what is wrong with one."""

import re
import unicodedata
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from holdspace.document import Document, Place, nearest
from holdspace.records import MAX_MESSAGE_CHARACTERS
from holdspace.text import printable

StepName = Literal["ask", "assess", "plan", "escalate"]
_SPELLINGS = {"eager-to-please": "eager", "normal": "medium", "selfharm": "self-harm"}
# Too unlike the right word for spelling to suggest it.
_MEANT = {
    **dict.fromkeys(("angry", "furious", "cross", "frustration", "frustrated", "rage"), "anger"),
    **dict.fromkeys(("anxious", "worry", "worried", "stress", "nervous", "panic"), "anxiety"),
    **dict.fromkeys(("sad", "grief", "lonely", "loneliness", "upset", "hurt"), "sadness"),
    **dict.fromkeys(("afraid", "scared", "frightened"), "fear"),
    **dict.fromkeys(("guilt", "guilty", "embarrassment", "embarrassed"), "shame"),
    **dict.fromkeys(("low", "hopeless"), "depression"),
}


def choice(value: Any) -> Any:
    """One of a fixed set of words, however it was typed."""
    if not isinstance(value, str):
        return value
    word = "-".join(unicodedata.normalize("NFKC", value).lower().replace("_", " ").strip(" .").split())
    return _SPELLINGS.get(word, word)


def suggestion(word: str, choices: list[str]) -> str:
    meant = _MEANT.get(word, word)
    return nearest(meant if meant in choices else word, choices)


def as_words(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _tidy(text: str) -> str:
    if not (tidy := " ".join(printable(text).split())):
        raise ValueError("it is empty; write some text")
    return tidy


Text = Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS), AfterValidator(_tidy)]
Lines = Annotated[list[Text], BeforeValidator(as_list, json_schema_input_type=list[str] | str)]
Steps = Annotated[
    list[Annotated[StepName, BeforeValidator(choice)]],
    BeforeValidator(as_words, json_schema_input_type=list[StepName] | StepName),
]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


Whole = TypeVar("Whole", bound=Part)


def validated(document: Document, model: type[Whole]) -> Whole:
    """Raises one error that names every problem with its line and its fix."""
    try:
        whole = model.model_validate(document.value or {})
    except ValidationError as error:
        document.refuse((problem["loc"], _explain(problem, model)) for problem in error.errors())
        raise
    document.refuse()
    return whole


def _keys_at(model: type[Part], place: Place) -> list[str]:
    for key in place:
        if isinstance(key, str):
            annotation: Any = model.model_fields[key].annotation
            model = next(kind for kind in (*get_args(annotation), annotation) if hasattr(kind, "model_fields"))
    return list(model.model_fields)


def _explain(problem: ErrorDetails, model: type[Part]) -> str:
    key, given = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), ""), problem["input"]
    found = f' (found "{given[:40]}")' if isinstance(given, str) else ""
    match problem["type"]:
        case "missing":
            return f'"{key}" is missing or empty. Add it.'
        case "extra_forbidden" if " " in key and len(key) > 25:
            return f'"{key[:40]}" was read as a key. Put text that holds a colon in quotation marks.'
        case "extra_forbidden":
            keys = _keys_at(model, problem["loc"][:-1])
            fix = nearest(key, keys) or f" Remove it, or mend its indentation. The keys here are {', '.join(keys)}."
            return f'unknown key "{key}".{fix}'
        case "string_type":
            return f'"{key}" must be text. Put it in quotation marks if it holds a colon or brackets.'
        case "model_type":
            return f'"{key or "the file"}" must hold keys: {", ".join(_keys_at(model, problem["loc"]))}.'
        case "list_type" | "too_short":
            return f'"{key}" must be a list of one item or more, each on a line that starts with "- ".'
        case "literal_error":
            choices = re.findall(r"'([^']+)'", problem["ctx"]["expected"])
            return f'"{key}" must be one of {", ".join(choices)}{found}.{suggestion(str(given), choices)}'
        case "float_parsing" | "float_type" | "less_than_equal" | "greater_than_equal" if key == "trust":
            return f'"{key}" must be a number from 0 to 1, such as 0.6{found}.'
        case _:
            return f'"{key}": {problem["msg"].removeprefix("Value error, ")}{found}.'
