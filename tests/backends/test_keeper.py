"""Nothing that a backend starts outlives the harness."""

import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="daemons are kept only on Linux")

BACKEND = """
import subprocess

class Parent:
    def __init__(self):
        subprocess.Popen(["sleep", "200"])
        subprocess.run(["sh", "-c", "sleep 200 &"], start_new_session=True)  # A daemon.

    def viterbi(self, model, data):
        open("entered", "w").close()
        return sum(range(10**12))  # This holds the interpreter's lock.
"""
HARNESS = """
import sys, time
from hmmbench.backends.asking import ask
from hmmbench.backends.registry import find
from hmmbench.backends.worker import Worker
from hmmbench.problems.call import Call

worker = Worker(find("parent.py:Parent"))
worker.start()
if sys.argv[1] == "busy":
    ask(worker, Call("viterbi", "hmm", {"model": 0, "data": 0}, ("model", "data"), {}), timeout=200)
worker.pause(True)
open("entered", "w").close()
time.sleep(200)
"""


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.mark.parametrize(("state", "end"), [("busy", signal.SIGTERM), ("paused", signal.SIGKILL)])
def test_workers_and_their_children_end_with_the_harness(tmp_path, state, end):
    (tmp_path / "parent.py").write_text(BACKEND)
    with subprocess.Popen([sys.executable, "-c", HARNESS, state], cwd=tmp_path) as harness:
        entered = eventually((tmp_path / "entered").exists)
        family = psutil.Process(harness.pid).children(recursive=True)
        harness.send_signal(end)
    try:
        assert entered
        assert len(family) == 4  # The keeper, the worker, its child and its daemon.
        assert eventually(lambda: not any(map(alive, family)))
    finally:
        for process in filter(alive, family):
            process.kill()
