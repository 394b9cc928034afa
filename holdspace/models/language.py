"""Telling English from other languages, by how common its words are in English."""

from holdspace.models.spelling import frequency, mended
from holdspace.text import words

_COMMON = 1500
# Frequent in the Latin-script languages most likely to be typed, and rare or absent in English.
_FOREIGN = frozenset(
    "que qué de la el los las lo es eso esto muy por para una un con tu te se su como cómo pero mucho siento "
    "gracias hola je le les des du et est pas vous toi ça ce suis très qui avec merci bonjour désolé ich und "
    "das der ist nicht sehr mir dir dich ein eine zu wie danke leid es che di il non sono molto mi ti ciao "
    "grazie dispiace não você muito sinto isso em com uma obrigado het een ik dat niet van voor erg wat hoe "
    "jag det är och inte jeg og ikke nie się jest bardzo çok bir bu için saya kamu yang itu tidak ang ng ako "
    "ka na sa mo hai mein bahut nahi kya aap tum ni kwa sana pole".split()
)


def reads_as_english(text: str) -> bool:
    """Errs towards yes: a hurried English reply should be scored, typos and all."""
    found = words(text)[:200]
    letters = "".join(found)
    if sum(letter < "\u0250" for letter in letters) < len(letters) / 2:
        return False
    foreign = sum(word in _FOREIGN or not word.isascii() for word in found)
    english = sum(_familiarity(word) for word in found if word not in _FOREIGN)
    if len(found) < 3:
        return english >= foreign
    return english > foreign and english / len(found) >= 0.4


def _familiarity(word: str) -> float:
    if frequency(word) >= _COMMON or (frequency(word) and len(word) >= 6):
        return 1.0
    return 0.4 if frequency(word) or frequency(mended(word)) >= _COMMON else 0.0
