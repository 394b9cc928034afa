"""Each training command from start to end, in one run folder.

lessons.jsonl             the examples, as plain chat JSONL
lora/, lora.gguf          the supervised adapter, and the model with it merged
ppo/, ppo.gguf            the same after PPO
"""

import json
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from holdspace.agents.assessor import Assessor
from holdspace.agents.exemplar.prompt import Occasion
from holdspace.errors import InputError
from holdspace.models.chat.base import Piece
from holdspace.models.download import checkpoint
from holdspace.models.gguf.checkpoint import read_json
from holdspace.models.gguf.convert import Precision, convert
from holdspace.records import Conversation
from holdspace.scenarios.loader import load_library
from holdspace.training.corpora import Corpora
from holdspace.training.figures import Figure
from holdspace.training.tuning import kim, lessons
from holdspace.training.tuning.adapters import export_adapter
from holdspace.training.tuning.lora import Run, train_lora
from holdspace.training.tuning.policies import ExemplarPolicy, T5Policy
from holdspace.training.tuning.ppo import Recipe, run_ppo
from holdspace.training.tuning.rewards import Rewarder, Task

Report = Callable[[str], None]


def gather_lessons(corpora: Corpora | None, own: Sequence[Conversation], run: Run, report: Report) -> None:
    """A file that is there is kept, so that a resumed run sees the same examples, and so that one can be edited."""
    path, close = run.lessons, run.config["close"]
    if path.exists():
        return report(f"Using the examples in {path}. Delete the run's folder to choose them again.")
    found = [*lessons.demonstrations(close), *lessons.scenario_exemplars(load_library())]
    if corpora or own:
        report("Choosing good replies with the assessor, which takes a few minutes.")
        assessor = Assessor()
        found += lessons.corpus_lessons(corpora, assessor, report) if corpora else []
        found += lessons.chosen((turn for one in own for turn in lessons.answered(one.messages)), assessor, "your own")
    kept = lessons.write_lessons(lessons.close_ones(found) if close else found, path, run.seed)
    return report(
        "Examples: " + ", ".join(f"{n} {name}" for name, n in Counter(one.source for one in kept).items()) + "."
    )


def supervised(run: Run, precision: Precision, report: Report) -> bool:
    """Whether the run is complete. Either way, its latest adapter is exported."""
    latest, complete = train_lora(run, report)
    convert(run.base, run.out / "lora.gguf", export_adapter(latest, run.out / "lora", run.config["base"]), precision)
    return complete


def reinforce_exemplar(reward: Rewarder, recipe: Recipe, precision: Precision, report: Report) -> int:
    """From the run's supervised adapter, on the prompts of its lessons. Returns the steps done."""
    start = recipe.out / "lora"
    if not (start / "adapter_model.safetensors").is_file():
        raise InputError(f"{start} holds no adapter. First run: holdspace train exemplar --out {recipe.out}")
    name = read_json(start / "adapter_config.json")["base_model_name_or_path"]
    policy = ExemplarPolicy(base := checkpoint(name), start)
    done = run_ppo(policy, list(_exemplar_tasks(recipe.out / "lessons.jsonl")), reward, recipe, report)
    policy.model.save_pretrained(
        saved := recipe.out / "peft", selected_adapters=["default"], save_embedding_layers=False
    )
    convert(base, recipe.out / "ppo.gguf", export_adapter(saved, recipe.out / "ppo", name), precision)
    shutil.rmtree(saved)
    return done


def reinforce_t5(
    corpora: Corpora, rewarder: Callable[[], Rewarder], recipe: Recipe, study: kim.Study, report: Report
) -> dict[str, list[Figure]]:
    """The figures on test dialogues: of the human replies, and before and after PPO."""
    train, test = kim.dialogue_tasks(corpora, "train"), kim.dialogue_tasks(corpora, "test")[: study.test_size]
    kim.fine_tune(study.base, train, recipe.out / "supervised", study.supervised_steps, recipe.seed, report)
    policy = T5Policy(recipe.out / "supervised")
    report(f"Measuring on {len(test)} test turns.")
    figures = {
        "human replies": list(kim.measure_answers([Piece(task.reference) for task in test], test, rewarder())),
        "before PPO": list(kim.measure_policy(policy, test, rewarder(), recipe.temperature)),
    }
    done = run_ppo(policy, train, rewarder(), recipe, report)
    figures["after PPO"] = list(kim.measure_policy(policy, test, rewarder(), recipe.temperature))
    budget = asdict(study) | asdict(replace(recipe, steps=done)) | {"out": None}
    results = {name: [figure.model_dump() for figure in found] for name, found in figures.items()}
    (recipe.out / "figures.json").write_text(json.dumps({"budget": budget, **results}, indent=1), "utf-8")
    return figures


def _exemplar_tasks(path: Path) -> Iterator[Task]:
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        if "occasion" in row:
            yield Task(Occasion(**row["occasion"]), row["plan"], row["messages"][-1]["content"], row["close"])
