import json
import shlex
from pathlib import Path

import faulty_backends
import pandas as pd
import pytest

from hmmbench import HMM
from hmmbench.cli.main import main

FAULTY = faulty_backends.__file__
SCORES = ("--operation", "log_likelihood")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        return stop.value.code or 0, "".join(capsys.readouterr())

    return run


def table():
    return pd.read_csv("reports/latest/checks.csv", keep_default_na=False)


def details():
    return json.loads(Path("reports/latest/run.json").read_text())["check"]


def test_a_failure_is_shrunk_and_the_printed_command_replays_it(run):
    backend = ("--backend", f"{FAULTY}:NoBacktrace")
    status, _ = run("check", *backend, "--case", "durbin*", "--operation", "viterbi")
    assert status == 1
    [found] = details()["counterexamples"]
    file = Path("reports/latest", found["file"])
    [sequence] = json.loads(file.read_text())["sequences"]
    assert len(sequence) <= 4
    assert run(*shlex.split(found["command"])[1:])[0] == 1
    # Replaying into the folder that holds the file, with the fault gone, keeps the file.
    assert run("check", "--backend", f"{FAULTY}:LogSpace", "--case", str(file))[0] == 0
    assert file.exists()


def test_known_findings_do_not_fail_the_run(run):
    assert (
        run(
            "check",
            "--backend",
            "hmmlearn-scaling",
            "--case",
            "underflowing",
            "--case",
            "weather",
            *SCORES,
        )[0]
        == 0
    )
    assert table()["known"].tolist() == ["", "", "hmmlearn-underflow", ""]
    states = {finding["name"]: finding["state"] for finding in details()["findings"]}
    assert (states["hmmlearn-underflow"], states["hmmlearn-empty-rows"]) == ("seen", "not run")
    [found] = details()["counterexamples"]
    small = json.loads(Path("reports/latest", found["file"]).read_text())
    assert len(small["start"]) == len(small["emission"][0]) == 2


def test_a_finding_that_no_longer_reproduces_is_reported_as_fixed(run):
    Path("mine.py").write_text("from plain_backends import LogSpace\nclass Mine(LogSpace): pass\n")
    Path("mine.findings.toml").write_text(
        '[old]\ncause = "NaN."\nbackends = ["Mine"]\noperations = ["log_likelihood"]\n'
        'when = "length-one"\nsymptoms = ["nan"]\nexample = "one-step"\n'
    )
    status, output = run("check", "--backend", "mine.py:Mine", "--case", "one-step", *SCORES)
    assert (status, details()["findings"][0]["state"]) == (0, "fixed")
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
def test_a_named_backend_that_gets_nothing_right_fails(run, source, status, said):
    Path("mine.py").write_text(source)
    assert run("check", "--backend", "mine.py:Mine", "--case", "weather", *SCORES)[0] == 1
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
def test_bad_usage_exits_2_and_writes_nothing(run, arguments, said):
    status, output = run("check", *arguments)
    assert status == 2
    assert said in " ".join(output.split())
    assert not Path("reports").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tagged.txt", "the/D dog/N runs/V\na/D cat/N\n"),
        ("log.csv", "sequence,symbol,state\n1,a,X\n1,b,Y\n2,a,Y\n2,,X\n"),
        ("words.txt", "我们 喜欢 你\n你 好\n"),
    ],
)
def test_a_corpus_in_each_labelled_format(run, name, text):
    Path(name).write_text(text, encoding="utf-8")
    assert (
        run("check", "--backend", "reference", "--corpus", name, "--operation", "estimate")[0] == 0
    )
    assert set(table()["case"]) == {Path(name).stem}


def test_own_model_and_data(run):
    HMM([1.0], [[1.0]], [[0.5, 0.5]], symbols=["heads", "tails"]).save("coin.json")
    Path("tosses.txt").write_text("heads tails heads\n")
    own = ("--model", "coin.json", "--data", "tosses.txt")
    assert run("check", "--backend", "reference", *own, *SCORES)[0] == 0
    assert table()["value"].tolist() == pytest.approx([-2.0794415416798357])


def test_listings(run):
    assert "seven-symbols " in run("check", "--list")[1]
    status, output = run("backends", "--backend", "hmmlearn", "--backend", f"{FAULTY}:NoBacktrace")
    assert status == 0
    for word in ("hmmlearn-empty-rows", "frozen", "NoBacktrace", "end, missing", "float64"):
        assert word in output
