"""python benchmarks/language_model.py MODEL.gguf

Measures, in one run, the back end's decoding against bare llama-cpp-python's, and the time to first token early and
late in a conversation. Exits with 1 when a target is missed.
"""

import sys
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from statistics import median

import llama_cpp

from holdspace.agents.exemplar.prompt import Occasion
from holdspace.agents.scripted import script_for
from holdspace.agents.seeker.wording import SeekerVoice
from holdspace.graph.trial import play, scratch_coach
from holdspace.models.chat.local import LocalModel
from holdspace.models.chat.reference import File
from holdspace.records import Message
from holdspace.scenarios.loader import load_library

THREADS, TOKENS, REPEATS, CASES, TURNS = 2, 96, 9, 8, 15
STORY = "Write a very long story about a lighthouse keeper."
Chat = list[tuple[str, str]]


def rate(stream: Iterable[object]) -> float:
    """Tokens a second, from the first on."""
    times = [time.perf_counter() for _ in stream]
    return (len(times) - 2) / (times[-2] - times[0])  # the last item only says that it has ended


def decoding(model: LocalModel) -> tuple[float, float]:
    bare = llama_cpp.Llama(str(model.file.path), n_ctx=4096, n_threads=THREADS, n_threads_batch=THREADS, verbose=False)
    prompt = bare.tokenize(STORY.encode())
    ours, theirs = [], []
    for _ in range(REPEATS):  # in turns, so that a busy moment slows both
        ours.append(rate(one for one in model.stream(STORY, max_tokens=TOKENS, temperature=0) if one.content))
        # `generate` is its fastest way: no template, no detokenising and no stop words.
        theirs.append(rate(zip(range(TOKENS), bare.generate(prompt, temp=0), strict=False)))
    return median(ours), median(theirs)


def prompts(model: LocalModel) -> dict[str, list[list[Chat]]]:
    """For each role, the prompts of every turn of several conversations."""
    found: dict[str, list[list[Chat]]] = {"seeker": [], "exemplar": []}
    with scratch_coach() as coach:
        for case in [case for case in load_library() if not case.risk][:CASES]:
            script = [*script_for("skilled", case, 0), *script_for("skilled", case, 1)][:TURNS]
            trial, voice = play(coach, case, script, 0), SeekerVoice(model, case, coach.assessor.embedder)
            history, seeker, exemplar = [Message(role="seeker", text=case.opening)], [], []
            for turn, line in zip(trial.turns, trial.lines[1:], strict=True):
                exemplar.append(Occasion.after(history).chat("explore"))
                history.append(Message(role="helper", text=turn.reply))
                seeker.append(voice.chat(line, "heard", history))
                history.append(Message(role="seeker", text=line.text))
            found["seeker"].append(seeker)
            found["exemplar"].append(exemplar)
    return found


def first_token(model: LocalModel, chat: Chat) -> float:
    start = time.perf_counter()
    model.ask(chat, max_tokens=1)
    return time.perf_counter() - start


def main(path: Path) -> bool:
    with closing(LocalModel(label=path.name, timeout=120, file=File(path), threads=THREADS)) as model:
        ours, theirs = decoding(model)
        print(f"Decoding: {ours:.1f} tokens/s, and bare {theirs:.1f}. Ratio {ours / theirs:.2f} (target 0.95 or more).")
        met = ours / theirs >= 0.95
        for role, conversations in prompts(model).items():
            waits = [[first_token(model, chat) for chat in chats] for chats in conversations]
            early, late = (median(row[turn - 1] for row in waits) for turn in (2, TURNS))
            print(f"First token, {role}: {early:.2f} s at turn 2 and {late:.2f} s at turn {TURNS}.", end=" ")
            print(f"Ratio {late / early:.2f} (target 1.5 or less).")
            met &= late / early <= 1.5
    return met


if __name__ == "__main__":
    sys.exit(__doc__ if len(sys.argv) != 2 else not main(Path(sys.argv[1])))
