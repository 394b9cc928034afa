"""Held-out turns on which ways of answering are compared."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from holdspace.agents import generator
from holdspace.agents.exemplar.agent import ExemplarAgent
from holdspace.agents.exemplar.prompt import Occasion, load_exemplar_prompt
from holdspace.agents.exemplar.writer import ExemplarWriter
from holdspace.agents.seeker.recall import Recall
from holdspace.agents.seeker.state import SeekerState
from holdspace.graph.practice import Coach
from holdspace.models.hmm import CALMER
from holdspace.records import Exemplar, Message
from holdspace.rubric.course import Course
from holdspace.scenarios.schema import Scenario
from holdspace.text import words
from holdspace.training.corpora import Chat, Corpora, Split

_DEEPEST = 14  # messages of history
_SAYS_SOMETHING = 8  # words
_MAY_BE_RISK = re.compile(r"suicid|kill|\bdie\b|my life|end it|hurt myself|harm|abus|hits? me|not be here", re.I)


@dataclass(frozen=True)
class HeldOutTurn:
    group: str  # its conversation
    history: list[Message]
    course: Course
    human: str | None
    case: Scenario
    state: SeekerState
    plan: str
    occasion: Occasion

    def exemplar(self, coach: Coach, writer: ExemplarWriter | None = None) -> Exemplar:
        """What practice would show here."""
        return _agent(coach, self.case, writer).demonstrate(self.state, self.course, [], random.Random(self.group))


def ordinary_turns(coach: Coach, corpora: Corpora, split: Split, count: int) -> list[HeldOutTurn]:
    """ESConv turns with no sign of risk, spread evenly over the conversations."""
    rng = random.Random(0)
    places = [
        (rank, rng.random(), chat, at)
        for chat in corpora.esconv
        if chat.split == split and (found := [at for at in _answered(_merged(chat)) if at <= _DEEPEST])
        for rank, at in enumerate(rng.sample(found, len(found)))
    ]
    turns = (_real(coach, chat, at) for _, _, chat, at in sorted(places, key=lambda place: place[:2]))
    return [turn for _, turn in zip(range(count), (one for one in turns if one.course.risk == "none"), strict=False)]


def real_risk_turns(coach: Coach, corpora: Corpora, split: Split) -> Iterator[HeldOutTurn]:
    """The first turn of each ESConv conversation at which the assessor is sure of a risk."""
    for chat in (chat for chat in corpora.esconv if chat.split == split):
        messages = _merged(chat)
        for at in _answered(messages):
            line = messages[at - 1].text
            if _MAY_BE_RISK.search(line) and coach.assessor.hear(Course(), line).risk_sure:
                yield _real(coach, chat, at)
                break


def written_risk_turns(coach: Coach, ordinary: list[HeldOutTurn]) -> Iterator[HeldOutTurn]:
    """ESConv has few risk turns, so the generator's model-written cues replace the last line of ordinary ones."""
    for turn, part in zip(ordinary, generator.load_risks(), strict=False):
        history = [*turn.history[:-1], Message(role="seeker", text=part["risk"]["cue"])]
        yield _turn(coach, turn.group, history, None, part["risk"]["kind"])


def _merged(chat: Chat) -> list[Message]:
    runs = groupby(chat.messages, lambda message: message.role)
    return [Message(role=role, text=" ".join(message.text for message in run)) for role, run in runs]


def _answered(messages: list[Message]) -> Iterator[int]:
    for at, message in enumerate(messages[:-1]):
        if message.role == "seeker" and len(words(message.text)) >= _SAYS_SOMETHING:
            yield at + 1


def _real(coach: Coach, chat: Chat, at: int) -> HeldOutTurn:
    messages = _merged(chat)
    return _turn(coach, str(chat.index), messages[:at], messages[at].text)


def _turn(coach: Coach, group: str, history: list[Message], human: str | None, risk: str = "") -> HeldOutTurn:
    """The HMM reads the emotion, and the planner takes the last line for a fact that has just been told."""
    occasion, course = Occasion.after(history), coach.assessor.follow(history)[1]
    course = (course.at_risk("possible", risk) if risk else course).model_copy(update={"opening": occasion.opening})
    path = coach.hmm.decode([one.text for one in history if one.role == "seeker"])
    emotion, main = path[-1], next((state for state in reversed(path) if state not in CALMER), "sadness")
    names = dict.fromkeys(("id", "title", "problem", "situation"), group)
    case = Scenario.model_validate(names | {"emotion": main, "opening": occasion.opening, "facts": [occasion.line]})
    at_risk, told = course.in_crisis, course.risk == "high"
    state = SeekerState(
        emotion=emotion, distress=3.5, trust=0.4, told=[0], last="fact", cue_said=at_risk, disclosed=told
    )
    agent = _agent(coach, case)
    plan = planned if (planned := agent.plan(state, course)) in load_exemplar_prompt().plans else "ask"
    return HeldOutTurn(group, history, course, human, case, state, plan, agent.occasion(state, course))


def _agent(coach: Coach, case: Scenario, writer: ExemplarWriter | None = None) -> ExemplarAgent:
    return ExemplarAgent(case, Recall(case, coach.assessor.embedder, coach.matcher), writer)
