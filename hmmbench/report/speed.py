"""What the timings say: the fastest right backend, and by how much."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import (
    Block,
    Cell,
    Chart,
    Charts,
    Heading,
    Marked,
    Series,
    Table,
    counted,
    duration,
    enumerated,
    factor,
    rounded,
)
from hmmbench.report.correctness import failure_verdict
from hmmbench.report.frames import by_family, groups, heading, operations_in, records, short
from hmmbench.report.ratios import (
    HEADLINE_OPERATIONS,
    TINY_STEPS,
    Lead,
    geometric_mean,
    leads,
    ranked,
    representative,
)
from hmmbench.report.study import Study
from hmmbench.results.status import TIMING_FAULTS, Status
from hmmbench.results.tables import Run, disturbed

_JOB = ["case", "operation"]
# With no more jobs than this, their times are shown at once.
FEW_JOBS = 8


def speed_verdict(bench: Run, cells: pd.DataFrame) -> list[Marked]:
    """Return what failed while timing, and whether the times can be trusted."""
    lines = failure_verdict(bench, cells, "while timing")
    if ranked(cells).empty and not cells["disturbed"].any():
        lines.append(Marked("No backend gave a right answer within the time budget.", "known"))
    return lines + _disturbance(bench, cells)


def _disturbance(bench: Run, cells: pd.DataFrame) -> list[Marked]:
    jobs = cells.drop_duplicates(_JOB)["disturbed"]
    if not jobs.any():
        return []
    load = bench.table["load"][disturbed(bench.table)].median()
    text = (
        f"Disturbed by load: other programs took {load:.1f} of the run's cores, so "
        f"{jobs.sum()} of {counted(len(jobs), 'job')} could not be ranked. Run again on a quiet "
        "machine, or with fewer --threads."
    )
    return [Marked(text, "known")]


def winners(cells: pd.DataFrame, where: str = "") -> list[Marked]:
    """Say who is fastest in how many of these jobs, if any could be ranked."""
    right = ranked(cells)
    wins = right["backend"][right["rank"] == 1].value_counts()
    if wins.empty:
        return []
    jobs = counted(wins.sum(), "job")
    if right["backend"].nunique() == 1:
        return [Marked(f"Timed {wins.index[0]} alone{where}, in {jobs}.")]
    others = "".join(f"; {name} in {count}" for name, count in list(wins.items())[1:])
    fastest = f"{wins.index[0]} in {wins.iloc[0]} of {jobs}{others}"
    return [Marked(f"Fastest with a right answer{where}: {fastest}.")]


def conditions(bench: Run) -> str:
    """Return the threads, the processor and the time budget, in a sentence."""
    machine, threads = bench.details.get("machine", {}), bench.table["threads"].max()
    vectors, budget = machine.get("vector instructions"), bench.details.get("budget")
    facts = [
        "" if pd.isna(threads) else f"{counted(threads, 'thread')} for every backend",
        f"a processor with {vectors}" if vectors else "",
        f"at most {budget:g} s a call" if budget else "",
    ]
    return f"Timed with {enumerated(filter(None, facts))}." if any(facts) else ""


def method(bench: Run) -> list[Block]:
    text = (
        "A job is one operation on one case. Every backend gets the same jobs, and its time counts "
        f"only if its answer is right. {conditions(bench)}"
    )
    if n_disturbed := disturbed(bench.table).sum():
        text += (
            f" Other programs disturbed {n_disturbed:,} of "
            f"{counted(bench.table['load'].count(), 'sample')}, and those count in no ratio."
        )
    return [text]


def unranked(cells: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Return the cells whose times do not count, by reason."""
    reasons = {
        "Out of time": cells["status"] == Status.TIMEOUT,
        "Skipped": cells["status"] == Status.SKIPPED,
        "Imprecise": cells["status"] == Status.IMPRECISE,
        "Met a known finding": cells["known"] != "",
    }
    return {reason: cells[chosen] for reason, chosen in reasons.items() if chosen.any()}


def headline_ratios(cells: pd.DataFrame) -> list[Block]:
    """Return the geometric means and worst jobs, with wrong answers kept apart."""
    text = (
        "Each library's time over the engine's, in whichever of its modes is fastest for the job. "
        "10x means that the engine is ten times as fast, and under 1x that it is slower. Means are "
        "geometric, and the worst job is the one in which the engine does worst."
    )
    if left_out := [name for name in operations_in(cells) if name not in HEADLINE_OPERATIONS]:
        text += (
            f" These figures leave out {enumerated(left_out)}, which some libraries can do only by "
            "a slow detour. The later tables and plots have it."
        )
    if cells["e_step_seconds"].notna().any():
        text += (
            " An E-step, the first half of a Baum-Welch update, is set against the engine's whole "
            f"update, from {TINY_STEPS:,} steps up."
        )
    blocks: list[Block] = []
    for _, rows in by_family(cells):
        right = _leads(rows, Status.OK)
        anyhow = _leads(rows, Status.OK, Status.WRONG, Status.IMPRECISE, Status.SKIPPED)
        blocks += [right] * bool(right.rows)
        if anyhow != right:
            blocks.append(replace(anyhow, folded="Counting the times of wrong answers too"))
    if blocks:
        blocks[:0] = [Heading("How the engine compares"), text]
    for reason, rows in unranked(cells).items():
        jobs = [f"{name} ({counted(len(own), 'job')})" for name, own in groups(rows, "backend")]
        why = " ".join(rows["message"].unique()) if reason == "Skipped" else ""
        blocks.append(Marked(f"{reason}, so not ranked: {', '.join(jobs)}. {why}".strip(), "quiet"))
    return blocks


def _leads(cells: pd.DataFrame, *statuses: Status) -> Table:
    """Return the engine's leads in one family."""
    found, jobs = leads(cells, statuses), records(cells.drop_duplicates(_JOB))
    alone = any(factor(lead.one_thread_mean) for lead in found)
    shape = {f"{row.operation} on {row.case}": _shape(row) for row in jobs}
    rows: list[list[Cell]] = [
        [
            *(lead.rival, str(lead.n_jobs), factor(lead.mean), factor(lead.worst)),
            *[factor(lead.one_thread_mean), factor(lead.one_thread_worst)] * alone,
            [Marked(lead.worst_job), Marked(shape[lead.worst_job], "quiet")],
        ]
        for lead in found
    ]
    [(family, _)] = by_family(cells)
    one_thread = ["Mean, one thread", "Worst, one thread"] * alone
    return Table([heading(family), "Jobs", "Mean", "Worst", *one_thread, "Worst job"], rows)


def _shape(row: Any) -> str:
    sizes = {"state": row.states, "sequence": row.sequences, "step": row.steps}
    return ", ".join(counted(size, noun) for noun, size in sizes.items() if not pd.isna(size))


def leads_in_brief(cells: pd.DataFrame) -> list[Block]:
    """Return one table, with a row that names each family."""
    found = [lead for lead in leads(cells, (Status.OK,)) if not lead.rival.endswith("alone")]
    width = 4 if any(factor(lead.one_thread_mean) for lead in found) else 3

    def row(lead: Lead) -> list[str]:
        pairs = (lead.mean, lead.worst), (lead.one_thread_mean, lead.one_thread_worst)
        figures = (factor(mean) and f"{factor(mean)} ({factor(worst)})" for mean, worst in pairs)
        return [lead.rival, str(lead.n_jobs), *figures][:width]

    rows: list[Sequence[Cell]] = []
    for family, own in groupby(found, key=lambda lead: lead.family):
        rows += [[Marked(f"On {family}:", "quiet"), *[""] * (width - 1)], *map(row, own)]
    header = ["Time over the engine's", "Jobs", "Mean (worst)", "On one thread"]
    return [Table(header[:width], rows, prose=True)] if rows else []


def ratios_by_operation(study: Study) -> list[Block]:
    blocks: list[Block] = []
    for family, peers in by_family(study.cells[study.cells["backend"] != REFERENCE]):
        if peers["ratio"].notna().any():
            peers = _offered(peers)
            operations = operations_in(peers)
            cells = {key: _summary(rows) for key, rows in groups(peers, ["backend", "operation"])}
            rows = [
                [entrant.label, *(cells.get((entrant.name, name), []) for name in operations)]
                for entrant in study.among(peers)
            ]
            blocks.append(Table([heading(family), *map(short, operations)], rows))
    note = "Each mode's time over the engine's, as a mean over the cases that it got right in time."
    return [Heading("By mode and operation"), note, *blocks] if blocks else []


def shapes(cells: pd.DataFrame) -> list[Block]:
    sizes = ["states", "symbols", "sequences", "length", "steps"]
    rows = [
        [row.case, row.structure, *("" if pd.isna(size) else f"{size:,}" for size in row[2:])]
        for row in records(cells[["case", "structure", *sizes]].drop_duplicates("case"))
    ]
    header = ["Case", "Transitions", "States", "Symbols", "Sequences", "Longest", "Steps in all"]
    note = "The plots and tables below go by these names. Look for the shape nearest to your own."
    return [Heading("The cases that were timed"), note, Table(header, rows)]


def ratio_charts(cells: pd.DataFrame) -> list[Block]:
    peers = ranked(cells).dropna(subset="ratio").query("backend != @REFERENCE")
    caption = "Right answers, with 95% intervals. Left of the line is faster than the engine."
    blocks: list[Block] = []
    for family, timed in by_family(peers):
        panels = []
        for operation, rows in groups(timed, "operation"):
            cases = [case for case in cells["case"].unique() if case in set(rows["case"])]
            series = [
                Series(
                    b, list(r["ratio"]), list(map(cases.index, r["case"])), list(r["ratio_spread"])
                )
                for b, r in groups(rows, "backend")
            ]
            label = "time over the engine's"
            panels.append(Chart(operation, label, "", series, rows=cases, baseline=1))
        blocks += [Heading(f"{heading(family)}, case by case"), Charts(caption, panels)]
    return blocks


def fastest(cells: pd.DataFrame, intervals: bool = True) -> list[Block]:
    """Return the fastest right backend of each job, and the runner-up."""
    rows = []
    for (case, operation), right in groups(ranked(cells).sort_index(), _JOB):
        first, *others = sorted(records(right), key=lambda row: row.rank)
        row = [
            case,
            operation,
            first.backend,
            _time(first) if intervals else duration(first.seconds),
        ]
        second = [
            f"{each.backend}, {factor(each.seconds / first.seconds)} as long" for each in others
        ]
        rows.append([*row, "".join(second[:1])])
    header = ["Case", "Operation", "Fastest", "Time" + " (95% interval)" * intervals, "Runner-up"]
    width = len(header) if any(row[-1] for row in rows) else -1
    folded = "The fastest backend in each job" if len(rows) > FEW_JOBS else ""
    table = Table(header[:width], [row[:width] for row in rows], 2, folded, prose=not intervals)
    return [table] if rows else []


def all_timings(cells: pd.DataFrame) -> list[Block]:
    header = ["Case", "Operation", "Backend", "Answer", "Time (95% interval)", "Over the engine's"]
    rows: list[list[Cell]] = [
        [
            *(row.case, row.operation, row.backend, _status(row), _time(row)),
            factor(row.ratio, row.ratio_spread)
            if row.status == Status.OK and row.backend != REFERENCE
            else "",
            *(duration(row.one_thread_seconds), duration(row.first_call_seconds)),
            *(rounded(row.peak_mb), str(row.samples)),
        ]
        for row in records(_offered(cells))
    ]
    header += ["One thread", "First call", "Peak MB", "Samples"]
    note = "A time is the median of warm calls. The first call may include compiling."
    every = Table(header, rows, 3, "Every backend in every job")
    return [Heading("Times"), note, *fastest(cells), every]


def _offered(cells: pd.DataFrame) -> pd.DataFrame:
    return cells[~cells["status"].isin([Status.UNSUPPORTED, Status.UNAVAILABLE])]


def _summary(rows: pd.DataFrame) -> list[Marked]:
    right = rows[rows["status"].eq(Status.OK) & rows["ratio"].notna()]
    if right.empty:
        statuses = rows["status"].mask(
            rows["disturbed"] & rows["status"].eq(Status.OK), "disturbed"
        )
        return [Marked(statuses.mode().iloc[0], "quiet")]
    alone = factor(geometric_mean(representative(right["one_thread_ratio"])))
    return [
        Marked(f"{factor(geometric_mean(right['ratio']))} in {counted(len(right), 'case')}"),
        Marked(alone and f"{alone} on one thread", "quiet"),
    ]


def _time(row: Any) -> str:
    if not row.spread >= 1:
        return duration(row.seconds)
    low, high = duration(row.seconds / row.spread), duration(row.seconds * row.spread)
    return f"{duration(row.seconds)} ({low} to {high})"


def _status(row: Any) -> list[Marked]:
    if row.status == Status.OK:
        right = Marked("right, disturbed") if row.disturbed else Marked("right", "good")
        return [right, Marked(row.message, "quiet")]  # Such as the objective that training reached.
    if row.known:
        return [Marked(row.status, "known"), Marked(row.known, "quiet")]
    return [Marked(row.status, "bad" if row.status in TIMING_FAULTS else "quiet")]
