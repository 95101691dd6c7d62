"""The checks as JUnit XML: a suite per backend and a test per row."""

import os
from collections.abc import Mapping
from typing import TypeAlias
from xml.etree import ElementTree

from hmmbench.core.escaping import printable
from hmmbench.core.files import write_text
from hmmbench.report.correctness import deliberate_limits, job_name
from hmmbench.report.frames import groups, records
from hmmbench.results.status import Status
from hmmbench.results.tables import Run, failing

JobSeconds: TypeAlias = Mapping[tuple[str, str, str], float]  # By backend, case and operation.

_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def write_junit(
    path: str | os.PathLike[str], check: Run, seconds: JobSeconds | None = None
) -> None:
    """Write the file. A known finding is a skipped test, as an expected failure is in pytest."""
    root = ElementTree.Element("testsuites", name="hmmbench")
    table, limits = check.table, deliberate_limits(check)
    # A job's rows come from the same calls, and share its time.
    sharing = table.groupby(["backend", "case", "operation"])["status"].transform("size")
    for backend, rows in groups(table.assign(failed=failing(table), sharing=sharing), "backend"):
        suite = _child(root, "testsuite", name=backend)
        for row in records(rows):
            time = (seconds or {}).get((backend, row.case, row.operation), 0) / row.sharing
            name = f"{row.case}: {job_name(row)}"
            test = _child(suite, "testcase", classname=backend, name=name, time=f"{time:.6f}")
            message = f"{row.status}: {row.message}"
            if row.failed:
                outcome = "failure" if row.status == Status.WRONG else "error"
                _outcome(test, outcome, message, type=row.status)
            elif row.status != Status.OK:
                kind = "deliberate limit" if row.known in limits else "known finding"
                _outcome(test, "skipped", f"{kind} {row.known}; " * bool(row.known) + message)
    if problems := check.details.get("problems"):
        suite = _child(root, "testsuite", name="run")
        for problem in problems:
            test = _child(suite, "testcase", classname="run", name=problem, time="0")
            _outcome(test, "error", problem)
    for element in (root, *root):
        for attribute, tag in {"tests": "testcase", **_COUNTS}.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
        times = (float(test.attrib["time"]) for test in element.iter("testcase"))
        element.set("time", f"{sum(times):.6f}")
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    write_text(path, f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n')


def _outcome(test: ElementTree.Element, tag: str, message: str, **attributes: str) -> None:
    """Some CI systems show the attribute, and others, such as GitLab, the body."""
    _child(test, tag, **attributes, message=message).text = printable(message)


def _child(parent: ElementTree.Element, tag: str, **attributes: str) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {k: printable(v) for k, v in attributes.items()})
