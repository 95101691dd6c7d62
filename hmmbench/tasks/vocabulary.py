"""Reading data as the symbols of one HMM."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, TypeAlias

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Codes, Floats, Mask
from hmmbench.core.channels import Channels
from hmmbench.core.errors import DataError
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.data.encoding import UNKNOWN, StandIn, look_up
from hmmbench.data.formats.batch import Batch, Column, composed
from hmmbench.data.formats.fasta import FastaBatch
from hmmbench.data.formats.reading import Expected
from hmmbench.engine.stretches import Stretches
from hmmbench.models.hmm.model import HMM, dismantled
from hmmbench.models.hmm.naming import Naming
from hmmbench.models.hmm.stream import in_stretches
from hmmbench.tasks.text.segmentation import as_characters

Unknown: TypeAlias = Literal["missing", "rare"]


class _Speller:
    """Finds the codes of one channel's symbols."""

    def __init__(self, symbols: Alphabet, unseen: StandIn | None) -> None:
        self.symbols, self._unseen = symbols, unseen
        # A file holds only text, even where the model's names are numbers.
        self.spellings = {composed(str(name)): code for name, code in symbols.codes.items()}

    @cached_property
    def _in_upper_case(self) -> dict[Hashable, int]:
        """The FASTA reader gives upper case, whatever case the model was typed in."""
        return {name.upper(): code for name, code in self.spellings.items()}

    def _stand_in(self, name: Hashable) -> int | None:
        code = self.spellings.get(str(name))
        return self._unseen(name) if code is None and self._unseen else code

    def codes(self, names: Sequence[Any], is_fasta: bool) -> Codes:
        stand_in = self._in_upper_case.get if is_fasta else self._stand_in
        return look_up(names, self.symbols, stand_in)[0]

    def knows(self, name: Hashable) -> bool:
        return name is None or name in self.symbols.codes or str(name) in self.spellings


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
        self.unknown, self._channels = unknown, naming.symbols.channels
        self.labels = Column.of((naming.task and naming.task.labels) or naming.states.names)
        unseen = None if unknown == "missing" or self._channels else naming.stand_in
        alphabets = self._channels.values() if self._channels else [naming.symbols]
        self._spellers = [_Speller(alphabet, unseen) for alphabet in alphabets]
        labels = frozenset(composed(str(name)) for name in self.labels.names)
        self.expected = Expected(naming.reading_task, self._spellers[0].spellings, labels)

    def steps(self, batch: Batch) -> Batch:
        """Return a batch with one of the model's symbols a step: a segmenter's are characters."""
        return as_characters(batch) if self.expected.task.kind == "segment" else batch

    def encode(self, batch: Batch) -> Sequences:
        """Return the model's codes. An unknown symbol with no stand-in is missing, if allowed."""
        return self._encoded(batch, self.codes(batch))

    def in_stretches(self, model: HMM, batch: Batch) -> Stretches:
        """Put a batch of one long sequence to the model, without ever encoding all of it."""
        codes = self.codes(batch)

        def read(first: int, stop: int) -> Sequences:
            symbols = batch.symbols.take(slice(first, stop))
            stretch = replace(batch, lengths=np.array([stop - first]), symbols=symbols)
            return self._encoded(stretch, codes)

        return in_stretches(dismantled(model)[0], len(batch.symbols.codes), read)

    def codes(self, batch: Batch) -> list[Codes]:
        """For each channel, the model's code of each of the batch's distinct symbols."""
        if len(parts := batch.parts()) != len(self._spellers):
            raise DataError(
                f"{batch.origin.file} has the channels {', '.join(batch.channels):.200}, "
                "but the model reads one. Name it with `--symbol-column`."
            )
        return [self._codes(batch, channel, part) for channel, part in enumerate(parts)]

    def _encoded(self, batch: Batch, codes: list[Codes]) -> Sequences:
        if self._channels is None:
            return batch.sequences(batch.symbols.recode(codes[0]))
        return batch.joint(Channels(zip(self._channels, codes, strict=True)))

    def _codes(self, batch: Batch, channel: int, part: Column) -> Codes:
        speller = self._spellers[channel]
        codes = part.recode(speller.codes(part.names, isinstance(batch, FastaBatch)))
        strangers = codes == UNKNOWN
        if strangers.any() and self.unknown is None:
            step = int(np.argmax(batch.symbols.recode(strangers) == 1))
            name = part.names[part.codes[batch.symbols.codes[step]]]
            where = f" in {batch.channels[channel]!r}" if batch.channels else ""
            raise DataError(
                f"{batch.origin.describe(step)}: unknown symbol {name!r:.80}{where}. "
                f"The model's symbols are {speller.symbols.describe()}. "
                "To accept others, give `--unknown missing` or `--unknown rare`."
            )
        codes[strangers] = MISSING
        return codes

    def is_known(self, symbols: Column) -> Mask:
        """Return whether each step's symbols are missing or the model's own."""
        if len(self._spellers) == 1:
            known = list(map(self._spellers[0].knows, symbols.names))
        else:
            known = [all(map(_Speller.knows, self._spellers, names)) for names in symbols.names]
        return symbols.recode(known).astype(np.bool_)


def log_rare(emission: Floats) -> float:
    """What every state gives an unknown symbol: half of the rarest one's mean probability."""
    means = emission.mean(axis=0)
    return math.log(means[means > 0].min()) - math.log(2)
