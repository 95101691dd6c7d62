"""What every tier of the oracle knows about a model and its data."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.arrays import Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences

Wide: TypeAlias = NDArray[np.longdouble]

# Where longdouble is only float64, the oracle errs as much as a backend does.
EPSILON = float(np.finfo(np.longdouble).eps)


def log(probabilities: ArrayLike) -> Wide:
    """Return natural logarithms in longdouble; that of zero is -inf."""
    with np.errstate(divide="ignore"):
        return np.log(np.asarray(probabilities, dtype=np.longdouble))


class Solution(ABC):
    """The answers for one model and its data, each computed on first use.

    Rows are steps, end to end. Those of an impossible sequence mean nothing in ``posteriors``
    and ``filter``. ``labels`` rules out every state but the given one, where one is given.
    """

    def __init__(self, model: Parameters, data: Sequences, labels: Sequences | None = None) -> None:
        self.model = model
        self.data = data
        self.labels = labels
        self.n_states = len(model.start)
        self.end = np.ones(self.n_states) if model.end is None else model.end
        self.firsts = data.offsets[:-1]
        self.lasts = data.offsets[1:] - 1

    @property
    @abstractmethod
    def log_likelihood(self) -> Wide:
        """log P(sequence), shape (n_sequences,)."""

    @property
    @abstractmethod
    def forward(self) -> Wide:
        """log P(symbols up to t, state at t), shape (n_steps, K)."""

    @property
    @abstractmethod
    def backward(self) -> Wide:
        """log P(symbols after t, and the end | state at t), shape (n_steps, K)."""

    @property
    @abstractmethod
    def best_forward(self) -> Wide:
        """As ``forward``, for the best path into each state instead of all paths."""

    @property
    @abstractmethod
    def filter(self) -> Wide:
        """P(state at t | symbols up to t), shape (n_steps, K)."""

    @property
    @abstractmethod
    def posteriors(self) -> Wide:
        """P(state at t | sequence), shape (n_steps, K)."""

    @abstractmethod
    def transition_counts(self, weights: Wide) -> Wide:
        """Return how often each transition is expected, given a weight per sequence."""

    @cached_property
    def log_evidence(self) -> Wide:
        """log P(what is seen at t | state at t), shape (n_steps, K)."""
        return self._look_up(log(self.model.emission.T), 0, -np.inf)

    @cached_property
    def viterbi_score(self) -> Wide:
        """log P(best path, sequence), shape (n_sequences,)."""
        scores: Wide = (self.best_forward[self.lasts] + log(self.end)).max(axis=1)
        return scores

    def best_path(self, sequence: int) -> Integers:
        """Return one of the best paths of one sequence."""
        scores = self.best_forward[self.firsts[sequence] : self.lasts[sequence] + 1]
        into = log(self.model.transition).T
        path = np.empty(len(scores), np.int64)
        onward = log(self.end)
        for step in reversed(range(len(scores))):
            path[step] = (scores[step] + onward).argmax()
            onward = into[path[step]]
        return path

    def score_paths(self, states: Integers) -> Wide:
        """Return log P(path, sequence) for paths given end to end."""
        factors = self.model.transition[np.roll(states, 1), states]
        factors[self.firsts] = self.model.start[states[self.firsts]]
        symbols = self.data.values
        emitted = np.where(symbols == MISSING, 1, self.model.emission[states, symbols])
        terms = log(factors) + log(emitted)
        return np.add.reduceat(terms, self.firsts) + log(self.end[states[self.lasts]])

    def _look_up(self, by_symbol: Wide, certain: float, ruled_out: float) -> Wide:
        """Look up each step's row of ``by_symbol``, which holds emissions or their logarithms."""
        rows = by_symbol[self.data.values]
        rows[self.data.values == MISSING] = certain
        if self.labels is not None:
            label = self.labels.values[:, None]
            rows[(label != MISSING) & (label != np.arange(self.n_states))] = ruled_out
        return rows
