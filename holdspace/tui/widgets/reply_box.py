"""Where the trainee types."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.widgets import TextArea

from holdspace.errors import StoreError
from holdspace.store.drafts import DraftKeeper
from holdspace.text import printable

_SAVE_SECONDS = 1
_KEYS = "enter sends · ^j new line"


class ReplyBox(TextArea):
    """Enter sends. Shift+Enter often arrives as Enter, so a new line has a key of its own. A paste never sends."""

    @dataclass
    class Sent(Message):
        text: str

    def __init__(self, keeper: DraftKeeper) -> None:
        """What is half typed is saved as it changes, so that it outlasts a closed terminal too."""
        self._keeper, self._saved = keeper, keeper.draft()
        super().__init__(self._saved, placeholder="Your reply", highlight_cursor_line=False)
        self.border_subtitle = _KEYS

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)
        self.set_interval(_SAVE_SECONDS, self._save)

    def on_unmount(self) -> None:
        self._save()

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(event.text)

    def on_key(self, event: events.Key) -> None:
        # Not bindings: those would overtake the keys typed just before them.
        if event.key == "enter":
            self.app.clear_notifications()  # they were about the last reply
            self.post_message(self.Sent(self.text))
            self.clear()
            self._save()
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

    def _save(self) -> None:
        if (text := printable(self.text)) != self._saved:
            try:
                self._keeper.save_draft(text)
            except StoreError:
                self.border_subtitle = "this draft can't be saved: is the disk full?"
            else:
                self._saved, self.border_subtitle = text, _KEYS
