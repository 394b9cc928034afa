PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# llama-cpp-python is compiled on install. For a GPU, add its flags: make run-llm CMAKE_ARGS=-DGGML_CUDA=on
COMPILING := CMAKE_ARGS="-DLLAVA_BUILD=OFF -DCMAKE_PROJECT_INCLUDE='$(CURDIR)/llama-cpp.cmake' $(CMAKE_ARGS)"

.PHONY: run run-llm extras test lint benchmark

run: $(VENV)/.base
	@$(BIN)/holdspace

run-llm: $(VENV)/.llm
	@$(BIN)/holdspace model setup
	@$(BIN)/holdspace

# All that the tests can use. Without it, those of language models and of training skip.
extras: $(VENV)/.dev
	$(COMPILING) $(INSTALL) -c constraints.txt -e ".[llm,train]"
	@touch $(VENV)/.llm

test: $(VENV)/.dev
	$(BIN)/python -m pytest -n 2

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: $(VENV)/.base
	$(BIN)/python benchmarks/speed.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Holdspace needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml | $(BIN)/python
	@echo "Installing Holdspace in $(VENV). This takes a minute or two, once."
	$(INSTALL) -e .
	@touch $@

$(VENV)/.llm: pyproject.toml | $(BIN)/python
	@echo "Installing Holdspace with llama.cpp in $(VENV). This needs a C++ compiler, and takes about five minutes, once."
	$(COMPILING) $(INSTALL) -e ".[llm]"
	@touch $@ $(VENV)/.base

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -c constraints.txt -e ".[dev]"
	@touch $@ $(VENV)/.base
