"""Whether a reply keeps to the seeker's own words.

A very small model garbles who did what when it paraphrases, and the assessor often misses that. What can be checked is
a reflection made of a whole clause that the seeker said, turned round, in a frame that adds only a feeling, and a stock
question that suits their line.
"""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from itertools import takewhile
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


@dataclass(frozen=True)
class Echo:
    """A reply's sentence is `opener`, `clause` and `closer`. The seeker's has `lead`, the clause, and `rest`."""

    opener: list[str]
    clause: list[str]
    closer: list[str]
    lead: list[str]  # back to the start of their clause
    rest: list[str]  # on to the end of their sentence
    sentence: list[str]  # the whole of theirs


def keeps_close(reply: str, opening: str, line: str) -> bool:
    for sentence in (plain(span.of(reply)) for span in sentences(reply)):
        if sentence in _words().stock:
            fits = all(_cued(cue, opening, line) for cue in _words().stock[sentence])
        else:
            bare = _set("frames").issuperset(_tokens(sentence))
            fits = bare or any(_frames_a_clause(sentence, said) for said in (line, opening))
        if not fits:
            return False
    return True


def passes_a_verdict(statement: str) -> bool:
    """On the seeker, as "you are a burden" or "you should have known" does."""
    return bool(re.search(_words().verdicts, " ".join(_tokens(statement))))


def _cued(cue: str, opening: str, line: str) -> bool:
    name = cue.removeprefix("not ")
    pattern = re.compile(rf"\b({_words().cues[name]})\b", re.I)
    return bool(pattern.search(plain(line))) if name == cue else not pattern.search(plain(f"{opening} {line}"))


def echo_in(sentence: str, said: str) -> Echo | None:
    """The longest run of the seeker's words that the sentence repeats, if it is long enough to be a clause."""
    tokens, source = _tokens(sentence), [_TURNED.get(token, token) for token in _tokens(said)]
    at, there, size = SequenceMatcher(None, tokens, source, autojunk=False).find_longest_match()
    while size and source[there + size - 1] in _set("joints"):
        size -= 1
    if size < _SHORTEST_CLAUSE:
        return None
    start = max((place + 1 for place in range(there + 1) if source[place] in _set("joints")), default=0)
    rest = list(takewhile(lambda token: token not in ".!?", source[there + size :]))
    first = max((place + 1 for place in range(there) if source[place] in ".!?"), default=0)
    theirs = source[first : there + size] + rest
    return Echo(tokens[:at], tokens[at : at + size], tokens[at + size :], source[start:there], rest, theirs)


def _frames_a_clause(sentence: str, said: str) -> bool:
    if not (echo := echo_in(sentence, said)) or not _set("frames").issuperset(echo.opener + echo.closer):
        return False
    # "I don't think he cares" and "if I fail" must not become "he doesn't care" and "you fail".
    clause, before = echo.clause, set(echo.lead)
    hedged = bool({"if", "though", "feel", "feels", "worried", "scared", "afraid"} & {*echo.opener, *clause[:2]})
    claimed = before & _set("hedges") or re.search(_words().verdicts, " ".join(clause))
    whole = set(echo.rest[:1]) <= _set("joints") | _set("asides") and clause[-1] not in _set("dangling")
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
