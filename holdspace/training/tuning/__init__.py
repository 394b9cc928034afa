"""Fine-tuning the exemplar: its examples, LoRA with torchtune, and PPO."""
