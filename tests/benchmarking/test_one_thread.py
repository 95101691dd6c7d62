"""The pass on one thread. Times are asserted only where a sleep sets their floor."""

from math import isnan
from pathlib import Path

import pytest
from sample_results import timings

import hmmbench
from hmmbench.benchmarking import bench
from hmmbench.benchmarking.load import LoadMeter
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.report.ratios import cells, leads
from hmmbench.results.folder import read_results
from hmmbench.results.tables import TIMING_COLUMNS, Run, typed

FILE = Path(__file__).with_name("odd_backends.py")


@pytest.fixture
def timed(monkeypatch):
    """Return a function that gives each backend's first row, on two quiet cores."""
    monkeypatch.setattr(bench, "usable_cores", lambda: 2)
    monkeypatch.setattr(LoadMeter, "load", lambda self: 0.0)
    budget = bench.Budget
    monkeypatch.setattr(bench, "Budget", lambda **s: budget(**s | {"processes": 1, "samples": 3}))

    def run(*names, **options):
        backends = [f"{FILE}:{name}" for name in names]
        job = {"cases": ["weather"], "operations": ["log_likelihood"], "budget": 2}
        return hmmbench.bench(backends=backends, **job | options).groupby("backend").first()

    return run


def test_rivals_at_their_fastest_are_timed_and_judged_on_one_thread(timed, tmp_path):
    rows = timed(
        "SlowOnOneThread", "SlowMode", "WrongOnOneThread", "HangsOnOneThread", out=tmp_path
    )
    alone = rows["one_thread_seconds"].dropna()
    assert set(alone.index) == {"reference", "SlowOnOneThread", "WrongOnOneThread"}
    assert alone["SlowOnOneThread"] >= 0.02
    assert set(rows["threads"]) == {2}
    assert rows["status"][rows["status"] != "ok"].to_dict() == {"WrongOnOneThread": "wrong"}
    assert rows["message"]["WrongOnOneThread"].startswith("On one thread: ")
    machine = read_results(tmp_path).bench.details["machine"]
    assert (machine["vector instructions"] == "AVX-512") == (NARROW == 8)


@pytest.mark.parametrize("options", [{"threads": 2}, {"quick": True}])
def test_a_quick_run_or_a_set_number_of_threads_has_no_such_pass(timed, options):
    assert set(timed("WrongOnOneThread", **options)["status"]) == {"ok"}


def test_disturbed_samples_give_no_time(timed, monkeypatch):
    monkeypatch.setattr(LoadMeter, "load", lambda self: 0.35)  # Too much for one thread only.
    assert timed("Plain")["one_thread_seconds"].isna().all()


def test_the_lead_on_one_thread_takes_the_mode_that_is_fastest_there():
    table = timings({"reference": 1, "fast": 10, "steady": 12})
    details = {"backends": [{"name": n, "library": "peer", "mode": n} for n in ("fast", "steady")]}

    def lead():
        return leads(cells(Run(typed(table, TIMING_COLUMNS), details)), ("ok",))[0]

    assert isnan(lead().one_thread_mean)
    assert isnan(lead().one_thread_worst)
    table["one_thread_seconds"] = table["backend"].map({"reference": 2, "fast": 20, "steady": 12.0})
    table.loc[table.eval("backend == 'reference' and case == 'states-4'"), "one_thread_seconds"] = 6
    found = lead()
    assert (found.mean, found.one_thread_worst) == pytest.approx((10, 2))
    assert found.one_thread_mean == pytest.approx((6**3 * 2) ** (1 / 4))
