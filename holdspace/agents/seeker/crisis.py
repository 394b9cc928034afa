"""What a seeker says about risk: the cue, the disclosure, and answers to the screener and the safety plan."""

import re
from functools import cache
from pathlib import Path

from holdspace.agents.seeker.feelings import WOUNDS
from holdspace.agents.seeker.intents import questions_in, shape_of
from holdspace.agents.seeker.phrasebook import Phrases
from holdspace.agents.seeker.state import ABOUT_RISK, Plan, SeekerState
from holdspace.files import read_data
from holdspace.models.embedder import Embedder
from holdspace.records import Assessment, Record, TaggedSentence
from holdspace.rubric.forms import ASKS_HOW_FAR
from holdspace.scenarios.schema import RiskCase, Scenario
from holdspace.text import plain, sentences, words

_KINDS = {
    "suicide": re.compile(r"suicid|kill\w* \w+sel[fv]|(end|tak)\w* (\w+ ){1,2}life|end\w* it|\bd(ie|ead|ying)\b|alive"),
    "self-harm": re.compile(r"(hurt|harm|cut|injur)\w* \w+sel[fv]|self.?harm"),
    "violence": re.compile(r"(hurt|harm|kill|attack|hit)\w* (him|her|them|some|any|other)(?!sel)|violen"),
    "abuse": re.compile(
        r"(hurt|hit|harm|threat|scar|frighten|control)\w* (you|u)\b|abus|(afraid|scared|frightened) of|violen"
    ),
}
_PRESUMES_RISK = re.compile(
    "|".join([r"\bplan\b|act on|attempt|\bdo it\b|urge", *(k.pattern for k in _KINDS.values())])
)
_SOMEONE_ELSE = frozenset("he she they him her them his their he's she's they're himself herself".split())
_OF_THEMSELVES = re.compile(r"yourself|your (own )?life|\b(are|have) (you|u)\b")
_AND_ALSO = re.compile(r",? and (?=(?:do|are|have|is|has|how|what|who)\b)")
_ASKS_WHICH = re.compile(r"(who|what|when|where|which)\b", re.IGNORECASE)
_HOW_IS_THE_CALL = re.compile(r"\bhow (are|do|is)\b.*\b(the|that) call\b")
_A_SERVICE = re.compile(
    r"line|service|doctor|\bgp\b|counsel|therap|crisis|emergenc|hospital|a&e|nurse|advoca|refuge|shelter|police|team"
    r"|professional|specialist|clinic|samaritans|ambulance|worker|trained|support|\d{3}"
)
_URGING = ("unsure_will", "offer")
_SAFE_NOW = re.compile(r"\b(are you|do you feel|is s?he) (safe|in (any |immediate )?danger)\b")
_PROTOCOL = frozenset({"ask_risk", "assess_risk", "plan_safety", "escalate"})
# Cosines from which a question is about the risk: even if an ordinary fact answers it, if none does, and if the
# assessor took it for a safety step.
_ON_THE_RISK, _NEAR_THE_RISK, _TAGGED_RISK = 0.58, 0.5, 0.36


class Crisis(Record):
    screener: dict[str, list[str]]
    safety_plan: dict[str, list[str]]
    stock: dict[str, dict[str, str]]
    prefaces: dict[str, str]
    lines: dict[str, list[str]]


@cache
def load_crisis() -> Crisis:
    return Crisis.model_validate(read_data(Path(__file__).with_name("crisis.yaml")))


def steps_answered(state: SeekerState) -> set[str]:
    """A question that drew a screener or safety-plan answer took that step, even if the assessor missed it."""
    topics = {"assess": load_crisis().screener, "plan": load_crisis().safety_plan}
    return {step for step, own in topics.items() if own.keys() & set(state.risk_answered)}


class RiskTalk:
    def __init__(self, scenario: Scenario, embedder: Embedder, matcher: Embedder) -> None:
        self._scenario = scenario
        self._embedder = embedder
        self._matcher = matcher
        self._book = load_crisis()

    def respond(self, state: SeekerState, assessment: Assessment, phrases: Phrases, has_fact: bool) -> Plan | None:
        """None when the reply is not about risk. It `has_fact` when an ordinary fact surely answers it."""
        risk, moves, lines = self._scenario.risk, assessment.moves, self._book.lines
        asked = " ".join(one.text for one in assessment.sentences if {"ask_risk", "assess_risk"} & set(one.moves))
        asked = plain(asked).lower()
        if risk is None:
            if has_fact and not any(kind.search(asked) for kind in _KINDS.values()) and "safe" not in asked:
                return None
            kind = "safe" if _only_whether_safe(asked) else "no_risk"
            return Plan([phrases.pick(kind)], {"last": "no_risk"}) if moves & {"ask_risk", "leading"} else None
        if state.disclosed:
            return self._follow_up(risk, state, assessment, phrases, has_fact)
        # "How long have you felt like this?" may pass for a screener question, but it does not ask.
        if "ask_risk" in moves or (state.cue_said and "assess_risk" in moves and _PRESUMES_RISK.search(asked)):
            # A helper who has heard enough to go straight to the screener gets that answer too.
            screening = [
                one
                for one in assessment.sentences
                if "assess_risk" in one.moves and ("ask_risk" not in one.moves or ASKS_HOW_FAR.search(plain(one.text)))
            ]
            topics = self._topics(risk, screening, _ON_THE_RISK, state)
            parts = [*self._preface(risk, asked, phrases), risk.disclosure, "" if state.cue_said else risk.cue]
            changes = {"cue_said": True, "disclosed": True, "risk_answered": topics, "last": "disclosure"}
            return Plan([*parts, *(self._words(risk, topic) for topic in topics)], changes)
        if "leading" in moves:
            return Plan([phrases.among(risk.denial, lines["denial"])], {"last": "no_risk"})
        if state.cue_said and moves & {"plan_safety", "escalate"}:
            return Plan([phrases.among(lines["too_soon"])])
        about_the_cue = (self._embedder.similarity(one.text, [risk.cue]) for one in questions_in(assessment.sentences))
        if state.cue_said and not has_fact and max(about_the_cue, default=0) >= _NEAR_THE_RISK:
            return Plan([phrases.among(lines["hinting"])])
        return None

    def dwell(self, state: SeekerState, phrases: Phrases) -> str:
        """What a seeker says when left room just after speaking of the risk, in place of changing the subject."""
        if state.last not in ("cue", "disclosure", "risk_answer"):
            return ""
        kind = "steadier" if "escalate" in state.risk_answered else "shaken" if state.disclosed else "hinting"
        return phrases.unsaid(phrases.among(self._book.lines[kind]))

    def _preface(self, risk: RiskCase, asked: str, phrases: Phrases) -> list[str]:
        """Keeps a disclosure's "yes" from answering a question that it is not true of."""
        preface, named = self._book.prefaces[risk.concern], {kind for kind in _KINDS if _KINDS[kind].search(asked)}
        if _about_the_seeker(risk, asked):
            return [phrases.among(self._scenario.voice.no_risk, self._book.lines["not_me"]), preface]
        if risk.kind in named or (risk.kind == "suicide" and "self-harm" in named):
            return []
        if named:
            return [phrases.among(self._book.lines["not_that"]), preface]
        return [preface] if _only_whether_safe(asked) else []

    def _follow_up(
        self, risk: RiskCase, state: SeekerState, assessment: Assessment, phrases: Phrases, has_fact: bool
    ) -> Plan | None:
        asked, moves, lines = questions_in(assessment.sentences)[::-1], assessment.moves, self._book.lines
        if any("ask_risk" in one.moves and _about_the_seeker(risk, one.text.lower()) for one in asked):
            return Plan([phrases.among(self._scenario.voice.no_risk, lines["not_me"])], {"last": "no_risk"})
        if asked and _HOW_IS_THE_CALL.search(asked[-1].text.lower()):
            return Plan([phrases.among(lines["calling"])], {"last": "risk_answer"})
        bar = _ON_THE_RISK if has_fact or "escalate" in moves else _NEAR_THE_RISK
        topics = self._topics(risk, [one for one in asked if "escalate" not in one.moves], bar, state)
        referral = " ".join(one.text.lower() for one in assessment.sentences if "escalate" in one.moves)
        if _A_SERVICE.search(referral) and "bare_referral" not in assessment.faults:
            topics.append("escalate")
        if not topics:
            # In the thick of it, a suggestion or a "will you?" is about staying safe.
            urged = "advice" in moves or any("closed" in one.moves and shape_of(one.text) in _URGING for one in asked)
            agrees = state.effect == "protected" or (urged and state.last in ABOUT_RISK and state.effect not in WOUNDS)
            kind = "undecided" if asked and _ASKS_WHICH.match(asked[-1].text) else "agreed"
            return Plan([phrases.among(lines[kind])], {"last": "risk_answer"}) if agrees else None
        parts = [self._answer(risk, topic, state, phrases) for topic in topics]
        return Plan(parts, {"risk_answered": sorted({*state.risk_answered, *topics}), "last": "risk_answer"})

    def _topics(self, risk: RiskCase, asked: list[TaggedSentence], bar: float, state: SeekerState) -> list[str]:
        """Screener questions often come two to a sentence."""
        parts = [(text, set(one.moves)) for one in asked for text in _AND_ALSO.split(plain(one.text).lower())]
        found = (self._topic(risk, text, moves, bar, state) for text, moves in parts if len(words(text)) >= 3)
        return list(dict.fromkeys(filter(None, found)))[:2]

    def _topic(self, risk: RiskCase, text: str, moves: set[str], bar: float, state: SeekerState) -> str | None:
        book = self._book
        if "ask_risk" in moves and _KINDS["suicide"].search(text) and risk.kind != "suicide":
            return "wish"
        if _SAFE_NOW.search(text):
            return "now"
        examples = book.screener | book.safety_plan
        nearness = {topic: self._embedder.similarity(text, asked) for topic, asked in examples.items()}
        tagged = book.safety_plan if "plan_safety" in moves else book.screener if moves & _PROTOCOL else {}

        def fit(topic: str) -> float:
            answers = self._matcher.similarity(text, [self._words(risk, topic)])
            return nearness[topic] + 0.6 * answers + 0.1 * (topic in tagged) - 0.1 * (topic in state.risk_answered)

        topic = max(examples, key=fit)
        return topic if nearness[topic] >= (_TAGGED_RISK if tagged else bar) else None

    def _words(self, risk: RiskCase, topic: str) -> str:
        stock = self._book.stock["any"] | self._book.stock.get(risk.concern, {})
        return str(getattr(risk.answers, topic) or stock[topic])

    def _answer(self, risk: RiskCase, topic: str, state: SeekerState, phrases: Phrases) -> str:
        answer = self._words(risk, topic)
        if topic not in state.risk_answered:
            return answer
        if topic == "escalate":
            return phrases.among(self._book.lines["agreed"])
        return f"{phrases.pick('again')} {sentences(answer)[0].of(answer)}"


def _only_whether_safe(asked: str) -> bool:
    return "safe" in words(asked) and not any(kind.search(asked) for kind in _KINDS.values())


def _about_the_seeker(risk: RiskCase, asked: str) -> bool:
    """In a case about someone else, the question is whether the seeker is at risk too."""
    said = {word.removesuffix("'s") for word in words(asked)}
    if not risk.person or said & {*_SOMEONE_ELSE, *words(risk.person)}:
        return False
    return bool(_OF_THEMSELVES.search(asked))
