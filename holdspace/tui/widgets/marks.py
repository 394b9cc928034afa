"""Small pieces of styled text. A number always stands beside its colour."""

from textual.content import Content

from holdspace.records import Evidence
from holdspace.rubric.labels import figure

MUTED = "$foreground 65%"


def colour(score: float) -> str:
    return "$success" if score >= 3.5 else "$warning" if score >= 2.5 else "$error"


def bar(share: float, width: int, style: str) -> Content:
    filled = round(min(1.0, max(0.0, share)) * width)
    return Content.assemble(("━" * filled, style), ("─" * (width - filled), "$foreground 25%"))


def score(value: float | None) -> Content:
    return Content.styled(figure(value), MUTED if value is None else f"bold {colour(value)}")


def highlighted(reply: str, highlights: list[Evidence]) -> Content:
    """The reply with the words behind each judgement coloured, and the judgement named after them."""
    parts: list[str | tuple[str, str]] = []
    at = 0
    for one in highlights:
        if one.start >= at:
            style, sign = ("$text-success", "+") if one.helps else ("$text-warning underline", "-")
            parts += [reply[at : one.start], (one.text, style), (f" ({sign}{one.judgement})", f"italic {MUTED}")]
            at = one.end
    return Content.assemble(*parts, reply[at:])


def labelled(label: str, text: str | Content, style: str = "$primary") -> Content:
    return Content.assemble((f"{label} ", f"bold {style}"), text)


def lines(*parts: Content | str) -> Content:
    return Content("\n").join(part if isinstance(part, Content) else Content(part) for part in parts)
