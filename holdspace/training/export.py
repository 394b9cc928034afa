"""Writing a network as a small ONNX file."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper


def export(network: torch.nn.Module, inputs: Sequence[str], path: Path) -> None:
    """Each input is one row of whole numbers, as long as the text."""
    network.eval()
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            tuple(torch.ones(1, 8, dtype=torch.long) for _ in inputs),
            buffer,
            input_names=list(inputs),
            output_names=["out"],
            dynamic_axes={name: {1: "tokens"} for name in (*inputs, "out")},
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
