"""An adapter as `model setup` reads it."""

import json
from pathlib import Path

from safetensors.torch import load_file, save_file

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
