"""Building the fine-tuned exemplar from its base model and its adapter."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from holdspace.errors import InputError
from holdspace.models import WEIGHTS
from holdspace.models.chat.cast import tuned_exemplar, tuned_exemplar_stamp
from holdspace.models.chat.reference import models_folder
from holdspace.models.download import checkpoint
from holdspace.models.gguf.checkpoint import read_json
from holdspace.models.gguf.convert import Precision, convert

ADAPTER = WEIGHTS / "exemplar"


def build_exemplar(adapter: Path | None, precision: Precision, report: Callable[[str], None]) -> Path:
    """Does nothing when the file is whole and was built from this adapter."""
    adapter, out = adapter or ADAPTER, tuned_exemplar()
    if not (adapter / "adapter_model.safetensors").is_file():
        raise InputError(
            f"{adapter} holds no adapter_model.safetensors. Give the lora or ppo folder of a training run."
        )
    digest = hashlib.sha256((adapter / "adapter_model.safetensors").read_bytes()).hexdigest()
    stamp = tuned_exemplar_stamp()

    def described() -> str:
        return f"{digest} {precision} {out.stat().st_size} {out.stat().st_mtime_ns}"

    if out.exists() and stamp.exists() and stamp.read_text("utf-8") == described():
        return out
    base = read_json(adapter / "adapter_config.json")["base_model_name_or_path"]
    report(f"Fetching {base}, and merging the adapter into it.")
    convert(checkpoint(base), out, adapter, precision)
    stamp.write_text(described(), "utf-8")
    return out


def build_base(adapter: Path) -> Path:
    """The model that an adapter was trained on, without it."""
    folder = checkpoint(read_json(adapter / "adapter_config.json")["base_model_name_or_path"])
    if not (out := models_folder() / f"{folder.name}-q8_0.gguf").exists():
        convert(folder, out)
    return out
