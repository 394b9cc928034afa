# What every config shares. The model's shape is read from the base model's config.json, and `lora.py` fills in the
# paths. All keys but `base`, `recipe`, `laps`, `start`, `close` and `devices` are torchtune's own.
recipe: lora_finetune_single_device
devices: 1
start: null  # the folder of an adapter to go on from, of the same base, rank and alpha
close: false  # true keeps only replies that keep to the shape in closeness.yaml, for a model too small to paraphrase
model:
  _component_: torchtune.models.llama3_2.lora_llama3_2
  lora_attn_modules: [q_proj, k_proj, v_proj, output_proj]
  apply_lora_to_mlp: true
  lora_rank: 16
  lora_alpha: 32
tokenizer: {_component_: holdspace.training.tuning.feed.ChatTokenizer}
dataset: {_component_: holdspace.training.tuning.feed.Rounds}
shuffle: false  # the data set shuffles itself
checkpointer: {_component_: torchtune.training.FullModelHFCheckpointer, model_type: LLAMA3_2}
save_adapter_weights_only: true
max_steps_per_epoch: 40  # between checkpoints
batch_size: 8
gradient_accumulation_steps: 1
optimizer: {_component_: torch.optim.AdamW, lr: 3.0e-4, weight_decay: 0.01}
lr_scheduler:
  _component_: torchtune.training.lr_schedulers.get_cosine_schedule_with_warmup
  num_warmup_steps: 15
clip_grad_norm: 1.0
loss: {_component_: torch.nn.CrossEntropyLoss}
metric_logger: {_component_: torchtune.training.metric_logging.StdoutLogger}
compile: false
