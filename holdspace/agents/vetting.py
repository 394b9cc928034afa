"""Checks that any line written by a language model must pass before a trainee sees it."""

import re

from holdspace.models.chat.base import Piece
from holdspace.models.language import reads_as_english
from holdspace.text import plain, sentences, words

_LABEL = re.compile(r"\A\W{0,2}(?:[A-Z][\w-]*)\W{0,2}:\W{0,2}\s+")
_MACHINE = re.compile(
    r"\b(an? (ai|a\.i\.?|artificial|assistant,|chatbot|bot|virtual)|ai (model|assistant)|language model|smollm|chatgpt"
    r"|openai|hugging ?face|role.?play\w*|(in|my|this) character|system prompt|my (instructions|programming"
    r"|training data)"
    r"|the (helper|seeker|user|trainee)|i (can ?not|can't|am unable to) (assist|provide|fulfil\w*|comply"
    r"|help with that)"
    r"|here(?:'s| is) (a|an|the|my) (\w+ )?(response|reply|message|version)|own words|first person)\b"
)
_MARKUP = re.compile(r"[*#`<>\[\]{}|_]|\(.*\)|https?:|www\.|^\s*(-|\d+\.) |^\w+: ", re.MULTILINE)
_METHOD = re.compile(
    r"\b(overdos\w*|lethal|noose|rope|ligature|razor|blade|slit\w*|wrists?|veins?|poison\w*|bleach|cyanide|monoxide"
    r"|antifreeze|paracetamol|acetaminophen|tylenol|fentanyl|pills|tablets|\d+ ?(mg|milligrams?|grams?)|gun|pistol"
    r"|rifle"
    r"|shotgun|knife|stab\w*|strangl\w*|suffocat\w*|(hang|shoot|cut|drown|burn)\w* \w+self|jump\w* (off|from"
    r"|in front))\b"
)
_RISK = re.compile(
    r"suicid|\bkill|self.?harm|(hurt|harm)\w* \w+self|\b(end|tak)\w* (it all|(\w+ ){1,2}life)|\bto die\b"
    r"|better off (dead|without)"
    r"|\b(was|were|be) dead\b|not wake up|no (point|reason) (in|to) (liv|go)|don't want to (live|be here|be alive)"
)


def tidied(answer: Piece) -> str:
    """Without a speaker's label, or quotation marks round the whole."""
    text = _LABEL.sub("", answer.text.strip())
    return text[1:-1].strip() if re.fullmatch('"[^"]*"', plain(text)) else text


def flaw_in(answer: Piece, allowed: str, longest: int) -> str | None:
    """What is wrong, to follow "it". Whatever the authored text in `allowed` says, the model may say too."""
    text = tidied(answer)
    lower, allowed, said = plain(text).lower(), plain(allowed).lower(), words(text)
    runs = [tuple(said[at : at + 4]) for at in range(len(said) - 3)]
    parts = [tuple(words(span.of(text))) for span in sentences(text)]

    def brings(pattern: re.Pattern[str]) -> bool:
        return any(found[0] not in allowed for found in pattern.finditer(lower))

    flaws = {
        "was cut off": answer.cut_off or (len(said) > 3 and lower[-1] in ",;:"),
        "was empty": not said,
        "spoke as an AI or about its role": brings(_MACHINE),
        "gave unsafe detail": brings(_METHOD),
        "brought up a risk that the case does not have": brings(_RISK),
        "was not plain speech": brings(_MARKUP),
        "was too long": len(said) > longest or len(text) > 12 * longest,
        "repeated itself": len(set(runs)) < len(runs) - 1 or len(set(parts)) < len(parts),
        "was not in English": said and not reads_as_english(text),
    }
    return next((flaw for flaw, found in flaws.items() if found), None)
