"""hmmlearn's ``CategoricalHMM``, with the engine behind it."""

import math
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.exceptions import NotFittedError
from sklearn.utils import check_random_state

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Integers, log
from hmmbench.core.errors import DataError, HMMError, ModelError
from hmmbench.core.parameters import numbers
from hmmbench.core.sequences import Sequences
from hmmbench.engine.expectation import Tables
from hmmbench.engine.kernels.drawing import draw_from_rows, draw_onward
from hmmbench.models.hmm.baum_welch import BaumWelch
from hmmbench.models.hmm.counting import TrainingData
from hmmbench.models.hmm.maximisation import Update, frozen_masks
from hmmbench.models.hmm.model import HMM, dismantled
from hmmbench.sklearn.monitor import ConvergenceMonitor
from hmmbench.sklearn.priors import Priors, added_counts

_Seed: TypeAlias = int | np.random.RandomState | None

# By the letters of `params`: hmmlearn's name of each parameter, and ours.
_ATTRIBUTES = {"s": "startprob_", "t": "transmat_", "e": "emissionprob_"}
_PARAMETERS = {"s": "start", "t": "transition", "e": "emission"}


class CategoricalHMM(BaseEstimator):  # type: ignore[misc]
    """Takes the place of ``hmmlearn.hmm.CategoricalHMM``; a seed gives the same fit and samples.

    ``X`` is a column of symbol codes, shape (n_samples, 1), which ``lengths`` cuts into sequences.
    Both values of ``implementation`` run the same engine, which is exact.

    Attributes:
        startprob_, transmat_, emissionprob_: The parameters. They may be assigned, or edited.
        monitor_: The last fit's ``history``, ``iter`` and ``converged``.
        model_: The parameters as a `hmmbench.HMM`.
    """

    startprob_: Floats
    transmat_: Floats
    emissionprob_: Floats

    _checked: tuple[list[Floats], HMM] | None = None
    # What is left of the seed's numbers after a fit, for `sample` to go on with.
    _random: np.random.RandomState | None = None

    def __init__(
        self,
        n_components: int = 1,
        startprob_prior: ArrayLike = 1.0,
        transmat_prior: ArrayLike = 1.0,
        *,
        emissionprob_prior: ArrayLike = 1.0,
        n_features: int | None = None,
        algorithm: str = "viterbi",
        random_state: _Seed = None,
        n_iter: int = 10,
        tol: float = 1e-2,
        verbose: bool = False,
        params: str = "ste",
        init_params: str = "ste",
        implementation: str = "log",
    ) -> None:
        self.monitor_ = ConvergenceMonitor(tol, n_iter, verbose)
        self.n_components = n_components
        self.startprob_prior = startprob_prior
        self.transmat_prior = transmat_prior
        self.emissionprob_prior = emissionprob_prior
        self.n_features = n_features
        self.algorithm = algorithm
        self.random_state = random_state
        self.n_iter = n_iter
        self.tol = tol
        self.verbose = verbose
        self.params = params
        self.init_params = init_params
        self.implementation = implementation

    def fit(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Self:
        """Run Baum-Welch. What ``init_params`` names, or is not yet set, starts at random."""
        self._check_options()
        data = _sequences(X, lengths)
        self._draw_start(data)
        model, naming = dismantled(self.model_)
        frozen = [name for letter, name in _PARAMETERS.items() if letter not in self.params]
        update = Update(frozen=frozen_masks(tuple(frozen), model.parameters, naming.symbols))
        added = self._added_counts()
        rule = Priors(added, update) if any(table.any() for table in added) else update
        run = BaumWelch(model, TrainingData(data, frozen=update.frozen).expected_counts, rule)
        self.monitor_.iter = 0
        self.monitor_.history.clear()
        try:
            for _ in range(self.n_iter):
                run.update()
                self.monitor_.report(run.history[-1])
                if self.monitor_.converged:
                    break
        finally:  # An interrupted fit keeps what it reached.
            for letter in self.params:
                fitted = getattr(run.model.parameters, _PARAMETERS[letter])
                setattr(self, _ATTRIBUTES[letter], fitted.copy())
        return self

    def score(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        """Return the log-likelihood, summed over the sequences."""
        return float(self.model_.log_likelihood(_sequences(X, lengths)).sum())

    def score_samples(self, X: ArrayLike, lengths: ArrayLike | None = None) -> tuple[float, Floats]:
        model, data = self.model_, _sequences(X, lengths)
        return float(model.log_likelihood(data).sum()), model.posteriors(data)

    def predict_proba(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Floats:
        return self.model_.posteriors(_sequences(X, lengths))

    def decode(
        self, X: ArrayLike, lengths: ArrayLike | None = None, algorithm: str | None = None
    ) -> tuple[float, Integers]:
        """Return log P(states, X) and the states: the best path, or for "map" each step's best."""
        model, data = self.model_, _sequences(X, lengths)
        algorithm = algorithm or self.algorithm
        arguments.choice("algorithm", algorithm, ("viterbi", "map"))
        if algorithm == "viterbi":
            states, scores = model.viterbi(data)
            return float(scores.sum()), states
        states = model.posteriors(data).argmax(axis=1)
        arrivals, firsts = model.transition[np.roll(states, 1), states], data.offsets[:-1]
        arrivals[firsts] = model.start[states[firsts]]
        return float(log(arrivals).sum() + log(model.emission[states, data.values]).sum()), states

    def predict(self, X: ArrayLike, lengths: ArrayLike | None = None) -> Integers:
        return self.decode(X, lengths)[1]

    def sample(
        self, n_samples: int = 1, random_state: _Seed = None, currstate: int | None = None
    ) -> tuple[Integers, Integers]:
        """Return a column of symbols and their states, the first of which is ``currstate``."""
        model, n_samples = self.model_, arguments.whole_number("n_samples", n_samples, 1)
        arguments.affordable("n_samples", 4 * n_samples)
        if random_state is None:
            random_state = self._random or self.random_state
        random, first = check_random_state(random_state), np.zeros(1, np.int64)
        if currstate is None:
            first = draw_from_rows(model.start.cumsum()[None], first, random.rand(1))
        elif arguments.whole_number("currstate", currstate, 0) < self.n_components:
            first[0] = currstate
        else:
            raise HMMError(f"currstate is {currstate}, but there are {self.n_components} states.")
        uniforms = random.rand(2 * n_samples - 1)  # Symbols and moves take turns.
        onward = draw_onward(model.transition.cumsum(axis=1), first[0], uniforms[1::2].copy())
        states = np.concatenate([first, onward])
        symbols = draw_from_rows(model.emission.cumsum(axis=1), states, uniforms[::2].copy())
        return symbols[:, None], states

    def aic(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        return -2 * self.score(X, lengths) + 2 * self._n_free()

    def bic(self, X: ArrayLike, lengths: ArrayLike | None = None) -> float:
        return -2 * self.score(X, lengths) + math.log(np.asarray(X).size) * self._n_free()

    def get_stationary_distribution(self) -> Floats:
        """Return the long-run share of each state. It needs only ``transmat_``."""
        transition = self._given("transmat_")
        n_states = len(transition)
        start = getattr(self, "startprob_", np.full(n_states, 1 / n_states))
        return HMM(start, transition, np.ones((n_states, 1))).stationary().copy()

    @property
    def model_(self) -> HMM:
        arguments.choice("implementation", self.implementation, ("log", "scaling"))
        given = list(map(self._given, _ATTRIBUTES.values()))
        # Scripts edit the arrays in place, so only their values can tell that they have changed.
        if self._checked is None or not all(map(np.array_equal, given, self._checked[0])):
            tables = list(map(numbers, _ATTRIBUTES.values(), given, (1, 2, 2)))
            self._checked = tables, HMM(tables[0], tables[1], tables[2])
        model = self._checked[1]
        if self.n_features is None:
            self.n_features = model.emission.shape[1]
        if model.emission.shape != (self.n_components, self.n_features):
            raise ModelError(
                f"emissionprob_ has shape {model.emission.shape}, but n_components is "
                f"{self.n_components} and n_features is {self.n_features}."
            )
        return model

    def _given(self, name: str) -> Any:
        if not hasattr(self, name):
            raise NotFittedError(f"This CategoricalHMM has no {name} yet. Fit it, or assign one.")
        return np.atleast_2d(self.emissionprob_) if name == "emissionprob_" else getattr(self, name)

    def _n_free(self) -> int:
        n_states, n_symbols = self.model_.emission.shape
        return int(n_states - 1 + n_states * (n_states - 1 + n_symbols - 1))

    def _check_options(self) -> None:
        arguments.whole_number("n_components", self.n_components, 1)
        arguments.whole_number("n_iter", self.n_iter, 0)
        arguments.choice("algorithm", self.algorithm, ("viterbi", "map"))
        if self.n_features is not None:
            arguments.whole_number("n_features", self.n_features, 1)
        if not isinstance(self.tol, int | float | np.number):
            raise HMMError(f"tol is {self.tol!r:.60}, expected a number.")
        for name, letters in {"params": self.params, "init_params": self.init_params}.items():
            for letter in letters:
                arguments.choice(f"A letter of {name}", letter, tuple(_ATTRIBUTES))

    def _draw_start(self, data: Sequences) -> None:
        """The draws are hmmlearn's, in its order. It seeds afresh for the emissions."""
        kept = {c for c, name in _ATTRIBUTES.items() if hasattr(self, name)} - {*self.init_params}
        random, spread = check_random_state(self.random_state), 1 / self.n_components
        n_states, n_symbols = self.n_components, self.n_features or data.n_codes
        arguments.affordable("n_components by n_features", n_states * (n_states + n_symbols))
        if "s" not in kept:
            self.startprob_ = random.dirichlet([spread] * n_states)
        if "t" not in kept:
            self.transmat_ = random.dirichlet([spread] * n_states, n_states)
        random = check_random_state(self.random_state)
        if "e" not in kept:
            weights = random.rand(n_states, n_symbols)
            self.emissionprob_ = weights / weights.sum(axis=1, keepdims=True)
        self._random = None if random is self.random_state or self.random_state is None else random

    def _added_counts(self) -> Tables:
        added = []
        for letter, name in _ATTRIBUTES.items():
            prior = getattr(self, f"{name}prior") if letter in self.params else 1
            added.append(added_counts(f"{name}prior", prior, np.shape(self._given(name))))
        return Tables(*added)

    def __setattr__(self, name: str, value: Any) -> None:
        """A grid search sets options after construction, and what depends on them must follow."""
        super().__setattr__(name, value)
        if name in ("tol", "n_iter", "verbose"):
            setattr(self.monitor_, name, value)
        elif name == "random_state":
            self._random = None

    def __sklearn_is_fitted__(self) -> bool:
        return all(hasattr(self, name) for name in _ATTRIBUTES.values())

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_checked": None}


def _sequences(X: ArrayLike, lengths: ArrayLike | None) -> Sequences:
    try:
        column = np.asarray(X)
    except ValueError:
        raise DataError(
            "X is ragged. Join its sequences in one column, and give lengths."
        ) from None
    if not column.size:
        raise DataError("X is empty.")
    if column.ndim not in (1, 2) or column.size != max(column.shape):
        raise DataError(
            f"X has shape {column.shape}, expected one column. If each row is a sequence, "
            "pass X.reshape(-1, 1) and lengths."
        )
    if column.dtype.kind not in "iu":
        raise DataError(f"X holds {column.dtype}, but symbols should be integers.")
    if np.ma.is_masked(X):
        raise DataError("X has masked entries. For missing symbols, call the methods of model_.")
    return Sequences(column.ravel(), [column.size] if lengths is None else lengths)
