"""Showing how far a long job has got, on standard error."""

import sys
import threading
import time

_LINE_SECONDS, _REDRAW_SECONDS = 5, 0.25


class Meter:
    """Redraws one line where it has a terminal to itself. Otherwise it prints a line now and then."""

    def __init__(self, total: int) -> None:
        """`total` is 0 when it is not known."""
        self._total, self._done = total, 0
        self._redraws = sys.stderr.isatty() and not sys.stdout.isatty()
        self._started = self._shown = time.monotonic()
        self._lock = threading.Lock()

    def count(self) -> None:
        with self._lock:
            self._done += 1
            if time.monotonic() - self._shown >= (_REDRAW_SECONDS if self._redraws else _LINE_SECONDS):
                self._show("" if self._redraws else "\n")

    def close(self) -> None:
        if self._shown > self._started:
            self._show("\n")

    def _show(self, end: str) -> None:
        self._shown, line = time.monotonic(), f"Scored {self._done:,} replies"
        if self._total:
            left = (self._shown - self._started) / self._done * (self._total - self._done)
            wait = f"{left:.0f} s" if left < 100 else f"{left / 60:.0f} min"
            line = f"Scored {self._done:,} of {self._total:,} replies{f', {wait} to go' if left else ''}"
        print("\r" + f"{line}.".ljust(60) if self._redraws else f"{line}.", end=end, file=sys.stderr, flush=True)
