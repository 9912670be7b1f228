PYTHON ?= python3
HOST = 127.0.0.1
PORT = 8000
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# Many tests wait on a server, so three at once keep two cores busy.
SIDE_BY_SIDE = -n 3 --dist worksteal

.PHONY: run test check format

run: .venv/.installed
	@exec $(BIN)/pyramid serve --host $(HOST) --port $(PORT)

# Everything on the embedded default, then whatever touches the database on PostgreSQL and Redis.
# Hundreds of processes start, and each would compile the source again if it could keep no bytecode.
test: export PYTHONDONTWRITEBYTECODE =
test: .venv/.installed-dev node_modules/.installed
	NUMBA_CACHE_DIR=.cache/numba $(BIN)/python -c "import games.solver; games.solver.warm_up()"
	$(BIN)/pytest $(SIDE_BY_SIDE)
	PYTEST_SERVICES=1 $(BIN)/pytest $(SIDE_BY_SIDE)

check: export PYRAMID_DATA_DIR = .cache/check
check: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pyramid makemigrations --check --dry-run
	npm run --silent check

format: .venv/.installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed; name one with PYTHON=...")'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, which takes a minute the first time."
	@$(INSTALL) -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.installed

# Only the checks and the accessibility tests need Node; without it those tests skip and say so.
node_modules/.installed: package.json package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent && touch $@; fi
