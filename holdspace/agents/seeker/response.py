"""Deciding what the seeker says to one reply that is not about risk."""

import re

from holdspace.agents.seeker import feelings
from holdspace.agents.seeker.intents import questions_in, shape_of
from holdspace.agents.seeker.phrasebook import Phrases, load_phrasebook
from holdspace.agents.seeker.recall import CONFIDED, Answer, Recall
from holdspace.agents.seeker.state import Plan, SeekerState
from holdspace.agents.seeker.telling import Telling, gist
from holdspace.records import Assessment
from holdspace.scenarios.schema import Scenario
from holdspace.text import words

_SHUTS_DOWN = {*feelings.WOUNDS, "unclear", "filler"}
_HEARD = {"understood", "welcomed"}
_MAKES_ROOM = {*_HEARD, "comforted", "repaired", "invited", "greeted"}
_SILENT = {"invited", "questioned", "protected", "challenged"}  # the answer is the whole reaction
_INVITATIONS = ("anything", "more", "willing")
_EASED = 0.4  # the fall in distress from which they say that they feel better
_WAITED = 0.1  # the trust, beyond what a secret needs, at which it comes out beside another answer
_NAMES_A_FEELING = re.compile(r"\b(feel|felt|sound|seem|must be)|\byou'?(re| are) (\w+ )?\w+(ed|y|ad|oud|ous)\b", re.I)
_INTRODUCED = re.compile(r"([A-Z]\w+), (?:an?|\d+)\b")


class Response:
    def __init__(
        self, scenario: Scenario, recall: Recall, state: SeekerState, assessment: Assessment, phrases: Phrases
    ) -> None:
        self._scenario, self._recall, self._state = scenario, recall, state
        self._assessment, self._phrases = assessment, phrases
        self._telling = Telling(scenario, recall.facts, state, phrases)
        self._effect = str(state.effect)
        self._answer = recall.answer_to(assessment, state) or Answer("room")
        self._asked = questions_in(assessment.sentences)
        self.reaction = self._react()
        self.has_fact = self._answer.sure and self._answer.kind != "withheld"

    def briefly(self) -> Plan:
        answer = self._answer
        if answer.kind == "fact" and answer.fact is not None and self._effect not in _SHUTS_DOWN:
            lead = "" if answer.sure else self._phrases.pick("nearest")
            return Plan([lead, self._recall.facts[answer.fact].text], {"told": [answer.fact]})
        return Plan([self.reaction])

    def plan(self, dwelling: str) -> Plan:
        """`dwelling` takes the place of a new subject, just after they have spoken of a risk."""
        answer, moves, phrases = self._answer, self._assessment.moves, self._phrases
        if self._effect in _SHUTS_DOWN:
            return Plan([self.reaction])
        if answer.kind == "farewell" and self._state.told:
            return Plan([phrases.pick("farewell")])
        if "permission" in moves and "advice" not in moves and not answer.sure and answer.kind not in _INVITATIONS:
            return Plan([phrases.pick("go_ahead" if answer.kind == "go_ahead" else "permitted")])
        if self._effect == "misread":
            return Plan([self.reaction, self._correction()])
        if self._effect in (*feelings.MISSTEPS, "advised") and not self._asks_besides:
            # They give nothing unasked, but "have you tried...?" may have a real answer.
            if answer.kind == "fact" and answer.fact is not None and (self._have_you or answer.sure):
                bridge = "" if self._have_you else phrases.pick("instead")
                return self._telling.tell([answer.fact], [self.reaction if self._effect != "advised" else "", bridge])
            return Plan([self.reaction])
        if self._effect not in feelings.MISSTEPS and (rethinking := self._rethink()):
            return rethinking
        if dwelling and not answer.sure and answer.kind in ("room", "more", "fact", "unsure_how", "unsure_why"):
            return Plan([self.reaction, dwelling], {"last": "risk_answer"} if self._state.disclosed else {})
        if answer.fact is not None:
            return self._on_fact(answer.fact)
        if answer.kind.startswith("unsure"):
            return self._not_knowing(answer.kind)
        if said := self._stock_answer():
            return Plan([self.reaction, said])
        return self._go_on(answer.kind)

    @property
    def _asks_besides(self) -> bool:
        """The reply has a real question, and not only advice, or a challenge, or "would you do that?"."""
        if not self._asked or self._answer.kind == "check" or {"advice", "dispute"}.intersection(self._asked[0].moves):
            return False
        return "advice" not in self._assessment.moves or shape_of(self._asked[0].text) != "unsure_will"

    @property
    def _have_you(self) -> bool:
        return bool(self._asked) and words(self._asked[0].text)[:2] == ["have", "you"]

    def _react(self) -> str:
        effect, asks = self._effect, bool(self._asked) and self._answer.kind != "check"
        # Asked something, people answer it, and don't stop to give thanks or to puzzle.
        if effect in _SILENT or (self._asks_besides and effect in ("comforted", "welcomed", "advised", "missed")):
            return ""
        kind = {"welcomed": "comforted", "greeted": "greeted" if self._state.told else "hello"}.get(effect, effect)
        return self._phrases.pick(kind, briefly=asks and effect == "understood")

    def _declining(self, kind: str) -> list[str]:
        pivot = self._phrases.pick("pivot") if self.reaction and self._effect in _MAKES_ROOM else ""
        return [self.reaction, pivot, self._phrases.pick(kind)]

    def _not_knowing(self, kind: str) -> Plan:
        state, lead = self._state, self._declining("unknown" if kind == "unsure_how" else kind)
        if state.last == "fact" and "open" in self._assessment.moves:
            return self._telling.elaborate(state.told[-1], [*lead, self._phrases.pick("instead")]) or Plan(lead)
        return Plan(lead)

    def _on_fact(self, fact: int) -> Plan:
        state, answer, lead = self._state, self._answer, [self.reaction]
        fully = "open" in self._assessment.moves and self._effect not in feelings.MISSTEPS
        if answer.kind == "withheld":
            return Plan(self._declining("withheld"), {"withheld": fact, "last": "withheld"})
        if answer.kind == "again":
            # A question about what was just said asks for more, not for the same again.
            if state.told[-1] == fact and state.last in ("fact", "more") and fully:
                return self._go_on("more")
            return (fully and self._telling.elaborate(fact, lead)) or self._telling.repeat(fact, lead, fully)
        if not answer.sure:
            return self._telling.tell([fact], [*lead, self._phrases.pick("nearest")])
        ripe = self._recall.ripe(state.model_copy(update={"trust": state.trust - _WAITED}))
        if ripe is not None and ripe != fact and self._effect in _HEARD and not (self._just_confided or state.cue_said):
            return self._telling.tell([fact, ripe], lead)
        return self._telling.tell([fact], lead, fully)

    def _go_on(self, kind: str) -> Plan:
        """The reply asked for nothing in particular. `kind` is the intent of its question, or "room"."""
        state, telling, phrases = self._state, self._telling, self._phrases
        lead, invited = self.reaction or (phrases.pick("willing") if kind == "willing" else ""), kind in _INVITATIONS
        if not invited and (self._effect not in _MAKES_ROOM or not (telling.forthcoming or self._effect in _HEARD)):
            return Plan([lead or telling.mood()])
        ripe = None if self._just_confided and not invited else self._recall.ripe(state)
        more = telling.elaborate(state.told[-1], [lead]) if state.last == "fact" else None
        if more and (kind == "more" or (not invited and ripe is None)):
            return more
        if ripe is not None and state.told:
            return telling.tell([ripe], [lead, phrases.pick(telling.confiding(ripe))], invited)
        reply = " ".join(sentence.text for sentence in self._assessment.sentences)
        if (fact := self._recall.volunteer(reply, self._assessment.moves, state)) is not None:
            return telling.tell([fact], [lead], invited)
        return Plan([lead, phrases.pick("spent") if invited else "", telling.mood()])

    def _rethink(self) -> Plan | None:
        """A belief that has been told is first doubted and then, with one more good reply, replaced."""
        state, facts, answer = self._state, self._recall.facts, self._answer
        heard = state.understood >= feelings.load_prior().understood_to_rethink
        challenged = self._effect == "challenged" or answer.kind == "challenge"
        pending = [index for index in state.doubted if index not in state.rethought and facts[index].new_belief]
        follows = "new_belief" in self._assessment.moves or (self._effect in _MAKES_ROOM and not answer.sure)
        if pending and (challenged or answer.kind == "rethink" or (state.last == "doubt" and follows)):
            changes = {"rethought": [*state.rethought, pending[-1]], "last": "new_belief"}
            return Plan([str(facts[pending[-1]].new_belief)], changes)
        if not challenged and answer.kind != "rethink":
            return None
        for index in reversed(state.told):
            if facts[index].doubt and index not in state.doubted and heard:
                return Plan([str(facts[index].doubt)], {"doubted": [*state.doubted, index], "last": "doubt"})
        return None if answer.sure else Plan([self._phrases.pick("challenged" if heard else "argued")])

    def _correction(self) -> str:
        """The feeling that they really have, or what they really said."""
        wrong = " ".join(sentence.text for sentence in self._assessment.sentences if "misread" in sentence.moves)
        if _NAMES_A_FEELING.search(wrong) and "off_topic" not in self._assessment.faults:
            return self._phrases.among(load_phrasebook().really[self._scenario.emotion])
        told = (
            self._scenario.facts[index] for index in reversed(self._state.told) if index < len(self._scenario.facts)
        )
        last = next((fact.text for fact in told if fact.about != "detail"), self._scenario.opening)
        return f"{self._phrases.pick('restating')} {gist(last)}"

    def _stock_answer(self) -> str:
        """Empty when the question only asks them to go on, or when their reaction answers it."""
        kind, scenario, phrases = self._answer.kind, self._scenario, self._phrases
        if kind == "name":
            introduced = _INTRODUCED.match(scenario.situation)
            name = scenario.name if "name" in scenario.model_fields_set else introduced and introduced[1]
            return phrases.pick("my_name").format(name=name) if name else phrases.pick("no_name")
        if kind == "better":
            eased = feelings.at_first(scenario).distress - self._state.distress >= _EASED
            return phrases.pick("better" if eased else "no_better")
        if kind == "feeling":
            return self._telling.mood()
        if kind in (*_INVITATIONS, "room", "farewell", "challenge", "rethink") or (kind == "check" and self.reaction):
            return ""
        return phrases.pick("unsure_whether" if kind == "check" else kind)

    @property
    def _just_confided(self) -> bool:
        return any(self._recall.facts[index].trust >= CONFIDED for index in self._state.told[-2:])
