"""Trained models and the code that runs them."""

from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights"
