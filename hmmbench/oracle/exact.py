"""The two exact tiers: every path in fractions, and the textbook recursions in 50 digits.

Neither kind of number can underflow, so both multiply the potentials themselves, which they
take from their logarithms to 50 digits.
"""

from abc import abstractmethod
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, product
from math import prod
from typing import Any, NamedTuple, TypeAlias

import mpmath
import numpy as np
from numpy.typing import NDArray

from hmmbench.oracle.solution import LongDoubles, Solution, log

Numbers: TypeAlias = NDArray[np.object_]

_digits = mpmath.MPContext()
_digits.dps = 50
_HALF = 60  # Bits. Two machine integers of so many hold more than any longdouble's mantissa.


class _Sums(NamedTuple):
    """Joint probabilities with one sequence, not yet divided by its probability."""

    forward: Numbers
    backward: Numbers
    best_forward: Numbers
    visits: Numbers  # (T, K): the paths through each state at each step.
    moves: Numbers  # (K, K): the paths along each transition, once for every use.


class _Exact(Solution):
    @staticmethod
    @abstractmethod
    def _number(digits: Any) -> Any: ...

    @staticmethod
    @abstractmethod
    def _sum_paths(
        start: Numbers, transition: Numbers, evidence: Numbers, end: Numbers
    ) -> _Sums: ...

    @cached_property
    def _sums(self) -> list[_Sums]:
        def exponentials(logs: LongDoubles) -> Numbers:
            distinct, places = np.unique(logs, return_inverse=True)
            numbers = np.array([self._number(_exp(value)) for value in distinct], object)
            return numbers[places].reshape(logs.shape)

        start, transition, end, evidence = map(exponentials, self.chain[:4])
        sequences = np.split(evidence, self.firsts[1:])
        return [self._sum_paths(start, transition, rows, end) for rows in sequences]

    @cached_property
    def log_likelihood(self) -> LongDoubles:
        return _logs([sums.visits[:1].sum(axis=1) for sums in self._sums])

    @cached_property
    def forward(self) -> LongDoubles:
        return _logs([sums.forward for sums in self._sums])

    @cached_property
    def backward(self) -> LongDoubles:
        return _logs([sums.backward for sums in self._sums])

    @cached_property
    def best_forward(self) -> LongDoubles:
        return _logs([sums.best_forward for sums in self._sums])

    @cached_property
    def filter(self) -> LongDoubles:
        return _shares([row for sums in self._sums for row in sums.forward])

    @cached_property
    def posteriors(self) -> LongDoubles:
        return _shares([row for sums in self._sums for row in sums.visits])

    def transition_counts(self, weights: LongDoubles) -> LongDoubles:
        counts = np.array([sums.moves / sums.visits[0].sum() for sums in self._sums])
        total: LongDoubles = (_rounded(counts) * weights[:, None, None]).sum(axis=0)
        return total


class Enumeration(_Exact):
    """The definitions themselves: list every path, and add exact fractions."""

    @staticmethod
    def _number(digits: Any) -> Fraction:
        return Fraction(int(digits.man)) * Fraction(2) ** int(digits.exp)

    @staticmethod
    def _sum_paths(start: Numbers, transition: Numbers, evidence: Numbers, end: Numbers) -> _Sums:
        length, n_states = evidence.shape

        def onward(path: tuple[int, ...], step: int) -> Any:
            """P(the rest of a path and its symbols | its first state, at ``step``)."""
            moves = enumerate(pairwise(path), step + 1)
            return prod(transition[i, j] * evidence[t, j] for t, (i, j) in moves)

        forward, backward, best, visits = np.full((4, length, n_states), Fraction(0))
        moves = np.full((n_states, n_states), Fraction(0))
        for step in range(length):
            for path in product(range(n_states), repeat=step + 1):
                probability = start[path[0]] * evidence[0, path[0]] * onward(path, 0)
                forward[step, path[-1]] += probability
                best[step, path[-1]] = max(best[step, path[-1]], probability)
            for path in product(range(n_states), repeat=length - step):
                backward[step, path[0]] += onward(path, step) * end[path[-1]]
        for path in product(range(n_states), repeat=length):
            probability = start[path[0]] * evidence[0, path[0]] * onward(path, 0) * end[path[-1]]
            visits[range(length), path] += probability
            for move in pairwise(path):
                moves[move] += probability
        return _Sums(forward, backward, best, visits, moves)


class Recursion(_Exact):
    """Forward, backward and Viterbi as a textbook prints them, with no scaling."""

    @staticmethod
    def _number(digits: Any) -> Any:
        return digits

    @staticmethod
    def _sum_paths(start: Numbers, transition: Numbers, evidence: Numbers, end: Numbers) -> _Sums:
        forward, backward, best = (np.empty_like(evidence) for _ in range(3))
        forward[0] = best[0] = start * evidence[0]
        backward[-1] = end
        for step in range(1, len(evidence)):
            forward[step] = forward[step - 1] @ transition * evidence[step]
            best[step] = (best[step - 1][:, None] * transition).max(axis=0) * evidence[step]
            backward[-step - 1] = transition @ (evidence[-step] * backward[-step])
        moves = transition * (forward[:-1].T @ (evidence[1:] * backward[1:]))
        return _Sums(forward, backward, best, forward * backward, moves)


def _exp(logarithm: np.longdouble) -> Any:
    if logarithm == -np.inf:
        return _digits.zero
    numerator, denominator = logarithm.as_integer_ratio()
    return _digits.exp(_digits.mpf(numerator) / denominator)


def _digits_of(number: Any) -> Any:
    """mpmath would first reduce a fraction again, which takes far longer than dividing."""
    if isinstance(number, Fraction):
        return _digits.mpf(number.numerator) / number.denominator
    return _digits.convert(number)


def _split(numbers: Numbers) -> tuple[LongDoubles, NDArray[np.int64]]:
    """Round exact numbers to longdouble mantissas, with exponents that cannot underflow."""
    halves, exponents = [], []
    for digits in map(_digits_of, numbers.flat):
        whole = int(digits.man)
        halves.append(divmod((whole << 2 * _HALF) >> whole.bit_length(), 1 << _HALF))
        exponents.append(int(digits.exp) + whole.bit_length())
    high, low = np.array(halves, np.int64).T.astype(np.longdouble)
    mantissas = np.ldexp(high, -_HALF) + np.ldexp(low, -2 * _HALF)
    return mantissas.reshape(numbers.shape), np.reshape(exponents, numbers.shape)


def _rounded(numbers: Numbers) -> LongDoubles:
    mantissas, exponents = _split(numbers)
    # The exponent of a score such as -1e30 fits no machine integer.
    rounded: LongDoubles = np.ldexp(mantissas, np.maximum(exponents, -(2**20)).astype(np.int64))
    return rounded


def _logs(pieces: list[Any]) -> LongDoubles:
    mantissas, exponents = _split(np.concatenate(pieces))
    return log(mantissas) + exponents.astype(np.longdouble) * log(2)


def _shares(rows: list[Numbers]) -> LongDoubles:
    shares: LongDoubles = _rounded(np.array([row / (row.sum() or 1) for row in rows]))
    return shares
