import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from commands import figures, printed, refusal, run
from saved_files import EXAMPLES, real_data, saved

import hmmbench
from hmmbench import HMM

WEATHER_CORPUS = """\
shop/R clean/R shop/S walk/R shop/S clean/S
walk/S shop/R shop/R walk/S clean/S walk/R
clean/R clean/S walk/S shop/R shop/R clean/S
clean/R walk/S clean/S shop/S walk/S clean/R
shop/R clean/R walk/R clean/R shop/R walk/S
"""
ROWS = [
    (number, *token.split("/"))
    for number, line in enumerate(WEATHER_CORPUS.splitlines())
    for token in line.split()
]
FRAME = pd.DataFrame(ROWS, columns=["sequence", "symbol", "state"])
GENOME = EXAMPLES / "genome.fa"


def assert_same(first, second, tolerance=1e-9):
    assert (first.states, first.symbols, first.task) == (second.states, second.symbols, second.task)
    for name in ("start", "transition", "emission"):
        np.testing.assert_allclose(getattr(first, name), getattr(second, name), atol=tolerance)


@pytest.fixture
def small_batches(monkeypatch):
    """Make every sequence its own batch and chunk, as in data larger than memory."""

    def shrink():
        for module in ("conllu", "lines", "table", "fasta"):
            monkeypatch.setattr(f"hmmbench.data.formats.{module}.BATCH_STEPS", 1)
        monkeypatch.setattr("hmmbench.tasks.pools.MEMORY_STEPS", 1)
        monkeypatch.setattr("hmmbench.tasks.pools.CHUNK_STEPS", 1)

    return shrink


@pytest.mark.parametrize("form", ["tagged", "table", "two files", "frame"])
def test_labels_are_counted_exactly(tmp_path, form):
    half = WEATHER_CORPUS.index("clean/R clean/S")
    sources = {
        "tagged": [saved(tmp_path, "a.txt", WEATHER_CORPUS)],
        "table": [saved(tmp_path, "a.csv", FRAME.to_csv())],
        "two files": [saved(tmp_path, "b.txt", WEATHER_CORPUS[:half]), FRAME[FRAME.sequence > 1]],
        "frame": FRAME,
    }
    emission = [np.array([6, 7, 3]) / 16, np.array([5, 3, 6]) / 14]
    transition = [[7 / 14, 7 / 14], [5 / 11, 6 / 11]]
    expected = HMM([0.8, 0.2], transition, emission, states="RS", symbols=["clean", "shop", "walk"])
    assert_same(hmmbench.train(sources[form]), expected, 1e-15)


def test_two_states_find_the_made_up_regions(tmp_path):
    model = tmp_path / "model.json"
    out, err = run("train", GENOME, "--states", "1..3", "-o", model)
    assert not out
    assert "log-likelihood" in err
    assert len(HMM.load(model).states) == 2
    rows = [line.split("\t") for line in printed("decode", model, GENOME).splitlines()]
    ends = [int(row[2]) for row in rows if row[0] == "chrB"]
    assert ends == [pytest.approx(360, abs=25), 900]


def test_a_model_remembers_how_its_data_was_read(tmp_path):
    model, text = tmp_path / "model.json", saved(tmp_path, "a.txt", "A tale, a tail.\n")
    run("train", text, "--unit", "letters", "--states", 2, "-o", model)
    assert figures("score", model, text)["symbols"] == len("a tale a tail")
    assert "unknown symbol 'z'" in refusal("score", model, saved(tmp_path, "b.txt", "Zeal"))
    run("train", GENOME, "--kmer", 2, "--states", 2, "--iterations", 2, "-o", model)
    assert HMM.load(model).emission.shape == (2, 16)
    assert figures("score", model, saved(tmp_path, "a.fa", ">a\nACGNT"))["symbols"] == 4


def test_partial_labels_name_and_steer_the_states():
    truth = HMM([0.5, 0.5], [[0.9, 0.1], [0.2, 0.8]], [[0.9, 0.1], [0.2, 0.8]], states=["z", "a"])
    drawn = truth.sample(5000, seed=0)
    states = [state if step % 10 == 0 else None for step, state in enumerate(drawn.states)]
    frame = pd.DataFrame({"sequence": np.arange(5000) // 100, "symbol": drawn.symbols})
    model = hmmbench.train(frame.assign(state=states))
    assert model.states == ("a", "z")
    np.testing.assert_allclose(model.transition[::-1, ::-1], truth.transition, atol=0.04)
    np.testing.assert_allclose(model.emission[::-1], truth.emission, atol=0.04)


JOBS = {
    "counts": ("visits.csv", {}),
    "tagger": ("tagged.txt", {"task": "tag"}),
    "segmenter": ("segmented.txt", {"task": "segment"}),
    "Baum-Welch": ("genome.fa", {"states": 2, "restarts": 2, "iterations": 4}),
}


@pytest.mark.parametrize("job", JOBS)
def test_chunks_give_the_same_model(small_batches, job):
    name, options = JOBS[job]
    whole = hmmbench.train(EXAMPLES / name, **options)
    small_batches()
    assert_same(hmmbench.train(EXAMPLES / name, **options), whole)


def test_a_cluster_gives_the_same_models(tmp_path):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        address = cluster.scheduler_address
        for name, options in JOBS.values():
            files = [EXAMPLES / name] * 2
            flags = [part for key, value in options.items() for part in (f"--{key}", value)]
            run("train", *files, *flags, "--scheduler", address, "-o", tmp_path / "model.json")
            assert_same(HMM.load(tmp_path / "model.json"), hmmbench.train(files, **options))
        tagged = [EXAMPLES / "tagged.txt"] * 2
        options = {"initial": hmmbench.train(tagged, "tag"), "iterations": 2}
        there = hmmbench.train(tagged, scheduler=address, **options)
        assert_same(there, hmmbench.train(tagged, **options))
        bad = saved(tmp_path, "bad.fa", ">a\nACGT\nAC1T\n")
        message = refusal("train", bad, "--states", 2, "--scheduler", address, "-o", tmp_path / "m")
        assert "bad.fa, line 3" in message


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_fit_keeps_its_best_model(tmp_path, stop):
    letters = "".join(np.random.default_rng(0).choice(list("ACGT"), 20_000))
    data, model = saved(tmp_path, "a.fa", f">a\n{letters}\n"), tmp_path / "model.json"
    options = ["--states", "12", "--tolerance", "0", "--iterations", "1000000", "-o", model]
    command = [sys.executable, "-m", "hmmbench", "train", data, *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline().startswith(b"Read ")
        assert b"log-likelihood" in process.stderr.readline()
        process.send_signal(stop)
        assert b"Saved the best model so far" in process.stderr.read()
    assert process.returncode == 130
    assert HMM.load(model).task.alphabet == "dna"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("a b\n", [], "has no labels. Give --states"),
        ("a b\n", ["--task", "tag"], "line 1: 'a' is not a word/TAG pair"),
        ("a b\n", ["--states", "3..2"], "--states is '3..2'"),
        ("a b\n", ["--states", "0"], "--states is '0'"),
        ("a b\n", ["--states", "99999"], "too many"),
        ("abab\nbaba\n", ["--states", "2"], "--unit characters"),
        ("我喜欢\n喝茶\n", ["--task", "segment"], "no spaces"),
        ("a/X\n", ["--task", "tag", "--states", "2"], "--states does not apply"),
        ("a/X b/X\n", ["--restarts", "2"], "--restarts does not apply"),
        ("a b\n", ["--states", "2", "--format", "text", "--kmer", "2"], "--kmer is for FASTA"),
        (">a\nACGT\n", ["--task", "segment"], "reads as fasta"),
        ("sequence,symbol\n1,\n", ["--states", "2"], "every symbol is missing"),
        ("sequence,symbol,state\n1,a,X\n1,a,\n", ["--task", "tag"], "line 3: the label is missing"),
        ("sequence,symbol,state\n1,a,X\n1,a,\n", ["--states", "2..3"], "partly labelled"),
    ],
)
def test_refusals_leave_the_old_model(tmp_path, text, options, message):
    old = saved(tmp_path, "model.json", "old")
    assert message in refusal("train", saved(tmp_path, "data", text), *options, "-o", old)
    assert old.read_text() == "old"


def test_files_of_different_alphabets_are_refused(tmp_path):
    files = GENOME, saved(tmp_path, "a.fa", ">a\nMENLQ\n")
    assert "different kinds" in refusal("train", *files, "--states", 2, "-o", tmp_path / "m.json")


def test_the_output_is_checked_first(tmp_path):
    data = saved(tmp_path, "data.txt", WEATHER_CORPUS)
    assert "is an input" in refusal("train", data, "-o", data)
    assert "cannot be written" in refusal("train", data, "-o", tmp_path / "no" / "model.json")


def test_two_states_split_lambda_by_gc_content():
    model = hmmbench.train(real_data("lambda_virus.fa"), states=2)
    steps = hmmbench.decode(model, real_data("lambda_virus.fa"))
    low, high = sorted(steps.symbol.isin(["G", "C"]).groupby(steps.state).mean())
    assert low < 0.46 < 0.53 < high
    assert (steps.state.diff() != 0).sum() < 30


def test_two_states_split_vowels_from_consonants():
    model = hmmbench.train(real_data("pride-and-prejudice.txt"), states=2, unit="letters")
    owner = dict(zip(model.symbols, model.emission.argmax(axis=0), strict=True))
    assert {owner[vowel] for vowel in "aeiou"} == {1 - owner[letter] for letter in "bcdlmnrst"}
    assert len({owner[vowel] for vowel in "aeiou"}) == 1
