"""Ways of using memory that the CRF's kernels need, and that Numba has no name for."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types

from hmmbench.engine.simd.types import Address, instruction


@instruction(lambda data: types.int64)
def word(data: Address) -> Any:
    """The eight bytes that start here."""
    return data.builder.load(_words(data), align=1)


@instruction(lambda data, value: types.none)
def put_word(data: Address, value: Any) -> None:
    data.builder.store(value, _words(data), align=1)


@instruction(lambda target, address, size: types.none)
def copy_from(target: Address, address: Any, size: Any) -> None:
    """Copy just so many bytes, from memory that is not ours."""
    source = target.builder.inttoptr(address, cgutils.voidptr_t)
    cgutils.raw_memcpy(target.builder, target.value, source, size, 1)


def _words(data: Address) -> Any:
    return data.builder.bitcast(data.value, ir.IntType(64).as_pointer())


@instruction(lambda doubles, like: like)
def as_tile(doubles: Address, like: Address) -> Address:
    """See the doubles that start here as a tile."""
    return doubles


@instruction(lambda pointer: types.none)
def prefetch(pointer: Address) -> None:
    """Start to bring this into the cache, without waiting for it."""
    builder, integer = pointer.builder, cgutils.int32_t
    signature = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, integer, integer, integer])
    function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
    address = builder.bitcast(pointer.value, cgutils.voidptr_t)
    builder.call(function, [address, integer(0), integer(3), integer(1)])  # Read, keep, data.
