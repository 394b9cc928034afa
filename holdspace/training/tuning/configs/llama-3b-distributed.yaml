# holdspace train exemplar --config llama-3b-distributed --set devices=4
base: meta-llama/Llama-3.2-3B-Instruct
recipe: lora_finetune_distributed
devices: 2
device: cuda
dtype: bf16
laps: 5
batch_size: 4  # on each device
