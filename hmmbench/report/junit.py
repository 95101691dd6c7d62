"""The checks as JUnit XML: a suite per backend, and a test for each operation and outcome."""

import os
from collections.abc import Mapping
from typing import Any, TypeAlias
from xml.etree import ElementTree

from hmmbench.core.escaping import printable
from hmmbench.core.files import write_text
from hmmbench.display.document import counted
from hmmbench.report.frames import job_name, records
from hmmbench.results.status import Status
from hmmbench.results.tables import Run, failing

JobSeconds: TypeAlias = Mapping[tuple[str, str, str], float]  # By backend, case and operation.

_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def write_junit(
    path: str | os.PathLike[str], check: Run, seconds: JobSeconds | None = None
) -> None:
    """Write the file. A known finding is a skipped test, as an expected failure is in pytest.

    Each new failure is a test of its own. The other rows are far too many for a CI system's view.
    """
    root = ElementTree.Element("testsuites", name="hmmbench")
    limits = {each["name"] for each in check.details.get("findings", ()) if each.get("deliberate")}
    table, job = check.table, ["backend", "case", "operation"]
    # A job's rows come from the same calls, and share its time.
    sharing = table.groupby(job)["status"].transform("size")
    times = [(seconds or {}).get(tuple(key), 0) for key in table[job].to_numpy().tolist()]
    table = table.assign(failed=failing(table), time=times / sharing)
    suites = {name: _child(root, "testsuite", name=name) for name in table["backend"].unique()}

    def case(row: Any, name: str) -> ElementTree.Element:
        attributes = {"classname": row.backend, "name": name, "time": f"{row.time:.6f}"}
        return _child(suites[row.backend], "testcase", **attributes)

    for row in records(table[table["failed"]]):
        outcome = "failure" if row.status == Status.WRONG else "error"
        test = case(row, f"{row.case}: {job_name(row)}")
        _outcome(test, outcome, f"{row.status}: {row.message}", type=row.status)
    alike = table[~table["failed"]].groupby(["backend", "operation", "status", "known"], sort=False)
    summed = alike.agg(time=("time", "sum"), n=("time", "size"), message=("message", "first"))
    for row in records(summed.reset_index()):
        if row.status == Status.OK:
            case(row, row.operation)
            continue
        kind = "deliberate limit" if row.known in limits else "known finding"
        why = f"{kind} {row.known}; " * bool(row.known) + row.status
        test = case(row, f"{row.operation}: {why}")
        _outcome(test, "skipped", f"{why} in {counted(row.n, 'check')}, such as: {row.message}")
    if problems := check.details.get("problems"):
        suite = _child(root, "testsuite", name="run")
        for problem in problems:
            test = _child(suite, "testcase", classname="run", name=problem, time="0")
            _outcome(test, "error", problem)
    for element in (root, *root):
        for attribute, tag in {"tests": "testcase", **_COUNTS}.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
        taken = (float(test.attrib["time"]) for test in element.iter("testcase"))
        element.set("time", f"{sum(taken):.6f}")
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    write_text(path, f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n')


def _outcome(test: ElementTree.Element, tag: str, message: str, **attributes: str) -> None:
    """Some CI systems show the attribute, and others, such as GitLab, the body."""
    _child(test, tag, **attributes, message=message).text = printable(message)


def _child(parent: ElementTree.Element, tag: str, **attributes: str) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {k: printable(v) for k, v in attributes.items()})
