PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PIN := $(BIN)/uv pip compile pyproject.toml --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make pins" --quiet

# Tests start Python many times. Each start would compile Casino afresh, and spin up BLAS threads.
unexport PYTHONDONTWRITEBYTECODE
test test-all: export OPENBLAS_NUM_THREADS := 1

.PHONY: run test test-all lint format bench translations images screenshots pins

run: $(VENV)/installed
	@$(BIN)/python app.py $(ARGS)

test: $(VENV)/installed-test
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal -m "not slow" $(ARGS)

test-all: $(VENV)/installed-dev
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m scripts.formatting --check
	$(BIN)/python -m scripts.translations --check
	$(BIN)/mypy

format: $(VENV)/installed-dev
	$(BIN)/ruff format .
	$(BIN)/python -m scripts.formatting

bench: $(VENV)/installed-dev
	$(BIN)/python -m scripts.bench $(ARGS)

translations: $(VENV)/installed-dev
	$(BIN)/python -m scripts.translations $(ARGS)

images: $(VENV)/installed-dev
	$(BIN)/python -m scripts.outcomes

screenshots: $(VENV)/installed-dev
	$(BIN)/python -m scripts.screenshots
	$(BIN)/python -m scripts.night_picture

pins: $(VENV)/installed-dev
	$(PIN) --extra test -o requirements.txt
	$(PIN) --extra test-tools --constraint requirements.txt -o tests/requirements.txt

$(VENV)/installed: requirements.txt
	@$(PYTHON) scripts/install.py --quiet

$(VENV)/installed-test: $(VENV)/installed tests/requirements.txt
	$(INSTALL) -r tests/requirements.txt
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed-test pyproject.toml
	$(INSTALL) -c tests/requirements.txt -e ".[dev]"
	@touch $@
