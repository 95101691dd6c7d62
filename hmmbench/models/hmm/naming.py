"""The names of an HMM's states and symbols, and reading a caller's data by them."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from hmmbench.core.errors import DataError
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task
from hmmbench.data.encoding import Encoded, Observations, StandIn, encode, is_frame
from hmmbench.models.hmm.labelled import Labelled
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
        if self.task is not None and type(x) is not Sequences:
            x = self._as_trained(x, self.task)
        return encode(x, self.symbols, self.stand_in)

    def _as_trained(self, x: Observations, task: Task) -> Observations:
        """Read a DataFrame by the columns, and a string by the words, that training used."""
        if is_frame(x):
            from hmmbench.data.formats.frames import frame_sequences

            return frame_sequences(x, task)[0]
        if task.kind == "tag":
            return self._words(x)
        if task.unit == "words" and isinstance(x, str):
            spelled = len(x.split()) == 1 and all(letter in self.symbols.codes for letter in x)
            return x if spelled and x not in self.symbols.codes else x.split()
        return x

    @cached_property
    def _tokeniser(self) -> "Tokeniser":
        from hmmbench.data.formats.tokeniser import Tokeniser

        return Tokeniser(frozenset(map(str, self.symbols.names)))

    def _words(self, x: Observations) -> Observations:
        """Find a tagger's words in a string, or in (word, tag) pairs."""
        if isinstance(x, str):
            return (
                self._tokeniser.split(x) if self._tokeniser.is_raw([x], "The text") else x.split()
            )
        if not (isinstance(x, list) and x):
            return x
        if isinstance(x[0], list):
            return list(map(self._words, x)) if x[0] and isinstance(x[0][0], tuple) else x
        tags = self.labels.alphabet.codes
        if all(isinstance(item, tuple) and len(item) == 2 and item[1] in tags for item in x):
            return [word for word, _ in x]
        if all(
            isinstance(item, str) and " " in item and item not in self.symbols.codes for item in x
        ):
            raise DataError(
                f"A list of strings is one sentence, but {x[0]!r:.60} is no word. "
                "Pass each text by itself, or a list of words for each."
            )
        return x

    def labelled(self, data: Sequences, labels: Observations) -> Labelled:
        return Labelled(data, len(self.symbols), *self.labels.known(labels, data))

    def __reduce__(self) -> tuple[type["Naming"], tuple[Alphabet, Alphabet, Task | None]]:
        return Naming, (self.states, self.symbols, self.task)
