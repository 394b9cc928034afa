"""Whether a short phrase, such as "him laughing at you", is a faithful cut of something that the seeker said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path

from holdspace.agents.grounding import content, stem
from holdspace.files import read_data
from holdspace.records import Record
from holdspace.text import plain

_LONGEST = 9  # words
_TOKEN = re.compile(r"n't|'\w+|\w+?(?=n't)|\w+|[,;:.!?]")
_NO_APOSTROPHE = re.compile(r"\b(?:(i)(m|ve)|(do|does|did|ca|wo|is|was|have|has|could|would)(nt)|(he|she|that)(s))\b")
_A_CLAUSE = re.compile(r"(your )?\w+('s (on|in|at|a|the|been|got|not)| is| was| has| are)\b", re.I)
_SAME = {"am": "are", "'m": "are", "'re": "are", "were": "was", "'ve": "have", "n't": "not", "ca": "can"}
_TURNED = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours"}
_TURNED |= {"myself": "yourself", "you": "(helper)", "your": "(helper)"}
_STOPS = frozenset(".!?")
_JOINTS = frozenset({*_STOPS, *",;:", "and", "but", "because", "then", "when"})
_OBJECTS = ("him", "her", "them")
_AGENTS = frozenset({"i", "we", "he", "she", "they", "everyone", "nobody", "people", "who"})


class _Words(Record):
    light: str
    negations: str
    hedges: str
    hedged: str
    dangling: str
    unfinished: str
    verdicts: str
    forms: str


@dataclass(frozen=True)
class _Cut:
    """Where a topic lies in a sentence of the seeker's, which is as they said it."""

    topic: list[str]
    sentence: list[str]
    first: int
    last: int

    @property
    def lead(self) -> list[str]:
        """From the start of the clause, up to the topic."""
        start = max((at + 1 for at in range(self.first) if self.sentence[at] in _JOINTS), default=0)
        return self.sentence[start : self.first]

    @property
    def rest(self) -> list[str]:
        """From the topic, to the end of the clause."""
        return list(takewhile(lambda word: word not in _JOINTS, self.sentence[self.last + 1 :]))


def flaw_in_topic(topic: str, said: str) -> str | None:
    """To follow "it"."""
    tokens = _tokens(topic)
    if len(topic.split()) > _LONGEST or not tokens or tokens[-1] in _set("dangling") or _A_CLAUSE.match(topic):
        return "named no clear topic"
    if _set("light").issuperset(tokens):
        return None if len(tokens) <= 3 and tokens[-1] in ("that", "this", "it") else "named no clear topic"
    flaws = [_flaw_in(cut) for sentence in _sentences(said) for cut in _cuts(tokens, sentence)]
    return None if None in flaws else next(iter(flaws), "strayed from their words")


def passes_a_verdict(statement: str) -> bool:
    """On the seeker, as "you are a burden" or "you should have known" does."""
    return bool(re.search(_words().verdicts, " ".join(_tokens(statement))))


def _cuts(topic: list[str], sentence: list[str]) -> Iterator[_Cut]:
    """Each way in which the words that carry meaning are found in order. The others may be anywhere in the sentence."""
    own = [word for word in topic if word not in _set("light")]
    source = [_lemma(_TURNED.get(word, word)) for word in sentence]
    if not {_lemma(word) for word in own if word != "you"} <= set(source):
        return
    wanted = [_lemma(word) for word in [word for word in own if content(word)] or own]
    for first in (at for at, word in enumerate(source) if word == wanted[0]):
        rest = iter(range(first, len(source)))
        places = [next((at for at in rest if source[at] == word), None) for word in wanted]
        if places[-1] is not None:
            yield _Cut(topic, sentence, first, places[-1])


def _flaw_in(cut: _Cut) -> str | None:
    clause = [*cut.lead, *cut.sentence[cut.first : cut.last + 1]]
    claimed = _set("hedges").intersection(cut.lead) or passes_a_verdict(" ".join(_TURNED.get(w, w) for w in clause))
    denied, denies = (bool(_set("negations").intersection(part)) for part in (clause, cut.topic))
    flaws = {
        "turned their meaning round": denied != denies,
        "stated what they only fear or believe": claimed and not _set("hedged").intersection(cut.topic),
        "mixed up who did what": _wrong_agent(cut) or _wrong_owner(cut) or _wrong_object(cut),
        "cut their point short": _lemma(cut.topic[-1]) in map(_lemma, _set("unfinished")) and cut.rest,
    }
    return next((flaw for flaw, found in flaws.items() if found), None)


def _wrong_agent(cut: _Cut) -> bool:
    """A verb with no subject is the seeker's own doing, and one after "being" was done to them."""
    topic, sentence = [word for word in cut.topic if word not in ("not", "never", "still", "only")], cut.sentence
    agent = next((word for word in reversed(sentence[: cut.first]) if word in _AGENTS), None)
    theirs = agent in ("i", "we") or not (agent or content(" ".join(sentence[: cut.first])))
    if topic[:1] == ["being"]:
        return not (theirs or {"me", "us"}.intersection(sentence[cut.first :]))
    verb = topic and topic[0].endswith("ing") and topic[0] not in _set("light") and content(topic[0])
    return bool(verb) and not theirs and topic[0] not in cut.sentence[:1]


def _wrong_owner(cut: _Cut) -> bool:
    """As in "your house" for "Mum's house"."""
    owned = {word for owner, word in pairwise(cut.topic) if owner == "your"}
    return any(owner in ("his", "her", "their", "'s") and word in owned for owner, word in pairwise(cut.sentence))


def _wrong_object(cut: _Cut) -> bool:
    """As in "better than him" for "better than her"."""
    ours, theirs = (
        {(_lemma(word), whom) for word, whom in pairwise(part) if whom in _OBJECTS}
        for part in (cut.topic, cut.sentence)
    )
    return bool(dict(ours - theirs).keys() & dict(theirs).keys())


def _sentences(text: str) -> Iterator[list[str]]:
    sentence: list[str] = []
    for token in [*_tokens(text), "."]:
        if token not in _STOPS:
            sentence.append(token)
        elif sentence:
            yield sentence
            sentence = []


def _tokens(text: str) -> list[str]:
    def mend(found: re.Match[str]) -> str:
        first, rest = filter(None, found.groups())
        return f"{first}n't" if rest == "nt" else f"{first}'{rest}"

    return [_SAME.get(token, token) for token in _TOKEN.findall(_NO_APOSTROPHE.sub(mend, plain(text).lower()))]


def _lemma(word: str) -> str:
    return stem(_forms().get(word, word)) or word


@cache
def _forms() -> dict[str, str]:
    return {form: group.split("/")[0] for group in _words().forms.split() for form in group.split("/")}


@cache
def _words() -> _Words:
    return _Words.model_validate(read_data(Path(__file__).with_name("topic.yaml")))


@cache
def _set(name: str) -> set[str]:
    return set(getattr(_words(), name).split())
