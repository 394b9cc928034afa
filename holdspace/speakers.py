"""Transcripts that name their speakers: a sheet with a row a message, or lines of "Name: text"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from holdspace.errors import InputError
from holdspace.sheets import folded, read_sheet
from holdspace.text import printable

_ROLES = {
    **dict.fromkeys("seeker help-seeker client patient caller texter speaker usr".split(), "seeker"),
    **dict.fromkeys("helper supporter listener counsellor counselor therapist volunteer trainee sys".split(), "helper"),
}
_COLUMNS = {
    "conversation": (
        "conversation id",
        "conv id",
        "transcript id",
        "dialog id",
        "dialogue id",
        "session",
        "chat",
        "id",
    ),
    "role": ("speaker", "interlocutor", "who", "name", "author", "from"),
    "text": ("message", "content", "utterance", "utterance text"),
}
_STAMP = r"[\[(]?\d[\d:./, -]{3,}(?:[AaPp][Mm])?[\])]?"
_SPOKEN = re.compile(
    rf"\s*(?:{_STAMP}[ -]*|\d+[.)] |[-*>] )?\**([^\W\d_][\w.'’-]*(?: [\w.'’-]+){{0,2}})"
    rf" ?(?:{_STAMP}|\([^)]{{1,40}}\))?\**\s?[:\uff1a](?!//)\**(.*)"
)
_RULE = re.compile(r"\s*([-=*_#]\s*){3,}")


@dataclass
class Said:
    place: str  # such as "row 3"
    speaker: str
    text: str


def role_of(speaker: str, helper: str | None = None) -> str | None:
    return "helper" if helper and folded(speaker) == folded(helper) else _ROLES.get(folded(speaker))


def from_sheet(path: Path, data: bytes) -> Iterator[tuple[str | None, list[Said]]]:
    """An empty conversation cell continues the one above, as a merged cell does."""
    sheet, name = read_sheet(path, _COLUMNS, ("role", "text"), data), None
    talks: dict[str | None, list[Said]] = {}
    for row in sheet.rows:
        if not row["role"]:
            raise sheet.refuse(row, "no one is named as the speaker. Fill it in, or delete the row.")
        name = row["conversation"] or name
        talks.setdefault(name, []).append(Said(f"row {row.number}", row["role"], row["text"]))
    if len(talks) == len(sheet.rows) > 2:
        raise sheet.refuse(
            sheet.rows[1], 'every row has an id of its own. Add a "conversation" column, or delete the id.'
        )
    return iter(talks.items())


def from_lines(text: str, helper: str | None) -> Iterator[tuple[None, list[Said]]]:
    """A line of dashes starts the next conversation. A line with no name continues the message before it."""
    talks: list[list[Said]] = [[]]
    for number, line in enumerate(printable(text).split("\n"), 1):
        found = _SPOKEN.fullmatch(line[:20_000])
        if _RULE.fullmatch(line[:200]):
            talks.append([])
        elif found and (role_of(found[1], helper) or " " not in found[1] or found[1].istitle() or found[1].isupper()):
            talks[-1].append(Said(f"line {number}", found[1], line[found.start(2) :].strip()))
        elif talks[-1] and line.strip(" \t`"):
            talks[-1][-1].text = f"{talks[-1][-1].text}\n{line.strip()}".strip()[:20_000]
    return ((None, _without_headings(talk, helper)) for talk in talks if talk)


def roles_in(talk: Sequence[Said], helper: str | None, path: Path) -> list[str]:
    """Of two speakers, knowing one settles the other."""
    roles = {folded(said.speaker): role_of(said.speaker, helper) for said in talk}
    if len(roles) == 2 and len(known := [role for role in roles.values() if role]) == 1:
        roles = {name: role or ("helper" if known == ["seeker"] else "seeker") for name, role in roles.items()}
    for said in talk:
        if not roles[folded(said.speaker)]:
            fix = "Name the helper with --helper NAME" if len(roles) <= 2 else 'Write "Seeker" or "Helper" there'
            raise InputError(f'{path}, {said.place}: is "{said.speaker[:40]}" the seeker or the helper? {fix}.')
    return [str(roles[folded(said.speaker)]) for said in talk]


def _without_headings(talk: list[Said], helper: str | None) -> list[Said]:
    """Drops opening lines such as "Date: 3 May", whose name never speaks again."""
    names = [folded(said.speaker) for said in talk]
    for at, said in enumerate(talk[:20]):
        if len(set(names[at:])) <= 2 or names.count(names[at]) > 1 or role_of(said.speaker, helper):
            return talk[at:]
    return talk
