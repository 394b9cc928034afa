"""Writing the GGUF file."""

import json
import math
from pathlib import Path
from typing import Literal

import gguf
import numpy as np

from holdspace.errors import InputError
from holdspace.models.gguf.checkpoint import Shape, merged_tensors, read_json, read_shape

Precision = Literal["f16", "q8_0", "q4_0"]


def convert(folder: Path, out: Path, adapter: Path | None = None, precision: Precision = "q8_0") -> None:
    """`out` appears only once it is whole."""
    shape, unfinished = read_shape(folder), out.with_name(f"{out.name}.part")
    out.parent.mkdir(parents=True, exist_ok=True)
    writer = gguf.GGUFWriter(unfinished, "llama")
    writer.add_name(out.stem)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{precision.upper()}"])
    _describe(writer, shape)
    _add_vocabulary(writer, folder, shape)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape.num_hidden_layers)
    heads = {"q_proj": shape.num_attention_heads, "k_proj": shape.num_key_value_heads}
    for name, weight in merged_tensors(folder, adapter):
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbouring dimensions, not the two halves
            weight = weight.reshape(count, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
        if new_name := names.get_name(name, try_suffixes=(".weight",)):
            kind = _stored_as(new_name, weight, precision)
            writer.add_tensor(new_name, gguf.quants.quantize(weight, kind), raw_dtype=kind)
    if shape.rope_scaling:
        writer.add_tensor("rope_freqs.weight", _rope_factors(shape))
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        unfinished.replace(out)
    finally:
        unfinished.unlink(missing_ok=True)


def _describe(writer: gguf.GGUFWriter, shape: Shape) -> None:
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(shape.vocab_size)
    writer.add_context_length(shape.max_position_embeddings)
    writer.add_embedding_length(shape.hidden_size)
    writer.add_feed_forward_length(shape.intermediate_size)
    writer.add_block_count(shape.num_hidden_layers)
    writer.add_head_count(shape.num_attention_heads)
    writer.add_head_count_kv(shape.num_key_value_heads)
    writer.add_layer_norm_rms_eps(shape.rms_norm_eps)
    writer.add_rope_freq_base(shape.rope_theta)
    writer.add_rope_dimension_count(shape.hidden_size // shape.num_attention_heads)


def _add_vocabulary(writer: gguf.GGUFWriter, folder: Path, shape: Shape) -> None:
    tokenizer, config = read_json(folder / "tokenizer.json"), read_json(folder / "tokenizer_config.json")
    splitting = json.dumps(tokenizer.get("pre_tokenizer"))
    if not (family := "llama-bpe" if "{1,3}" in splitting else "smollm" if '"Digits"' in splitting else None):
        raise InputError("Only SmolLM2's and Llama 3's tokenizers can be converted. Use a ready-made GGUF file.")
    added = {token["content"]: token for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | {text: token["id"] for text, token in added.items()}
    texts = {number: text for text, number in ids.items()}
    tokens = [texts.get(number, f"[PAD{number}]") for number in range(shape.vocab_size)]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(family)
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if text in added else gguf.TokenType.NORMAL for text in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(ids[config["bos_token"]])
    writer.add_eos_token_id(ids[config["eos_token"]])
    writer.add_add_bos_token(family == "llama-bpe")
    apart = folder / "chat_template.jinja"
    if not (template := apart.read_text("utf-8") if apart.exists() else config.get("chat_template")):
        raise InputError("This model has no chat template. Choose its instruct version.")
    writer.add_chat_template(template)


def _stored_as(name: str, weight: np.ndarray, precision: Precision) -> gguf.GGMLQuantizationType:
    kinds = gguf.GGMLQuantizationType
    if weight.ndim == 1:
        return kinds.F32
    if precision == "f16" or weight.shape[1] % 32:
        return kinds.F16
    return kinds.Q4_0 if precision == "q4_0" and name.startswith("blk.") else kinds.Q8_0


def _rope_factors(shape: Shape) -> np.ndarray:
    """By how much Llama 3 slows each rotary frequency."""
    scaling, width = shape.rope_scaling, shape.hidden_size // shape.num_attention_heads
    assert scaling
    wavelengths = 2 * math.pi * shape.rope_theta ** (np.arange(0, width, 2) / width)
    turns = scaling.original_max_position_embeddings / wavelengths
    kept = np.clip((turns - scaling.low_freq_factor) / (scaling.high_freq_factor - scaling.low_freq_factor), 0, 1)
    return np.asarray(1 / ((1 - kept) / scaling.factor + kept), np.float32)
