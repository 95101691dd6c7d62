"""A model and data to try on every backend."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np

from hmmbench.backends.backend import OPERATIONS
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences


class Question(NamedTuple):
    """One call of a backend. ``update`` is the number of Baum-Welch updates, and otherwise 0."""

    operation: str
    update: int = 0


@dataclass(frozen=True, eq=False)
class Case:
    """One input, and what to ask about it.

    Attributes:
        operations: What to ask. "estimate" is asked only if there are ``labels``.
        updates: The numbers of Baum-Welch updates to ask for, rising.
        labels: The state at every step, for "estimate".
        partial_labels: The states that "baum_welch" is told, with the rest missing.
        weights: One per sequence, for "baum_welch".
        frozen: The parameters that "baum_welch" must leave alone.
        relations: Whether to compare a backend's answers on rearranged copies of the input too.
    """

    name: str
    model: Parameters
    data: Sequences
    operations: tuple[str, ...] = OPERATIONS
    updates: tuple[int, ...] = (1,)
    labels: Sequences | None = None
    partial_labels: Sequences | None = None
    weights: Floats | None = None
    frozen: frozenset[str] = frozenset()
    relations: bool = False
    about: str = ""

    @property
    def n_states(self) -> int:
        return len(self.model.start)

    @property
    def n_symbols(self) -> int:
        return int(self.model.emission.shape[1])

    @property
    def n_steps(self) -> int:
        return len(self.data.values)

    def keeping(self, steps: Integers) -> Self:
        """Return the case on some of its steps. Those of one sequence must stand together."""
        owners = np.searchsorted(self.data.offsets, steps, side="right") - 1
        firsts = np.flatnonzero(np.diff(owners, prepend=-1))
        lengths = np.diff(firsts, append=len(steps))

        def cut(codes: Sequences) -> Sequences:
            return Sequences(codes.values[steps], lengths, codes.values[steps] == MISSING)

        return replace(
            self,
            data=cut(self.data),
            labels=self.labels and cut(self.labels),
            partial_labels=self.partial_labels and cut(self.partial_labels),
            weights=None if self.weights is None else self.weights[owners[firsts]],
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
        )

    def features(self, operation: str) -> frozenset[str]:
        """Return what a backend must support to be asked ``operation``."""
        present = {
            "end": self.model.end is not None and operation != "estimate",
            "missing": self.data.missing is not None,
        }
        needed = [feature for feature, there in present.items() if there]
        return frozenset([*needed, *self._options(operation)])

    def arguments(
        self, question: Question, model: Any, data: Any
    ) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """Return the positional and keyword arguments of a call, given the prepared pair."""
        if question.operation == "estimate":
            assert self.labels is not None
            labels = self.labels.values.astype(np.int64)
            return (data, labels, self.n_states, self.n_symbols), {}
        if question.operation == "baum_welch":
            return (model, data, question.update), self._options("baum_welch")
        return (model, data), {}

    def _options(self, operation: str) -> dict[str, Any]:
        if operation != "baum_welch":
            return {}
        options = {
            "labels": self.partial_labels,
            "weights": self.weights,
            "frozen": self.frozen or None,
        }
        return {name: value for name, value in options.items() if value is not None}
