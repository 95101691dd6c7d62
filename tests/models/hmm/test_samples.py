import numpy as np
import pytest

from hmmbench import Sequences
from hmmbench.models.hmm.samples import windows, without_repeats


def test_a_rare_stretch_is_always_sampled_and_the_weights_make_up_for_it():
    values = np.random.default_rng(0).integers(2, size=500_000)
    values[123_000:124_000] = 2
    data = Sequences(values, [len(values)])
    for seed in range(5):
        sample = without_repeats([windows(data, data.values, 0.05, np.random.default_rng(seed))])
        weights = np.repeat(sample.weights, sample.data.lengths)
        counts = np.bincount(sample.data.values, weights)
        assert counts[2] == pytest.approx(0.05 * 1000)
        assert counts[:2] == pytest.approx(0.05 * np.bincount(values)[:2], rel=0.1)
