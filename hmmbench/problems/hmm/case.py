"""The case of an HMM."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.problems.case import Case


@dataclass(frozen=True, eq=False)
class HMMCase(Case):
    """An HMM, its symbols, and what fitting is told.

    Attributes:
        labels: The state at every step, for counting.
        partial_labels: The states that Baum-Welch is told, with the rest missing.
        constraints: The same for decoding. A case that has them is asked nothing else.
        weights: One per sequence, for Baum-Welch.
        frozen: The parameters that Baum-Welch must leave alone.
    """

    family = "hmm"
    model: Parameters
    data: Sequences
    labels: Sequences | None = None
    partial_labels: Sequences | None = None
    weights: Floats | None = None
    frozen: frozenset[str] = frozenset()
    constraints: Sequences | None = None

    @property
    def n_states(self) -> int:
        return len(self.model.start)

    @property
    def n_symbols(self) -> int:
        return int(self.model.emission.shape[1])

    @property
    def sizes(self) -> dict[str, int]:
        return {"states": self.n_states, "symbols": self.n_symbols}

    @property
    def n_parameters(self) -> int:
        return self.model.transition.size + self.model.emission.size

    @property
    def features(self) -> dict[str, str]:
        owners = {
            "end": ("model", self.model.end),
            "missing": ("data", self.data.missing),
            "labels": ("partial_labels", self.partial_labels),
            **{name: (name, self.input(name)) for name in ("weights", "frozen", "constraints")},
        }
        return {name: owner for name, (owner, value) in owners.items() if value is not None}

    def representable(self, precision: str) -> bool:
        smallest, arrays = np.finfo(precision).tiny, self.model.by_name().values()
        return precision == "float64" or not any(((a > 0) & (a < smallest)).any() for a in arrays)

    def only(self, inputs: Collection[str]) -> Self:
        absent: dict[str, Any] = dict.fromkeys(
            ["labels", "partial_labels", "constraints", "weights"]
        )
        absent["frozen"] = frozenset()
        return replace(self, **{name: absent[name] for name in absent if name not in inputs})

    def input(self, name: str) -> object:
        if name == "labels":
            return None if self.labels is None else self.labels.values.astype(np.int64)
        return (self.frozen or None) if name == "frozen" else super().input(name)

    def keeping(self, steps: Integers) -> Self:
        lengths = self.data.lengths_of(steps)
        owners = np.searchsorted(self.data.offsets, steps[lengths.cumsum() - 1], side="right") - 1

        def cut(codes: Sequences) -> Sequences:
            return codes.at(steps, lengths)

        return replace(
            self,
            data=cut(self.data),
            labels=self.labels and cut(self.labels),
            partial_labels=self.partial_labels and cut(self.partial_labels),
            constraints=self.constraints and cut(self.constraints),
            weights=None if self.weights is None else self.weights[owners],
        )

    def with_states(self, model: Parameters, codes: Integers) -> Self:
        """Return the case with another model, in which state i is called ``codes[i]``."""

        def rename(labels: Sequences) -> Sequences:
            return Sequences(codes[labels.values], labels.lengths, labels.missing)

        return replace(
            self,
            model=model,
            labels=self.labels and rename(self.labels),
            partial_labels=self.partial_labels and rename(self.partial_labels),
            constraints=self.constraints and rename(self.constraints),
        )
