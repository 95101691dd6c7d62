"""The checks as JUnit XML: a suite per backend and a test per row."""

import os
from xml.etree import ElementTree

from hmmbench.core.escaping import printable
from hmmbench.core.files import write_text
from hmmbench.report.correctness import job_name
from hmmbench.report.frames import groups, records
from hmmbench.results.status import Status
from hmmbench.results.tables import Run, failing

_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def write_junit(path: str | os.PathLike[str], check: Run) -> None:
    """Write the file. A known finding is a skipped test, as an expected failure is in pytest."""
    root = ElementTree.Element("testsuites", name="hmmbench")
    for backend, rows in groups(check.table.assign(failed=failing(check.table)), "backend"):
        suite = _child(root, "testsuite", name=backend)
        for row in records(rows):
            test = _child(suite, "testcase", classname=backend, name=f"{row.case}: {job_name(row)}")
            message = f"{row.status}: {row.message}"
            if row.failed:
                outcome = "failure" if row.status == Status.WRONG else "error"
                _child(test, outcome, type=row.status, message=message)
            elif row.status != Status.OK:
                known = f"known finding {row.known}; " if row.known else ""
                _child(test, "skipped", message=known + message)
    if problems := check.details.get("problems"):
        suite = _child(root, "testsuite", name="run")
        for problem in problems:
            test = _child(suite, "testcase", classname="run", name=problem)
            _child(test, "error", message=problem)
    for element in (root, *root):
        for attribute, tag in {"tests": "testcase", **_COUNTS}.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    write_text(path, f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n')


def _child(parent: ElementTree.Element, tag: str, **attributes: str) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {k: printable(v) for k, v in attributes.items()})
