PYTHON ?= python3
BIN := .venv/bin
BUILD := pyproject.toml setup.py $(wildcard src/mastermind/solver/c/*)

.PHONY: play test lint benchmark

play: .venv/.installed
	@$(BIN)/python -m mastermind.gui.system_libraries
	@$(BIN)/mastermind $(ARGS)

test: .venv/.installed-dev
	@$(BIN)/python -m mastermind.gui.system_libraries --offscreen
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/.installed-dev
	$(BIN)/python benchmarks/startup.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Mastermind needs Python 3.11 or later; name one with PYTHON=python3.11." >&2; exit 2; }
	$(PYTHON) -m venv .venv

.venv/.installed: $(BUILD) | $(BIN)/pip
	@echo "Installing into .venv; this takes a minute, once."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/.installed-dev: $(BUILD) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q src
	@touch $@ .venv/.installed
