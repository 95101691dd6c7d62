"""Carrying requests to a server: a program of its own or, for a debugger, this process."""

import io
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from time import monotonic
from typing import cast

import psutil

from hmmbench.backends import keeper, wire
from hmmbench.backends.log import Log
from hmmbench.backends.server.serving import Server
from hmmbench.backends.wire import Message

_MAX_PRINTED_BYTES = 2**16  # Kept of each second of one request.
_POSIX = os.name == "posix"


class Died(Exception):
    """The program ended before it replied."""


class Program:
    """A server in a process of its own, which ends when this one does."""

    def __init__(
        self, command: Sequence[str], folder: Path | None, environment: Mapping[str, str], log: Log
    ) -> None:
        self._log = log
        # A file, not a pipe: nothing here has to wake up while the backend is being timed.
        self._printed = TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        self._last_words = ""
        self._lock = Lock()
        kept = [sys.executable, "-P", keeper.__file__, str(os.getpid())] if _POSIX else []
        self._process = subprocess.Popen(
            [*kept, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._printed,
            cwd=folder,
            env=environment,
            # Out of reach of the terminal's signals, and of its hang-up on a paused worker.
            start_new_session=True,
        )
        self._exchanges = ThreadPoolExecutor(1)
        self._pid = None if _POSIX else self._process.pid

    @property
    def pid(self) -> int | None:
        """The program's, once it has replied. It leads a group that holds its children."""
        if self._pid is None:
            with suppress(psutil.Error, StopIteration):
                children = psutil.Process(self._process.pid).children()
                oldest_first = sorted(children, key=lambda child: (child.create_time(), child.pid))
                self._pid = next(iter(oldest_first)).pid
        return self._pid

    def pause(self, paused: bool) -> None:
        if (pid := self.pid) is not None:
            with suppress(OSError, psutil.Error):
                if _POSIX:
                    os.killpg(pid, signal.SIGSTOP if paused else signal.SIGCONT)
                elif paused:
                    psutil.Process(pid).suspend()
                else:
                    psutil.Process(pid).resume()

    def exchange(self, request: Message, timeout: float) -> Message:
        """Return the reply, or raise TimeoutError, WireError or Died."""
        reply, deadline = self._exchanges.submit(self._send, request), monotonic() + timeout
        self._last_words = ""
        while True:
            done = wait([reply], min(1, max(0, deadline - monotonic()))).done
            self._collect_prints()
            if done or monotonic() >= deadline:
                break
        try:
            return reply.result(0)
        except EOFError:
            raise Died(self._cause_of_death()) from None

    def close(self) -> None:
        """End the program, and any that it started."""
        with self._lock:
            if self._process.poll() is None:
                keeper.end_descendants(self._process.pid)
                with suppress(subprocess.TimeoutExpired):  # The keeper reaps it, and leaves.
                    self._process.wait(5 if _POSIX else 0)
                self._process.kill()
                self._process.wait()
            for stream in filter(None, (self._process.stdin, self._process.stdout, self._printed)):
                with suppress(OSError):
                    stream.close()

    def _send(self, request: Message) -> Message:
        requests, replies = self._process.stdin, cast(io.BufferedReader, self._process.stdout)
        assert requests is not None
        try:
            with suppress(OSError):  # If it has gone, what it wrote before may say why.
                wire.write(requests, request)
            return wire.read(replies)
        except ValueError:
            if requests.closed:  # By another thread.
                raise EOFError from None
            raise

    def _collect_prints(self) -> None:
        with self._lock:
            size = 0 if self._printed.closed else self._printed.seek(0, os.SEEK_END)
            if not size:
                return
            skipped = self._printed.seek(max(0, size - _MAX_PRINTED_BYTES))
            text = self._printed.read(size - skipped).decode(errors="replace")
            self._printed.truncate(0)
        self._log.printed(f"[{skipped:,} bytes are left out.]\n" * bool(skipped) + text)
        self._last_words = text

    def _cause_of_death(self) -> str:
        try:
            code = self._process.wait(5)
        except subprocess.TimeoutExpired:
            return "The process closed its output."
        self._collect_prints()
        if code < 0:
            return f"The process died ({signal.strsignal(-code)})."
        said = " ".join(" ".join(self._last_words.strip().splitlines()[-2:]).split())[-200:]
        return f"The process died (exit status {code})." + f" It last printed: {said}" * bool(said)


class InProcess:
    """The Python server, called directly. Nothing is caught, captured or timed out."""

    pid = None

    def __init__(self, server: Server) -> None:
        self._server = server

    def exchange(self, request: Message, timeout: float) -> Message:
        return _copied(getattr(self._server, request["request"])(_copied(request)))

    def pause(self, paused: bool) -> None:
        pass

    def close(self) -> None:
        pass


def _copied(message: Message) -> Message:
    """Return a message as the other end of a pipe would get it."""
    pipe = io.BytesIO()
    wire.write(pipe, message)
    pipe.seek(0)
    return wire.read(io.BufferedReader(pipe))
