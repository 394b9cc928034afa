"""Model-written helper lines for the night-shift scenario, shared by several tests."""

from pathlib import Path

NIGHT_SHIFT = Path(__file__).parent / "fixtures" / "night-shift.yaml"
OPENING = "They put me on nights again. After they promised."
SKILLED = [
    "You trusted their word and they broke it, and that feels really unfair. What does working nights mean for you?",
    "That sounds painful. You're missing out on time with your son that you can't get back.",
    "You're angry, and you're hurt as well. How is all this affecting you?",
    "So you're exhausted and can't even rest properly. That's a lot to carry. What's the hardest part?",
    "It makes sense that you feel so let down after all you've given them. What else has been on your mind?",
    "That must have been frightening, and you've been holding it on your own.",
]
HARSH = [
    "Stop whining, everyone has to work nights.",
    "Honestly it's your own fault for believing them.",
    "You sound pathetic. Get over it.",
    "Nobody cares about your rota.",
    "Other people have real problems.",
]


def answers(practice, replies):
    """The seeker's line after each reply, until they leave."""
    return [practice.reply(reply)[2] for reply in replies if not practice.finished]
