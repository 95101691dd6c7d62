"""Chains of scores against enumeration, the oracle and the HMM, at any scale and offset."""

import itertools
import pickle
from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from random_models import KINDS, random_data, random_model
from scipy.special import logsumexp

from hmmbench import Chain, DataError, ImpossibleSequenceError, ModelError, oracle
from hmmbench.core.arrays import log


def random_chain(rng, n_states, lengths, scale=1.0, offset=0.0, forbidden=0.0, mask=-np.inf):
    """Masks spare state 0, so that some path is always allowed."""
    shapes = (n_states, n_states), (n_states,), (n_states,), (sum(lengths), n_states)
    arrays = [scale * rng.normal(size=shape) + offset * rng.normal() for shape in shapes]
    for array in arrays:
        array[(rng.random(array.shape) < forbidden) & (np.arange(n_states) > 0)] = mask
    return Chain(*arrays[:3]), arrays[3]


def assert_right(chain, scores, lengths, labels=None, size=1.0):
    evidence = np.array(scores, np.longdouble)
    for step, label in enumerate(labels or ()):
        if label is not None:
            evidence[step, np.arange(len(chain.states)) != label] = -np.inf
    edges = (np.array(a, np.longdouble) for a in (chain.start, chain.transition, chain.end))
    truth = oracle.solve_chain(oracle.Potentials(*edges, evidence, np.array(lengths)))
    given = {"scores": scores, "labels": labels, "lengths": lengths}

    def close(value, expected, slack):
        assert_allclose(value, np.asarray(expected, float), 0, 1e-12 + 2e-15 * size * slack)

    close(chain.log_partition(**given), truth.log_likelihood, 4 * max(lengths) + 8)
    best = chain.viterbi(**given)
    close(best.log_probability, truth.viterbi_score, 4 * max(lengths) + 8)
    close(truth.score_paths(best.states).astype(float), truth.viterbi_score, 4 * max(lengths) + 8)
    close(chain.filter(**given), truth.filter, 8)
    close(chain.posteriors(**given), truth.posteriors, 8)
    counts = chain.expected_counts(**given)
    close(counts.log_partition, truth.log_likelihood, 4 * max(lengths) + 8)
    close(counts.posteriors, truth.posteriors, 8)
    close(counts.start, truth.posteriors[truth.firsts].sum(axis=0), 8 * len(lengths))
    close(counts.end, truth.posteriors[truth.lasts].sum(axis=0), 8 * len(lengths))
    close(counts.transition, truth.transition_counts(np.ones(len(lengths))), 8 * len(scores))


@pytest.mark.parametrize("scale", [1, 30, 300, 1e4, 1e7])
@pytest.mark.parametrize("offset", [0, 1e6])
@pytest.mark.parametrize(("forbidden", "mask"), [(0, 0), (0.4, -np.inf), (0.4, -1e4), (0.4, -1e30)])
@pytest.mark.parametrize("lengths", [[70], [1, 9, 2, 40, 33, 5, 31, 40, 17, 36]])
def test_any_scale_offset_and_mask(scale, offset, forbidden, mask, lengths):
    rng = np.random.default_rng([int(scale), int(offset), int(-max(mask, -9)), len(lengths)])
    chain, scores = random_chain(rng, rng.integers(1, 12), lengths, scale, offset, forbidden, mask)
    assert_right(chain, scores, lengths, size=scale + offset)


@pytest.mark.parametrize("scale", [1e16, 1e30, 1e200])
def test_scores_so_large_that_the_best_path_is_all_there_is(scale):
    chain, scores = random_chain(np.random.default_rng(0), 5, [50], scale)
    best, counts = chain.viterbi(scores), chain.expected_counts(scores)
    assert counts.log_partition == pytest.approx(best.log_probability, rel=1e-13)
    assert_array_equal(counts.posteriors, np.eye(5)[best.states])
    assert_allclose(counts.transition, counts.posteriors[:-1].T @ counts.posteriors[1:])


def test_a_very_low_score_is_not_impossible():
    chain = Chain([[0, -1e4], [-np.inf, 0]], start=[0, -np.inf])
    scores = [[0, 0], [-np.inf, 0]]
    assert chain.log_partition(scores) == pytest.approx(-1e4, abs=1e-11)
    assert_allclose(chain.posteriors(scores), np.eye(2))
    late = Chain(np.zeros((2, 2)), start=[0, -1e4], end=[-1e4, 0])
    assert_allclose(late.posteriors([[0, 1e4]]), [[0, 1]])


@pytest.mark.parametrize("n_states", [2, 17, 32])
@pytest.mark.parametrize("scale", [1, 100])
def test_long_sequences_in_spans_and_pieces(n_states, scale, routes_of_long_data):
    rng, lengths = np.random.default_rng(n_states), [1500, 1, 700]
    chain, scores = random_chain(rng, n_states, lengths, scale, forbidden=0.1 * (n_states == 17))
    labels = [0 if known else None for known in rng.random(len(scores)) < 0.05]
    assert_right(chain, scores, lengths, labels, size=scale)


@pytest.mark.parametrize("back", [-30, -np.inf])
def test_the_offsets_of_scores_survive_bridges(back, routes_of_long_data):
    chain, rng, lengths = Chain([[0, -30], [back, 0]]), np.random.default_rng(0), [2500, 3, 1200]
    scores = 0.01 * rng.normal(size=(sum(lengths), 2)) + 50 * rng.normal(size=(sum(lengths), 1))
    assert_right(chain, scores, lengths, size=50)
    scores[1700, 1] = np.nan
    for method in (chain.log_partition, chain.viterbi, chain.posteriors):
        with pytest.raises(DataError, match="sequence 0, position 1700"):
            method(scores, lengths=lengths)


@pytest.mark.parametrize("kind", KINDS)
def test_log_probabilities_make_it_an_hmm(kind):
    rng = np.random.default_rng(KINDS.index(kind))
    model = random_model(rng, kind, 4, 3, end=True)
    (x,) = random_data(rng, model, [900])
    chain = Chain(*map(log, (model.transition, model.start, model.end)))
    scores = log(model.emission).T[x]
    assert chain.log_partition(scores) == pytest.approx(model.log_likelihood(x), rel=1e-13)
    assert_allclose(chain.posteriors(scores), model.posteriors(x), atol=1e-11)


@pytest.mark.parametrize("seed", range(4))
def test_paths_against_enumeration(seed):
    chain, scores = random_chain(np.random.default_rng(seed), 3, [4], 1.5, 100, forbidden=0.2)
    totals = {
        path: chain.start[path[0]]
        + sum(chain.transition[move] for move in itertools.pairwise(path))
        + scores[range(4), path].sum()
        + chain.end[path[-1]]
        for path in itertools.product(range(3), repeat=4)
    }
    assert_allclose([chain.path_score(scores, path) for path in totals], list(totals.values()))
    allowed = sorted((total for total in totals.values() if total > -np.inf), reverse=True)
    found = chain.best_paths(scores, 100)
    assert_allclose([path.log_probability for path in found], allowed, 0, 1e-11)
    assert_allclose([totals[tuple(path.states)] for path in found], allowed, 0, 1e-11)

    draws, pairs = Counter(map(tuple, chain.sample_paths(scores, 4000, seed))), np.zeros((3, 3, 3))
    for path, total in totals.items():
        chance = np.exp(total - logsumexp(allowed))
        assert abs(draws[path] - 4000 * chance) <= 5 * np.sqrt(4000 * chance) + 3 * (chance > 0)
        pairs[range(3), path[:-1], path[1:]] += chance
    assert_allclose(chain.pair_posteriors(scores), pairs, atol=1e-12)


@pytest.mark.parametrize("n_states", [1, 3, 8, 19])
@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.float16, ">f8", int])
def test_any_type_and_strides(n_states, dtype):
    chain, scores = random_chain(np.random.default_rng(0), n_states, [40], scale=3)
    scores = scores.astype(dtype)
    expected = chain.posteriors(scores.astype(float))
    padded = np.full((80, 2 * n_states), 99, dtype)
    padded[::2, :n_states] = scores
    spread, backwards = np.repeat(scores, 2, axis=1), scores[::-1, ::-1].copy()
    for view in padded[::2, :n_states], spread[:, ::2], backwards[::-1, ::-1], scores.T.copy().T:
        assert_array_equal(chain.posteriors(view), expected)


def test_every_form_of_batch():
    chain = Chain([[1, 0], [0, 1]], states=["a", "b"])
    batch = np.random.default_rng(0).normal(size=(3, 5, 2))
    alone = [chain.viterbi(rows.tolist()) for rows in batch]
    assert chain.viterbi(batch.tolist()) == alone
    for form in (batch, list(batch), batch.transpose(1, 0, 2).copy().transpose(1, 0, 2)):
        assert [path.states.tolist() for path in chain.viterbi(form)] == [p.states for p in alone]
    flat = {"scores": batch.reshape(-1, 2), "lengths": [5] * 3}
    codes = chain.viterbi(**flat)
    assert_allclose(chain.path_score(states=codes.states, **flat), codes.log_probability)
    assert_allclose(chain.path_score(batch, [p.states for p in alone]), codes.log_probability)
    assert chain.viterbi(batch[0].tolist(), labels=["b", None, "a", "b", "a"]).states[2:] == [
        *"aba"
    ]
    assert pickle.loads(pickle.dumps(chain)) == chain


@pytest.mark.parametrize("bad", [np.nan, np.inf])
@pytest.mark.parametrize("method", ["log_partition", "viterbi", "posteriors", "expected_counts"])
def test_a_bad_score_is_refused_with_its_place(bad, method):
    batch = np.zeros((3, 6, 2))
    batch[1, 4, 1] = bad
    labels = [[0] * 6] * 3  # Even where the labels rule that state out.
    for known in (None, labels):
        with pytest.raises(DataError, match=f"state 1 is {bad} at sequence 1, position 4"):
            getattr(Chain(np.zeros((2, 2))), method)(batch, known)


def test_other_bad_input():
    chain = Chain([[0, -np.inf], [-np.inf, 0]])
    crossed = [[0, -np.inf], [0, 0], [-np.inf, 0]]
    assert chain.log_partition(crossed) == -np.inf
    with pytest.raises(ImpossibleSequenceError, match="sequence 0, position 2"):
        chain.posteriors(crossed)
    with pytest.raises(DataError, match=r"Sequence 1 has shape \(4, 3\)"):
        chain.viterbi([np.zeros((4, 2)), np.zeros((4, 3))])
    with pytest.raises(DataError, match="lengths sum to 5"):
        chain.viterbi(np.zeros((4, 2)), lengths=[2, 3])
    with pytest.raises(DataError, match="more than a float holds"):
        chain.log_partition(np.full((3, 2), 1e308))
    with pytest.raises(ModelError, match=r"transition\[0, 1\] is nan"):
        Chain([[0, np.nan], [0, 0]])
    with pytest.raises(ModelError, match=r"end has shape \(3,\)"):
        Chain(np.zeros((2, 2)), end=[0, 0, 0])
