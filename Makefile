PYTHON ?= python3
BIN := .venv/bin
CATALOGS := -d src/mastermind/locale -D mastermind
BUILD := pyproject.toml setup.py $(wildcard src/mastermind/solver/c/*.[ch])
# A browser keeps its games by address, so the port is always the same.
PORT ?= 8123
sources = $(shell find $(1) -type f ! -name '*.pyc' ! -name '*.so')

PLATFORMS := manylinux2014_x86_64 manylinux2014_aarch64 win_amd64 macosx_11_0_x86_64 macosx_11_0_arm64

.PHONY: play test test-slow lint wheels benchmark translations site web test-web lint-web benchmark-web

play: .venv/.installed
	@$(BIN)/python -m mastermind.gui.install
	@$(BIN)/mastermind $(ARGS)

test: .venv/.installed-dev
	@$(BIN)/python -m mastermind.gui.install --offscreen
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

test-slow:
	$(MAKE) test ARGS="-m slow $(ARGS)"

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Each is built from a source archive of its own, so that no other system's library gets into it.
wheels:
	$(MAKE) --jobs 1 $(PLATFORMS:%=wheel-%)

wheel-%: .venv/.installed-dev
	WHEEL_PLATFORM=$* $(BIN)/python -m build --quiet --outdir dist/wheels

benchmark: .venv/.installed-dev
	$(BIN)/python benchmarks/solver.py $(ARGS)
	$(BIN)/python benchmarks/exact.py
	$(BIN)/python benchmarks/reasons.py
	$(BIN)/python benchmarks/reading.py
	$(BIN)/python benchmarks/duel.py
	$(BIN)/python benchmarks/referee.py
	$(BIN)/python benchmarks/storage.py
	$(BIN)/python benchmarks/startup.py

site: dist/site/index.html

web: site
	@$(PYTHON) web/serve.py dist/site $(PORT)

test-web: site .venv/.installed-web
	$(BIN)/pytest -n 2 --dist worksteal tests/browser $(ARGS)

lint-web: web/generated/texts.json
	cd web && npm run --silent lint

benchmark-web: site .venv/.installed-web
	$(BIN)/python benchmarks/page.py $(ARGS)

# Brings each catalogue up to date with the source, and compiles it.
translations: .venv/.installed-dev
	$(BIN)/pybabel -q extract --no-location --add-comments Translators -o .venv/messages.pot src
	cat src/mastermind/locale/borrowed.pot >> .venv/messages.pot
	$(BIN)/pybabel -q update --ignore-obsolete --ignore-pot-creation-date -N -w 100 \
	  -i .venv/messages.pot $(CATALOGS)
	$(BIN)/pybabel -q compile $(CATALOGS)

$(BIN)/pip web/$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Mastermind needs Python 3.11 or later; name one with PYTHON=python3.11." >&2; exit 2; }
	$(PYTHON) -m venv $(@:/bin/pip=)

.venv/.installed: $(BUILD) | $(BIN)/pip
	@echo "Installing into .venv; this takes a minute, once."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/.installed-dev: $(BUILD) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q src
	@touch $@ .venv/.installed

.venv/.installed-web: $(BUILD) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev,browser-tests]'
	@$(BIN)/python -m compileall -q src
	@touch $@ .venv/.installed-dev .venv/.installed

web/.venv/.installed: web/requirements.txt | web/$(BIN)/pip
	web/$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

web/node_modules/.installed: web/package-lock.json
	@node -e 'process.exit(Number(parseInt(process.versions.node) < 20))' 2>/dev/null || \
	  { echo "The site needs Node 20 or later, with npm." >&2; exit 2; }
	cd web && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

web/generated/texts.json: web/node_modules/.installed web/.venv/.installed web/scripts/engine.ts \
  web/scripts/pack.py $(call sources,src/mastermind)
	@echo "Compiling the engine for the page; the first time takes a minute or two."
	cd web && node_modules/.bin/tsx scripts/engine.ts

web/generated/licenses.txt: web/node_modules/.installed web/.venv/.installed LICENSE \
  web/scripts/licenses.py $(call sources,web/licenses)
	@mkdir -p $(@D)
	web/$(BIN)/python web/scripts/licenses.py $@

dist/site/index.html: web/generated/texts.json web/generated/licenses.txt \
  $(call sources,web/scripts web/src)
	cd web && node_modules/.bin/tsx scripts/site.ts
