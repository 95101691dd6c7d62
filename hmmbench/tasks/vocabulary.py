"""Reading data as the symbols of one HMM."""

import math
from collections.abc import Hashable
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Mask
from hmmbench.core.errors import DataError
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.core.task import Task
from hmmbench.data.encoding import UNKNOWN, look_up
from hmmbench.data.formats.batch import Batch, Column, composed
from hmmbench.data.formats.fasta import FastaBatch
from hmmbench.data.formats.reading import Expected
from hmmbench.models.hmm.naming import Naming
from hmmbench.tasks.text.segmentation import as_characters

Unknown: TypeAlias = Literal["missing", "rare"]


class Vocabulary:
    """Reads data as one model's symbols.

    Args:
        unknown: What to make of a symbol that the model lacks. By default a tagger or segmenter
            has a class of rare symbols stand in, and any other model refuses it.

    Attributes:
        labels: What each of the model's states is reported as.
    """

    def __init__(self, naming: Naming, unknown: Unknown | None = None) -> None:
        if unknown is not None:
            arguments.choice("unknown", unknown, ("missing", "rare"))
        self.symbols, self.unknown = naming.symbols, unknown
        self.labels = Column.of((naming.task and naming.task.labels) or naming.states.names)
        # A file holds only text, even where the model's names are numbers.
        self._spellings = {composed(str(name)): code for name, code in self.symbols.codes.items()}
        self._unseen = None if unknown == "missing" else naming.stand_in
        labels = frozenset(composed(str(name)) for name in self.labels.names)
        self.expected = Expected(naming.task or Task(), self._spellings, labels)

    @cached_property
    def _in_upper_case(self) -> dict[Hashable, int]:
        """The FASTA reader gives upper case, whatever case the model was typed in."""
        return {name.upper(): code for name, code in self._spellings.items()}

    def _stand_in(self, name: Hashable) -> int | None:
        code = self._spellings.get(str(name))
        return self._unseen(name) if code is None and self._unseen else code

    def steps(self, batch: Batch) -> Batch:
        """Return a batch with one of the model's symbols a step: a segmenter's are characters."""
        return as_characters(batch) if self.expected.task.kind == "segment" else batch

    def encode(self, batch: Batch) -> Sequences:
        """Return the model's codes. An unknown symbol with no stand-in is missing, if allowed."""
        stand_in = self._in_upper_case.get if isinstance(batch, FastaBatch) else self._stand_in
        codes, _ = look_up(batch.symbols.names, self.symbols, stand_in)
        strangers = np.flatnonzero(codes == UNKNOWN)
        if len(strangers) and self.unknown is None:
            place = int(strangers[0])
            raise DataError(
                f"{batch.origin.describe(batch.symbols.first(place))}: unknown symbol "
                f"{batch.symbols.names[place]!r:.80}. "
                f"The model's symbols are {self.symbols.describe()}. "
                "To accept others, give `--unknown missing` or `--unknown rare`."
            )
        codes[strangers] = MISSING
        return batch.sequences(batch.symbols.recode(codes))

    def is_known(self, symbols: Column) -> Mask:
        """Return whether each step's symbol is missing or one of the model's own."""
        known = [
            name in self.symbols.codes or str(name) in self._spellings for name in symbols.names
        ]
        return symbols.recode(known).astype(np.bool_)


def log_rare(emission: Floats) -> float:
    """What every state gives an unknown symbol: half of the rarest one's mean probability."""
    means = emission.mean(axis=0)
    return math.log(means[means > 0].min()) - math.log(2)
