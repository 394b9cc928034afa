"""Reading a Hugging Face checkpoint and a PEFT adapter."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from holdspace.errors import InputError
from holdspace.records import Record


class RopeScaling(Record):
    """Llama 3's."""

    factor: float
    low_freq_factor: float
    high_freq_factor: float
    original_max_position_embeddings: int


class Shape(Record):
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    max_position_embeddings: int
    rms_norm_eps: float
    rope_theta: float = 10_000
    rope_scaling: RopeScaling | None = None
    tie_word_embeddings: bool = False


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text("utf-8"))
    except (OSError, ValueError) as error:
        raise InputError(f"{path} is missing or damaged. Download the model again.") from error


def read_shape(folder: Path) -> Shape:
    config = read_json(folder / "config.json")
    if (kind := config.get("model_type")) != "llama":
        raise InputError(f'Only Llama-type models can be converted, and this is "{kind}". Use a ready-made GGUF file.')
    if rope := config.get("rope_parameters"):  # as transformers 5 saves it
        config |= {"rope_theta": rope["rope_theta"], "rope_scaling": rope if "factor" in rope else None}
    try:
        return Shape.model_validate(config)
    except ValidationError as error:
        raise InputError(f"{folder / 'config.json'} describes a model that can't be converted: {error}") from error


def merged_tensors(folder: Path, adapter: Path | None) -> Iterator[tuple[str, np.ndarray]]:
    """In float32, under Hugging Face's names."""
    lora = dict(_tensors(adapter / "adapter_model.safetensors")) if adapter else {}
    config = read_json(adapter / "adapter_config.json") if adapter else {}
    for path in sorted(folder.glob("model*.safetensors")):
        for name, weight in _tensors(path):
            key = f"base_model.model.{name.removesuffix('.weight')}.lora_"
            if f"{key}A.weight" in lora:
                down, up = lora.pop(f"{key}A.weight"), lora.pop(f"{key}B.weight")
                if (len(up), down.shape[1]) != weight.shape:
                    raise InputError(f"The adapter in {adapter} was trained on another base model.")
                weight += config["lora_alpha"] / config["r"] * (up @ down)
            yield name, weight
    if lora:
        raise InputError(f"The adapter in {adapter} was trained on another base model.")


def _tensors(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    import safetensors

    try:
        entries = safetensors.deserialize(path.read_bytes())
    except (OSError, safetensors.SafetensorError) as error:
        raise InputError(f"{path} is missing or damaged. Delete it, and download it again.") from error
    entries.sort(key=lambda entry: entry[0], reverse=True)
    while entries:
        name, entry = entries.pop()
        if entry["dtype"] == "BF16":  # numpy has no such type: it is the upper half of a float32
            values = (np.frombuffer(entry["data"], np.uint16).astype(np.uint32) << 16).view(np.float32)
        else:
            values = np.frombuffer(entry["data"], {"F16": np.float16, "F32": np.float32}[entry["dtype"]])
        yield name, values.astype(np.float32).reshape(entry["shape"])
