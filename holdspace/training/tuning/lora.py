"""Running torchtune's LoRA recipe as a subprocess, with progress, a time budget and resuming."""

import json
import math
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from yaml import YAMLError

from holdspace.errors import HoldspaceError, InputError
from holdspace.models.gguf.checkpoint import Shape, read_shape

CONFIGS = Path(__file__).with_name("configs")
_STEP = re.compile(r"Step (\d+) \| loss:(\S+)")
_REPORT_EVERY = 10  # steps
# On a CPU, oneDNN keeps a kernel for every shape of batch, and memory would grow by gigabytes.
_SMALL_CACHES = {"ONEDNN_PRIMITIVE_CACHE_CAPACITY": "32", "LRU_CACHE_CAPACITY": "32"}
# glibc would hand each large tensor back to the system, and a fifth of a step would go on page faults.
_KEPT_HEAP = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(2**32)}


@dataclass(frozen=True)
class Run:
    config: dict[str, Any]
    base: Path
    lessons: Path
    out: Path
    seed: int = 0
    steps: int | None = None
    minutes: float | None = None


def read_config(name: str, changes: Sequence[str] = ()) -> dict[str, Any]:
    """A built-in config or a file, over common.yaml, with each KEY=VALUE of `changes` applied."""
    built_in = {path.stem: path for path in sorted(CONFIGS.glob("*.yaml")) if path.stem != "common"}
    if not (path := built_in.get(name, Path(name))).is_file():
        raise InputError(f'There is no config "{name}". Give a YAML file, or one of: {", ".join(built_in)}.')
    try:
        layers = OmegaConf.load(CONFIGS / "common.yaml"), OmegaConf.load(path), OmegaConf.from_dotlist(list(changes))
        config: Any = OmegaConf.to_container(OmegaConf.merge(*layers))
    except (OmegaConfBaseException, YAMLError, TypeError) as error:
        raise InputError(f"The config {path} can't be read: {error}") from error
    if missing := [key for key in ("base", "device", "dtype", "laps") if key not in config]:
        raise InputError(f"The config {path} must give: {', '.join(missing)}.")
    if config["start"] and "distributed" in config["recipe"]:
        raise InputError("The distributed recipe can't start from an adapter. Leave out `start`.")
    if config["start"] and not Path(str(config["start"]), "adapter_model.safetensors").is_file():
        raise InputError(f"There is no adapter to start from in {config['start']}.")
    return dict(config)


def train_lora(run: Run, report: Callable[[str], None]) -> tuple[Path, bool]:
    """The folder of the latest adapter, in PEFT's format, and whether the run is complete."""
    rounds = run.out / "rounds"
    done = _rounds_done(rounds)
    config = _filled(run, rounds, done)
    if done < config["epochs"]:
        if done:
            report(f"Resuming from step {done * config['max_steps_per_epoch']}.")
        (path := run.out / "torchtune.yaml").write_text(OmegaConf.to_yaml(config), "utf-8")
        _follow(run, config, path, report)
    done = _rounds_done(rounds)
    return rounds / f"epoch_{done - 1}", done >= config["epochs"]


def _rounds_done(rounds: Path) -> int:
    """Drops a checkpoint that was cut short, and all but the last whole one."""
    whole = [int(path.parent.name.split("_")[1]) for path in rounds.glob("epoch_*/config.json")]
    for folder in rounds.glob("epoch_*"):
        if folder.name != f"epoch_{max(whole, default=-1)}":
            shutil.rmtree(folder)
    return max(whole, default=-1) + 1


def _filled(run: Run, rounds: Path, done: int) -> dict[str, Any]:
    config = json.loads(json.dumps(run.config))
    batch = config["batch_size"] * config["devices"]
    per_step = batch * config["gradient_accumulation_steps"]
    steps = run.steps or math.ceil(len(run.lessons.read_text("utf-8").splitlines()) * config["laps"] / per_step)
    epochs = math.ceil(steps / config["max_steps_per_epoch"])
    per_round = math.ceil(steps / epochs)
    config["model"] |= _architecture(read_shape(run.base))
    if config["start"]:
        config["model"] |= {
            "_component_": "holdspace.training.tuning.adapters.starting_from",
            "adapter": config["start"],
        }
    config["tokenizer"]["path"] = str(run.base)
    config["dataset"] |= {
        "path": str(run.lessons),
        "size": per_round * per_step,
        "batch": batch,
        "done": done,
        "seed": run.seed,
    }
    files = sorted(path.name for path in run.base.glob("model*.safetensors"))
    config["checkpointer"] |= {"checkpoint_dir": str(run.base), "checkpoint_files": files, "output_dir": str(rounds)}
    config["lr_scheduler"]["num_warmup_steps"] = min(config["lr_scheduler"]["num_warmup_steps"], steps // 10)
    return dict(config) | {
        "output_dir": str(rounds),
        "epochs": epochs,
        "max_steps_per_epoch": per_round,
        "seed": run.seed,
        "resume_from_checkpoint": done > 0,
    }


def _architecture(shape: Shape) -> dict[str, Any]:
    return {
        "vocab_size": shape.vocab_size,
        "num_layers": shape.num_hidden_layers,
        "num_heads": shape.num_attention_heads,
        "num_kv_heads": shape.num_key_value_heads,
        "embed_dim": shape.hidden_size,
        "intermediate_dim": shape.intermediate_size,
        "max_seq_len": 2048,
        "norm_eps": shape.rms_norm_eps,
        "rope_base": int(shape.rope_theta),
        # torchtune's default of 32 would silently change the logits of a model without Llama 3's scaling.
        "scale_factor": int(shape.rope_scaling.factor) if shape.rope_scaling else 1,
        "tie_word_embeddings": shape.tie_word_embeddings,
    }


def _follow(run: Run, config: dict[str, Any], path: Path, report: Callable[[str], None]) -> None:
    """Past its time budget, the run is stopped just after a checkpoint."""
    recipe = config["recipe"]
    launch = ["--standalone", "--nproc_per_node", str(config["devices"])] if "distributed" in recipe else []
    if (recipe, config["device"]) == ("lora_finetune_distributed", "cpu"):
        recipe = "holdspace/training/tuning/on_cpus.py"  # torchtune imports it as a module
    command = [sys.executable, "-u", "-m", "torchtune._cli.tune", "run", *launch, recipe, "--config", str(path)]
    per_round, log = config["max_steps_per_epoch"], run.out / "torchtune.log"
    total, started, losses = config["epochs"] * per_round, time.monotonic(), []
    with (
        log.open("a") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, env=_SMALL_CACHES | _KEPT_HEAP | os.environ
        ) as tune,
    ):
        try:
            for found in filter(None, map(_STEP.match, tune.stdout or ())):
                step, minutes = int(found[1]), (time.monotonic() - started) / 60
                losses.append(float(found[2]))
                if step % _REPORT_EVERY == 0 or step == total:
                    recent, left = losses[-_REPORT_EVERY:], minutes / len(losses) * (total - step)
                    report(f"Step {step} of {total}: loss {sum(recent) / len(recent):.3f}, {left:.0f} min to go.")
                saved = len(losses) > per_round and (step - 1) % per_round == 0
                if saved and run.minutes is not None and minutes >= run.minutes:
                    return
            tune.wait()
        finally:
            tune.terminate()
    if tune.returncode:
        errors_seen = re.findall(r"\w+(?:Error|Exception): .+", log.read_text("utf-8", "replace")[-20_000:])
        raise HoldspaceError(f"torchtune stopped. {next(iter(errors_seen[-1:]), '')} Its whole log is in {log}.")
