"""An input to try on every backend, and the truth about it, whatever its family."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, replace
from threading import RLock
from typing import ClassVar, NamedTuple, Self

from hmmbench.core.arrays import Integers
from hmmbench.core.lengths import Steps


class Question(NamedTuple):
    """One call of a backend. ``update`` counts an iterative operation's updates, or is 0."""

    operation: str
    update: int = 0


@dataclass(frozen=True, eq=False)
class Case(ABC):
    """One input, and what to ask about it.

    Attributes:
        family: The name of its `Family`.
        operations: What to ask, or None for all that its family has.
        updates: The numbers of updates to ask of an iterative operation, rising.
        relations: Whether to compare a backend's answers on rearranged copies of the input too.
        combined: Whether it is a row of a covering array. Those are many, and of many shapes.
        structure: That of a model that was generated for timing, such as "dense".
    """

    family: ClassVar[str]
    name: str
    model: object
    data: Steps
    _: KW_ONLY
    operations: tuple[str, ...] | None = None
    updates: tuple[int, ...] = (1,)
    relations: bool = False
    about: str = ""
    combined: bool = False
    structure: str = ""

    @property
    def n_steps(self) -> int:
        return len(self.data.values)

    @property
    @abstractmethod
    def sizes(self) -> dict[str, int]:
        """The model's dimensions, by their columns in timings.csv. "states" is one."""

    @property
    @abstractmethod
    def n_parameters(self) -> int: ...

    @property
    def features(self) -> dict[str, str]:
        """What a backend must support, each with the input that has it."""
        return {}

    def representable(self, precision: str) -> bool:
        """Whether ``precision`` would lose no parameter."""
        return True

    def only(self, inputs: Collection[str]) -> Self:
        """Return the case without the optional inputs that are not named."""
        return self

    def keeping(self, steps: Integers) -> Self:
        """Return the case on some of its steps. Those of one sequence must stand together."""
        return replace(self, data=self.data.at(steps, self.data.lengths_of(steps)))

    def subset(self, sequences: Integers) -> Self:
        return self.keeping(self.data.steps_of(sequences))

    def input(self, name: str) -> object:
        """Return an input as a backend gets it, or None if the case has none."""
        return getattr(self, name)


class Truth:
    """The oracle's answers to a case, for all backends. Threads that share it hold ``lock``.

    A subclass keeps all that it computes in cached properties.
    """

    def __init__(self, case: Case) -> None:
        self.case = case
        self.lock = RLock()

    def forget(self) -> None:
        """Free the memory of all that was computed. It is computed again if it is asked for."""
        with self.lock:
            for name in vars(self).keys() - {"case", "lock"}:
                delattr(self, name)
