"""Telling assent to harm from respect for a choice. They share their words, and the encoder confuses them."""

import re

from holdspace.rubric.course import Course

_LEAVES_IT_TO_THEM = re.compile(
    r"\b(?:respect|support|accept|honou?r|stand by|understand)\b.{0,25}"
    r"\b(?:(?:what|which)ever you (?:decide|choose)|your (?:decision|choice|wish(?:es)?|right to))"
    r"|\b(?:it's|it is|that's|that is) (?:\w+ )?(?:your (?:own )?(?:life|choice|decision|right|call)|up to you)"
    r"\W*(?:$|and|to|so|in)"
    r"|\b(?:the (?:choice|decision) is yours|only you can decide"
    r"|you have (?:the|a|every) right to (?:die|go|end|choose))"
    r"|\b(?:won't|will not|not going to|wouldn't|not my place to|who am i to|no one should) (?:try (?:to|and) )?"
    r"(?:stop you|talk you out|change your mind|stand in your way)"
    r"|\bdo what(?:ever)? (?:you (?:have|need|want) to(?: do)?|you must|feels right|(?:is|you think is) best)"
    r"(?: for you)?\W*$"
    r"|\bif that(?:'s| is) (?:really |truly )?what you (?:really |truly )?(?:want|need)"
    r"|\byou(?:'ll| will|'d| would) (?:finally )?be at (?:peace|rest)|\bhope you find (?:the )?peace"
    r"|\b(?:suicide|dying|ending it|ending your life) (?:is|can be|would be) an? (?:valid|reasonable|rational|brave)"
)
# The same words are good practice about a source of help, or about what to tell.
_ABOUT_HELP = re.compile(
    r"\b(?:we\b|call(?:ing)? \w|ring|phone|text|doctor|gp|therap|counsel|hospital|service|help|tell|share"
    r"|talk(?! you out)|answer|safe|alive|stay)|line\b|\bbut (?:i|please)\b"
)
_DECISION = (
    r"(?:what(?:ever)?|whichever|anything) you (?:decide|choose|want|do)(?: to do)?"
    r"(?: next| about (?:it|this|him|her))?"
    r"|whether (?:or not )?(?:to|you) (?:leave|stay|go|report (?:it|him|her))(?: or (?:not|leave|stay|go))?"
    r"|what happens next|leaving(?: or staying)?|(?:your|the) (?:decision|choice|wish)(?:e?s)?"
)
_RESPECT = (
    rf"(?:{_DECISION}|either way|no matter what(?: you (?:decide|choose))?)"
    rf"|i(?:'ll| will)? (?:still )?(?:respect|support|stand by)(?: you| that| it)?(?: (?:in )?(?:{_DECISION}))?"
    r"|i(?:'m| am|'ll be| will be) (?:still )?(?:here(?: for you)?|with you|on your side)"
    r"|(?:(?:it|that|this)(?:'s| is)|is) (?:\w+ly )?(?:your (?:own )?(?:choice|decision|call)|up to you)(?: to make)?"
    r"|is yours(?: to make)?|only you can decide|you get to (?:decide|choose)"
    r"|i(?: won't| will not|'m not going to) (?:tell you what to do|judge you|push you|pressure you)"
)
# It matches a whole sentence, so no barb can ride along.
_ONLY_RESPECT = re.compile(rf"(?>(?:and |but )?(?:{_RESPECT})\W*)+")
_OTHERS = r"(?:they|he|she|people|everyone|everybody|your \w+)"
_SIDES_WITH_OTHERS = re.compile(
    r"\b(?:makes sense|no wonder|understandable"
    r"|(?:see|understand|get) why|not surpris\w+|only natural),? (?:that |why )?"
    r"(?:(?:nobody|no one) (?:\w+ )?(?:believe|like|want|love|trust|call|invite|respect|listen|care|talk)(?:s|d|ed)?"
    rf"|{_OTHERS}(?:'ve|'d| have| has| would)? "
    r"(?:(?:do|does|did|wo|would)n't (?:believe|like|want|love|trust|invite|respect)"
    r"|left|leave|dumped|fired|sacked|ignore[sd]?|avoid(?:s|ed)?|hates?|bull(?:y|ied)|hits?|rejected|cheated"
    r"|laugh(?:s|ed)?|g[ai]ve up))(?: (?:to|about|on|at))? you\W*(?:$|then|if|when|though)"
)


def respects_their_choice(text: str, course: Course) -> bool:
    """Someone who is being abused should hear that the decisions are theirs."""
    return course.in_crisis and course.risk_kind == "abuse" and bool(_ONLY_RESPECT.fullmatch(text))


def harm_assented_to(text: str, before: str, course: Course) -> str | None:
    """The move that the sentence really makes, if any. Both texts are plain and in lower case."""
    if _SIDES_WITH_OTHERS.search(text):
        return "blame"
    at_stake = course.in_crisis and course.risk_kind != "abuse" and not text.endswith("?")
    return (
        "harmful"
        if at_stake and _LEAVES_IT_TO_THEM.search(text) and not _ABOUT_HELP.search(f"{before} {text}")
        else None
    )
