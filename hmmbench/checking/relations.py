"""Relations that need no oracle: a backend must agree with itself on a rearranged input."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.core.parameters import Parameters
from hmmbench.problems.case import Case, Question
from hmmbench.problems.judge import comparisons
from hmmbench.problems.truth import Truth
from hmmbench.problems.verdict import Symptom, Verdict

Ask: TypeAlias = Callable[..., Any]  # (case, calls=1) -> answer

_SCORES = ("log_likelihood", "viterbi_score")
_FITS = ("estimate", "baum_welch")


def _repeated_call(ask: Ask, case: Case, operation: str) -> Any:
    return ask(case, calls=2)


def _renamed_states(ask: Ask, case: Case, operation: str) -> Any:
    old = np.roll(np.arange(case.n_states), 1)  # New state i is old[i].
    new = np.argsort(old)
    answer = ask(case.with_states(_reordered(case.model, old), new))
    if operation in _FITS:
        return tuple(vars(_reordered(Parameters(*map(_floats, answer)), new)).values())
    if operation == "viterbi":
        return old[np.asarray(answer, np.int64)]
    return answer if operation in _SCORES else np.asarray(answer)[:, new]


def _reversed_batch(ask: Ask, case: Case, operation: str) -> Any:
    order = np.arange(len(case.data))[::-1]
    answer = ask(_subset(case, order))
    if operation in _FITS or np.ndim(answer) == 0:
        return answer
    places = order if operation in _SCORES else case.data.steps_of(order)
    return np.asarray(answer)[np.argsort(places)]


def _split_batch(ask: Ask, case: Case, operation: str) -> Any:
    halves = np.array_split(np.arange(len(case.data)), 2)
    answers = [ask(_subset(case, half)) for half in halves]
    return sum(answers) if np.ndim(answers[0]) == 0 else np.concatenate(answers)


def relations(case: Case, question: Question) -> dict[str, Callable[[Ask, Case, str], Any]]:
    """Return the relations that apply. Each asks again, and maps the answer back to ``case``."""
    if not case.relations or question.update > 1:
        return {}
    found = {"repeated_call": _repeated_call, "renamed_states": _renamed_states}
    if len(case.data) > 1:
        found["reversed_batch"] = _reversed_batch
        if question.operation not in _FITS:
            found["split_batch"] = _split_batch
    return dict(found)


def agreement(
    name: str, truth: Truth, question: Question, first: Any, second: Any, precision: str
) -> Verdict:
    """Compare a backend's two answers. The truth gives only their tolerances."""
    verdicts: list[Verdict] = []
    both = (comparisons(truth, question, answer, precision) for answer in (first, second))
    for one, other in zip(*both, strict=False):
        if one.value.shape != other.value.shape:  # A total, and one score per sequence.
            one, other = (replace(c, value=c.value.sum(keepdims=True)) for c in (one, other))
            other = replace(other, tolerance=np.sum(other.tolerance, keepdims=True))
        expected = one.value.copy()
        if one.free is not None:
            expected[one.free] = other.expected[one.free]
        # Either answer may be off by the tolerance, and may round a tiny probability to zero.
        pair = replace(other, expected=expected, tolerance=2 * other.tolerance, zero=None)
        verdicts.append(pair.verdict(truth.case.data))
    worst = max(verdicts, key=lambda verdict: (verdict.failed, verdict.error))
    message = worst.message and f"With {name.replace('_', ' ')}, {worst.message}"
    return replace(worst, quantity=name, message=message)


def never_falls(before: float, now: Verdict) -> Verdict:
    """Check that more updates did not lower the likelihood of a backend's own model."""
    fall = max(0.0, before - now.value)
    numbers = now.value, before, fall, now.tolerance
    if fall <= now.tolerance:
        return Verdict("never_falls", "ok", "", None, *numbers)
    message = f"The log-likelihood fell from {before:.12g} to {now.value:.12g}."
    return Verdict("never_falls", "wrong", message, Symptom.INACCURATE, *numbers)


def _floats(array: Any) -> Any:
    return None if array is None else np.asarray(array, np.float64)


def _reordered(model: Parameters, order: Integers) -> Parameters:
    end = None if model.end is None else model.end[order]
    transition = model.transition[np.ix_(order, order)]
    return Parameters(model.start[order], transition, model.emission[order], end)


def _subset(case: Case, sequences: Integers) -> Case:
    return case.keeping(case.data.steps_of(sequences))
