"""States that cannot be told apart."""

import pytest

from hmmbench import HMM, FitWarning, baum_welch
from hmmbench.models.hmm.twins import twins

X = [0, 0, 0, 1, 1, 2] * 20


@pytest.mark.parametrize("transition", [[[0.5, 0.5]] * 2, [[0.9, 0.1], [0.1, 0.9]]])
def test_a_start_with_identical_states_is_remarked_on(transition):
    start = HMM([0.5, 0.5], transition, [[0.2, 0.3, 0.5]] * 2, states="ab")
    with pytest.warns(FitWarning, match="'a', 'b' are identical"):
        fit = baum_welch(start, X)
    assert fit.converged
    assert "identical" in repr(fit)


def test_states_that_emit_alike_but_lead_elsewhere_are_no_twins():
    cycle = HMM([1, 0, 0], [[0, 1, 0], [0, 0, 1], [1, 0, 0]], [[1, 0], [1, 0], [0, 1]])
    assert baum_welch(cycle, [0, 0, 1] * 5).remarks == ()
    fork = HMM([1, 0, 0], [[0, 0.3, 0.7], [1, 0, 0], [1, 0, 0]], [[1, 0], [0, 1], [0, 1]])
    assert twins(fork.parameters) == [1, 2]
