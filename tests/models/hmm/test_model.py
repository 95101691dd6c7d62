"""The forms that data and models come in, and what bad ones get."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from random_models import WEATHER

from hmmbench import HMM, HMMError, ImpossibleSequenceError, ModelError, Sequences

DAYS = ["shop", "clean", "walk", "shop"]
CODED = HMM.from_parameters(WEATHER.parameters)
LETTERS = HMM.from_parameters(WEATHER.parameters, symbols="wsc")
HALVES = [[0.5, 0.5], [0.5, 0.5]]


def test_the_weather_example():
    assert np.exp(WEATHER.log_likelihood(DAYS)) == pytest.approx(0.01138248, rel=1e-14)
    best = WEATHER.viterbi(DAYS)
    assert best.states == ["Rainy", "Rainy", "Sunny", "Sunny"]
    assert np.exp(best.log_probability) == pytest.approx(0.0027216, rel=1e-14)
    assert_allclose(WEATHER.filter(DAYS)[:2, 0], [2 / 3, 15 / 17])
    assert WEATHER.posteriors(DAYS)[0, 0] == pytest.approx(34601 / 47427)


@pytest.mark.parametrize("repeats", [1, 100])
@pytest.mark.parametrize(
    ("model", "form"),
    [
        (WEATHER, tuple),
        (WEATHER, iter),
        (WEATHER, np.array),
        (WEATHER, lambda x: pd.Series(x, index=range(len(x), 0, -1))),
        (WEATHER, lambda x: pd.Series(x, dtype="category")),
        (LETTERS, lambda x: "".join(day[0] for day in x)),
        (LETTERS, lambda x: np.array([day[0] for day in x for _ in "ab"])[::2]),
        (CODED, lambda x: WEATHER.encode(x).values.tolist()),
        (CODED, lambda x: WEATHER.encode(x).values.astype(np.uint8)),
        (CODED, lambda x: WEATHER.encode(x).values.astype(">i8")),
        (CODED, lambda x: WEATHER.encode(x).values.astype(float)),
        (
            HMM.from_parameters(CODED.parameters, symbols=[9, 8, 7]),
            lambda x: 9 - WEATHER.encode(x).values,
        ),
    ],
)
def test_forms_of_one_sequence(model, form, repeats):
    assert model.log_likelihood(form(DAYS * repeats)) == WEATHER.log_likelihood(DAYS * repeats)


@pytest.mark.parametrize(
    "x",
    [
        [1, None, 0],
        np.array([1, np.nan, 0]),
        pd.Series([1, None, 0], dtype="Int64"),
        np.ma.array([1, 2, 0], mask=[0, 1, 0]),
        Sequences([1, -7, 0], [3], [False, True, False]),
    ],
)
def test_forms_of_a_missing_observation(x):
    summed = np.logaddexp.reduce(CODED.log_likelihood([[1, s, 0] for s in range(3)]))
    assert CODED.log_likelihood(x) == pytest.approx(summed)


def test_a_batch_gives_one_result_for_each_sequence():
    batch = [DAYS, ["walk"], np.array(DAYS[:2])]
    assert WEATHER.log_likelihood(batch).tolist() == [WEATHER.log_likelihood(x) for x in batch]
    assert WEATHER.viterbi(batch) == [WEATHER.viterbi(list(x)) for x in batch]
    assert [len(rows) for rows in WEATHER.posteriors(batch)] == [4, 1, 2]
    assert [len(rows) for rows in WEATHER.pair_posteriors(batch)] == [3, 0, 1]
    assert [np.shape(paths) for paths in WEATHER.sample_paths(batch, 5)] == [(5, 4), (5, 1), (5, 2)]
    assert WEATHER.predict_next(batch).shape == (3, 3)
    assert WEATHER.log_likelihood(np.array([DAYS, DAYS])).shape == (2,)
    frame = pd.DataFrame({"sequence": [7] * 4, "symbol": DAYS})
    assert WEATHER.viterbi(frame) == [WEATHER.viterbi(DAYS)]


def test_codes_come_back_end_to_end():
    data = Sequences([1, 2, 0, 1, 0], [4, 1])
    assert WEATHER.viterbi(data).states.tolist() == [0, 0, 1, 1, 1]
    assert WEATHER.viterbi(data).log_probability.shape == (2,)
    assert WEATHER.backward(data).shape == (5, 2)


@pytest.mark.parametrize(
    ("model", "x", "message"),
    [
        (WEATHER, [], "empty"),
        (LETTERS, "", "empty"),
        (WEATHER, [DAYS, []], "Sequence 1 is empty"),
        (WEATHER, [DAYS, ["walk", "swim"]], "Unknown symbol 'swim' at sequence 1, position 1"),
        (LETTERS, "w" * 300 + "x", "Unknown symbol 'x' at sequence 0, position 300"),
        (LETTERS, ["wsc", "ww"], "A list of strings is one sequence"),
        (CODED, [0, -1], "Unknown symbol -1 at sequence 0, position 1"),
        (CODED, np.array([0, -1], np.int8), "-1 .* sequence 0, position 1"),
        (CODED, np.array([[0, 1], [2, 3]]), "Unknown symbol 3 at sequence 1, position 1"),
        (CODED, np.array([0, 2**32]), "4294967296 .* position 1"),
        (CODED, Sequences([0, 3], [2]), "Unknown symbol 3"),
        (CODED, [0, 1.5], "Unknown symbol 1.5"),
        (CODED, np.array([[0], [1]]), "hmmlearn"),
        (CODED, np.zeros((2, 2, 2), int), r"shape \(2, 2, 2\)"),
        (CODED, [[[0]], [[1]]], "nested no deeper"),
        (CODED, [[0], 1], "Item 1 of the batch"),
        (CODED, [0, [1]], "position 1, expected a name"),
        (CODED, 3, "Expected a sequence"),
        (CODED, {0, 1}, "Expected a sequence"),
    ],
)
def test_bad_data(model, x, message):
    with pytest.raises(HMMError, match=message):
        model.log_likelihood(x)


@pytest.mark.parametrize("method", ["viterbi", "posteriors", "filter", "pair_posteriors"])
def test_an_impossible_sequence(method):
    model, batch = HMM([1, 0], np.eye(2), np.eye(2)), [[0], [0] * 70 + [1, 0]]
    assert model.log_likelihood(batch).tolist() == [0, -np.inf]
    assert not np.isnan(np.vstack(model.forward(batch) + model.backward(batch))).any()
    with pytest.raises(ImpossibleSequenceError, match="sequence 1, position 70"):
        getattr(model, method)(batch)


def test_a_sequence_that_cannot_end():
    model = HMM([1, 0], [[0, 1], [0, 0.5]], [[1], [1]], end=[0, 0.5])
    assert model.filter([0]).tolist() == [[1, 0]]
    with pytest.raises(ImpossibleSequenceError, match=r"position 0.*may end"):
        model.viterbi([0])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start": [0.5, 0.6]}, "start sums to 1.1"),
        ({"transition": [[0.5, 0.5], [1, 1]], "states": "ab"}, "transition row 'b' sums to 2"),
        ({"emission": [[0.5, 0.5], [np.nan, 1]]}, "emission row 1, column 0, is nan"),
        ({"emission": [[1.5, -0.5], [0, 1]]}, "emission row 0, column 1, is -0.5"),
        ({"emission": [[1], [0.5, 0.5]]}, "all of one length"),
        ({"emission": [["1"], ["1"]]}, "rows of numbers"),
        ({"transition": [[1.0]]}, r"shape \(1, 1\), expected \(2, 2\)"),
        ({"end": [0.1, 0.1]}, "row 0 plus its end sums to 1.1"),
        ({"states": ["a", "a"]}, "'a' is named twice"),
        ({"states": ["a"]}, "1 names"),
        ({"symbols": ["a", None]}, "cannot name a symbol"),
        ({"symbols": {"a", "b"}}, "in order"),
        ({"start": {"a": 1}, "states": "xy"}, "unknown state 'a'"),
    ],
)
def test_bad_models(change, message):
    with pytest.raises(ModelError, match=message):
        HMM(**{"start": [0.5, 0.5], "transition": HALVES, "emission": HALVES, **change})


def test_rounded_rows_are_renormalised_and_inputs_are_copied():
    emission = np.array([[0.333, 0.333, 0.333]])
    model = HMM([1], [[1]], emission)
    emission[0, 0] = 5
    assert_allclose(model.emission, 1 / 3, rtol=1e-15)
    with pytest.raises(ValueError, match="read-only"):
        model.emission[0, 0] = 1
    with pytest.raises(AttributeError):
        model.start = [1]


def test_models_are_values(tmp_path):
    WEATHER.save(tmp_path / "model.json")
    frames = WEATHER.frames()
    shuffled = {**frames, "transition": frames["transition"].iloc[::-1, ::-1]}
    copies = pickle.loads(pickle.dumps(WEATHER)), HMM.load(tmp_path / "model.json"), HMM(**shuffled)
    assert {WEATHER, *copies} == {WEATHER}
    assert CODED != WEATHER
    assert frames["emission"].loc["Sunny", "walk"] == 0.6


def test_models_print_as_tables_of_bounded_size():
    assert "Rainy" in repr(WEATHER)
    large = HMM([1], [[1]], [[1e-4] * 10**4], states=["<b>\x1b[2J"])
    assert len(repr(large)) < 1000
    assert "\x1b" not in repr(large)
    assert "&lt;b&gt;" in large._repr_html_()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: WEATHER.best_paths(DAYS, 0), "n is 0"),
        (lambda: WEATHER.best_paths(DAYS * 20, 10**12), "the limit is"),
        (lambda: WEATHER.sample_paths(DAYS, 1.5), "n is 1.5"),
        (lambda: WEATHER.sample_paths(DAYS, 10**12), "the limit is"),
        (lambda: WEATHER.predict_next(DAYS, 0), "steps is 0"),
        (lambda: WEATHER.sample(), "length is needed"),
        (lambda: WEATHER.sample(3, seed=-1), "seed is -1"),
        (lambda: WEATHER.viterbi(DAYS, labels=["Rainy"]), "4 symbols but 1 labels"),
        (lambda: WEATHER.viterbi(DAYS[:1], labels=["Foggy"]), "Unknown state 'Foggy'"),
        (lambda: WEATHER.stream().update([DAYS, DAYS]), "a stream is one"),
        (lambda: HMM([1], [[0.5]], [[1]], [0.5]).stationary(), "end probabilities"),
        (lambda: HMM([1], [[0]], [[1]], [1]).predict_next([0]), "must end"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(HMMError, match=message):
        call()


def test_importing_the_package_loads_no_large_library():
    large = {"numba", "pandas", "hmmlearn", "matplotlib"}
    script = f"import hmmbench, sys; print({large} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
