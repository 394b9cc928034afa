"""torchtune's distributed recipe on CPUs, for trying a config. It asks for NCCL and a GPU's memory, which they lack."""

import runpy
from pathlib import Path
from unittest.mock import patch

import torchtune
from torch.distributed import init_process_group

if __name__ == "__main__":
    recipe = Path(torchtune.__file__).parent.with_name("recipes") / "lora_finetune_distributed.py"
    with (
        patch("torch.distributed.init_process_group", lambda _backends: init_process_group("gloo")),
        patch("torchtune.training.get_memory_stats", lambda device: {}),
        patch("torchtune.training.log_memory_stats", lambda _stats: None),
        patch("torchtune.training.cleanup_before_training", lambda: None),
    ):
        runpy.run_path(str(recipe), run_name="__main__")
