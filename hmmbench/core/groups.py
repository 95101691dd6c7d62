"""Emissions whose columns fall into groups, each of which is a distribution."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hmmbench.core.arrays import Floats, Integers, read_only
from hmmbench.core.errors import ModelError

MAX_COLUMNS = 1_000_000


@dataclass(frozen=True)
class Groups:
    """There is a group for each channel, or else for each context.

    A context is the symbols just before a step, and contexts are in dictionary order.

    Attributes:
        sizes: How many symbols each channel has. With a context there is one.
        context: How many symbols make a context; 0 for channels.
    """

    sizes: tuple[int, ...]
    context: int = 0

    def __post_init__(self) -> None:
        if self.context and self.n_columns > MAX_COLUMNS:
            raise ModelError(
                f"{self.sizes[0]:,} symbols make {self.n_columns:,} runs of {self.context + 1}; "
                f"the limit is {MAX_COLUMNS:,}."
            )

    @property
    def n_columns(self) -> int:
        return int(sum(self.sizes) ** (self.context + 1))

    @cached_property
    def spans(self) -> Integers:
        """Each group's first column and the one after its last, shape (n_groups, 2)."""
        widths = np.tile(np.array(self.sizes, np.int64), self.sizes[0] ** self.context)
        return read_only(np.column_stack([widths.cumsum() - widths, widths.cumsum()]))

    def describe(self) -> str:
        """Complete "A model with ..."."""
        if self.context:
            return f"{self.sizes[0]:,} symbols (each given the {self.context} before it)"
        return f"{sum(self.sizes):,} symbols in {len(self.sizes):,} channels"

    def split(self, rows: Floats) -> list[Floats]:
        return [rows[..., first:last] for first, last in self.spans.tolist()]


def by_group(reduction: np.ufunc, rows: Floats, groups: Groups | None) -> Floats:
    """Reduce each group of each row. The result lines up with the rows' entries."""
    if groups is None:
        reduced: Floats = reduction.reduce(rows, axis=-1, keepdims=True)
        return reduced
    firsts, lasts = groups.spans.T
    return np.repeat(reduction.reduceat(rows, firsts, axis=-1), lasts - firsts, axis=-1)


def normalised(rows: Floats, groups: Groups | None = None) -> Floats:
    return np.ascontiguousarray(rows / by_group(np.add, rows, groups))
