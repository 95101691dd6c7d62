"""The names of an HMM's states and symbols, and reading a caller's data by them."""

from dataclasses import dataclass
from functools import cached_property

from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task
from hmmbench.data.encoding import Encoded, Observations, StandIn, encode
from hmmbench.models.hmm.labelled import Labelled
from hmmbench.models.hmm.unknown import stand_in
from hmmbench.models.labels import StateLabels


@dataclass
class Naming:
    states: Alphabet
    symbols: Alphabet
    task: Task | None = None

    @cached_property
    def labels(self) -> StateLabels:
        return StateLabels(self.states, self.task.labels if self.task else None)

    @cached_property
    def stand_in(self) -> StandIn | None:
        return None if self.task is None else stand_in(self.task, self.symbols.codes)

    def encode(self, x: Observations) -> Encoded:
        return encode(x, self.symbols, self.stand_in)

    def labelled(self, data: Sequences, labels: Observations) -> Labelled:
        return Labelled(data, len(self.symbols), *self.labels.known(labels, data))

    def __reduce__(self) -> tuple[type["Naming"], tuple[Alphabet, Alphabet, Task | None]]:
        return Naming, (self.states, self.symbols, self.task)
