"""Whole sequences from one stretch of a file: what every reader yields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.core.sequences import MISSING, Sequences

# A reader closes a batch at the first end of a sequence past this many steps.
BATCH_STEPS = 30_000


@dataclass(frozen=True)
class Column:
    """One name or gap per step, held as the distinct ``names`` and ``codes`` into them."""

    names: Sequence[Any]
    codes: Codes

    @classmethod
    def of(cls, cells: Sequence[Any]) -> Self:
        """Code a list of names, in which None is a gap."""
        names = [name for name in dict.fromkeys(cells) if name is not None]
        codes = {None: MISSING, **dict(zip(names, range(len(names)), strict=True))}
        return cls(names, np.fromiter(map(codes.__getitem__, cells), np.int32, len(cells)))

    def cells(self) -> list[Any]:
        """Return the name at each step, and None at a gap."""
        return list(map([*self.names, None].__getitem__, self.codes.tolist()))

    def recode(self, codes: ArrayLike) -> Codes:
        """Return each step's new code, given one for each name. Gaps stay gaps."""
        return np.append(codes, MISSING).astype(np.int32)[self.codes]

    def coded(self, codes: Mapping[Any, int]) -> Codes:
        """Return each step's code in another numbering of the names."""
        return self.recode([codes[name] for name in self.names])

    def renamed(self, names: Sequence[Any]) -> Self:
        """Replace each name. Names that become equal merge, and None makes a gap."""
        new = self.of(names)
        return type(self)(new.names, self.recode(new.codes))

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
        return np.bincount(self.codes + 1, minlength=len(self.names) + 1)[1:]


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
    """

    names: Sequence[Any]
    lengths: Integers
    symbols: Column
    labels: Column | None
    origin: Origin

    def sequences(self, codes: Codes) -> Sequences:
        """Cut one code per step, with -1 for a gap, at this batch's lengths."""
        return Sequences(codes, self.lengths, codes == MISSING)

    def bare(self) -> "Batch":
        """Drop what only `annotate` needs."""
        return Batch(self.names, self.lengths, self.symbols, self.labels, self.origin)

    def split(self, cells: list[Any]) -> list[list[Any]]:
        """Cut one value per step into one list per sequence."""
        ends = self.lengths.cumsum().tolist()
        return [cells[first:last] for first, last in zip([0, *ends], ends, strict=False)]

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterable[str]:
        """Return text in the batch's own format, with a decoded label at each step."""
        raise NotImplementedError


def rounded(confidence: Floats) -> list[str]:
    """Write probabilities as every format shows them."""
    return [f"{value:.4f}" for value in confidence.tolist()]
