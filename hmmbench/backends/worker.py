"""A backend in a process of its own, which may crash or hang without harm.

This is a plain subprocess rather than a pool's worker: thread limits have to be in the
environment before NumPy loads, and the caller's ``__main__`` must not run a second time.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Self, TypeVar

import psutil

from hmmbench.backends.registry import BackendError, BackendInfo, BackendSource
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.results.status import Status

_LOAD_SECONDS = 120.0
_THREAD_VARIABLES = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
    "NPROC",  # XLA
)

_Result = TypeVar("_Result")


class WorkerFailure(Exception):
    """A call gave no answer.

    Attributes:
        lost: Whether the process died or had to be killed.
    """

    def __init__(self, status: Status, message: str, lost: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.lost = lost


class Worker:
    """Runs functions on one backend. After a crash or a timeout, the next call starts afresh.

    Args:
        threads: The most threads any library may compute on, or None to leave them alone.
        environment: Further variables for the process.
    """

    def __init__(
        self,
        source: BackendSource,
        threads: int | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.source = source
        limits = dict.fromkeys(_THREAD_VARIABLES, str(threads)) if threads else {}
        self._environment = {**limits, **(environment or {})}
        self._process: subprocess.Popen[bytes] | None = None
        self._exchanges = ThreadPoolExecutor(1)
        self._info: BackendInfo | None = None
        self._cancelled = False

    @property
    def info(self) -> BackendInfo:
        """The backend's declarations, or why it does not load. The first use starts it."""
        if self._info is None:
            try:
                self._info = self._start()
            except WorkerFailure as failure:
                advice = self.source.advice() if failure.status == Status.UNAVAILABLE else ""
                message = failure.message + advice
                self._info = BackendInfo(
                    self.source.name, self.source.spec, failure.status, message
                )
        return self._info

    @property
    def pid(self) -> int | None:
        """The id of the process, while there is one."""
        return None if self._process is None else self._process.pid

    def call(self, function: Callable[..., _Result], *args: Any, timeout: float) -> _Result:
        """Return ``function(backend, *args)`` for a module-level function, or raise WorkerFailure.

        ``timeout`` is in seconds, and does not count loading the backend.
        """
        if self.info.status != Status.OK:
            raise WorkerFailure(self.info.status, self.info.message)
        if self._process is None:
            self._start()
        result: _Result = self._exchange((function, args), timeout)
        return result

    def close(self) -> None:
        """End the process, and any that it started."""
        process, self._process = self._process, None
        if process is None:
            return
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(process.pid).children(recursive=True):
                child.kill()
        process.kill()
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(BrokenPipeError):
                pipe.close()

    def cancel(self) -> None:
        """From another thread, end the present call and make every later one raise."""
        self._cancelled = True
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _start(self) -> BackendInfo:
        if self._cancelled:
            raise CancelledError
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "hmmbench.backends.serving"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | self._environment,
            # A process group that holds a paused worker is hung up on if its shell exits.
            start_new_session=True,
        )
        try:
            info: BackendInfo = self._exchange(
                (self.source, list(OPERATIONS), sys.path), _LOAD_SECONDS
            )
        except (WorkerFailure, BackendError):
            self.close()
            raise
        return info

    def _exchange(self, request: object, timeout: float) -> Any:
        process = self._process
        if process is None or self._cancelled:
            raise CancelledError
        reply = self._exchanges.submit(_send, process, pickle.dumps(request))
        try:
            status, result = reply.result(timeout)
        except TimeoutError:
            self.close()
            raise WorkerFailure(
                Status.TIMEOUT, f"No answer in {timeout:.3g} s.", lost=True
            ) from None
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            if self._cancelled:
                raise CancelledError from None
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            self.close()
            raise WorkerFailure(
                Status.ERROR, _cause_of_death(process.returncode), lost=True
            ) from None
        if status == "invalid":
            raise BackendError(result)
        if status != Status.OK:
            raise WorkerFailure(Status(status), result)
        return result


def _send(process: subprocess.Popen[bytes], request: bytes) -> Any:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(request)
    process.stdin.flush()
    return pickle.load(process.stdout)


def _cause_of_death(code: int) -> str:
    cause = f"exit status {code}" if code >= 0 else signal.strsignal(-code)
    return f"The process died ({cause})."
