"""All that checking and benchmarking know of a family of models."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.problems.answer import Kind, T
from hmmbench.problems.case import Case, Question
from hmmbench.problems.given import Given
from hmmbench.problems.operation import Operation

C = TypeVar("C", bound=Case)
Ask: TypeAlias = Callable[..., Any]  # (case, calls=1) -> answer
# It asks again about a rearranged case, and maps the answer, of the given kind, back.
Relation: TypeAlias = Callable[[Ask, C, Kind], Any]
# A case's size in one dimension, and the case with only some of that dimension's entries.
Axis: TypeAlias = tuple[Callable[[C], int], Callable[[C, Integers], C]]


def nearest_kept(kept: Integers, total: int) -> Integers:
    """Return a new code for each old one. One that was removed becomes its neighbour."""
    return np.minimum(np.searchsorted(kept, np.arange(total)), len(kept) - 1)


class Workload(NamedTuple):
    """A case to time, which is built from a seed only if it is chosen."""

    name: str
    build: Callable[[int], Case]


def _nothing(*_: object) -> list[Any]:
    return []


@dataclass(frozen=True)
class Family(Generic[C, T]):
    """One folder's parts. No two families may share the name of an operation or a case.

    Attributes:
        title: What the reports call its problems.
        about: What they are, in a sentence for a reader of the report.
        pools_rivals: Whether the reports set the engine against the fastest of all its rivals.
    """

    title: str
    about: str
    case_type: type[C]
    truth: Callable[[C], T]
    operations: Mapping[str, Operation[T]]
    own: Callable[[Given], list[C]]
    # Timing.
    grid: Callable[[bool], list[Workload]]  # (quick)
    drawn: Callable[[int], list[Workload]]  # (seed)
    shaped: Callable[[Mapping[str, Any]], Workload]
    pools_rivals: bool = False
    # Checking. A family that is only timed leaves out the rest.
    stored: Callable[[], Sequence[C]] = _nothing
    generated: Callable[[int, bool], Iterable[C]] = _nothing  # (seed, thorough)
    parse: Callable[[dict[str, Any], str], C] | None = None  # (a case file's entry, default name)
    fields: Callable[[C], dict[str, Any]] = lambda case: {}
    relations: Callable[[C, Question], Mapping[str, Relation[C]]] = lambda case, question: {}
    triggers: Mapping[str, Callable[[T, Question, float], Floats | Mask]] = field(
        default_factory=dict
    )
    # Shrinking: cases with an extra less, the dimensions to cut, and cases in fewer digits.
    plainer: Callable[[C], Iterable[C]] = _nothing
    axes: Sequence[Axis[C]] = ()
    rounder: Callable[[C], Iterable[C]] = _nothing

    @property
    def name(self) -> str:
        return self.case_type.family
