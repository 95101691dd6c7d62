"""The schedule and the verdicts. How long anything takes is never asserted."""

import os
import sys
import time
from pathlib import Path

import psutil
import pytest

from hmmbench.backends import registry
from hmmbench.backends.registry import find
from hmmbench.backends.worker import Worker
from hmmbench.benchmarking import stopwatch
from hmmbench.benchmarking.cell import Budget
from hmmbench.benchmarking.contestant import Contestant
from hmmbench.benchmarking.load import LoadMeter
from hmmbench.benchmarking.runner import time_backends
from hmmbench.problems.hmm.shapes import sized
from hmmbench.problems.hmm.workloads import generate

FILE = Path(__file__).with_name("odd_backends.py")
AMPLE = Budget(600, 3)


def timed(names, operations=("log_likelihood",), budget=AMPLE, sequences=2):
    case = generate(sized(3, 4, sequences, 5), seed=0)
    sources = [find(f"{FILE}:{name}") for name in names]
    return time_backends(sources, [case], operations, budget, 1, lambda *progress: None)[0]


def statuses(table):
    return table.groupby("operation", sort=False)["status"].agg(set).to_dict()


def test_backends_take_turns_at_15_samples_in_fresh_processes(monkeypatch):
    turns, sample = [], stopwatch.Stopwatch.sample

    def spy(self, *arguments):
        turns.append((self._worker.source.name, self._worker.pid))
        return sample(self, *arguments)

    monkeypatch.setattr(stopwatch.Stopwatch, "sample", spy)
    table = timed(["Plain", "WrongOnceWarm"])
    assert table.groupby(["backend", "process"]).size().tolist() == [5] * 6
    assert len(set(turns)) == 6
    assert all(one[0] != other[0] for one, other in zip(turns[::2], turns[1::2], strict=True))
    assert (table[["seconds", "first_call_seconds", "calibration_seconds"]] > 0).all(axis=None)
    # The answers that were timed are judged, not only the first.
    assert table.groupby("backend")["status"].agg(set).tolist() == [{"ok"}, {"wrong"}]


def test_a_samples_length_comes_from_the_warm_samples_before_it(monkeypatch):
    expected, sample = [], stopwatch.Stopwatch.sample

    def spy(self, limit, seconds):
        expected.append(seconds)
        return sample(self, limit, seconds)

    monkeypatch.setattr(stopwatch.Stopwatch, "sample", spy)
    seconds = timed(["Plain"], budget=Budget(600, 1, samples=4))["seconds"]
    assert expected[-1] == seconds[:-1].median()


def test_a_users_backend_declares_its_budget_and_whether_it_is_quick():
    table = timed(["Frugal", "Leisurely"], budget=Budget(600, 1, quick=True))
    assert table[["backend", "status"]].to_numpy().tolist() == [["Frugal", "skipped"]]


def test_a_librarys_far_slower_mode_gets_one_process(monkeypatch):
    monkeypatch.setattr(LoadMeter, "load", lambda self: 0.0)
    table = timed(["FastMode", "SlowMode"], budget=Budget(600, 2, samples=4))
    assert table.groupby("backend")["process"].nunique().to_dict() == {"FastMode": 2, "SlowMode": 1}


def test_a_dead_process_is_a_row_and_the_run_goes_on():
    table = timed(["Dies"], ("viterbi", "log_likelihood", "posteriors"), Budget(600, 1))
    expected = {"viterbi": {"error"}, "log_likelihood": {"ok"}, "posteriors": {"unsupported"}}
    assert statuses(table) == expected
    assert "exit status 3" in table["message"].iloc[0]


def test_a_hopeless_cell_is_one_timeout_row(monkeypatch):
    monkeypatch.setattr(stopwatch, "_GRACE_SECONDS", 1.0)
    table = timed(["Hangs"], ("viterbi", "posteriors"), Budget(0.2, 2))
    assert table["status"].tolist() == ["timeout", "timeout"]
    assert table["seconds"].isna().all()


def test_neither_a_cache_nor_a_lazy_answer_escapes_the_work():
    remembering = ["RemembersByContent", "RemembersByIdentity", "RemembersInItsModel"]
    table = timed([*remembering, "Lazy"], budget=Budget(600, 1))
    assert set(table["status"]) == {"ok"}
    assert table["seconds"].min() >= 0.01  # The work is a sleep, which no machine shortens.
    assert set(table["backend"][table["message"].str.contains("new data")]) == set(remembering)


def test_a_cache_is_found_where_new_data_fails_or_takes_too_long():
    refuses = timed(["RemembersAndRefuses"], budget=Budget(600, 1), sequences=6)
    assert set(refuses["status"]) == {"ok"}
    assert refuses["seconds"].min() >= 0.01
    slow = timed(["RemembersWhatTookTooLong"], budget=Budget(0.3, 1))
    assert slow["status"].tolist() == ["timeout"]


def test_honest_backends_are_not_charged_for_that():
    table = timed(["SetsUpOnFirstUse", "KeepsItsInput"], budget=Budget(600, 1))
    assert set(table["status"]) == {"ok"}
    assert set(table.query("backend == 'SetsUpOnFirstUse'")["message"]) == {""}


def test_every_timed_answer_is_judged_and_the_input_is_lent_as_in_a_check():
    table = timed(["WrongNowAndThen", "NeedsWritableArrays", "Scribbles"], budget=Budget(600, 1))
    found = table.groupby("backend", sort=False)[["status", "message"]].first()
    assert found["status"].tolist() == ["wrong", "ok", "wrong"]
    assert found["message"]["Scribbles"] == "It changed its input: model.start."


def test_the_thread_limit_replaces_any_that_was_exported(monkeypatch):
    monkeypatch.setenv("HMMBENCH_NUM_THREADS", "7")
    monkeypatch.setenv("OMP_THREAD_LIMIT", "7")
    assert "limited to 1 1 1" in timed(["Reporting"], budget=Budget(600, 1))["message"].iloc[0]


@pytest.mark.skipif(sys.platform != "linux", reason="peak memory is read from /proc")
def test_peak_memory_is_the_calls_own():
    assert timed(["Hungry"], budget=Budget(600, 1))["peak_mb"].iloc[0] == pytest.approx(40, abs=5)


def test_a_worker_is_paused_between_its_turns():
    contestant = Contestant(find(f"{FILE}:Plain"), {})
    try:
        contestant.start(1)
        process = psutil.Process(contestant.worker.pid)
        deadline = time.monotonic() + 60
        while process.status() != psutil.STATUS_STOPPED and time.monotonic() < deadline:
            time.sleep(0.01)
        assert process.status() == psutil.STATUS_STOPPED
    finally:
        contestant.close()
    assert not process.is_running()


@pytest.mark.skipif(not hasattr(os, "getsid"), reason="needs sessions")
def test_a_paused_worker_is_out_of_reach_of_its_shells_hang_up():
    with Worker(registry.find("reference")) as worker:
        assert worker.info.status == "ok"
        assert os.getsid(worker.pid) != os.getsid(0)
