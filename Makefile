PYTHON ?= python3
BIN := .venv/bin
CATALOGS := -d src/mastermind/locale -D mastermind
BUILD := pyproject.toml setup.py $(wildcard src/mastermind/solver/c/*)

.PHONY: play test lint benchmark translations

play: .venv/.installed
	@$(BIN)/python -m mastermind.gui.install
	@$(BIN)/mastermind $(ARGS)

test: .venv/.installed-dev
	@$(BIN)/python -m mastermind.gui.install --offscreen
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/.installed-dev
	$(BIN)/python benchmarks/solver.py $(ARGS)
	$(BIN)/python benchmarks/storage.py
	$(BIN)/python benchmarks/startup.py

# Brings each catalogue up to date with the source, and compiles it.
translations: .venv/.installed-dev
	$(BIN)/pybabel -q extract --no-location --add-comments Translators -o .venv/messages.pot src
	cat src/mastermind/locale/borrowed.pot >> .venv/messages.pot
	$(BIN)/pybabel -q update --ignore-obsolete --ignore-pot-creation-date -N -w 100 \
	  -i .venv/messages.pot $(CATALOGS)
	$(BIN)/pybabel -q compile $(CATALOGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Mastermind needs Python 3.11 or later; name one with PYTHON=python3.11." >&2; exit 2; }
	$(PYTHON) -m venv .venv

.venv/.installed: $(BUILD) | $(BIN)/pip
	@echo "Installing into .venv; this takes a minute, once."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q src
	@$(BIN)/python -c 'from mastermind.solver import kernel; kernel.NATIVE or \
	  print("Exact search needs the C extension:", kernel.why_not_native(), "(rm -r .venv)")'
	@touch $@

.venv/.installed-dev: $(BUILD) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q src
	@touch $@ .venv/.installed
