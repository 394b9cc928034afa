"""Whether a reply keeps to the seeker's own words.

A very small model garbles who did what when it paraphrases, and the assessor often misses that. What can be checked is
a reflection made of a whole clause that the seeker said, turned round, in a frame that adds only a feeling, and a stock
question that suits their line.
"""

import re
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from holdspace.agents.grounding import content
from holdspace.files import read_data
from holdspace.records import Record
from holdspace.text import plain, sentences

_SHORTEST_CLAUSE = 3  # words
_TELLING = 3  # words that carry meaning. A clause with fewer must hold most of those in its line.
_TOKEN = re.compile(r"n't|'\w+|\w+?(?=n't)|\w+|[,;:.!?]")
_NO_APOSTROPHE = re.compile(r"\b(?:(i)(m|ve)|(do|does|did|ca|wo|is|was|have|has|could|would)(nt)|(he|she|that)(s))\b")
_SAME = {"am": "are", "'m": "are", "'re": "are", "were": "was", "'ve": "have", "n't": "not", "ca": "can"}
_TURNED = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours"}
_TURNED |= {"myself": "yourself", "you": "(helper)", "your": "(helper)"}


class _Words(Record):
    frames: str
    stock: dict[str, list[str]]
    cues: dict[str, str]
    joints: str
    asides: str
    hedges: str
    dangling: str
    verdicts: str


def keeps_close(reply: str, opening: str, line: str) -> bool:
    for sentence in (plain(span.of(reply)) for span in sentences(reply)):
        tokens = _tokens(sentence)
        if sentence in _words().stock:
            fits = all(_cued(cue, opening, line) for cue in _words().stock[sentence])
        else:
            fits = _set("frames").issuperset(tokens) or any(_frames_a_clause(tokens, said) for said in (line, opening))
        if not fits:
            return False
    return True


def _cued(cue: str, opening: str, line: str) -> bool:
    name = cue.removeprefix("not ")
    pattern = re.compile(rf"\b({_words().cues[name]})\b", re.I)
    return bool(pattern.search(plain(line))) if name == cue else not pattern.search(plain(f"{opening} {line}"))


def _frames_a_clause(tokens: list[str], said: str) -> bool:
    source = [_TURNED.get(token, token) for token in _tokens(said)]
    at, there, size = SequenceMatcher(None, tokens, source, autojunk=False).find_longest_match()
    while size and source[there + size - 1] in _set("joints"):
        size -= 1
    clause, frame = tokens[at : at + size], tokens[:at] + tokens[at + size :]
    if size < _SHORTEST_CLAUSE or not _set("frames").issuperset(frame):
        return False
    # "I don't think he cares" and "if I fail" must not become "he doesn't care" and "you fail".
    start = max((place + 1 for place in range(there + 1) if source[place] in _set("joints")), default=0)
    before, after = set(source[start:there]), set(source[there + size : there + size + 1])
    hedged = bool({"if", "though", "feel", "feels", "worried", "scared", "afraid"} & set(tokens[: at + 2]))
    claimed = before & _set("hedges") or re.search(_words().verdicts, " ".join(clause))
    whole = after <= _set("joints") | _set("asides") and clause[-1] not in _set("dangling")
    telling = len(content(" ".join(clause))) >= min(_TELLING, len(content(said) - content(_words().hedges)) // 2 + 1)
    return whole and telling and not (before & {"not", "never", "no"} or (claimed and not hedged))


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
