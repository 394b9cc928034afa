# holdspace train exemplar --config smollm2-135m
base: HuggingFaceTB/SmolLM2-135M-Instruct
device: cpu
dtype: fp32
laps: 1
close: true
optimizer: {lr: 1.2e-3}
