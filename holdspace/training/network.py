"""The assessor's network in torch, and its export to a small ONNX file."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from transformers import AutoModel

from holdspace.models.heads import WIDTH

BASE_MODEL = "sentence-transformers/all-MiniLM-L12-v2"
EMBEDDER_MODEL = "sentence-transformers/all-MiniLM-L6-v2"  # a base model must share its vocabulary


class Network(torch.nn.Module):  # type: ignore[misc]  # CI checks types without torch
    """Gives every head's logit at every token. The mean over a reply or a sentence is its prediction."""

    def __init__(self, base: str, with_heads: bool = True) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(base, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0)
        # Tuning the top half of 12 layers costs little more than tuning all of 6, and generalises better.
        layers = self.encoder.encoder.layer
        self.encoder.embeddings.requires_grad_(False)
        layers[: len(layers) // 2].requires_grad_(False)
        self.heads = torch.nn.Linear(self.encoder.config.hidden_size, WIDTH) if with_heads else torch.nn.Identity()

    def forward(self, ids: torch.Tensor, types: torch.Tensor, mask: torch.Tensor | None = None) -> torch.Tensor:
        states = self.encoder(input_ids=ids, token_type_ids=types, attention_mask=mask).last_hidden_state
        logits: torch.Tensor = self.heads(states)
        return logits


def export(network: Network, path: Path) -> None:
    network.eval()
    sample = torch.ones(1, 8, dtype=torch.long)
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            (sample, sample.clone()),
            buffer,
            input_names=["ids", "types"],
            output_names=["out"],
            dynamic_axes={name: {1: "tokens"} for name in ("ids", "types", "out")},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    _store_as_int8(model.graph)
    onnx.save(model, path)


def _store_as_int8(graph: onnx.GraphProto) -> None:
    """Store large matrices as int8 but compute in float32.

    Quantising the activations too would make a score depend on the processor and on the rest of its batch.
    """
    nodes = list(graph.node)
    for tensor in [tensor for tensor in graph.initializer if np.prod(tensor.dims) > 100_000]:
        name, weights = tensor.name, numpy_helper.to_array(tensor)
        scale = np.maximum(np.abs(weights).max(axis=0) / 127, 1e-12).astype(np.float32)
        tensor.CopyFrom(numpy_helper.from_array(np.round(weights / scale).astype(np.int8), f"{name}.int8"))
        graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
        at, source, result = 0, tensor.name, name
        # An embedding table stays int8 in memory: only the rows looked up are widened.
        for index, node in enumerate(nodes):
            if node.op_type == "Gather" and node.input[0] == name:
                at, source, result = index + 1, f"{name}.rows", node.output[0]
                node.input[0], node.output[0] = tensor.name, source
        nodes[at:at] = [
            helper.make_node("Cast", [source], [f"{name}.float"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [result]),
        ]
    graph.ClearField("node")
    graph.node.extend(nodes)
