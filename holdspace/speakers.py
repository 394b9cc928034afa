"""Transcripts that name their speakers: a sheet with a row a message, or lines of "Name: text"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from holdspace.errors import InputError
from holdspace.records import MAX_MESSAGE_CHARACTERS, MAX_MESSAGES
from holdspace.sheets import Row, folded, read_sheet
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
_HEADINGS = 20  # lines before the first message
_TOO_MANY = f"the conversation is over the limit of {MAX_MESSAGES:,} messages. Split it."


@dataclass
class Said:
    place: str  # such as "row 3"
    speaker: str
    text: str


_Talks = Iterator[tuple[str | None, list[Said]]]  # each with its id, if it has one


def role_of(speaker: str, helper: str | None = None) -> str | None:
    return "helper" if helper and folded(speaker) == folded(helper) else _ROLES.get(folded(speaker))


def from_sheet(path: Path, content: bytes | str) -> _Talks:
    """An empty conversation cell continues the one above, as a merged cell does.

    A conversation's rows may lie anywhere, so a sheet is held whole.
    """
    sheet, name = read_sheet(path, _COLUMNS, ("role", "text"), content, _within_limit(path)), None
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


def from_lines(path: Path, lines: Iterable[str], helper: str | None) -> _Talks:
    """A line of dashes starts the next conversation. A line with no name continues the message before it."""
    talk: list[Said] = []
    for number, line in enumerate(map(printable, chain(lines, ["---"])), 1):
        found = _SPOKEN.fullmatch(line[:20_000])
        if _RULE.fullmatch(line[:200]):
            if talk:
                yield None, _without_headings(talk, helper)
            talk = []
        elif found and (role_of(found[1], helper) or " " not in found[1] or found[1].istitle() or found[1].isupper()):
            talk.append(Said(f"line {number}", found[1], line[found.start(2) :].strip()))
        elif talk and line.strip(" \t`"):
            talk[-1].text = f"{talk[-1].text}\n{line.strip()}".strip()
        if len(talk) > MAX_MESSAGES + _HEADINGS:
            raise InputError(f"{path}, line {number}: {_TOO_MANY}")
        if talk and len(talk[-1].text) > 2 * MAX_MESSAGE_CHARACTERS:
            limit = f"{MAX_MESSAGE_CHARACTERS:,} characters"
            raise InputError(f"{path}, {talk[-1].place}: the message is over the limit of {limit}. Split it.")


def _within_limit(path: Path) -> Callable[[Iterator[Row]], Iterator[Row]]:
    def counting(rows: Iterator[Row]) -> Iterator[Row]:
        counts, name = Counter[str](), ""
        for row in rows:
            counts[name := row["conversation"] or name] += 1
            if counts[name] > MAX_MESSAGES:
                raise InputError(f"{path}, row {row.number}: {_TOO_MANY}")
            yield row

    return counting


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
    for at, said in enumerate(talk[:_HEADINGS]):
        if len(set(names[at:])) <= 2 or names.count(names[at]) > 1 or role_of(said.speaker, helper):
            return talk[at:]
    return talk
