"""Padding and batching must not change what dynamax answers for a sequence on its own."""

import numpy as np
import pytest

from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences

adapter = pytest.importorskip("hmmbench_adapters.dynamax")


@pytest.fixture(scope="module")
def model():
    rng = np.random.default_rng(0)
    return Parameters(
        rng.dirichlet(np.ones(3)), rng.dirichlet(np.ones(3), 3), rng.dirichlet(np.ones(4), 3)
    )


def ask(operation, model, data, *arguments):
    backend = adapter.Dynamax()
    return getattr(backend, operation)(*backend.prepare(model, data), *arguments)


def test_ragged_batches_give_each_sequence_its_own_answer(model, monkeypatch):
    monkeypatch.setattr(adapter, "_STEPS_SAVED", 1)
    data = Sequences.from_lists(
        [[1], [0, 3, None, 2, 1, 1], [3], [2, 2, 0, 1], [3, 0, 0, 1, 2, 0], [0]]
    )
    assert len(adapter.Dynamax().prepare(model, data)[1].codes) == 2
    alone = [data.take([index]) for index in range(len(data))]
    for operation in ("log_likelihood", "viterbi", "posteriors"):
        expected = np.concatenate([ask(operation, model, one) for one in alone])
        np.testing.assert_allclose(ask(operation, model, data), expected, rtol=1e-12)
    counts = zip(*(ask("e_step", model, one) for one in alone), strict=True)
    for together, apart in zip(ask("e_step", model, data), counts, strict=True):
        np.testing.assert_allclose(together, sum(apart), rtol=1e-12)


def test_updates_equal_the_librarys_own_fit(model):
    from dynamax.hidden_markov_model import CategoricalHMM

    codes = np.random.default_rng(1).integers(0, 4, (2, 20))
    fitted = ask("baum_welch", model, Sequences(codes.ravel(), [20, 20]), 2)
    hmm = CategoricalHMM(3, 1, 4, 1.0, 1.0, 0.0, 1.0)
    start = hmm.initialize(
        initial_probs=model.start,
        transition_matrix=model.transition,
        emission_probs=model.emission[:, None],
    )
    own, _ = hmm.fit_em(*start, codes[..., None], num_iters=2, verbose=False)
    np.testing.assert_allclose(fitted[0], own.initial.probs, rtol=1e-12)
    np.testing.assert_allclose(fitted[1], own.transitions.transition_matrix, rtol=1e-12)
    np.testing.assert_allclose(fitted[2], own.emissions.probs[:, 0], rtol=1e-12)
