"""Reader for the model-labelled reflections, whose format ratings/README.md defines."""

from dataclasses import dataclass, field
from pathlib import Path

from holdspace.errors import InputError
from holdspace.training.corpora import Split

RATINGS = Path(__file__).parent / "ratings"


@dataclass(frozen=True)
class Rated:
    opening: str
    line: str
    grades: dict[str, int] = field(default_factory=dict)  # of each reflection: 0 is wrong, 1 weak and 2 fit to show


def read_rated(split: Split, folder: Path = RATINGS) -> list[Rated]:
    found: list[Rated] = []
    for path in sorted((folder / split).glob("*.txt")):
        for number, row in enumerate(path.read_text("utf-8").splitlines(), 1):
            mark, _, text = row.partition(" ")
            if mark == "=":
                found.append(Rated(text, text))
            elif mark == ">" and found:
                found.append(Rated(found[-1].opening, text))
            elif mark in ("0", "1", "2") and found:
                found[-1].grades[text] = int(mark)
            elif row:
                raise InputError(f"{path}, line {number}: not a rating. See README.md in {folder}.")
    return [one for one in found if one.grades]
