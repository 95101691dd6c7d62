from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from markdown_it import MarkdownIt
from sample_results import check_details, checks, timings

from hmmbench.display.terminal import progress
from hmmbench.report import ratios, scaling
from hmmbench.report.junit import write_junit
from hmmbench.report.pages import markdown
from hmmbench.report.summary import full_report
from hmmbench.report.terminal import print_summary
from hmmbench.results.folder import read_results, write_run

FIELD = {"reference": 1, "hmmlearn": 40, "hmmlearn-scaling": 20, "pomegranate": 30, "dynamax": 4}
MODES = [
    {"name": name, "library": name.partition("-")[0], "mode": name, "pooled": name != "dynamax"}
    for name in list(FIELD)[1:]
]
HOSTILE = "<b>[red]x[/red] | `a` *b* [c](http://example.org) $x$ \x1b[2J\n# 天气"


def stored(folder, check=None, bench=None, details=None):
    for name, table in (("check", check), ("bench", bench)):
        if table is not None:
            write_run(folder, name, table, details or {"backends": MODES}, {})
    return read_results(folder)


def where(table, backend, case="states-4", operation="viterbi"):
    return table.eval("backend == @backend and case == @case and operation == @operation")


def test_a_wrong_answer_is_never_ranked_but_its_time_is_counted_apart(tmp_path):
    table = timings(FIELD)
    table.loc[where(table, "pomegranate"), ["status", "seconds"]] = ["wrong", 1e-3 / 2]
    cells = ratios.cells(stored(tmp_path, bench=table).bench)
    assert set(ratios.ranked(cells).query("rank == 1")["backend"]) == {"reference"}
    pair, dynamax = ratios.leads(cells, ("ok",))
    assert (pair.n_jobs, pair.mean, dynamax.mean) == (16, pytest.approx(20), pytest.approx(4))
    (pair,) = (lead for lead in ratios.leads(cells, ("ok", "wrong")) if "faster" in lead.rival)
    assert (pair.worst, pair.worst_job) == (pytest.approx(0.5), "viterbi on states-4")
    assert pair.mean == pytest.approx((20**15 * 0.5) ** (1 / 16))


def test_an_e_step_is_set_against_the_engines_whole_update(tmp_path):
    table = timings({"reference": 1, "dynamax": 4})
    table.loc[
        table.eval("backend == 'dynamax' and operation == 'baum_welch'"), "e_step_seconds"
    ] = 3e-3
    lead = ratios.leads(ratios.cells(stored(tmp_path, bench=table).bench), ("ok",))[-1]
    assert (lead.rival, lead.n_jobs, lead.mean) == ("dynamax, E-step alone", 3, pytest.approx(3))


def test_intervals_cover_the_true_time_though_samples_share_their_process(tmp_path):
    table = pd.concat(timings({f"b{seed}": 1}, 0.1, seed, processes=3) for seed in range(20))
    cells = ratios.cells(stored(tmp_path, bench=table).bench)
    covered = np.abs(np.log(cells["seconds"] / 1e-3)) <= np.log(cells["spread"])
    assert 0.88 < covered.mean() < 0.99


def test_share_of_peak_counts_two_flops_a_transition(tmp_path):
    bench = stored(tmp_path, bench=timings(), details={"matrix_product_gflops": 40.0}).bench
    table = scaling.share_of_peak(bench, ratios.cells(bench)).blocks[1]
    assert table.rows[0] == ["states-64", "log_likelihood", "4.01", "10%"]


def test_the_advice_passes_over_a_faster_backend_that_is_sometimes_wrong(tmp_path):
    results = stored(tmp_path, checks(), timings({"reference": 1, "peer": 0.5}))
    verdict = [line.text for line in full_report(results).verdict]
    assert verdict[0].startswith("Use reference")
    assert "Fastest with a right answer: peer in 20 of 20 jobs." in verdict


def test_a_new_failure_leads_the_terminal_summary_with_both_values(tmp_path, capsys):
    print_summary(stored(tmp_path, checks(known="")), "check")
    text = capsys.readouterr().out
    assert text.startswith("FAILED: 1 new failure in 12 checks on 2 cases.\npeer fails: 1 wrong")
    assert "-1884.91, expected -1006.02" in text


def test_a_known_finding_passes_but_is_shown(tmp_path, capsys):
    results = stored(tmp_path, checks(), details=check_details())
    print_summary(results, "check")
    text = capsys.readouterr().out
    assert text.startswith("Passed")
    assert "-1884.91, expected -1006.02" in text
    page = markdown(full_report(results))
    for expected in ("340 zeros, then 680 ones", "-855.22", "| peer | 5 of 6 |", "differs      ^"):
        assert expected in page


def test_a_run_in_which_nothing_was_timed_still_has_a_report(tmp_path, capsys):
    table = timings(FIELD).drop_duplicates(["backend", "case", "operation"])
    results = stored(tmp_path, bench=table.assign(status="timeout", seconds=None, process=None))
    print_summary(results, "bench")
    text = capsys.readouterr().out
    assert text.startswith("No backend gave a right answer")
    assert "Out of time, so not ranked: reference (20 jobs), hmmlearn (20 jobs)" in text
    assert "timeout" in markdown(full_report(results))


def test_names_stay_text_in_the_terminal_and_in_markdown(tmp_path, capsys):
    table = checks(wrong=HOSTILE, known="", case=HOSTILE)
    results = stored(tmp_path, table, details=check_details(HOSTILE, HOSTILE))
    with progress("Checking") as advance:
        advance(0, 1, HOSTILE)
    print_summary(results, "check")
    for stream in capsys.readouterr():
        assert "\x1b" not in stream
        assert r"<b>[red]x[/red] | `a` *b* [c](http://example.org) $x$ \x1b[2J\n# 天气" in stream
    page = MarkdownIt().enable("table").render(markdown(full_report(results)))
    assert "<td>&lt;b&gt;[red]x[/red] | `a` *b* [c](http://example.org) $x$" in page
    assert not any(tag in page for tag in ("<b>", "<a ", "<em>"))


def test_disturbed_samples_are_left_out_and_a_job_that_needs_them_is_not_ranked(tmp_path):
    table = timings(FIELD).assign(load=0.1)
    partly = where(table, "dynamax", operation="posteriors") & (table["process"] < 4)
    table.loc[where(table, "dynamax") | partly, ["seconds", "load"]] = 50.0, 1.2
    cells = ratios.cells(stored(tmp_path, bench=table).bench)
    assert cells[where(cells, "dynamax", operation="posteriors")]["ratio"].item() == 4
    unranked = cells.drop(ratios.ranked(cells).index)
    assert unranked[["case", "operation"]].values.tolist() == [["states-4", "viterbi"]] * len(FIELD)
    assert unranked["ratio"].isna().all()


def test_junit_fails_new_faults_and_skips_known_ones(tmp_path):
    table = pd.concat([checks(), checks("mine", "", HOSTILE).query("backend == 'mine'")])
    write_junit(tmp_path / "junit.xml", stored(tmp_path, table).check)
    root = ElementTree.parse(tmp_path / "junit.xml").getroot()
    counts = {s.get("name"): (s.get("tests"), s.get("failures"), s.get("skipped")) for s in root}
    assert counts == {
        "reference": ("6", "0", "0"),
        "peer": ("6", "0", "1"),
        "mine": ("6", "1", "0"),
    }
    assert "天气" in root.find(".//failure").get("message")
