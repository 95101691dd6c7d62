"""Training steps laid out for the two products that each iteration needs.

Scores are attributes times weights, and the gradient is attributes times posteriors. Both read
one flat table. A common attribute with many labels has a whole row there, which vector
instructions add at once. The weights of the others follow, and are taken one by one from a list.
"""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.engine.kernels.compiling import Variants, inlined, kernel
from hmmbench.engine.simd.arithmetic import Scaled
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.memory import CACHE_LINE, Pointer, n_lanes, n_rows, scalars, tiles
from hmmbench.engine.simd.tiles import times, zero
from hmmbench.engine.simd.types import tile_dtype
from hmmbench.models.crf.attributes import ALL_ONES, Attributes
from hmmbench.models.crf.instructions import as_tile
from hmmbench.models.crf.pairs import Pairs

_WHOLE_ROW = -1
_MOST_REGISTERS = 8
# What a row costs, in single weights: for each register at each use, and to set up.
_ROW_USE = 0.9
_ROW_UPKEEP = 8


class BlockRows:
    """How a row of ``n_states`` scores is cut into tiles that fit in the registers."""

    def __init__(self, n_states: int) -> None:
        width = 4 if n_states <= 4 else NARROW
        self.n_registers = -(-n_states // width)
        n_tiles = -(-self.n_registers // _MOST_REGISTERS)
        height = -(-self.n_registers // n_tiles)
        self.n_states, self.size = n_states, n_tiles * height * width
        self.name = f"{height}x{width}"
        self.tile = np.empty(0, tile_dtype(Scaled, height, width))

    def room(self, n_steps: int) -> Floats:
        """Return room for so many rows, flat. A tile may run over into the next row."""
        room = np.empty(n_steps * self.n_states + self.size)
        room[-self.size :] = 0
        return room


class Block(NamedTuple):
    """Some steps. Step t adds the table's rows that start at ``starts[bounds[t]:bounds[t + 1]]``.

    Then the table's ``places`` are added to the ``cells`` of the scores, taken as one flat array.
    """

    bounds: Integers
    starts: Codes
    row_values: Floats  # This and cell_values are empty if all are 1.
    places: Codes
    cells: Codes
    cell_values: Floats

    @classmethod
    def of_rows(cls, starts: Codes) -> "Block":
        """Each step has as many whole rows as the others, and nothing else."""
        bounds, none = np.arange(0, starts.size + 1, starts.shape[1]), np.empty(0, np.int32)
        return cls(bounds, starts.ravel(), ALL_ONES, none, none, ALL_ONES)

    def score(self, rows: BlockRows, table: Floats, scores: Floats) -> None:
        _SCORE[rows.name](rows.tile, rows.n_states, *self, table, scores)

    def tally(self, rows: BlockRows, shares: Floats, table: Floats) -> None:
        """The transpose of `score`: add to each weight's place the shares of its cells."""
        _TALLY[rows.name](rows.tile, rows.n_states, *self, shares, table)

    def squared(self) -> "Block":
        return self._replace(row_values=self.row_values**2, cell_values=self.cell_values**2)


class BlockLayout:
    """Where each pair's weight is in the table.

    Attributes:
        places: The place of each pair.
        size: The length of the table.
    """

    def __init__(self, pairs: Pairs, uses: Floats, n_states: int) -> None:
        """``uses`` is how many steps have each attribute."""
        self.rows = rows = BlockRows(n_states)
        sizes = pairs.sizes
        is_row = uses * sizes > rows.n_registers * (_ROW_USE * uses + _ROW_UPKEEP)
        by_use = np.flatnonzero(is_row)[np.argsort(-uses[is_row], kind="stable")]
        singles = np.where(is_row, 0, sizes)
        starts = len(by_use) * rows.size + singles.cumsum() - singles
        starts[by_use] = np.arange(len(by_use)) * rows.size
        self.size = len(by_use) * rows.size + int(singles.sum())
        arguments.affordable("The table of weights", self.size)
        owners = pairs.attributes
        ranks = np.arange(len(owners)) - pairs.bounds[owners]
        self.places = starts[owners] + np.where(is_row[owners], pairs.labels, ranks)
        self._spans = np.stack([starts, np.where(is_row, _WHOLE_ROW, sizes)], 1).astype(np.int32)
        self._labels = np.zeros(self.size, np.int32)
        self._labels[self.places] = pairs.labels

    def blocks(self, attributes: Attributes, codes: Codes, cuts: list[int]) -> list[Block]:
        """Cut at these steps. ``codes`` are those of the attributes' names among the pairs."""
        spans, n_states = self._spans.take(codes, axis=0), self.rows.n_states
        _, own_codes, values, bounds, _ = attributes
        return [
            Block(*_pack(bounds[a : b + 1], own_codes, values, spans, self._labels, n_states))
            for a, b in pairwise(cuts)
        ]


def new_table(size: int) -> Floats:
    """Zeros that start on a cache line, so that no row's register straddles two."""
    room = np.zeros(size + CACHE_LINE // 8)
    return room[-room.ctypes.data % CACHE_LINE // 8 :][:size]


@kernel
def _pack(
    bounds: Integers, codes: Codes, values: Floats, spans: Codes, labels: Codes, n_states: int
) -> tuple[Integers, Codes, Floats, Codes, Codes, Floats]:
    has_values = len(values) > 0
    n_whole = n_single = 0
    for index in range(bounds[0], bounds[-1]):
        if not has_values or values[index]:
            n_whole += spans[codes[index], 1] == _WHOLE_ROW
            n_single += max(spans[codes[index], 1], 0)
    row_bounds = np.zeros(len(bounds), np.int64)
    starts, row_values = np.empty(n_whole, np.int32), np.empty(n_whole * has_values)
    places, cells = np.empty(n_single, np.int32), np.empty(n_single, np.int32)
    cell_values = np.empty(n_single * has_values)
    n_whole = n_single = 0
    for step in range(len(bounds) - 1):
        for index in range(bounds[step], bounds[step + 1]):
            if has_values and not values[index]:
                continue
            start, size = spans[codes[index], 0], spans[codes[index], 1]
            if size == _WHOLE_ROW:
                starts[n_whole] = start
                if has_values:
                    row_values[n_whole] = values[index]
                n_whole += 1
            for place in range(start, start + size):
                places[n_single], cells[n_single] = place, step * n_states + labels[place]
                if has_values:
                    cell_values[n_single] = values[index]
                n_single += 1
        row_bounds[step + 1] = n_whole
    if (row_values == 1).all() and (cell_values == 1).all():
        row_values, cell_values = np.empty(0), np.empty(0)
    return row_bounds, starts, row_values, places, cells, cell_values


@inlined
def _add_singles(
    source: Pointer, reads: Codes, values: Floats, target: Pointer, writes: Codes
) -> None:
    read, write, value = scalars(reads), scalars(writes), scalars(values)
    if len(values):
        for index in range(len(reads)):
            target[write[index]] += source[read[index]] * value[index]
    else:
        for index in range(len(reads)):
            target[write[index]] += source[read[index]]


def _score(
    tile: Any,
    n_states: int,
    bounds: Integers,
    starts: Codes,
    row_values: Floats,
    places: Codes,
    cells: Codes,
    cell_values: Floats,
    table: Floats,
    scores: Floats,
) -> None:
    like, bound, start, value = tiles(tile), scalars(bounds), scalars(starts), scalars(row_values)
    for step in range(len(bounds) - 1):
        for state in range(0, n_states, n_rows(like) * n_lanes(like)):
            weights, total = scalars(table) + state, zero(like)
            if len(row_values):
                for index in range(bound[step], bound[step + 1]):
                    total = total + times(as_tile(weights + start[index], like)[0], value[index])
            else:
                for index in range(bound[step], bound[step + 1]):
                    total = total + as_tile(weights + start[index], like)[0]
            as_tile(scalars(scores) + (step * n_states + state), like)[0] = total
    _add_singles(scalars(table), places, cell_values, scalars(scores), cells)


def _tally(
    tile: Any,
    n_states: int,
    bounds: Integers,
    starts: Codes,
    row_values: Floats,
    places: Codes,
    cells: Codes,
    cell_values: Floats,
    shares: Floats,
    table: Floats,
) -> None:
    like, bound, start, value = tiles(tile), scalars(bounds), scalars(starts), scalars(row_values)
    for step in range(len(bounds) - 1):
        for state in range(0, n_states, n_rows(like) * n_lanes(like)):
            totals = scalars(table) + state
            share = as_tile(scalars(shares) + (step * n_states + state), like)[0]
            if len(row_values):
                for index in range(bound[step], bound[step + 1]):
                    total = as_tile(totals + start[index], like)
                    total[0] = total[0] + times(share, value[index])
            else:
                for index in range(bound[step], bound[step + 1]):
                    total = as_tile(totals + start[index], like)
                    total[0] = total[0] + share
    _add_singles(scalars(shares), cells, cell_values, scalars(table), places)


_SCORE, _TALLY = Variants(_score), Variants(_tally)
