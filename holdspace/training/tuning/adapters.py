"""An adapter as `model setup` reads it, to and from torchtune."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torchtune.models.convert_weights import tune_to_peft_adapter_weights
from torchtune.models.llama3_2 import lora_llama3_2
from torchtune.modules.peft import get_adapter_params

from holdspace.errors import InputError
from holdspace.models.gguf.checkpoint import read_json

_KEPT = ("r", "lora_alpha", "target_modules", "peft_type")


def export_adapter(source: Path, out: Path, base: str) -> Path:
    """In PEFT's format and half precision, naming its base model as the user did."""
    out.mkdir(parents=True, exist_ok=True)
    weights = load_file(source / "adapter_model.safetensors")
    save_file({name: weight.half().contiguous() for name, weight in weights.items()}, out / "adapter_model.safetensors")
    config = {key: value for key, value in read_json(source / "adapter_config.json").items() if key in _KEPT}
    config |= {"target_modules": sorted(config["target_modules"]), "base_model_name_or_path": base}
    (out / "adapter_config.json").write_text(json.dumps(config, indent=2) + "\n", "utf-8")
    return out


def starting_from(adapter: str, **shape: Any) -> torch.nn.Module:
    """torchtune's model, holding this adapter's weights where it would hold fresh ones."""
    model, saved = lora_llama3_2(**shape), load_file(Path(adapter) / "adapter_model.safetensors")
    heads = shape["num_heads"], shape["num_kv_heads"], shape["embed_dim"]
    for name, weight in get_adapter_params(model).items():
        # torchtune converts only the other way, so see where it would send each element.
        places = torch.arange(weight.numel()).view_as(weight)
        ((theirs, sent),) = tune_to_peft_adapter_weights({name: places}, *heads).items()
        if theirs not in saved or saved[theirs].shape != weight.shape:
            raise InputError(f"The adapter in {adapter} was made for another base model or LoRA rank.")
        weight.data.view(-1)[sent.flatten()] = saved[theirs].flatten().to(weight)
    return model
