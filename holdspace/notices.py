"""What every front end tells people about the tool, and where to turn if they need help themselves."""

IN_BRIEF = (
    "Holdspace is for practice. It is not therapy, a crisis service or a certificate, and its scores can be wrong."
)

WHAT_IT_IS = (
    "A place to rehearse supporting someone in distress. A simulated person talks, you reply, and a coach gives "
    "feedback and shows another way. Everything you type stays on this computer."
)
WHAT_IT_IS_NOT = (
    "It is not therapy, a crisis service or a certificate of competence. No one reads what you type. The people "
    "are fictional, and the scores come from a small model that can be wrong."
)

SUPPORT = """\
Practising this can stir up your own troubles. You can stop at any time, and your conversation is saved.

Holdspace can't help you: no person is here. Please reach someone who can.

In danger now: call your local emergency number (911, 999, 112, 000).

US and Canada: call or text 988
UK and Ireland: Samaritans, 116 123
Australia: Lifeline, 13 11 14
New Zealand: call or text 1737
Elsewhere: findahelpline.com

Or tell a friend, your doctor or your trainer how you are."""
