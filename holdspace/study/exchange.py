"""A study travels to laptops as one file, and results come back as files."""

from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from holdspace.errors import InputError
from holdspace.files import write_whole
from holdspace.records import Record
from holdspace.study.folder import Study, folder_of, read_plan, read_stored
from holdspace.study.participation import Participation, questions_at
from holdspace.study.plan import FORMAT, Code, Plan
from holdspace.study.raters import forget_ratings
from holdspace.study.results import Result, joined


class Bundle(Record):
    holdspace_results: int
    study: str
    withdrawn: list[Code]
    results: list[Result]


@dataclass
class Merged:
    changed: int = 0
    unchanged: int = 0
    erased: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # withdrawn, but still in the file
    conflicts: list[str] = field(default_factory=list)


def install(path: Path) -> Study:
    """A copy that is here already takes a later revision, and every withdrawal that either knows of."""
    plan = read_plan(path)
    if not (folder_of(plan.design.name) / "study.json").exists():
        return Study.create(plan)
    study = Study(folder_of(plan.design.name))
    if study.plan.id != plan.id:
        raise InputError(f'A different study called "{plan.design.name}" is in {study.folder}. Move that folder first.')
    if plan.revision > study.plan.revision:
        study.save_plan(plan.model_copy(update={"withdrawn": study.plan.withdrawn}))
    for code in plan.withdrawn:
        withdraw(study, code)
    return study


def withdraw(study: Study, code: str) -> None:
    study.erase(code)
    forget_ratings(study, code)


def catch_up(study: Study) -> None:
    """Finish what a crash may have cut short: an erasure, or copying a conversation into a result."""
    for folder in sorted((study.folder / "work").glob("*")):
        if folder.name in study.plan.withdrawn:
            withdraw(study, folder.name)
        elif folder.name in study.plan.participants:
            with closing((participation := Participation(study, folder.name)).database):
                participation.step()


def write_results(study: Study, path: Path) -> int:
    catch_up(study)
    results = [result for result in study.results() if result.consented or result.declined]
    bundle = Bundle(holdspace_results=FORMAT, study=study.plan.id, withdrawn=study.plan.withdrawn, results=results)
    write_whole(path, bundle.model_dump_json())
    return len(results)


def read_results(path: Path, plan: Plan) -> Bundle:
    bundle = read_stored(path, Bundle, "a file from `holdspace study results`")
    if bundle.study != plan.id:
        raise InputError(f'{path} holds results of another study, not of "{plan.design.name}". Leave it out.')
    if unknown := {*bundle.withdrawn, *(result.code for result in bundle.results)} - plan.participants.keys():
        raise InputError(
            f"{path} has the code {min(unknown)}, which was not enrolled here. Enrol on one computer only."
        )
    items = {(stage, item.id) for stage in plan.design.stages for item in plan.forms["A"]}
    asked = {(stage, question.item) for stage in plan.design.stages for question in questions_at(plan, stage)}
    for result in bundle.results:
        if any(
            (one.stage, one.item) not in known
            for group, known in ((result.answers, items), (result.responses, asked))
            for one in group
        ):
            raise InputError(f"{path} is damaged: {result.code} answers something that this study does not ask.")
    return bundle


def merge(study: Study, bundle: Bundle) -> Merged:
    merged = Merged(erased=[code for code in bundle.withdrawn if code not in study.plan.withdrawn])
    for code in merged.erased:
        withdraw(study, code)
    for theirs in bundle.results:
        if theirs.code in study.plan.withdrawn:
            merged.ignored.append(theirs.code)
        elif (result := joined(ours := study.result(theirs.code), theirs, merged.conflicts.append)) == ours:
            merged.unchanged += 1
        else:
            study.save(result)
            merged.changed += 1
    return merged
