"""Threads that help the caller. A thread pool's futures would cost as much as a small pass."""

import os
from collections.abc import Callable, Sequence
from functools import cache, partial
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, Generic, TypeVar

_Result = TypeVar("_Result")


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


def ask_for_help(errands: Sequence[Errand[Any]]) -> None:
    """Offer short errands to threads that are kept waiting. The caller does those left over."""
    waiting, threads = _crew()
    while len(threads) < len(errands) and (thread := _started(partial(_serve, waiting))):
        threads.append(thread)
    for errand in errands if threads else ():
        waiting.put(errand)


def hand_over(errands: Sequence[Errand[Any]]) -> None:
    """Give each long errand a thread of its own, if there is one to be had, and wait for those."""
    for thread in [_started(errand.offer) for errand in errands]:
        if thread is not None:
            thread.join()


@cache
def _crew() -> tuple[SimpleQueue[Errand[Any]], list[Thread]]:
    return SimpleQueue(), []


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_crew.cache_clear)  # A child has none of the threads.


def _serve(waiting: SimpleQueue[Errand[Any]]) -> None:
    while True:
        waiting.get().offer()


def _started(target: Callable[[], None]) -> Thread | None:
    thread = Thread(target=target, name="hmmbench", daemon=True)
    try:
        thread.start()
    except RuntimeError:  # Python is shutting down, or may have no more threads.
        return None
    return thread
