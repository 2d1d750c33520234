# Each target installs what it needs into $(VENV).
PYTHON ?= python3
VENV ?= .venv
# A large download, used only to test tensors and torchao's recipes. `make test-tools TORCH=` skips it and those tests.
TORCH ?= torch==2.13.0
TORCHAO := torchao==0.18.0
# How many examples Hypothesis tries in `make test`: `brief` is 60, and `seeded` is 300.
HYPOTHESIS ?= brief

BIN := $(VENV)/bin
# pip would compile on one core, and each package's own tests too.
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile $(1) \
	&& { $(BIN)/python -m compileall -qq -j 0 -x 'site-packages/.*/tests?/' $(VENV)/lib || true; }
# The tests start many interpreters, which must not each compile the project again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses auto --maxprocesses 8 --dist worksteal
SECOND_HALF := tools or exhaustive

.PHONY: conformance test test-tools toolchain lint bench vectors faults casts reference options

conformance: $(VENV)/.installed
	$(BIN)/vcvt check --arch mi300x --all-published

# Every test is in exactly one of these two. The first needs only pip.
test: $(VENV)/.installed-test
	$(PYTEST) --hypothesis-profile $(HYPOTHESIS) -m 'not ($(SECOND_HALF))'

test-tools: $(VENV)/.installed-test-tools $(if $(TORCH),$(VENV)/.torch) toolchain
	$(PYTEST) -m '$(SECOND_HALF)'

# A C compiler, clang 22, three lines of hip-python, NVRTC, a real ROCm, and Chromium.
toolchain: | $(BIN)/pip
	@hardware_runner/tests/fetch-toolchain.sh $(BIN)/python .toolchain

lint: $(VENV)/.installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# It also redraws the chart in docs/.
bench: $(VENV)/.installed-bench $(VENV)/.torch toolchain
	$(BIN)/python benchmarks/speed.py docs/speed.svg
	$(BIN)/python benchmarks/kin.py
	$(BIN)/python benchmarks/mx.py
	$(BIN)/python benchmarks/kernels.py
	$(BIN)/python benchmarks/cluster.py

# These five rewrite the generated files that are committed. A test fails while one is stale.
vectors: $(VENV)/.installed
	rm -rf vectors/vcvt_vectors/data/model
	$(BIN)/vcvt vectors generate -o vectors/vcvt_vectors/data/model
	$(BIN)/python -m vcvt_vectors._triton_replay vectors/vcvt_vectors/data/published
	$(BIN)/vcvt vectors index -o emulator/vcvt/isa/evidence.json

faults: $(VENV)/.installed-test
	PYTHONPATH=conformance/tests $(BIN)/python -m wrong_emulators

casts: $(VENV)/.installed-test-tools $(VENV)/.torch
	$(BIN)/python -m vcvt_reports.casts_page docs/casts.md

reference: $(VENV)/.installed-report
	$(BIN)/vcvt report --markdown -o reports/reference

options: $(VENV)/.installed
	$(BIN)/python -m vcvt_cli.options_page docs/options.md

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "vcvt needs Python 3.11 or later; name one with PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(call INSTALL,--editable .)
	@touch $@

$(VENV)/.installed-%: pyproject.toml | $(BIN)/pip
	$(call INSTALL,--editable '.[$*]')
	@touch $@ $(VENV)/.installed

$(VENV)/.torch: Makefile | $(BIN)/pip
	$(call INSTALL,'$(TORCH)' '$(TORCHAO)')
	@touch $@
