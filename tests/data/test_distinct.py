"""Long data take quicker ways to codes than short data, and must get the same."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

from hmmbench import HMM, DataError, UnknownSymbolError, estimate, read
from hmmbench.data.distinct import addresses

N_STEPS = 20_000
NAMES = {
    "text": ["walk", "shop", "clean", "rest"],
    "whole numbers": [7, 0, 300, 2],
    "large numbers": [2**60, 2**60 + 1, -3, 2],
}
FRAMES = {
    "pandas object": lambda cells: pd.DataFrame(cells, dtype=object),
    "pandas nullable": lambda cells: pd.DataFrame({k: pd.array(v) for k, v in cells.items()}),
    "pandas category": lambda cells: pd.DataFrame(cells, dtype=object).astype("category"),
    "polars": pl.DataFrame,
}


def drawn(names):
    """Names with gaps, and one name so rare that no sample finds it."""
    codes = np.random.default_rng(0).choice([0, 1, 2, -1], N_STEPS)
    codes[12_345] = 3
    model = HMM([1], [[1]], [[0.25] * 4], symbols=names)
    return model, [[*names, None][code] for code in codes], codes.tolist()


@pytest.mark.parametrize("kind", NAMES)
@pytest.mark.parametrize("holder", [list, lambda cells: np.array(cells, object)])
def test_lists_and_arrays(kind, holder):
    model, cells, codes = drawn(NAMES[kind])
    cells[codes.index(-1)] = float("nan")
    cells[codes.index(0)] = type(cells[12_345])(f" {model.symbols[0]}"[1:])  # An equal copy.
    assert model.encode(holder(cells)).values.tolist() == codes
    cells[777] = "other"
    with pytest.raises(UnknownSymbolError, match=r"'other'.* 777"):
        model.encode(holder(cells))
    cells[777] = {}
    with pytest.raises(DataError, match="position 777, expected a name"):
        model.encode(holder(cells))


@pytest.mark.parametrize("kind", NAMES)
@pytest.mark.parametrize("frame", FRAMES)
def test_frames_keep_their_sequences_in_order(kind, frame):
    _, cells, _ = drawn(names := NAMES[kind])
    owners = [names[2]] * 5000 + [names[0]] * 10_000 + [names[2]] * 5000
    corpus = read(FRAMES[frame]({"sequence": owners, "symbol": cells}))
    assert corpus.names == [names[2], names[0]]
    assert repr(corpus.observations) == repr([cells[:5000] + cells[15_000:], cells[5000:15_000]])


def test_objects_may_share_a_slot(monkeypatch):
    monkeypatch.setattr("hmmbench.data.distinct._SLOTS", 2)
    monkeypatch.setattr("hmmbench.data.formats.batch._CACHED_STEPS", 3000)
    model, cells, codes = drawn(NAMES["text"])
    assert model.encode(cells).values.tolist() == codes


@pytest.mark.parametrize("objects", [[], [None], ["a", 2**70, (1, 2), 0.5, "a"]])
def test_addresses_are_ids(objects):
    array = np.fromiter(objects, object)
    assert addresses(objects).tolist() == addresses(array).tolist() == list(map(id, objects))


@pytest.mark.parametrize("kind", NAMES)
def test_estimate_finds_the_same_names(kind, monkeypatch):
    _, cells, codes = drawn(NAMES[kind])
    data = [cells[:7000], cells[7000:]], [codes[:7000], codes[7000:]]
    quickly = estimate(*data)
    monkeypatch.setattr("hmmbench.data.distinct._WORTH_A_TABLE", 10**9)
    assert quickly == estimate(*data)
    assert (quickly.symbols, quickly.states) == (tuple(sorted(NAMES[kind])), (-1, 0, 1, 2, 3))


@pytest.mark.parametrize("blank", [pd.NA, pd.NaT, np.nan, ""])
def test_blank_cells_are_missing(blank):
    model, cells, codes = drawn([(1, 2), "a", 3, "b"])
    frame = pd.DataFrame({"symbol": [cell or blank for cell in cells]}, dtype=object)
    assert model.encode(frame).values.tolist() == codes


@pytest.mark.parametrize("run", [1, 100])
def test_long_paths_are_named_step_by_step(run):
    states = ["a", ("b", 1), 7]
    model = HMM(np.full(3, 1 / 3), np.full((3, 3), 1 / 3), np.eye(3), states=states)
    codes = np.random.default_rng(0).integers(3, size=N_STEPS // run).repeat(run).tolist()
    assert model.viterbi(codes).states == [states[code] for code in codes]


def test_categories_that_do_not_occur_are_no_symbols():
    model, cells, codes = drawn(names := NAMES["text"])
    for frame in (
        pd.DataFrame({"symbol": pd.Categorical(cells, ["other", *names[::-1]])}),
        pl.DataFrame({"symbol": pl.Series(cells, dtype=pl.Enum(["other", *names[::-1]]))}),
        pl.DataFrame({"symbol": pl.Series(["other", *cells], dtype=pl.Categorical)})[1:],
    ):
        assert model.encode(frame).values.tolist() == codes
