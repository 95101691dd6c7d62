"""The harness's end of the wire protocol: one backend, which may crash or hang without harm."""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from math import nan
from typing import Any, NamedTuple, Self

from hmmbench.backends import wire
from hmmbench.backends.backend import BackendError
from hmmbench.backends.connection import Died, InProcess, Program
from hmmbench.backends.description import described
from hmmbench.backends.log import Log
from hmmbench.backends.registry import BackendInfo, BackendSource
from hmmbench.backends.server.answers import plain
from hmmbench.backends.server.serving import Server
from hmmbench.backends.threads import limited
from hmmbench.backends.wire import Message, WireError
from hmmbench.problems.call import Call
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.results.status import Status

_START_SECONDS = 120.0
_SHORTEST_START_SECONDS = 15.0
_MAX_MESSAGE = 500
_HUGE = 1e15  # No measurement reaches this.
_KINDS = {str(kind): kind for kind in (Status.UNAVAILABLE, Status.UNSUPPORTED, Status.TIMEOUT)}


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


class Calls(NamedTuple):
    """The reply to "run".

    Attributes:
        answers: One for each call. Calls that gave the same answer may share one object.
        changed: The names of any inputs that the backend changed.
    """

    answers: list[Any]
    seconds: list[float]
    changed: list[str]
    cores: float
    peak_mb: float


class Worker:
    """Asks one backend. After a crash or a timeout, the next request starts it afresh.

    Args:
        threads: The most threads any library may compute on, or None to leave them alone.
            A change takes effect in the next process.
        environment: Further variables for the process.
        timeout: The user's limit on a call, which also bounds the start of a ``command``.
    """

    def __init__(
        self,
        source: BackendSource,
        threads: int | None = None,
        environment: Mapping[str, str] | None = None,
        timeout: float | None = None,
    ) -> None:
        self.source = source
        self.log = Log()
        self.threads, self._environment = threads, environment or {}
        self._start_seconds = _START_SECONDS
        if timeout and not source.is_python:
            self._start_seconds = max(timeout, _SHORTEST_START_SECONDS)
        self._connection: Program | InProcess | None = None
        self._info: BackendInfo | None = None
        self._last_answers: dict[int, Any] = {}
        self._cancelled = False

    @property
    def info(self) -> BackendInfo:
        """The backend's declarations, or why it does not load. The first use starts it."""
        if self._info is None:
            try:
                self._info = self._start()
            except WorkerFailure as failure:
                source = self.source
                advice = source.advice() if failure.status == Status.UNAVAILABLE else ""
                message = failure.message + advice
                self._info = BackendInfo(
                    source.name, source.spec, failure.status, message, log=self.log
                )
        return self._info

    @property
    def pid(self) -> int | None:
        """The id of the process, while there is one."""
        return None if self._connection is None else self._connection.pid

    def start(self) -> None:
        """Have the backend running, or raise WorkerFailure."""
        if self.info.status != Status.OK:
            raise WorkerFailure(self.info.status, self.info.message)
        if self._connection is None:
            self._start()

    def load(self, call: Call, timeout: float, slot: int = 0, may_decline: bool = False) -> bool:
        """Hand over a call's inputs. Return False if they are past the backend's size budget.

        Slot 0 forgets all others. They take from it the inputs that they are not given.
        """
        self.start()
        if slot == 0:
            self._last_answers.clear()
        self._last_answers.pop(slot, None)
        request = {"request": "load", "method": call.method, "family": call.family, "slot": slot}
        request |= {"may_decline": may_decline, "inputs": call.inputs}
        reply = self._exchange(request, timeout)
        return not (may_decline and reply.get("declined") is True)

    def run(
        self,
        call: Call,
        slots: Sequence[int],
        timeout: float,
        limit: float | None = None,
        memory: bool = False,
    ) -> Calls:
        """Make the call once on each of the loaded slots, in order.

        The process is killed after ``timeout`` seconds, and may give up by itself after ``limit``.
        """
        request = {
            "request": "run",
            "method": call.method,
            "arguments": call.arguments,
            "keywords": list(call.keywords.items()),
            "slots": list(slots),
            "limit": limit,
            "memory": memory,
        }
        reply = self._exchange(request, timeout)
        with self._watching(timeout):
            answers, seconds = (_per_call(reply, key, len(slots)) for key in ("answers", "seconds"))
            if not all(type(each) in (int, float) and 0 <= each < _HUGE for each in seconds):
                raise WireError(f'"seconds": {seconds!r:.60}, expected numbers from 0 up')
            answers = list(map(self._answer, slots, answers))
        changed = reply.get("changed")
        names = [f"{name!s:.60}" for name in changed[:20]] if isinstance(changed, list) else []
        return Calls(answers, seconds, names, _figure(reply, "cores"), _figure(reply, "peak_mb"))

    def pause(self, paused: bool) -> None:
        """Stop or continue the process and its children."""
        if self._connection is not None:
            self._connection.pause(paused)

    def close(self) -> None:
        """End the process, and any that it started."""
        connection, self._connection = self._connection, None
        self._last_answers = {}
        if connection is not None:
            connection.close()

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
        source = self.source
        if source.in_process:
            self._connection = InProcess(Server(source.instance))
        else:
            environment = limited(os.environ, self.threads) if self.threads else os.environ
            environment = {**environment, **self._environment}
            self._connection = Program(source.program(), source.folder, environment, self.log)
        request = {"request": "describe", "protocol": wire.PROTOCOL, "operations": list(OPERATIONS)}
        python = {"python": source.python()} if source.is_python else {}
        try:
            reply = self._exchange(request | python, self._start_seconds)
            with self._watching(self._start_seconds):
                return described(reply, source, self.log)
        except BaseException:
            self.close()
            raise

    def _exchange(self, request: Message, timeout: float) -> Message:
        connection = self._connection
        if connection is None or self._cancelled:
            raise CancelledError
        if isinstance(connection, InProcess):
            return connection.exchange(request, timeout)
        with self._watching(timeout):
            reply = connection.exchange(request, timeout)
        if (error := reply.get("error")) is None:
            return reply
        message, kind = " ".join(str(error).split())[:_MAX_MESSAGE], str(reply.get("kind"))
        if kind == "invalid":
            raise BackendError(message)
        if kind not in (Status.UNSUPPORTED, Status.TIMEOUT):
            self.log.failed(str(reply.get("traceback") or error))
        raise WorkerFailure(_KINDS.get(kind, Status.ERROR), message)

    @contextmanager
    def _watching(self, timeout: float) -> Iterator[None]:
        """Give up a process that hangs, dies or breaks the protocol."""
        try:
            yield
        except (TimeoutError, Died, WireError) as error:
            if self._cancelled:
                raise CancelledError from None
            self.close()
            status, message = Status.ERROR, str(error)
            if isinstance(error, TimeoutError):
                status, message = Status.TIMEOUT, f"No answer in {timeout:.3g} s."
            elif isinstance(error, WireError):
                message = f"It sent {error}."
            self.log.failed(message)
            raise WorkerFailure(status, message, lost=True) from None

    def _answer(self, slot: int, sent: Any) -> Any:
        if not (isinstance(sent, dict) and sent.get("same") is True):
            self._last_answers[slot] = plain(sent[:60] if isinstance(sent, str) else sent)
        elif slot not in self._last_answers:
            raise WireError('{"same": true} as a first answer')
        return self._last_answers[slot]


def _per_call(reply: Message, key: str, n_calls: int) -> list[Any]:
    values = reply.get(key)
    if not (isinstance(values, list) and len(values) == n_calls):
        raise WireError(f'a reply whose "{key}" is not a list of {n_calls}, one for each call')
    return values


def _figure(reply: Message, key: str) -> float:
    value = reply.get(key)
    return float(value) if isinstance(value, int | float) and abs(value) < _HUGE else nan
