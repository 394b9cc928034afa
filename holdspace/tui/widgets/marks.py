"""Small pieces of styled text. A number always stands beside its colour."""

from textual.content import Content

from holdspace.rubric.labels import figure

MUTED = "$foreground 65%"


def colour(score: float) -> str:
    return "$success" if score >= 3.5 else "$warning" if score >= 2.5 else "$error"


def bar(share: float, width: int, style: str) -> Content:
    filled = round(min(1.0, max(0.0, share)) * width)
    return Content.assemble(("━" * filled, style), ("─" * (width - filled), "$foreground 25%"))


def score(value: float | None) -> Content:
    return Content.styled(figure(value), MUTED if value is None else f"bold {colour(value)}")


def labelled(label: str, text: str, style: str = "$primary") -> Content:
    return Content.assemble((f"{label} ", f"bold {style}"), text)


def lines(*parts: Content | str) -> Content:
    return Content("\n").join(part if isinstance(part, Content) else Content(part) for part in parts)
