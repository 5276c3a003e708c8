PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-all lint openapi bench lexicons definitions odds pins clean

run: .venv/runtime
	exec $(BIN)/wordlane serve --port $(PORT) $(ARGS)

# Compiled first, since PYTHONDONTWRITEBYTECODE would have each server and command do it again.
# A process for each core, but only so many, since each has its own servers and browser.
test: ONLY := -m "not slow"
test test-all: .venv/dev
	$(BIN)/python -m compileall -q wordlane service schemas
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ONLY) $(ARGS)

lint: .venv/dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

openapi: .venv/dev
	$(BIN)/python -m scripts.build_openapi

bench: .venv/bench
	$(BIN)/python -m benchmarks $(ARGS)

lexicons: .venv/runtime
	$(INSTALL) spylls==0.1.7
	$(BIN)/python -m scripts.build_lexicons
	$(BIN)/python -m scripts.build_offensive

definitions: .venv/runtime
	$(INSTALL) spylls==0.1.7
	$(BIN)/python -m scripts.build_definitions

odds: .venv/runtime
	$(BIN)/python -m scripts.build_odds

# Pins what pyproject.toml names. ARGS=--upgrade moves every pin to its latest release.
# Then checks that nobody needs a compiler: each pin has a wheel for each Python and system.
PYTHONS := 3.11 3.12 3.13 3.14
SYSTEMS := aarch64-apple-darwin x86_64-apple-darwin aarch64-manylinux_2_28 x86_64-manylinux_2_28
COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins: .venv/runtime
	$(INSTALL) uv
	$(COMPILE) $(ARGS) -o requirements.txt
	$(COMPILE) $(ARGS) --extra dev -c requirements.txt -o requirements-dev.txt
	@for python in $(PYTHONS); do for system in $(SYSTEMS); do \
		$(BIN)/uv pip compile requirements.txt --quiet --only-binary :all: \
			--python-version $$python --python-platform $$system >/dev/null \
		|| { echo "No wheel for Python $$python on $$system: try ARGS='-P NAME==VERSION'"; exit 1; }; \
	done; done

clean:
	rm -rf .venv node_modules

node_modules: package.json package-lock.json
	npm ci --silent
	@touch $@

.venv/runtime: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Wordlane needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -r requirements.txt
	$(INSTALL) --no-deps --editable .
	@touch $@

.venv/dev: .venv/runtime requirements-dev.txt
	$(INSTALL) -r requirements-dev.txt
	@touch $@

.venv/bench: .venv/runtime benchmarks/requirements.txt
	$(INSTALL) -r benchmarks/requirements.txt
	@touch $@
