"""Fine-tune the matcher, whose vector for a question lies near that of the fact which answers it."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch.nn import functional

from holdspace.models.embedder import NO_ANSWER
from holdspace.models.spelling import Speller
from holdspace.models.vocabulary import Vocabulary, open_tokenizer
from holdspace.training.export import export
from holdspace.training.network import Plain
from holdspace.training.questions import Interview

BASE_MODEL = "sentence-transformers/all-MiniLM-L12-v2"  # it has the embedder's vocabulary
LAPS = 2
_RATE = 8e-5
_SHARPNESS = 20
_MOST_QUESTIONS = 40  # of one case, in a lap


def fit_matcher(interviews: Sequence[Interview], out: Path, seed: int, report: Callable[[str], None]) -> None:
    torch.manual_seed(seed)
    network, rng = Plain(BASE_MODEL, out / "tokenizer.json").train(), random.Random(seed)
    network.base.embeddings.requires_grad_(False)
    tokenizer = open_tokenizer(out / "tokenizer.json")
    tokenizer.enable_padding()
    standard = Speller(Vocabulary(out / "tokenizer.json")).standard  # as a text is read in practice

    def vectors(texts: list[str]) -> torch.Tensor:
        ids = torch.tensor([encoding.ids for encoding in tokenizer.encode_batch([*map(standard, texts)])])
        states = network.base(input_ids=ids, attention_mask=ids > 0).last_hidden_state
        return functional.normalize((states * (ids > 0)[..., None]).sum(1))

    total = LAPS * len(interviews)
    optimizer = torch.optim.AdamW([one for one in network.parameters() if one.requires_grad], _RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 30, 1 - step / total))
    for lap in range(LAPS):
        for interview in rng.sample(interviews, len(interviews)):
            asked = rng.sample(interview.questions, min(_MOST_QUESTIONS, len(interview.questions)))
            facts = [fact.text for fact in interview.case.facts]
            # A question chooses among its own case's facts, and a last column that stands for "no answer".
            cosines = functional.pad(vectors([text for text, _ in asked]) @ vectors(facts).T, (0, 1), value=NO_ANSWER)
            answers = torch.tensor([len(facts) if at is None else at for _, at in asked])
            functional.cross_entropy(_SHARPNESS * cosines, answers).backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        report(f"lap {lap + 1} of {LAPS}")
    export(network, ("ids", "types"), out / "matcher.onnx")
