"""The tokenizer and the data set that torchtune's recipes load, in their own process."""

import json
import random
from pathlib import Path
from typing import Any

from transformers import AutoTokenizer

_IGNORED = -100
_SORTED_TOGETHER = 32  # batches


class ChatTokenizer:
    """The base model's own tokenizer and chat template, so that training sees what the GGUF file will."""

    def __init__(self, path: str) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(path)
        self.pad_id = self._tokenizer.eos_token_id

    def prompt(self, messages: list[dict[str, str]]) -> list[int]:
        text = self._tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def example(self, messages: list[dict[str, str]]) -> dict[str, list[int]]:
        """Only the reply and its ending are learned."""
        prompt = self.prompt(messages[:-1])
        reply = [*self._tokenizer.encode(messages[-1]["content"], add_special_tokens=False), self.pad_id]
        return {"tokens": prompt + reply, "labels": [_IGNORED] * len(prompt) + reply}


class Rounds:
    """Serves the next `size` examples on each of torchtune's epochs, because it checkpoints only between epochs.

    The examples of a batch are of like length, which saves a third of the work in padding.
    """

    def __init__(self, tokenizer: ChatTokenizer, path: str, size: int, batch: int, done: int, seed: int) -> None:
        rows = Path(path).read_text("utf-8").splitlines()
        self._examples = [tokenizer.example(json.loads(row)["messages"]) for row in rows]
        self._size, self._batch, self._round = size, batch, done
        self._rng, self._last = random.Random(seed), -1
        self._stream: list[dict[str, list[int]]] = []

    def __len__(self) -> int:
        # torchtune restores its step count on resuming only when the data outlast `max_steps_per_epoch`.
        return 2 * self._size

    def __getitem__(self, index: int) -> dict[str, Any]:
        self._round += index <= self._last
        self._last, at = index, self._round * self._size + index
        while len(self._stream) <= at:
            self._stream += self._lap()
        return dict(self._stream[at])

    def _lap(self) -> list[dict[str, list[int]]]:
        examples, batches = self._rng.sample(self._examples, len(self._examples)), []
        examples += self._rng.choices(examples, k=-len(examples) % self._batch)
        for start in range(0, len(examples), pool := self._batch * _SORTED_TOGETHER):
            alike = sorted(examples[start : start + pool], key=lambda example: len(example["tokens"]))
            batches += [alike[at : at + self._batch] for at in range(0, len(alike), self._batch)]
        return [example for batch in self._rng.sample(batches, len(batches)) for example in batch]
