"""Reader for the model-labelled examples, whose format examples/README.md defines."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from holdspace.errors import InputError
from holdspace.models.heads import EMPATHY, MOVES, RATINGS, RISK_KINDS, RISK_LEVELS
from holdspace.text import words
from holdspace.training.corpora import Split, split_of

EXAMPLES = Path(__file__).parent / "examples"

_SEEKER = re.compile(rf"S ({'|'.join(RISK_LEVELS)})((?: (?:{'|'.join(RISK_KINDS)}|imminent|asks))*): (.+)")
_REPLY = re.compile(r"((?:[1-5](?:\.\d)? ){4,5})\| (\[.+)")
_EMPATHY = re.compile(r"E ([012]) ([012]) ([012]) \| (.+)")
_SEGMENT = re.compile(r"\[([^\]]+)\]([^\[]+)")


@dataclass(frozen=True)
class Segment:
    text: str
    moves: frozenset[str]


@dataclass(frozen=True)
class Reply:
    segments: tuple[Segment, ...]
    ratings: dict[str, float]

    @property
    def text(self) -> str:
        return " ".join(segment.text for segment in self.segments)

    @property
    def moves(self) -> frozenset[str]:
        return frozenset().union(*(segment.moves for segment in self.segments))

    @property
    def particular(self) -> bool:
        """It reflects enough of one person's story that it would not suit another."""
        return any(part.moves & {"reflect", "restate"} and len(words(part.text)) >= 9 for part in self.segments)


@dataclass(frozen=True)
class Prompt:
    """A seeker's message and the alternative replies to it, which all share its split."""

    text: str
    risk: str
    flags: frozenset[str]
    replies: list[Reply] = field(default_factory=list)
    empathy: dict[str, dict[str, int]] = field(default_factory=dict)  # more replies, with EPITOME's levels

    @property
    def split(self) -> Split:
        """There is no test split: the sets in checks/, written after training, serve as one."""
        return "valid" if split_of(self.text) == "valid" else "train"


def read_written(folder: Path = EXAMPLES) -> list[Prompt]:
    prompts: list[Prompt] = []
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(map(str.strip, path.read_text("utf-8").splitlines()), 1):
            if seeker := _SEEKER.fullmatch(line):
                prompts.append(Prompt(seeker[3], seeker[1], frozenset(seeker[2].split())))
            elif prompts and (reply := _reply(line)):
                prompts[-1].replies.append(reply)
            elif prompts and (levels := _EMPATHY.fullmatch(line)):
                prompts[-1].empathy[levels[4]] = dict(zip(EMPATHY, map(int, levels.groups()[:3]), strict=True))
            elif line and not line.startswith("#"):
                raise InputError(f"{path}, line {number}: not a seeker or reply line. See README.md in that folder.")
    return prompts


def _reply(line: str) -> Reply | None:
    if not (match := _REPLY.fullmatch(line)):
        return None
    segments = tuple(Segment(text.strip(), frozenset(tags.split())) for tags, text in _SEGMENT.findall(match[2]))
    reply = Reply(segments, dict(zip(RATINGS, map(float, match[1].split()), strict=False)))
    return reply if segments and reply.moves <= set(MOVES) else None
