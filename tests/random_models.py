"""Seeded models and data for property tests, and the truth about tiny ones by brute force."""

import itertools
import math
from fractions import Fraction

import numpy as np

from hmmbench import HMM

KINDS = ("dense", "sticky", "sparse", "left-to-right", "banded", "tiny", "separate")

WEATHER = HMM(
    {"Rainy": 0.6, "Sunny": 0.4},
    {"Rainy": {"Rainy": 0.7, "Sunny": 0.3}, "Sunny": {"Rainy": 0.4, "Sunny": 0.6}},
    {
        "Rainy": {"walk": 0.1, "shop": 0.4, "clean": 0.5},
        "Sunny": {"walk": 0.6, "shop": 0.3, "clean": 0.1},
    },
)
# On n zeros and then 2n ones, state 1 falls to 9**-n and then wins.
COMEBACK = HMM([0.5, 0.5], np.eye(2), [[0.9, 0.1], [0.1, 0.9]])


def random_model(rng, kind, n_states, n_symbols, end=False):
    start = rng.dirichlet(np.ones(n_states))
    transition = rng.dirichlet(np.ones(n_states), n_states)
    emission = rng.dirichlet(np.ones(n_symbols), n_states)
    identity = np.eye(n_states)
    if kind == "sticky":
        transition = identity + 10 ** -rng.uniform(1, 4) * transition
    elif kind == "sparse":
        transition *= (rng.random(transition.shape) < 0.3) | (np.roll(identity, 1, axis=1) > 0)
        emission *= (rng.random(emission.shape) < 0.7) | (emission == emission.max(axis=1)[:, None])
    elif kind == "left-to-right":
        transition, start = identity + 0.1 * np.triu(transition), identity[0]
    elif kind == "banded":
        transition, start = identity + 0.02 * np.eye(n_states, k=1), identity[0]
    elif kind == "tiny":
        for table in (start, transition, emission):
            table *= 10.0 ** -(rng.integers(0, 300, table.shape) * (rng.random(table.shape) < 0.4))
    elif kind == "separate":
        transition = identity
    start, transition, emission = (
        table / table.sum(axis=-1, keepdims=True) for table in (start, transition, emission)
    )
    if not end:
        return HMM(start, transition, emission)
    stops = rng.uniform(0.01, 0.3, n_states)
    return HMM(start, transition * (1 - stops[:, None]), emission, stops)


def random_data(rng, model, lengths, missing=0.0):
    """Sequences that are possible: any symbols if no emission is zero, otherwise the model's."""
    if model.emission.all() and rng.random() < 0.5:
        batch = [rng.integers(len(model.symbols), size=length).tolist() for length in lengths]
    else:
        batch = [model.sample(int(length), rng).symbols for length in lengths]
    return [hidden(rng, sequence, missing) for sequence in batch]


def hidden(rng, sequence, share):
    gaps = rng.random(len(sequence)) < share
    return [None if gap else name for gap, name in zip(gaps, sequence, strict=True)]


def small_problem(seed, n_sequences=1):
    """A model and sequences whose paths can all be listed."""
    rng = np.random.default_rng(seed)
    kind = ("dense", "sparse", "left-to-right")[seed % 3]
    model = random_model(rng, kind, rng.integers(2, 4), rng.integers(2, 4), end=seed % 2)
    return rng, model, random_data(rng, model, rng.integers(1, 6, n_sequences), missing=0.15)


def all_paths(model, symbols, labels=None):
    """P(path, symbols), exactly, for each possible path that agrees with the labels."""
    paths = {}
    for path in itertools.product(range(len(model.states)), repeat=len(symbols)):
        if labels and any(label not in (None, s) for label, s in zip(labels, path, strict=True)):
            continue
        factors = [model.start[path[0]], 1 if model.end is None else model.end[path[-1]]]
        factors += [model.transition[move] for move in itertools.pairwise(path)]
        factors += [
            model.emission[pair] for pair in zip(path, symbols, strict=True) if pair[1] is not None
        ]
        if probability := math.prod(map(Fraction, factors)):
            paths[path] = probability
    return paths


def assert_same_model(model, expected, tolerance):
    for name in ("start", "transition", "emission", "end"):
        value, truth = getattr(model, name), getattr(expected, name)
        assert (value is None) == (truth is None)
        if truth is not None:
            np.testing.assert_allclose(value, np.asarray(truth, float), 0, tolerance, err_msg=name)
