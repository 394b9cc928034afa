"""make benchmark

Start-up, a turn, memory and batch scoring, each beside what it is measured against, on two cores. Takes about a
quarter of an hour, on Linux or macOS. Exits with 1 if a target is missed. To run only some parts, name them:
python benchmarks/speed.py paint memory practice batch
"""

import json
import os
import pty
import random
import signal
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

HOLDSPACE = [sys.executable, "-m", "holdspace"]
PRACTICE = [*HOLDSPACE, "practice", "--json", "--seed", "1"]
BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Painted")
Bare().run()
"""
ROUNDS = int(os.environ.get("ROUNDS", 9))
Result = tuple[str, float, float]  # what was measured, its figure, and the most that it may be


def medians(*jobs: Callable[[], float]) -> list[float]:
    """The jobs take turns, so that a busy moment costs them alike. The first round only warms the caches."""
    return [median(times) for times in zip(*[[job() for job in jobs] for _ in range(ROUNDS + 1)][1:], strict=True)]


def run(command: Sequence[str], typed: str = "") -> float:
    start = time.perf_counter()
    subprocess.run(command, input=typed, text=True, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def on_screen(command: Sequence[str], *steps: tuple[str, str]) -> tuple[float, float]:
    """In a terminal, wait for each step's text and type its keys. The seconds to the first, and the peak in MB."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (36, 120))
    start, seen = time.perf_counter(), []
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    for text, keys in steps:
        shown = b""
        while text.encode() not in shown:
            shown += os.read(ours, 65536)
        seen.append(time.perf_counter() - start)
        os.write(ours, keys.encode())
    process.send_signal(signal.SIGKILL)
    os.close(ours)
    return seen[0], peak_of(process)


def peak_of(process: subprocess.Popen) -> float:
    process.returncode = 0
    return os.wait4(process.pid, 0)[2].ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def first_paint() -> Iterator[Result]:
    def paint(command: Sequence[str], text: str) -> Callable[[], float]:
        return lambda: on_screen(command, (text, ""))[0]

    bare = paint([sys.executable, "-c", BARE_APP], "Painted")
    for _ in range(3):
        run(PRACTICE, "That sounds hard. What happened?\n" * 8)
    floor, first, full = medians(bare, paint(HOLDSPACE, "Holdspace"), paint(HOLDSPACE, "Practise next"))
    times = f"{first:.2f} s, over a bare Textual app's {floor:.2f} s. The home screen is whole at {full:.2f} s"
    yield f"first paint, {times}", first / floor, 2


def memory() -> Iterator[Result]:
    """Before this process grows, since a child starts with its parent's peak."""
    talk = [("Your reply", f"That sounds hard, and lonly. What happend on day {day}?\r") for day in range(3)]
    steps = [("distress", talk[0][1]), *(("Another way", keys) for _, keys in talk[1:]), ("Another way", "\x05")]
    yield "peak memory of the TUI, in MB", on_screen([*HOLDSPACE, "practice"], *steps, ("Emotion path", ""))[1], 400
    process = subprocess.Popen(PRACTICE, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True)
    with process.stdin:
        process.stdin.writelines(f"That sounds so hard. What was day {day} like for you?\n" for day in range(100))
    yield "peak memory over 100 turns, in MB", peak_of(process), 400


def practice() -> Iterator[Result]:
    floor, one = medians(
        lambda: run([sys.executable, "-c", "import langgraph.graph"]),
        lambda: run(PRACTICE, "That sounds hard. What happened?\n"),
    )
    yield f"a one-reply run, {one:.2f} s, over importing LangGraph, {floor:.2f} s", one / floor, 2
    talks = list(turn_times())
    slow = quantiles([seconds for talk in talks for seconds in talk], n=20)[-1]
    yield f"a turn at the 95th percentile, {1000 * slow:.0f} ms, over that import", slow / floor, 0.1
    early, late = (median(seconds for talk in talks for seconds in talk[at - 3 : at + 2]) for at in (5, 100))
    yield f"turn 100, {1000 * late:.0f} ms, over turn 5, {1000 * early:.0f} ms", late / early, 1.5


def turn_times() -> Iterator[list[float]]:
    """No reply is used twice, so that no cache flatters a late turn."""
    from holdspace.graph.loading import load_coach
    from holdspace.models.chat.cast import Cast
    from holdspace.scenarios.loader import load_library
    from holdspace.settings import data_folder
    from holdspace.store.database import Database
    from holdspace.store.trainees import enrol

    kind = iter(dict.fromkeys(reply.text for _, reply in exchanges() if reply.ratings["helpfulness"] >= 3.5))
    with closing(load_coach(Database(data_folder()), Cast())) as coach:
        for case in load_library()[:6]:
            talk, times = coach.open(enrol(coach.database, "Sam"), case.at("easy"), 1), []
            talk.begin()
            while len(times) < 102 and not talk.finished:
                start = time.perf_counter()
                talk.reply(next(kind))
                times.append(time.perf_counter() - start)
            yield times


def exchanges() -> list:
    from holdspace.training.written import read_written

    found = [(prompt.text, prompt.replies[at]) for prompt in read_written() for at in range(len(prompt.replies))]
    return random.Random(0).sample(found, len(found))


def batch(folder: Path) -> Iterator[Result]:
    def written(conversations: int, turns: int) -> Path:
        pairs, path = iter(exchanges()), folder / f"{conversations}x{turns}.jsonl"
        with path.open("w") as file:
            for _ in range(conversations):
                said = [
                    text for _, (line, reply) in zip(range(turns), pairs, strict=False) for text in (line, reply.text)
                ]
                messages = [{"role": ("seeker", "helper")[at % 2], "text": text} for at, text in enumerate(said)]
                print(json.dumps({"messages": messages}), file=file)
        return path

    def scoring(path: Path) -> dict[str, float]:
        script = Path(__file__).with_name("scoring.py")
        return json.loads(subprocess.run([sys.executable, script, path], capture_output=True, check=True).stdout)

    few, many, short, long = (scoring(written(*size)) for size in ((20, 10), (200, 10), (1, 200), (1, 2000)))
    rates = f"{2000 / many['ours']:.0f} replies a second, against the bare sessions' {2000 / many['bare']:.0f}"
    yield f"the time of `assess` over theirs: {rates}", many["ours"] / many["bare"], 1 / 0.8
    yield "200 conversations over 20", many["ours"] / few["ours"], 12
    yield "2,000 turns over 200", long["ours"] / short["ours"], 12


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    missed = False
    with tempfile.TemporaryDirectory() as os.environ["HOLDSPACE_HOME"]:
        on_screen(HOLDSPACE, ("What this is", "Sam\r"), ("baseline?", ""))
        parts = {
            "paint": first_paint(),
            "memory": memory(),
            "practice": practice(),
            "batch": batch(Path(os.environ["HOLDSPACE_HOME"])),
        }
        for name, figure, most in (result for part in sys.argv[1:] or parts for result in parts[part]):
            missed |= figure > most
            print(f"{'MISSED' if figure > most else 'met':6} {figure:7.3g} of {most:<5g} {name}", flush=True)
    sys.exit(missed)
