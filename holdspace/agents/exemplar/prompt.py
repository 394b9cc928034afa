"""The exemplar's prompt, which training and practice share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from holdspace.agents.prompts import load_prompt, one_line
from holdspace.records import Message, Record
from holdspace.text import words

_STANDS_ALONE = 12  # words, from which a line makes sense without the reply before it
_SAYS_SOMETHING = 8
_ABOUT_THE_REPLY = ("repair", "wait")


class ExemplarPrompt(Record):
    system: str
    seeker: str
    helper: str
    emotion: str
    plans: dict[str, str]


def load_exemplar_prompt() -> ExemplarPrompt:
    return load_prompt("exemplar", ExemplarPrompt)


@dataclass(frozen=True)
class Occasion:
    """The history that an exemplar rests on. Its size is fixed, so that a late turn costs no more than an early one."""

    opening: str
    line: str
    reply: str = ""  # what the helper said before `line`
    emotion: str = ""  # the main one, where it is known

    @classmethod
    def after(cls, history: Sequence[Message]) -> "Occasion":
        """For a history that ends with the seeker. A greeting is not taken for the opening."""
        runs = [(role, " ".join(one.text for one in run)) for role, run in groupby(history, lambda one: one.role)]
        said = [text for role, text in runs if role == "seeker"]
        opening = next((text for text in said if len(words(text)) >= _SAYS_SOMETHING), said[-1])
        return cls(opening, said[-1], runs[-2][1] if len(said) > 1 else "")

    def chat(self, plan: str) -> list[tuple[str, str]]:
        prompt, lines = load_exemplar_prompt(), []
        if self.opening != self.line:
            lines.append(prompt.seeker + one_line(self.opening, 45))
        if self.reply and (plan in _ABOUT_THE_REPLY or len(self.line.split()) < _STANDS_ALONE):
            lines.append(prompt.helper + one_line(self.reply, 25))
        feeling = prompt.emotion.format(emotion=self.emotion) if self.emotion else ""
        lines += [prompt.seeker + one_line(self.line, 70), feeling + prompt.plans[plan]]
        return [("system", prompt.system), ("user", "\n".join(lines))]
