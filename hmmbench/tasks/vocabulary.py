"""Reading data as the symbols of one model."""

from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from typing import Literal

import numpy as np

from hmmbench.core.arrays import Mask
from hmmbench.core.errors import DataError
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task, Unit
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.corpus import CorpusFile, Reading
from hmmbench.data.formats.fasta import FastaBatch, alphabet_of
from hmmbench.data.formats.lines import tagged_share
from hmmbench.tasks.inputs import Input, Source, as_characters, open_source
from hmmbench.tasks.text.unknown import stand_in


class Vocabulary:
    """Reads data as one model's symbols.

    Attributes:
        labels: What each of the model's states is reported as.
    """

    def __init__(self, symbols: Alphabet, states: Sequence[Hashable], task: Task | None) -> None:
        self.symbols = symbols
        self.task = task or Task()
        self.labels = Column.of(self.task.labels or states)
        # A file holds only text, even where the model's names are numbers.
        spellings = {str(name): code for name, code in symbols.codes.items()}
        self._codes: dict[Hashable, int] = spellings | symbols.codes
        self._stand_in = stand_in(self.task, symbols.codes)

    def open(
        self, source: Source, reading: Reading, labels: Literal["all", "some", "none"] = "none"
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
        if sum(token in self._codes for token in tokens) > len(tokens) / 2:
            return False
        # A short line such as "and/or" is text, unless its tags are the model's.
        tags = set(map(str, self.labels.names)) if len(tokens) < 10 else None
        return tagged_share(head, tags) > 0.8

    def _unit(self, head: list[str]) -> Unit:
        single = all(len(str(name)) == 1 for name in self.symbols.names)
        unspaced = all(len(line.split()) == 1 for line in head)
        run_together = single and (unspaced or " " in self._codes)
        return "characters" if run_together and self.task.kind is None else "words"

    @cached_property
    def _fasta_codes(self) -> dict[Hashable, int]:
        """The reader gives upper case, whatever case the model was typed in."""
        return {str(name).upper(): code for name, code in self._codes.items()} | self._codes

    def steps(self, batch: Batch) -> Batch:
        """Return a batch with one of the model's symbols a step: a segmenter's are characters."""
        return as_characters(batch) if self.task.kind == "segment" else batch

    def encode(self, batch: Batch) -> Sequences:
        """Return the model's codes, with stand-ins for what a text model never saw."""
        known = self._fasta_codes if isinstance(batch, FastaBatch) else self._codes
        codes = list(map(known.get, batch.symbols.names))
        for place, name in enumerate(batch.symbols.names):
            if codes[place] is None:
                codes[place] = known.get(str(name))
            if codes[place] is None and self._stand_in is not None:
                codes[place] = self._stand_in(name)
            if codes[place] is None:
                raise DataError(
                    f"{batch.origin.describe(batch.symbols.first(place))}: unknown symbol "
                    f"{name!r:.80}. The model's symbols are {self.symbols.describe()}."
                )
        return batch.sequences(batch.symbols.recode(np.array(codes, np.int32)))

    def is_known(self, symbols: Column) -> Mask:
        """Return whether each step's symbol is missing or one of the model's own."""
        known = [name in self._codes or str(name) in self._codes for name in symbols.names]
        return symbols.recode(known).astype(np.bool_)
