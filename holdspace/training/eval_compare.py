"""MindHeal's comparison: several ways of answering the same ESConv turns, on the five metrics."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from holdspace.agents.exemplar.writer import ExemplarWriter, write_reply
from holdspace.agents.judge import Judge
from holdspace.agents.transcript import reviewed
from holdspace.agents.vetting import tidied
from holdspace.graph.practice import Coach
from holdspace.models.chat.base import ChatModel
from holdspace.records import METRICS, Assessment, Record
from holdspace.training.figures import Figure, mean
from holdspace.training.turns import HeldOutTurn

SAMPLING = 0.6  # temperature


@dataclass(frozen=True)
class System:
    name: str
    answer: Callable[[HeldOutTurn], str | None]
    chosen: bool = False  # among candidates, by the embedded assessor


class Comparison(Record):
    turns: str
    system: str
    judge: str
    judge_chose: bool
    n: int
    unscored: int
    scores: dict[str, Figure | None]


def systems(coach: Coach, base: ChatModel | None, tuned: ChatModel | None) -> Iterator[System]:
    if base:
        yield System(f"prompted {base.label}", lambda turn: first_try(base, turn))
    yield System("HMM with templates", lambda turn: turn.exemplar(coach).text)
    if tuned:
        writer = ExemplarWriter(tuned, coach.assessor)
        yield System("fine-tuned, first try", lambda turn: first_try(tuned, turn))
        yield System("fine-tuned, as shown", lambda turn: turn.exemplar(coach, writer).text, chosen=True)
    yield System("human supporter", lambda turn: turn.human)


def first_try(model: ChatModel, turn: HeldOutTurn) -> str:
    return tidied(write_reply(model, turn.plan, turn.occasion, SAMPLING, seed=int(turn.group) + len(turn.history)))


def compare(
    coach: Coach, kind: str, turns: Sequence[HeldOutTurn], system: System, judge: Judge | None
) -> Comparison | None:
    """None when the system has no answer to any of these turns."""
    assessed = []
    for turn in turns:
        if (reply := system.answer(turn)) is not None:
            embedded = coach.assessor.assess(turn.course, reply)
            assessed.append((turn.group, reviewed(judge, embedded, turn.history, reply) if judge else embedded))
    if not assessed:
        return None
    return Comparison(
        turns=kind,
        system=system.name,
        judge=judge.engine if judge else "embedded",
        judge_chose=system.chosen and not judge,
        n=len(assessed),
        unscored=sum(bool(one.unscored) for _, one in assessed),
        scores=mean_scores(assessed),
    )


def mean_scores(assessed: Sequence[tuple[str, Assessment]]) -> dict[str, Figure | None]:
    rows = [(group, {"helpfulness": one.helpfulness, **one.metrics}) for group, one in assessed]
    return {name: mean(name, [(row[name], group) for group, row in rows]) for name in ("helpfulness", *METRICS)}
