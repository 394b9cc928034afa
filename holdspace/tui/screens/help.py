"""Help with the product, and help for a trainee who is struggling."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from holdspace import notices
from holdspace.rubric.definition import load_rubric
from holdspace.tui.screens.base import heading, section
from holdspace.tui.widgets.marks import labelled, lines

_KEYS = {
    "enter ": "Send your reply. Ctrl+J starts a new line.",
    "ctrl+t": "Get a hint. That turn is marked, and not counted as unaided skill.",
    "ctrl+r": "Take back your last reply. Your next try is marked too.",
    "ctrl+f": "Flag the feedback on screen as wrong. Or type /flag and your reason.",
    "ctrl+e": "End the conversation and see the debrief.",
    "esc   ": "Pause. You can resume from the home screen.",
    "pgdn  ": "Read on, when the coach says more than fits. PgUp goes back.",
    "tab   ": "Move to the conversation or the coach, to scroll with the arrows.",
}
_WORDS = {
    "Seeker": "the person who is looking for support.",
    "Open question": "one that can't be answered with yes or no.",
    "Reflection": "saying back what you heard. A complex one adds the feeling or meaning behind their words.",
    "Validation": "saying that their feeling makes sense.",
    "ABCDE": "what happened, what they believe, how that affects them, gently disputing it, and a fairer view.",
    "Unaided": "a reply made with no hint and no retry.",
}
_TRUST = (
    "Scores run from 1 to 5, and n/a means that the reply had no occasion to show that skill. They come from a "
    "small model, trained partly on people's labels and partly on model-written examples. It can be wrong: if "
    "feedback seems unkind or unsafe, trust your trainer over it. The seeker's reactions are a simulation."
)


class HelpScreen(Screen[None]):
    BINDINGS = [("escape", "dismiss", "Back")]

    def compose(self) -> ComposeResult:
        rubric = load_rubric()
        yield Static(heading("Help (scroll with the arrow keys)"), classes="heading")
        with VerticalScroll(classes="page"):
            yield section("Keys in a conversation")
            yield Static(lines(*(labelled(key, text, "$accent") for key, text in _KEYS.items())))
            yield section("The scores")
            yield Static(_TRUST)
            for measure in (rubric.helpfulness, *rubric.metrics.values()):
                yield section(measure.title)
                yield Static(
                    lines(measure.about, *(labelled(f" {n}", text, "$accent") for n, text in measure.anchors.items()))
                )
            yield section("Words that the coach uses")
            yield Static(lines(*(labelled(f"{word}:", text, "$accent") for word, text in _WORDS.items())))
            yield section("What Holdspace is not")
            yield Static(notices.WHAT_IT_IS_NOT)
        yield Footer()


class SupportScreen(Screen[None]):
    BINDINGS = [("escape", "dismiss", "Back")]

    def compose(self) -> ComposeResult:
        yield Static(heading("If you are struggling yourself"), classes="heading")
        with VerticalScroll(classes="page"):
            yield Static(notices.support(), classes="spaced", markup=False)
        yield Footer()
