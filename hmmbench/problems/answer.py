"""Kinds of answer, and judging one against the truth."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats
from hmmbench.problems.case import Question, Truth
from hmmbench.problems.verdict import Comparison, Symptom, Verdict
from hmmbench.results.status import Status

T = TypeVar("T", bound=Truth)
Judged = TypeVar("Judged", bound=Truth, contravariant=True)
Kind: TypeAlias = Literal["scores", "path", "rows", "parameters", "gradient"]


class MalformedAnswer(Exception):
    """An answer has the wrong type or shape."""


class Answer(ABC, Generic[Judged]):
    """What an operation returns: its kind, its right value, and how far off it may be."""

    kind: ClassVar[Kind]

    @abstractmethod
    def right(self, truth: Judged, question: Question) -> dict[str, ArrayLike]:
        """Return the right answer's arrays, by name, for showing."""

    @abstractmethod
    def compare(
        self, truth: Judged, question: Question, answer: Any, precision: str
    ) -> list[Comparison]:
        """Set each quantity in an answer beside the right one, or raise MalformedAnswer."""

    def judge(
        self, truth: Judged, question: Question, answer: Any, precision: str
    ) -> list[Verdict]:
        """Return a verdict on each quantity in a backend's answer."""
        try:
            compared = self.compare(truth, question, answer, precision)
        except MalformedAnswer as error:
            return [Verdict(question.operation, Status.WRONG, str(error), Symptom.MALFORMED)]
        return [comparison.verdict(truth.case.data) for comparison in compared]

    def progress(self, truth: Judged, before: Verdict | None, now: Verdict) -> Verdict | None:
        """Judge a quantity against itself after fewer updates, if it is one that must improve."""
        return None


def numbers(name: str, answer: Any, *shapes: tuple[int, ...]) -> Floats:
    expected = " or ".join(f"shape {shape}" if shape else "one total" for shape in shapes)
    try:
        array = np.asarray(answer)
    except ValueError:
        raise MalformedAnswer(f"{name} is ragged, expected {expected}.") from None
    if array.dtype.kind not in "fiub":
        raise MalformedAnswer(f"{name} is {described(answer)}, expected numbers of {expected}.")
    if array.shape not in shapes:
        raise MalformedAnswer(f"{name} has shape {array.shape}, expected {expected}.")
    return np.asarray(array, np.float64)


def arrays(answer: Any, shapes: Mapping[str, tuple[int, ...]]) -> dict[str, Floats]:
    """Read an answer that is several arrays, in the order of their names."""
    parts = [part for part in answer if part is not None] if isinstance(answer, tuple) else []
    if len(parts) != len(shapes):
        found = f"{len(parts)} arrays" if parts else described(answer)
        raise MalformedAnswer(f"The answer is {found}, expected ({', '.join(shapes)}).")
    return dict(zip(shapes, map(numbers, shapes, parts, shapes.values()), strict=True))


def narrow(array: ArrayLike) -> Floats:
    """Round the oracle's numbers to float64."""
    return np.asarray(array, np.float64)


def described(answer: Any) -> str:
    if isinstance(answer, np.ndarray):
        return f"an array of shape {answer.shape}"
    return answer if isinstance(answer, str) else repr(answer)[:60]
