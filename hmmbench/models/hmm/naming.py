"""The names of an HMM's states and symbols, and reading a caller's data by them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from hmmbench.core.channels import Channels, Joint
from hmmbench.core.errors import DataError
from hmmbench.core.frames import is_frame
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task
from hmmbench.data.channels import encode_channels
from hmmbench.data.encoding import Encoded, Observations, StandIn, encode
from hmmbench.models.hmm.unknown import stand_in
from hmmbench.models.labels import StateLabels

if TYPE_CHECKING:
    from hmmbench.data.formats.tokeniser import Tokeniser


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
        if (channels := self.symbols.channels) is not None:
            if is_frame(x):
                read = self._as_trained(x, self.reading_task)
                x = Channels(
                    zip(channels, read.values() if len(channels) > 1 else [read], strict=True)
                )
            return encode_channels(x, channels)
        if type(x) is not Sequences:
            if isinstance(x, Channels | Joint):
                raise DataError("The data are Channels, but the model has none.")
            x = x if self.task is None else self._as_trained(x, self.task)
        return encode(x, self.symbols, self.stand_in)

    @cached_property
    def reading_task(self) -> Task:
        """How to read files. A table's columns are called as the channels are."""
        task, channels = self.task or Task(), self.symbols.channels
        return task if channels is None else replace(task, symbol_columns=(*map(str, channels),))

    def _as_trained(self, x: Observations, task: Task) -> Observations:
        """Read a DataFrame by the columns, and a string by the words, that training used."""
        if is_frame(x):
            from hmmbench.data.formats.frames import frame_sequences

            return frame_sequences(x, task)[0]
        if task.kind == "tag":
            return self._tokeniser.words(x, self.labels.alphabet.codes)
        if task.unit == "words" and isinstance(x, str):
            spelled = len(x.split()) == 1 and all(letter in self.symbols.codes for letter in x)
            return x if spelled and x not in self.symbols.codes else x.split()
        return x

    @cached_property
    def _tokeniser(self) -> "Tokeniser":
        from hmmbench.data.formats.tokeniser import Tokeniser

        return Tokeniser(frozenset(map(str, self.symbols.names)))

    def __reduce__(self) -> tuple[type["Naming"], tuple[Alphabet, Alphabet, Task | None]]:
        return Naming, (self.states, self.symbols, self.task)
