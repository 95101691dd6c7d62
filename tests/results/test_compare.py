import numpy as np
import pandas as pd
import pytest
from sample_results import checks, timings

from hmmbench.cli.main import main
from hmmbench.core.errors import HMMError
from hmmbench.results.folder import write_run
from hmmbench.runs.compare import compare

TIMES = ["seconds", "calibration_seconds", "parallel_calibration_seconds"]


@pytest.fixture
def changes(tmp_path):
    def run(old, new, details=({}, {}), **options):
        for stale in tmp_path.glob("*/*.csv"):
            stale.unlink()
        for side, table, extra in zip(("old", "new"), (old, new), details, strict=True):
            write_run(tmp_path / side, "bench" if "seconds" in table else "check", table, extra, {})
        return compare(tmp_path / "old", tmp_path / "new", **options)

    return run


def regressions(table):
    return sorted(table[table["regression"]][["case", "operation", "change"]].values.tolist())


def scaled(table, factor, columns=("seconds",), rows="states > 0"):
    table = table.copy()
    table.loc[table.eval(rows), list(columns)] *= factor
    return table


def test_luck_shared_by_a_process_raises_no_alarm(changes):
    # Taken as 15 independent samples, nearly every one of these pairs would fail.
    pairs = [
        (timings(noise=0.2, seed=2 * n), timings(noise=0.2, seed=2 * n + 1)) for n in range(15)
    ]
    assert sum(changes(*pair)["regression"].any() for pair in pairs) <= 1


@pytest.mark.parametrize("seed", range(3))
def test_one_cell_that_takes_half_as_long_again_is_caught(changes, seed):
    new = timings(noise=0.07, seed=seed + 10)
    new = scaled(new, 1.5, rows="case == 'states-4' and operation == 'viterbi'")
    found = changes(timings(noise=0.07, seed=seed), new)
    assert regressions(found) == [["states-4", "viterbi", "slower"]]


def test_a_slowdown_must_be_large_as_well_as_certain(changes):
    old = timings()
    assert set(changes(old, scaled(old, 1.08))["change"]) == {"same"}
    assert set(changes(old, scaled(old, 1.08), threshold=1.05)["change"]) == {"slower"}
    assert set(changes(old, scaled(old, 0.5))["change"]) == {"faster"}


def test_a_single_sample_settles_nothing(changes):
    old = timings().head(1)
    assert list(changes(old, scaled(old, 2))["change"]) == ["unsure"]


def test_a_calibration_that_drifts_makes_no_unchanged_cell_slower(changes):
    old = timings()
    drifted = scaled(old, 0.81, TIMES[1:])
    assert regressions(changes(old, drifted)) == []
    assert changes(old, scaled(drifted, 1.5))["regression"].all()


def test_a_busier_machine_is_no_regression_but_hides_no_large_one(changes):
    old = timings(noise=0.02)
    busy = scaled(timings(noise=0.02, seed=1), 1.6, TIMES)
    assert regressions(changes(old, busy)) == []
    assert changes(old, scaled(busy, 2))["regression"].all()
    one_core_taken = scaled(old, 2, ["seconds", "parallel_calibration_seconds"])
    assert regressions(changes(old, one_core_taken.assign(cores=1.0))) == []
    # A cell that kept its cores has no such excuse, nor has one that sleeps on a quiet machine.
    assert changes(old, one_core_taken)["regression"].all()
    assert changes(old, scaled(old, 2).assign(cores=1.0))["regression"].all()
    # Short calls on one thread never felt the load, so they gain nothing when it goes.
    assert regressions(changes(scaled(old, 2, ["parallel_calibration_seconds"]), old)) == []


def test_a_faster_machine_hides_no_large_regression(changes):
    old = timings(noise=0.02)
    assert changes(old, scaled(scaled(old, 0.6, TIMES), 1.6))["regression"].all()


def test_a_table_with_only_the_basic_columns_is_compared(changes):
    old = timings(noise=0.03)[["backend", "case", "operation", "status", "seconds"]]
    assert changes(old, old.assign(seconds=old["seconds"] * 1.5))["regression"].all()


@pytest.mark.parametrize("status", ["wrong", "error", "timeout", "skipped", "unavailable"])
def test_a_row_that_is_no_longer_ok_regresses_even_if_known(changes, status):
    for old in (checks(), timings()):
        new = old.assign(known="")
        new.loc[0, ["status", "known"]] = [status, "some-finding"]
        assert [row[2] for row in regressions(changes(old, new))] == ["broke"]
        assert regressions(changes(new, old)) == []


def test_a_call_at_the_edge_of_the_budget_may_run_out_of_it(changes):
    old = timings()
    new = old.assign(status="timeout", seconds=np.nan)
    assert set(changes(old, new, ({}, {"budget": 1.5e-3}))["change"]) == {"unsure"}
    assert set(changes(old, new, ({}, {"budget": 1.0}))["change"]) == {"broke"}


def test_a_job_that_fails_as_a_whole_breaks_each_of_its_rows(changes):
    old = checks()
    crashed = old.eval("backend == 'peer' and case == 'weather' and operation == 'baum_welch'")
    crash = old[crashed].head(1).assign(quantity="", status="error", message="Boom.")
    found = changes(old, pd.concat([old[~crashed], crash])).query("regression")
    assert found[["change", "new", "message"]].values.tolist() == [["broke", "error", "Boom."]] * 2


def test_a_vanished_case_regresses_and_a_new_one_does_not(changes):
    for old in (checks(), timings()):
        new = old[old["case"] != old["case"].iloc[-1]]
        assert {row[2] for row in regressions(changes(old, new))} == {"vanished"}
        assert regressions(changes(new, old)) == []


@pytest.mark.parametrize(
    ("new", "details", "reason"),
    [
        (timings().assign(threads=1), {}, "threads 2 in the old run and 1"),
        (timings().assign(states=3), {}, "states"),
        (timings(), {"seed": 1}, "seed"),
        (scaled(timings(), 5, TIMES), {}, "calibration"),
        (timings().assign(seconds=0.0), {}, "positive"),
        (checks(), {}, "no table in common"),
    ],
)
def test_runs_that_cannot_be_compared_say_why(changes, new, details, reason):
    with pytest.raises(HMMError, match=reason):
        changes(timings(), new, ({"seed": 0}, details))


def test_the_command_exits_0_1_or_2(tmp_path, capsys):
    write_run(tmp_path / "known", "check", checks(), {}, {})
    write_run(tmp_path / "fixed", "check", checks().assign(status="ok"), {}, {})
    for old, new, status in (("known", "fixed", 0), ("fixed", "known", 1), ("known", "absent", 2)):
        with pytest.raises(SystemExit) as exit:
            main(["compare", str(tmp_path / old), str(tmp_path / new), "--out", str(tmp_path)])
        assert exit.value.code == status
    assert "absent is not a folder" in capsys.readouterr().err
    assert "| peer | hard | log_likelihood | broke |" in (tmp_path / "compare.md").read_text()


def test_tables_with_nothing_right_or_nothing_at_all_are_compared(changes, tmp_path):
    for table in (checks(), timings()):
        crashed = table.assign(status="error")
        assert changes(table, table.head(0), out=tmp_path)["regression"].all()
        assert not changes(crashed, crashed, out=tmp_path)["regression"].any()
        with pytest.raises(HMMError, match="no rows"):
            changes(table.head(0), table)
