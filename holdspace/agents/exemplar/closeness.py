"""Whether a reply keeps to the seeker's own words.

A very small model garbles who did what when it paraphrases, and the assessor often misses that. What can be checked is
a reflection made of one clause that the seeker said, turned round, in a frame that adds only a feeling.
"""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record
from holdspace.text import plain, sentences

_SHORTEST_CLAUSE = 3  # words
_TOKEN = re.compile(r"n't|'\w+|\w+?(?=n't)|\w+|[,;:.!?]")
_NO_APOSTROPHE = re.compile(r"\b(?:(i)(m|ve)|(do|does|did|ca|wo|is|was|have|has|could|would)(nt)|(he|she|that)(s))\b")
_SAME = {"am": "are", "'m": "are", "'re": "are", "were": "was", "'ve": "have", "n't": "not", "ca": "can"}
_TURNED = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours"}
_TURNED |= {"myself": "yourself", "you": "(helper)", "your": "(helper)"}


class _Words(Record):
    frames: str
    prompts: str
    joints: str
    hedges: str
    dangling: str
    verdicts: str


def keeps_close(reply: str, heard: Iterable[str]) -> bool:
    said = [[_TURNED.get(token, token) for token in _tokens(line)] for line in heard]
    for span in sentences(reply):
        tokens = _tokens(span.of(reply))
        stock = _set("frames") | (_set("prompts") if "?" in tokens or {"might", "option"} & set(tokens) else set())
        if not stock.issuperset(tokens) and not any(_frames_a_clause(tokens, source) for source in said):
            return False
    return True


def _frames_a_clause(tokens: list[str], source: list[str]) -> bool:
    at, there, size = SequenceMatcher(None, tokens, source, autojunk=False).find_longest_match()
    clause, frame = tokens[at : at + size], tokens[:at] + tokens[at + size :]
    if size < _SHORTEST_CLAUSE or not _set("frames").issuperset(frame):
        return False
    # "I don't think he cares" and "if I fail" must not become "he doesn't care" and "you fail".
    start = max((place + 1 for place in range(there + 1) if source[place] in _set("joints")), default=0)
    before, whole = set(source[start:there]), source[there + size : there + size + 1]
    hedged = bool({"if", "though", "feel", "feels", "worried", "scared", "afraid"} & set(tokens[: at + 2]))
    claimed = before & _set("hedges") or re.search(_words().verdicts, " ".join(clause))
    cut_short = clause[-1] in _set("dangling") and whole and whole[0] not in _set("joints")
    return not (before & {"not", "never", "no"} or (claimed and not hedged) or cut_short)


def _tokens(text: str) -> list[str]:
    def mend(found: re.Match[str]) -> str:
        first, rest = filter(None, found.groups())
        return f"{first}n't" if rest == "nt" else f"{first}'{rest}"

    return [_SAME.get(token, token) for token in _TOKEN.findall(_NO_APOSTROPHE.sub(mend, plain(text).lower()))]


@cache
def _words() -> _Words:
    return _Words.model_validate(read_data(Path(__file__).with_name("closeness.yaml")))


@cache
def _set(name: str) -> set[str]:
    return set(getattr(_words(), name).split())
