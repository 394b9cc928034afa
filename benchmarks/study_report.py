"""python benchmarks/study_report.py

The time and memory of a report for 2,000 simulated participants, against one for 200. Exits with 1 past 12 times.
"""

import os
import random
import sys
import tempfile
import time
import tracemalloc
from datetime import UTC, datetime

from holdspace.models.heads import STRATEGIES
from holdspace.records import METRICS
from holdspace.study.analysis.gathering import gather
from holdspace.study.analysis.report import as_html, sections
from holdspace.study.design import Design
from holdspace.study.folder import Study
from holdspace.study.plan import Scorer, freeze
from holdspace.study.results import Answer, Result, Score

SCORER, NOW = Scorer(assessor="random", rubric="random"), datetime.now(UTC)


def filled(people: int) -> Study:
    words = dict.fromkeys(("name", "title", "contact", "consent"), f"size {people}")
    design = Design.model_validate(words | {"arms": ["coached", "reading"], "simulated": True})
    study, rng = Study.create(freeze(design, {}, SCORER).enrolling(people)[0]), random.Random(0)

    def score() -> Score:
        metrics = {name: rng.uniform(1, 5) for name in METRICS}
        return Score(
            helpfulness=rng.uniform(1, 5), metrics=metrics, strategies=rng.sample(STRATEGIES, 2), scorer=SCORER
        )

    for code in study.plan.participants:
        answers = [
            Answer(stage=stage, item=item.id, text="That sounds hard. What happened?", at=NOW, score=score())
            for stage in design.stages
            for item in study.plan.forms["A"]
        ]
        study.save(Result(code=code, consented=NOW, answers=answers))
    return study


def report(study: Study) -> None:
    data = gather(Study(study.folder))
    as_html(data, sections(data))


def cost(people: int) -> tuple[float, float]:
    """Seconds of processor time, and the peak of megabytes allocated. Start-up, which would flatter it, is left out."""
    report(study := filled(people))
    start = time.process_time()
    report(study)
    seconds = time.process_time() - start
    tracemalloc.start()
    report(study)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    print(f"{people} participants: {seconds:.2f} s, {peak:.1f} MB")
    return seconds, peak


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HOLDSPACE_HOME"]:
        ratios = [large / small for small, large in zip(cost(200), cost(2000), strict=True)]
    print(f"Time {ratios[0]:.1f} times, and memory {ratios[1]:.1f} times (target 12 or less).")
    sys.exit(max(ratios) > 12)
