"""Reading a caller's scores where they lie, and turning them into an arithmetic's numbers."""

import math
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types

from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus
from hmmbench.engine.simd.lanes import Lanes, doubles, lowest_of
from hmmbench.engine.simd.types import Address, PointerType, TileType, instruction


@instruction(lambda pointer: PointerType(MaxPlus, pointer.width, 1, len(pointer.element.ZERO)))
def as_logs(pointer: Address) -> Address:
    """Use the room of each block for a block of logarithms."""
    return pointer


@instruction(lambda pointer: types.none)
def from_logs(pointer: Address) -> None:
    """Replace the logarithms in the room of a tile with its own numbers."""
    rows, kind = pointer.registers(), pointer.type
    logs = [Lanes.read(pointer.builder, row.type.width, row.value) for row in rows]
    for row, block in zip(rows, list(map(kind.element.of_log, logs)), strict=True):
        row.write(block)


@instruction(lambda like, *numbers: TileType(MaxPlus, like.width, 1))
def read_scores(
    like: Address, address: Any, stride: Any, size: Any, count: Any, may_overrun: Any
) -> list[Arithmetic]:
    """Read ``count`` floats of ``size`` bytes, or a block of them. Other lanes get -inf.

    If ``may_overrun``, the floats are adjacent and a whole block of them is safe to read.
    """
    builder, width = like.builder, like.type.width
    result = cgutils.alloca_once(builder, doubles(width))

    def load(kind: Any, wider: Any, offset: Any) -> Any:
        place = builder.inttoptr(builder.add(address, offset), kind.as_pointer())
        value = builder.load(place, align=1)
        return value if kind == wider else builder.fpext(value, wider)

    with builder.if_else(builder.icmp_signed("==", size, size.type(4))) as branches:
        for branch, kind in zip(branches, (ir.FloatType(), ir.DoubleType()), strict=True):
            with branch, builder.if_else(may_overrun, likely=True) as (at_once, one_by_one):
                with at_once:
                    whole = load(ir.VectorType(kind, width), doubles(width), size.type(0))
                    builder.store(whole, result)
                with one_by_one:
                    fewer = builder.icmp_signed("<", count, count.type(width))
                    stop = builder.select(fewer, count, count.type(width))
                    with cgutils.for_range(builder, stop) as loop:
                        value = load(kind, ir.DoubleType(), builder.mul(loop.index, stride))
                        lanes = builder.insert_element(builder.load(result), value, loop.index)
                        builder.store(lanes, result)
    counts = Lanes.filled(builder, width, builder.sitofp(count, ir.DoubleType()))
    numbers = Lanes.of(builder, range(width))
    return [MaxPlus(counts.if_above(numbers, Lanes(builder, builder.load(result)), -math.inf))]


@instruction(lambda tile: tile)
def nan_as_infinity(tile: list[Arithmetic]) -> list[Arithmetic]:
    """A maximum may pass over a NaN, but not over +inf."""
    return [
        MaxPlus(row.value.like(math.inf).if_above(row.value, row.value, math.inf)) for row in tile
    ]


@instruction(lambda least, tile: least)
def lower_finite(least: list[Arithmetic], tile: list[Arithmetic]) -> list[Arithmetic]:
    """The lower of two logarithms in each lane, where the second is not that of zero."""
    first, second = least[0].value, tile[0].value
    return [MaxPlus(first.minimum(second.if_above(-math.inf, second, 0.0)))]


@instruction(lambda tile: types.float64)
def lowest_lane(tile: list[Arithmetic]) -> Any:
    return lowest_of(tile[0].value)
