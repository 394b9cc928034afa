"""Standard input, a line at a time, from a keyboard or from a file saved on any system."""

import codecs
import io
import re
import sys

from holdspace import notices
from holdspace.cli.console import say, warn
from holdspace.streams import LONGEST_TEXT


class Keyboard:
    """`/support` works wherever a line is asked for."""

    def __init__(self, prompting: bool = True) -> None:
        typing = bool(sys.stdin and sys.stdin.isatty())
        self._prompting = prompting and typing
        if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(buffer := sys.stdin.buffer, io.BufferedReader):
            self._unread: io.BufferedReader | None = None if typing else buffer
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
        else:
            self._unread = None

    def line(self, prompt: str, may_be_blank: bool = False) -> str | None:
        """None at the end of the input."""
        while True:
            if self._prompting:
                say(prompt)
            if not (line := self._read()):
                return None
            if line.strip().lower() == "/support":
                warn(notices.support())
            elif line.strip() or may_be_blank:
                return line.strip()

    def _read(self) -> str:
        # Not looked at sooner, since a program may wait for the seeker's opening before it writes anything.
        wide = self._unread and self._unread.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        if wide and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-16", errors="replace", newline=None)
        self._unread = None
        line = sys.stdin.readline(LONGEST_TEXT) if sys.stdin else ""
        rest = line
        while len(rest) == LONGEST_TEXT and not rest.endswith("\n"):  # far too long to be used, so not kept
            rest = sys.stdin.readline(LONGEST_TEXT)
        if re.search("[\udc80-\udcff]", line):
            return line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
        return line
