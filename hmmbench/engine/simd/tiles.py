"""What kernels can do with tiles. ``+`` and ``*`` mean what the tile's arithmetic says."""

import math
import operator
from collections.abc import Iterator
from functools import reduce
from typing import Any, TypeAlias

from llvmlite import ir
from numba.core import cgutils, types

from hmmbench.engine.simd.arithmetic import Arithmetic, Scaled, Wide
from hmmbench.engine.simd.lanes import NARROW, Lanes, across_lanes, lowest_of
from hmmbench.engine.simd.memory import state
from hmmbench.engine.simd.types import Address, PointerType, Registers, TileType, instruction

Tile: TypeAlias = Any
_Rows: TypeAlias = list[Arithmetic]


def _same(tile: TileType, *others: Any) -> TileType:
    return tile


def _doubles(tile: TileType) -> TileType:
    return TileType(Scaled, tile.width, tile.rows)


def _paired(tile: _Rows, other: _Rows) -> "zip[tuple[Arithmetic, Arithmetic]]":
    """Pair the rows of two tiles; a single row on the right meets every row on the left."""
    lanes, fewer = tile[0].value.width, other[0].value.width
    if fewer < lanes:
        other = [other[0].shuffled(list(range(fewer)) * (lanes // fewer))]
    return zip(tile, other * (len(tile) // len(other)), strict=True)


@instruction(_same, key=operator.add, of=TileType)
def _add(tile: _Rows, other: _Rows) -> _Rows:
    return [left + right for left, right in _paired(tile, other)]


@instruction(_same, key=operator.mul, of=TileType)
def _multiply(tile: _Rows, other: _Rows) -> _Rows:
    return [left * right for left, right in _paired(tile, other)]


@instruction(lambda like: like.item)
def zero(like: Address) -> _Rows:
    return [like.type.element.zero(like.builder, each.type.width) for each in like.registers()]


@instruction(_same)
def times(tile: list[Scaled | Wide], factor: Any) -> _Rows:
    """Multiply by a positive double."""
    return [row * row.of(row.value.like(factor)) for row in tile]  # type: ignore[operator]


def _sum_type(like: PointerType) -> TileType:
    """A lone row that is not slim takes turns on several sums, so no term waits for the last."""
    spread = like.rows == 1 and like.width >= NARROW
    return TileType(like.element, like.width, like.element.PARTIAL_SUMS if spread else like.rows)


@instruction(_sum_type)
def empty_sum(like: Address) -> _Rows:
    rows: _Rows = zero(like)
    return rows * (_sum_type(like.type).rows // like.type.rows)


@instruction(_same)
def add_term(total: _Rows, term: _Rows) -> _Rows:
    return total[len(term) :] + list(map(type(total[0]).adding, total, term))


@instruction(_same)
def make_room(total: _Rows, term: _Rows) -> _Rows:
    """Wide sums align their terms once, to the largest. For the others this is nothing."""
    return [left.making_room(right) for left, right in _paired(total, term)]


def _sources(vector: Address) -> Iterator[_Rows]:
    """What each entry of a whole block of the Matrix multiplies. Their places are constants."""
    width = vector.type.width
    if width >= NARROW:
        return (state(vector, cgutils.intp_t(lane)) for lane in range(width))
    tile = vector.read_tile()
    lanes = range(tile[0].value.width)
    return ([each.shuffled([j ^ entry for j in lanes]) for each in tile] for entry in range(width))


@instruction(_same)
def add_block(total: _Rows, vector: Address, weights: Address) -> _Rows:
    """Add the terms of one whole block of states."""
    for entry, source in enumerate(_sources(vector)):
        total = add_term(total, _multiply(source, [weights.item(entry).read()]))
    return total


@instruction(lambda entries, vector, targets: types.none)
def tally_block(entries: Address, vector: Address, targets: Registers) -> None:
    """Add to each entry of one whole block its sources times the targets, over all the rows."""
    for entry, source in enumerate(_sources(vector)):
        cell = entries.item(entry)
        cell.write(cell.read() + sum_rows(Registers(_multiply(source, targets), targets.width))[0])


@instruction(_same)
def rescaled(tile: _Rows, factor: _Rows) -> _Rows:
    return [left.rescaled(right) for left, right in _paired(tile, factor)]


@instruction(lambda total, like: like.item)
def finish_sum(total: _Rows, like: Address) -> _Rows:
    return total if like.type.rows > 1 else _summed(total)


def _summed(tile: _Rows) -> _Rows:
    # Two interleaved chains: one would be slow, and a tree could not fuse with its multiplies.
    chains = [reduce(operator.add, rows) for rows in (tile[::2], tile[1::2]) if rows]
    return [reduce(operator.add, chains)]


@instruction(lambda tile: TileType(tile.arithmetic, tile.width, 1))
def sum_rows(tile: Registers) -> _Rows:
    return _summed(Registers(_summed(tile), tile.width).rows())


@instruction(_same)
def sum_lanes(tile: Registers) -> _Rows:
    """Put the sum of each row's lanes in all of them."""
    return [across_lanes(each, each.value.width, tile.width, operator.add) for each in tile]


@instruction(_same)
def reciprocal(tile: _Rows) -> _Rows:
    return [row.reciprocal() for row in tile]


@instruction(_same)
def rescaler(tile: _Rows) -> _Rows:
    return [row.rescaler() for row in tile]


@instruction(_doubles)
def exponent(tile: _Rows) -> _Rows:
    return [Scaled(row.exponent()) for row in tile]


@instruction(_doubles)
def logarithms(tile: _Rows) -> _Rows:
    return [Scaled(row.log()) for row in tile]


@instruction(_doubles)
def probabilities(tile: _Rows) -> _Rows:
    """Rounding must take none past 1."""
    return [Scaled(row.probability().minimum(1.0)) for row in tile]


@instruction(lambda tile: types.float64)
def first_lane(tile: _Rows) -> Any:
    return tile[0].value.first()


@instruction(lambda tile, exponents: exponents)
def unscaled_logs(tile: _Rows, exponents: _Rows) -> _Rows:
    """The natural logarithms, had rescalers of these exponents not been applied."""
    return [Scaled(row.log() - power.value * row.NATS) for row, power in _paired(tile, exponents)]


@instruction(_same)
def only_where(tile: _Rows, nonzero: _Rows) -> _Rows:
    """Clear the scaled lanes in which ``nonzero`` is zero."""
    return [
        Scaled(mask.value.if_above(0.0, row.value, 0.0)) if isinstance(row, Scaled) else row
        for row, mask in _paired(tile, nonzero)
    ]


@instruction(_same)
def trimmed(tile: _Rows, cutoff: Any, replacement: Any) -> _Rows:
    """Replace the scaled lanes that are not above the cutoff."""
    limit, other = (tile[0].value.like(x) for x in (cutoff, replacement))
    return [Scaled(row.value.if_above(limit, row.value, other)) for row in tile]


@instruction(lambda tile, nonzero: types.float64)
def lowest(tile: _Rows, nonzero: _Rows) -> Any:
    """The lowest of the scaled lanes in which ``nonzero`` is not zero."""
    rows = [mask.value.if_above(0.0, row.value, math.inf) for row, mask in _paired(tile, nonzero)]
    return lowest_of(reduce(Lanes.minimum, rows))


@instruction(lambda tile, limit, then, otherwise: then)
def where_above(tile: _Rows, limit: _Rows, then: _Rows, otherwise: _Rows) -> _Rows:
    """Choose lane by lane, in an arithmetic whose numbers are one double each."""
    return [
        type(yes)(left.value.if_above(right.value, yes.value, no.value))
        for left, right, yes, no in zip(tile, limit, then, otherwise, strict=True)
    ]


@instruction(lambda like, block: like.item)
def ranks(like: Address, block: Any) -> _Rows:
    """Minus the number of each state of a block, so that the lowest state ranks highest."""
    builder, width = like.builder, like.type.width
    registers = like.registers()
    lanes = Lanes.of(builder, (-(lane % width) for lane in range(registers[0].type.width)))
    first = lanes.like(builder.sitofp(builder.mul(block, block.type(width)), ir.DoubleType()))
    return [like.type.element(lanes - first)] * len(registers)


@instruction(lambda table, ranked: ranked)
def picked(table: Address, ranked: Registers) -> _Rows:
    """For each row, the slim block of the table that belongs to the state of that rank."""
    if ranked.width >= NARROW:
        return ranked  # Such a call is never reached, but it is compiled.
    tile: _Rows = [row for _, row in _paired(ranked, [table.read()])]
    for number in range(1, ranked.width):
        pairs = zip(_paired(ranked, [table.item(number).read()]), tile, strict=True)
        tile = [
            type(old)(rank.value.if_above(0.5 - number, old.value, new.value))
            for (rank, new), old in pairs
        ]
    return tile
