"""Pair posteriors, n-best and sampled paths, known labels and forecasts, against enumeration."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_allclose
from random_models import COMEBACK, WEATHER, all_paths, hidden, random_model, small_problem

from hmmbench import HMM, ImpossibleSequenceError

seeds = pytest.mark.parametrize("seed", range(18))


def assert_frequencies(draws, probabilities):
    counts, n = Counter(draws), len(draws)
    total = sum(probabilities.values())
    assert set(counts) <= set(probabilities)
    for outcome, weight in probabilities.items():
        expected = float(weight / total) * n
        assert abs(counts[outcome] - expected) <= 5 * math.sqrt(expected) + 3


@seeds
def test_pair_posteriors(seed):
    _, model, batch = small_problem(seed, 3)
    for x, xi in zip(batch, model.pair_posteriors(batch), strict=True):
        paths = all_paths(model, x)
        expected = np.zeros((len(x) - 1, *model.transition.shape))
        for path, probability in paths.items():
            for t, move in enumerate(itertools.pairwise(path)):
                expected[t][move] += probability / sum(paths.values())
        assert xi.shape == expected.shape
        assert_allclose(xi, expected, atol=1e-14)


def test_pairs_and_samples_survive_underflow():
    x = [0] * 400 + [1] * 800
    assert_allclose(COMEBACK.pair_posteriors(x)[:, 1, 1], 1)
    assert np.all(np.array(COMEBACK.sample_paths(x, 3, seed=0)) == 1)


@seeds
@pytest.mark.parametrize("n", [1, 4, 300])
def test_best_paths(seed, n):
    _, model, (x,) = small_problem(seed)
    paths, found = all_paths(model, x), model.best_paths(x, n)
    best = sorted(paths.values(), reverse=True)[:n]
    assert_allclose([path.log_probability for path in found], list(map(math.log, best)), 0, 1e-13)
    assert_allclose(
        [float(paths[tuple(path.states)]) for path in found], np.array(best, float), 1e-13
    )
    assert len({tuple(path.states) for path in found}) == len(found)
    assert found[0] == model.viterbi(x)


def test_best_paths_lists_every_tie_once():
    flat = HMM([0.5] * 2, [[0.5] * 2] * 2, [[1.0]] * 2)
    found = flat.best_paths([0] * 4, 99)
    assert sorted(tuple(path.states) for path in found) == list(itertools.product((0, 1), repeat=4))


@seeds
def test_sampled_paths_follow_the_posterior(seed):
    _, model, (x,) = small_problem(seed)
    draws = model.sample_paths(x, 4000, seed=seed)
    assert_frequencies(list(map(tuple, draws)), all_paths(model, x))
    assert draws == model.sample_paths(x, 4000, seed=seed)


@pytest.mark.parametrize("seed", range(6))
def test_samples_follow_the_model(seed):
    rng, model, _ = small_problem(seed)
    joint = {
        (path, x): probability
        for x in itertools.product(model.symbols, repeat=2)
        for path, probability in all_paths(model, x).items()
    }
    assert_frequencies([tuple(map(tuple, model.sample(2, rng))) for _ in range(1500)], joint)


def test_a_sample_without_a_length_runs_to_the_end():
    model, rng = HMM([1], [[0.99]], [[1]], [0.01]), np.random.default_rng(0)
    assert np.mean([len(model.sample(seed=rng).states) for _ in range(2000)]) == pytest.approx(
        100, 0.1
    )
    with pytest.raises(ValueError, match="has not ended"):
        HMM([1], [[1]], [[1]], [0]).sample()
    with pytest.raises(ValueError, match="no sequence of this model ends"):
        HMM([1], [[0]], [[1]], [1]).sample(2)


@seeds
def test_decoding_with_known_labels(seed):
    rng, model, (x,) = small_problem(seed)
    labels = hidden(rng, model.sample_paths(x, 1, seed=seed)[0], 0.5)
    paths = all_paths(model, x, labels)
    best = model.viterbi(x, labels=labels)
    assert best.log_probability == pytest.approx(math.log(max(paths.values())), abs=1e-13)
    assert float(paths[tuple(best.states)]) == pytest.approx(float(max(paths.values())))
    expected = np.zeros((len(x), len(model.states)))
    for path, probability in paths.items():
        expected[range(len(x)), path] += float(probability / sum(paths.values()))
    assert_allclose(model.posteriors(x, labels=labels), expected, atol=1e-14)
    assert {tuple(path.states) for path in model.best_paths(x, 300, labels=labels)} == set(paths)


def test_labels_that_no_path_agrees_with():
    with pytest.raises(ImpossibleSequenceError, match=r"labels .* sequence 0, position 2"):
        COMEBACK.viterbi([0, 0, 0], labels=[0, None, 1])


@seeds
@pytest.mark.parametrize("steps", [1, 3])
def test_predict_next(seed, steps):
    _, model, (x,) = small_problem(seed)
    longer = [[*x[:3], *[None] * (steps - 1), symbol] for symbol in model.symbols]
    # Whether the sequence ends at that symbol is left open.
    open_ended = type(
        "Open", (), {**model.parameters.by_name(), "states": model.states, "end": None}
    )
    weights = np.array([sum(all_paths(open_ended, y).values()) for y in longer], float)
    assert_allclose(model.predict_next(x[:3], steps), weights / weights.sum(), atol=1e-14)


@pytest.mark.parametrize("steps", [1500, 2047, 3000])
def test_a_state_with_no_share_may_be_the_one_that_lasts(steps):
    model = HMM([0.5, 0.5], np.diag([0.5, 0.999]), [[0.9, 0.1], [0.1, 0.9]], end=[0.5, 0.001])
    logs = 550 * np.log([0.9, 0.1]) + (549 + steps) * np.log([0.5, 0.999])
    expected = np.exp(logs - np.logaddexp.reduce(logs)) @ model.emission
    assert_allclose(model.predict_next([[0] * 550, [1]], steps)[0], expected, rtol=1e-10)


def test_the_only_state_that_can_go_on():
    emission = [[0.9, 0.1, 0], [0.1, 0.8, 0.1], [0, 0, 1]]
    model = HMM([0.5, 0.5, 0], [[0.9, 0, 0.1], [0, 0.9, 0], [0, 0, 0]], emission, [0, 0.1, 1])
    assert_allclose(model.predict_next([0] * 400 + [2]), emission[1])
    with pytest.raises(ValueError, match="Sequence 1 must end"):
        HMM([1, 0], [[0, 1], [0, 0]], [[1], [1]], [0, 1]).predict_next([[0], [0, 0]])
    with pytest.raises(ImpossibleSequenceError, match="sequence 1, position 1"):
        HMM([1, 0], np.eye(2), np.eye(2)).predict_next([[0], [0, 1]])


def test_the_far_future_is_stationary():
    assert_allclose(WEATHER.stationary(), [4 / 7, 3 / 7], rtol=1e-14)
    assert_allclose(WEATHER.predict_next(["walk"], 10**30), [4 / 7, 3 / 7] @ WEATHER.emission)


@pytest.mark.parametrize(
    ("start", "transition", "expected"),
    [
        ([1, 0], [[0, 1], [1, 0]], [0.5, 0.5]),
        ([1, 0], [[1, 1e-200], [3e-200, 1]], [0.75, 0.25]),
        ([1, 0, 0], [[0.2, 0.2, 0.6], [0, 1, 0], [0, 0, 1]], [0, 0.25, 0.75]),
        ([1, 0, 0], [[1, 1e-170, 0], [1, 0, 1e-170], [0, 0, 1]], [0, 0, 1]),
    ],
    ids=["periodic", "nearly separate", "absorbing", "absorbing very slowly"],
)
def test_stationary(start, transition, expected):
    assert_allclose(HMM(start, transition, [[1]] * len(start)).stationary(), expected, atol=1e-13)


def test_two_deep_wells_share_the_time():
    up = np.repeat([0.01, 0.99], 200)
    transition = np.diag(up[:-1], 1) + np.diag(1 - up[1:], -1)
    transition[0, 0] = transition[-1, -1] = 0.99
    shares = HMM(np.eye(400)[0], transition, np.ones((400, 1))).stationary()
    assert_allclose(shares[:100], 0.5 * 98 / 99 * 99.0 ** -np.arange(100), rtol=1e-9)


@pytest.mark.parametrize("seed", range(30))
def test_stationary_is_the_average_over_time(seed):
    rng = np.random.default_rng(seed)
    moves = rng.uniform(0.2, 1, (7, 7)) * (rng.random((7, 7)) < 0.1) + np.eye(7)[rng.choice(7, 7)]
    model = HMM(rng.dirichlet(np.ones(7)), moves / moves.sum(axis=1)[:, None], np.ones((7, 1)))
    lazy = np.linalg.matrix_power((model.transition + np.eye(7)) / 2, 2**17)
    assert_allclose(model.stationary(), model.start @ lazy, atol=1e-9)


@seeds
def test_a_stream_matches_enumeration(seed):
    _, model, (x,) = small_problem(seed)
    stream = model.stream()
    for t, symbol in enumerate(x, 1):
        stream.update([symbol])
        total = sum(all_paths(model, x[:t]).values())
        assert stream.log_likelihood == pytest.approx(math.log(total), abs=1e-13)
        assert_allclose(stream.belief, model.filter(x[:t])[-1], atol=1e-14)


@pytest.mark.parametrize("size", [1, 7, 400, 5000])
@pytest.mark.parametrize("kind", ["separate", "dense", "tiny"])
def test_a_stream_is_as_right_as_one_call(size, kind):
    model = COMEBACK if kind == "separate" else random_model(np.random.default_rng(1), kind, 5, 2)
    x, stream = np.repeat([0, 1], [400, 800]), model.stream()
    for first in range(0, len(x), size):
        stream.update(x[first : first + size])
    assert stream.log_likelihood == pytest.approx(model.log_likelihood(x), rel=1e-13)
    assert_allclose(stream.belief, model.filter(x)[-1], atol=1e-13)


def test_a_bad_chunk_leaves_the_stream_as_it_was():
    stream = HMM([1, 0], np.eye(2), np.eye(2)).stream().update([0, 0]).update([])
    with pytest.raises(ImpossibleSequenceError, match="position 4"):
        stream.update([0, 0, 1, 0])
    with pytest.raises(ValueError, match="Unknown symbol 5 at sequence 0, position 3"):
        stream.update([0, 5])
    assert (stream.log_likelihood, stream.belief.tolist()) == (0, [1, 0])
