"""How many threads the engine may use, and running work on them."""

import os
import threading
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

import numpy as np

from hmmbench.core.arrays import Mask
from hmmbench.core.cores import usable_cores
from hmmbench.core.errors import HMMError
from hmmbench.engine.helpers import Errand, ask_for_help, hand_over

_Result = TypeVar("_Result")

_VARIABLES = (
    "HMMBENCH_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
)
_KEYS = list(map(os.environ.encodekey, _VARIABLES))
_MOST_THREADS = 256
_NANOSECONDS_A_THREAD, _LONG_NANOSECONDS = 100_000, 100_000_000
NEVER_CANCELLED: Mask = np.zeros(1, np.bool_)

_chosen: int | None = None
_worker = threading.local()


def set_threads(count: int | None) -> None:
    """Use this many threads from now on. None follows the environment and threadpoolctl again."""
    global _chosen
    if count is not None and not (isinstance(count, int) and 1 <= count <= _MOST_THREADS):
        raise HMMError(f"threads is {count!r}, expected None or 1 to {_MOST_THREADS}.")
    _chosen = count


def available_threads() -> int:
    if hasattr(_worker, "cancelled"):
        return 1  # The threads are already taken, by the task that this call is part of.
    if not threading.main_thread().is_alive():
        return 1  # Python is shutting down, when what counts the cores cannot be imported.
    if _chosen is not None:
        return _chosen
    # Asked through `os.environ`, the variables that are not set would cost more than a small pass.
    limit = _limit_of(*map(os.environ._data.get, _KEYS))  # type: ignore[attr-defined]
    for library in _blas_libraries():
        limit = min(limit, library.get_num_threads() or limit)
    return limit


@cache
def _limit_of(*settings: str | bytes | None) -> int:
    counts = [os.fsdecode(setting).partition(",")[0].strip() for setting in settings if setting]
    limits = [int(count) for count in counts if count.isdecimal()]
    return min([usable_cores(), _MOST_THREADS, *filter(None, limits)])


@cache
def _blas_libraries() -> list[Any]:
    """threadpoolctl cannot see our threads, so we keep to the limit that it sets on NumPy's."""
    from threadpoolctl import ThreadpoolController

    return list(ThreadpoolController().select(user_api="blas").lib_controllers)


def share_out(loop: Callable[[int, int, Mask], None], n_items: int, nanoseconds: int) -> None:
    """Run ``loop(part, n_parts, cancelled)`` on as many threads as that much work is worth."""
    worth = min(n_items, nanoseconds // _NANOSECONDS_A_THREAD)
    n_parts = min(worth, available_threads()) if worth > 1 else 1
    run_parts(
        lambda part, flag: loop(part, n_parts, flag), n_parts, nanoseconds > _LONG_NANOSECONDS
    )


def run_interruptibly(task: Callable[[Mask], _Result], is_long: bool) -> _Result:
    """Return ``task(cancelled)``, which stops early if the work that it is part of does."""
    cancelled = getattr(_worker, "cancelled", NEVER_CANCELLED)
    if is_long and cancelled is NEVER_CANCELLED:
        return run_parts(lambda _, flag: task(flag), 1, True)[0]
    result = task(cancelled)
    if cancelled[0]:
        raise KeyboardInterrupt
    return result


def run_parts(task: Callable[[int, Mask], _Result], n_parts: int, is_long: bool) -> list[_Result]:
    """Return ``task(part, cancelled)`` for each part, all run at once.

    Python handles Ctrl-C only between calls, so during long work the caller just waits. If it
    is interrupted it sets ``cancelled[0]``, which kernels poll.
    """
    if hasattr(_worker, "cancelled") or (n_parts == 1 and not is_long):
        return [run_interruptibly(partial(task, part), False) for part in range(n_parts)]

    cancelled = np.zeros(1, np.bool_)
    errands = [Errand(partial(_work, task, cancelled, part)) for part in range(n_parts)]
    try:
        if is_long:
            hand_over(errands)
        else:
            ask_for_help(errands[1:])
        for errand in errands:
            errand.offer()
        return [errand.result() for errand in errands]
    except BaseException:
        cancelled[0] = True
        for errand in errands:
            errand.withdraw()
        raise


def _work(task: Callable[[int, Mask], _Result], cancelled: Mask, part: int) -> _Result:
    _worker.cancelled = cancelled
    try:
        return task(part, cancelled)
    finally:
        del _worker.cancelled
