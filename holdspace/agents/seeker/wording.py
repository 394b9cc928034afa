"""Having a language model put the seeker's planned line in its own words."""

import random
from collections.abc import Iterator, Sequence

from holdspace.agents.prompts import load_prompt, one_line
from holdspace.agents.seeker.checks import Intended, flaw_in_line, left_out
from holdspace.agents.seeker.feelings import MISSTEPS, WOUNDS
from holdspace.agents.seeker.state import ABOUT_RISK, SeekerState
from holdspace.agents.vetting import flaw_in, tidied
from holdspace.errors import ModelError
from holdspace.models.chat.base import ChatModel
from holdspace.models.embedder import Embedder
from holdspace.records import Assessment, Message, Record, SeekerLine
from holdspace.rubric.course import SAFETY_STEPS
from holdspace.scenarios.schema import Scenario
from holdspace.text import words

_TRIES = 2
_REPLY_WORDS = 120
# Old exchanges are dropped many at a time, since each drop makes the model read the whole prompt again.
_MOST_EXCHANGES, _DROPPED_TOGETHER = 24, 16
_HEARD = ("understood", "welcomed", "comforted", "repaired")


class SeekerPrompt(Record):
    system: str
    direction: str
    styles: dict[str, str]
    feelings: dict[str, str]
    stances: dict[str, str]


class SeekerVoice:
    def __init__(self, model: ChatModel, scenario: Scenario, embedder: Embedder) -> None:
        self._model, self._scenario, self._embedder = model, scenario, embedder
        self._prompt = load_prompt("seeker", SeekerPrompt)

    def reword(
        self, line: SeekerLine, state: SeekerState, reply: Assessment, history: Sequence[Message], rng: random.Random
    ) -> SeekerLine:
        """`state` is from after the line, and `history` ends with the reply. Talk of risk keeps its author's words."""
        if state.last in ABOUT_RISK or state.left or reply.moves & {*SAFETY_STEPS, "leading"}:
            return line
        intended, flaw = self._intended(line, state, history), None
        chat = self.chat(line, intended.stance, history)
        longest = 18 + 3 * len(words(line.text)) // 2
        for _ in range(_TRIES):
            try:
                answer = self._model.ask(chat, max_tokens=2 * longest, temperature=0.6, seed=rng.randrange(2**31))
            except ModelError as error:
                return line.model_copy(update={"note": f"{error} The seeker used a scripted line."})
            text = " ".join(tidied(answer).split())
            flaw = flaw_in(answer, " ".join(intended.known), longest) or flaw_in_line(text, intended, self._embedder)
            if not flaw:
                return self._worded(line, text, intended)
        note = f"The seeker's line from {self._model.label} {flaw}, so a scripted line took its place."
        return line.model_copy(update={"note": note})

    def chat(self, line: SeekerLine, stance: str, history: Sequence[Message]) -> list[tuple[str, str]]:
        prompt, case = self._prompt, self._scenario
        name = case.name if "name" in case.model_fields_set else "the person in this story"
        system = prompt.system.format(
            name=name,
            situation=one_line(case.situation, 150),
            style=prompt.styles[case.style],
            opening=one_line(case.opening, 150),
        )
        *earlier, reply = (one_line(message.text, _REPLY_WORDS) for message in history[1:])
        blocks = max(0, -(-(len(earlier) // 2 - _MOST_EXCHANGES) // _DROPPED_TOGETHER))
        kept = earlier[2 * _DROPPED_TOGETHER * blocks :]
        direction = prompt.direction.format(
            reply=reply,
            name=name,
            feeling=prompt.feelings[line.emotion],
            stance=prompt.stances[stance],
            planned=line.text,
            length=10 + len(words(line.text)),
        )
        turns = [(("user", "assistant")[at % 2], text) for at, text in enumerate(kept)]
        return [("system", system), *turns, ("user", direction)]

    def _worded(self, line: SeekerLine, text: str, intended: Intended) -> SeekerLine:
        """The rules decide what is told, so a fact that a sound line left out is added as its author wrote it."""
        added = left_out(text, intended, self._embedder)
        note = f"{self._model.label} left a fact out, so the case's own words were added." if added else None
        text = " ".join([f"{text}." if added and text[-1].isalnum() else text, *added])
        return line.model_copy(update={"text": text, "source": "model", "model": self._model.label, "note": note})

    def _intended(self, line: SeekerLine, state: SeekerState, history: Sequence[Message]) -> Intended:
        case, effect = self._scenario, state.effect
        stance = "wounded" if effect in WOUNDS else "missed" if effect in MISSTEPS else "neutral"
        story = (text for fact in case.facts for text in (fact.text, fact.doubt, fact.new_belief) if text)
        return Intended(
            planned=line.text,
            stance="heard" if effect in _HEARD else stance,
            facts=sorted((text for text in story if text in line.text), key=line.text.index),
            untold=list(self._untold(state)),
            background=f"{case.name} {case.situation}",
            said=[message.text for message in history if message.role == "seeker"],
            reply=history[-1].text,
        )

    def _untold(self, state: SeekerState) -> Iterator[str]:
        yield from (fact.text for at, fact in enumerate(self._scenario.facts) if at not in state.told)
        if (risk := self._scenario.risk) and not state.disclosed:
            yield risk.disclosure
