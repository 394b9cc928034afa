"""Turning a Llama-type checkpoint, and perhaps a LoRA adapter, into a GGUF file without torch."""
