"""hmmlearn's CategoricalHMM, in its default log mode and its faster scaling mode."""

import logging
from typing import Any, NamedTuple

import numpy as np
from hmmlearn.hmm import CategoricalHMM

from hmmbench.backends.backend import Backend
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences

_LETTERS = {"start": "s", "transition": "t", "emission": "e"}


class _Data(NamedTuple):
    """One column of symbols, which hmmlearn cuts by ``lengths`` itself."""

    column: Integers
    lengths: Integers


def build(model: Parameters, **settings: Any) -> Any:
    """Return a CategoricalHMM that keeps the given parameters as the start of a fit."""
    n_states, n_symbols = model.emission.shape
    hmm = CategoricalHMM(n_states, init_params="", **settings)
    hmm.n_features = n_symbols  # The constructor of 0.2.8 does not take it.
    hmm.startprob_ = model.start.copy()
    hmm.transmat_ = model.transition.copy()
    hmm.emissionprob_ = model.emission.copy()
    return hmm


def parameters(hmm: Any) -> Parameters:
    """Return the parameters of a CategoricalHMM."""
    return Parameters(hmm.startprob_, hmm.transmat_, hmm.emissionprob_)


class Hmmlearn(Backend):
    name = "hmmlearn"
    library = "hmmlearn"
    supports = frozenset({"frozen"})
    compiles = False
    implementation = mode = "log"
    pooled = True

    def prepare(self, model: Parameters, data: Sequences) -> tuple[Any, _Data]:
        # A fit on little data would spend a fifth of its time on logging a warning.
        logging.getLogger("hmmlearn").setLevel(logging.ERROR)
        column = data.values.astype(np.int64)[:, None]
        return build(model, implementation=self.implementation), _Data(column, data.lengths)

    def log_likelihood(self, model: Any, data: _Data) -> Any:
        return model.score(*data)

    def viterbi(self, model: Any, data: _Data) -> Any:
        return model.decode(*data)[1]

    def viterbi_score(self, model: Any, data: _Data) -> Any:
        return model.decode(*data)[0]

    def posteriors(self, model: Any, data: _Data) -> Any:
        return model.predict_proba(*data)

    def estimate(
        self, data: _Data, labels: Integers, n_states: int, n_symbols: int
    ) -> tuple[Floats, ...]:
        # There is no supervised fit. If each (state, symbol) pair is a symbol that only its state
        # emits, the posteriors are certain and one update counts them.
        pairs, column = np.unique(labels * n_symbols + data.column[:, 0], return_inverse=True)
        states, symbols = np.divmod(pairs, n_symbols)
        emits = states == np.arange(n_states)[:, None]
        emits = np.c_[emits, ~emits.any(axis=1)]  # A spare symbol, for states that never occur.
        flat = np.full((n_states, n_states), 1 / n_states)
        model = Parameters(flat[0], flat, emits / emits.sum(axis=1, keepdims=True))
        start, transition, by_pair = self._fit(model, _Data(column[:, None], data.lengths), 1)
        emission = np.zeros((n_states, n_symbols))
        emission[states, symbols] = by_pair[states, np.arange(len(pairs))]
        return start, transition, emission

    def baum_welch(
        self, model: Any, data: _Data, updates: int, frozen: frozenset[str] = frozenset()
    ) -> tuple[Floats, ...]:
        return self._fit(parameters(model), data, updates, frozen)

    def _fit(
        self, model: Parameters, data: _Data, updates: int, frozen: frozenset[str] = frozenset()
    ) -> tuple[Floats, ...]:
        free = "".join(letter for name, letter in _LETTERS.items() if name not in frozen)
        # Only the constructor takes the number of updates, and the default `tol` stops early.
        hmm = build(
            model, implementation=self.implementation, params=free, n_iter=updates, tol=-np.inf
        )
        hmm.fit(*data)
        return hmm.startprob_, hmm.transmat_, hmm.emissionprob_


class HmmlearnScaling(Hmmlearn):
    name = "hmmlearn-scaling"
    implementation = mode = "scaling"
    default = False
