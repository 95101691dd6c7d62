"""Baum-Welch that keeps a share of the starting model."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from random_models import WEATHER
from saved_files import EXAMPLES

from hmmbench import HMM, HMMError, baum_welch, train


@pytest.mark.parametrize(
    ("file", "task", "more", "other"),
    [
        ("tagged.txt", "tag", ["the", "dog"], ["Zebras", "were", "galloping", "."]),
        ("segmented.txt", "segment", list("我们"), list("他在公园看GPU")),
    ],
)
def test_a_text_model_still_reads_other_text(file, task, more, other):
    model = train(EXAMPLES / file, task)
    fit = baum_welch(model, [more], 20)
    assert np.diff(fit.history).min() >= -1e-12
    assert fit.history[0] < fit.history[-1] <= fit.model.log_likelihood(more) + 1e-12
    assert fit.model.log_likelihood(other) > model.log_likelihood(other) - 1
    assert baum_welch(model, [more], 1, keep=0).model.log_likelihood(other) == -np.inf


def test_it_reaches_the_best_model_that_keeps_the_share():
    coin = HMM([1], [[1]], [[0.2, 0.2, 0.6]])
    fit = baum_welch(coin, [0, 0, 0, 1], 500, None, keep=0.5)
    assert_allclose(fit.model.emission, [[0.525, 0.175, 0.3]])


def test_frozen_entries_and_counts_in_logarithms():
    fit = baum_welch(WEATHER, ["walk"] * 9, 3, keep=0.3, frozen={"transition"}, pseudocount=1)
    assert (fit.model.transition == WEATHER.transition).all()
    model = HMM([0.5, 0.5], np.eye(2), [[0.9, 0.1], [0.1, 0.9]])
    x = [0] * 400 + [1] * 800  # State 0 is expected 1e-382 times.
    counts = np.array([1, 2])
    expected = 0.5 * model.emission + 0.5 * counts / counts.sum()
    assert_allclose(baum_welch(model, x, 1, keep=0.5).model.emission, expected)


@pytest.mark.parametrize("keep", [-0.1, 1.5, "all"])
def test_keep_is_a_share(keep):
    with pytest.raises(HMMError, match="keep is"):
        baum_welch(WEATHER, ["walk"], keep=keep)
