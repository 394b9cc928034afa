"""Kim's 2025 study: T5-small fine-tuned on EmpatheticDialogues, and then tuned by PPO."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, get_linear_schedule_with_warmup

from holdspace.agents.exemplar.prompt import Occasion
from holdspace.models.chat.base import Piece
from holdspace.training.corpora import Corpora, Split
from holdspace.training.figures import Figure, distinct, mean
from holdspace.training.tuning.lessons import answered
from holdspace.training.tuning.policies import DEVICE, T5Policy, t5_prompt
from holdspace.training.tuning.rewards import Rewarder, Task

_BATCH, _SORTED_TOGETHER = 16, 20
_SAVED_EVERY = 50  # steps


@dataclass(frozen=True)
class Study:
    supervised_steps: int
    test_size: int
    base: str = "google-t5/t5-small"


def dialogue_tasks(corpora: Corpora, split: Split) -> list[Task]:
    turns = (
        turn
        for messages, its_split in corpora.empathetic_dialogues()
        if its_split == split
        for turn in answered(messages)
    )
    tasks = [Task(Occasion.after(history), None, reply) for history, reply in turns]
    return random.Random(0).sample(tasks, len(tasks))


def fine_tune(
    base: str, tasks: Sequence[Task], out: Path, steps: int, seed: int, report: Callable[[str], None]
) -> None:
    """All weights, by plain cross-entropy. It resumes, and does nothing once `out` holds a finished model."""
    if (out / "config.json").exists():
        return
    torch.manual_seed(seed)
    out.mkdir(parents=True, exist_ok=True)
    tokenizer, model = AutoTokenizer.from_pretrained(base), AutoModelForSeq2SeqLM.from_pretrained(base).to(DEVICE)
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, steps // 20, steps)
    parts, checkpoint, losses = {"model": model, "optimizer": optimizer, "schedule": schedule}, out / "state.pt", []
    for name, state in (torch.load(checkpoint, DEVICE, weights_only=True) if checkpoint.exists() else {}).items():
        parts[name].load_state_dict(state)
    for step, batch in zip(range(1, steps + 1), _batches(tasks, random.Random(seed)), strict=False):
        if step <= schedule.last_epoch:
            continue
        inputs = tokenizer([t5_prompt(task) for task in batch], padding=True, return_tensors="pt").to(DEVICE)
        replies = tokenizer([task.reference for task in batch], padding=True, truncation=True, max_length=30)
        labels = torch.tensor(replies.input_ids, device=DEVICE)
        loss = model(**inputs, labels=labels.masked_fill(labels == tokenizer.pad_token_id, -100)).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % _SAVED_EVERY == 0:
            torch.save({name: part.state_dict() for name, part in parts.items()}, out / "state.part")
            (out / "state.part").replace(checkpoint)
            report(f"Supervised step {step} of {steps}: loss {fmean(losses[-_SAVED_EVERY:]):.3f}.")
    tokenizer.save_pretrained(out)
    model.save_pretrained(out)
    checkpoint.unlink(missing_ok=True)


def measure_policy(policy: T5Policy, tasks: Sequence[Task], reward: Rewarder, temperature: float) -> Iterator[Figure]:
    """One sampled reply a task. KL is from the supervised policy, in nats a reply."""
    torch.manual_seed(0)
    answers, divergences = [], []
    with torch.no_grad():
        for task in tasks:
            tokens, logprobs, _ = policy.sample(task, 1, temperature)
            with policy.as_supervised():
                divergences.append(float((logprobs - policy.score(task, tokens, temperature)[0]).sum()))
            answers.append(Piece(policy.text(tokens[0]), cut_off=int(tokens[0, -1]) != policy.end))
    yield from measure_answers(answers, tasks, reward)
    yield from filter(None, [mean("KL", [(value, "") for value in divergences])])


def measure_answers(answers: Sequence[Piece], tasks: Sequence[Task], reward: Rewarder) -> Iterator[Figure]:
    earned = [reward(task, [answer])[0] for task, answer in zip(tasks, answers, strict=True)]
    values = {
        "reward": [one.evaluation - one.penalty for one in earned],
        "evaluation": [one.evaluation for one in earned],
    }
    yield from filter(None, (mean(name, [(value, "") for value in found]) for name, found in values.items()))
    yield from (distinct(size, [answer.text for answer in answers]) for size in (1, 2))


def _batches(tasks: Sequence[Task], rng: random.Random) -> Iterator[list[Task]]:
    """For ever, each of like length."""
    while True:
        lap = rng.sample(tasks, len(tasks))
        for start in range(0, len(lap), pool := _BATCH * _SORTED_TOGETHER):
            alike = sorted(lap[start : start + pool], key=lambda task: len(t5_prompt(task)))
            batches = [alike[at : at + _BATCH] for at in range(0, len(alike), _BATCH)]
            yield from rng.sample(batches, len(batches))
