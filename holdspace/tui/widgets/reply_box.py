"""Where the trainee types."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.widgets import TextArea


class ReplyBox(TextArea):
    """Enter sends. Shift+Enter often arrives as Enter, so a new line has a key of its own. A paste never sends."""

    @dataclass
    class Sent(Message):
        text: str

    def __init__(self) -> None:
        super().__init__(placeholder="Your reply", highlight_cursor_line=False)
        self.border_subtitle = "enter sends · ^j new line"

    def on_key(self, event: events.Key) -> None:
        # Not bindings: those would overtake the keys typed just before them.
        if event.key == "enter":
            self.app.clear_notifications()  # they were about the last reply
            self.post_message(self.Sent(self.text))
            self.clear()
        elif event.key in ("ctrl+j", "shift+enter"):
            self.insert("\n")
        else:
            return
        event.stop()
        event.prevent_default()

    def give_back(self, text: str) -> None:
        """Put text back in front of anything typed since."""
        if text.strip():
            self.insert(text, (0, 0))
            self.move_cursor(self.document.end)
