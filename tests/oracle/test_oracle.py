"""The tiers agree with each other, and with values that were computed elsewhere to 50 digits."""

import json
from pathlib import Path

import numpy as np
import pytest

from hmmbench import Sequences, oracle
from hmmbench.oracle import logspace
from hmmbench.oracle.exact import Enumeration, Recursion
from hmmbench.problems.hmm.drawing import normalised
from hmmbench.problems.hmm.suite import stored_cases
from hmmbench.problems.hmm.truth import HMMTruth

EXPECTED = json.loads(Path(__file__).with_name("expected.json").read_text())
CASES = {case.name: case for case in stored_cases()}
QUANTITIES = ("log_likelihood", "viterbi_score", "forward", "backward", "filter", "posteriors")


def assert_close(value, expected, tolerance):
    np.testing.assert_allclose(
        np.asarray(value, float), np.asarray(expected, float), rtol=tolerance, atol=tolerance
    )


def assert_same(one, other, tolerance):
    for name in QUANTITIES:
        assert_close(getattr(one, name), getattr(other, name), tolerance)
    if np.isfinite(one.log_likelihood).all():
        weights = np.arange(1, 1 + len(one.firsts), dtype=np.longdouble)
        assert_close(one.transition_counts(weights), other.transition_counts(weights), tolerance)
        paths = np.concatenate([one.best_path(index) for index in range(len(one.firsts))])
        assert_close(one.score_paths(paths), other.viterbi_score, tolerance)


@pytest.mark.parametrize("name", EXPECTED)
def test_known_values(name):
    truth, expected = HMMTruth(CASES[name]), EXPECTED[name]
    assert_close(truth.solution.log_likelihood, expected["log_likelihood"], 1e-13)
    assert_close(truth.solution.viterbi_score, expected["viterbi_log_probability"], 1e-13)
    for index, path in enumerate(expected.get("viterbi", [])):
        assert truth.solution.best_path(index).tolist() == path
    if "posteriors" in expected:
        assert_close(truth.solution.posteriors, np.vstack(expected["posteriors"]), 1e-13)
    if fit := expected.get("baum_welch"):
        for part, array in vars(truth.fitted(fit["updates"]).model).items():
            if array is not None:
                assert_close(array, fit[part], 1e-12)


def test_the_three_worked_examples():
    weather = HMMTruth(CASES["weather"]).solution
    assert_close(np.exp(weather.log_likelihood), [0.01138248, 0.03276, 0.0118836, 0.1246], 1e-15)
    counted = HMMTruth(CASES["weather-corpus"]).counted.model
    assert_close(counted.start, [4 / 5, 1 / 5], 1e-15)
    assert_close(counted.transition, [[7 / 14, 7 / 14], [5 / 11, 6 / 11]], 1e-15)
    assert_close(counted.emission, [[3 / 16, 7 / 16, 6 / 16], [6 / 14, 3 / 14, 5 / 14]], 1e-15)
    seven = HMMTruth(CASES["seven-symbols"]).solution
    assert_close(seven.log_likelihood, [-40.574638280713344], 1e-14)
    assert_close(seven.viterbi_score, [-50.83873474028362], 1e-14)


@pytest.mark.parametrize("seed", range(24))
def test_the_tiers_agree(seed):
    rng = np.random.default_rng(seed)
    n, m = rng.integers(1, 4, size=2)

    def draw(*shape):
        return rng.random(shape) ** [1, 300][seed % 2] * (rng.random(shape) < 0.8)

    model = normalised(draw(n), draw(n, n), draw(n, m), draw(n) if seed % 3 == 0 else None)
    lengths = rng.integers(1, 5, size=3)
    steps = lengths.sum()
    data = Sequences(rng.integers(m, size=steps), lengths, rng.random(steps) < 0.2)
    labels = Sequences(rng.integers(n, size=steps), lengths, rng.random(steps) < 0.9)
    chain = oracle.potentials(model, data, labels if seed % 4 == 0 else None)
    for tier in (Recursion, oracle.LogSpace):
        assert_same(tier(chain), Enumeration(chain), 1e-13)


@pytest.mark.parametrize("scale", [1, 30, 9_000])
def test_the_tiers_agree_on_any_potentials(scale):
    rng = np.random.default_rng(scale)
    logs = [scale * rng.normal(size=size).astype(np.longdouble) for size in (3, (3, 3), 3, (5, 3))]
    logs[1][0, 1] = -np.inf
    chain = oracle.Potentials(*logs, np.array([3, 2]))
    for tier in (Recursion, oracle.LogSpace):
        assert_same(tier(chain), Enumeration(chain), 1e-12)


@pytest.mark.parametrize(
    "transition",
    [
        [[5, 4, 1], [2, 3, 5], [3, 3, 4]],  # Forgets at once, so the pieces join.
        [[1, 1e-9, 0], [0, 1, 1e-9], [1e-9, 0, 1]],  # Does not, so they must be bridged.
        [[1, 1, 0], [0, 1, 1], [0, 0, 1]],
        [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
    ],
)
@pytest.mark.parametrize("rare", [0.5, 1e-200, 0])  # 1e-200 takes shares past longdouble's range.
def test_long_sequences_agree_with_fifty_digits(transition, rare, monkeypatch):
    monkeypatch.setattr(logspace, "_PIECE", 40)
    model = normalised([1, 1, 1], transition, [[1, rare], [rare, 1], [1, 1]])
    rng = np.random.default_rng(0)
    data = Sequences([*rng.integers(2, size=100), *[0] * 100, *[1] * 130], [3, 317, 10])
    chain = oracle.potentials(model, data)
    exact = Recursion(chain)
    assert_same(oracle.LogSpace(chain), exact, 1e-12)
    monkeypatch.setattr(logspace, "_TERMS_A_STEP", 0)  # As with too many states to bridge.
    assert_same(oracle.LogSpace(chain), exact, 1e-12)


def test_many_sparse_states_agree_with_fifty_digits():
    rng = np.random.default_rng(0)
    ring = np.eye(60) + np.roll(np.eye(60), 1, axis=1) * rng.random(60)
    model = normalised(rng.random(60), ring, rng.random((60, 3)))
    data = Sequences([0, 2, 1, 1, 2], [3, 2])
    chain = oracle.potentials(model, data)
    assert_same(oracle.LogSpace(chain), Recursion(chain), 1e-13)


def test_the_most_exact_affordable_tier_is_chosen():
    model = CASES["weather"].model
    tiers = [type(oracle.solve(model, Sequences([0] * n, [n]))) for n in (4, 40, 4000)]
    assert tiers == [Enumeration, Recursion, oracle.LogSpace]


def test_an_update_with_every_label_known_counts():
    case = CASES["weather-corpus"]
    updated = oracle.update(
        case.model, case.data, oracle.solve(case.model, case.data, case.labels)
    ).model
    counted = HMMTruth(case).counted.model
    for part in ("start", "transition", "emission"):
        assert_close(getattr(updated, part), getattr(counted, part), 1e-15)


def test_a_weight_of_two_is_a_repeated_sequence():
    model = CASES["end-probabilities"].model
    once, twice = Sequences.from_lists([[0, 1], [1]]), Sequences.from_lists([[0, 1], [1], [0, 1]])
    weighted = oracle.update(
        model, once, oracle.solve(model, once), np.array([2.0, 1.0]), {"emission"}
    ).model
    repeated = oracle.update(model, twice, oracle.solve(model, twice)).model
    for part in ("start", "transition", "end"):
        assert_close(getattr(weighted, part), getattr(repeated, part), 1e-15)
    assert weighted.emission is model.emission
