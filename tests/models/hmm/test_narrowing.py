import numpy as np
import pytest
from random_models import assert_same_model, random_model

from hmmbench import HMM, Sequences, UnknownSymbolError, baum_welch, estimate


@pytest.mark.parametrize(
    "options", [{}, {"keep": 0.5}, {"frozen": "transition"}, {"labels": [None, 1, None, 0, None]}]
)
@pytest.mark.parametrize("gap", [7, None])
def test_leaving_out_the_absent_symbols_changes_nothing(options, gap):
    emission = random_model(np.random.default_rng(0), "dense", 3, 2000).emission
    unvisited = HMM([0.5, 0.5, 0], [[0.7, 0.3, 0], [0.4, 0.6, 0], [0, 0, 1]], emission)
    x = [1999, 0, gap, 0, 55]
    narrow = baum_welch(unvisited, x, 3, None, **options)
    whole = baum_welch(unvisited, x, 3, None, weights=[1], **options)
    assert narrow.history == pytest.approx(whole.history, rel=1e-12)
    assert_same_model(narrow.model, whole.model, 1e-13)
    assert (narrow.model.emission[2] == emission[2]).all()


@pytest.mark.parametrize("weights", [None, [2.0, 2.0], [1e-200, 1e-200]])
@pytest.mark.parametrize("end", [False, True])
def test_estimate_with_a_huge_alphabet(weights, end):
    x, labels, size = [[49_999, 0, None, 0], [55]], [[0, 0, 2, 0], [1]], 50_000
    options = {"states": range(4), "symbols": range(size), "weights": weights, "end": end}
    model = estimate(x, labels, **options)
    emission = np.zeros((4, size))
    emission[0, [0, 49_999]], emission[1, 55], emission[2:] = (2 / 3, 1 / 3), 1, 1 / size
    assert np.allclose(model.emission, emission, 1e-12, 0)
    assert model.start == pytest.approx([0.5, 0.5, 0, 0])
    assert model.transition[0] == pytest.approx(np.array([1, 0, 1, 0]) / (2 + end))
    assert model.transition[3] == pytest.approx(np.full(4, 1 / (4 + end)))
    assert model.symbols == tuple(range(size))
    with pytest.raises(UnknownSymbolError, match="50000 at sequence 1"):
        estimate(Sequences([0, size], [1, 1]), [0, 0], **options)
