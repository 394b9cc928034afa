"""The checks of `holdspace doctor`. Each imports what it needs, so that one broken package stops no other check."""

import os
import platform
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from importlib import metadata
from importlib.util import find_spec
from typing import Literal

from holdspace import __version__
from holdspace.errors import HoldspaceError
from holdspace.records import Record
from holdspace.settings import data_folder, load_settings

_LITTLE_SPACE_MB = 100
_REINSTALL = "Install Holdspace again, in a new virtual environment."


class Finding(Record):
    check: str
    status: Literal["ok", "note", "problem"]
    detail: str


class _Note(str):
    """Worth knowing, though nothing is broken."""


def diagnose() -> Iterator[Finding]:
    checks = (_packages, _data_folder, _database, _settings, _rubric, _scenarios, _studies, _coach, _models, _terminal)
    for check in checks:
        name = check.__name__.strip("_").replace("_", " ")
        try:
            detail = check()
            yield Finding(check=name, status="note" if isinstance(detail, _Note) else "ok", detail=detail)
        except (HoldspaceError, OSError) as error:
            yield Finding(check=name, status="problem", detail=str(error))
        except ImportError as error:
            yield Finding(check=name, status="problem", detail=f"{error}. {_REINSTALL}")


def _packages() -> str:
    import sqlite3

    needed = [re.split(r"[^\w-]", one)[0] for one in metadata.requires("holdspace") or () if "extra ==" not in one]
    if missing := [name for name in needed if not any(metadata.distributions(name=name))]:
        raise HoldspaceError(f"Missing: {', '.join(missing)}. {_REINSTALL}")
    if sqlite3.sqlite_version_info < (3, 35):
        raise HoldspaceError(f"This Python has SQLite {sqlite3.sqlite_version}. Use one with 3.35 or later.")
    extras = [extra for extra, module in (("llm", "llama_cpp"), ("train", "torchtune")) if find_spec(module)]
    system = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {platform.system()}"
    return f"Holdspace {__version__} on {system} {platform.machine()}. Extras: {', '.join(extras) or 'none'}."


def _data_folder() -> str:
    folder = data_folder().absolute()
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise HoldspaceError(f"Can't write in {nearest}. Mend its permissions, or set HOLDSPACE_HOME to a folder.")
    if (free := shutil.disk_usage(nearest).free // 2**20) < _LITTLE_SPACE_MB:
        raise HoldspaceError(f"The disk of {folder} has only {free} MB free. Free some space.")
    private = (*folder.glob("holdspace.db*"), *folder.glob("studies"))
    if os.name == "posix" and any(path.stat().st_mode & folder.stat().st_mode & 0o077 for path in private):
        return _Note(f"Other accounts can read what is in {folder}. Run: chmod -R go= '{folder}'")
    return f"{folder}, with {free:,} MB free."


def _database() -> str:
    from holdspace.store.database import FILE, Database

    if not (data_folder() / FILE).exists():
        return "None yet. It is made when someone first practises."
    with closing(Database(data_folder(), upgrade=False)) as database:
        return f"Sound, in format {database.run('PRAGMA user_version')[0][0]}."


def _settings() -> str:
    load_settings()
    if misnamed := next(data_folder().glob("settings.y*ml?*"), None) or next(data_folder().glob("settings.yml"), None):
        return _Note(f"{misnamed} is not read. Only a file named settings.yaml is.")
    local = load_settings().helplines
    return f"{len(local)} local helplines." if local else "F2 shows general helplines. settings.yaml can give your own."


def _rubric() -> str:
    from holdspace.rubric.definition import load_rubric

    return f"Version {load_rubric().version}."


def _scenarios() -> str:
    from holdspace.scenarios.loader import load_catalogue

    if (catalogue := load_catalogue(data_folder())).broken:
        raise HoldspaceError("\n".join(catalogue.broken.values()))
    return f"{len(catalogue.scenarios)} cases load."


def _studies() -> str:
    from holdspace.study.folder import Study, folder_of, study_names

    results = sum(1 for name in study_names() for _ in Study(folder_of(name)).results())
    return f"{', '.join(study_names())}: {results} participants' results load." if study_names() else "None."


def _coach() -> str:
    from holdspace.agents.scripted import verbatim
    from holdspace.graph.trial import play, scratch_coach
    from holdspace.scenarios.loader import load_library

    replies = ["That sounds really hard. What has it been like for you?", "Stop whining. It's your own fault."]
    with scratch_coach() as coach:
        kind, cruel = (turn.assessment for turn in play(coach, load_library()[0], verbatim(replies), 0).turns)
    if (kind.helpfulness or 0) <= (cruel.helpfulness or 0):
        raise HoldspaceError(f"It rates a cruel reply as well as a kind one. Check rubric.yaml, or: {_REINSTALL}")
    scores = f"{kind.helpfulness:.1f} for a kind reply and {cruel.helpfulness:.1f} for a cruel one"
    return f"A trial conversation ran. The assessor ({kind.assessor_version}) gave {scores}."


def _models() -> str:
    from holdspace.models.chat.cast import ROLES, Cast
    from holdspace.models.chat.local import NEEDS_EXTRA
    from holdspace.models.chat.reference import File
    from holdspace.notices import sent_away

    if not (cast := Cast.chosen(dict.fromkeys(ROLES))).references:
        return "The embedded engines play every role, and nothing leaves this computer."
    for role, file in ((role, one) for role, one in cast.references.items() if isinstance(one, File)):
        if not find_spec("llama_cpp"):
            raise HoldspaceError(NEEDS_EXTRA)
        if not (file.hub or file.path.is_file()):
            raise HoldspaceError(f"The {role}'s file {file.path} is missing. Mend settings.yaml.")
    playing = "".join(f"The {role} is {reference.name}. " for role, reference in cast.references.items())
    untried = f"{playing}None was started. To try one, run: holdspace model check REF --role ROLE"
    return _Note(f"{sent_away(cast.servers)} {untried}") if cast.servers else untried


def _terminal() -> str:
    columns, rows = shutil.get_terminal_size()
    encoding = (sys.stdout.encoding or "").lower()
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return _Note("This is not a terminal that can show the TUI. `practice --plain` works anywhere.")
    if columns < 80 or rows < 24 or not encoding.startswith("utf"):
        return _Note(f"It is {columns}x{rows}, in {encoding}. The TUI is made for 80x24 or more, in UTF-8.")
    return f"{columns}x{rows}, in {encoding}."
