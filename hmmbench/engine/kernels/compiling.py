"""How kernels are compiled and cached."""

import contextlib
import zlib
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit, typeof

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_ROUTINE = {**_OPTIONS, "no_cpython_wrapper": True, "_nrt": False}


def _checksum() -> int:
    engine = Path(__file__).parent.parent
    files = sorted([*engine.glob("kernels/*.py"), *engine.glob("simd/*.py")])
    return zlib.crc32(b"".join(file.read_bytes() for file in files))


# Numba drops a cached kernel when its own file changes, but not when a file that it calls does.
_VERSION = f"{_checksum():08x}"


def kernel(function: _Function, allocates: bool = True) -> _Function:
    """Compile an entry point at its first call, and keep the result on disk."""
    function.__qualname__ += f"_{_VERSION}"
    compiled = njit(**_OPTIONS, _nrt=allocates)(function)
    with contextlib.suppress(RuntimeError):  # No folder is writable: compile in each process.
        compiled.enable_caching()
    return cast(_Function, compiled)


def bare_kernel(function: _Function) -> _Function:
    """Compile an entry point that allocates nothing, and so counts no references to its arrays."""
    return kernel(function, allocates=False)


def routine(function: _Function) -> _Function:
    """Compile a function that only kernels call, and that allocates nothing."""
    return cast(_Function, njit(**_ROUTINE)(function))


def inlined(function: _Function) -> _Function:
    """Compile a routine of an innermost loop into its callers."""
    return cast(_Function, njit(**_ROUTINE, forceinline=True)(function))


_entry_points: dict[Hashable, Callable[..., Any]] = {}


def call_typed(compiled: Any, key: Hashable, *arguments: Any) -> Any:
    """Call a kernel whose argument types are the same whenever ``key`` is.

    Working out the types of many arguments takes Numba ten times as long as a small call itself.
    """
    if key not in _entry_points:
        _entry_points[key] = compiled.compile(tuple(map(typeof, arguments)))
    return _entry_points[key](*arguments)
