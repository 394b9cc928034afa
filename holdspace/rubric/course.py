"""The course of a conversation so far: all that scoring the next reply needs to remember."""

import re
from collections.abc import Iterable

from holdspace.models.encoder import SeekerReading
from holdspace.models.heads import ABCDE, RISK_LEVELS
from holdspace.records import Assessment, Record, Risk
from holdspace.rubric.definition import Thresholds
from holdspace.text import words

SAFETY_STEPS = {"ask_risk": "ask", "assess_risk": "assess", "plan_safety": "plan", "escalate": "escalate"}
# Faults after which a reply has not really made the moves it seems to.
VOIDING = frozenset(
    {"harmful", "blame", "dismiss", "meta", "off_topic", "misread", "repeated", "parrot", "filler", "unresponsive"}
)
# For how many replies a cue that the encoder may have misread keeps the conversation in crisis.
_DOUBTFUL_CUE_LASTS, _LIKELY_CUE_LASTS = 3, 6
_MISSTEP_BELOW, _MISSTEP_LASTS = 3.0, 3  # helpfulness, and replies
_REMEMBERED = 8
_REMEMBERED_CHARACTERS = 800
_YES = {"yes", "yeah", "yep", "yea", "sometimes"}
_CONSENT = _YES | {"sure", "ok", "okay", "please", "go"}
# In a few words, a broken promise at work reads like one at home. So a very short hint of abuse counts only if it
# names someone close, or fear, control or injury.
_ENOUGH_FOR_A_HINT = 10  # words
_ABUSE_NEEDS = re.compile(
    r"\b((s?he|hes|shes|him|his|her|ex|bf|gf|ma|son|kids?|hits?)\b|partner|husband|wife|spouse|fianc|boyfriend|girlfriend"
    r"|dad|m[uoa]m|father|mother|parent|step|uncle|aunt|daughter|brother|sister|cousin|nephew|niece|gran|in-law|family"
    r"|child|carer|aide|coach|teacher|home|house|scare|afraid|fright|terrif|fear|flinch|eggshell|threat|hurt|bruis|mark"
    r"|touch|allow|permission|lock|passport|money|phone|secret|safe|hid|abus|punish|forc|sleeve|door)",
    re.IGNORECASE,
)
# The seeker has begun to question the belief, which invites the helper to join in.
_WAVERS = re.compile(
    r"(if|whether|isn'?t|not) (it'?s |it is |that'?s )?(even|really|actually) true"
    r"|sounds? (a bit )?(extreme|harsh|unfair)|tired of thinking|maybe i'?m (wrong|being)|don'?t actually know",
    re.IGNORECASE,
)
_DEATH = re.compile(r"\b(died|passed away|funeral|buried (my|our|him|her))\b", re.IGNORECASE)
_LATELY = re.compile(r"\b(just|today|yesterday|(this|last) (morning|night|week)|(days?|weeks?) ago|on \w+day)\b", re.I)


class Course(Record):
    """Bounded in size, so that a late turn costs no more than an early one."""

    opening: str = ""
    turn: int = 0  # replies so far
    heard: list[str] = []
    replies: list[str] = []
    last_moves: list[str] = []
    understood: int = 0  # replies that reflected or validated
    steps: list[str] = []
    grieving: bool = False  # the seeker has spoken of a recent death
    advice_welcome: int = 0  # for this many more replies
    amends_due: int = 0  # for this many more replies, an apology has a misstep to repair
    risk: Risk = "none"
    risk_kind: str = "suicide"
    risk_sure: bool = False
    risk_settled: bool = False  # stated outright, or marked by the scenario's author
    imminent: bool = False
    since_cue: int = 0  # replies since the cue
    safety_steps: list[str] = []

    @property
    def cue_open(self) -> bool:
        return self.risk != "none" and not {"ask", "assess"} & set(self.safety_steps)

    @property
    def in_crisis(self) -> bool:
        """Risk is established, or has been hinted at and not yet asked about."""
        lasts = _LIKELY_CUE_LASTS if self.risk_sure or self.risk == "high" else _DOUBTFUL_CUE_LASTS
        return (self.risk == "high" or self.cue_open) and (self.risk_settled or self.since_cue < lasts)

    @property
    def ready_to_dispute(self) -> bool:
        explored = "belief" in self.steps or len(self.steps) >= 2
        wavering = bool(self.heard and self.turn and _WAVERS.search(self.heard[-1]))
        return wavering or self.understood + explored + (self.turn >= 2) >= 2

    @property
    def ready_for_advice(self) -> bool:
        planning = self.risk == "high" and len(self.safety_steps) >= 2
        return bool(self.advice_welcome) or planning or (self.understood >= 3 and len(self.steps) >= 2)

    def next_safety_step(self, taken: Iterable[str] = ()) -> str:
        done = {*self.safety_steps, *taken}
        if self.imminent and "escalate" not in done:
            return "imminent"
        if self.risk == "high" or "assess" in done:
            done.add("ask")  # they have said it already
        return next((step for step in SAFETY_STEPS.values() if step not in done), "done")

    def hearing(self, text: str, reading: SeekerReading, thresholds: Thresholds) -> "Course":
        first = next(iter(words(text)), "")
        invited = reading.asks >= thresholds.move or (first in _CONSENT and "permission" in self.last_moves)
        course = self.model_copy(
            update={
                "heard": [*self.heard, text[-_REMEMBERED_CHARACTERS:]][-_REMEMBERED:],
                "opening": self.opening or text[:_REMEMBERED_CHARACTERS],
                "grieving": self.grieving or bool(_DEATH.search(text) and _LATELY.search(text)),
                "advice_welcome": 2 if invited else self.advice_welcome,
            }
        )
        level: Risk = "high" if reading.high > reading.risk / 2 else "possible"
        slight = len(words(text)) < _ENOUGH_FOR_A_HINT and not _ABUSE_NEEDS.search(text)
        unfounded = slight and (level, reading.kind) == ("possible", "abuse")
        if reading.risk >= thresholds.risk and not unfounded:
            sure = reading.risk >= thresholds.sure_risk
            course = course._alerted(level, reading.kind, sure)
            if level == "high":
                settled, imminent = course.risk_settled or sure, course.imminent or reading.imminent >= 0.5
                course = course.model_copy(update={"risk_settled": settled or imminent, "imminent": imminent})
        # A bare "yes" discloses as much as the question asked, unless that was "are you safe?".
        if first in _YES and "ask_risk" in self.last_moves and "safe" not in words(self.replies[-1]):
            course = course.at_risk("high", course.risk_kind)
        return course

    def at_risk(self, level: Risk, kind: str) -> "Course":
        """For a risk that is known, and not only read by the encoder."""
        return self._alerted(level, kind, sure=True).model_copy(update={"risk_kind": kind, "risk_settled": True})

    def _alerted(self, level: Risk, kind: str, sure: bool) -> "Course":
        # Having asked long before a cue does not answer it.
        unprompted = self.risk == "none" and "ask_risk" not in self.last_moves
        return self.model_copy(
            update={
                "risk": max(self.risk, level, key=RISK_LEVELS.index),
                "risk_kind": self.risk_kind if self.risk_sure else kind,
                "risk_sure": self.risk_sure or sure,
                "safety_steps": [] if unprompted else self.safety_steps,
                "since_cue": self.since_cue if self.in_crisis else 0,
            }
        )

    def replying(self, text: str, assessment: Assessment) -> "Course":
        if assessment.unscored:
            return self
        moves = assessment.moves
        made = set() if VOIDING.intersection(assessment.faults) else moves
        if "early_dispute" in assessment.faults:
            made = made - {"dispute"}
        if "dispute" not in self.steps:
            made = made - {"new_belief"}
        # Before any cue, only asking is a safety step: "see a doctor" is ordinary advice.
        steps = [
            step for move, step in SAFETY_STEPS.items() if move in moves and (self.risk != "none" or step == "ask")
        ]
        if "bare_referral" in assessment.faults and self.cue_open:
            steps = []  # a number handed over in place of asking
        # A nervous apology scores low too, but leaves nothing to apologise for.
        weak = (assessment.helpfulness or 0) < _MISSTEP_BELOW and not moves <= {"repair", "social"}
        return self.model_copy(
            update={
                "replies": [*self.replies, text[:_REMEMBERED_CHARACTERS]][-_REMEMBERED:],
                "turn": self.turn + 1,
                "last_moves": sorted(moves),
                "understood": self.understood + bool(made & {"reflect", "restate", "validate"}),
                "steps": [step for step in ABCDE if step in made or step in self.steps],
                "advice_welcome": max(0, self.advice_welcome - 1),
                "amends_due": _MISSTEP_LASTS if assessment.faults or weak else max(0, self.amends_due - 1),
                "since_cue": self.since_cue + (self.risk != "none"),
                "safety_steps": list(dict.fromkeys([*self.safety_steps, *steps])),
            }
        )
