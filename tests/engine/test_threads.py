"""Threads change nothing but the time taken."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from random_models import assert_same_model, random_model
from threadpoolctl import threadpool_limits

import hmmbench
from hmmbench.engine.helpers import attended_board
from hmmbench.engine.kernels import crew
from hmmbench.engine.threads import available_threads

RNG = np.random.default_rng(0)
MODEL = random_model(RNG, "sticky", 6, 5)
BATCH = RNG.integers(5, size=(300, 400))


@pytest.fixture(autouse=True)
def _default_threads():
    yield
    hmmbench.set_threads(None)


def everything(x):
    scores, paths = MODEL.log_likelihood(x), MODEL.viterbi(MODEL.encode(x)).states
    return scores, paths, MODEL.posteriors(MODEL.encode(x)), hmmbench.baum_welch(MODEL, x, 2).model


@pytest.mark.parametrize("x", [BATCH, BATCH.ravel()], ids=["batch", "one sequence"])
def test_results_do_not_depend_on_the_count(x):
    hmmbench.set_threads(1)
    *alone, fitted = everything(x)
    for count in (2, 5):
        hmmbench.set_threads(count)
        *shared, refitted = everything(x)
        assert all(map(np.array_equal, alone, shared))
        assert_same_model(refitted, fitted, 1e-13)
        assert everything(x)[-1] == refitted


def test_a_helper_does_take_a_seat():
    """Were none ever to, every answer would still be right."""
    hmmbench.set_threads(2)
    board, x = attended_board(0), MODEL.encode(np.tile(BATCH, (10, 1)))
    board[crew.FINISHED] = 0
    helped = (MODEL.log_likelihood(x) is not None and board[crew.FINISHED] for _ in range(5000))
    assert any(helped)
    assert board[crew.TAKEN] == board[crew.SEATS] == 0


def test_a_pass_that_finds_the_board_taken_does_all_its_parts_itself():
    hmmbench.set_threads(3)
    expected, board = hmmbench.baum_welch(MODEL, BATCH, 2).model, attended_board(0)
    board[crew.TAKEN], board[crew.FINISHED] = 1, 0
    try:
        assert hmmbench.baum_welch(MODEL, BATCH, 2).model == expected
        assert board[crew.FINISHED] == 0
    finally:
        board[crew.TAKEN] = 0


def test_calls_from_several_threads():
    hmmbench.set_threads(3)
    expected = MODEL.log_likelihood(BATCH)
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(MODEL.log_likelihood, [BATCH] * 24))
    assert all(np.array_equal(result, expected) for result in results)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_has_threads_of_its_own():
    # In a process of its own: JAX, which other tests load, does not survive a fork.
    script = """
import multiprocessing, numpy as np, hmmbench
hmmbench.set_threads(2)
model, x = hmmbench.HMM([1], [[1]], [[0.25, 0.75]]), np.zeros((1000, 1000), int)
expected = model.log_likelihood(x)
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert (pool.apply_async(model.log_likelihood, [x]).get(120) == expected).all()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_limits(monkeypatch):
    with threadpool_limits(1):
        assert available_threads() == 1
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert available_threads() == 1
    hmmbench.set_threads(3)
    assert available_threads() == 3
    with pytest.raises(ValueError, match="threads is 0"):
        hmmbench.set_threads(0)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_stops_an_update_that_would_take_many_minutes():
    script = """
import numpy as np, hmmbench
rows = np.random.default_rng(0).dirichlet(np.ones(2000), 2000)
model = hmmbench.HMM(rows[0], rows, np.full((2000, 2), 0.5))
hmmbench.baum_welch(model, np.zeros((16, 3), int), 1)
try:
    print(flush=True)
    hmmbench.baum_welch(model, np.zeros((16, 200_000), int), 1)
except KeyboardInterrupt:
    print("stopped")
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as run:
        try:
            run.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                run.wait(1)
            run.send_signal(signal.SIGINT)
            assert run.communicate(timeout=60)[0] == "stopped\n"
        finally:
            run.kill()


def test_large_calls_while_python_shuts_down():
    script = """
import atexit, threading, numpy as np, hmmbench
def work():
    x = np.zeros((1000, 1000), int)
    print(round(hmmbench.HMM([1], [[1]], [[0.25, 0.75]]).log_likelihood(x).sum()))
def late():
    threading.main_thread().join()
    work()
atexit.register(work)
threading.Thread(target=late).start()
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["-1386294"] * 2
