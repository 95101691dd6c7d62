"""All that checking and benchmarking know of a family of models."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.problems.answer import Kind, T
from hmmbench.problems.case import Case, Question
from hmmbench.problems.operation import Operation

C = TypeVar("C", bound=Case)
Ask: TypeAlias = Callable[..., Any]  # (case, calls=1) -> answer
# It asks again about a rearranged case, and maps the answer, of the given kind, back.
Relation: TypeAlias = Callable[[Ask, C, Kind], Any]
# A case's size in one dimension, and the case with only some of that dimension's entries.
Axis: TypeAlias = tuple[Callable[[C], int], Callable[[C, Integers], C]]


class Workload(NamedTuple):
    """A case to time, which is built from a seed only if it is chosen."""

    name: str
    build: Callable[[int], Case]


@dataclass(frozen=True)
class Family(Generic[C, T]):
    """One folder's parts. No two families may share the name of an operation or a case."""

    name: str
    case_type: type[C]
    truth: Callable[[C], T]
    operations: Mapping[str, Operation[T]]
    # Cases: built in, a user's own, and to and from the entries of a case file.
    stored: Callable[[], Sequence[C]]
    generated: Callable[[int, bool], Iterable[C]]  # (seed, thorough)
    own: Callable[[Any, Any, Any, str, bool], list[C]]  # (model, data, corpus, encoding, timed)
    parse: Callable[[dict[str, Any], str], C]  # (entry, default name)
    fields: Callable[[C], dict[str, Any]]
    # Checking.
    relations: Callable[[C, Question], Mapping[str, Relation[C]]]
    triggers: Mapping[str, Callable[[T, Question, float], Floats | Mask]]
    # Shrinking: cases with an extra less, the dimensions to cut, and cases in fewer digits.
    plainer: Callable[[C], Iterable[C]]
    axes: Sequence[Axis[C]]
    rounder: Callable[[C], Iterable[C]]
    # Timing.
    grid: Callable[[bool], list[Workload]]  # (quick)
    drawn: Callable[[int], list[Workload]]  # (seed)
    shaped: Callable[[Mapping[str, Any]], Workload]
