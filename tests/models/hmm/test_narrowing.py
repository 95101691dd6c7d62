import numpy as np
import pytest
from random_models import assert_same_model, random_model

from hmmbench import HMM, baum_welch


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
