"""Fine-tune the encoder on every source at once, and write the files that the assessor loads."""

import hashlib
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from holdspace.models import heads
from holdspace.models.tokens import Tokens
from holdspace.training.batches import Encoded, Example, batches, encode
from holdspace.training.export import export
from holdspace.training.network import BASE_MODEL, EMBEDDER_MODEL, Network, Plain

BATCHES_A_STEP = 2  # one batch holds texts of one length, and so mostly of one source
PEAK_RATE = 1.4e-4  # DeBERTa diverges at 4e-4
HEAD_RATE = 1.5e-3
CHECKPOINT_STEPS = 200
# Soft targets give small gradients, and a sentence's many moves give large ones.
LOSS_WEIGHTS = {"helpfulness": 4.0, "reflection_level": 2.0, "appropriate": 1.5, "risk": 1.5, "kind": 0.5}
LOSS_WEIGHTS |= dict.fromkeys(heads.RATINGS[1:], 2.0) | dict.fromkeys(heads.FAULT_AREAS, 0.25)
LOSS_WEIGHTS |= dict.fromkeys(heads.MOVES, 0.4) | {"harmful": 0.8, "blame": 0.8}
EVIDENCE_WEIGHT = 0.5


@dataclass(frozen=True)
class Recipe:
    out: Path
    base: str = BASE_MODEL
    seed: int = 0
    steps: int | None = None  # None runs through the whole mixture


def fit_assessor(laps: Sequence[list[Example]], recipe: Recipe, report: Callable[[str], None]) -> None:
    torch.manual_seed(recipe.seed)
    recipe.out.mkdir(parents=True, exist_ok=True)
    network = Network(recipe.base, recipe.out / "assessor-tokenizer.json").train()
    tokens, rng = Tokens(recipe.out / "assessor-tokenizer.json"), random.Random(recipe.seed)
    encoded = [[item for example in lap if (item := encode(example, tokens))] for lap in laps]
    queue = [batch for lap in encoded for batch in batches(lap, rng)]
    weights = _column_weights([item for lap in encoded for item in lap])

    tuned = [parameter for parameter in network.base.parameters() if parameter.requires_grad]
    groups = [{"params": tuned, "lr": PEAK_RATE}, {"params": network.heads.parameters(), "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    total = min(len(queue) // BATCHES_A_STEP, recipe.steps or len(queue))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.04 * total), 1 - step / total)
    )

    # Named after the run's content, so that only the same run resumes from it.
    run = hashlib.sha256(repr((recipe.base, recipe.seed, total, laps)).encode()).hexdigest()[:12]
    checkpoint = recipe.out / f"checkpoint-{run}.pt"
    parts = {"network": network, "optimizer": optimizer, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)
        report(f"Resuming at step {schedule.last_epoch} of {total}.")

    started, losses = time.monotonic(), []
    for step in range(schedule.last_epoch, total):
        own = queue[step * BATCHES_A_STEP : (step + 1) * BATCHES_A_STEP]
        loss = torch.stack([_loss(network, batch, weights) for batch in own]).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tuned, 2.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if (step + 1) % 50 == 0:
            left = (time.monotonic() - started) / len(losses) * (total - step - 1) / 60
            report(f"step {step + 1} of {total}, loss {np.mean(losses[-50:]):.3f}, about {left:.0f} min left")
        if (step + 1) % CHECKPOINT_STEPS == 0:
            partial = checkpoint.with_suffix(".part")
            torch.save({name: part.state_dict() for name, part in parts.items()}, partial)
            partial.replace(checkpoint)
    export(network, ("ids", "parts", "positions"), recipe.out / "assessor.onnx")
    export(Plain(EMBEDDER_MODEL, recipe.out / "tokenizer.json"), ("ids", "types"), recipe.out / "embedder.onnx")
    checkpoint.unlink(missing_ok=True)


def _column_weights(encoded: list[Encoded]) -> torch.Tensor:
    """Each column's share of the loss. Rare classes of a choice count more, since they are judged by macro-F1."""
    totals = sum(np.nan_to_num(row) for item in encoded for _, row in item.pooled) + np.ones(heads.WIDTH)
    weights = np.ones(heads.WIDTH, np.float32)
    for name, columns in heads.COLUMNS.items():
        weights[columns] = LOSS_WEIGHTS.get(name, 1.0)
        if name in ("strategy", *heads.EMPATHY):
            rarity = totals[columns] ** -0.6
            weights[columns] *= rarity * totals[columns].sum() / (rarity @ totals[columns])
    return torch.from_numpy(weights)


def _read(network: Network, batch: list[Encoded]) -> tuple[torch.Tensor, torch.Tensor]:
    """The network's output at every token, and pooled over every range that has a target."""
    out = network.read([item.pack for item in batch])
    ranges = [(at, span.start, span.stop) for at, item in enumerate(batch) for span, _ in item.pooled]
    rows, starts, stops = torch.tensor(ranges).T
    places = torch.arange(out.shape[1])
    outside = (places < starts[:, None]) | (places >= stops[:, None])
    gates = out[:, :, heads.GATE_OF_COLUMN][rows].masked_fill(outside[:, :, None], -1e9).softmax(1)
    return out, (gates * out[rows, :, : heads.WIDTH]).sum(1)


def _loss(network: Network, batch: list[Encoded], weights: torch.Tensor) -> torch.Tensor:
    out, logits = _read(network, batch)
    targets = torch.from_numpy(np.stack([target for item in batch for _, target in item.pooled]))
    known, targets = ~targets.isnan(), targets.nan_to_num()
    chosen = torch.cat([-logits[:, heads.COLUMNS[name]].log_softmax(1) for name in heads.CHOICES], dim=1)
    edge = chosen.shape[1]
    degrees = functional.binary_cross_entropy_with_logits(logits[:, edge:], targets[:, edge:], reduction="none")
    total = (torch.cat([chosen * targets[:, :edge], degrees], dim=1) * known * weights).sum()
    for at, item in enumerate(batch):
        for span, gate, favoured in item.evidence:
            total = total - EVIDENCE_WEIGHT * out[at, span, gate].log_softmax(0)[favoured].logsumexp(0)
    return total / 16
