"""The assessor's network in torch, and its vocabulary."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from holdspace.models.heads import GATES, WIDTH
from holdspace.models.tokens import Pack

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
EMBEDDER_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS = 10  # the base's last two have specialised in entailment, and measure worse than nothing
TUNED_LAYERS = 7
_VOCABULARY = 36_000
_REACH = 48  # DeBERTa tells distances apart up to this many tokens; its own 256 would cost a third more time


class Network(torch.nn.Module):  # type: ignore[misc]  # CI checks types without torch
    """Gives every head's logit and gate at every token of a `Pack`. The base is DeBERTa or of BERT's type."""

    def __init__(self, base: str, vocabulary: Path) -> None:
        super().__init__()
        self.base = AutoModel.from_pretrained(base, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0)
        self.relative = self.base.config.model_type == "deberta-v2"
        table = self.base.embeddings.word_embeddings.weight[_save_vocabulary(base, vocabulary)]
        self.base.embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(table)
        self.base.encoder.layer = self.base.encoder.layer[:LAYERS]
        self.base.requires_grad_(False)
        self.base.encoder.layer[-TUNED_LAYERS:].requires_grad_(True)
        if self.relative:
            self._shorten_reach()
        self.heads = torch.nn.Linear(self.base.config.hidden_size, WIDTH + len(GATES))
        with torch.no_grad():
            self.heads.weight[WIDTH:] = 0

    def forward(self, ids: torch.Tensor, parts: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
        visible = (parts[:, None, :] == 0) | (parts[:, None, :] == parts[:, :, None])
        if self.relative:
            distances = positions[:, :, None] - positions[:, None, :]
            if self.training:
                # The library expects one table of distances for a whole batch, but takes one a head of each row.
                distances = distances.repeat_interleave(self.base.config.num_attention_heads, 0)[None]
            states = self.base.encoder(self.base.embeddings(ids), visible, relative_pos=distances)
        else:
            embedded = self.base.embeddings(ids, token_type_ids=(parts > 0).long(), position_ids=positions)
            states = self.base.encoder(embedded, attention_mask=(~visible[:, None]).float() * -1e9)
        logits: torch.Tensor = self.heads(states.last_hidden_state)
        return logits

    def read(self, packs: Sequence[Pack]) -> torch.Tensor:
        def padded(name: str, filler: int) -> torch.Tensor:
            return torch.nn.utils.rnn.pad_sequence([torch.tensor(getattr(one, name)) for one in packs], True, filler)

        return self.forward(padded("ids", 0), padded("parts", -1), padded("positions", 0))

    def _shorten_reach(self) -> None:
        encoder = self.base.encoder
        middle = len(encoder.rel_embeddings.weight) // 2
        near = encoder.rel_embeddings.weight[middle - _REACH : middle + _REACH].clone()
        encoder.rel_embeddings = torch.nn.Embedding.from_pretrained(near)
        for layer in encoder.layer:
            layer.attention.self.pos_ebd_size = _REACH


class Plain(torch.nn.Module):  # type: ignore[misc]
    """A published encoder as it is."""

    def __init__(self, name: str, vocabulary: Path) -> None:
        super().__init__()
        self.base = AutoModel.from_pretrained(name)
        _save_vocabulary(name, vocabulary)

    def forward(self, ids: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
        states: torch.Tensor = self.base(input_ids=ids, token_type_ids=types).last_hidden_state
        return states


def _save_vocabulary(base: str, path: Path) -> list[int]:
    """Returns the ids kept. Of a large vocabulary only the commonest lower-case pieces are, to keep the file small."""
    tokenizer = json.loads(AutoTokenizer.from_pretrained(base).backend_tokenizer.to_str())
    model = tokenizer["model"]
    kept = list(range(len(model["vocab"])))
    if model["type"] == "Unigram" and len(kept) > _VOCABULARY:
        special = {token["id"] for token in tokenizer["added_tokens"] if token["id"] < _VOCABULARY}
        kept = [at for at, (piece, _) in enumerate(model["vocab"]) if at in special or piece == piece.lower()]
        kept = kept[:_VOCABULARY]
        model["vocab"] = [[model["vocab"][at][0], round(model["vocab"][at][1], 3)] for at in kept]
        tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["id"] in special]
    path.write_text(json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":")), "utf-8")
    return kept
