"""Whole sequences from one stretch of a file: what every reader yields."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.core.channels import Channels, Joint, combined
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.core.task import Format
from hmmbench.data.formats.streams import TextFile

# A reader closes a batch at the first end of a sequence past this many steps.
BATCH_STEPS = 30_000
_CACHED_STEPS = 2**17


def stretches(n_steps: int) -> Iterator[slice]:
    """Cut a genome's steps, so that NumPy's temporary arrays stay small."""
    return (slice(first, first + _CACHED_STEPS) for first in range(0, n_steps, _CACHED_STEPS))


def narrowest(n_names: int) -> np.dtype[Any]:
    """The smallest type for codes of so many names."""
    return np.min_scalar_type(-n_names - 1)


def composed(text: str) -> str:
    """Write a letter and its accent as one character, wherever there is one."""
    return unicodedata.normalize("NFC", text)


@dataclass(frozen=True)
class Column:
    """One name or gap per step, held as the distinct ``names`` and ``codes`` into them.

    A genome's codes take one byte each, so widen codes before any arithmetic on them.
    """

    names: Sequence[Any]
    codes: Codes

    @classmethod
    def of(cls, cells: Sequence[Any]) -> Self:
        """Code a list of names, in which None is a gap."""
        places: dict[Any, int] = defaultdict(count().__next__, {None: MISSING})
        codes = np.fromiter(map(places.__getitem__, cells), np.int32, len(cells))
        return cls(list(places)[1:], codes)

    @classmethod
    def of_numbers(cls, numbers: Codes, named: Callable[[Integers], Sequence[Any]]) -> Self:
        """Take over small numbers, in which -1 is a gap. ``named`` names those that occur."""
        occurs = np.zeros(int(numbers.max()) + 2, np.bool_)
        for steps in stretches(len(numbers)):
            occurs[numbers[steps].astype(np.intp)] = True
            if occurs[:-1].all():
                return cls(named(np.arange(len(occurs) - 1)), numbers)
        found, codes = np.flatnonzero(occurs[:-1]), np.empty_like(numbers)
        ranks = np.full(len(occurs), MISSING, numbers.dtype)
        ranks[found] = np.arange(len(found))
        for steps in stretches(len(numbers)):
            codes[steps] = ranks.take(numbers[steps])
        return cls(named(found), codes)

    @classmethod
    def joined(cls, columns: Sequence["Column"]) -> Self:
        """Make one column whose names are tuples, with None for a gap in one of the columns."""
        codes, examples = combined([column.codes for column in columns])
        return cls(list(zip(*(c.take(examples).cells() for c in columns), strict=True)), codes)

    @classmethod
    def chained(cls, columns: Sequence["Column"]) -> Self:
        """Put columns one after another."""
        names = list(dict.fromkeys(name for column in columns for name in column.names))
        places = dict(zip(names, count()))
        return cls(names, np.concatenate([column.coded(places) for column in columns]))

    def cells(self) -> list[Any]:
        """Return the name at each step, and None at a gap."""
        names = np.fromiter([*self.names, None], object, len(self.names) + 1)
        return list(names.take(self.codes).tolist())

    def recode(self, codes: ArrayLike) -> Codes:
        """Return each step's new code, given one for each name. Gaps stay gaps."""
        table = np.append(codes, MISSING).astype(np.int32)
        if len(self.codes) <= _CACHED_STEPS:
            return table.take(self.codes)
        if (table[:-1] == np.arange(len(table) - 1)).all():
            return self.codes.astype(np.int32)
        recoded = np.empty(len(self.codes), np.int32)
        for steps in stretches(len(recoded)):
            recoded[steps] = table.take(self.codes[steps])
        return recoded

    def coded(self, codes: Mapping[Any, int]) -> Codes:
        """Return each step's code in another numbering of the names."""
        return self.recode([codes[name] for name in self.names])

    def renamed(self, names: Sequence[Any]) -> Self:
        """Replace each name. Names that become equal merge, and None makes a gap."""
        new = self.of(names)
        return type(self)(new.names, self.recode(new.codes))

    def composed(self) -> Self:
        """Give one name to the spellings of a word that Unicode counts as the same."""
        text = "\n".join([name for name in self.names if type(name) is str])
        if unicodedata.is_normalized("NFC", text):
            return self
        return self.renamed([composed(n) if type(n) is str else n for n in self.names])

    def take(self, steps: Integers | slice) -> Self:
        """Return the chosen steps, in that order."""
        return type(self)(self.names, self.codes[steps])

    def first(self, code: int) -> int:
        """Return the first step that has a code."""
        return int(np.argmax(self.codes == code))

    def first_gap(self) -> int | None:
        """Return the first step that has no name, if there is one."""
        step = int(self.codes.argmin())
        return step if self.codes[step] == MISSING else None

    def counts(self) -> Integers:
        """Return how often each name occurs."""
        counts = np.zeros(len(self.names) + 1, np.int64)
        for steps in stretches(len(self.codes)):
            counts += np.bincount(self.codes[steps] + 1, minlength=len(counts))
        return counts[1:]

    def changes(self) -> Integers:
        """Return the steps whose name differs from that of the step before."""
        later, earlier = self.codes[1:], self.codes[:-1]
        found = [
            s.start + 1 + np.flatnonzero(later[s] != earlier[s]) for s in stretches(len(later))
        ]
        return np.concatenate([np.empty(0, np.int64), *found])


@dataclass(frozen=True)
class Origin:
    """Where steps were read: line ``lines[i]`` of ``file`` begins with step ``steps[i]``."""

    file: str
    steps: Integers
    lines: Integers
    unit: str = "line"

    @classmethod
    def of(cls, file: str, lines: ArrayLike, widths: ArrayLike = 1, unit: str = "line") -> Self:
        """Describe lines that hold ``widths`` steps each."""
        numbers = np.asarray(lines, np.int64)
        steps = np.broadcast_to(np.asarray(widths, np.int64), numbers.shape)
        return cls(file, steps.cumsum() - steps, numbers, unit)

    def line(self, step: int) -> int:
        """Return the number of a step's line."""
        return int(self.lines[np.searchsorted(self.steps, step, side="right") - 1])

    def describe(self, step: int) -> str:
        """Name the file and line of a step."""
        return f"{self.file}, {self.unit} {self.line(step)}"


@dataclass(frozen=True)
class Batch:
    """Sequences end to end.

    Attributes:
        names: What the file calls each sequence, or else its line number.
        labels: None if the format has no place for them.
        others: The file's further columns, by name or number, if the reader was asked for them.
        channels: The names of the channels, if there are several. Each symbol is then a tuple.
    """

    names: Sequence[Any]
    lengths: Integers
    symbols: Column
    labels: Column | None
    origin: Origin
    others: Mapping[str, Column] = field(default_factory=dict, kw_only=True)
    channels: tuple[str, ...] = field(default=(), kw_only=True)

    def parts(self) -> list[Column]:
        """For each channel, what it holds in each of the distinct symbols."""
        names = self.symbols.names
        if not self.channels:
            return [Column(names, np.arange(len(names), dtype=np.int32))]
        return list(map(Column.of, zip(*names, strict=True)))

    def by_channel(self) -> list[Column]:
        """Return each channel's own symbols."""
        if not self.channels:
            return [self.symbols]
        return [Column(part.names, part.codes[self.symbols.codes]) for part in self.parts()]

    def observations(self) -> list[list[Any]] | Any:
        """Return a list of names for each sequence, or Channels of such."""
        lists = [self.split(column.cells()) for column in self.by_channel()]
        return Channels(zip(self.channels, lists, strict=True)) if self.channels else lists[0]

    def joint(self, codes: Channels[Codes]) -> Joint:
        """Return the steps as codes, given those of each of the `parts`."""
        if self.channels:
            return Joint.coded(self.symbols.codes.view(), self.lengths, codes)
        return Joint.of(codes.map(lambda own: self.sequences(self.symbols.recode(own))))

    def sequences(self, codes: Codes) -> Sequences:
        """Cut one code per step, with -1 for a gap, at this batch's lengths. They get locked."""
        return Sequences.with_gaps(codes, self.lengths)

    def totals(self, amounts: NDArray[Any]) -> Integers:
        """Add up each sequence's steps, given a whole number for each of the distinct symbols."""
        codes, firsts = self.symbols.codes, self.lengths.cumsum() - self.lengths
        if len(firsts) > 1:
            return np.add.reduceat(np.append(amounts, 0)[codes], firsts, dtype=np.int64)
        if (amounts == 1).all():
            return np.array([sum(np.count_nonzero(codes[s] >= 0) for s in stretches(len(codes)))])
        return np.array([self.symbols.counts() @ amounts])

    def bare(self) -> "Batch":
        """Drop what only `annotate` needs."""
        steps = self.symbols, self.labels, self.origin
        return Batch(self.names, self.lengths, *steps, others=self.others, channels=self.channels)

    def composed(self) -> Self:
        """Merge the symbols, and the labels, that differ only in how accents are written."""
        labels = self.labels and self.labels.composed()
        return replace(self, symbols=self.symbols.composed(), labels=labels)

    def split(self, cells: list[Any]) -> list[list[Any]]:
        """Cut one value per step into one list per sequence."""
        ends = self.lengths.cumsum().tolist()
        return [cells[first:last] for first, last in zip([0, *ends], ends, strict=False)]

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        """Return text in the batch's own format, with a decoded label at each step."""
        raise NotImplementedError

    def annotate_stretches(
        self, labels: Column, confidence: Iterable[Floats] | None
    ) -> Iterable[str]:
        """Like `annotate`, with the confidence a stretch at a time, which is all that BED needs."""
        return self.annotate(labels, None if confidence is None else np.hstack(list(confidence)))


class Layout(Protocol):
    """How one file holds its sequences, with nothing left to guess."""

    @property
    def format(self) -> Format: ...

    def describe(self) -> str:
        """Complete "Read the file as ...", with the columns that are used."""

    def batches(self, file: TextFile) -> Iterator[Batch]:
        """Yield all the sequences, a few at a time."""


def rounded(confidence: Floats) -> list[str]:
    """Write probabilities as every format shows them."""
    return list(_four_places().take(np.rint(confidence * 10_000).astype(np.intp)).tolist())


@cache
def _four_places() -> NDArray[Any]:
    return np.array([f"{number / 10_000:.4f}" for number in range(10_001)], object)
