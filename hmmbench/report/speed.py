"""What the timings say: the fastest right backend, and by how much."""

from typing import Any

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import (
    Block,
    Chart,
    Charts,
    Marked,
    Section,
    Series,
    Table,
    counted,
    duration,
    factor,
    rounded,
)
from hmmbench.report.frames import by_family, by_operation, groups, records
from hmmbench.report.ratios import HEADLINE_OPERATIONS, TINY_STEPS, geometric_mean, leads, ranked
from hmmbench.results.status import TIMING_FAULTS, Status
from hmmbench.results.tables import Run, disturbed, failing


def speed_verdict(bench: Run, cells: pd.DataFrame) -> list[Marked]:
    """Return the headline, then the engine's lead over each rival."""
    failed = cells[failing(cells)]
    problems = [Marked(problem, "bad") for problem in bench.details.get("problems", ())]
    right = ranked(cells)
    wins = right["backend"][right["rank"] == 1].value_counts()
    lines = []
    if len(failed) or problems:
        lines.append(Marked(f"FAILED: {counted(len(failed), 'new failure')} while timing.", "bad"))
    lines += _disturbance(bench, cells)
    if right["backend"].nunique() > 1:
        tally = "".join(f"; {name} in {count}" for name, count in list(wins.items())[1:])
        fastest = f"{wins.index[0]} in {wins.iloc[0]} of {counted(wins.sum(), 'job')}{tally}"
        lines.append(Marked(f"Fastest with a right answer: {fastest}.", "good"))
    elif len(wins):
        lines.append(Marked(f"Timed {wins.index[0]} alone, on {counted(wins.sum(), 'job')}."))
    elif not cells["disturbed"].any():
        lines.append(Marked("No backend gave a right answer within the time budget.", "known"))
    several = len(by_family(cells)) > 1
    lines += [
        Marked(
            f"On {lead.family}, "
            * several
            + f"{REFERENCE} runs at {factor(lead.mean)} the speed of {lead.rival} "
            f"(geometric mean of {counted(lead.n_jobs, 'job')}; worst {factor(lead.worst)})."
        )
        for lead in leads(cells, (Status.OK,))
        if not lead.rival.endswith("alone")
    ]
    unranked = {
        "Out of time": cells["status"] == Status.TIMEOUT,
        "Imprecise": cells["status"] == Status.IMPRECISE,
        "Met a known finding": cells["known"] != "",
    }
    for reason, chosen in unranked.items():
        jobs = [f"{b} ({counted(len(own), 'job')})" for b, own in groups(cells[chosen], "backend")]
        if jobs:
            lines.append(Marked(f"{reason}, so not ranked: {', '.join(jobs)}.", "known"))
    return [*lines, *problems]


def _disturbance(bench: Run, cells: pd.DataFrame) -> list[Marked]:
    loads = bench.table["load"][disturbed(bench.table)]
    if loads.empty:
        return []
    jobs = cells.drop_duplicates(["case", "operation"])["disturbed"]
    effect = "They are left out."
    if jobs.any():
        effect = (
            f"Nothing is ranked on them, which leaves out {jobs.sum()} of "
            f"{counted(len(jobs), 'job')}. Run again on a quiet machine, or with fewer --threads."
        )
    text = (
        f"Disturbed by load: other programs took {loads.median():.1f} of the run's cores during "
        f"{len(loads):,} of {counted(bench.table['load'].count(), 'sample')}. {effect}"
    )
    return [Marked(text, "known" if jobs.any() else "quiet")]


def headline_ratios(cells: pd.DataFrame) -> Section:
    """Return the geometric means and worst cells, with wrong answers kept apart."""
    views = {
        (Status.OK,): "Right answers only.",
        (
            Status.OK,
            Status.WRONG,
            Status.IMPRECISE,
            Status.SKIPPED,
        ): "Counting the times of wrong answers too.",
    }
    blocks: list[Block] = []
    shown, several = None, len(by_family(cells)) > 1
    for statuses, note in views.items():
        rows = [
            [lead.family] * several
            + [lead.rival, str(lead.n_jobs), factor(lead.mean), factor(lead.worst), lead.worst_job]
            for lead in leads(cells, statuses)
        ]
        if rows and rows != shown:
            shown = rows
            header = ["on"] * several + ["against", "jobs", "geometric mean", "worst", "worst job"]
            blocks += [note, Table(header, rows, keys=1 + several)]
    counted_in = [name for name in HEADLINE_OPERATIONS if name in set(cells["operation"])]
    method = (
        f"A rival's time at its fastest setting over that of {REFERENCE}, "
        f"on {', '.join(counted_in)}."
    )
    if cells["e_step_seconds"].notna().any():
        method += f" An E-step is set against a whole update, from {TINY_STEPS:,} steps up."
    return Section("Speed ratios", [method, *blocks] if blocks else [])


def ratios_by_operation(cells: pd.DataFrame) -> Section:
    tables = [
        by_operation(peers, _summary)
        for _, peers in by_family(cells[cells["backend"] != REFERENCE])
        if peers["ratio"].notna().any()
    ]
    note = (
        f"Time over that of {REFERENCE}: the geometric mean, and the number of cases that the "
        "backend got right in time."
    )
    return Section("Speed by backend and operation", [note, *tables] if tables else [])


def fastest(cells: pd.DataFrame) -> Section:
    """Return the fastest right backend of each job, and the runner-up."""
    rows = []
    for (case, operation), right in groups(ranked(cells), ["case", "operation"]):
        first, *others = records(right.sort_values("rank"))
        row = [case, operation, first.backend, _time(first)]
        rows.append([*row, *_runner_up(first, others[0])] if others else [*row, "", ""])
    header = ["case", "operation", "fastest", "median (95% interval)", "next", "takes"]
    width = len(header) if any(row[-1] for row in rows) else -2
    table = Table(header[:width], [row[:width] for row in rows], keys=2)
    return Section("Fastest right backend", [table] if rows else [])


def timing_failures(cells: pd.DataFrame) -> Section:
    rows = [
        [row.backend, row.case, row.operation, _status(row), row.message]
        for row in records(cells[failing(cells)])
    ]
    table = Table(["backend", "case", "operation", "status", "why"], rows, keys=4)
    return Section("New failures while timing", [table] if rows else [])


def remarks(cells: pd.DataFrame) -> Section:
    """Return what is said of right answers, such as the objective that training reached."""
    said = cells[cells["status"].eq(Status.OK) & cells["message"].ne("")]
    rows = [[row.case, row.operation, row.backend, row.message] for row in records(said)]
    table = Table(["case", "operation", "backend", "remark"], rows, keys=3)
    return Section("Remarks on right answers", [table] if rows else [])


def ratio_charts(cells: pd.DataFrame) -> Section:
    peers = ranked(cells).dropna(subset="ratio").query("backend != @REFERENCE")
    panels = []
    for operation, rows in groups(peers, "operation"):
        cases = [case for case in cells["case"].unique() if case in set(rows["case"])]
        series = [
            Series(
                backend,
                list(r["ratio"]),
                list(map(cases.index, r["case"])),
                list(r["ratio_spread"]),
            )
            for backend, r in groups(rows, "backend")
        ]
        panels.append(
            Chart(operation, f"time over {REFERENCE}'s", "", series, rows=cases, baseline=1)
        )
    caption = f"Right answers, with 95% intervals. Left of the line is faster than {REFERENCE}."
    return Section("Ratios for each shape", [Charts(caption, panels)] if panels else [])


def all_timings(cells: pd.DataFrame) -> Section:
    shapes = ["case", "structure", "states", "symbols", "sequences", "length", "steps"]
    shape_rows = [
        [row.case, row.structure, *("" if pd.isna(size) else f"{size:,}" for size in row[2:])]
        for row in records(cells[shapes].drop_duplicates("case"))
    ]
    header = ["case", "operation", "backend", "status", "median (95% interval)", "ratio"]
    rows = [
        [
            *(row.case, row.operation, row.backend, _status(row), _time(row)),
            factor(row.ratio, row.ratio_spread)
            if row.status == Status.OK and row.backend != REFERENCE
            else "",
            *(str(row.samples), duration(row.first_call_seconds), rounded(row.peak_mb)),
        ]
        for row in records(cells[~cells["status"].isin([Status.UNSUPPORTED, Status.UNAVAILABLE])])
    ]
    every_cell = Table([*header, "samples", "first call", "peak MB"], rows, 3, "Every cell")
    return Section("Shapes and timings", [Table(shapes, shape_rows), every_cell])


def _summary(rows: pd.DataFrame) -> Marked:
    right = rows["ratio"][rows["status"] == Status.OK].dropna()
    if right.empty:
        statuses = rows["status"].mask(
            rows["disturbed"] & rows["status"].eq(Status.OK), "disturbed"
        )
        return Marked(statuses.mode().iloc[0], "quiet")
    return Marked(f"{factor(geometric_mean(right))} ({len(right)})")


def _runner_up(first: Any, second: Any) -> list[str]:
    return [second.backend, factor(second.seconds / first.seconds)]


def _time(row: Any) -> str:
    if not row.spread >= 1:
        return duration(row.seconds)
    low, high = duration(row.seconds / row.spread), duration(row.seconds * row.spread)
    return f"{duration(row.seconds)} ({low} to {high})"


def _status(row: Any) -> Marked:
    if row.status == Status.OK:
        return Marked("ok, disturbed", "quiet") if row.disturbed else Marked(Status.OK, "good")
    if row.known:
        return Marked(f"{row.status}: {row.known}", "known")
    return Marked(row.status, "bad" if row.status in TIMING_FAULTS else "quiet")
