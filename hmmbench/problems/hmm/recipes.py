"""Recipes for generated cases. Each takes a random generator and a shape.

A recipe's docstring is what its cases say about themselves.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

import numpy as np

from hmmbench.core.sequences import Sequences
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.drawing import dense_model, normalised, sampled, weights

Rng: TypeAlias = np.random.Generator


class Dimensions(NamedTuple):
    states: int
    symbols: int
    lengths: tuple[int, ...]


def dense(rng: Rng, shape: Dimensions) -> HMMCase:
    """Every parameter is well above zero."""
    model = dense_model(rng, shape.states, shape.symbols)
    return sampled(rng, model, shape.lengths, updates=(1, 5, 20), relations=True)


def sparse(rng: Rng, shape: Dimensions) -> HMMCase:
    """About half of the parameters are zero."""
    n, m, lengths = shape
    ring = np.roll(np.eye(n), 1, axis=1)
    start, transition, emission = (
        weights(rng, *size) * (rng.random(size) < 0.5) for size in ((n,), (n, n), (n, m))
    )
    return sampled(rng, normalised(start, transition + ring / 4, emission), lengths, updates=(1, 2))


def left_to_right(rng: Rng, shape: Dimensions) -> HMMCase:
    """A state leads only to itself and the next two."""
    n, m, lengths = shape
    band = 4 * np.eye(n) + np.eye(n, k=1) + np.eye(n, k=2) / 4
    model = normalised(np.eye(n)[0], band * weights(rng, n, n), weights(rng, n, m))
    return sampled(rng, model, lengths, updates=(1, 2))


def nearly_deterministic(rng: Rng, shape: Dimensions) -> HMMCase:
    """Each row has one entry near 1 and the rest near 1e-12, and the data needs those too."""
    n, m, lengths = shape
    sharp = (
        np.eye(size)[rng.integers(size, size=rows)] + 1e-12 * weights(rng, rows, size)
        for rows, size in ((1, n), (n, n), (n, m))
    )
    model = normalised(next(sharp)[0], *sharp)
    return replace(sampled(rng, dense_model(rng, n, m), lengths), model=model)


def graded(rng: Rng, shape: Dimensions) -> HMMCase:
    """Parameters of every size from 1 down to 1e-30 show any floor, cut-off or smoothing."""
    n, m, lengths = shape
    model = normalised(*(10 ** -rng.uniform(0, 30, size) for size in ((n,), (n, n), (n, m))))
    return replace(sampled(rng, dense_model(rng, n, m), lengths), model=model)


def tied(rng: Rng, shape: Dimensions) -> HMMCase:
    """States come in identical pairs, so many paths share the best score."""
    n, m, lengths = shape
    twin = np.arange(n) // 2
    transition = 2.0 ** rng.integers(2, size=(n, n))[twin][:, twin] * (1 - np.eye(n) / 2)
    emission = 2.0 ** rng.integers(3, size=(n, m))[twin]
    return sampled(rng, normalised(np.ones(n), transition, emission), lengths)


def nearly_tied(rng: Rng, shape: Dimensions) -> HMMCase:
    """States differ by parts in a billion: float64 can rank the paths, and float32 cannot."""
    n, m, lengths = shape
    rows = (1 + 2e-9 * rng.random(size) for size in ((n,), (n, n), (n, m)))
    return sampled(rng, normalised(*rows), lengths)


def nearly_converged(rng: Rng, shape: Dimensions) -> HMMCase:
    """Updates move the parameters but hardly the likelihood, which tempts an early stop."""
    n, m, lengths = shape
    case = sampled(rng, dense_model(rng, n, m), lengths, updates=(1, 6), operations=("baum_welch",))
    emission = np.bincount(case.data.values, minlength=m) * (1 + 1e-6 * rng.random((n, m)))
    return replace(case, model=normalised(np.ones(n), 1 + 2 * n * np.eye(n), emission))


def underflowing(rng: Rng, shape: Dimensions) -> HMMCase:
    """States never change, and the data favours one for a long time and then another."""
    n, m = max(2, shape.states), max(2, shape.symbols)
    emission = weights(rng, n, m)
    emission[[0, 1], [1, 0]] *= 10 ** -rng.uniform(8, 16)
    emission[2:, :2] *= 1e-17
    lead = int(rng.integers(120, 200))
    data = Sequences([0] * lead + [1] * (600 - lead), [600])
    return HMMCase("", normalised(weights(rng, n), np.eye(n), emission), data)


def impossible(rng: Rng, shape: Dimensions) -> HMMCase:
    """One symbol is never emitted, and every other sequence has it."""
    n, m, lengths = shape
    emission = np.c_[weights(rng, n, max(1, m - 1)), np.zeros(n)]
    case = sampled(rng, normalised(weights(rng, n), weights(rng, n, n), emission), lengths)
    values = case.data.values.copy()
    values[(case.data.offsets[:-1] + rng.integers(lengths))[::2]] = case.n_symbols - 1
    return HMMCase("", case.model, Sequences(values, lengths))


def ending(rng: Rng, shape: Dimensions) -> HMMCase:
    """States differ widely in how likely they are to stop, and one never does."""
    n, m, lengths = shape
    end = 10 ** -rng.uniform(0, 3, n)
    end[1:2] = 0
    model = normalised(weights(rng, n), weights(rng, n, n), weights(rng, n, m), end)
    return sampled(rng, model, lengths, updates=(1, 3), relations=True)


def terminal(rng: Rng, shape: Dimensions) -> HMMCase:
    """One state always ends the sequence, so its row of transitions is all zeros."""
    n, m, _ = shape
    transition = weights(rng, n, n) * (np.arange(n) != 1)[:, None]
    model = normalised(weights(rng, n), transition, weights(rng, n, m), weights(rng, n))
    return replace(dense(rng, shape), model=model, labels=None, updates=(1, 2), relations=False)


def gappy(rng: Rng, shape: Dimensions) -> HMMCase:
    """A third of the symbols are missing."""
    case = dense(rng, shape)
    data = Sequences(case.data.values, shape.lengths, rng.random(case.n_steps) < 1 / 3)
    return replace(case, data=data, labels=None, updates=(1, 3))


def gappy_ending(rng: Rng, shape: Dimensions) -> HMMCase:
    """Missing symbols and end probabilities together."""
    return replace(gappy(rng, shape), model=ending(rng, shape).model, relations=False)


def partly_labelled(rng: Rng, shape: Dimensions) -> HMMCase:
    """Baum-Welch is told a third of the states."""
    case = _training(rng, shape)
    assert case.labels is not None
    unknown = rng.random(case.n_steps) > 1 / 3
    return replace(case, partial_labels=Sequences(case.labels.values, shape.lengths, unknown))


def weighted(rng: Rng, shape: Dimensions) -> HMMCase:
    """Baum-Welch is given a weight for each sequence."""
    return replace(_training(rng, shape), weights=3 * weights(rng, len(shape.lengths)))


def _frozen(name: str) -> Callable[[Rng, Dimensions], HMMCase]:
    def recipe(rng: Rng, shape: Dimensions) -> HMMCase:
        return replace(_training(rng, shape), frozen=frozenset({name}))

    recipe.__doc__ = f"Baum-Welch must leave {name} alone."
    return recipe


def _training(rng: Rng, shape: Dimensions) -> HMMCase:
    return replace(dense(rng, shape), operations=("baum_welch",), updates=(1, 3), relations=False)


RECIPES: dict[str, Callable[[Rng, Dimensions], HMMCase]] = {
    "dense": dense,
    "sparse": sparse,
    "banded": left_to_right,
    "nearly-deterministic": nearly_deterministic,
    "graded": graded,
    "tied": tied,
    "nearly-tied": nearly_tied,
    "nearly-converged": nearly_converged,
    "underflowing": underflowing,
    "impossible": impossible,
    "ending": ending,
    "terminal": terminal,
    "gappy": gappy,
    "gappy-ending": gappy_ending,
    "partly-labelled": partly_labelled,
    "weighted": weighted,
    **{f"frozen-{name}": _frozen(name) for name in ("start", "transition", "emission")},
}
