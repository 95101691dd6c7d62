"""The case of a chain of scores."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.problems.case import Case


@dataclass(frozen=True, eq=False)
class ChainCase(Case):
    """The scores of a chain's moves and of its steps.

    Attributes:
        labels: A state for every step, whose probability is asked.
    """

    family = "chain"
    model: ChainParameters
    data: StepScores
    labels: Integers | None = None

    @property
    def n_states(self) -> int:
        return len(self.model.start)

    @property
    def sizes(self) -> dict[str, int]:
        return {"states": self.n_states}

    @property
    def n_parameters(self) -> int:
        return self.model.transition.size

    @property
    def features(self) -> dict[str, str]:
        return {} if self.data.gaps is None else {"holes": "data"}

    @property
    def tables(self) -> list[Floats]:
        """Every score: the start, the moves, the end and the steps."""
        return [*self.model, self.data.values]

    def with_tables(self, tables: list[Floats]) -> Self:
        *model, values = tables
        data = StepScores(values, self.data.lengths, self.data.gaps)
        return replace(self, model=ChainParameters(*model), data=data)

    def representable(self, precision: str) -> bool:
        largest = np.finfo(precision).max
        return not any((np.isfinite(each) & (np.abs(each) > largest)).any() for each in self.tables)

    def only(self, inputs: Collection[str]) -> Self:
        return self if "labels" in inputs else replace(self, labels=None)

    def keeping(self, steps: Integers) -> Self:
        labels = None if self.labels is None else self.labels[steps]
        return replace(super().keeping(steps), labels=labels)
