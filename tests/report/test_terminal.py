"""Each command's summary fits a screen, however many backends ran, and hides no new failure."""

import pandas as pd
import pytest
from commands import run
from sample_results import checks, timings

from hmmbench.problems.catalogue import FAMILIES
from hmmbench.report.terminal import print_summary
from hmmbench.results.folder import read_results, write_run

MODES = {"first": 2, "second": 2, "third": 2, "fourth": 5}
PEERS = [f"{library}-mode-{mode}" for library, n in MODES.items() for mode in range(n)]
DETAILS = {
    "backends": [
        {"name": name, "library": name.split("-")[0], "mode": name, "default": name[-1] == "0"}
        for name in PEERS
    ],
    "budget": 3.0,
}


@pytest.fixture
def screen(monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "dumb", "COLUMNS": "80", "LINES": "30"}.items():
        monkeypatch.setenv(name, value)

    def fitting(text):
        *lines, _ = text.splitlines()  # The last names the page, whose path may be long.
        assert len(lines) < 30
        assert max(map(len, lines)) <= 80
        return " ".join(text.split())

    return fitting


def every_check(known):
    """Return checks in which every peer fails every operation of every family."""
    operations = [*FAMILIES["hmm"].operations, *FAMILIES["chain"].operations]
    tables = (checks(peer, known and f"{peer}-fault") for peer in PEERS)
    rows = pd.concat(tables).query("operation == 'log_likelihood'")
    rows = rows.drop_duplicates(["backend", "case"])
    return pd.concat(rows.assign(operation=name, quantity=name) for name in operations)


def summary(folder, part, table, capsys):
    write_run(folder, part, table, DETAILS, {})
    print_summary(read_results(folder), part)
    return capsys.readouterr().out


def test_a_check_shows_each_library_at_its_default(tmp_path, capsys, screen):
    text = screen(summary(tmp_path, "check", every_check("known"), capsys))
    assert all(f"{name} 9 of 18 log_likelihood" in text for name in MODES)
    assert text.index("HMMs") < text.index("Chains of scores")


def test_a_check_names_every_backend_that_newly_fails(tmp_path, capsys, screen):
    text = screen(summary(tmp_path, "check", every_check(""), capsys))
    assert text.startswith("FAILED: 154 new failures")
    assert all(f"{name} fails: 14 wrong" in text for name in PEERS)
    assert "-1884.91, expected -1006.02" in text


def test_a_bench_gives_the_lead_over_each_library(tmp_path, capsys, screen):
    table = timings({"reference": 1} | dict.fromkeys(PEERS, 3), processes=1)
    chains = table.query("operation == 'viterbi'").assign(operation="chain_viterbi")
    text = screen(summary(tmp_path, "bench", pd.concat([table, chains]), capsys))
    assert text.startswith("Fastest with a right answer on HMMs: reference in 20 of 20 jobs.")
    assert all(f"{name} 16 3x (3x)" in text for name in MODES)


def test_a_comparison_names_every_backend_that_got_worse(tmp_path, screen):
    write_run(tmp_path / "old", "check", every_check("").assign(status="ok"), {}, {})
    write_run(tmp_path / "new", "check", every_check(""), {}, {})
    output, _ = run("compare", tmp_path / "old", tmp_path / "new", "--out", tmp_path, status=1)
    assert all(f"{name}: 14 broke" in screen(output) for name in PEERS)
