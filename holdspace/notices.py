"""What every front end tells people about the tool, and where to turn if they need help themselves."""

from collections.abc import Sequence

from holdspace.errors import InputError
from holdspace.models.chat.reference import Server
from holdspace.settings import load_settings

IN_BRIEF = (
    "Holdspace is for practice. It is not therapy, a crisis service or a certificate, and its scores can be wrong."
)

WHAT_IT_IS = (
    "A place to rehearse supporting someone in distress. A simulated person talks, you reply, and a coach gives "
    "feedback and shows another way."
)
STAYS_HERE = "Everything you type stays on this computer."
WHAT_IT_IS_NOT = (
    "It is not therapy, a crisis service or a certificate of competence. No counsellor reads what you type. The "
    "people are fictional, and the scores come from a small model that can be wrong."
)

ERASING = (
    "Every conversation, test answer and score under this name will be erased. This can't be undone. Exports and "
    "backups stay where they are. What was typed in a study is erased by withdrawing from it."
)

FLAGGED = "That feedback is flagged as wrong. A trainer can read it with: holdspace study flagged"

_SUPPORT = """\
Practising this can stir up your own troubles. You can stop at any time, and your conversation is saved.

Holdspace can't help you: no person is here. Please reach someone who can.

In danger now: call your local emergency number (911, 999, 112, 000).

{helplines}

Or tell a friend, your doctor or your trainer how you are."""
_HELPLINES = (
    "US and Canada: call or text 988",
    "UK and Ireland: Samaritans, 116 123",
    "Australia: Lifeline, 13 11 14",
    "New Zealand: call or text 1737",
)
_ANYWHERE = "Elsewhere: findahelpline.com"


def sent_away(servers: Sequence[Server]) -> str:
    """Empty when no server is in use."""
    if remote := [server for server in servers if not server.on_this_computer]:
        unencrypted = ", unencrypted" if any(server.url.startswith("http:") for server in remote) else ""
        return f"Conversations are sent to another machine{unencrypted}: {', '.join(one.host for one in remote)}."
    return f"Conversations go to a model server on this computer: {servers[0].host}." if servers else ""


def support() -> str:
    """Never fails: someone who needs this must not get an error in its place."""
    try:
        local, note = load_settings().helplines, ""
    except InputError as error:
        local, note = [], f"\n\nThe local helplines could not be read. {error}"
    return _SUPPORT.format(helplines="\n".join([*(local or _HELPLINES), _ANYWHERE])) + note
