"""A backend's worker, which runs only during its own turn."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from hmmbench.backends.registry import BackendSource
from hmmbench.backends.worker import Worker, WorkerFailure

# The extra time that a first call gets for compiling: a registered backend's, and any other's.
_COMPILE_SECONDS = {True: 60.0, False: 20.0}


class Contestant:
    """Paused between turns: thread pools spin while idle, and would slow the next backend.

    Attributes:
        hung: The operations whose first call once outlasted the time allowed for compiling.
    """

    def __init__(self, source: BackendSource, environment: Mapping[str, str]) -> None:
        self.worker = Worker(source, environment=environment)
        self.hung: set[str] = set()

    def start(self, threads: int) -> None:
        """Load the backend afresh. One that fails to load says so again when it is called."""
        self.close()
        self.worker.threads = threads
        with suppress(WorkerFailure), self.turn("loading"):
            self.worker.start()

    @contextmanager
    def turn(self, topic: str) -> Iterator[None]:
        """Let the worker run. What it prints is logged under ``topic``."""
        self.worker.log.topic = topic
        self.worker.pause(False)
        try:
            yield
        finally:
            self.worker.pause(True)

    def compile_seconds(self, operation: str) -> float:
        allowed = self.worker.info.compiles and operation not in self.hung
        return _COMPILE_SECONDS[bool(self.worker.source.adapter)] if allowed else 0.0

    def close(self) -> None:
        self.worker.close()
