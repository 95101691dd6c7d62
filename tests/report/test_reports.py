import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from markdown_it import MarkdownIt
from sample_results import check_details, checks, timings

from hmmbench.backends.registry import registered_names
from hmmbench.display.document import Series, Table
from hmmbench.display.terminal import progress
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.report import ratios, scaling
from hmmbench.report.charts import series_styles
from hmmbench.report.junit import write_junit
from hmmbench.report.pages import html, markdown
from hmmbench.report.summary import full_report
from hmmbench.report.terminal import print_summary
from hmmbench.results.folder import read_results, write_run
from hmmbench.runs.compare import compare

FIELD = {"reference": 1, "hmmlearn": 40, "hmmlearn-scaling": 20, "pomegranate": 30, "dynamax": 4}
MODES = [
    {"name": name, "library": name.partition("-")[0], "mode": name, "pooled": name != "dynamax"}
    | {"default": "-" not in name}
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
    table = scaling.share_of_peak(bench, ratios.cells(bench))[-1]
    assert table.rows[0] == ["states-64", "log_likelihood", "4.01", "10%"]


def overview(results, title="HMMs"):
    """Return the first table of a section, as the text of each cell by row and by column."""
    [section] = (each for each in full_report(results).sections if each.title == title)
    table = next(block for block in section.blocks if isinstance(block, Table))
    rows = [[[line.text for line in cell] for cell in row] for row in table.cells]
    return {row[0][0]: dict(zip(table.header, row, strict=True)) for row in rows}


def two_modes():
    """A library whose other mode is three times as fast as its default, and has a fault."""
    table = checks("peer-fast")
    default = table.query("backend == 'reference'").assign(backend="peer")
    modes = [
        {"name": "peer-fast", "library": "peer", "mode": "fast", "default": False},
        {"name": "peer", "library": "peer", "mode": "careful", "default": True},
    ]
    times = timings({"reference": 1, "peer": 6, "peer-fast": 2})
    return pd.concat([table, default]), times, check_details() | {"backends": modes}


def test_a_library_is_judged_at_its_default_and_the_engine_is_called_our_own(tmp_path):
    results = stored(tmp_path, *two_modes())
    engine, peer = overview(results).values()
    assert engine["Library"] == ["reference 1.10", "hmmbench's own engine"]
    assert peer == {
        "Library": ["peer 1.10", "default: careful"],
        "Safe for": ["log_likelihood, viterbi, posteriors, estimate, baum_welch", "6 checks"],
        "Time it takes": ["6x the engine's", "2x in its fastest modes"],
    }
    grid = overview(results, "All checks")
    assert list(grid) == ["reference", "peer", "peer-fast"]
    assert grid["peer-fast"]["log_likelihood"] == ["1 of 2 fail", "underflow"]


def test_a_subclass_of_an_adapter_is_not_taken_for_its_library(tmp_path):
    table, _, details = two_modes()
    details["backends"][0] = details["backends"][1] | {"name": "Mine"}
    rows = overview(stored(tmp_path, table.replace("peer-fast", "Mine"), details=details))
    assert rows["peer 1.10"]["Not safe for"] == []
    assert rows["Mine 1.10"]["Not safe for"][0] == "log_likelihood"


@pytest.mark.parametrize(
    ("status", "known", "what", "when"),
    [
        ("wrong", "peer-underflow", "log_likelihood", "a share underflows"),
        ("error", "", "log_likelihood", "not known: 1 new failure"),
        ("imprecise", "", "(only imprecise: log_likelihood)", "its precision runs out (imprecise)"),
    ],
)
def test_an_operation_is_safe_only_if_every_answer_is_right(tmp_path, status, known, what, when):
    table = checks(known=known).replace({"status": {"wrong": status}})
    peer = overview(stored(tmp_path, table, details=check_details()))["peer 1.10"]
    assert peer["Safe for"] == ["baum_welch", "4 checks"]
    assert peer["Not safe for"] == [what, "off in 1 of 2 checks"]
    assert peer["It goes wrong when"] == [when]


def test_a_wrong_answer_while_timing_is_not_safe_but_a_slow_one_is(tmp_path):
    table = timings({"reference": 1, "peer": 2})
    table.loc[where(table, "peer"), "status"] = "wrong"
    table.loc[where(table, "peer", operation="posteriors"), "status"] = "timeout"
    results = stored(tmp_path, checks().assign(status="ok", known=""), table)
    assert overview(results)["peer 1.10"]["Not safe for"] == ["viterbi", "off in 1 of 4 timed jobs"]
    assert full_report(results).verdict[0].text == "FAILED: 1 new failure while timing."


@pytest.mark.parametrize(
    ("status", "said"),
    [("imprecise", "1 imprecise while timed"), ("wrong", "1 failed while timed")],
)
def test_the_grid_says_why_an_operation_whose_checks_are_right_is_not_safe(tmp_path, status, said):
    table = timings({"reference": 1, "peer": 2})
    off = where(table, "peer", "length-9k", "log_likelihood")
    table.loc[off, ["status", "message"]] = [status, "It is -9, expected -8."]
    results = stored(tmp_path, checks().assign(status="ok", known=""), table)
    assert overview(results, "All checks")["peer"]["log_likelihood"][:2] == ["2 right", said]
    if status == "imprecise":
        row = overview(results, "Imprecise answers")["peer"]
        assert row["Shortest case"] == ["length-9k", "length 9,000"]
        assert row["What happened"] == ["It is -9, expected -8."]


def test_backends_that_return_the_same_wrong_path_share_a_card(tmp_path):
    details = check_details()
    details["paths"] += check_details("other")["paths"]
    page = markdown(full_report(stored(tmp_path, checks(), details=details)))
    assert "peer and other on hard" in page
    assert page.count("differs      ^") == 1


def test_one_thread_and_the_vector_width_stand_beside_the_ratios(tmp_path, capsys):
    table = timings({"reference": 1, "peer": 8})
    table["one_thread_seconds"] = table["backend"].map({"reference": 2e-3, "peer": 9e-3})
    details = {"machine": {"vector instructions": "AVX2"}, "budget": 3.0}
    results = stored(tmp_path, bench=table, details=details)
    assert overview(results)["peer 1.10"]["Time it takes"][1] == "4.5x on one thread"
    print_summary(results, "bench")
    for text in (capsys.readouterr().out, markdown(full_report(results))):
        assert re.search(r"peer .* 8x.* 4\.5x", text)
        assert "2 threads for every backend, a processor with AVX2 and at most 3 s" in text


def test_a_one_thread_mean_over_some_of_the_jobs_is_not_shown(tmp_path):
    table = timings({"reference": 1, "peer": 8})
    first = table["case"] == table["case"].iloc[0]
    table = pd.concat([table[first], table[first].assign(case="other")], ignore_index=True)
    table["one_thread_seconds"] = table["backend"].map({"reference": 2e-3, "peer": 9e-3})
    table.loc[table["case"].eq("other") & table["backend"].eq("peer"), "one_thread_seconds"] = None
    assert overview(stored(tmp_path, bench=table))["peer 1.10"]["Time it takes"] == [
        "8x the engine's"
    ]


def test_a_known_finding_passes_but_is_shown(tmp_path, capsys):
    results = stored(tmp_path, checks(), details=check_details())
    print_summary(results, "check")
    text = capsys.readouterr().out
    assert text.startswith("No new failure. Of 12 checks on 2 cases, 1 failed, from 1 known cause.")
    assert "peer-underflow: A state's share falls under 1e-308." in text
    page = markdown(full_report(results))
    for expected in ("340 zeros, then 680 ones", "-855.22", "| peer | 5 of 6 |", "differs      ^"):
        assert expected in page


def test_a_run_in_which_nothing_was_timed_still_has_a_report(tmp_path, capsys):
    table = timings(FIELD).drop_duplicates(["backend", "case", "operation"])
    results = stored(tmp_path, bench=table.assign(status="timeout", seconds=None, process=None))
    print_summary(results, "bench")
    assert capsys.readouterr().out.startswith("No backend gave a right answer")
    assert "Out of time, so not ranked: reference (20 jobs)" in markdown(full_report(results))


def test_missing_libraries_take_one_line_and_the_report_says_how_to_get_each(tmp_path, capsys):
    absent = (
        checks().assign(backend=name, status="unavailable", known="", message=f"Install {name}.")
        for name in ("one", "two")
    )
    results = stored(tmp_path, pd.concat([checks(), *absent]))
    print_summary(results, "check")
    [line] = (line for line in capsys.readouterr().out.splitlines() if "two" in line)
    assert line.startswith("Not run: one and two.")
    assert list(overview(results)) == ["reference 1.10", "peer 1.10"]
    assert "Not run: two. Install two." in markdown(full_report(results))


def test_a_version_1_folder_has_a_report():
    results = read_results(Path(__file__).parents[1] / "results" / "version-1")
    assert overview(results)["reference 0.1.0"]["Safe for"][0] == "log_likelihood, viterbi"
    assert "no failure in 1 check on 1 case" in html(full_report(results))


def test_every_operation_is_explained():
    assert all(operation.about for operation in OPERATIONS.values())


def test_a_backend_looks_the_same_on_every_page_and_like_no_other():
    names = [*registered_names(), "Mine"]
    styles = series_styles([*(Series(n, [], []) for n in names), Series("x", [], [], exact=True)])
    for name in names:
        assert series_styles([Series(name, [], [])]) == {name: styles[name]}
    assert len({(each["color"], each["marker"]) for each in styles.values()}) == len(styles)
    assert [each["color"] for each in styles.values()].count(styles["reference"]["color"]) == 1


def test_a_comparison_gives_every_change_a_reason(tmp_path):
    old = checks().assign(status="ok", known="", message="")
    new = old.iloc[1:].assign(status=lambda t: t["status"].mask(t.index == 1, "unsupported"))
    stored(tmp_path / "old", old, timings())
    stored(tmp_path / "new", new, timings())
    compare(tmp_path / "old", tmp_path / "new", out=tmp_path)
    page = (tmp_path / "compare.md").read_text()
    assert "| vanished | ok | absent | The new run does not have it. |" in page
    assert "| broke | ok | unsupported | Its status was ok and is now unsupported. |" in page
    assert "fixed workload" not in page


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
        "reference": ("2", "0", "0"),
        "peer": ("3", "0", "1"),
        "mine": ("3", "1", "0"),
    }
    assert "天气" in root.find(".//failure").get("message")
