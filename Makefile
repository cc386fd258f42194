PYTHON ?= python3
BIN := .venv/bin
UV_VERSION := 0.14.0
# The tests start many processes, and each would compile the package afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test test-deployment lint format lock benchmark

install: .venv/.installed

.venv/.installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	touch $@

demo: install
	@$(BIN)/xo-data demo

# One worker for each core. More would cost more than they gain, since each has to import and collect everything.
test: install
	$(BIN)/pytest -m "not deployment" --numprocesses 2 --dist loadgroup --durations 25

test-deployment: install
	$(BIN)/pytest -m deployment xo_data_dagster_tests/orchestration xo_data_dagster_tests/deploy

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/python -m xo_data_dagster_tests.quick_sqlfluff lint dbt/models dbt/tests

format: install
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	$(BIN)/python -m xo_data_dagster.run.dbt.declared
	$(BIN)/python -m xo_data_dagster_tests.dictionary
	$(BIN)/python -m xo_data_dagster_tests.gold_interface

# A compiled lock names no package index, so it installs through any mirror.
lock: install
	$(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --extra dev \
		--no-header --no-annotate pyproject.toml --output-file requirements.lock

# For example: make benchmark ARGS="--scale 0.1 --only daily"
benchmark: install
	@$(BIN)/python -m benchmarks.speed $(ARGS)
