"""Fine-tune the critic on graded reflections."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch.nn import functional

from holdspace.models.critic import packed
from holdspace.models.tokens import Pack, Tokens
from holdspace.training.export import export
from holdspace.training.network import BASE_MODEL, Network
from holdspace.training.processor import has_fast_bf16
from holdspace.training.rated import Rated

LAPS = 3
_RATE = 1e-4
_LINES_A_STEP = 8
_RANKING = 1.0  # the weight of ordering one line's reflections, which is what choosing and PPO need

_Item = tuple[Pack, list[int]]


def fit_critic(rated: Sequence[Rated], out: Path, seed: int, report: Callable[[str], None]) -> None:
    torch.manual_seed(seed)
    network, rng = Network(BASE_MODEL, out / "assessor-tokenizer.json").train(), random.Random(seed)
    network.heads = torch.nn.Linear(network.heads.in_features, 2)  # not wrong, and fit to show
    tokens = Tokens(out / "assessor-tokenizer.json")
    items = [(packed(tokens, one.opening, one.line, list(one.grades)), list(one.grades.values())) for one in rated]
    queue = [batch for _ in range(LAPS) for batch in _batches(items, rng)]
    tuned = [one for one in network.parameters() if one.requires_grad]
    optimizer = torch.optim.AdamW(tuned, _RATE, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 40, 1 - step / len(queue)))
    for step, batch in enumerate(queue, 1):
        with torch.autocast("cpu", enabled=has_fast_bf16()):
            loss = _loss(network, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tuned, 2.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if step % 100 == 0:
            report(f"step {step} of {len(queue)}")
    export(network, ("ids", "parts", "positions"), out / "critic.onnx")


def _batches(items: list[_Item], rng: random.Random) -> list[list[_Item]]:
    """Shuffled, and each of about one length."""
    ordered = sorted(items, key=lambda item: len(item[0].ids) + rng.uniform(0, 8))
    batches = [ordered[at : at + _LINES_A_STEP] for at in range(0, len(ordered), _LINES_A_STEP)]
    return rng.sample(batches, len(batches))


def _loss(network: Network, batch: list[_Item]) -> torch.Tensor:
    total = torch.zeros(())
    for out, (pack, grades) in zip(network.read([pack for pack, _ in batch]), batch, strict=True):
        logits = torch.stack([out[pack.part(number)].mean(0) for number in range(1, len(grades) + 1)])
        graded, merit = torch.tensor(grades), logits.mean(1)
        reached = (graded[:, None] > torch.arange(2)).float()
        total = total + functional.binary_cross_entropy_with_logits(logits, reached, reduction="sum")
        lead = (graded[:, None] - graded).clamp(min=0)
        total = total + _RANKING * (lead * functional.softplus(merit - merit[:, None])).sum() / len(grades)
    return total / sum(len(grades) for _, grades in batch)
