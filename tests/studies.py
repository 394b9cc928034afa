"""Setting up studies for tests."""

from holdspace.study.design import Design
from holdspace.study.folder import Study
from holdspace.study.plan import Scorer, freeze


def new_study(assessor, people=4, **changes):
    words = {"name": "trial", "title": "A trial", "contact": "Dr [b]Lee", "consent": "Do you agree?"}
    design = Design.model_validate(words | {"arms": ["coached", "reading"], "conversations": 1, "replies": 1} | changes)
    return Study.create(freeze(design, {}, Scorer.of(assessor)).enrolling(people)[0])


def code_in(study, arm):
    return next(code for code, allocation in study.plan.participants.items() if allocation.arm == arm)
