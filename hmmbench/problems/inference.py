"""The answers that inference gives on any chain, and their tolerances."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats, Mask
from hmmbench.oracle import LongDoubles, Solution
from hmmbench.problems.answer import Answer, Kind, MalformedAnswer, narrow, numbers
from hmmbench.problems.case import Question, Truth
from hmmbench.problems.tolerance import FAR_PROBABILITY, Loss, far_logarithm, negligible, rounding
from hmmbench.problems.verdict import Comparison, Departure, Symptom, Verdict


class InferenceTruth(Truth, ABC):
    """The truth of a case that the oracle solves as a chain."""

    loss_type: ClassVar[type[Loss]] = Loss

    @cached_property
    @abstractmethod
    def solution(self) -> Solution: ...

    @cached_property
    def loss(self) -> Loss:
        return self.loss_type(self.solution)

    @cached_property
    def viterbi_loss(self) -> Loss:
        return self.loss_type(self.solution, best=True)

    def impossible(self) -> Mask:
        """Return which sequences have no path."""
        return np.isinf(self.solution.log_likelihood)


def possible(truth: InferenceTruth, question: Question) -> bool:
    return not truth.impossible().any()


def compared_scores(
    quantity: str, value: Floats, right: LongDoubles, tolerance: Floats, precision: str
) -> Comparison:
    """Set a logarithm for each sequence, or their total, beside the right one."""
    if value.ndim == 0:  # The library gives only the total.
        adding = rounding(precision, 1, len(right), np.abs(right).sum())
        value, right = value[None], right.sum(keepdims=True)
        tolerance = tolerance.sum(keepdims=True) + adding
    expected = narrow(right)
    return Comparison(quantity, ("sequence",), value, expected, tolerance, far_logarithm(expected))


@dataclass(frozen=True)
class SequenceScores(Answer[InferenceTruth]):
    """A logarithm for each sequence, or their total."""

    kind: ClassVar[Kind] = "scores"
    of: Callable[[Solution], LongDoubles]
    of_best_path: bool = False

    def right(self, truth: InferenceTruth, question: Question) -> dict[str, ArrayLike]:
        return {question.operation: self.of(truth.solution)}

    def compare(
        self, truth: InferenceTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        right = self.of(truth.solution)
        tolerance = (truth.viterbi_loss if self.of_best_path else truth.loss).of(precision)
        value = self._scores(truth, question, answer)
        return [compared_scores(question.operation, value, right, tolerance, precision)]

    def _scores(self, truth: InferenceTruth, question: Question, answer: Any) -> Floats:
        return numbers(question.operation, answer, (len(truth.case.data),), ())


@dataclass(frozen=True)
class BestPath(SequenceScores):
    """A state for each step. It is judged by its score, so any best path is right."""

    kind = "path"
    of: Callable[[Solution], LongDoubles] = attrgetter("viterbi_score")
    of_best_path: bool = True
    measure: str = "log-probability"

    def right(self, truth: InferenceTruth, question: Question) -> dict[str, ArrayLike]:
        return {"path of the first sequence": truth.solution.best_path(0)}

    def judge(
        self, truth: InferenceTruth, question: Question, answer: Any, precision: str
    ) -> list[Verdict]:
        [verdict] = super().judge(truth, question, answer, precision)
        said = verdict.message.replace(question.operation, f"The path's {self.measure}", 1)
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

    def _scores(self, truth: InferenceTruth, question: Question, answer: Any) -> Floats:
        n_states = truth.solution.n_states
        states = numbers("The path", answer, (truth.case.n_steps,))
        codes = np.isin(states, np.arange(n_states))
        if not codes.all():
            raise MalformedAnswer(
                f"The path holds {states[~codes][0]:g}, expected states 0 to {n_states - 1}."
            )
        return narrow(truth.solution.score_paths(states.astype(np.int64)))


@dataclass(frozen=True)
class StateRows(Answer[InferenceTruth]):
    """A probability, or its logarithm, for each step and state."""

    kind = "rows"
    of: Callable[[Solution], LongDoubles]
    in_logs: bool = False

    def right(self, truth: InferenceTruth, question: Question) -> dict[str, ArrayLike]:
        return {question.operation: self.of(truth.solution)}

    def compare(
        self, truth: InferenceTruth, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        n_states, lengths = truth.solution.n_states, truth.case.data.lengths
        value = numbers(question.operation, answer, (truth.case.n_steps, n_states))
        right = narrow(self.of(truth.solution))
        tolerance = np.repeat(truth.loss.of(precision), lengths)[:, None]
        compared = Comparison(question.operation, ("step", "state"), value, right, tolerance)
        if not self.in_logs:
            return [replace(compared, far=FAR_PROBABILITY, zero=negligible(precision))]
        # A state that falls far behind the others rounds a larger number.
        behind = right - right.max(axis=1, keepdims=True)
        more = rounding(precision, n_states, np.repeat(lengths, lengths)[:, None], behind)
        return [replace(compared, tolerance=tolerance + more, far=far_logarithm(right))]
