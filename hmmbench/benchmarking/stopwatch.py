"""Timing a backend's calls. These functions run in its worker, and share the call being timed."""

import ctypes
import gc
import pickle
import re
import signal
import sys
import time
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from math import nan
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hmmbench.backends.asking import bind, plain
from hmmbench.backends.backend import Backend
from hmmbench.problems.call import Call

# A sample repeats a shorter call for this long, and takes the median.
_SAMPLE_SECONDS = 0.005
# A call under this feels the cold caches that another backend's turn leaves.
_SHORT_SECONDS = 0.02
_PR_SET_PDEATHSIG = 1

_calls: dict[str, Callable[[], Any]] = {}


class Measurement(NamedTuple):
    """What was measured. ``answer`` is None if one with this digest has been judged already."""

    seconds: float
    answer: Any
    digest: int = 0
    calls: int = 1
    cores: float = nan
    peak_mb: float = nan
    e_step_seconds: float = nan


class _OutOfTime(BaseException):
    """Not an Exception, so that no library catches it."""


def settle(backend: Backend) -> None:
    """Ready a new worker."""
    gc.freeze()  # Collections would otherwise walk every object that the imports made.
    if sys.platform == "linux":
        # A worker is paused between turns. If the harness is killed, it must wake up to leave.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGCONT)


def load(backend: Backend, call: Call) -> None:
    """Convert the input to the library's types, outside the clock."""
    _calls.clear()
    whole = _calls["whole"] = bind(backend, call)
    if hasattr(backend, call.stage):
        _calls["e_step"] = partial(getattr(backend, call.stage), *whole.args[:2])


def once(backend: Backend, limit: float, judged: Collection[int]) -> Measurement | None:
    """Time one call and watch its memory. Return None if it takes over ``limit`` seconds."""
    with suppress(_OutOfTime):
        before = _reset_peak_mb()
        with _deadline(limit):
            started = time.perf_counter()
            answer = _calls["whole"]()
            seconds = time.perf_counter() - started
        peak = _peak_mb() - before
        return Measurement(seconds, *_unless_judged(answer, judged), peak_mb=peak)
    return None


def sample(
    backend: Backend, limit: float, judged: Collection[int], expected: float
) -> Measurement | None:
    """Time a warm call, which took ``expected`` seconds before, as `once` does."""
    with suppress(_OutOfTime):
        measurement = _repeat(_calls["whole"], limit, expected)
        answer, digest = _unless_judged(measurement.answer, judged)
        e_step = _repeat(_calls["e_step"], limit, expected).seconds if "e_step" in _calls else nan
        return measurement._replace(digest=digest, answer=answer, e_step_seconds=e_step)
    return None


def _repeat(call: Callable[[], Any], limit: float, expected: float) -> Measurement:
    with _deadline(limit + _SAMPLE_SECONDS + _SHORT_SECONDS):
        answer = call() if expected < _SHORT_SECONDS else None
        processor_time, ticks = time.process_time(), [time.perf_counter()]
        while ticks[-1] - ticks[0] < _SAMPLE_SECONDS:
            answer = call()
            ticks.append(time.perf_counter())
        cores = (time.process_time() - processor_time) / (ticks[-1] - ticks[0])
    return Measurement(float(np.median(np.diff(ticks))), answer, calls=len(ticks) - 1, cores=cores)


def _unless_judged(answer: Any, judged: Collection[int]) -> tuple[Any, int]:
    arrays = plain(answer)
    digest = zlib.crc32(pickle.dumps(arrays))
    return None if digest in judged else arrays, digest


@contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    """Interrupt Python code that runs too long, which saves killing and restarting the worker."""

    def interrupt(*_: object) -> None:
        raise _OutOfTime

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _reset_peak_mb() -> float:
    """Lower the peak of resident memory to what is in use now, and return it. Linux only."""
    if sys.platform != "linux":
        return nan
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)  # Freed pages that glibc keeps would hide new use.
    with suppress(OSError):
        Path("/proc/self/clear_refs").write_text("5")
        return _peak_mb()
    return nan


def _peak_mb() -> float:
    with suppress(OSError):
        if peak := re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text()):
            return int(peak[1]) * 1024 / 1e6
    return nan
