"""A fitted HMM as an answer, and its tolerances."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats
from hmmbench.core.parameters import Parameters
from hmmbench.problems.answer import Answer, arrays, narrow
from hmmbench.problems.case import Question
from hmmbench.problems.hmm.truth import HMMTruth
from hmmbench.problems.tolerance import (
    FAR_PROBABILITY,
    epsilon,
    negligible,
    rounding,
)
from hmmbench.problems.verdict import Comparison, Symptom, Verdict
from hmmbench.results.status import Status

_OBJECTIVE = "log_likelihood"


class FittedModel(Answer[HMMTruth]):
    """Parameters: counted from labels or, if the question has updates, after those."""

    kind = "parameters"

    def right(self, truth: HMMTruth, question: Question) -> dict[str, ArrayLike]:
        fitted = truth.fitted(question.update) if question.update else truth.counted
        return dict(fitted.model.by_name())

    def compare(
        self, truth: HMMTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        return list(_parameters(truth, question, answer, precision))

    def progress(self, truth: HMMTruth, before: Verdict | None, now: Verdict) -> Verdict | None:
        if now.quantity != _OBJECTIVE:
            return None
        reached = before.value if before else truth.weighted(truth.after(0).log_likelihood)
        return never_falls(reached, now)


def never_falls(before: float, now: Verdict) -> Verdict:
    """Check that more updates did not lower the likelihood of a backend's own model."""
    fall = max(0.0, before - now.value)
    numbers = now.value, before, fall, now.tolerance
    if fall <= now.tolerance:
        return Verdict("never_falls", Status.OK, "", None, *numbers)
    message = f"The log-likelihood fell from {before:.12g} to {now.value:.12g}."
    return Verdict("never_falls", Status.WRONG, message, Symptom.INACCURATE, *numbers)


def _parameters(
    truth: HMMTruth, question: Question, answer: Any, precision: str
) -> Iterator[Comparison]:
    case, lengths, zero = truth.case, truth.case.data.lengths, negligible(precision)
    if not question.update:
        # A library may count by way of one update from a flat model, which has this likelihood.
        fitted, size = truth.counted, lengths * np.log(case.n_states * case.n_symbols)
        loss = rounding(precision, case.n_states, lengths if precision == "float64" else 0, size)
    else:
        fitted, loss = truth.fitted(question.update), truth.fitting_loss.of(precision)
    tolerance = (loss.max() + epsilon(precision) * case.n_steps) * max(1, question.update)
    right, model = fitted.model, _model(answer, fitted.model)
    probabilities = partial(Comparison, tolerance=tolerance, far=FAR_PROBABILITY, zero=zero)

    yield probabilities("start", ("state",), model.start, narrow(right.start))
    frozen = case.frozen if question.update else ()  # Counting is not told of them.
    free = (fitted.leaving < zero) & ("transition" not in frozen)
    value = model.leaving
    rows = _accept_free(value, narrow(right.leaving), free, tolerance)
    states = slice(case.n_states)
    yield probabilities(
        "transition", ("state", "next state"), value[:, states], rows[:, states], free=free
    )
    if model.end is not None:
        yield probabilities("end", ("state",), model.end, rows[:, -1], free=free)
    free = (fitted.emitting < zero) & ("emission" not in frozen)
    rows = _accept_free(model.emission, narrow(right.emission), free, tolerance)
    yield probabilities("emission", ("state", "symbol"), model.emission, rows, free=free)

    follows_curve = question.update and len(case.updates) > 1 and truth.settled(question.update)
    tables = (model.start, value, model.emission)
    if follows_curve and all(np.isfinite(array).all() and array.min() >= 0 for array in tables):
        reached = np.array([truth.objective(model)])
        best = np.array([truth.weighted(truth.after(question.update).log_likelihood)])
        # Every step multiplies in two parameters, each as far off as it may be.
        allowed = np.array([2 * tolerance * truth.weighted(lengths.astype(np.float64))])
        yield Comparison(_OBJECTIVE, ("sequence",), reached, best, allowed)


def _model(answer: Any, right: Parameters) -> Parameters:
    shapes = {name: array.shape for name, array in right.by_name().items()}
    start, transition, emission, *end = arrays(answer, shapes).values()
    return Parameters(start, transition, emission, end[0] if end else None)


def _accept_free(value: Floats, right: Floats, free: Any, tolerance: float) -> Floats:
    """Return the right rows, with the backend's own where it was free to choose and did."""
    with np.errstate(invalid="ignore"):
        valid = (value >= 0).all(axis=1) & (
            np.abs(value.sum(axis=1) - 1) <= min(tolerance, FAR_PROBABILITY)
        )
    return np.where((free & valid)[:, None], value, right)
