"""The kinds of answer that an HMM gives, and their tolerances."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats
from hmmbench.core.parameters import Parameters
from hmmbench.oracle import LongDoubles, Solution
from hmmbench.problems.answer import Answer, Kind, MalformedAnswer, described, numbers
from hmmbench.problems.case import Question
from hmmbench.problems.hmm.truth import HMMTruth
from hmmbench.problems.tolerance import (
    FAR_PROBABILITY,
    epsilon,
    far_logarithm,
    negligible,
    rounding,
)
from hmmbench.problems.verdict import Comparison, Departure, Symptom, Verdict
from hmmbench.results.status import Status

_OBJECTIVE = "log_likelihood"


@dataclass(frozen=True)
class Scores(Answer[HMMTruth]):
    """A logarithm for each sequence, or their total."""

    kind: ClassVar[Kind] = "scores"
    of: Callable[[Solution], LongDoubles]
    of_best_path: bool = False

    def right(self, truth: HMMTruth, question: Question) -> dict[str, ArrayLike]:
        return {question.operation: self.of(truth.solution)}

    def compare(
        self, truth: HMMTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        case, right = truth.case, self.of(truth.solution)
        tolerance = (truth.viterbi_loss if self.of_best_path else truth.loss).of(precision)
        value = self._scores(truth, question, answer)
        if value.ndim == 0:  # The library gives only the total.
            value, right = value[None], right.sum(keepdims=True)
            tolerance = tolerance.sum() + rounding(precision, 1, len(case.data), right)
        far = far_logarithm(expected := _narrow(right))
        return [Comparison(question.operation, ("sequence",), value, expected, tolerance, far)]

    def _scores(self, truth: HMMTruth, question: Question, answer: Any) -> Floats:
        return numbers(question.operation, answer, (len(truth.case.data),), ())


class BestPath(Scores):
    """A state for each step. It is judged by its score, so any best path is right."""

    kind = "path"

    def right(self, truth: HMMTruth, question: Question) -> dict[str, ArrayLike]:
        return {"path of the first sequence": truth.solution.best_path(0)}

    def judge(
        self, truth: HMMTruth, question: Question, answer: Any, precision: str
    ) -> list[Verdict]:
        [verdict] = super().judge(truth, question, answer, precision)
        said = verdict.message.replace(question.operation, "The path's log-probability", 1)
        if not verdict.failed or verdict.symptom is Symptom.MALFORMED:
            return [replace(verdict, message=said)]
        sequence = 0 if verdict.sequences is None else int(verdict.sequences[0])
        path = np.asarray(answer, np.int64)[truth.case.data.steps_of([sequence])]
        best = truth.solution.best_path(sequence)
        departure = Departure(sequence, int((path != best).argmax()), path, best)
        place = f"sequence {sequence}, position {departure.position}"
        paths = "it is {}, and the best is {}".format(*departure.excerpts())
        message = f"{said} The first wrong path leaves a best one at {place}: {paths}."
        return [replace(verdict, first_difference=place, message=message, departure=departure)]

    def _scores(self, truth: HMMTruth, question: Question, answer: Any) -> Floats:
        case = truth.case
        states = numbers("The path", answer, (case.n_steps,))
        codes = np.isin(states, np.arange(case.n_states))
        if not codes.all():
            raise MalformedAnswer(
                f"The path holds {states[~codes][0]:g}, expected states 0 to {case.n_states - 1}."
            )
        return _narrow(truth.solution.score_paths(states.astype(np.int64)))


@dataclass(frozen=True)
class StateRows(Answer[HMMTruth]):
    """A probability, or its logarithm, for each step and state."""

    kind = "rows"
    of: Callable[[Solution], LongDoubles]
    in_logs: bool = False

    def right(self, truth: HMMTruth, question: Question) -> dict[str, ArrayLike]:
        return {question.operation: self.of(truth.solution)}

    def compare(
        self, truth: HMMTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        case, lengths = truth.case, truth.case.data.lengths
        value = numbers(question.operation, answer, (case.n_steps, case.n_states))
        right = _narrow(self.of(truth.solution))
        tolerance = np.repeat(truth.loss.of(precision), lengths)[:, None]
        compared = Comparison(question.operation, ("step", "state"), value, right, tolerance)
        if not self.in_logs:
            return [replace(compared, far=FAR_PROBABILITY, zero=negligible(precision))]
        # A state that falls far behind the others rounds a larger number.
        behind = right - right.max(axis=1, keepdims=True)
        more = rounding(precision, case.n_states, np.repeat(lengths, lengths)[:, None], behind)
        return [replace(compared, tolerance=tolerance + more, far=far_logarithm(right))]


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

    yield probabilities("start", ("state",), model.start, _narrow(right.start))
    frozen = case.frozen if question.update else ()  # Counting is not told of them.
    free = (fitted.leaving < zero) & ("transition" not in frozen)
    value = model.leaving
    rows = _accept_free(value, _narrow(right.leaving), free, tolerance)
    states = slice(case.n_states)
    yield probabilities(
        "transition", ("state", "next state"), value[:, states], rows[:, states], free=free
    )
    if model.end is not None:
        yield probabilities("end", ("state",), model.end, rows[:, -1], free=free)
    free = (fitted.emitting < zero) & ("emission" not in frozen)
    rows = _accept_free(model.emission, _narrow(right.emission), free, tolerance)
    yield probabilities("emission", ("state", "symbol"), model.emission, rows, free=free)

    follows_curve = question.update and len(case.updates) > 1 and truth.settled(question.update)
    arrays = (model.start, value, model.emission)
    if follows_curve and all(np.isfinite(array).all() and array.min() >= 0 for array in arrays):
        reached = np.array([truth.objective(model)])
        best = np.array([truth.weighted(truth.after(question.update).log_likelihood)])
        # Every step multiplies in two parameters, each as far off as it may be.
        allowed = np.array([2 * tolerance * truth.weighted(lengths.astype(np.float64))])
        yield Comparison(_OBJECTIVE, ("sequence",), reached, best, allowed)


def _model(answer: Any, right: Parameters) -> Parameters:
    shapes = {name: array.shape for name, array in right.by_name().items()}
    parts = [part for part in answer if part is not None] if isinstance(answer, tuple) else []
    if len(parts) != len(shapes):
        found = f"{len(parts)} arrays" if parts else described(answer)
        raise MalformedAnswer(f"The answer is {found}, expected ({', '.join(shapes)}).")
    start, transition, emission, *end = map(numbers, shapes, parts, shapes.values())
    return Parameters(start, transition, emission, end[0] if end else None)


def _accept_free(value: Floats, right: Floats, free: Any, tolerance: float) -> Floats:
    """Return the right rows, with the backend's own where it was free to choose and did."""
    with np.errstate(invalid="ignore"):
        valid = (value >= 0).all(axis=1) & (
            np.abs(value.sum(axis=1) - 1) <= min(tolerance, FAR_PROBABILITY)
        )
    return np.where((free & valid)[:, None], value, right)


def _narrow(array: Any) -> Floats:
    return np.asarray(array, np.float64)
