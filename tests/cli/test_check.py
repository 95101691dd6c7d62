import json
import os
import shlex
from contextlib import chdir
from pathlib import Path

import faulty_backends
import pandas as pd
import pytest
from commands import printed, refusal, run

from hmmbench import HMM
from hmmbench.checking import counterexamples

FAULTY = faulty_backends.__file__
SCORES = ("--operation", "log_likelihood")


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # How far a case shrinks must not depend on the machine's load.
    monkeypatch.setattr(counterexamples, "_SECONDS", dict.fromkeys(counterexamples._SECONDS, 600))


def table():
    return pd.read_csv("reports/latest/checks.csv", keep_default_na=False)


def details():
    return json.loads(Path("reports/latest/run.json").read_text())["check"]


def test_a_failure_is_shrunk_and_the_printed_command_replays_it():
    backend = ("--backend", f"{FAULTY}:NoBacktrace")
    output, _ = run("check", *backend, "--case", "durbin*", "--operation", "viterbi", status=1)
    [found] = details()["counterexamples"]
    assert f"(cd {Path('reports/latest').absolute()} && {found['command']})" in output
    file = Path("reports/latest", found["file"])
    [sequence] = json.loads(file.read_text())["sequences"]
    assert len(sequence) <= 4
    with chdir("reports/latest"):
        output, _ = run(*shlex.split(found["command"])[1:], status=1)
    assert output.startswith("Reproduced: NoBacktrace fails on NoBacktrace-viterbi-inaccurate.")
    # Replaying into the folder that holds the file, with the fault gone, keeps the file.
    output = printed("check", "--backend", f"{FAULTY}:LogSpace", "--case", str(file))
    assert output.startswith("Not reproduced: LogSpace is right")
    assert file.exists()
    Path("mine.py").write_text("import no_such_library")
    output, _ = run("check", "--backend", "mine.py:Mine", "--case", str(file), status=1)
    assert output.startswith("Could not replay")


def test_known_findings_do_not_fail_the_run():
    run(
        "check",
        "--backend",
        "hmmlearn-scaling",
        "--case",
        "underflowing",
        "--case",
        "weather",
        *SCORES,
    )
    assert table()["known"].tolist() == ["", "", "hmmlearn-underflow", ""]
    states = {finding["name"]: finding["state"] for finding in details()["findings"]}
    assert (states["hmmlearn-underflow"], states["hmmlearn-empty-rows"]) == ("seen", "not run")
    [found] = details()["counterexamples"]
    small = json.loads(Path("reports/latest", found["file"]).read_text())
    assert len(small["start"]) == len(small["emission"][0]) == 2


def test_a_deliberate_limit_is_not_called_a_fault():
    cases = ("--case", "impossible-at-once", "--case", "weather")
    output = printed("check", "--backend", "hmmlearn-scaling", *cases, *SCORES)
    assert "A deliberate limit that spares the default settings." in output
    assert "A fault" not in output


def test_a_finding_that_no_longer_reproduces_is_reported_as_fixed():
    Path("mine.py").write_text("from plain_backends import LogSpace\nclass Mine(LogSpace): pass\n")
    Path("mine.findings.toml").write_text(
        '[old]\ncause = "NaN."\nbackends = ["Mine"]\noperations = ["log_likelihood"]\n'
        'when = "length-one"\nsymptoms = ["nan"]\nexample = "one-step"\n'
    )
    output = printed("check", "--backend", "mine.py:Mine", "--case", "one-step", *SCORES)
    assert details()["findings"][0]["state"] == "fixed"
    assert "fixed" in output.lower()


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("import no_such_library", "unavailable", "no_such_library"),
        ("1 / 0", "error", "ZeroDivisionError: division by zero (mine.py, line 1)"),
        ("import os; os.abort()", "error", "died"),
        ("import hmmbench\nclass Mine(hmmbench.Backend): pass", "unsupported", "no log_likelihood"),
    ],
)
def test_a_named_backend_that_gets_nothing_right_fails(source, status, said):
    Path("mine.py").write_text(source)
    output, _ = run("check", "--backend", "mine.py:Mine", "--case", "weather", *SCORES, status=1)
    assert output.startswith("FAILED")
    assert "0 new failures" not in output
    assert table()["status"].tolist() == ["ok", status]
    assert said in table()["message"][1]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--backend", "absent.py:Mine"], "absent.py is not a Python file"),
        (["--backend", f"{FAULTY}:Absent"], "defines no class 'Absent'"),
        (["--backend", f"{FAULTY}:FAULTS"], "not a subclass of hmmbench.Backend"),
        (["--case", "absent.json"], "absent.json"),
        (["--corpus", "absent.conllu"], "absent.conllu"),
        (["--model", "absent.json"], "give both"),
    ],
)
def test_bad_usage_exits_2_and_writes_nothing(arguments, said):
    assert said in refusal("check", *arguments)
    assert not Path("reports").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tagged.txt", "the/D dog/N runs/V\na/D cat/N\n"),
        ("log.csv", "sequence,symbol,state\n1,a,X\n1,b,Y\n2,a,Y\n2,,X\n"),
        ("words.txt", "我们 喜欢 你\n你 好\n"),
    ],
)
def test_a_corpus_in_each_labelled_format(name, text):
    Path(name).write_text(text, encoding="utf-8")
    run("check", "--backend", "reference", "--corpus", name, "--operation", "estimate")
    assert set(table()["case"]) == {Path(name).stem}


def test_own_model_and_data():
    HMM([1.0], [[1.0]], [[0.5, 0.5]], symbols=["heads", "tails"]).save("coin.json")
    Path("tosses.txt").write_text("heads tails heads\n")
    own = ("--model", "coin.json", "--data", "tosses.txt")
    run("check", "--backend", "reference", *own, *SCORES)
    assert table()["value"].tolist() == pytest.approx([-2.0794415416798357])


def test_a_missing_method_is_not_repeated_for_every_combined_case():
    Path("mine.py").write_text("import hmmbench\nclass Mine(hmmbench.Backend): pass")
    cases = ("--case", "weather", "--case", "one-step", "--case", "mix-one-state*")
    run("check", "--backend", "mine.py:Mine", *cases, *SCORES, status=1)
    asked = table().groupby("backend")["case"].agg(list)
    assert len(asked["reference"]) > len(asked["Mine"])
    assert asked["Mine"] == ["weather", "one-step"]


def test_listings():
    assert "seven-symbols " in printed("check", "--list")
    output = printed("backends", "--backend", "hmmlearn", "--backend", f"{FAULTY}:NoBacktrace")
    for word in ("hmmlearn-empty-rows", "frozen", "NoBacktrace", "end, missing", "float64"):
        assert word in output


def test_a_file_may_be_named_after_its_library():
    Path("hmmlearn.py").write_text(
        "from hmmbench_adapters.hmmlearn import Hmmlearn\nclass Mine(Hmmlearn): pass\n"
    )
    assert printed("backends", "--backend", "hmmlearn.py:Mine").startswith("Mine  0.")


def test_a_missing_library_says_how_to_get_it(monkeypatch):
    Path("sitecustomize.py").write_text("import sys\nsys.modules['nltk'] = None\n")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()), prepend=os.pathsep)
    run("check", "--backend", "nltk", "--case", "weather", *SCORES, status=1)
    assert table()["status"].tolist() == ["ok", "unavailable"]
    assert "pip install 'hmmbench[nltk]'" in table()["message"][1]
