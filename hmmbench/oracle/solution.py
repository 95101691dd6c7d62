"""What every tier of the oracle knows about a chain. It knows no emissions."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.arrays import Integers

LongDoubles: TypeAlias = NDArray[np.longdouble]

# Where longdouble is only float64, the oracle errs as much as a backend does.
EPSILON = float(np.finfo(np.longdouble).eps)


def log(probabilities: ArrayLike) -> LongDoubles:
    """Return natural logarithms in longdouble; that of zero is -inf."""
    with np.errstate(divide="ignore"):
        return np.log(np.asarray(probabilities, dtype=np.longdouble))


class Potentials(NamedTuple):
    """A chain and what is seen of it, in logarithms: any real number, or -inf for "forbidden"."""

    start: LongDoubles  # (K,)
    transition: LongDoubles  # (K, K), from row to column.
    end: LongDoubles  # (K,)
    evidence: LongDoubles  # (n_steps, K): the steps of all sequences, end to end.
    lengths: Integers


class Solution(ABC):
    """The answers for one chain, each computed on first use.

    Below, P is the product of a path's potentials, which for an HMM is a probability. Rows of an
    impossible sequence mean nothing in ``posteriors`` and ``filter``.
    """

    def __init__(self, chain: Potentials) -> None:
        self.chain = chain
        self.n_states = len(chain.start)
        self.lasts = chain.lengths.cumsum() - 1
        self.firsts = self.lasts + 1 - chain.lengths

    @property
    @abstractmethod
    def log_likelihood(self) -> LongDoubles:
        """log P(sequence), shape (n_sequences,)."""

    @property
    @abstractmethod
    def forward(self) -> LongDoubles:
        """log P(symbols up to t, state at t), shape (n_steps, K)."""

    @property
    @abstractmethod
    def backward(self) -> LongDoubles:
        """log P(symbols after t, and the end | state at t), shape (n_steps, K)."""

    @property
    @abstractmethod
    def best_forward(self) -> LongDoubles:
        """As ``forward``, for the best path into each state instead of all paths."""

    @property
    @abstractmethod
    def filter(self) -> LongDoubles:
        """P(state at t | symbols up to t), shape (n_steps, K)."""

    @property
    @abstractmethod
    def posteriors(self) -> LongDoubles:
        """P(state at t | sequence), shape (n_steps, K)."""

    @abstractmethod
    def transition_counts(self, weights: LongDoubles) -> LongDoubles:
        """Return how often each transition is expected, given a weight per sequence."""

    @cached_property
    def viterbi_score(self) -> LongDoubles:
        """log P(best path, sequence), shape (n_sequences,)."""
        scores: LongDoubles = (self.best_forward[self.lasts] + self.chain.end).max(axis=1)
        return scores

    def best_path(self, sequence: int) -> Integers:
        """Return one of the best paths of one sequence."""
        scores = self.best_forward[self.firsts[sequence] : self.lasts[sequence] + 1]
        into = self.chain.transition.T
        path = np.empty(len(scores), np.int64)
        onward = self.chain.end
        for step in reversed(range(len(scores))):
            path[step] = (scores[step] + onward).argmax()
            onward = into[path[step]]
        return path

    def score_paths(self, states: Integers) -> LongDoubles:
        """Return log P(path, sequence) for paths given end to end."""
        terms = self.chain.transition[np.roll(states, 1), states]
        terms[self.firsts] = self.chain.start[states[self.firsts]]
        terms += self.chain.evidence[np.arange(len(states)), states]
        terms[self.lasts] += self.chain.end[states[self.lasts]]
        return np.add.reduceat(terms, self.firsts)
