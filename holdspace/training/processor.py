"""What this CPU is quick at."""

import torch


def has_fast_bf16() -> bool:
    """Where it has, training in bfloat16 takes half the time. Elsewhere it takes far longer."""
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
