import csv

import numpy as np
import pandas as pd
import pytest
from commands import figures, printed, refusal

import hmmbench
from hmmbench import HMM, Channels
from hmmbench.core.task import Task
from hmmbench.tasks import predicting

RANDOM = np.random.default_rng(0)
SEQUENCES = {"p": "abca", "q": "c", "r": "bbd", "s": "da", "t": "ab"}
LOG = pd.DataFrame(
    [(name, symbol) for name, steps in SEQUENCES.items() for symbol in steps],
    columns=["sequence", "symbol"],
)


def rows(n_rows, width):
    return RANDOM.dirichlet(np.ones(width), n_rows)


def likelihood(model, steps):
    return np.exp(model.log_likelihood(list(steps)))


@pytest.mark.parametrize("context", [None, 1])
def test_a_prediction_is_a_ratio_of_likelihoods(context, monkeypatch):
    monkeypatch.setattr(predicting, "_BLOCK_SIZE", 9)
    emission = rows(8, 4).reshape(2, 16) if context else rows(2, 4)
    model = HMM([0.3, 0.7], rows(2, 2), emission, symbols="abcd", task=Task(context=context))
    found = hmmbench.predict(model, LOG, 2)
    assert list(found.columns) == ["sequence", "rank", "symbol", "probability"]
    assert list(found["rank"]) == [1, 2] * 5
    for name, steps in SEQUENCES.items():
        chances = {s: likelihood(model, steps + s) / likelihood(model, steps) for s in "abcd"}
        best, own = sorted(chances, key=chances.get)[:1:-1], found[found.sequence == name]
        assert list(own.symbol) == best
        assert list(own.probability) == pytest.approx([chances[s] for s in best])


def test_the_chance_of_ending(tmp_path):
    """Only "z" tells the states apart, and its state always ends."""
    emission = [[0.75, 0.25, 0], [0.5, 0, 0.5]]
    model = HMM([0.5, 0.5], [[0.8, 0], [0, 0]], emission, end=[0.2, 1], symbols="xyz")
    model.save(path := tmp_path / "model.json")
    (data := tmp_path / "data.txt").write_text("z\nx\n")
    done, first, second = figures("predict", path, data)["predictions"]
    assert (done["symbol"], done["probability"], done["end"]) == (None, None, 1)
    assert (first["symbol"], second["symbol"]) == ("x", "y")
    assert (first["probability"], first["end"]) == pytest.approx((0.75, 0.6 * 0.2 + 0.4))
    table = list(csv.DictReader(printed("predict", path, data).splitlines()))
    assert [row["symbol"] for row in table] == ["", "x", "y"]
    data.write_text("x\ny z\n")
    assert "data.txt, line 2" in refusal("predict", path, data)


def test_each_channel_is_ranked_by_itself():
    tables = Channels({"symbol": [[0.1, 0.2, 0.3, 0.4]], "size": [[0.5, 0.5]]})
    model = HMM([1], [[1]], tables, symbols=Channels({"symbol": "abcd", "size": "SL"}))
    found = hmmbench.predict(model, LOG.assign(size="L"), 1)
    assert found[:3].to_numpy().tolist() == [
        ["p", "symbol", 1, "d", pytest.approx(0.4)],
        ["p", "size", 1, "S", pytest.approx(0.5)],
        ["q", "symbol", 1, "d", pytest.approx(0.4)],
    ]


def test_the_score_per_step_counts_only_what_was_observed(tmp_path):
    HMM([1], [[1]], [[0.9, 0.1]], symbols="xy").save(model := tmp_path / "model.json")
    (data := tmp_path / "data.csv").write_text("sequence,symbol\na,x\na,x\nb,y\nb,\nc,\n")
    header, *table = csv.reader(printed("score", model, data, "--each").splitlines())
    assert header == ["sequence", "length", "log_likelihood", "per_step"]
    assert [float(row[3]) for row in table[:2]] == pytest.approx(np.log([0.9, 0.1]))
    assert table[2][3] == ""
