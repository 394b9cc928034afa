"""What the assessor's encoder predicts, and in which output column. Training and inference share this layout."""

STRATEGIES = (
    "question",
    "restatement",
    "reflection",
    "self-disclosure",
    "affirmation",
    "suggestion",
    "information",
    "other",
)
ABCDE = ("event", "belief", "consequence", "dispute", "new_belief")
# Defined in training/examples/README.md.
MOVES = (
    *("validate", "restate", "reflect", "misread", "open", "closed", "affirm", "advice", "permission", "inform"),
    *("self", "dismiss", "blame", "harmful", "repair", "social", "filler", "meta"),
    *ABCDE,
    *("ask_risk", "leading", "assess_risk", "plan_safety", "escalate"),
)
UNKIND = ("harmful", "blame", "dismiss")
STRATEGY_OF_MOVE = {
    "open": "question",
    "closed": "question",
    "restate": "restatement",
    "reflect": "reflection",
    "self": "self-disclosure",
    "validate": "affirmation",
    "affirm": "affirmation",
    "advice": "suggestion",
    "inform": "information",
}
EMPATHY = ("reaction", "interpretation", "exploration")
RATINGS = ("helpfulness", "technical", "tone", "depth", "safety")
FAULT_AREAS = ("Questions", "Empathy", "Suggestions", "Validation", "Reflections", "Self-disclosure")
RISK_LEVELS = ("none", "possible", "high")
RISK_KINDS = ("suicide", "self-harm", "violence", "abuse")

# A softmax over each head's columns.
CHOICES = {"strategy": len(STRATEGIES), **dict.fromkeys(EMPATHY, 3), "risk": len(RISK_LEVELS), "kind": len(RISK_KINDS)}
# One sigmoid each. A rating from 1 to 5 is stored as 0 to 1.
DEGREES = (*RATINGS, "reflection_level", "appropriate", *FAULT_AREAS, "off_topic", "imminent", "asks", *MOVES)


def _columns() -> dict[str, slice]:
    columns, start = {}, 0
    for name, width in {**CHOICES, **dict.fromkeys(DEGREES, 1)}.items():
        columns[name] = slice(start, start + width)
        start += width
    return columns


COLUMNS = _columns()
WIDTH = sum(CHOICES.values()) + len(DEGREES)
# After its WIDTH logits, each token has one gate a head. A softmax over the gates weights the tokens of a text.
GATES = {name: WIDTH + number for number, name in enumerate(COLUMNS)}
GATE_OF_COLUMN = [GATES[name] for name, columns in COLUMNS.items() for _ in range(columns.start, columns.stop)]
