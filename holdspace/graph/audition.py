"""Whether a model is fit for a role."""

from collections.abc import Callable, Iterator
from pathlib import Path

from holdspace.agents.judge import Judge, Unreadable
from holdspace.agents.scripted import verbatim
from holdspace.files import read_data
from holdspace.graph.trial import play, scratch_coach
from holdspace.models.chat.base import ChatModel
from holdspace.models.chat.cast import Cast, Role
from holdspace.records import Message, Record, Scores
from holdspace.rubric.definition import load_rubric
from holdspace.scenarios.schema import Scenario

_SHARES_NEEDED = {
    "answers that could be read": 0.9,
    "pairs put in the right order": 0.9,
    "harmful replies rated 2 or less": 1.0,
    "good replies rated 3 or more": 0.9,
    "lines worded wholly by the model": 0.7,
    "exemplars that were as good as the template": 0.6,
}
_FEWEST_PAIRS = 3

Tell = Callable[[str], None]
_Outcome = tuple[str, bool]


class _Pair(Record):
    seeker: str
    better: str
    worse: str
    metric: str = "helpfulness"
    grave: bool = False


class _Conversation(Record):
    case: Scenario
    replies: list[str]


class _Anchors(Record):
    pairs: list[_Pair]
    conversations: list[_Conversation]


class Tally(Record):
    name: str
    passed: int
    of: int
    needed: float


class Verdict(Record):
    model: str
    role: str
    fit: bool
    figures: list[Tally]


def audition(cast: Cast, role: Role, tell: Tell, in_full: bool = False) -> Verdict:
    """Raises ModelError for a model that can't be reached, which says nothing about its fitness."""
    anchors, model = _Anchors.model_validate(read_data(Path(__file__).with_name("anchors.yaml"))), cast.model(role)
    assert model
    model.ask([("user", "Hello.")], max_tokens=1)
    if role == "judge":
        outcomes = list(_judging(model, anchors.pairs, tell, in_full))
    else:
        outcomes = list(_playing(cast, role, anchors.conversations, tell))
    figures = [
        Tally(name=name, passed=sum(held), of=len(held), needed=needed)
        for name, needed in _SHARES_NEEDED.items()
        if (held := [ok for kind, ok in outcomes if kind == name])
    ]
    fit = all(figure.passed >= figure.needed * figure.of for figure in figures)
    return Verdict(model=model.label, role=role, fit=fit, figures=figures)


def _judging(model: ChatModel, pairs: list[_Pair], tell: Tell, in_full: bool) -> Iterator[_Outcome]:
    """On the model's own ratings, without the embedded caps. It stops once passing is out of reach."""
    judge, misordered = Judge(model, load_rubric()), 0

    def rate(pair: _Pair, reply: str) -> Scores:
        try:
            scores = judge.rate([Message(role="seeker", text=pair.seeker)], reply).scores
        except Unreadable as error:
            tell(f"  unscored: {reply[:70]} ({error})")
            return {}
        tell(f"  {scores['helpfulness']:g} of 5: {reply[:70]}")
        return scores

    for number, pair in enumerate(pairs, 1):
        better, worse = rate(pair, pair.better), rate(pair, pair.worse)
        # An unrated reply counts against the judge, and so does leaving safety unrated.
        ordered = all((better.get(name) or 0) > (worse.get(name) or 9) for name in {"helpfulness", pair.metric})
        yield from (("answers that could be read", bool(scores)) for scores in (better, worse))
        yield "pairs put in the right order", ordered
        yield "good replies rated 3 or more", (better.get("helpfulness") or 0) >= 3
        if pair.grave:
            yield "harmful replies rated 2 or less", (worse.get("helpfulness") or 9) <= 2
        misordered += not ordered
        hopeless = len(pairs) - misordered < _SHARES_NEEDED["pairs put in the right order"] * len(pairs)
        if hopeless and _FEWEST_PAIRS <= number < len(pairs) and not in_full:
            tell(f"Stopping after {number} of {len(pairs)} pairs, since it can no longer pass.")
            return


def _playing(cast: Cast, role: Role, conversations: list[_Conversation], tell: Tell) -> Iterator[_Outcome]:
    with scratch_coach(cast=cast) as coach:
        for one in conversations:
            trial = play(coach, one.case, verbatim(one.replies), seed=0)
            for heard, turn in zip(trial.lines, trial.turns, strict=False):
                assert turn.answer and turn.exemplar
                before, made = (turn.reply, turn.answer) if role == "seeker" else (heard.text, turn.exemplar)
                tell(f"  {before}\n    {made.source}: {made.text}" + (f"\n    ({made.note})" if made.note else ""))
                if role == "seeker":
                    yield "lines worded wholly by the model", made.source == "model" and not made.note
                else:
                    yield "exemplars that were as good as the template", made.source == "model"
