"""Judging one answer against the truth."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.problems.case import Question
from hmmbench.problems.tolerance import epsilon, negligible, rounding
from hmmbench.problems.truth import Truth
from hmmbench.problems.verdict import Comparison, Symptom, Verdict


class MalformedAnswer(Exception):
    """An answer has the wrong type or shape."""


def judge(truth: Truth, question: Question, answer: Any, precision: str) -> list[Verdict]:
    """Return a verdict on each quantity in a backend's answer."""
    try:
        compared = comparisons(truth, question, answer, precision)
    except MalformedAnswer as error:
        return [Verdict(question.operation, "wrong", str(error), Symptom.MALFORMED)]
    verdicts = [comparison.verdict(truth.case.data) for comparison in compared]
    if question.operation == "viterbi" and verdicts[0].failed:
        sequence, position, _, _ = first_departure(truth, answer, verdicts[0])
        place = f"sequence {sequence}, position {position}"
        said = verdicts[0].message.replace("viterbi", "The path's log-probability", 1)
        message = f"{said} The first wrong path leaves a best one at {place}."
        return [replace(verdicts[0], first_difference=place, message=message)]
    return verdicts


def first_departure(
    truth: Truth, states: Any, verdict: Verdict
) -> tuple[int, int, Integers, Integers]:
    """Return a wrong path's sequence, where it leaves a best path, the path, and the best one."""
    sequence = 0 if verdict.sequences is None else int(verdict.sequences[0])
    path = np.asarray(states, np.int64)[truth.case.data.steps_of([sequence])]
    best = truth.solution.best_path(sequence)
    return sequence, int((path != best).argmax()), path, best


def comparisons(truth: Truth, question: Question, answer: Any, precision: str) -> list[Comparison]:
    """Set each quantity in an answer beside the right one, or raise MalformedAnswer."""
    operation = question.operation
    if operation in ("estimate", "baum_welch"):
        return list(_parameters(truth, question, answer, precision))
    if operation in ("log_likelihood", "viterbi_score", "viterbi"):
        return [_scores(truth, operation, answer, precision)]
    return [_rows(truth, operation, answer, precision)]


def _scores(truth: Truth, operation: str, answer: Any, precision: str) -> Comparison:
    case, solution = truth.case, truth.solution
    right = solution.log_likelihood if operation == "log_likelihood" else solution.viterbi_score
    tolerance = rounding(precision, case.n_states, case.data.lengths, right)
    if operation == "viterbi":
        states = _array("The path", answer, (case.n_steps,))
        codes = np.isin(states, np.arange(case.n_states))
        if not codes.all():
            raise MalformedAnswer(
                f"The path holds {states[~codes][0]:g}, expected states 0 to {case.n_states - 1}."
            )
        value = solution.score_paths(states.astype(np.int64)).astype(np.float64)
    else:
        value = _array(operation, answer, (len(case.data),), ())
        if value.ndim == 0:  # The library gives only the total.
            value, right = value[None], right.sum(keepdims=True)
            tolerance = tolerance.sum() + rounding(precision, 1, len(case.data), right)
    return Comparison(operation, ("sequence",), value, right.astype(np.float64), tolerance)


def _rows(truth: Truth, operation: str, answer: Any, precision: str) -> Comparison:
    case, lengths = truth.case, truth.case.data.lengths
    value = _array(operation, answer, (case.n_steps, case.n_states))
    right = getattr(truth.solution, operation).astype(np.float64)
    size = np.repeat(np.abs(truth.solution.log_likelihood.astype(np.float64)), lengths)[:, None]
    in_logs = operation in ("forward", "backward")
    if in_logs:
        size = np.maximum(size, np.abs(right))
    tolerance = rounding(precision, case.n_states, np.repeat(lengths, lengths)[:, None], size)
    zero = None if in_logs else negligible(precision)
    return Comparison(operation, ("step", "state"), value, right, tolerance, zero)


def _parameters(
    truth: Truth, question: Question, answer: Any, precision: str
) -> Iterator[Comparison]:
    case, lengths, zero = truth.case, truth.case.data.lengths, negligible(precision)
    if question.operation == "estimate":
        # A library may count by way of one update from a flat model, which has this likelihood.
        fitted, size = truth.counted, lengths * np.log(case.n_states * case.n_symbols)
    else:
        fitted, size = truth.fitted(question.update), truth.after(0).log_likelihood
    per_sequence = rounding(precision, case.n_states, lengths, size)
    tolerance = (per_sequence.max() + epsilon(precision) * case.n_steps) * max(1, question.update)
    right, model = fitted.model, _model(answer, fitted.model)

    yield Comparison("start", ("state",), model.start, _narrow(right.start), tolerance, zero)
    free = (fitted.leaving < zero) & ("transition" not in case.frozen)
    value = _with_end(model)
    rows = _accept_free(value, _with_end(right), free, tolerance)
    states = slice(case.n_states)
    yield Comparison(
        "transition",
        ("state", "next state"),
        value[:, states],
        rows[:, states],
        tolerance,
        zero,
        free,
    )
    if model.end is not None:
        yield Comparison("end", ("state",), model.end, rows[:, -1], tolerance, zero, free)
    free = (fitted.emitting < zero) & ("emission" not in case.frozen)
    rows = _accept_free(model.emission, _narrow(right.emission), free, tolerance)
    yield Comparison("emission", ("state", "symbol"), model.emission, rows, tolerance, zero, free)

    follows_curve = question.update and len(case.updates) > 1 and truth.settled(question.update)
    arrays = (model.start, value, model.emission)
    if follows_curve and all(np.isfinite(array).all() and array.min() >= 0 for array in arrays):
        reached = np.array([truth.objective(model)])
        best = np.array([truth.weighted(truth.after(question.update).log_likelihood)])
        # Every step multiplies in two parameters, each as far off as it may be.
        allowed = np.array([2 * tolerance * truth.weighted(lengths.astype(np.float64))])
        yield Comparison("log_likelihood", ("sequence",), reached, best, allowed)


def _model(answer: Any, right: Parameters) -> Parameters:
    shapes = {name: array.shape for name, array in vars(right).items() if array is not None}
    parts = [part for part in answer if part is not None] if isinstance(answer, tuple) else []
    if len(parts) != len(shapes):
        found = f"{len(parts)} arrays" if parts else _describe(answer)
        raise MalformedAnswer(f"The answer is {found}, expected ({', '.join(shapes)}).")
    return Parameters(*map(_array, shapes, parts, shapes.values()))


def _with_end(model: Parameters) -> Floats:
    rows = model.transition if model.end is None else np.c_[model.transition, model.end]
    return _narrow(rows)


def _accept_free(value: Floats, right: Floats, free: Any, tolerance: float) -> Floats:
    """Return the right rows, with the backend's own where it was free to choose and did."""
    with np.errstate(invalid="ignore"):
        valid = (value >= 0).all(axis=1) & (np.abs(value.sum(axis=1) - 1) <= min(tolerance, 0.01))
    return np.where((free & valid)[:, None], value, right)


def _narrow(array: Any) -> Floats:
    return np.asarray(array, np.float64)


def _array(name: str, answer: Any, *shapes: tuple[int, ...]) -> Floats:
    expected = " or ".join(f"shape {shape}" if shape else "one total" for shape in shapes)
    try:
        array = np.asarray(answer)
    except ValueError:
        raise MalformedAnswer(f"{name} is ragged, expected {expected}.") from None
    if array.dtype.kind not in "fiub":
        raise MalformedAnswer(f"{name} is {_describe(answer)}, expected numbers of {expected}.")
    if array.shape not in shapes:
        raise MalformedAnswer(f"{name} has shape {array.shape}, expected {expected}.")
    return _narrow(array)


def _describe(answer: Any) -> str:
    if isinstance(answer, np.ndarray):
        return f"an array of shape {answer.shape}"
    return answer if isinstance(answer, str) else repr(answer)[:60]
