"""Reading data as the symbols of one model."""

from collections.abc import Hashable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from typing import Literal

import numpy as np

from hmmbench.core.arrays import Mask
from hmmbench.core.errors import DataError
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task, Unit
from hmmbench.data.encoding import UNKNOWN, look_up
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.corpus import CorpusFile, Reading
from hmmbench.data.formats.fasta import FastaBatch, alphabet_of
from hmmbench.data.formats.lines import tagged_share
from hmmbench.models.hmm.naming import Naming
from hmmbench.tasks.inputs import DataSource, Input, as_characters, open_source


class Vocabulary:
    """Reads data as one model's symbols.

    Attributes:
        labels: What each of the model's states is reported as.
    """

    def __init__(self, naming: Naming) -> None:
        self.symbols = naming.symbols
        self.task = naming.task or Task()
        self.labels = Column.of(self.task.labels or naming.states.names)
        # A file holds only text, even where the model's names are numbers.
        self._spellings = {str(name): code for name, code in self.symbols.codes.items()}
        self._unseen = naming.stand_in

    def open(
        self, source: DataSource, reading: Reading, labels: Literal["all", "some", "none"] = "none"
    ) -> AbstractContextManager[Input]:
        """Open data for this model; ``labels`` says how many of them the caller expects."""
        task = self.task

        def settle(file: CorpusFile) -> CorpusFile:
            head = list(file.head.values())
            file = file.read_as(tags=reading.tags or task.tags)
            if file.reading.format == "fasta":
                alphabet, kmer = alphabet_of(self.symbols.names)
                alphabet = reading.alphabet or task.alphabet or alphabet
                return file.read_as(alphabet=alphabet, kmer=reading.kmer or task.kmer or kmer)
            if file.reading.format is None:
                tagged = reading.unit is None and self._is_tagged(head, labels)
                file = file.read_as(format="tagged" if tagged else "text")
            if labels == "some":
                file = replace(file, known_tags=set(map(str, self.labels.names)))
            return file.read_as(unit=reading.unit or task.unit or self._unit(head))

        return open_source(source, reading, task.kind, settle)

    def _is_tagged(self, head: list[str], labels: str) -> bool:
        if self.task.kind == "segment":
            # Text to be segmented must come back whole, slashes and all.
            return labels == "all" and tagged_share(head) > 0.8
        if labels != "none":
            return True
        if self.task.unit in ("characters", "letters"):
            return False
        tokens = [token for line in head for token in line.split()]
        if sum(token in self._spellings for token in tokens) > len(tokens) / 2:
            return False
        # A short line such as "and/or" is text, unless its tags are the model's.
        tags = set(map(str, self.labels.names)) if len(tokens) < 10 else None
        return tagged_share(head, tags) > 0.8

    def _unit(self, head: list[str]) -> Unit:
        single = all(len(str(name)) == 1 for name in self.symbols.names)
        unspaced = all(len(line.split()) == 1 for line in head)
        run_together = single and (unspaced or " " in self._spellings)
        return "characters" if run_together and self.task.kind is None else "words"

    @cached_property
    def _in_upper_case(self) -> dict[Hashable, int]:
        """The FASTA reader gives upper case, whatever case the model was typed in."""
        return {name.upper(): code for name, code in self._spellings.items()}

    def _stand_in(self, name: Hashable) -> int | None:
        code = self._spellings.get(str(name))
        return self._unseen(name) if code is None and self._unseen else code

    def steps(self, batch: Batch) -> Batch:
        """Return a batch with one of the model's symbols a step: a segmenter's are characters."""
        return as_characters(batch) if self.task.kind == "segment" else batch

    def encode(self, batch: Batch) -> Sequences:
        """Return the model's codes, with stand-ins for what a text model never saw."""
        stand_in = self._in_upper_case.get if isinstance(batch, FastaBatch) else self._stand_in
        codes, _ = look_up(batch.symbols.names, self.symbols, stand_in)
        for place in np.flatnonzero(codes == UNKNOWN).tolist():
            raise DataError(
                f"{batch.origin.describe(batch.symbols.first(place))}: unknown symbol "
                f"{batch.symbols.names[place]!r:.80}. "
                f"The model's symbols are {self.symbols.describe()}."
            )
        return batch.sequences(batch.symbols.recode(codes))

    def is_known(self, symbols: Column) -> Mask:
        """Return whether each step's symbol is missing or one of the model's own."""
        known = [
            name in self.symbols.codes or str(name) in self._spellings for name in symbols.names
        ]
        return symbols.recode(known).astype(np.bool_)
