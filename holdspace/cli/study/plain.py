"""Taking part in a study in plain text, for a screen reader."""

from contextlib import closing, suppress

from holdspace.cli.console import say, warn
from holdspace.cli.dialogue import Dialogue, sit
from holdspace.cli.keyboard import Keyboard
from holdspace.errors import InputError
from holdspace.graph.practice import Coach
from holdspace.study.briefing import about
from holdspace.study.participation import Participation, Question, Step, StudySitting


def take_part(participation: Participation) -> None:
    """Until they finish, decline, must wait or stop."""
    say(f"{participation.plan.design.title}. Ctrl+C pauses at any time, and /support shows where to find help.")
    say(f"To withdraw and erase what you typed, pause and run: holdspace study withdraw {participation.code}")
    keyboard = Keyboard()
    with closing(Coach(participation.database)) as coach, suppress(KeyboardInterrupt):
        while not (step := participation.step()).finished:
            say(f"\nNext: {step.title}. {about(participation, step)}")
            if not _completes(step, participation, coach, keyboard):
                return


def _completes(step: Step, participation: Participation, coach: Coach, keyboard: Keyboard) -> bool:
    plan = participation.plan
    match step.kind:
        case "consent":
            say(f"{plan.design.consent}\nContact: {plan.design.contact}")
            if agreed := _choice(keyboard, "Do you agree to take part? Type yes or no.", ["yes", "no"]):
                (participation.consent if agreed == "yes" else participation.decline)()
            return agreed == "yes"
        case "reading":
            say(plan.reading)
            if read := _choice(keyboard, "When you have read it, type done.", ["done"]):
                participation.finish_reading()
            return bool(read)
        case "questions":
            while questions := participation.open_questions(step.stage):
                if (response := _response(questions[0], keyboard)) is None:
                    return False
                try:
                    participation.respond(step.stage, questions[0], response)
                except InputError as error:
                    warn(str(error))
            return True
        case "test":
            return sit(StudySitting(participation, step.stage), coach.assessor, keyboard)
        case "practice":
            conversation = coach.open(participation.trainee, participation.conversation())
            coached = participation.allocation.arm == "coached"
            return Dialogue(conversation, coached=coached, fewest=plan.design.replies).hold(keyboard)
    return False


def _response(question: Question, keyboard: Keyboard) -> str | None:
    say(question.text)
    if not (scale := question.questionnaire.scale):
        return keyboard.line("Your answer, or just Enter to skip:", may_be_blank=True)
    say("\n".join(f"{number}: {label}" for number, label in enumerate(scale, 1)))
    chosen = _choice(keyboard, "Type a number, or skip.", [*map(str, range(1, len(scale) + 1)), "skip"])
    return "" if chosen == "skip" else chosen


def _choice(keyboard: Keyboard, prompt: str, choices: list[str]) -> str | None:
    say(prompt)
    while (line := keyboard.line("Your answer:")) and line.lower().rstrip(".") not in choices:
        warn(f"That is not one of: {', '.join(choices)}.")
    return line and line.lower().rstrip(".")
