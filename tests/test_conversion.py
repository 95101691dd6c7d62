import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM, GaussianHMM

import hmmbench
from hmmbench import HMM, ModelError

START, EMISSION = [0.6, 0.4], [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
WEATHER = HMM(START, [[0.7, 0.3], [0.4, 0.6]], EMISSION)
ENDING = HMM(START, [[0.7, 0.2], [0.4, 0.5999]], EMISSION, end=[0.1, 0.0001])
X = [1, 2, 0, 1]


def assert_same(one, other, tolerance=1e-15):
    assert (one.end is None) == (other.end is None)
    for name in ("start", "transition", "emission", "end"):
        if getattr(one, name) is not None:
            np.testing.assert_allclose(getattr(one, name), getattr(other, name), atol=tolerance)


def test_hmmlearn_both_ways():
    theirs = hmmbench.to_hmmlearn(WEATHER)
    assert theirs.score(np.c_[X]) == pytest.approx(np.log(0.01138248), abs=1e-14)
    assert_same(hmmbench.from_hmmlearn(theirs), WEATHER)


@pytest.mark.parametrize(
    ("convert", "model", "said"),
    [
        (hmmbench.to_hmmlearn, ENDING, "no end probabilities"),
        (hmmbench.from_hmmlearn, GaussianHMM(), "not GaussianHMM"),
        (hmmbench.from_hmmlearn, CategoricalHMM(), "no parameters yet"),
    ],
)
def test_what_cannot_be_converted_is_refused(convert, model, said):
    with pytest.raises(ModelError, match=said):
        convert(model)


class TestPomegranate:
    @pytest.fixture(autouse=True)
    def library(self):
        self.hmm = pytest.importorskip("pomegranate.hmm")
        self.distributions = pytest.importorskip("pomegranate.distributions")

    def states(self):
        return [self.distributions.Categorical([row]) for row in EMISSION]

    @pytest.mark.parametrize("model", [WEATHER, ENDING])
    def test_both_ways(self, model):
        theirs = hmmbench.to_pomegranate(model)
        score = theirs.log_probability(np.reshape(X, (1, -1, 1))).item()
        assert score == pytest.approx(model.log_likelihood(X), abs=1e-13)
        assert_same(hmmbench.from_pomegranate(theirs), model)

    def test_a_model_without_ends_is_sampled_at_the_given_length(self):
        theirs = hmmbench.to_pomegranate(HMM([1, 0], [[0, 1], [1, 0]], [[0, 0, 1], [1, 0, 0]]), 5)
        assert [x.ravel().tolist() for x in theirs.sample(2)] == [[2, 0, 2, 0, 2]] * 2
        theirs.sample_length = None
        with pytest.raises(ValueError, match="Must specify a length"):
            theirs.sample(1)
        assert theirs.log_probability([[[2], [0]]]).item() == 0

    def test_a_model_with_ends_is_sampled_to_its_end(self):
        model = HMM([1, 0], [[0, 1], [0, 0]], [[0, 0, 1], [1, 0, 0]], end=[0, 1])
        assert hmmbench.to_pomegranate(model).sample(1)[0].ravel().tolist() == [2, 0]

    def test_ends_that_were_never_given_are_dropped(self):
        dense = self.hmm.DenseHMM(self.states(), WEATHER.transition.tolist(), START)
        states = self.states()
        edges = [
            (states[i], states[j], float(p)) for (i, j), p in np.ndenumerate(WEATHER.transition)
        ]
        for theirs in (dense, self.hmm.SparseHMM(states, edges, START)):
            assert_same(hmmbench.from_pomegranate(theirs), WEATHER, 1e-6)

    def test_a_fitted_model_keeps_the_ends_that_it_learnt(self):
        column = np.reshape(X, (1, -1, 1))
        theirs = self.hmm.DenseHMM(self.states(), WEATHER.transition.tolist(), START, max_iter=2)
        ours = hmmbench.from_pomegranate(theirs.fit(column))
        assert ours.log_likelihood(X) == pytest.approx(
            theirs.log_probability(column).item(), abs=1e-5
        )

    def test_continuous_states_are_refused(self):
        with pytest.raises(ModelError, match="Categorical"):
            hmmbench.from_pomegranate(
                self.hmm.DenseHMM([self.distributions.Normal([0.0], [[1.0]])])
            )
