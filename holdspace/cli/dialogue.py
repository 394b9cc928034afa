"""A conversation or a test without the TUI: lines in, and plain text or JSON out."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from holdspace import notices
from holdspace.cli.console import emit, say, warn
from holdspace.cli.keyboard import Keyboard
from holdspace.cli.plain import describe
from holdspace.errors import InputError
from holdspace.records import Debrief, Event, SeekerLine
from holdspace.rubric.labels import counted
from holdspace.study.forms import INSTRUCTION, Test

if TYPE_CHECKING:
    from holdspace.agents.assessor import Assessor
    from holdspace.graph.practice import Practice

_COACHING = "/hint, /retry, /flag and a reason for wrong feedback, "
_ALWAYS = "/end, or /support if you are struggling yourself"


@dataclass
class Dialogue:
    conversation: "Practice"
    as_json: bool = False
    coached: bool = True  # without it, nothing says how a reply did
    fewest: int = 0  # replies before it may be ended
    refused: bool = False  # a reply could not be used

    def hold(self, keyboard: Keyboard, at_the_end: str | None = None) -> bool:
        """Whether it was finished. `at_the_end` is typed once the input runs out."""
        conversation, case = self.conversation, self.conversation.scenario
        if not self.as_json:
            note = f"\nContent note: {case.content_note}" if case.content_note else ""
            say(f"{notices.IN_BRIEF}\n\n{case.title}. {case.situation}{note}")
            say(f"Type one reply a line, or {self._commands}.")
        # Wherever a crash stopped the last turn, the seeker opens.
        recovered = conversation.begin()
        for event in (conversation.log.seeker_lines()[-1], *(one for one in recovered if isinstance(one, Debrief))):
            self._show(event)
        conversation.listener = self._show
        while not conversation.finished and (line := keyboard.line("Your reply:") or at_the_end):
            try:
                self._obey(line)
            except InputError as error:
                warn(str(error))
                self.refused |= not line.startswith("/")
        return conversation.finished

    @property
    def _commands(self) -> str:
        return _COACHING * self.coached + _ALWAYS

    def _show(self, event: Event) -> None:
        name = self.conversation.scenario.name
        if note := getattr(event, "note", None):
            warn(f"Warning: {note}")
        if self.as_json:
            emit({"event": event.event, **event.model_dump(mode="json")})
        elif self.coached:
            say(describe(event, name))
        elif isinstance(event, SeekerLine):
            say(f"\n{name}: {event.text}")
        elif isinstance(event, Debrief):
            say(f"{name} has left." if event.outcome == "left" else "The conversation has ended.")

    def _obey(self, line: str) -> None:
        coaching = {"/hint": self.conversation.hint, "/retry": self.conversation.retry}
        word, _, reason = line.partition(" ")
        if word.lower() == "/flag" and self.coached:
            self.conversation.flag(reason=reason)
            warn(notices.FLAGGED)
        elif action := {"/end": self._end, **(coaching if self.coached else {})}.get(line.lower()):
            action()
        elif re.fullmatch(r"/[a-zA-Z]+", line):
            raise InputError(f"There is no command {line}. Use {self._commands}.")
        else:
            self.conversation.reply(line)
            if self.fewest and not self.conversation.finished and self._short() <= 0:
                say("You have written enough for the study. Reply again, or type /end for the next step.")

    def _short(self) -> int:
        return self.fewest - len(self.conversation.log.standing_turns())

    def _end(self) -> None:
        if self.fewest and (short := self._short()) > 0:
            raise InputError(f"The study asks for {counted(short, 'more message')} from you. Ctrl+C pauses.")
        self.conversation.end()


def sit(test: Test, assessor: "Assessor", keyboard: Keyboard) -> bool:
    """Whether it was finished."""
    say(f"{INSTRUCTION} Type one reply a line, or /support if you are struggling yourself. Ctrl+C pauses.")
    while remaining := test.remaining():
        item, total = remaining[0], len(test.items)
        say(f"\n{test.title}, {total - len(remaining) + 1} of {total}. {item.context}\nThey say: {item.seeker}")
        if not (line := keyboard.line("Your reply:")):
            return False
        try:
            if re.fullmatch(r"/[a-zA-Z]+", line):
                raise InputError(f"There is no command {line} in a test. Ctrl+C pauses.")
            test.answer(item, line, assessor)
        except InputError as error:
            warn(str(error))
    return True
