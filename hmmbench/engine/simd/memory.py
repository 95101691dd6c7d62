"""Pointers for kernels: ``p[i]`` reads or writes a tile or scalar, and ``p + n`` moves on.

Unlike Numba's arrays they carry no shape, reference count or test for negative indices.
"""

import operator
from collections.abc import Iterator
from typing import Any, TypeAlias

from llvmlite import ir
from numba.core import cgutils, types

from hmmbench.engine.simd.arithmetic import Arithmetic, Scaled
from hmmbench.engine.simd.lanes import NARROW, Lanes
from hmmbench.engine.simd.types import (
    ARITHMETICS,
    Address,
    PointerType,
    Registers,
    TileType,
    in_registers,
    instruction,
)

Pointer: TypeAlias = Any
CACHE_LINE = 64
STRIP = 64
DIGITS = 16


def _tiles_type(array: Any) -> PointerType:
    ((name, field),) = array.dtype.members
    return PointerType(ARITHMETICS[name], width=field.shape[2], rows=field.shape[0])


@instruction(_tiles_type)
def tiles(array: Address) -> Any:
    """Point at the first cache line that starts in an array of ``tile_dtype``."""
    builder, word = array.builder, cgutils.intp_t
    skip = builder.and_(builder.neg(builder.ptrtoint(array.value, word)), word(CACHE_LINE - 1))
    return cgutils.pointer_add(builder, array.value, skip, ir.DoubleType().as_pointer())


@instruction(lambda pointer: PointerType(types.int64))
def as_integers(pointer: Address) -> Any:
    """Use the room of some tiles for integers."""
    return pointer.builder.bitcast(pointer.value, ir.IntType(64).as_pointer())


@instruction(lambda array: PointerType(array.dtype if hasattr(array, "dtype") else array.element))
def scalars(array: Address) -> Address:
    """Point at the entries of an array, or at a pointer's scalars one by one."""
    return array


@instruction(lambda array, like: PointerType(like.element, like.width))
def blocks(array: Address, like: Address) -> Address:
    """Point at an encoded table, one block at a time, in the arithmetic of ``like``."""
    return array


@instruction(lambda pointer, like: PointerType(pointer.element, rows=like.rows))
def in_rows(pointer: Address, like: Address) -> Address:
    """See scalars as one for each row of ``like``."""
    return pointer


@instruction(lambda pointer, step: PointerType(pointer.element, STRIP, pointer.rows))
def at_step(pointer: Address, step: Any) -> Address:
    """Point at each row's scalar for a step.

    They lie in strips of one row's next steps, which can be written a vector at a time.
    """
    builder, strip = pointer.builder, step.type(STRIP)
    strips = pointer.moved(builder.udiv(step, strip), STRIP * pointer.type.rows)
    return strips.moved(builder.urem(step, strip), 1)


@instruction(lambda pointer: types.intp)
def block_size(pointer: Address) -> Any:
    """The doubles in one block."""
    return cgutils.intp_t(pointer.type.row_size)


@instruction(lambda pointer: PointerType(Scaled, pointer.width, pointer.rows))
def as_doubles(pointer: Address) -> Address:
    """Use the room of a tile for one of plain doubles."""
    return pointer


@instruction(lambda pointer: types.intp)
def longest_run(pointer: Address) -> Any:
    return cgutils.intp_t(pointer.type.element.LONGEST_RUN)


@instruction(lambda pointer: types.intp)
def n_lanes(pointer: Address) -> Any:
    return cgutils.intp_t(pointer.type.width)


@instruction(lambda pointer, count: types.intp)
def count_blocks(pointer: Address, count: Any) -> Any:
    """The count, which for slim blocks is the constant 1: loops over them then fold away."""
    return cgutils.intp_t(1) if pointer.type.width < NARROW else count


@instruction(lambda pointer: types.intp)
def n_rows(pointer: Address) -> Any:
    return cgutils.intp_t(pointer.type.rows)


@instruction(lambda pointer, index: PointerType(pointer.element, pointer.width, 1, pointer.stride))
def row(pointer: Address, index: Any) -> Address:
    """Narrow a pointer to one sequence."""
    return pointer.moved(index, pointer.type.row_size)


@instruction(lambda pointer, count: pointer, key=operator.add, of=PointerType)
def _advance(pointer: Address, count: Any) -> Address:
    return pointer.item(count)


@instruction(lambda pointer, index: pointer.item, key=operator.getitem, of=PointerType)
def _read(pointer: Address, index: Any) -> Any:
    item = pointer.item(index)
    return item.read_tile() if pointer.type.holds_tiles else item.read()


@instruction(lambda pointer, index, value: types.none, key=operator.setitem, of=PointerType)
def _write(pointer: Address, index: Any, value: Any) -> None:
    item = pointer.item(index)
    if pointer.type.holds_tiles:
        item.write_tile(value)
    else:
        pointer.builder.store(pointer.builder.trunc(value, item.value.type.pointee), item.value)


@instruction(lambda pointer, index: pointer.item)
def state(pointer: Address, index: Any) -> list[Arithmetic]:
    """Read one state of each row, and repeat it in every lane."""
    builder, width = pointer.builder, pointer.type.width
    place = pointer.item(builder.udiv(index, index.type(width)))
    place = place.moved(builder.urem(index, index.type(width)), 1)
    rows = [
        [Lanes.filled(builder, width, builder.load(part)) for part in row.parts()]
        for row in place.rows()
    ]
    return in_registers([pointer.type.element(*parts) for parts in rows])


def _indexed(table: Address, indices: Address) -> Iterator[Address]:
    """One at a time, since there are not enough registers for all the addresses."""
    return (table.moved(row.read(), 1) for row in indices.rows())


@instruction(lambda table, indices: TileType(table.element, table.width, indices.rows))
def gather(table: Address, indices: Address) -> list[Arithmetic]:
    """Read, for each row, the block that lies as many doubles into the table as it says."""
    return in_registers([address.read() for address in _indexed(table, indices)])


@instruction(lambda table, indices, tile: types.none)
def scatter(table: Address, indices: Address, tile: Registers) -> None:
    """Write each row where ``gather`` would read it."""
    for address, block in zip(_indexed(table, indices), tile.rows(), strict=True):
        address.write(block)


@instruction(lambda table, indices, tile: types.none)
def scatter_add(table: Address, indices: Address, tile: Registers) -> None:
    """Add each row to the block of the table that ``gather`` would read for it."""
    for address, block in zip(_indexed(table, indices), tile.rows(), strict=True):
        address.write(address.read() + block)


@instruction(lambda integers, number: types.none)
def write_digits(integers: Address, number: Any) -> None:
    """Write the lowest DIGITS digits of a number in base 4, the lowest first."""
    builder, vector = integers.builder, ir.VectorType(number.type, DIGITS)
    copies = builder.insert_element(vector(None), number, ir.IntType(32)(0))
    copies = builder.shuffle_vector(copies, copies, ir.VectorType(ir.IntType(32), DIGITS)(None))
    digits = builder.lshr(copies, vector(list(range(0, 2 * DIGITS, 2))))
    place = builder.bitcast(integers.value, vector.as_pointer())
    builder.store(builder.and_(digits, vector([3] * DIGITS)), place, align=8)


@instruction(lambda doubles, tile, room: types.none)
def write_lanes(doubles: Address, tile: list[Arithmetic], room: Any) -> None:
    """Write a block of plain doubles, or only as many of its lanes as there is room for."""
    builder, lanes = doubles.builder, tile[0].value
    whole = builder.icmp_signed(">=", room, room.type(lanes.width))
    with builder.if_else(whole, likely=True) as (all_fit, some_fit):
        with all_fit:
            lanes.write(doubles.value)
        with some_fit, cgutils.for_range(builder, room) as loop:
            lane = builder.extract_element(lanes.value, loop.index)
            builder.store(lane, doubles.item(loop.index).value)
