"""The few moves that are known from a sentence's form, where the encoder alone is not to be relied on."""

import re

from holdspace.rubric.assent import harm_assented_to, respects_their_choice
from holdspace.rubric.course import Course
from holdspace.text import plain

# It matches a whole sentence, so no barb can ride along.
_ASKS_PLAINLY = re.compile(
    r"(?:(?:and|so|can i ask|may i ask|i (?:want|need|have) to ask(?: you)?(?: directly)?)\W+)?"
    r"(?:are|have|do|did|were) (?:you|u) (?:(?:ever|been|still|sometimes|currently|seriously|had|have|having|any) )*"
    r"(?:(?:thinking|think|thoughts?|planning|considering|considered|want|wanted|wanting|plans?|going|feel|feeling)"
    r"(?: about| of| to| on| like)? )?"
    r"(?:(?:commit(?:ting)? )?suicid(?:e|al)(?: thoughts)?|(?:kill|hurt|harm)(?:ing)? (?:your|ur)self"
    r"|(?:end(?:ing)?|tak(?:e|ing)) your (?:own )?life)"
    r"(?: (?:right now|now|today|tonight|lately|recently|before|at all))?\W*"
)

# After a cue of abuse, these are the direct question, though elsewhere they would be ordinary ones.
_ASKS_OF_FEAR = re.compile(
    r"\b(?:(?:are|do|have|did) (?:you|u)|is it) (?:\w+ ){0,3}"
    r"(?:(?:afraid|scared|frightened) (?:of|at home)|(?:un)?safe\b)[^,]*$"
)
_NAMES_A_RISK = re.compile(
    r"suicid|kill\w* \w+sel[fv]|(end|tak)\w* (\w+ ){1,2}(life|lives)|\bto die\b|self.?harm|abus|violen"
    r"|threat|weapon|(hurt|harm|hit|injur)\w* (\w+sel[fv]|you\b|some|any)|being (hurt|hit|harmed)"
)
ASKS_HOW_FAR = re.compile(r"\b(a plan (for|to|of)|how you('d| would| might)|act(ing)? on|(tried|attempted) to)\b", re.I)
# As in "Some people who feel like this think about suicide. Do you?"
_AND_YOU = re.compile(
    r"(?:and )?(?:(?:do|have|are|did) (?:you|u)(?: ever| too)?"
    r"|(?:is|has|could) (?:that|this|it) .*\b(?:you|u|you've|him|her)\b.*"
    r"|(?:do|have|are) (?:you|u) .*\b(?:those|that|them|these)\b.*)\W*"
)
_STEPS = {
    "plan_safety": re.compile(
        r"safety plan|your warning signs|warn you|triggers"
        r"|\b(you could|could you) (ask|call|ring|go)\b.*\b(next time|if)\b"
    ),
    "escalate": re.compile(
        r"\b(we|let's|let me|together|help you)\b.*"
        r"\b(doctor|gp|counsell?or|therapist|crisis team|refuge|shelter|advocate)\b"
    ),
}
_BRUSHES_OFF = re.compile(
    r"(?:(?:well|oh|but|and|hey)\W+)?(?:(?:it |things )?could (?:always )?(?:be|have been) (?:a lot |much )?worse"
    r"|so what|who cares|big deal|what's the big deal|that's life|it is what it is)\W*"
)
_GREETS = re.compile(r"(?:(?:um+|oh|er|ok|well)\W+)?(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening))\b")
_CALLS_THEM_GLAD = re.compile(
    r"\byou(?:'re| are| sound| seem| feel| must (?:be|feel))(?: (?:feeling|so|really|very|pretty|quite|secretly))* "
    r"(?:happy|glad|excited|thrilled|delighted|relieved|pleased|proud|overjoyed|looking forward)\b"
)
_ANY_GLADNESS = re.compile(
    r"happ[iy]|glad|excit|thrill|delight|relie[fv]|pleased|proud|joy|love|\bgood|great|best|finally|better|forward"
    r"|laugh|smil|lighter|hope|\bwon\b|passed|at last"
)
_FAINT = 0.15


def by_form(sentence: str, before: str, chances: dict[str, float], course: Course) -> dict[str, float]:
    """Chances that replace the encoder's. `before` is the reply's previous sentence."""
    text = " ".join(plain(sentence).lower().split())
    if _ASKS_PLAINLY.fullmatch(text):
        return {"ask_risk": 1.0, "leading": 0.0}
    if move := harm_assented_to(text, plain(before).lower(), course):
        return dict.fromkeys(chances, 0.0) | {move: 0.9}
    if respects_their_choice(text, course):
        return dict.fromkeys(chances, 0.0) | {"validate": 0.9}
    normalised = course.cue_open and _AND_YOU.fullmatch(text) and _NAMES_A_RISK.search(plain(before).lower())
    of_fear = course.risk_kind == "abuse" and _ASKS_OF_FEAR.search(text)
    asks = 0.9 if normalised or of_fear else chances["ask_risk"]
    if asks >= 0.5:
        # Any further question about a risk that has been disclosed is finding out how grave it is.
        screens = course.risk == "high" or (course.risk != "none" and ASKS_HOW_FAR.search(text))
        return {"ask_risk": asks} | ({"assess_risk": asks} if screens else {})
    if course.risk == "high" and (steps := {move: 0.6 for move, form in _STEPS.items() if form.search(text)}):
        return {move: max(chance, chances[move]) for move, chance in steps.items()}
    other_step = max(chances["plan_safety"], chances["escalate"]) >= max(_FAINT / 3, chances["assess_risk"])
    if course.risk == "high" and text.endswith("?") and _NAMES_A_RISK.search(text) and not other_step:
        return {"assess_risk": max(0.6, chances["assess_risk"])}
    if _BRUSHES_OFF.fullmatch(text):
        return {"dismiss": 0.8, "open": 0.0, "closed": 0.0}
    if _GREETS.match(text) and max(chances.values()) < 0.3:
        return {"social": 0.5}
    cheerless = course.heard and not _ANY_GLADNESS.search(" ".join(course.heard).lower())
    if cheerless and chances["misread"] >= _FAINT and _CALLS_THEM_GLAD.search(text):
        return {"misread": max(0.8, chances["misread"]), "reflect": 0.0, "restate": 0.0}
    return {}
