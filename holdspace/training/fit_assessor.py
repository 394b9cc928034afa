"""Fine-tune the encoder on every source at once, and write the files that the assessor loads."""

import hashlib
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from transformers import AutoTokenizer

from holdspace.models import heads
from holdspace.models.tokens import Tokens, Window
from holdspace.training.mixture import Example
from holdspace.training.network import BASE_MODEL, EMBEDDER_MODEL, Network, export

BATCH = 24
PEAK_RATE = 1.8e-4
HEAD_RATE = 3e-3
CHECKPOINT_STEPS = 200
# Soft targets give small gradients, and a sentence's 27 moves give large ones.
LOSS_WEIGHTS = {"helpfulness": 4.0, "reflection_level": 2.0, "appropriate": 1.5}
LOSS_WEIGHTS |= dict.fromkeys(heads.RATINGS[1:], 2.0) | dict.fromkeys(heads.FAULT_AREAS, 0.25)
LOSS_WEIGHTS |= dict.fromkeys(heads.MOVES, 0.5)


@dataclass(frozen=True)
class Recipe:
    out: Path
    base: str = BASE_MODEL
    seed: int = 0
    steps: int | None = None  # None runs through the whole mixture


@dataclass(frozen=True)
class _Encoded:
    window: Window
    pooled: list[tuple[slice, np.ndarray]]  # token ranges, each with a target row that is NaN where unlabelled


def fit_assessor(examples: list[Example], recipe: Recipe, report: Callable[[str], None]) -> None:
    torch.manual_seed(recipe.seed)
    recipe.out.mkdir(parents=True, exist_ok=True)
    AutoTokenizer.from_pretrained(recipe.base).backend_tokenizer.save(str(recipe.out / "tokenizer.json"), pretty=False)
    tokens = Tokens(recipe.out / "tokenizer.json")
    export(Network(EMBEDDER_MODEL, with_heads=False), recipe.out / "embedder.onnx")

    encoded = [item for example in examples if (item := _encode(example, tokens))]
    batches = _batches(encoded, random.Random(recipe.seed))[: recipe.steps]
    weights = _column_weights(encoded)
    network = Network(recipe.base)
    tuned = [parameter for parameter in network.encoder.parameters() if parameter.requires_grad]
    groups = [{"params": tuned, "lr": PEAK_RATE}, {"params": network.heads.parameters(), "lr": HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    total = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.05 * total), 1 - step / total)
    )

    # Named after the run's content, so that only the same run resumes from it.
    run = hashlib.sha256(repr((recipe.base, recipe.seed, total, examples)).encode()).hexdigest()[:12]
    checkpoint = recipe.out / f"checkpoint-{run}.pt"
    parts = {"network": network, "optimizer": optimizer, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)
        report(f"Resuming at step {schedule.last_epoch} of {total}.")

    started, losses = time.monotonic(), []
    for step in range(schedule.last_epoch, total):
        loss = _loss(network, batches[step], weights)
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
    export(network, recipe.out / "assessor.onnx")
    checkpoint.unlink(missing_ok=True)


def _encode(example: Example, tokens: Tokens) -> _Encoded | None:
    window = next(tokens.windows(example.text, example.context), None)
    if window is None:
        return None
    whole = np.full(heads.WIDTH, np.nan, np.float32)
    for name, target in example.targets.items():
        whole[heads.COLUMNS[name]] = target
    pooled = [(slice(window.text_start, len(window.ids)), whole)]
    for sentence, positions in window.sentences if example.moves else ():
        row = np.full(heads.WIDTH, np.nan, np.float32)
        for span, moves in example.moves:
            if span.start < sentence.end and sentence.start < span.end:
                for move, target in moves.items():
                    row[heads.COLUMNS[move]] = np.fmax(row[heads.COLUMNS[move]], target)
        pooled.append((positions, row))
    return _Encoded(window, pooled)


def _batches(encoded: list[_Encoded], rng: random.Random) -> list[list[_Encoded]]:
    """Shuffled batches of similar length, which halves the time spent on padding."""
    rng.shuffle(encoded)
    batches = []
    for start in range(0, len(encoded), BATCH * 30):
        pool = sorted(encoded[start : start + BATCH * 30], key=lambda item: len(item.window.ids))
        group = [pool[at : at + BATCH] for at in range(0, len(pool), BATCH)]
        batches += rng.sample(group, len(group))
    return batches


def _column_weights(encoded: list[_Encoded]) -> torch.Tensor:
    """Each column's share of the loss. Rare classes of a choice count more, since they are judged by macro-F1."""
    totals = np.nansum([item.pooled[0][1] for item in encoded], axis=0) + 1
    weights = np.ones(heads.WIDTH, np.float32)
    for name, columns in heads.COLUMNS.items():
        weights[columns] = LOSS_WEIGHTS.get(name, 1.0)
        if name in ("strategy", *heads.EMPATHY):
            rarity = totals[columns] ** -0.75
            weights[columns] *= rarity * totals[columns].sum() / (rarity @ totals[columns])
    return torch.from_numpy(weights)


def _loss(network: Network, batch: list[_Encoded], weights: torch.Tensor) -> torch.Tensor:
    def padded(rows: list[list[int]]) -> torch.Tensor:
        return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)

    ids = padded([item.window.ids for item in batch])
    per_token = network(ids, padded([item.window.types for item in batch]), ids != 0)
    logits = torch.stack([per_token[at, span].mean(0) for at, item in enumerate(batch) for span, _ in item.pooled])
    targets = torch.from_numpy(np.stack([target for item in batch for _, target in item.pooled]))
    known, targets = ~targets.isnan(), targets.nan_to_num()
    chosen = torch.cat([-logits[:, heads.COLUMNS[name]].log_softmax(1) for name in heads.CHOICES], dim=1)
    edge = chosen.shape[1]
    degrees = functional.binary_cross_entropy_with_logits(logits[:, edge:], targets[:, edge:], reduction="none")
    losses = torch.cat([chosen * targets[:, :edge], degrees], dim=1)
    return (losses * known * weights).sum() / len(batch)
