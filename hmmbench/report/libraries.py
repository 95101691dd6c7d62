"""The reader's first question: what is each library safe for, and what would be faster?"""

from typing import Any

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import (
    Block,
    Cell,
    Marked,
    Section,
    Table,
    counted,
    enumerated,
    factor,
)
from hmmbench.problems.family import Family
from hmmbench.report.failures import IMPRECISE, mildness
from hmmbench.report.frames import by_family, groups, heading, operations_in, short
from hmmbench.report.ratios import Lead, leads
from hmmbench.report.speed import conditions, winners
from hmmbench.report.study import Entrant, Study, role
from hmmbench.results.status import FAULTS, RAN, Status

# With more backends than this, a terminal shows only each library's default.
_BACKENDS_IN_BRIEF = 6


def overviews(study: Study) -> list[Section]:
    """Return a section for each family, with a row for each library."""
    return [_overview(study, family, rows) for family, rows in by_family(study.judged)]


def overviews_in_brief(study: Study) -> list[Section]:
    """Return a table for each family, of the backends or, if they are many, of the libraries."""
    few = len(study.among(study.judged)) <= _BACKENDS_IN_BRIEF
    sections = []
    for family, judged in by_family(study.judged):
        entrants = study.among(judged)
        shown = {each.name: [each] for each in entrants} if few else _at_default(entrants)
        rows: list[list[Cell]] = []
        for name, modes in shown.items():
            own = _of(judged, modes)
            right = f"{own['n'][own['status'] == Status.OK].sum():,} of {own['n'].sum():,}"
            rows.append([name, right, _unsafe(own) or Marked("(all safe)", "good")])
        header = [heading(family), "Right", "Not safe for" + ", in its default mode" * (not few)]
        sections.append(Section("", [Table(header, rows, prose=True)]))
    return sections


def _at_default(entrants: list[Entrant]) -> dict[str, list[Entrant]]:
    """Return the backends that stand for each library: its defaults or, if none ran, each mode."""
    found: dict[str, list[Entrant]] = {}
    for each in entrants:
        if each.default:
            found.setdefault(each.library, []).append(each)
        elif each.library not in found:
            found[each.name] = [each]
    # A user's own backend keeps its name, whatever library it stands on.
    return {
        name if modes[0].name.startswith(name) else enumerated(m.name for m in modes): modes
        for name, modes in found.items()
    }


def _of(table: pd.DataFrame, modes: list[Entrant]) -> pd.DataFrame:
    return table[table["backend"].isin([mode.name for mode in modes])]


def _overview(study: Study, family: Family[Any, Any], judged: pd.DataFrame) -> Section:
    timed = {f.name: rows for f, rows in by_family(study.cells)} if study.bench else {}
    cells, entrants = timed.get(family.name), study.among(judged)
    libraries = _at_default(entrants)
    rows: list[list[Cell]] = []
    for name, modes in libraries.items():
        own = _of(judged, modes)
        row: list[Cell] = [
            [Marked(f"{name} {modes[0].version}".strip()), Marked(role(modes), "quiet")],
            _safe(own, _of(study.tally, modes)),
            [*_unsafe(own), *_how_often(own, _of(study.tally, modes))],
            _conditions(study, own),
        ]
        rows.append(row if cells is None else [*row, _speed(name, _of(cells, modes), cells)])
    header = ["Library", "Safe for", "Not safe for", "It goes wrong when", "Time it takes"]
    filled = [place for place in range(len(rows[0])) if any(row[place] for row in rows)]
    table = Table([header[i] for i in filled], [[r[i] for i in filled] for r in rows], prose=True)
    tests = ["check"] * bool((~judged["timed"]).any()) + ["timed job"] * bool(judged["timed"].any())
    meaning = f"Safe means right in every {enumerated(tests)} of this run."
    if judged["known"].ne("").any():
        meaning += " A known fault needs a certain kind of input, so see whether yours is listed."
    blocks: list[Block] = [f"{family.about} {meaning}", table]
    if study.bench and cells is not None:
        times = (
            "A job is one operation on one input. A library's time is a mean over jobs that it "
            "got right, as Speed explains."
        )
        blocks += [
            f"{times} {line.text} {conditions(study.bench)}".strip() for line in winners(cells)
        ]
    if sum(map(len, libraries.values())) < len(entrants):
        where = "All checks" if study.check else "Speed"
        blocks.append(Marked(f"These libraries' other modes are under {where}.", "quiet", where))
    return Section(heading(family), blocks)


def _safe(judged: pd.DataFrame, tally: pd.DataFrame) -> list[Marked]:
    unsafe = set(judged["operation"][judged["status"] != Status.OK])
    safe = [name for name in operations_in(judged) if name not in unsafe]
    lines = [Marked(", ".join(map(short, safe)), "good")] if safe else []
    checks = tally[tally["operation"].isin(safe) & ~tally["timed"]]
    if right := checks["n"][checks["status"] == Status.OK].sum():
        lines.append(Marked(counted(right, "check"), "quiet"))
    return [*lines, *_skipped(checks)]


def _unsafe(own: pd.DataFrame) -> list[Marked]:
    """Name the operations that fail, and apart from them those that are no worse than imprecise."""
    failed = operations_in(own[own["status"].isin(FAULTS)])
    rough = operations_in(own[own["status"].eq(Status.IMPRECISE) & ~own["operation"].isin(failed)])
    lines = [Marked(", ".join(map(short, failed)), "bad" if own["new"].any() else "known")]
    lines.append(Marked(f"(only imprecise: {', '.join(map(short, rough))})", "known"))
    return [line for line, names in zip(lines, (failed, rough), strict=True) if names]


def _how_often(judged: pd.DataFrame, tally: pd.DataFrame) -> list[Marked]:
    unsafe = judged["operation"][judged["status"] != Status.OK]
    lines = []
    for timed, rows in groups(tally[tally["operation"].isin(unsafe)], "timed"):
        asked = rows[rows["status"].isin(RAN)]
        if n_off := asked["n"][asked["status"] != Status.OK].sum():
            total = counted(asked["n"].sum(), "timed job" if timed else "check")
            lines.append(Marked(f"off in {n_off:,} of {total}", "quiet"))
    return [*lines, *_skipped(tally[tally["operation"].isin(unsafe) & ~tally["timed"]])]


def _skipped(checks: pd.DataFrame) -> list[Marked]:
    skipped = checks["n"][checks["status"] == Status.SKIPPED].sum()
    return [Marked(f"{counted(skipped, 'check')} skipped", "quiet")] if skipped else []


def _conditions(study: Study, own: pd.DataFrame) -> list[Marked]:
    lines = []
    if n_new := own["n"][own["new"]].sum():
        lines.append(Marked(f"not known: {counted(n_new, 'new failure')}", "bad", "New failures"))
    names = filter(None, own["known"].unique())
    for name in sorted(names, key=lambda name: mildness(study.findings.get(name, {}))):
        finding = study.findings.get(name, {})
        text = finding.get("condition") or name
        if finding.get("deliberate"):
            text += " (by design)"
        elif finding.get("setting"):
            text += " (not by default)"
        lines.append(Marked(text, link=name if finding else ""))
    if own["status"].eq(Status.IMPRECISE).any():
        lines.append(Marked("its precision runs out (imprecise)", link=IMPRECISE))
    return lines


def _speed(name: str, own: pd.DataFrame, cells: pd.DataFrame) -> list[Marked]:
    if name == REFERENCE:
        return [Marked("1x"), Marked("the yardstick", "quiet")]
    timed = own if len(own) else cells[cells["library"] == name]
    lead = _lead(timed)
    if lead is None:
        return [
            Marked("disturbed by load" if timed["disturbed"].any() else "not measured", "quiet")
        ]
    lines = [Marked(f"{factor(lead.mean)} the engine's")]
    if one_thread := factor(lead.one_thread_mean):
        lines.append(Marked(f"{one_thread} on one thread", "quiet"))
    if own.empty:
        return [*lines, Marked("timed in another mode", "quiet")]
    # On the same jobs, or a mode could look faster for having run others.
    done = own.loc[own["status"] == Status.OK, ["case", "operation", "library"]]
    best = _lead(cells.merge(done.drop_duplicates()))
    if best and best.mean < lead.mean / 1.1:
        lines.append(Marked(f"{factor(best.mean)} in its fastest modes", "quiet"))
    return lines


def _lead(cells: pd.DataFrame) -> Lead | None:
    """Return the engine's lead over the fastest of one library's cells."""
    return next(iter(leads(cells.assign(e_step_seconds=float("nan")), (Status.OK,))), None)
