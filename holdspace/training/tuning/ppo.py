"""PPO with a value head and a KL penalty to the supervised policy, on torchtune.rlhf."""

import json
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import torch
from torchtune import rlhf
from torchtune.rlhf.loss import PPOLoss

from holdspace.models.chat.base import Piece
from holdspace.training.tuning.policies import DEVICE, Policy
from holdspace.training.tuning.rewards import Rewarder, Task


@dataclass(frozen=True)
class Recipe:
    out: Path
    steps: int
    minutes: float | None = None
    seed: int = 0
    rate: float = 1e-4
    kl: float = 0.05  # points of reward for each nat
    prompts: int = 4  # a step. The policy is updated after each, so all but the first are clipped.
    replies: int = 8  # a prompt
    temperature: float = 0.7


@dataclass(frozen=True)
class _Rollout:
    task: Task
    tokens: torch.Tensor
    mask: torch.Tensor
    logprobs: torch.Tensor
    values: torch.Tensor
    rewards: torch.Tensor
    figures: dict[str, float]
    example: str


def run_ppo(
    policy: Policy, tasks: Sequence[Task], reward: Rewarder, recipe: Recipe, report: Callable[[str], None]
) -> int:
    """Resumes from the checkpoint in `out`, and returns the steps done. `ppo.jsonl` there has each step's figures."""
    weights, checkpoint = policy.trained(), recipe.out / "ppo.pt"
    optimizer = torch.optim.AdamW(weights.values(), lr=recipe.rate, weight_decay=0.0)
    done = _resume(checkpoint, weights, optimizer)
    order, started = random.Random(recipe.seed).sample(tasks, len(tasks)), time.monotonic()
    while done < recipe.steps:
        torch.manual_seed(recipe.seed + done)
        chosen = (order[(done * recipe.prompts + at) % len(order)] for at in range(recipe.prompts))
        rollouts = [_roll_out(policy, task, reward, recipe) for task in chosen]
        for group in optimizer.param_groups:
            group["lr"] = recipe.rate * min(1.0, 0.1 + 2 * (1 - done / recipe.steps))
        _learn(policy, rollouts, optimizer, recipe)
        done += 1
        figures = {name: round(fmean(one.figures[name] for one in rollouts), 3) for name in rollouts[0].figures}
        with (recipe.out / "ppo.jsonl").open("a") as log:
            print(json.dumps({"step": done, **figures}), file=log)
        torch.save({"done": done, "weights": weights, "optimizer": optimizer.state_dict()}, f"{checkpoint}.part")
        Path(f"{checkpoint}.part").replace(checkpoint)
        shown = ", ".join(f"{name} {value:.2f}" for name, value in figures.items())
        report(f"Step {done} of {recipe.steps}: {shown}. {rollouts[0].example}")
        if recipe.minutes is not None and time.monotonic() - started >= 60 * recipe.minutes:
            break
    return done


def _resume(checkpoint: Path, weights: dict[str, torch.Tensor], optimizer: torch.optim.Optimizer) -> int:
    if not checkpoint.exists():
        return 0
    saved = torch.load(checkpoint, map_location=DEVICE, weights_only=True)
    for name, weight in weights.items():
        weight.data.copy_(saved["weights"][name])
    optimizer.load_state_dict(saved["optimizer"])
    return int(saved["done"])


def _roll_out(policy: Policy, task: Task, reward: Rewarder, recipe: Recipe) -> _Rollout:
    with torch.no_grad():
        tokens, logprobs, values = policy.sample(task, recipe.replies, recipe.temperature)
        with policy.as_supervised():
            supervised, _ = policy.score(task, tokens, recipe.temperature)
    ends = tokens == policy.end
    mask = ends.cumsum(1) - ends.long() == 0
    answers = [Piece(policy.text(row), cut_off=not ended.any()) for row, ended in zip(tokens, ends, strict=True)]
    earned = reward(task, answers)
    scores = torch.tensor([one.evaluation - one.penalty for one in earned], device=DEVICE)
    # How easy a prompt is would otherwise swamp which of its replies is better.
    centred = scores - scores.mean()
    rewards, kl, _ = rlhf.get_rewards_ppo(centred, logprobs * mask, supervised * mask, recipe.kl, mask.sum(1) - 1)
    figures = {
        "reward": float(scores.mean()),
        "evaluation": fmean(one.evaluation for one in earned),
        "kl": float(kl.sum(1).mean()),
    }
    return _Rollout(task, tokens, mask, logprobs, values * mask, rewards, figures, answers[0].text)


def _learn(policy: Policy, rollouts: list[_Rollout], optimizer: torch.optim.Optimizer, recipe: Recipe) -> None:
    width = max(one.tokens.shape[1] for one in rollouts)

    def stacked(name: str) -> torch.Tensor:
        rows = (getattr(one, name) for one in rollouts)
        return torch.cat([torch.nn.functional.pad(row, (0, width - row.shape[1])) for row in rows])

    estimates = rlhf.estimate_advantages(stacked("values"), stacked("rewards"), 1.0, 0.98, stacked("mask"))
    loss_of = PPOLoss(epsilon=0.2)
    for one, advantages, returns in zip(rollouts, *(part.split(recipe.replies) for part in estimates), strict=True):
        logprobs, values = policy.score(one.task, one.tokens, recipe.temperature)
        logprobs = torch.where(one.mask, logprobs, one.logprobs)  # a ratio over padding could overflow
        advantages, returns = (part[:, : one.tokens.shape[1]] for part in (advantages, returns))
        loss = loss_of(one.logprobs, logprobs, advantages, one.values, values, returns, one.mask, one.mask)[0]
        loss.backward()
        torch.nn.utils.clip_grad_norm_(policy.trained().values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
