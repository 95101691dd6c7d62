"""sklearn-crfsuite's L-BFGS estimator, with `train_crf` behind it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, repeat
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import DataError, HMMError, StepError
from hmmbench.data.encoding import Form, distinct
from hmmbench.models.crf.attributes import Step, listed
from hmmbench.models.crf.census import label_names
from hmmbench.models.crf.model import attribute_query
from hmmbench.models.crf.training import train_crf

_Sequences = Iterable[Sequence[Step]]


class CRF(BaseEstimator):  # type: ignore[misc]
    """Takes the place of ``sklearn_crfsuite.CRF``. None leaves an option at CRFsuite's default.

    Attributes:
        model_: The fitted `hmmbench.CRF`.
        history_: The objective after each iteration.
    """

    def __init__(
        self,
        algorithm: str | None = None,
        min_freq: float | None = None,
        all_possible_states: bool | None = None,
        all_possible_transitions: bool | None = None,
        c1: float | None = None,
        c2: float | None = None,
        max_iterations: int | None = None,
        *,
        delta: float | None = None,
        verbose: bool = False,
        **others: Any,
    ) -> None:
        _refuse(others)
        self.algorithm = algorithm
        self.min_freq = min_freq
        self.all_possible_states = all_possible_states
        self.all_possible_transitions = all_possible_transitions
        self.c1 = c1
        self.c2 = c2
        self.max_iterations = max_iterations
        self.delta = delta
        self.verbose = verbose

    def fit(self, X: _Sequences, y: Iterable[Sequence[Any]], **others: Any) -> Self:
        _refuse(others)
        if self.algorithm not in (None, "lbfgs"):
            raise HMMError(f"algorithm is {self.algorithm!r:.60}, but only 'lbfgs' is implemented.")
        features = _sequences(X)
        names: Any = label_names(y, list(map(len, features)))
        known, labels = distinct(names), iter(names.items)
        limits: dict[str, Any] = {"iterations": self.max_iterations, "tolerance": self.delta}
        fit = _without_empty(
            features,
            lambda filled: train_crf(
                filled,
                [list(islice(labels, len(steps))) for steps in filled],
                1.0 if self.c2 is None else self.c2,
                self.c1 or 0.0,
                states=[name for name in dict.fromkeys(names.items) if name in known],
                all_pairs=bool(self.all_possible_states),
                all_moves=bool(self.all_possible_transitions),
                min_count=max(self.min_freq or 0, 0),
                progress=bool(self.verbose),
                **{name: value for name, value in limits.items() if value is not None},
            ),
        )
        if fit.reason == "interrupted":
            raise KeyboardInterrupt  # Or a grid search would go on, with a half-trained model.
        self.model_, self.history_ = fit.model, fit.history
        return self

    def predict(self, X: _Sequences) -> NDArray[Any]:
        return np.array(self._paths(X), dtype=object)

    def predict_single(self, xseq: Sequence[Step]) -> list[Any]:
        query = self._single(xseq)
        return query.viterbi().states if query else []

    def predict_marginals(self, X: _Sequences) -> NDArray[Any]:
        marginals = self._each(X, lambda query: map(self._named, query.posteriors()))
        return np.array(marginals, dtype=object)

    def predict_marginals_single(self, xseq: Sequence[Step]) -> list[dict[Any, float]]:
        query = self._single(xseq)
        return self._named(query.posteriors()) if query else []

    def score(self, X: _Sequences, y: Iterable[Sequence[Any]]) -> float:
        """Return the share of steps that are labelled rightly."""
        paths = self._paths(X)
        labels: Any = label_names(y, list(map(len, paths))).items
        if not labels:
            raise DataError("There are no steps to score.")
        return float(np.mean([a == b for a, b in zip(chain(*paths), labels, strict=True)]))

    @property
    def classes_(self) -> list[Any]:
        return list(self.model_.states)

    @property
    def attributes_(self) -> list[str]:
        return list(dict.fromkeys(attribute for attribute, _ in self.model_.weights))

    @property
    def num_attributes_(self) -> int:
        return len(self.attributes_)

    @property
    def state_features_(self) -> dict[tuple[str, Any], float]:
        return dict(self.model_.weights)

    @property
    def transition_features_(self) -> dict[tuple[Any, Any], float]:
        states, moves = self.model_.states, self.model_.transition
        return {(states[i], states[j]): moves.item(i, j) for i, j in np.argwhere(moves).tolist()}

    def _paths(self, X: _Sequences) -> list[list[Any]]:
        return self._each(X, lambda query: [path.states for path in query.viterbi()])

    def _named(self, rows: Floats) -> list[dict[Any, float]]:
        return list(map(dict, map(zip, repeat(self.model_.states), rows.tolist())))

    def _each(self, X: _Sequences, answer: Callable[[Any], Iterable[Any]]) -> list[Any]:
        features = _sequences(X)
        query = _without_empty(features, lambda filled: self._query(filled, Form.BATCH))
        answers = iter(answer(query) if query else ())
        return [next(answers) if len(sequence) else [] for sequence in features]

    def _single(self, xseq: Sequence[Step]) -> Any:
        return self._query(listed(xseq, 0), Form.SEQUENCE)

    def _query(self, filled: list[Any], form: Form) -> Any:
        if not hasattr(self, "model_"):
            check_is_fitted(self)  # It takes half as long as tagging a sentence.
        return attribute_query(self.model_, filled, form) if filled else None


def _refuse(options: dict[str, Any]) -> None:
    for name, value in options.items():
        if value is not None and value is not False:
            raise HMMError(f"{name} is not implemented by hmmbench.sklearn.CRF. Leave it out.")


def _sequences(X: _Sequences) -> list[Sequence[Step]]:
    return [listed(sequence, index) for index, sequence in enumerate(X)]


def _without_empty(features: list[Sequence[Step]], call: Callable[[Any], Any]) -> Any:
    """CRFsuite takes empty sequences."""
    kept = [index for index, sequence in enumerate(features) if len(sequence)]
    try:
        return call([features[index] for index in kept])
    except StepError as error:
        raise error.in_sequence(kept[error.sequence]) from None
