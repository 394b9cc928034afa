"""python benchmarks/durability.py [KILLS] [PROCESSES]

Kills a conversation at random moments and resumes it, and then has many processes share one new data folder. The
processes are forked once the models have loaded, so that the kills land on the work and not on start-up. Linux only.
"""

import os
import random
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from holdspace.agents.assessor import Assessor
from holdspace.graph.practice import Coach
from holdspace.models import WEIGHTS
from holdspace.models.embedder import load_matcher
from holdspace.records import Assessment, Turn
from holdspace.scenarios.loader import load_library
from holdspace.store.conversations import conversations_of, unfinished
from holdspace.store.database import Database
from holdspace.store.trainees import all_trainees, enrol

TURNS = 6  # a conversation
assessor, case = Assessor(), load_library()[0].at("easy")


def converse(folder: Path, name: str, run: int, announce: Callable[[str], object], replies: int) -> None:
    """Takes up whatever was left unfinished."""
    with closing(Database(folder)) as database, closing(Coach(database, assessor)) as coach:
        trainee = enrol(database, name)
        for paused in unfinished(database, trainee):
            coach.open(trainee, paused).begin()
        for number in range(replies):
            practice = coach.open(trainee, next(iter(unfinished(database, trainee)), case), run)
            reply = f"That sounds so hard. What was day {run}-{number} like?"
            practice.begin()
            practice.listener = lambda event, reply=reply: isinstance(event, Assessment) and announce(reply)
            practice.reply(reply)
            if len(practice.log.turns()) >= TURNS and not practice.finished:
                practice.end()


def fork(*arguments: object) -> int:
    if child := os.fork():
        return child
    try:
        converse(*arguments)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def stored(folder: Path) -> list[list[Turn]]:
    with closing(Database(folder)) as database:
        return [log.turns() for trainee in all_trainees(database) for log in conversations_of(database, trainee)]


def kills(folder: Path, count: int) -> dict[str, int]:
    rng, assessed, failed = random.Random(0), [], 0
    for run in range(count):
        ours, theirs = os.pipe()
        child = fork(folder, "Sam", run, lambda reply, pipe=theirs: os.write(pipe, f"{reply}\n".encode()), 1000)
        os.close(theirs)
        with os.fdopen(ours) as heard:
            if run % 3:  # two kills in three wait for a reply, however slow the machine
                assessed += heard.readline().splitlines()
            time.sleep(rng.uniform(0, 0.6) ** 2)
            os.kill(child, signal.SIGKILL)
            assessed += heard.read().splitlines()
        failed += os.waitpid(child, 0)[1] != signal.SIGKILL
    converse(folder, "Sam", count, assessed.append, 1)
    talks = stored(folder)
    kept = Counter(turn.reply for turns in talks for turn in turns)
    print(f"{count} kills, over {len(assessed)} assessed replies in {len(talks)} conversations")
    return {
        "lost": sum(reply not in kept for reply in assessed),
        "doubled": kept.total() - len(kept),
        "failed to resume": failed,
        "left unfinished": sum(not (turn.exemplar and turn.answer) for turns in talks for turn in turns),
        "out of order": sum(turn.number != at for turns in talks for at, turn in enumerate(turns, 1)),
    }


def sharing(folder: Path, count: int) -> dict[str, int]:
    children = [fork(folder, f"Trainee {number}", number, len, TURNS) for number in range(count)]
    failed = sum(os.waitpid(child, 0)[1] != 0 for child in children)
    print(f"{count} processes at once, with {TURNS} replies each")
    return {"failed": failed, "lost": count * TURNS - sum(map(len, stored(folder)))}


if __name__ == "__main__":
    assessor.assess_one("I lost my job.", "What happened?")
    load_matcher(WEIGHTS).vector("What happened, then?")
    sizes, faults = [*map(int, sys.argv[1:]), *(200, 20)[len(sys.argv) - 1 :]], 0
    for trial, size in zip((kills, sharing), sizes, strict=True):
        with tempfile.TemporaryDirectory() as folder:
            found = trial(Path(folder) / "home", size)
        print("  " + ", ".join(f"{name}: {number}" for name, number in found.items()), flush=True)
        faults += sum(found.values())
    sys.exit(bool(faults))
