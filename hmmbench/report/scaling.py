"""How cost follows the size of a problem: growth, use of the processor, and memory."""

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import (
    Block,
    Chart,
    Charts,
    Heading,
    Series,
    Table,
    enumerated,
    rounded,
)
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.report.frames import groups, records
from hmmbench.report.ratios import HEADLINE_OPERATIONS, ranked
from hmmbench.results.status import Status
from hmmbench.results.tables import Run

_MANY_STATES = 64
_PRODUCTS = {name: each.products for name, each in OPERATIONS.items() if each.products}
_SMALLEST_MB = 0.1


def growth(cells: pd.DataFrame, size: str) -> list[Block]:
    """Return time per step against "states" or "length", over cases that differ in that."""
    right = ranked(cells).dropna(subset=[size, "steps"])
    right = right[right["operation"].isin(HEADLINE_OPERATIONS)]
    right = right.assign(nanoseconds=1e9 * right["seconds"] / right["steps"].astype(float))
    fixed = ["length"] if size == "states" else ["states", "sequences"]
    families = [rows for _, rows in groups(right, ["structure", "symbols", *fixed])]
    family = max(families, key=lambda rows: rows[size].nunique(), default=right)
    if family[size].nunique() < 2:
        return []
    family = family.drop_duplicates(["backend", "operation", size])
    panels = [
        Chart(
            operation,
            size,
            "nanoseconds a step",
            [
                Series(backend, sorted(own[size]), list(own.sort_values(size)["nanoseconds"]))
                for backend, own in groups(rows, "backend")
            ],
        )
        for operation, rows in groups(family, "operation")
    ]
    sizes = sorted(family[size].unique())
    rows = [
        [*key, *map(rounded, own.set_index(size)["nanoseconds"].reindex(sizes))]
        for key, own in groups(family, ["operation", "backend"])
    ]
    header = ["Operation", "Backend", *(f"{size} {value:,}" for value in sizes)]
    caption = f"The time for one step of a sequence, on {enumerated(family['case'].unique())}."
    table = Table(header, rows, 2, f"Nanoseconds a step, by {size}")
    return [Heading(f"Growth with {size}"), Charts(caption, panels), table]


def share_of_peak(bench: Run, cells: pd.DataFrame) -> list[Block]:
    """Return the engine's arithmetic rate at many states, against a large matrix product's."""
    peak = bench.details.get("matrix_product_gflops")
    dense = cells[
        cells["backend"].eq(REFERENCE)
        & cells["status"].eq(Status.OK)
        & ~cells["disturbed"]
        & cells["structure"].eq("dense")
        & cells["operation"].isin(list(_PRODUCTS))
        & (cells["states"].fillna(0) >= _MANY_STATES)
    ]
    if not peak or dense.empty:
        return []
    rows = []
    for row in records(dense):
        products = _PRODUCTS[row.operation] * (row.steps - row.sequences)
        rate = 2 * row.states**2 * products / row.seconds / 1e9
        rows.append([row.case, row.operation, rounded(rate), f"{rate / peak:.0%}"])
    table = Table(
        ["Case", "Operation", "GFLOP/s", "Share of that"], rows, 2, "Cases of many states"
    )
    note = (
        f"A large float64 matrix product reaches {rounded(peak)} GFLOP/s here. The engine is "
        "credited with 2 flops a transition for likelihood, 4 for posteriors, 6 for Baum-Welch."
    )
    return [Heading("How much of the processor the engine uses"), note, table]


def memory(cells: pd.DataFrame) -> list[Block]:
    """Return the peak memory on the two cases that need the most."""
    right = cells[cells["status"].eq(Status.OK)].dropna(subset=["seconds", "peak_mb"])
    hungriest = right.groupby("case")["peak_mb"].mean().nlargest(2).index
    panels, blocks = [], list[Block]()
    for case in hungriest:
        rows = right[right["case"] == case]
        operations = list(rows["operation"].unique())
        series, table = [], []
        for backend, own in groups(rows, "backend"):
            megabytes = own.set_index("operation")["peak_mb"]
            places = [operations.index(operation) for operation in megabytes.index]
            series.append(Series(backend, list(megabytes.clip(_SMALLEST_MB)), places))
            table.append([backend, *map(rounded, megabytes.reindex(operations))])
        panels.append(Chart(case, "megabytes", "", series, rows=operations))
        blocks.append(Table(["Backend", *operations], table, folded=f"Peak megabytes on {case}"))
    caption = (
        "How far resident memory rises during one call, the answer included. "
        f"Less than {_SMALLEST_MB} MB is drawn as that."
    )
    return [Heading("Memory"), Charts(caption, panels), *blocks] if panels else []
