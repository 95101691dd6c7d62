PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable
EVERY_EXTRA := pomegranate,dynamax,nltk,pytorch-crf,librosa,crfsuite,dask,test,lint

.PHONY: report test lint floors mutation published

# Which backend is right on which problem, and how fast each is: reports/latest/report.html.
report: .venv/pomegranate.installed
	$(BIN)/hmmbench check
	$(BIN)/hmmbench bench --quick

test: .venv/everything.installed
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

lint: .venv/everything.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The tests, on the oldest release that pyproject.toml allows of each dependency. CI leaves this out.
# For a lighter run: make floors FLOOR_EXTRAS=nltk,dask TESTS=tests/cli
FLOOR_EXTRAS ?= pomegranate,dynamax,nltk,pytorch-crf,librosa,crfsuite,dask
floors:
	$(PYTHON) -m venv --clear .venv-floors
	sed -n '/^dependencies/,/^\[project.scripts/p' pyproject.toml \
		| sed -nE 's/.*"([a-z0-9-]+)(\[[a-z]+\])?>=([0-9.]+)".*/\1==\3/p' > .venv-floors/floors.txt
	grep '^torch==' constraints.txt >> .venv-floors/floors.txt
	.venv-floors/bin/pip install --quiet --constraint .venv-floors/floors.txt \
		--editable '.[$(FLOOR_EXTRAS),test]'
	.venv-floors/bin/pytest $(TESTS)

# The share of a backend's mutants that the default check catches. CI leaves this out.
mutation: | $(BIN)/pip
	$(INSTALL) '.[mutation]'
	OPENBLAS_NUM_THREADS=1 $(BIN)/python tests/mutation/mutate.py

# The run that the figures in the docs come from. It wants an otherwise idle machine.
published: .venv/everything.installed
	$(BIN)/hmmbench check --out reports
	$(BIN)/hmmbench bench --out reports
	$(BIN)/hmmbench bench --draw 2027 --out reports/drawn
	$(BIN)/python benchmarks/picture.py reports/report.html
	$(BIN)/python benchmarks/commands.py reports/commands.csv
	$(BIN)/python benchmarks/engine.py reports/engine.csv
	$(BIN)/python benchmarks/features.py reports/features.csv
	$(BIN)/python benchmarks/learning.py reports/learning.csv
	$(BIN)/python benchmarks/crf.py reports/crf.csv
	$(BIN)/python benchmarks/mrf.py reports/mrf.csv

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/pomegranate.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[pomegranate]'
	touch $@

.venv/everything.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$(EVERY_EXTRA)]'
	touch $@ .venv/pomegranate.installed
