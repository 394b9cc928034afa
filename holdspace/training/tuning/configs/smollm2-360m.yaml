# holdspace train exemplar --config smollm2-360m
base: HuggingFaceTB/SmolLM2-360M-Instruct
device: cpu
dtype: fp32
laps: 1
optimizer: {lr: 8.0e-4}
