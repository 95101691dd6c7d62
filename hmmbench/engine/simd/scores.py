"""Reading a caller's scores where they lie, and turning them into an arithmetic's numbers."""

import math
from functools import reduce
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types

from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus
from hmmbench.engine.simd.lanes import Lanes, doubles, lowest_of
from hmmbench.engine.simd.types import Address, PointerType, Registers, in_registers, instruction


@instruction(lambda pointer: PointerType(MaxPlus, pointer.width, pointer.rows))
def as_logs(pointer: Address) -> Address:
    """Use the room of some tiles for logarithms."""
    return pointer


@instruction(lambda logs, like: like.item)
def from_logs(logs: Registers, like: Address) -> list[Arithmetic]:
    return [like.type.element.of_log(each.value) for each in logs]


def _read(like: Address, addresses: list[Any], size: Any, width: int) -> list[Lanes]:
    """Read that many adjacent floats of ``size`` bytes at each address, as doubles."""
    builder = like.builder
    results = [cgutils.alloca_once(builder, doubles(width)) for _ in addresses]
    with builder.if_else(builder.icmp_signed("==", size, size.type(4))) as branches:
        for branch, kind in zip(branches, (ir.FloatType(), ir.DoubleType()), strict=True):
            with branch:
                for address, result in zip(addresses, results, strict=True):
                    place = builder.inttoptr(address, ir.VectorType(kind, width).as_pointer())
                    value = builder.load(place, align=1)
                    is_single = kind == ir.FloatType()
                    builder.store(
                        builder.fpext(value, doubles(width)) if is_single else value, result
                    )
    return [Lanes(builder, builder.load(result)) for result in results]


@instruction(lambda like, addresses, offset, size: like.item)
def read_tile(like: Address, addresses: Address, offset: Any, size: Any) -> list[Arithmetic]:
    """Read a whole block for each row, at an offset from its address."""
    places = [like.builder.add(address.read(), offset) for address in addresses.rows()]
    return in_registers(list(map(MaxPlus, _read(like, places, size, like.type.width))))


@instruction(lambda logs, lane, address, size: types.none)
def read_lane(logs: Address, lane: Any, address: Any, size: Any) -> None:
    """Read one float into a lane of a row."""
    logs.builder.store(_read(logs, [address], size, 1)[0].first(), logs.moved(lane, 1).value)


@instruction(lambda tile, count: tile)
def cleaned(tile: Registers, count: Any) -> list[Arithmetic]:
    """Clear all but a row's first lanes. NaN becomes +inf, which a maximum cannot pass over."""
    first = tile[0].value
    builder, infinity = first.builder, first.like(math.inf)
    counts = first.like(builder.sitofp(count, ir.DoubleType()))
    lanes = Lanes.of(builder, (lane % tile.width for lane in range(first.width)))
    return [
        MaxPlus(
            counts.if_above(lanes, infinity.if_above(each.value, each.value, infinity), -math.inf)
        )
        for each in tile
    ]


@instruction(lambda least, tile: least)
def lower_finite(least: list[Arithmetic], tile: Registers) -> list[Arithmetic]:
    """Lower each lane to the least logarithm in any register, leaving out those of zero."""
    finite = reduce(
        Lanes.minimum, (each.value.if_above(-math.inf, each.value, 0.0) for each in tile)
    )
    return [MaxPlus(least[0].value.minimum(finite))] * len(least)


@instruction(lambda tile: types.float64)
def lowest_lane(tile: list[Arithmetic]) -> Any:
    return lowest_of(tile[0].value)
