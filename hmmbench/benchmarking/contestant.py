"""A backend's worker, which runs only during its own turn."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from hmmbench.backends.registry import BackendSource
from hmmbench.backends.worker import Worker, WorkerFailure
from hmmbench.benchmarking import stopwatch

SETUP_SECONDS = 120.0
# The extra time that a first call gets for compiling: a registered backend's, and any other's.
_COMPILE_SECONDS = {True: 60.0, False: 20.0}

_Result = TypeVar("_Result")


class Contestant:
    """Paused between calls: thread pools spin while idle, and would slow the next backend.

    Attributes:
        hung: The operations whose first call once outlasted the time allowed for compiling.
    """

    def __init__(self, source: BackendSource, threads: int, environment: Mapping[str, str]) -> None:
        self.worker = Worker(source, threads, environment)
        self.hung: set[str] = set()
        self._process: psutil.Process | None = None

    def start(self) -> None:
        """Load the backend now. One that fails to load says so again when it is called."""
        with suppress(WorkerFailure):
            self.call(stopwatch.settle, timeout=SETUP_SECONDS)

    def call(self, function: Callable[..., _Result], *args: Any, timeout: float) -> _Result:
        """Do as `Worker.call` does."""
        try:
            if self._process is None:
                self.worker.call(stopwatch.settle, timeout=SETUP_SECONDS)
                self._process = psutil.Process(self.worker.pid)
            self._signal(psutil.Process.resume)
            return self.worker.call(function, *args, timeout=timeout)
        except WorkerFailure as failure:
            if failure.lost:
                self._process = None
            raise
        finally:
            self._signal(psutil.Process.suspend)

    def compile_seconds(self, operation: str) -> float:
        allowed = self.worker.info.compiles and operation not in self.hung
        return _COMPILE_SECONDS[self.worker.source.registered] if allowed else 0.0

    def close(self) -> None:
        """End the process. The next call starts a fresh one."""
        self.worker.close()
        self._process = None

    def _signal(self, send: Callable[[psutil.Process], None]) -> None:
        if self._process is not None:
            with suppress(psutil.NoSuchProcess):
                send(self._process)
