"""polars wherever pandas goes, and the quick ways from frames and floats to codes."""

from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_array_equal

import hmmbench
from hmmbench import HMM

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
VISITS = EXAMPLES / "visits.csv"
MODEL = HMM([0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]])


@pytest.mark.parametrize("change", [pl.DataFrame.clone, pl.DataFrame.lazy, pl.DataFrame.reverse])
def test_polars_gives_what_pandas_gives(change):
    given = change(pl.read_csv(VISITS).cast({"symbol": pl.Categorical}))
    twin = pd.DataFrame(given.lazy().collect().to_dict(as_series=False))
    model = hmmbench.train(given, pseudocount=1)
    assert model == hmmbench.train(twin, pseudocount=1)
    weights = pl.Series(range(12))
    assert hmmbench.estimate(given, weights=weights) == hmmbench.estimate(twin, weights=range(12))
    assert hmmbench.baum_welch(model, given, 2).model == hmmbench.baum_welch(model, twin, 2).model
    assert model.viterbi(given) == model.viterbi(twin)
    for task in (hmmbench.score, hmmbench.evaluate):
        assert task(model, given) == task(model, twin)
    for task in (hmmbench.decode, hmmbench.predict):
        assert task(model, given).to_dict(as_series=False) == task(model, twin).to_dict("list")


def test_polars_gaps_times_and_rows_of_steps():
    days = pl.Series(["2030-01-02", "2030-01-01", "2030-01-01", "2030-01-03"]).str.to_date()
    log = pl.DataFrame({"sequence": [7, 8, 7, 7], "symbol": [None, 2, 1, 0], "day": days})
    log = log.with_columns(unused=pl.concat_list(1, 2).list.to_array(2))
    decoded = hmmbench.decode(MODEL, log, order_by="day")
    assert decoded["sequence"].to_list() == [7, 8, 7, 7]
    assert decoded["symbol"].to_list() == [None, 2, 1, 0]
    assert hmmbench.read(log, order_by="day").observations == [[1, None, 0], [2]]
    with pytest.raises(hmmbench.DataError, match=r"out of time order.*hmmbench\.read"):
        MODEL.log_likelihood(log)
    wide = pl.DataFrame({"id": ["p", "q"], "t1": ["a", "b"], "t2": ["b", ""], "t3": ["a", None]})
    assert hmmbench.read(wide, format="wide").observations == [["a", "b", "a"], ["b"]]
    assert MODEL.log_likelihood(log["symbol"]) == MODEL.log_likelihood([None, 2, 1, 0])


def test_decode_joins_a_file_s_batches(tmp_path, monkeypatch):
    monkeypatch.setattr("hmmbench.data.formats.table.BATCH_STEPS", 1)
    (path := tmp_path / "a.csv").write_text("sequence,symbol\np,2\np,\nq,0\nq,2\nr,1\n")
    paths = MODEL.viterbi(x := [[2, None], [0, 2], [1]])
    states = [state for path in paths for state in path.states]
    expected = {"sequence": list("ppqqr"), "symbol": ["2", None, "0", "2", "1"], "state": states}
    expected["confidence"] = np.vstack(MODEL.posteriors(x))[range(5), states]
    found = hmmbench.decode(MODEL, path, confidence=True)
    pd.testing.assert_frame_equal(found, pd.DataFrame(expected))


def test_parameters_saved_by_pandas_are_read_by_polars():
    model = HMM.load(EXAMPLES / "weather.json")
    read = {name: pl.read_csv(table.to_csv().encode()) for name, table in model.frames().items()}
    assert HMM(**read) == model


@pytest.mark.parametrize(
    "symbols", [(0, 1, 2), (9, 4, 700), (0.5, 1, 2), (-1, 0, 1), (0, 1, 1e300)]
)
def test_floats_and_frames_read_as_lists_do(symbols):
    model = HMM.from_parameters(MODEL.parameters, symbols=symbols)
    floats = np.random.default_rng(0).choice([*symbols, np.nan], 1000)
    expected = model.encode(floats.tolist()).values
    assert_array_equal(model.encode(floats).values, expected)
    assert_array_equal(model.encode(pd.DataFrame({"symbol": floats})).values, expected)
    assert model.log_likelihood(np.full(1000, np.nan)) == pytest.approx(0, abs=1e-9)
    floats[600] = 5
    for given in (floats, pd.DataFrame({"symbol": floats})):
        with pytest.raises(hmmbench.UnknownSymbolError, match=r"5\.0 at sequence 0, position 600"):
            model.encode(given)
