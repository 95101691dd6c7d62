"""The parent of a backend's program: ``keeper.py HARNESS_PID PROGRAM...``.

A harness that is killed cannot clean up, and a program that is paused, busy in compiled code or
written by a stranger cannot be relied on to notice. So this process watches both, and when either
ends it ends the program and all that the program started. It exits as the program did.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

_WATCH_SECONDS = 0.25
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def end_descendants(pid: int) -> None:
    """Kill every process below one, with any that they start meanwhile."""
    import psutil  # Not before it is needed: every worker's start would pay for it.

    killed: set[psutil.Process] = set()
    with suppress(psutil.NoSuchProcess):
        while living := set(psutil.Process(pid).children(recursive=True)) - killed:
            for process in living:
                with suppress(psutil.Error):
                    process.kill()
            killed |= living


def main(harness: int, command: list[str]) -> None:
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)  # Orphans, even daemons, then stay below this process.
    try:
        program = subprocess.Popen(
            command, process_group=0, preexec_fn=lambda: _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        )
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}.")
    threading.Thread(target=_watch, args=(harness, program), daemon=True).start()
    code = program.wait()
    with suppress(OSError):
        os.killpg(program.pid, signal.SIGKILL)
    end_descendants(os.getpid())
    if code < 0:
        with suppress(OSError):  # SIGKILL has no handler to reset.
            signal.signal(-code, signal.SIG_DFL)
        signal.raise_signal(-code)
    sys.exit(code)


def _watch(harness: int, program: subprocess.Popen[bytes]) -> None:
    while os.getppid() == harness:
        time.sleep(_WATCH_SECONDS)
    program.kill()


def _prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, value, 0, 0, 0)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
