"""Trained models and the code that runs them."""

from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights"


def holding(file: str, folder: Path) -> Path:
    """`folder` if it has that model, else the package's own, since models are trained one at a time."""
    return folder if (folder / file).exists() else WEIGHTS
