"""Parsing a trainer's YAML into plain text values, remembering the line of each."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from holdspace.errors import InputError
from holdspace.files import read_text

MAX_DEPTH = 20
MAX_EXPANDED = 1024 * 1024
_MOST_SHOWN = 100
# PyYAML refuses `asks: [How old are you?]`, which YAML allows, so this private character stands in while it parses.
_QUESTION_MARK = "\ue0ff"
_NUMBER_SIGN = "\ue0fe"  # likewise, so that "dial #4400" is not cut short as a comment
_RESTORED = str.maketrans({_QUESTION_MARK: "?", _NUMBER_SIGN: "#"})
_SLIPS = {
    "found '<scalar>'": "text follows a closing quotation mark. Put 'single marks' round the whole of it",
    "found '<block": "this line is out of step with those above it. Line it up, with two spaces a level",
    "mapping values are not allowed": 'a colon is out of place. Line up the key, or put its text in "quotation marks"',
}

Place = tuple[str | int, ...]


class DocumentError(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class _Loader(yaml.BaseLoader):
    """Reads every scalar as text, so that `no` stays a word, and stops at deep nesting before Python does."""

    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise DocumentError(self.line + 1, f"nested more than {MAX_DEPTH} levels deep. Flatten it")
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


@dataclass
class Document:
    path: Path
    value: Any = None
    problems: list[tuple[int, str]] = field(default_factory=list)  # those that did not stop the reading
    lines: dict[Place, int] = field(default_factory=dict)
    size: int = 0

    def line_of(self, place: Place) -> int:
        """The line of `place`, or of the nearest thing around it that exists."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def refuse(self, found: Iterable[tuple[Place, str]] = ()) -> None:
        """Raise one error that names every problem with its line, if there is any."""
        if problems := sorted({*self.problems, *((self.line_of(place), problem) for place, problem in found)}):
            shown = [f"{self.path}, line {line}: {problem}" for line, problem in problems[:_MOST_SHOWN]]
            rest = [f"There are {len(problems) - _MOST_SHOWN:,} more problems."] * (len(problems) > _MOST_SHOWN)
            raise InputError("\n".join([*shown, *rest]))

    def build(self, node: yaml.Node, place: Place) -> Any:
        line = self.lines.setdefault(place, node.start_mark.line + 1)
        # A node counts for more than its text, or a million empty aliases would pass.
        self.size += 8 + (len(node.value) if isinstance(node, yaml.ScalarNode) else 0)
        if len(place) >= MAX_DEPTH or self.size > MAX_EXPANDED:
            raise DocumentError(
                line, f"with aliases expanded, over the limit of 1 MB or {MAX_DEPTH} levels. Remove some"
            )
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode) and place[:1] == ("helplines",) and len(place) == 2:
            # YAML takes "Samaritans: 116 123" for a key and its value.
            return ": ".join(str(self.build(part, (*place, 0))) for pair in node.value for part in pair)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        return node.value.translate(_RESTORED)

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        mapping = {}
        for key_node, value_node in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                self.problems.append((line, "a key must be a plain word. Put text with brackets in quotation marks."))
                continue
            key = key_node.value.translate(_RESTORED).strip().lower()
            if first := self.lines.get((*place, key)):
                self.problems.append((line, f'duplicate key "{key}", first given on line {first}. Keep one.'))
                continue
            self.lines[(*place, key)] = line
            # A key left blank is a key left out.
            if (value := self.build(value_node, (*place, key))) != "":
                mapping[key] = value
        return mapping


def read_document(path: Path) -> Document:
    """Check its value, and then call its `refuse`."""
    try:
        return _parse(read_text(path, limit_mb=1), path)
    except DocumentError as error:
        raise InputError(f"{path}, line {error.line}: {error}.") from None


def nearest(word: str, choices: Iterable[str]) -> str:
    """A suggestion to follow a sentence, if any choice is close."""
    matches = difflib.get_close_matches(word[:100].lower(), list(choices), n=1)
    return f' Did you mean "{matches[0]}"?' if matches else ""


def _parse(text: str, path: Path) -> Document:
    document = Document(path)
    try:
        # Word processors leave no-break spaces, which YAML does not take for spaces.
        text = re.sub(r"(?<=\S)\?", _QUESTION_MARK, text.replace("\u00a0", " "))
        text = re.sub(r"(?<=[\w,.] )#(?=\d)", _NUMBER_SIGN, text)
        if root := yaml.compose(text, _Loader):
            document.value = document.build(root, ())
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        advice = "Indent with spaces, and put text that holds a colon or starts with a symbol in quotation marks"
        plainly = next((f": {words}" for sign, words in _SLIPS.items() if sign in str(error.problem)), None)
        problem = f"not valid YAML{plainly or f' ({error.problem}). {advice}'}"
        raise DocumentError(mark.line + 1 if mark else 1, problem) from None
    except yaml.reader.ReaderError as error:
        raise DocumentError(text.count("\n", 0, error.position) + 1, "holds a control character. Delete it") from None
    return document
