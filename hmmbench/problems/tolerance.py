"""How far a right answer may be from the truth, given its precision and the size of the problem."""

from functools import cached_property
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike

from hmmbench import oracle
from hmmbench.core.arrays import Floats, Integers

# An answer that is further off than this is never called right, whatever rounding explains.
FAR_PROBABILITY = 0.01
_FAR_LOGARITHM, _FAR_SHARE_OF_LOGARITHM = 0.1, 1e-4

# The same sum rounds differently in another unit, as it does in code that is written another way.
_UNITS = (1.0, 1 / np.log(2), 1 / np.log(3), 1 / np.log(10))
_MARGIN = 3


def epsilon(precision: str) -> float:
    """Return the relative spacing of the backend's numbers, plus that of the oracle's."""
    return float(np.finfo(precision).eps) + oracle.EPSILON


def rounding(precision: str, n_states: int, steps: ArrayLike, logarithm: ArrayLike) -> Floats:
    """Bound the rounding error in a ``logarithm`` that was built up over some ``steps``.

    Every step rounds a number of up to that size. The errors add rather than cancel, because a
    repeated symbol rounds the same way each time. An error in a logarithm is a relative error in
    a probability, so the same bound serves for both. The constants give tiny problems room.
    """
    size = np.nan_to_num(np.abs(np.asarray(logarithm, np.float64)), posinf=0)
    bound: Floats = epsilon(precision) * np.sqrt(n_states) * np.add(steps, 32) * (size + 8)
    return bound


def far_logarithm(logarithm: Floats) -> Floats:
    """Return the error past which a logarithm is never called right."""
    return np.maximum(_FAR_LOGARITHM, _FAR_SHARE_OF_LOGARITHM * np.abs(logarithm))


def negligible(precision: str) -> float:
    """Return the size under which a count or a probability may pass for zero.

    The product of two smaller numbers underflows.
    """
    return float(np.sqrt(np.finfo(precision).tiny))


class Loss:
    """What a right recursion along a chain may lose to rounding, in each sequence's logarithm.

    In float64 that is the bound of `rounding`, which is small enough at any length. In float32
    the bound would excuse anything, so the recursion's additions are made in float32 and measured.

    Args:
        best: Whether the recursion is Viterbi's, rather than the sum over all paths.
    """

    def __init__(self, solution: oracle.Solution, best: bool = False) -> None:
        self._solution, self._best = solution, best

    def of(self, precision: str) -> Floats:
        n_states, lengths, size = self._solution.n_states, self._solution.chain.lengths, self._size
        bound = rounding(precision, n_states, lengths, size)
        if precision == "float64":
            return bound
        # The last few additions, the parameters' own rounding, and the drift of the running sum.
        steady = rounding(precision, n_states, 0, size) + rounding(precision, n_states, lengths, 0)
        drift = _MARGIN * sqrt(n_states / 2) * self._drift
        return np.minimum(bound, steady + drift)

    @cached_property
    def _size(self) -> oracle.LongDoubles:
        """How large each sequence's running sum gets. Logs of probabilities never cancel."""
        return self._solution.viterbi_score if self._best else self._solution.log_likelihood

    @cached_property
    def _drift(self) -> Floats:
        """The most that float32 strays in adding up each sequence's terms, in several ways."""
        solution, terms = self._solution, self._terms()
        lengths = solution.chain.lengths
        drift = np.empty(len(lengths))
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            block = terms[solution.firsts[alike, None] + np.arange(length)]
            # A recursion in logs adds a step's terms one by one, and a scaled one adds their sum.
            groupings = block.reshape(len(alike), -1), block.sum(axis=2)
            ways = [_strays(rows[:, ::way]) for rows in groupings for way in (1, -1)]
            drift[alike] = np.max(ways, axis=0)
        return drift

    def _terms(self) -> Floats:
        """Return what each step adds at its likeliest state: a move, other paths, and evidence."""
        solution, chain = self._solution, self._solution.chain
        lattice = solution.best_forward if self._best else solution.forward
        states: Integers = (lattice + solution.backward).argmax(axis=1)
        steps = np.arange(len(states))
        logs = chain.transition[np.roll(states, 1), states], chain.evidence[steps, states]
        move, evidence, reached = (
            np.nan_to_num(each.astype(np.float64), neginf=0)
            for each in (*logs, lattice[steps, states])
        )
        added = np.diff(reached, prepend=0)
        added[solution.firsts], move[solution.firsts] = reached[solution.firsts], 0
        return np.column_stack([move, added - move - evidence, evidence])


def _strays(rows: Floats) -> Floats:
    """Return the largest error in the running float32 sum of each row."""
    exact = rows.cumsum(axis=1)
    sums = ((rows * unit).astype(np.float32).cumsum(axis=1) / np.float64(unit) for unit in _UNITS)
    worst: Floats = np.max([np.abs(each - exact).max(axis=1) for each in sums], axis=0)
    return worst
