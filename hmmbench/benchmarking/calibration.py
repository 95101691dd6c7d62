"""Fixed workloads that measure the machine rather than a library."""

import statistics
import time
import timeit
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

# Changing any of these sizes makes stored timings incomparable with new ones.
_ANGLES = np.linspace(0, 1, 40_000)
_PASSES = 8
_SHORT_CALLS = 20
_MATRIX_SIZE = 1024


class Calibration(NamedTuple):
    """The speed of one core, and how much of all the cores there is to be had.

    Attributes:
        calibration_seconds: The median of some short calls, which a busy neighbour hardly moves.
        parallel_calibration_seconds: A few milliseconds of work on every thread, which it does.
    """

    calibration_seconds: float
    parallel_calibration_seconds: float


def calibrate(pool: ThreadPoolExecutor, threads: int) -> Calibration:
    short = statistics.median(timeit.repeat(_mixed_work, number=1, repeat=_SHORT_CALLS))
    started = time.perf_counter()
    list(pool.map(_array_work, [_PASSES] * threads))
    return Calibration(short, time.perf_counter() - started)


def matrix_product_gflops(threads: int) -> float:
    """Return the best rate of a large float64 matrix product."""
    matrix = np.full((_MATRIX_SIZE, _MATRIX_SIZE), 0.5)
    product = np.empty_like(matrix)
    with threadpool_limits(threads):
        times = timeit.repeat(lambda: np.matmul(matrix, matrix, out=product), number=1, repeat=8)
    return 2 * _MATRIX_SIZE**3 / min(times) / 1e9


def _mixed_work() -> None:
    sum(step * step % 7 for step in range(500))
    np.sin(_ANGLES[:4_000])


def _array_work(passes: int) -> None:
    """Keep one core busy, without the interpreter's lock."""
    scratch = np.empty_like(_ANGLES)
    for _ in range(passes):
        np.sin(_ANGLES, out=scratch)
