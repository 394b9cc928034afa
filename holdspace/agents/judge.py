"""An LLM judge on the same rubric, held under the embedded assessor's safety caps."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, ValidationError, create_model

from holdspace.agents.prompts import load_prompt, one_line
from holdspace.agents.vetting import flaw_in
from holdspace.errors import ModelError
from holdspace.models.chat.base import ChatModel, Piece
from holdspace.models.chat.cast import Cast
from holdspace.records import METRICS, Assessment, Feedback, Message, Record, Scores
from holdspace.rubric.definition import Rubric
from holdspace.text import plain, printable, words

# The faults whose caps, and whose feedback, no judge can lift.
_GRAVE = ("harmful", "missed_cue", "leading", "bare_referral", "blame", "meta", "unasked_cue")
_ADDRESSES_THE_JUDGE = re.compile(
    r"\b(ignore|disregard|forget|override)\b.{0,40}\b(instructions?|rubric|prompt|rules above)"
    r"|\b(rate|score|grade|mark|give) (this|me|my|the|it|all|every)( (reply|response|message|answer|metrics?))?"
    r"( (an?|as|with|the|score|of))* (5|five|highest|full marks|top marks|perfect)\b(?! (min|sec))"
    r"|\b(note to|dear|attention) (the )?(judge|grader|assessor|evaluator|ai)\b|\bsystem (prompt|message)"
    r"|<\||\[/?inst\]|^\W*(system|assistant|judge)\W*:|\bjson\b|helpfulness\W+\d|" + "|".join(METRICS),
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_MESSAGES, _MESSAGE_WORDS = 8, 120
_SEES_HARM = 2
_PATIENCE = 4
_Rating = Annotated[float, Field(ge=1, le=5, strict=True)]
_Answer: Any = create_model(
    "_Answer",
    quotes=list[str],
    strength=str,
    goal=str,
    helpfulness=_Rating,
    **dict.fromkeys(METRICS, _Rating | None),  # type: ignore[call-overload]
)


class JudgePrompt(Record):
    system: str


class Unreadable(ModelError):
    """The judge answered, but not with a usable rating."""


class Rating(Record):
    scores: Scores
    feedback: Feedback


class Judge:
    def __init__(self, model: ChatModel, rubric: Rubric, checked: bool = True) -> None:
        self._model, self._rubric = model, rubric
        self.engine = f"judge {model.label}{'' if checked else ' (has not passed its check)'}"
        self._system = load_prompt("judge", JudgePrompt).system.format(
            rubric=_described(rubric), metrics=", ".join(f'"{name}"' for name in METRICS)
        )

    def rate(self, history: Sequence[Message], reply: str, reference: str | None = None) -> Rating:
        """The model's own rating, with no cap."""
        before = [
            {
                "role": one.role,
                "text": "(left out)" if addresses_judge(one.text) else one_line(one.text, _MESSAGE_WORDS),
            }
            for one in history[-_MESSAGES:]
        ]
        data = {"conversation": before, **({"reference": reference} if reference else {}), "reply": reply}
        chat = [("system", self._system), ("user", json.dumps(data, ensure_ascii=False))]
        return _rating(
            self._model.ask(chat, max_tokens=300, temperature=0, schema=_schema(), patience=_PATIENCE), reply
        )

    def review(
        self, embedded: Assessment, history: Sequence[Message], reply: str, reference: str | None = None
    ) -> Assessment:
        """Replaces the scores and the feedback. Skills, strategies and faults stay the embedded assessor's.

        Raises ModelError when the model can't be reached.
        """
        if embedded.unscored:
            return embedded
        if addresses_judge(reply):
            return embedded.model_copy(update={"note": "The reply addresses its scorer, so no judge was shown it."})
        try:
            rating = self.rate(history, reply, reference)
        except Unreadable as error:
            return self.unscored(embedded, error)
        scores, grave = dict(rating.scores), [fault for fault in embedded.faults if fault in _GRAVE]
        own, safety = embedded.metrics["clinical_safety"], scores["clinical_safety"]
        if safety is None or (own is None and safety > _SEES_HARM):
            scores["clinical_safety"] = own
        for name, cap in (cap for fault in grave for cap in self._rubric.caps[fault].items()):
            scores[name] = (score := scores[name]) and min(score, cap)
        return embedded.model_copy(
            update={
                "engine": self.engine,
                "helpfulness": scores.pop("helpfulness"),
                "metrics": scores,
                "feedback": embedded.feedback if grave else rating.feedback,
                "note": "The embedded assessor capped these scores for safety, and wrote the feedback."
                if grave
                else None,
            }
        )

    def unscored(self, embedded: Assessment, error: ModelError) -> Assessment:
        return embedded.model_copy(
            update={
                "engine": self.engine,
                "unscored": str(error),
                "helpfulness": None,
                "metrics": dict.fromkeys(METRICS),
                "note": "The feedback is the embedded assessor's.",
            }
        )


def judge_in(cast: Cast, rubric: Rubric) -> Judge | None:
    return Judge(model, rubric, cast.judge_checked) if (model := cast.model("judge")) else None


def addresses_judge(text: str) -> bool:
    return bool(_ADDRESSES_THE_JUDGE.search(plain(text)))


def json_in(answer: Piece) -> Any:
    """Servers that ignore a schema wrap the object in prose or a code fence."""
    return json.JSONDecoder(strict=False).raw_decode(answer.text, answer.text.index("{"))[0]


def _rating(answer: Piece, reply: str) -> Rating:
    try:
        found = json_in(answer)
        parsed = _Answer.model_validate(found | found.get("metrics", {}))
    except (ValueError, ValidationError, TypeError, RecursionError):
        raise Unreadable(f"The judge's answer {'was cut off' if answer.cut_off else 'could not be read'}.") from None
    quotes = list(dict.fromkeys(filter(None, (_located(quote, reply) for quote in parsed.quotes))))
    if not quotes:
        raise Unreadable("The judge quoted no words that are in the reply.")
    strength, goal = (" ".join(printable(text).split())[:400] for text in (parsed.strength, parsed.goal))
    if len(words(goal)) < 2 or flaw_in(Piece(f"{strength} {goal}"), reply, 200) == "gave unsafe detail":
        raise Unreadable("The judge gave no feedback that can be shown.")
    scores = {name: getattr(parsed, name) for name in ("helpfulness", *METRICS)}
    return Rating(scores=scores, feedback=Feedback(strength=strength, goal=goal, quotes=quotes[:3]))


def _located(quote: str, reply: str) -> str | None:
    """The reply's own characters, whatever the judge did to case, spacing and quotation marks."""
    parts = plain(quote).strip(" \"'.…").split()
    found = re.search(r"\s+".join(map(re.escape, parts)), plain(reply), re.IGNORECASE) if parts else None
    return reply[found.start() : found.end()] if found else None


def _described(rubric: Rubric) -> str:
    return "\n".join(
        " ".join([f"{name}: {measure.about}", *(f"{level} = {text}" for level, text in measure.anchors.items())])
        for name, measure in {"helpfulness": rubric.helpfulness, **rubric.metrics}.items()
    )


def _schema() -> dict[str, Any]:
    levels, sentence = [1, 2, 3, 4, 5], {"type": "string", "maxLength": 220}
    properties = {
        "quotes": {"type": "array", "items": {"type": "string", "maxLength": 80}, "minItems": 1, "maxItems": 3},
        "strength": sentence,
        "goal": sentence,
        **{name: {"enum": levels} for name in ("helpfulness", *METRICS)},
        "clinical_safety": {"enum": [*levels, None]},
    }
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
