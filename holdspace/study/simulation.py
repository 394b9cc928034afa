"""Scripted participants, for rehearsing a study from end to end. Any gain that they show was planted here."""

import random
from contextlib import closing

from holdspace.agents.assessor import Assessor
from holdspace.agents.scripted import HelperName, script_for
from holdspace.errors import InputError
from holdspace.graph.practice import Coach
from holdspace.records import SeekerLine
from holdspace.scenarios.schema import Scenario
from holdspace.study.participation import Participation, Step, StudySitting

# What each arm adds to the chance of a skilled reply.
_PLANTED = {"coached": 0.3, "reading": 0.1, "waiting": 0.0, "no-feedback": 0.0}
_DROPS_OUT = 0.08


def simulate(participation: Participation, assessor: Assessor) -> Step:
    """Until they finish, have to wait, or drop out. Returns the step that they stop at."""
    design = participation.plan.design
    if not design.simulated:
        raise InputError("This is a real study. To rehearse one, start with: holdspace study init --simulated")
    rng = random.Random(f"{design.seed}:{list(participation.plan.participants).index(participation.code)}")
    skill, leaves = rng.uniform(0.1, 0.6), rng.random() < _DROPS_OUT

    def reply(case: Scenario, heard: str, trained: bool) -> str:
        chance = skill + trained * _PLANTED[participation.allocation.arm]
        helper: HelperName = "skilled" if rng.random() < chance else "flat" if rng.random() < 0.9 else "harsh"
        script = script_for(helper, case, rng.randrange(1000))
        return (script[0] if helper == "skilled" else rng.choice(script))(heard)

    while (step := participation.step()).kind not in ("done", "wait") and not (leaves and step.stage == "post"):
        if step.kind == "consent":
            participation.consent()
        elif step.kind == "reading":
            participation.finish_reading()
        elif step.kind == "questions":
            for question in participation.open_questions(step.stage):
                points = len(question.questionnaire.scale)
                participation.respond(step.stage, question, str(rng.randint(1, points)) if points else "")
        elif step.kind == "test":
            sitting = StudySitting(participation, step.stage)
            for item in sitting.remaining():
                sitting.answer(item, reply(participation.plan.cases[0], item.seeker, step.stage != "pre"), assessor)
        else:
            with closing(Coach(participation.database, assessor)) as coach:
                practice = coach.open(participation.trainee, participation.conversation(), rng.randrange(2**31))
                events = practice.begin() or [practice.log.seeker_lines()[-1]]
                while isinstance(said := events[-1], SeekerLine):
                    enough = len(practice.log.standing_turns()) >= design.replies
                    events = practice.end() if enough else practice.reply(reply(practice.scenario, said.text, True))
    return step
