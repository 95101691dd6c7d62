import re
from pathlib import Path

import pandas as pd
import pytest

import hmmbench
from hmmbench.benchmarking.load import LoadMeter
from hmmbench.cli.main import main

FILE = Path(__file__).with_name("odd_backends.py")
ONE_JOB = ("--operation", "log_likelihood", "--budget", "600")


def run(*arguments):
    with pytest.raises(SystemExit) as exit:
        main(["bench", *map(str, arguments)])
    return exit.value.code


def test_a_users_shape_is_timed_and_reported(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(LoadMeter, "load", lambda self: 0.0)  # Other tests run beside this one.
    shape = ("--states", 3, "--symbols", 5, "--sequences", 2, "--length", 7, "--threads", 1)
    assert run(*shape, *ONE_JOB, "--backend", f"{FILE}:Plain", "--out", tmp_path) == 0
    table = pd.read_csv(tmp_path / "timings.csv")
    assert table["backend"].value_counts().to_dict() == {"reference": 15, "Plain": 15}
    sizes = table[["states", "symbols", "sequences", "length", "threads", "status"]]
    assert sizes.drop_duplicates().values.tolist() == [[3, 5, 2, 7, 1, "ok"]]
    assert capsys.readouterr().out.startswith("Fastest with a right answer")
    assert "k3-m5-2x7" in (tmp_path / "report.html").read_text()


def test_a_loaded_run_says_so_and_ranks_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(LoadMeter, "load", lambda self: 0.9)
    assert run("--case", "weather", *ONE_JOB, "--backend", f"{FILE}:Plain", "--out", tmp_path) == 0
    for text in (capsys.readouterr().out, (tmp_path / "report.md").read_text()):
        assert "Disturbed by load: other programs took 0.9" in text
        assert "Fastest" not in text
        assert not re.search(r"Plain.*\dx", text)


def test_a_wrong_or_silent_backend_fails_the_run(tmp_path, capsys):
    backends = ("--backend", f"{FILE}:WrongOnceWarm", "--backend", f"{FILE}:Idle")
    assert run("--case", "weather", *ONE_JOB, *backends, "--out", tmp_path) == 1
    summary = capsys.readouterr().out
    assert summary.startswith("FAILED: 1 new failure")
    assert "Idle gave no right answer." in summary


def test_a_users_corpus_and_model_are_timed(tmp_path):
    (tmp_path / "tagged.txt").write_text("the/D dog/N runs/V\na/D cat/N\n")
    (tmp_path / "days.txt").write_text("walk shop walk\nshop\n")
    hmmbench.HMM([1.0], [[1.0]], [[0.5, 0.5]], symbols=["shop", "walk"]).save(tmp_path / "m.json")
    table = hmmbench.bench(
        corpus=tmp_path / "tagged.txt",
        model=tmp_path / "m.json",
        data=tmp_path / "days.txt",
        backends=["reference"],
        operations=["log_likelihood", "estimate"],
        budget=600,
    )
    jobs = table[["case", "operation", "states", "steps", "status"]].drop_duplicates()
    assert sorted(jobs.values.tolist()) == [
        ["days", "log_likelihood", 1, 4, "ok"],
        ["tagged", "estimate", 3, 5, "ok"],
        ["tagged", "log_likelihood", 3, 5, "ok"],
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--case", "wether"], "This run has: weather"),
        (["--operation", "forward"], "Choose from log_likelihood"),
        (["--backend", "hmmlern"], "Unknown backend"),
        (["--states", "0"], "states is 0"),
        (["--threads", "0"], "threads is 0"),
        (["--seed", "-1"], "negative"),
        (["--budget", "nan"], "budget is nan"),
        (["--model", "m.json"], "go together"),
        (["--corpus", "absent.conllu"], "absent.conllu"),
    ],
)
def test_bad_usage_exits_2_and_writes_nothing(tmp_path, capsys, arguments, cause):
    assert run(*arguments, "--out", tmp_path / "out") == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
