PYTHON ?= python3
# Some shells and compilers export a HOST of their own, so only these two are taken from there.
HOST := $(or $(filter 0.0.0.0 ::,$(HOST)),127.0.0.1)
PORT ?= 8000
BIN = .venv/bin
# Wheels only: building NumPy or LLVM takes an hour, and usually fails. http-ece has none, and is plain Python.
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --only-binary :all: --no-binary http-ece
LOG = .venv/install.log
# Many tests wait on a server, so three at once keep two cores busy.
SIDE_BY_SIDE = -n 3 --dist worksteal
# What rests on plain SQL, locks or Redis, and so is tested on both set-ups.
ON_BOTH = tests/accounts tests/core tests/leaderboard tests/social tests/games/deals tests/games/live \
	tests/games/practice tests/games/puzzles tests/games/races tests/games/review/test_reviews.py \
	tests/games/test_audit.py tests/games/test_stopping.py tests/games/test_tasks.py \
	tests/moderation/test_actions.py tests/moderation/test_leavers.py tests/pyramid_site/database \
	tests/pyramid_site/hosting tests/pyramid_site/monitoring tests/pyramid_site/workflows \
	tests/pyramid_site/test_faults.py tests/pyramid_site/test_resubmission.py \
	tests/frontend/test_caching.py \
	tests/safety/test_several_processes.py tests/safety/test_simultaneous_requests.py
# It takes a minute, so it runs once, on the database that refuses more values.
ROUTE_FUZZING = tests/safety/test_fuzzing.py::test_no_path_query_or_form_value_breaks_a_route

.PHONY: run test test-all solver check check-python check-browser format messages

# Hundreds of processes start, and each would compile the source again if it could keep no bytecode.
test test-all solver check-python: export PYTHONDONTWRITEBYTECODE =

run: .venv/.installed
	@exec $(BIN)/pyramid serve --host $(HOST) --port $(PORT)

# Every feature on SQLite, in process or on one real server. It needs only Python.
test: solver
	$(BIN)/pytest $(SIDE_BY_SIDE) -m "not slow"

# Then browsers, faults, installs and upgrades; and then PostgreSQL and Redis.
test-all: test node_modules/.installed
	$(BIN)/pytest $(SIDE_BY_SIDE) -m slow --deselect $(ROUTE_FUZZING)
	PYTEST_SERVICES=1 $(BIN)/pytest $(SIDE_BY_SIDE) $(ON_BOTH) $(ROUTE_FUZZING)

solver: .venv/.installed-dev
	NUMBA_CACHE_DIR=.cache/numba $(BIN)/python -c "import games.solver; games.solver.warm_up()"

check: check-python check-browser

check-python: export PYRAMID_DATA_DIR = .cache/check
check-python: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djangofmt --check frontend/templates
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pyramid makemigrations --check --dry-run

check-browser: node_modules/.installed
	npm run --silent check

format: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/djangofmt frontend/templates
	npm run --silent format

# Gathers what is marked into each language's .po files, and compiles them. It needs GNU gettext.
messages: export PYRAMID_DATA_DIR = .cache/check
messages: .venv/.installed
	$(BIN)/pyramid makemessages --all
	$(BIN)/pyramid makemessages --all --domain djangojs
	$(BIN)/pyramid compilemessages --ignore '.*' --ignore node_modules

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed; name one with PYTHON=...")'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, which takes a minute the first time."
	@$(INSTALL) -c constraints.txt -e . 2>$(LOG) || { \
		echo "The tested versions do not fit $$($(BIN)/python -V) on this computer, or the network is down: see $(LOG). Try: rm -r .venv; make run PYTHON=python3.13" >&2; \
		exit 1; }
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --no-compile -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.installed

# Only the checks and the accessibility tests need Node; without it those tests skip and say so.
node_modules/.installed: package.json package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent && touch $@; fi
