"""Reader for the model's labels of corpus replies, whose format labels/README.md defines."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from holdspace.errors import InputError
from holdspace.models.heads import MOVES, RATINGS
from holdspace.text import Span

LABELS = Path(__file__).parent / "labels"
CONVERSATION_RATINGS = ("validating", "understanding", "inviting", "advice", "self_focus", "dismissing", "helpfulness")

_REPLY = re.compile(r"h(\d+) ((?:[1-5](?:\.\d)? ){4,5})a(\d) \| (.+)")
_SEEKER = re.compile(r"s(\d+) (.+)")


@dataclass(frozen=True)
class Verdict:
    ratings: dict[str, float]
    appropriate: float
    moves: dict[int, frozenset[str]]  # by the number of the word at which each sentence starts

    def placed(self, text: str) -> list[tuple[Span, frozenset[str]]]:
        found = list(re.finditer(r"\S+", text))
        starts = [start for start in self.moves if start < len(found)]
        ends = [*starts[1:], len(found)]
        return [(Span(found[a].start(), found[b - 1].end()), self.moves[a]) for a, b in zip(starts, ends, strict=True)]


@dataclass(frozen=True)
class Labels:
    """Turns are keyed as "conversation/turn"."""

    conversations: dict[str, dict[str, float]] = field(default_factory=dict)
    seekers: dict[str, frozenset[str]] = field(default_factory=dict)
    replies: dict[str, Verdict] = field(default_factory=dict)


def read_labels(folder: Path = LABELS) -> Labels:
    labels, name = Labels(), ""
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith("C "):
                labels.conversations[name := line[2:]] = {}
            elif line.startswith("end "):
                labels.conversations[name] = dict(zip(CONVERSATION_RATINGS, map(float, line.split()[1:]), strict=True))
            elif seeker := _SEEKER.fullmatch(line):
                labels.seekers[f"{name}/{seeker[1]}"] = frozenset(seeker[2].split())
            elif (reply := _REPLY.fullmatch(line)) and (verdict := _verdict(reply)):
                labels.replies[f"{name}/{reply[1]}"] = verdict
            elif line and not line.startswith("#"):
                raise InputError(f"{path}, line {number}: not a label. See README.md in that folder.")
    return labels


def _verdict(line: re.Match[str]) -> Verdict | None:
    moves = {int(start): frozenset(tags.split(",")) for start, tags in re.findall(r"(\d+):(\S+)", line[4])}
    ratings = dict(zip(RATINGS, map(float, line[2].split()), strict=False))
    known = moves and all(tags <= set(MOVES) for tags in moves.values())
    return Verdict(ratings, (int(line[3]) + 0.5) / 10, moves) if known else None
