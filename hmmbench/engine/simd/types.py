"""Numba's view of tiles and pointers, and the bridge from a Python function to an instruction.

A *tile* is one block of states for each of several sequences (its rows), held in registers.
While a kernel is compiled it is a `Registers`, in which slim rows share a register.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.types.abstract import Type
from numba.core.types.misc import VarArg
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, models, register_model

from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled, Wide
from hmmbench.engine.simd.lanes import NARROW, Lanes, doubles

ARITHMETICS = {arithmetic.__name__: arithmetic for arithmetic in (Scaled, Wide, MaxPlus)}


@cache
def tile_dtype(arithmetic: type[Arithmetic], rows: int, width: int) -> np.dtype[Any]:
    """The dtype of an array of tiles. A kernel is compiled for the dtype that it is handed."""
    return np.dtype([(arithmetic.__name__, np.float64, (rows, len(arithmetic.ZERO), width))])


def sharing(width: int, rows: int) -> int:
    """How many of a tile's rows lie side by side in each register."""
    return max(min(NARROW // width, rows), 1)


class Registers(list[Arithmetic]):
    """A tile's registers, and the ``width`` of one row in them."""

    def __init__(self, registers: Iterable[Arithmetic], width: int) -> None:
        super().__init__(registers)
        self.width = width

    def rows(self) -> list[Arithmetic]:
        """Take apart the rows that share a register."""
        firsts = range(0, self[0].value.width, self.width)
        return [
            r.shuffled(list(range(first, first + self.width))) for r in self for first in firsts
        ]


def in_registers(rows: list[Arithmetic]) -> list[Arithmetic]:
    """Put together the rows that share a register."""
    return _joined(rows, sharing(rows[0].value.width, len(rows)))


def _joined(rows: list[Arithmetic], count: int) -> list[Arithmetic]:
    for _ in range(count.bit_length() - 1):
        rows = list(map(Arithmetic.joined, rows[::2], rows[1::2]))
    return rows


class TileType(Type):
    def __init__(self, arithmetic: type[Arithmetic], width: int, rows: int) -> None:
        self.arithmetic = arithmetic
        self.width = width
        self.rows = rows
        super().__init__(f"Tile{arithmetic.__name__}{rows}x{width}")


class PointerType(Type):
    """Points at items of ``stride`` rows each, and sees the first ``rows`` of them.

    A row holds a block in some arithmetic, or else ``width`` Numba scalars.
    """

    def __init__(
        self, element: Any, width: int = 1, rows: int = 1, stride: int | None = None
    ) -> None:
        self.element = element
        self.width = width
        self.rows = rows
        self.stride = rows if stride is None else stride
        self.holds_tiles = element in ARITHMETICS.values()
        self.scalar = types.float64 if self.holds_tiles else element
        self.row_size = len(element.ZERO) * width if self.holds_tiles else width
        super().__init__(
            f"Pointer{getattr(element, '__name__', element)}{rows}of{self.stride}x{width}"
        )

    @property
    def item(self) -> Any:
        return TileType(self.element, self.width, self.rows) if self.holds_tiles else self.element


@register_model(TileType)
class _TileModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, tile: TileType) -> None:
        shared = sharing(tile.width, tile.rows)
        size = tile.rows // shared * len(tile.arithmetic.ZERO)
        super().__init__(manager, tile, ir.ArrayType(doubles(tile.width * shared), size))


@register_model(PointerType)
class _PointerModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, pointer: PointerType) -> None:
        super().__init__(manager, pointer, manager[pointer.scalar].get_data_type().as_pointer())


@dataclass
class Address:
    """A pointer while a kernel is being compiled."""

    builder: Any
    type: PointerType
    value: Any

    def moved(self, count: Any, size: int) -> "Address":
        """Go ``count`` times ``size`` scalars further."""
        index = cgutils.intp_t(count) if isinstance(count, int) else count
        offset = self.builder.mul(index, cgutils.intp_t(size))
        return replace(self, value=self.builder.gep(self.value, [offset], inbounds=True))

    def item(self, index: Any) -> "Address":
        return self.moved(index, self.type.stride * self.type.row_size)

    def rows(self) -> list["Address"]:
        return [self.moved(row, self.type.row_size) for row in range(self.type.rows)]

    def registers(self) -> list["Address"]:
        """Where each of a tile's registers is, seen as one wider row."""
        shared = sharing(self.type.width, self.type.rows)
        wider = PointerType(self.type.element, self.type.width * shared)
        return [replace(row, type=wider) for row in self.rows()[::shared]]

    def parts(self) -> list[Any]:
        width = self.type.width
        return [self.moved(part, width).value for part in range(self.type.row_size // width)]

    def read(self) -> Any:
        if not self.type.holds_tiles:
            value = self.builder.load(self.value)
            is_flag = self.type.element == types.boolean
            return self.builder.trunc(value, cgutils.bool_t) if is_flag else value
        return self.type.element(
            *(Lanes.read(self.builder, self.type.width, part) for part in self.parts())
        )

    def read_tile(self) -> list[Arithmetic]:
        """A slim tile moves as one long vector, which lets LLVM keep it in registers in a loop."""
        registers = self.registers()
        if self.type.width >= NARROW:
            return [address.read() for address in registers]
        whole, size = self._as_one_row().read(), registers[0].type.width
        return [
            whole.shuffled(list(range(i * size, (i + 1) * size))) for i in range(len(registers))
        ]

    def write_tile(self, tile: list[Arithmetic]) -> None:
        if self.type.width >= NARROW:
            for address, block in zip(self.registers(), tile, strict=True):
                address.write(block)
        else:
            self._as_one_row().write(_joined(tile, len(tile))[0])

    def _as_one_row(self) -> "Address":
        return replace(self, type=PointerType(self.type.element, self.type.width * self.type.rows))

    def write(self, block: Arithmetic) -> None:
        for lanes, part in zip(block.parts, self.parts(), strict=True):
            lanes.write(part)


def instruction(
    returns: Callable[..., Any], key: Any = None, of: Any = None
) -> Callable[[Any], Any]:
    """Make a function that emits instructions callable from kernels, by its own name.

    With ``key`` it is instead that operator, for a left operand of the type ``of``.
    ``returns`` maps the types of the arguments to the type of the result. The function sees a
    tile as a list of Arithmetic, a pointer or array as an Address, and a scalar as an LLVM value.
    """
    ours = (of,) if key else (TileType, PointerType, types.Array)

    def register(emit: Callable[..., Any]) -> Callable[..., Any]:
        class Template(AbstractTemplate):  # type: ignore[misc]
            def generic(self, args: tuple[Any, ...], kws: Any) -> Any:
                if not isinstance(args[0], ours):
                    return None
                args = tuple(types.intp if isinstance(a, types.Integer) else a for a in args)
                return returns(*args)(*args)

        def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            if getattr(signature.args[0], "holds_tiles", False):
                # Unrolled, a loop over a few states would spend its time choosing a way in.
                builder.function.attributes.add("optsize")
                if "alwaysinline" not in builder.function.attributes:
                    # Merged into its caller, a routine's loops would be short of registers.
                    builder.function.attributes.add("noinline")
            pairs = zip(signature.args, args, strict=True)
            result = emit(*(_unpacked(context, builder, kind, value) for kind, value in pairs))
            return context.get_dummy_value() if result is None else _packed(builder, result)

        Template.key = key or emit
        infer_global(Template.key, types.Function(Template))
        for first in ours:
            lower_builtin(Template.key, first, VarArg(types.Any))(lower)
        return emit

    return register


def _unpacked(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        data = context.make_array(kind)(context, builder, value).data
        return Address(builder, PointerType(kind.dtype), data)
    if isinstance(kind, PointerType):
        return Address(builder, kind, value)
    if isinstance(kind, TileType):
        parts = [Lanes(builder, part) for part in cgutils.unpack_tuple(builder, value)]
        size = len(kind.arithmetic.ZERO)
        return Registers(
            (kind.arithmetic(*parts[i : i + size]) for i in range(0, len(parts), size)), kind.width
        )
    return value


def _packed(builder: Any, result: Any) -> Any:
    if isinstance(result, list):
        return cgutils.pack_array(builder, [part.value for row in result for part in row.parts])
    return result.value if isinstance(result, Address) else result
