"""Plots as SVG, so that the report is one file that needs nothing else."""

from collections.abc import Mapping, Sequence
from html import escape

from holdspace.study.analysis.within import Change, Interval

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7")  # Okabe and Ito's, which colour-blind readers can tell apart
_WIDTH = 720


def slopes(changes: Sequence[Change], pairs: Mapping[str, Sequence[tuple[float, float]]]) -> str:
    """Each person from before to after on the scale of 1 to 5, with their arm's means and intervals."""

    def y(score: float) -> float:
        return round(270 - 60 * (min(5, max(1, score)) - 1), 1)

    parts = [
        _line(40, y(level), _WIDTH, y(level), "#ddd") + _text(28, y(level) + 4, str(level)) for level in range(1, 6)
    ]
    panel = (_WIDTH - 40) / len(changes)
    for at, (change, colour) in enumerate(zip(changes, _COLOURS, strict=False)):
        left, right = (40 + panel * (at + share) for share in (0.25, 0.75))
        faint = min(0.35, 3 / max(1, change.n) ** 0.75)
        parts += [_line(left, y(pre), right, y(post), colour, opacity=faint) for pre, post in pairs[change.arm]]
        if change.pre and change.post:
            parts.append(_line(left, y(change.pre.value), right, y(change.post.value), colour, 4))
            for x, mean in ((left, change.pre), (right, change.post)):
                parts += [
                    _line(x, y(mean.low or mean.value), x, y(mean.high or mean.value), "#222", 2),
                    _dot(x, y(mean.value), colour),
                ]
        parts += [
            _text((left + right) / 2, 16, f"{change.arm} (n = {change.n})"),
            _text(left, 292, "before"),
            _text(right, 292, "after"),
        ]
    return _svg(parts, 300, "Each participant's score before and after, by arm")


def forest(rows: Mapping[str, Interval], label: str) -> str:
    """Estimates with their intervals, against zero."""
    ends = [0.0, *(end for one in rows.values() for end in (one.value, one.low, one.high) if end is not None)]
    low, high, bottom = min(ends), max(ends), 26 * len(rows) + 8

    def x(value: float) -> float:
        return round(290 + 400 * (value - low) / ((high - low) or 1), 1)

    parts = [_line(x(0), 0, x(0), bottom, "#888"), _text(490, bottom + 36, label)]
    parts += [
        _text(x(tick), bottom + 16, f"{tick:.2g}") for tick in (0.0, low, high) if not tick or abs(x(tick) - x(0)) > 40
    ]
    for at, (name, one) in enumerate(rows.items()):
        y, span = 26 * at + 16, [x(one.value if end is None else end) for end in (one.low, one.high)]
        parts += [
            _text(275, y + 4, name, "end"),
            _line(span[0], y, span[1], y, _COLOURS[0], 2),
            _dot(x(one.value), y, _COLOURS[0]),
        ]
    return _svg(parts, bottom + 44, label) if rows else ""


def _svg(parts: Sequence[str], height: int, label: str) -> str:
    return f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: int = 1, opacity: float = 1) -> str:
    ends = f'x1="{x1:.0f}" y1="{y1}" x2="{x2:.0f}" y2="{y2}"'
    return f'<line {ends} stroke="{colour}" stroke-width="{width}" opacity="{opacity:.2g}"/>'


def _dot(x: float, y: float, colour: str) -> str:
    return f'<circle cx="{x:.0f}" cy="{y}" r="5" fill="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'
