"""Baum-Welch where its options meet each other and underflow, judged by relative error."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose
from random_models import COMEBACK, KINDS, WEATHER, hidden, random_data, random_model

from hmmbench import HMM, Chunked, Sequences, baum_welch, estimate, oracle

FEATURES = ("end", "missing", "labels", "weights", "frozen", "pseudocount", "chunks")


def exact_tables(model, data, labels, weights, frozen, pseudocount):
    """The updated start, ways out and emissions, from the oracle's posteriors in longdouble."""
    truth, n_states = oracle.solve(model.parameters, data, labels), len(model.states)
    weights = np.array(weights, np.longdouble)
    visits = truth.posteriors * np.repeat(weights, data.lengths)[:, None]
    leaving = np.c_[truth.transition_counts(weights), visits[truth.lasts].sum(axis=0)]
    emitted = visits.T @ (data.values[:, None] == np.arange(len(model.symbols)))
    counts = visits[truth.firsts].sum(axis=0)[None], leaving, emitted
    masks = frozen["start"][None], np.c_[frozen["transition"], frozen["end"]], frozen["emission"]
    end = np.zeros(n_states) if model.end is None else model.end
    olds = model.start[None], np.c_[model.transition, end], model.emission
    for count, mask, old in zip(counts, masks, olds, strict=True):
        free = (old > 0) & ~mask
        count = (count + pseudocount) * free
        total = count.sum(axis=1, keepdims=True)
        share = (old * free).sum(axis=1, keepdims=True)
        # Even longdouble loses some rows, and those are left unjudged.
        new = np.where(free, count / np.where(total > 0, total, 1) * share, old)
        yield new.astype(float), total[:, 0] > np.longdouble(10) ** -4000


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("pair", list(itertools.combinations(FEATURES, 2)), ids="-".join)
def test_every_pair_of_features(pair, kind):
    rng = np.random.default_rng([*map(FEATURES.index, pair), KINDS.index(kind)])
    model = random_model(rng, kind, rng.integers(2, 6), rng.integers(2, 5), end="end" in pair)
    lengths = rng.permutation([1, 3, 12, rng.choice([40, 500])])
    batch = random_data(rng, model, lengths, 0.3 * ("missing" in pair))
    paths = [paths[0] for paths in model.sample_paths(batch, 1, seed=0)]
    labels = [hidden(rng, path, 0.95 if "labels" in pair else 1) for path in paths]
    weights = 10.0 ** rng.choice([-300, -40, 0, 0.5, 300], 4) if "weights" in pair else np.ones(4)
    shapes = {"end": model.start.shape} | {
        k: v.shape for k, v in model.parameters.by_name().items()
    }
    frozen = {name: rng.random(shape) < 0.3 * ("frozen" in pair) for name, shape in shapes.items()}
    pseudocount = rng.choice([1e-250, 0.5, 1e300]) if "pseudocount" in pair else 0

    given = {"x": batch, "labels": labels} if "labels" in pair else {"x": batch}
    given |= {"weights": weights} if "weights" in pair else {}
    if "chunks" in pair:
        given = {name: Chunked(lambda v=v: (v[:1], v[1:])) for name, v in given.items()}
    new = baum_welch(model, iterations=1, frozen=frozen, pseudocount=pseudocount, **given).model

    end = np.zeros(len(new.start)) if new.end is None else new.end
    found = new.start[None], np.c_[new.transition, end], new.emission
    known = model.encode(batch), Sequences.from_lists(labels)
    expected = exact_tables(model, *known, weights, frozen, pseudocount)
    for table, (truth, is_sure) in zip(found, expected, strict=True):
        assert_allclose(table[is_sure], truth[is_sure], rtol=1e-9, atol=1e-215)


@pytest.mark.parametrize("length", [100, 1000, 2000])
def test_free_entries_beside_a_frozen_one_that_has_nearly_all_the_count(length):
    model = HMM([0.2, 0.4, 0.4], np.eye(3), [[0.9, 0.1], [0.5, 0.5], [0.3, 0.7]])
    fit = baum_welch(model, [0] * length, 1, frozen={"start": np.array([True, False, False])})
    assert_allclose(fit.model.start, [0.2, 0.8, 0.8 * 0.6**length], rtol=1e-9)


def test_labels_that_say_nothing_beside_missing_steps():
    batch = [[0] * 400, [None] * 3]
    fit = baum_welch(COMEBACK, batch, 1, labels=[[None] * 400, [None] * 3])
    assert fit.model.emission.tolist() == [[1, 0], [1, 0]]


def test_a_state_that_only_the_backward_pass_loses():
    # State 1 can only be first, and leads to state 2, which fits ever worse but is always fed.
    transition = [[0.9, 0, 0.1], [0, 0, 1], [0, 0, 1]]
    model = HMM([0.5, 0.5, 0], transition, [[0.9, 0.1], [0.5, 0.5], [0.1, 0.9]])
    assert baum_welch(model, [0] * 600, 1).model.emission[1].tolist() == [1, 0]


@pytest.mark.parametrize("weight", [5e-324, 1e-300, 1e307])
def test_a_common_factor_on_the_weights_changes_no_update(weight):
    x, labels = [[0, 1, 2, 2, 1] * 20], [[0, 1, 0, 0, 1] * 20]
    model = HMM.from_parameters(WEATHER.parameters)
    fitted = baum_welch(model, x, 3, None, weights=[weight]).model
    assert_allclose(fitted.transition, baum_welch(model, x, 3, None).model.transition, rtol=1e-11)
    counted = estimate(x, labels, weights=[weight])
    assert_allclose(counted.transition, estimate(x, labels).transition, rtol=1e-12)


def test_huge_and_far_apart_numbers():
    x, labels = [[0, 1, 1], [2, 2, 2, 3]], [[0] * 3, [1] * 4]
    apart = HMM([0.5, 0.5], np.eye(2), [[0.5, 0.5, 0, 0], [0, 0, 0.5, 0.5]])
    options = {"weights": [1e200, 1e-200]}
    for model in baum_welch(apart, x, 1, **options).model, estimate(x, labels, **options):
        assert_allclose(model.emission, [[1 / 3, 2 / 3, 0, 0], [0, 0, 0.75, 0.25]], rtol=1e-12)
    assert_allclose(estimate(x, labels, pseudocount=1e308).emission, 0.25)
    assert_allclose(baum_welch(apart, x, pseudocount=1e308).model.emission, apart.emission)
    assert not baum_welch(apart, x, 5, weights=[1e308, 1e308]).converged
