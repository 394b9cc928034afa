"""A study in the data folder.

study.json        the plan
results/CODE.json one participant's result
work/CODE/        their own database and checkpoints, so that deleting it leaves nothing of theirs
ratings.json      human ratings
"""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from holdspace.errors import InputError
from holdspace.files import MAX_FILE_MB, read_text, write_whole
from holdspace.records import Record
from holdspace.settings import data_folder
from holdspace.study.design import slug_of
from holdspace.study.plan import FORMAT, Plan
from holdspace.study.results import Result
from holdspace.text import printable

_Stored = TypeVar("_Stored", bound=Record)


class Study:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.plan = read_plan(folder / "study.json")

    @classmethod
    def create(cls, plan: Plan) -> "Study":
        write_whole(folder_of(plan.design.name) / "study.json", plan.model_dump_json())
        return cls(folder_of(plan.design.name))

    def save_plan(self, plan: Plan) -> None:
        write_whole(self.folder / "study.json", plan.model_dump_json())
        self.plan = plan

    def code(self, typed: str) -> str:
        code = "".join(letter for letter in typed.upper() if letter.isalnum())
        if code not in self.plan.participants:
            raise InputError(
                f'"{typed}" is not a code of the study "{self.plan.design.name}". Codes are in the facilitator\'s key.'
            )
        if code in self.plan.withdrawn:
            raise InputError(f"{code} has withdrawn from this study, and what they typed has been erased.")
        return code

    def result(self, code: str) -> Result:
        path = self._path(code)
        return read_stored(path, Result, "a participant's result") if path.exists() else Result(code=code)

    def results(self) -> Iterator[Result]:
        """Of everyone who has not withdrawn, one at a time."""
        withdrawn = set(self.plan.withdrawn)
        return (self.result(code) for code in self.plan.participants if code not in withdrawn)

    def save(self, result: Result) -> None:
        # They may have been withdrawn from another window.
        if self._mark(result.code).exists():
            raise InputError(f"{result.code} has withdrawn from this study, so nothing more is stored.")
        write_whole(self._path(result.code), result.model_dump_json())

    def work_folder(self, code: str) -> Path:
        return self.folder / "work" / code

    def erase(self, code: str) -> None:
        """The withdrawal is recorded first, so that after a crash it can only be finished, not undone."""
        write_whole(self._mark(code), "")
        if code not in self.plan.withdrawn:
            self.save_plan(self.plan.model_copy(update={"withdrawn": [*self.plan.withdrawn, code]}))
        for path in self._path(code).parent.glob(f"{code}.json*"):
            path.unlink()
        if self.work_folder(code).exists():
            shutil.rmtree(self.work_folder(code))

    def _path(self, code: str) -> Path:
        return self.folder / "results" / f"{code}.json"

    def _mark(self, code: str) -> Path:
        return self.folder / "results" / f"{code}.withdrawn"


def folder_of(name: str) -> Path:
    return data_folder() / "studies" / slug_of(name)


def study_names() -> list[str]:
    return sorted(path.parent.name for path in (data_folder() / "studies").glob("*/study.json"))


def read_plan(path: Path) -> Plan:
    plan = read_stored(path, Plan, "a study file from `holdspace study pack`")
    if plan.sealed() != plan.seal:
        raise InputError(
            f"{path} has been edited since the study was frozen. Get it again from `holdspace study pack`."
        )
    return plan


def read_stored(path: Path, kind: type[_Stored], what: str) -> _Stored:
    """The file may come from someone else, so nothing in it may drive a terminal."""
    try:
        value = json.loads(read_text(path, MAX_FILE_MB), object_hook=_harmless)
        newest = max(value.get(key, 0) for key in ("holdspace_study", "holdspace_results"))
        if newest > FORMAT:
            raise InputError(f"{path} was saved by a newer Holdspace (format {newest}). Upgrade Holdspace.")
        return kind.model_validate(value)
    except (ValueError, ValidationError, RecursionError, AttributeError, TypeError):
        raise InputError(f"{path} is not {what}, or is not whole.") from None


def _harmless(record: dict[str, Any]) -> dict[str, Any]:
    def clean(value: Any) -> Any:
        if isinstance(value, list):
            return [clean(item) for item in value]
        return printable(value) if isinstance(value, str) else value

    return {printable(key): clean(value) for key, value in record.items()}
