"""Backends that a TOML file names: in another interpreter, or any program."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import numpy as np
import pytest

import hmmbench
from hmmbench import HMMError
from hmmbench.backends import worker
from hmmbench.backends.asking import ask
from hmmbench.backends.registry import find
from hmmbench.backends.worker import Worker, WorkerFailure
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.problems.suite import select_cases

R_EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "r" / "hiddenmarkov.toml"
BACKENDS = """
import importlib.util
import numpy as np
import hmmbench

assert not importlib.util.find_spec("numba")

class Plain:
    version = "0.7"

    def log_likelihood(self, model, data):
        return [np.log(model.emission[0, x]).sum() for x in data.split(data.values)]

class Taught(Plain, hmmbench.Backend):
    pass
"""
DESCRIBES = """input(); print('{"protocol": 1, "methods": ["viterbi"]}', flush=True)"""


def toml(folder, **entries):
    file = folder / "far.toml"
    file.write_text("".join(f"{key} = {json.dumps(value)}\n" for key, value in entries.items()))
    return file


def program(folder, code):
    return find(toml(folder, command=[sys.executable, "-c", code]))


@pytest.mark.parametrize("name", ["Plain", "Taught"])
def test_an_interpreter_with_nothing_but_numpy(tmp_path, monkeypatch, name):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "bare", symlinks=True)
    [packages] = (tmp_path / "bare").glob("lib/*/site-packages")
    for part in Path(np.__file__).parents[1].glob("numpy*"):
        (packages / part.name).symlink_to(part)
    (tmp_path / "mine.py").write_text(BACKENDS)
    file = toml(tmp_path, python="bare/bin/python", backend=f"mine.py:{name}")
    [case] = select_cases(["one-state"])
    with Worker(find(file)) as far:
        assert (far.info.name, far.info.version, far.info.message) == ("far", "0.7", "")
        total = ask(far, OPERATIONS["log_likelihood"].call(case)).answer.sum()
    assert total == pytest.approx(np.log(case.model.emission[0, case.data.values]).sum())


def test_a_registered_backend_keeps_its_findings_under_another_name(tmp_path):
    file = toml(tmp_path, name="twin", python=sys.executable, backend="hmmlearn")
    table = hmmbench.check(backends=file, cases="never-visited", operations="baum_welch")
    assert "hmmlearn-empty-rows" in set(table.query("backend == 'twin'")["known"])
    assert table.attrs["passed"]


@pytest.mark.skipif("HMMBENCH_OLD_PYTHON" not in os.environ, reason="needs HMMBENCH_OLD_PYTHON")
def test_two_versions_of_hmmlearn_stand_in_one_table(tmp_path):
    file = toml(tmp_path, python=os.environ["HMMBENCH_OLD_PYTHON"], backend="hmmlearn")
    table = hmmbench.check(backends=[file, "hmmlearn"], cases="weather*")
    assert table.groupby("backend")["version"].first().nunique() == 3
    assert set(table.query("backend == 'far'")["status"]) == {"ok", "unsupported"}


def has_r():
    probe = ["Rscript", "-e", "library(HiddenMarkov); library(jsonlite)"]
    return shutil.which("Rscript") and not subprocess.run(probe, capture_output=True).returncode


def test_the_r_example_is_checked_and_timed():
    if not has_r():
        pytest.skip("needs R with HiddenMarkov and jsonlite")
    cases = ["weather*", "one-step", "never-visited", "impossible-first", "comeback-340"]
    checked = hmmbench.check(backends=R_EXAMPLE, cases=cases)
    assert checked.attrs["passed"]
    rows = checked.query("backend == 'HiddenMarkov'")
    assert rows.query("status == 'ok'")["operation"].nunique() == 6
    assert rows.query("known != ''")["known"].nunique() == 5
    timed = hmmbench.bench(backends=[R_EXAMPLE], cases=["weather"], operations=["posteriors"])
    assert set(timed["status"]) == {"ok"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("python = bare", r"not TOML.*line 1"),
        ("", "either python and backend, or command"),
        ('python = "python"', "either python and backend, or command"),
        ('comand = ["a"]', "Did you mean command"),
        ('command = "Rscript a.R"', "list of strings"),
        ('name = 3\ncommand = ["a"]', "name must be a string"),
        ('command = ["no-such-program"]', "no program no-such-program on the PATH"),
        ('python = "gone/python"\nbackend = "hmmlearn"', r"no program .*gone/python"),
        ('python = "python"\nbackend = "gone.py:Mine"', "gone.py is not a Python file"),
        ("#" * 10**5, "past the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused(tmp_path, text, said):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(HMMError, match=f"bad.toml: .*{said}"):
        find(tmp_path / "bad.toml")


def test_a_file_as_windows_saves_it(tmp_path):
    text = f"name = 'né'\r\n\r\ncommand = ['{sys.executable}']\r\n"
    (tmp_path / "MINE.TOML").write_bytes(text.encode("utf-8-sig"))
    assert find(tmp_path / "MINE.TOML").name == "né"


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [
        ("print('Welcome!', flush=True); input(); input()", "error", "It sent 'Welcome!'"),
        ("while True: print('y')", "error", "print to standard error"),
        ("raise SystemExit('no licence')", "error", "(exit status 1). It last printed: no licence"),
        ("print(input())", "error", '"methods": None'),
        ("""print('{"protocol": 2}')""", "error", '"protocol": 2, expected 1'),
        ("""print('{"error": "Not here.", "kind": "unavailable"}')""", "unavailable", "Not here."),
    ],
)
def test_a_program_that_does_not_start_is_told_why(tmp_path, code, status, said):
    with Worker(program(tmp_path, code)) as far:
        assert far.info.status == status
        assert said in far.info.message


def test_a_silent_program_times_out(tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "_SHORTEST_START_SECONDS", 0)
    with Worker(program(tmp_path, "input(); input()"), timeout=0.3) as far:
        assert (far.info.status, far.info.message) == ("timeout", "No answer in 0.3 s.")


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ({}, '"answers" is not a list of 1'),
        ({"answers": [0], "seconds": [-1]}, "expected numbers from 0 up"),
        ({"answers": [{"same": True}], "seconds": [1]}, "as a first answer"),
    ],
)
def test_a_bad_reply_costs_the_process(tmp_path, reply, said):
    code = f"{DESCRIBES}; input(); print({json.dumps(reply)!r}, flush=True); input()"
    call = OPERATIONS["viterbi"].call(*select_cases(["weather"]))
    with Worker(program(tmp_path, code)) as far:
        far.start()
        with pytest.raises(WorkerFailure, match=said):
            far.run(call, [0], 60)
        assert far.pid is None
