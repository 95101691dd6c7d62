"""What kernels need in order to work together from several threads."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types

from hmmbench.engine.simd.types import Address, instruction

_WORD = ir.IntType(64)
_CALLED = ir.FunctionType(ir.VoidType(), [_WORD, _WORD])
# Numba passes a function where to put its result, and its exception, before its own arguments.
_HIDDEN_ARGUMENTS = 2


@instruction(lambda cell: types.int64)
def peek(cell: Address) -> Any:
    """Read an integer that another thread may write."""
    return cell.builder.load_atomic(cell.value, "acquire", 8)


@instruction(lambda cell, amount: types.int64)
def add(cell: Address, amount: Any) -> Any:
    """Add to an integer, and return what it was."""
    return cell.builder.atomic_rmw("add", cell.value, amount, "acq_rel")


@instruction(lambda cell, value: types.int64)
def exchange(cell: Address, value: Any) -> Any:
    return cell.builder.atomic_rmw("xchg", cell.value, value, "acq_rel")


@instruction(lambda cell, old, new: types.boolean)
def replace_if(cell: Address, old: Any, new: Any) -> Any:
    """Write ``new`` if the integer is still ``old``, and say whether it was."""
    outcome = cell.builder.cmpxchg(cell.value, old, new, "acq_rel", "acquire")
    return cell.builder.extract_value(outcome, 1)


@instruction(lambda cells, first: types.none)
def call(cells: Address, first: Any) -> None:
    """Call the C function whose address is in one cell, with ``first`` and the next cell."""
    builder = cells.builder
    function = builder.inttoptr(cells.read(), _CALLED.as_pointer())
    builder.call(function, [first, cells.item(1).read()])


@instruction(lambda cells: types.none)
def note_this_call(cells: Address) -> None:
    """Fill two cells, so that `call` repeats the running kernel with another first argument.

    The other arguments stay on this thread's stack, so the kernel must outlast the repeats.
    """
    builder, kernel = cells.builder, cells.builder.function
    kept = cgutils.make_anonymous_struct(builder, kernel.args[_HIDDEN_ARGUMENTS + 1 :])
    place = cgutils.alloca_once_value(builder, kept)

    repeat = ir.Function(builder.module, _CALLED, f"{kernel.name}.repeat")
    repeat.linkage = "internal"
    inner = ir.IRBuilder(repeat.append_basic_block())
    hidden = [inner.alloca(each.type.pointee) for each in kernel.args[:_HIDDEN_ARGUMENTS]]
    others = inner.load(inner.inttoptr(repeat.args[1], place.type))
    inner.call(kernel, [*hidden, repeat.args[0], *cgutils.unpack_tuple(inner, others)])
    inner.ret_void()

    for index, pointer in enumerate([repeat, place]):
        builder.store(builder.ptrtoint(pointer, _WORD), cells.item(index).value)
