"""A sequence that goes through in stretches gets the answers that it gets whole."""

import numpy as np
import pandas as pd
import pytest
from commands import printed, refusal, run
from random_models import COMEBACK, KINDS, random_data, random_model
from saved_files import saved

import hmmbench
from hmmbench import HMM, Channels, DataError
from hmmbench.core.task import Task
from hmmbench.engine import stretches


def shorten(monkeypatch, n_steps):
    monkeypatch.setattr(stretches, "STRETCH_STEPS", n_steps)
    monkeypatch.setattr(stretches, "_FIRST_WINDOW", 2)
    monkeypatch.setattr(stretches, "_MOST_CELLS", 3 * n_steps)
    monkeypatch.setattr("hmmbench.data.formats.batch._CACHED_STEPS", 7)


def check_as_whole(model, frame):
    x = model.encode(frame)
    total = hmmbench.score(model, frame)["log_likelihood"]
    assert total == pytest.approx(model.log_likelihood(x).item(), rel=1e-12)
    for method, infer in (("viterbi", model.posteriors), ("filter", model.filter)):
        found = hmmbench.decode(model, frame, method, confidence=True)
        path, beliefs = found["state"].to_numpy(), infer(x)
        assert found["confidence"].to_numpy() == pytest.approx(
            beliefs[range(len(path)), path], rel=1e-9, abs=1e-100
        )
        if method == "viterbi":  # Paths may tie, so compare how likely they are.
            best, own = (model.viterbi(x, labels)[1] for labels in (None, path.tolist()))
            assert own == pytest.approx(best, rel=1e-12)
        else:
            assert found["confidence"].to_numpy() == pytest.approx(beliefs.max(axis=1))


@pytest.mark.parametrize("end", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_any_chain(monkeypatch, kind, end):
    rng = np.random.default_rng([KINDS.index(kind), end])
    model = random_model(rng, kind, 2, 3, end)
    (x,) = random_data(rng, model, [1300], missing=0.1)
    shorten(monkeypatch, 600)
    check_as_whole(model, pd.DataFrame({"symbol": pd.array(x, "Int64")}))


def test_a_share_that_underflows_comes_back(monkeypatch):
    shorten(monkeypatch, 100)
    frame = pd.DataFrame({"symbol": [0] * 500 + [1] * 1000})
    expected = np.log(0.5) + 500 * np.log(0.1) + 1000 * np.log(0.9)
    assert hmmbench.score(COMEBACK, frame)["log_likelihood"] == pytest.approx(expected, rel=1e-13)
    for method in ("viterbi", "posterior"):
        found = hmmbench.decode(COMEBACK, frame, method, confidence=True)
        assert set(found["state"]) == {1}
        assert found["confidence"].to_numpy() == pytest.approx(1)


def test_channels(monkeypatch):
    rng = np.random.default_rng(0)
    emission = Channels({name: rng.dirichlet([1] * 3, 2) for name in "ab"})
    shorten(monkeypatch, 50)
    frame = pd.DataFrame(rng.choice([0, 1, 2, np.nan], (170, 2)), columns=["a", "b"])
    check_as_whole(HMM([0.3, 0.7], [[0.9, 0.1], [0.2, 0.8]], emission), frame)


@pytest.mark.parametrize("step", [0, 49, 50, 120, 199])
@pytest.mark.parametrize("method", ["viterbi", "posterior", "filter"])
def test_the_first_impossible_step_is_named(monkeypatch, method, step):
    model = HMM([0.5, 0.5], [[0.5, 0.5]] * 2, [[0.3, 0.7, 0], [0.6, 0.4, 0]])
    frame = pd.DataFrame({"symbol": np.where(np.isin(range(200), [step, 199]), 2, 1)})
    shorten(monkeypatch, 50)
    assert hmmbench.score(model, frame)["log_likelihood"] == -np.inf
    with pytest.raises(DataError, match=f"row {step}: .* at step {step + 1} of"):
        hmmbench.decode(model, frame, method)


@pytest.mark.parametrize("context", [0, 2])
def test_fasta_to_bed(tmp_path, monkeypatch, context):
    rng = np.random.default_rng(context)
    emission = rng.dirichlet([2] * 4, (2, 4**context)).reshape(2, -1)
    task, model = Task(context=context or None), tmp_path / "m.json"
    HMM([0.4, 0.6], [[0.9, 0.1], [0.2, 0.8]], emission, symbols="ACGT", task=task).save(model)
    lines = ["".join(rng.choice([*"ACGTacgtR", "NNNNNNNNN"], 20)) for _ in range(12)]
    path = saved(tmp_path, "a.fa", "\n".join([">short", "ACNT", ">long", *lines, "NN"]))
    decoding = ("decode", model, path, "--confidence", "--method")

    def answers():
        scores = printed("score", model, path, "--each").split()[1:]
        beds = [printed(*decoding, method) for method in ("viterbi", "posterior", "filter")]
        return [float(cell) for row in scores for cell in row.split(",")[1:]], beds

    scores, beds = answers()
    shorten(monkeypatch, 60)
    monkeypatch.setattr("hmmbench.data.formats.fasta.BATCH_STEPS", 60)
    assert answers() == (pytest.approx(scores, rel=1e-12), beds)


def test_a_letter_is_placed_on_its_line(tmp_path, monkeypatch):
    model = tmp_path / "m.json"
    HMM([1], [[1]], [[0.5, 0.5, 0]], symbols="ACG").save(model)
    text = ">a\nAC\n>b\n" + "ACAC\n" * 30 + "; GGG\n\nA C\nGA\n"
    shorten(monkeypatch, 50)
    monkeypatch.setattr("hmmbench.data.formats.fasta.BATCH_STEPS", 50)
    _, message = run("decode", model, saved(tmp_path, "a.fa", text), status=2)
    assert "line 37: The data have" in message
    path = saved(tmp_path, "b.fa", text.replace("A C", "A T"))
    assert "line 36: unknown symbol 'T'" in refusal("score", model, path)
