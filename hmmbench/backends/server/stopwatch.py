"""The clock and the memory gauge of a Python backend's process."""

from __future__ import annotations

import ctypes
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import nan
from pathlib import Path
from time import perf_counter
from typing import Any

from hmmbench.backends.server.answers import finished, is_finished


class OutOfTime(BaseException):
    """Not an Exception, so that no library catches it."""


def timed(call: Callable[[], Any]) -> tuple[Any, float]:
    """Return a finished answer, and its seconds. Only a lazy one is charged for being read."""
    started = perf_counter()
    answer = call()
    stopped = perf_counter()
    if not is_finished(answer):
        answer = finished(answer)
        stopped = perf_counter()
    return answer, stopped - started


@contextmanager
def deadline(seconds: float | None) -> Iterator[None]:
    """Interrupt Python code that runs too long, which saves killing and restarting the worker."""

    def interrupt(*_: object) -> None:
        raise OutOfTime

    if seconds is None or sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    except Exception as error:  # Numba turns an interruption into an error of its own.
        if signal.getitimer(signal.ITIMER_REAL)[0] == 0:
            raise OutOfTime from error
        raise
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def reset_peak_mb() -> float:
    """Lower the peak of resident memory to what is in use now, and return it. Linux only."""
    if sys.platform != "linux":
        return nan
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)  # Freed pages that glibc keeps would hide new use.
    with suppress(OSError):
        Path("/proc/self/clear_refs").write_text("5")
        return peak_mb()
    return nan


def peak_mb() -> float:
    with suppress(OSError):
        if peak := re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text()):
            return int(peak[1]) * 1024 / 1e6
    return nan
