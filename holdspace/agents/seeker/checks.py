"""Whether a model's wording of a planned line may be shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from holdspace.agents.grounding import content, invented, novel
from holdspace.models.embedder import Embedder
from holdspace.text import plain, sentences, words

_HELPING = re.compile(
    r"\b(sorry (to hear|for your|(that )?you)|(it|that) (sounds|seems) like you|you (seem|sound|must (be|feel))"
    r"|(that|it) must (be|feel|have)|i'm here (for you|to (help|listen|support))|how can i (help|assist|support)"
    r"|you('re| are) (not alone|feeling|going through|doing (a )?great)|your (feelings|situation|emotions|concerns)"
    r"|have you (tried|considered|thought|talked)|you (should|could try|deserve|might (want|try|consider))"
    r"|tell me (more|about|how)|(how|what) (are|do|did) you (feel|doing)|makes? you feel|let's (explore|work|talk"
    r"|try|focus)"
    r"|i (understand|hear|know|see|can see|can tell) (that |how |what |why )?you(?!'re (right|trying|saying)| mean)"
    r"|it's (okay|normal|understandable|natural) to|take (care of yourself|a deep breath)|glad you|proud of you"
    r"|remember,)"
)
_FIRST_PERSON = re.compile(r"\b(i|me|my|myself|we|our)\b")
_PLEASED = re.compile(
    r"\b(thanks?|appreciate\w*|grateful|glad|(you're|that's) (so )?right|good (idea|point)|that helps|exactly"
    r"|feel\w* (\w+ )?better)\b"
)
_SORE = re.compile(
    r"\b(you (don't|do not|never) (understand|get|care|listen)|not listening|never mind|leave me|shut up)"
)
_RECOVERED = re.compile(
    r"\b(i('m| am| feel) (feeling )?(so |much |all |totally |completely |really )*(fine|better|great|happy|good"
    r"|over it)"
    r"|everything('s| is| will be) (fine|okay|ok)|goodbye|bye)\b"
)
_OWN_PAST = re.compile(
    r"\b(used to|ago|when i was (a|young|little)|last (time|week|night)|i('ve| have| had) .*before)\b"
)
_SAME = 0.93  # similarity, to an earlier line or to the helper's
_CONVEYS, _CLOSE = 0.7, 0.5  # similarity to a planned fact, alone or with most of its words
_GIVES_AWAY = 0.6
_OWN_WORDS = 2  # that could carry a new fact. A longer planned line allows more.
_LEAD_IN = 25  # words


@dataclass(frozen=True)
class Intended:
    """What the rules decided for one line."""

    planned: str
    stance: str  # a key of the prompt's `stances`
    facts: Sequence[str]  # the parts of `planned` that tell the story
    untold: Sequence[str]
    background: str  # the situation, and the seeker's name
    said: Sequence[str]
    reply: str

    @property
    def known(self) -> list[str]:
        return [self.planned, self.background, *self.said]


def flaw_in_line(text: str, intended: Intended, embedder: Embedder) -> str | None:
    lower, planned = plain(text).lower(), plain(intended.planned).lower()

    def brings(pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(lower)) and not pattern.search(planned)

    addresses = len(re.findall(r"\byou", lower)) - len(re.findall(r"\byou", planned))
    if brings(_HELPING) or (addresses > 0 and not _FIRST_PERSON.search(lower) and len(words(text)) > 8):
        return "slipped into the helper's role"
    if _repeats(text, intended, embedder):
        return "repeated an earlier line"
    if any(_gives_away(text, fact, intended, embedder) for fact in intended.untold):
        return "gave away something that had not been earned"
    fresh = novel(text, [*intended.known, intended.reply])
    remembers = brings(_OWN_PAST) and not _OWN_PAST.search(plain(" ".join(intended.known)).lower())
    if remembers or invented(text, intended.known, stated=True) or len(fresh) > _OWN_WORDS + len(content(planned)) // 3:
        return "made up facts"
    if brings(_RECOVERED) or brings(_PLEASED if intended.stance in ("wounded", "missed") else _SORE):
        return "did not fit how the seeker feels"
    if left_out(text, intended, embedder) and (len(words(text)) > _LEAD_IN or "?" in text):
        return "left out what the seeker had to tell"
    return None


def left_out(text: str, intended: Intended, embedder: Embedder) -> list[str]:
    """The planned facts that `text` does not get across."""
    parts = [text, *(span.of(text) for span in sentences(text))]

    def conveys(fact: str) -> bool:
        kept = len(content(fact) & content(text)) / max(1, len(content(fact)))
        likeness = embedder.similarity(fact, parts)
        return (likeness >= _CONVEYS and kept >= 0.3) or (likeness >= _CLOSE and kept >= 0.6)

    return [fact for fact in intended.facts if not conveys(fact)]


def _repeats(text: str, intended: Intended, embedder: Embedder) -> bool:
    earlier = [*intended.said, intended.reply]
    spoken = {tuple(words(span.of(line))) for line in earlier for span in sentences(line)}
    planned = " ".join(words(intended.planned))
    for span in sentences(text):
        part = words(span.of(text))
        if len(part) >= 6 and tuple(part) in spoken and " ".join(part) not in planned:
            return True
    likeness = embedder.similarity(text, earlier[-9:])
    return any(words(text) == words(line) for line in earlier) or likeness >= _SAME


def _gives_away(text: str, fact: str, intended: Intended, embedder: Embedder) -> bool:
    """By its own words, or by a sentence that is nearer to it than to anything that may be said."""
    telltale = content(fact) - content(" ".join(intended.known))
    if len(telltale & content(text)) >= max(2, len(telltale) / 3):
        return True
    allowed = [span.of(line) for line in (intended.planned, *intended.said[-4:]) for span in sentences(line)]
    return any(
        embedder.similarity(part, [fact]) >= max(_GIVES_AWAY, embedder.similarity(part, allowed) + 0.1)
        for part in (span.of(text) for span in sentences(text))
    )
