"""The two kinds of model that PPO tunes. Each holds a trained adapter, a frozen copy of it, and a value head."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

from holdspace.training.processor import has_fast_bf16
from holdspace.training.tuning.feed import ChatTokenizer
from holdspace.training.tuning.rewards import Task

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
Memory = dict[str, Any]  # what a model keeps of the tokens that it has read


class Policy(ABC):
    """A prompt is read once for all of its replies, which makes a step three times cheaper."""

    def __init__(self, model: PeftModel, tokenizer: Any, longest: int) -> None:
        self.model, self._tokenizer, self._longest = model.to(DEVICE).eval(), tokenizer, longest
        self.model.set_adapter("default")
        self.end: int = tokenizer.eos_token_id
        self.value_head = torch.nn.Linear(model.config.hidden_size, 1, device=DEVICE)
        for parameter in self.value_head.parameters():
            torch.nn.init.zeros_(parameter)

    def trained(self) -> dict[str, torch.Tensor]:
        adapter = {name: weight for name, weight in self.model.named_parameters() if ".default." in name}
        return adapter | dict(self.value_head.named_parameters(prefix="value_head"))

    @contextmanager
    def as_supervised(self) -> Iterator[None]:
        self.model.set_adapter("reference")
        try:
            yield
        finally:
            self.model.set_adapter("default")

    def sample(self, task: Task, count: int, temperature: float) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Tokens, their log-probabilities and their values, a row a reply. After its end, a row repeats `end`."""
        memory, last = self._read(task, count)
        ended = torch.zeros(count, 1, dtype=torch.bool, device=DEVICE)
        steps: list[tuple[torch.Tensor, ...]] = []
        while len(steps) < self._longest and not ended.all():
            chances, values = self._predict(memory, last, temperature)
            last = torch.multinomial(chances[:, 0].exp(), 1).masked_fill(ended, self.end)
            steps.append((last, chances[:, 0].gather(1, last), values))
            ended |= last == self.end
        tokens, logprobs, values = (torch.cat(part, 1) for part in zip(*steps, strict=True))
        return tokens, logprobs, values

    def score(self, task: Task, tokens: torch.Tensor, temperature: float) -> tuple[torch.Tensor, torch.Tensor]:
        """The log-probability of each token, and the value of the state before it."""
        memory, first = self._read(task, len(tokens))
        chances, values = self._predict(memory, torch.cat([first, tokens[:, :-1]], 1), temperature)
        return chances.gather(2, tokens[..., None])[..., 0], values

    def text(self, tokens: torch.Tensor) -> str:
        return str(self._tokenizer.decode(tokens, skip_special_tokens=True)).strip()

    def _predict(self, memory: Memory, ids: torch.Tensor, temperature: float) -> tuple[torch.Tensor, torch.Tensor]:
        logits, hidden = self._advance(memory, ids)
        # Detached, so that learning the values can't disturb the replies.
        features = torch.nn.functional.layer_norm(hidden.detach().float(), hidden.shape[-1:])
        return torch.log_softmax(logits.float() / temperature, -1), self.value_head(features)[..., 0]

    @abstractmethod
    def _read(self, task: Task, count: int) -> tuple[Memory, torch.Tensor]:
        """The prompt's memory, and the token that the first of a reply follows."""

    @abstractmethod
    def _advance(self, memory: Memory, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Logits and last hidden states."""


class ExemplarPolicy(Policy):
    def __init__(self, base: Path, adapter: Path) -> None:
        halved = DEVICE == "cuda" or has_fast_bf16()
        network = AutoModelForCausalLM.from_pretrained(base, dtype=torch.bfloat16 if halved else torch.float32)
        model = PeftModel.from_pretrained(network, adapter, is_trainable=True)
        model.load_adapter(adapter, "reference")
        self._chat = ChatTokenizer(str(base))
        super().__init__(model, AutoTokenizer.from_pretrained(base), longest=48)

    def _read(self, task: Task, count: int) -> tuple[Memory, torch.Tensor]:
        chat = [{"role": role, "content": text} for role, text in task.occasion.chat(str(task.plan))]
        ids = torch.tensor([self._chat.prompt(chat)], device=DEVICE)
        cache = self.model(input_ids=ids[:, :-1], use_cache=True, logits_to_keep=1).past_key_values
        cache.batch_repeat_interleave(count)
        return {"past_key_values": cache}, ids[:, -1:].expand(count, 1)

    def _advance(self, memory: Memory, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        output = self.model(input_ids=ids, **memory, use_cache=True, output_hidden_states=True)
        return output.logits, output.hidden_states[-1]


class T5Policy(Policy):
    def __init__(self, supervised: Path) -> None:
        lora = LoraConfig(r=16, lora_alpha=32, target_modules=["q", "k", "v", "o", "wi", "wo"])
        model = get_peft_model(AutoModelForSeq2SeqLM.from_pretrained(supervised), lora)
        model.add_adapter("reference", lora)  # a new adapter changes nothing
        super().__init__(model, AutoTokenizer.from_pretrained(supervised), longest=30)

    def _read(self, task: Task, count: int) -> tuple[Memory, torch.Tensor]:
        ids = torch.tensor([self._tokenizer.encode(t5_prompt(task))], device=DEVICE)
        encoded = self.model.get_encoder()(input_ids=ids).last_hidden_state.expand(count, -1, -1)
        start = torch.full((count, 1), self.model.config.decoder_start_token_id, device=DEVICE)
        return {"encoder_outputs": (encoded,)}, start

    def _advance(self, memory: Memory, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        output = self.model(decoder_input_ids=ids, **memory, use_cache=True, output_hidden_states=True)
        memory["past_key_values"] = output.past_key_values
        return output.logits, output.decoder_hidden_states[-1]


def t5_prompt(task: Task) -> str:
    occasion = task.occasion
    history = [occasion.opening, occasion.reply] if occasion.opening != occasion.line else []
    return "respond: " + " ".join(" / ".join([*history, occasion.line]).split()[-70:])
