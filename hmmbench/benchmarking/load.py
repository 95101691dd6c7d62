"""How much of the processor other programs take while the benchmark runs."""

import time
from contextlib import suppress
from math import nan
from typing import NamedTuple

import psutil

# The system counts processor time in hundredths of a second, so a shorter span says little.
_SPAN_SECONDS = 0.5


class _Reading(NamedTuple):
    """Running totals. ``ours`` and ``idle`` are in seconds of one core."""

    clock: float
    ours: float
    idle: float


class LoadMeter:
    """Whatever the cores spend neither idle nor on this process and its workers is load."""

    def __init__(self, threads: int) -> None:
        self._process = psutil.Process()
        everywhere = range(len(psutil.cpu_times(percpu=True)))
        allowed = getattr(self._process, "cpu_affinity", lambda: everywhere)()  # Not on macOS.
        self._cores = [core for core in allowed if core in everywhere]
        self._spare = max(0, len(self._cores) - threads)
        self._readings = [self._reading()]

    def mark(self) -> None:
        """Begin a stretch of work."""
        self._readings.append(self._reading())

    def load(self) -> float:
        """Return how many of the run's cores others took since `mark`, or NaN if it is unknown."""
        now, readings = self._reading(), self._readings
        while len(readings) > 1 and readings[1].clock <= now.clock - _SPAN_SECONDS:
            del readings[0]
        then = readings[0]
        readings.append(now)
        if not now.idle:  # Some sandboxes keep no such count.
            return nan
        free = (now.ours - then.ours + now.idle - then.idle) / (now.clock - then.clock)
        return round(max(0.0, len(self._cores) - self._spare - free), 2)

    def _reading(self) -> _Reading:
        ours = 0.0
        for process in (self._process, *self._process.children(recursive=True)):
            with suppress(psutil.Error):
                ours += sum(process.cpu_times()[:4])  # With that of children that have ended.
        times = psutil.cpu_times(percpu=True)
        idle = sum(times[core].idle + getattr(times[core], "iowait", 0) for core in self._cores)
        return _Reading(time.monotonic(), ours, idle)
