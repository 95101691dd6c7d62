"""Threads that help the caller. A thread pool's futures would cost as much as a small pass."""

import ctypes
import math
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, Generic, TypeVar

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.engine.kernels.crew import BOARD_SIZE, GIVE_WAY, RECALLS, RETIRED, linger

_Result = TypeVar("_Result")

_SOON_SECONDS = 0.002


class Errand(Generic[_Result]):
    """A call that is made once, by whichever thread comes to it first."""

    __slots__ = ("_call", "_error", "_result", "_running")

    def __init__(self, call: Callable[[], _Result]) -> None:
        self._call: Callable[[], _Result] | None = call
        self._error: BaseException | None = None
        self._running = Lock()

    def offer(self) -> None:
        """Make the call, unless another thread has begun it."""
        if self._call is not None:
            self.finish()

    def finish(self) -> None:
        """Make the call, or wait for the thread that is making it."""
        with self._running:
            call, self._call = self._call, None
            if call is not None:
                try:
                    self._result = call()
                except BaseException as error:
                    self._error = error

    def result(self) -> _Result:
        self.finish()
        if self._error is not None:
            raise self._error
        return self._result

    def withdraw(self) -> None:
        """Return once the call is over, or can no longer begin."""
        with self._running:
            self._call = None


class _Crew:
    """Threads that are kept waiting: asleep for an errand, or lingering at the board."""

    def __init__(self) -> None:
        self.board: Integers = np.zeros(BOARD_SIZE, np.int64)
        give_way = _system()["SwitchToThread" if sys.platform == "win32" else "sched_yield"]
        self.board[GIVE_WAY] = ctypes.cast(give_way, ctypes.c_void_p).value or 0
        self._waiting: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._threads: list[Thread] = []
        self._n_roused, self._avoided, self._asked_at = 0, -1, -math.inf

    def ask(self, calls: Sequence[Callable[[], None]], n_threads: int) -> None:
        while len(self._threads) < n_threads and (thread := _started(self._serve)):
            self._threads.append(thread)
            self._avoided = -1
        if sys.platform == "linux":
            self._keep_off(_system().sched_getcpu())
        for call in calls if self._threads else ():
            self._waiting.put(call)

    def rouse(self, n_helpers: int, is_brief: bool) -> None:
        asleep = n_helpers - self._n_roused + self.board.item(RETIRED)
        if asleep <= 0:
            return
        last, self._asked_at = self._asked_at, time.perf_counter()
        if is_brief and self._asked_at - last > _SOON_SECONDS:
            return  # Waking a thread would cost this call more than it saves, and no more may come.
        if not self._n_roused:
            linger(self.board.copy(), -1)  # Compile it here, where Ctrl-C and errors are seen.
        self.ask([partial(linger, self.board, self.board.item(RECALLS))] * asleep, n_helpers)
        self._n_roused += asleep

    def _keep_off(self, core: int) -> None:
        """Linux often wakes a thread on its waker's core, and leaves it there for milliseconds."""
        if core != self._avoided:
            self._avoided, others = core, os.sched_getaffinity(0) - {core}
            with suppress(OSError):  # There may be no others.
                for thread in self._threads:
                    os.sched_setaffinity(thread.native_id or 0, others)

    def _serve(self) -> None:
        while True:
            self._waiting.get()()


def ask_for_help(errands: Sequence[Errand[Any]]) -> None:
    """Offer short errands to the crew. The caller does those left over."""
    crew = _crew()
    crew.board[RECALLS] += 1
    crew.ask([errand.offer for errand in errands], len(errands))


def attended_board(n_helpers: int, is_brief: bool = False) -> Integers:
    """Return the board, with that many helpers at it or on their way, if they are worth waking."""
    crew = _crew()
    crew.rouse(n_helpers, is_brief)
    return crew.board


def hand_over(errands: Sequence[Errand[Any]]) -> None:
    """Give each long errand a thread of its own, if there is one to be had, and wait for those."""
    for thread in [_started(errand.offer) for errand in errands]:
        if thread is not None:
            thread.join()


_crew = cache(_Crew)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_crew.cache_clear)  # A child has none of the threads.


@cache
def _system() -> Any:
    return ctypes.PyDLL("kernel32" if sys.platform == "win32" else None)


def _started(target: Callable[[], None]) -> Thread | None:
    thread = Thread(target=target, name="hmmbench", daemon=True)
    try:
        thread.start()
    except RuntimeError:  # Python is shutting down, or may have no more threads.
        return None
    return thread
