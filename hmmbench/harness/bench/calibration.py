"""Fixed workloads that measure the machine rather than a library."""

import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

# Changing any of these sizes makes stored timings incomparable with new ones.
_ANGLES = np.linspace(0, 1, 40_000)
_PASSES = 8
_INTERPRETED_STEPS = 30_000
_MATRIX_SIZE = 1024


class Calibration(NamedTuple):
    """Seconds on one thread and on all: a neighbour that takes one core slows only the second."""

    calibration_seconds: float
    parallel_calibration_seconds: float


def calibrate(pool: ThreadPoolExecutor, threads: int) -> Calibration:
    """Time a few milliseconds of interpreted and array code, then array code on every thread."""
    started = time.perf_counter()
    sum(step * step % 7 for step in range(_INTERPRETED_STEPS))
    _array_work(_PASSES // 2)
    halfway = time.perf_counter()
    list(pool.map(_array_work, [_PASSES] * threads))
    return Calibration(halfway - started, time.perf_counter() - halfway)


def matrix_product_gflops(threads: int) -> float:
    """Return the best rate of a large float64 matrix product."""
    matrix = np.full((_MATRIX_SIZE, _MATRIX_SIZE), 0.5)
    product = np.empty_like(matrix)
    times = []
    with threadpool_limits(threads):
        for _ in range(8):
            started = time.perf_counter()
            np.matmul(matrix, matrix, out=product)
            times.append(time.perf_counter() - started)
    return 2 * _MATRIX_SIZE**3 / min(times) / 1e9


def _array_work(passes: int) -> None:
    """Keep one core busy, without the interpreter's lock."""
    scratch = np.empty_like(_ANGLES)
    for _ in range(passes):
        np.sin(_ANGLES, out=scratch)
