"""The meter's arithmetic, on a made-up machine of four cores."""

from types import SimpleNamespace

import pytest

from hmmbench.benchmarking import load


@pytest.fixture
def machine(monkeypatch):
    """Return a function that lets time pass, with so many cores used by us and by others."""
    now = SimpleNamespace(clock=0.0, ours=0.0, idle=100.0)
    worker = SimpleNamespace(cpu_times=lambda: (now.ours, 0, 0, 0))
    harness = SimpleNamespace(cpu_times=lambda: (0, 0, 0, 0), children=lambda recursive: [worker])
    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: now.clock))
    monkeypatch.setattr(load.psutil, "Process", lambda: harness)
    monkeypatch.setattr(
        load.psutil, "cpu_times", lambda percpu: [SimpleNamespace(idle=now.idle / 4)] * 4
    )

    def spend(seconds, ours, others):
        now.clock += seconds
        now.ours += seconds * ours
        now.idle += seconds * (4 - ours - others)

    return spend


@pytest.mark.parametrize(
    ("threads", "ours", "others", "expected"),
    [(4, 4, 0, 0), (4, 1, 1, 1), (2, 2, 2, 0), (2, 1, 3, 1), (8, 3, 1, 1)],
)
def test_load_is_what_others_take_beyond_the_spare_cores(machine, threads, ours, others, expected):
    meter = load.LoadMeter(threads)
    machine(1, ours, others)
    assert meter.load() == expected


def test_load_that_has_passed_is_forgotten(machine):
    meter = load.LoadMeter(4)
    machine(10, 1, 3)
    meter.mark()
    machine(0.25, 1, 0)
    assert meter.load() > 2  # Too short a span to tell apart.
    machine(0.25, 1, 0)
    assert meter.load() == 0
