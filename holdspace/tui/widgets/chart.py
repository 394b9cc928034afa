"""A line chart on the scale of 1 to 5."""

from collections.abc import Mapping, Sequence
from typing import Literal

from textual_plotext import PlotextPlot

_Side = Literal["left", "center", "right"]
_LINE = (127, 184, 201)
_LABEL = (230, 185, 128)


class ScaleChart(PlotextPlot):
    def __init__(self, values: Sequence[float], first: int, notes: Mapping[int, str] | None = None) -> None:
        """`first` is the number of the first point, and `notes` are written beside the points that they name."""
        super().__init__()
        self._points = dict(enumerate(values, first))
        self._notes = notes or {}

    def on_mount(self) -> None:
        steps = list(self._points)
        self.plt.plot(steps, list(self._points.values()), marker="braille", color=_LINE)
        for step, note in self._notes.items():
            height = self._points[step]
            side: _Side = "left" if step == steps[0] else "right" if step == steps[-1] else "center"
            self.plt.text(
                note,
                step,
                height + (0.5 if height <= 4.5 else -0.5),
                color=_LABEL,
                background="default",
                alignment=side,
            )
        self.plt.ylim(1, 5)
        self.plt.yticks([1, 2, 3, 4, 5])
        self.plt.xticks(list(steps[:: len(steps) // 15 + 1]))
