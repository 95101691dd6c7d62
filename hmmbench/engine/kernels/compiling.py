"""How kernels are compiled and cached."""

import contextlib
import zlib
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

from numba import config, njit, typeof
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime import rtsys

_Function = TypeVar("_Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_ROUTINE = {**_OPTIONS, "no_cpython_wrapper": True, "_nrt": False}


@cache
def _version(package: str) -> str:
    """Numba drops a cached kernel when its own file changes, but not when one that it calls does.

    Kernels call those of the engine and those of their own package, such as ``models.crf``.
    """
    root = Path(__file__).parents[2]
    folders = {"engine/kernels", "engine/simd", package.replace(".", "/")}
    files = sorted(file for folder in folders for file in (root / folder).rglob("*.py"))
    return f"{zlib.crc32(b''.join(file.read_bytes() for file in files)):08x}"


class _DiskCache(FunctionCache):  # type: ignore[misc]
    """A cache only saves time, so a damaged or full one must cost nothing else."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            # Numba would first import all that it can compile, SciPy too. Compiled code needs
            # only the runtime, unless it calls `hash`, whose secrets come with those imports.
            rtsys.initialize(context)
            return self._load_overload(signature, context)
        except Exception:
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(signature, result)


@contextlib.contextmanager
def _compiling_enabled() -> Iterator[None]:
    """NUMBA_DISABLE_JIT is for debugging one's own code. Ours is made of vector instructions."""
    with global_compiler_lock:
        setting, config.DISABLE_JIT = config.DISABLE_JIT, False
        try:
            yield
        finally:
            config.DISABLE_JIT = setting


def _jit(function: Callable[..., Any], **options: Any) -> Any:
    with _compiling_enabled():
        compiled = njit(**options)(function)
    compiled.compile = _compiling_enabled()(compiled.compile)
    return compiled


def kernel(function: _Function, allocates: bool = True, **options: Any) -> _Function:
    """Compile an entry point at its first call, and keep the result on disk."""
    function.__qualname__ += "_" + _version(".".join(function.__module__.split(".")[1:3]))
    compiled = _jit(function, **_OPTIONS, _nrt=allocates, **options)
    with contextlib.suppress(RuntimeError):  # No folder is writable: compile in each process.
        compiled._cache = _DiskCache(function)
    return cast(_Function, compiled)


def bare_kernel(function: _Function) -> _Function:
    """Compile an entry point that allocates nothing, and so counts no references to its arrays."""
    return kernel(function, allocates=False)


def summing_kernel(function: _Function) -> _Function:
    """Compile an entry point whose sums may be reordered, so that they use vector instructions."""
    return kernel(function, fastmath={"reassoc", "contract"})


def routine(function: _Function) -> _Function:
    """Compile a function that only kernels call, and that allocates nothing."""
    return cast(_Function, _jit(function, **_ROUTINE))


def inlined(function: _Function) -> _Function:
    """Compile a routine of an innermost loop into its callers."""
    return cast(_Function, _jit(function, **_ROUTINE, forceinline=True))


class Variants(dict[str, Callable[..., Any]]):
    """A kernel that allocates nothing, called as ``variants[name](*arguments)``.

    The caller promises that one name always comes with the same types: working them out takes
    Numba ten times as long as a small call. Each variant also has a cache file to itself, because
    two processes that add to one file at once can leave it pointing at the wrong code.
    """

    def __init__(self, function: Any) -> None:
        self._function = function
        self._owners: list[Any] = []  # An entry point does not keep its code alive.

    def __missing__(self, name: str) -> Callable[..., Any]:
        return partial(self._first_call, name)

    def _first_call(self, name: str, *arguments: Any) -> Any:
        variant = FunctionType(self._function.__code__, self._function.__globals__)
        variant.__qualname__ += f"_{name}"
        compiled: Any = bare_kernel(variant)
        self._owners.append(compiled)
        return self.setdefault(name, compiled.compile(tuple(map(typeof, arguments))))(*arguments)
