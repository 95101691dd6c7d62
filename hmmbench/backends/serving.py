"""The program that a `Worker` runs: load one backend, then answer calls until the pipe closes."""

import os
import pickle
import sys
import threading
import time
import traceback
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO

from hmmbench.backends.backend import Backend
from hmmbench.backends.registry import BackendError, describe

_MAX_MESSAGE = 300


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever a library prints or reads must stay off the two pipes.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    if hasattr(os, "register_at_fork"):  # A fork that kept this pipe open would hide a crash.
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, replies.fileno()))
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()

    source, operations, sys.path[:] = pickle.load(requests)
    try:
        backend = source.load()
        _reply(replies, "ok", describe(backend, source, operations))
    except BackendError as error:
        _reply(replies, "invalid", str(error))
    except ImportError as error:
        _reply(replies, "unavailable", f"{error}.")
    except Exception as error:
        _reply(replies, "error", _summary(error, source.file))
    else:
        _serve(backend, source.file, requests, replies)


def _serve(
    backend: Backend, file: Path | None, requests: BufferedReader, replies: BinaryIO
) -> None:
    while requests.peek(1):
        try:
            function, args = pickle.load(requests)
            _reply(replies, "ok", function(backend, *args))
        except Exception as error:
            _reply(replies, "error", _summary(error, file))


def _reply(replies: BinaryIO, status: str, result: object) -> None:
    replies.write(pickle.dumps((status, result)))
    replies.flush()


def _summary(error: Exception, file: Path | None) -> str:
    """Return the exception on one line, with the last place in the user's file that it passed."""
    text = " ".join(f"{type(error).__name__}: {error}".split())[:_MAX_MESSAGE]
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(file)]
    return f"{text} ({file.name}, line {lines[-1]})" if file and lines else text


def _end_with(parent: int) -> None:
    """Keep a backend that hangs from outliving a harness that was killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    main()
