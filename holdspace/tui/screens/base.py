"""What the screens share."""

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from holdspace.errors import HoldspaceError
from holdspace.text import printable
from holdspace.tui.widgets.marks import MUTED


def heading(title: str) -> Content:
    return Content.assemble(("Holdspace", "bold $primary"), ("  ·  ", MUTED), title)


def section(title: str) -> Static:
    return Static(Content(title), classes="section")


def complain(widget: Widget, error: HoldspaceError) -> None:
    widget.notify(printable(str(error)), severity="warning", markup=False, timeout=6)
