# holdspace train exemplar --config llama-3b
# One GPU. The base model is gated: accept its licence on Hugging Face and set HF_TOKEN.
base: meta-llama/Llama-3.2-3B-Instruct
device: cuda
dtype: bf16
laps: 5  # as MindHeal
