"""Storing a run, with a record of where it ran, and rebuilding the folder's reports."""

import os
import platform
import re
import shlex
import sys
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any

import pandas as pd
import psutil

from hmmbench.report.junit import write_junit
from hmmbench.report.pages import write_pages
from hmmbench.report.summary import full_report
from hmmbench.results.folder import PartName, Results, read_results, write_part

_LIBRARIES = (
    "hmmbench", "numpy", "numba", "scipy", "hmmlearn", "pomegranate", "torch", "dynamax", "jax",
    "nltk",
)  # fmt: skip


def publish(
    out: str | os.PathLike[str],
    name: PartName,
    table: pd.DataFrame,
    details: Mapping[str, Any],
    files: Mapping[str, str] | None = None,
) -> Results:
    """Replace one command's part of a result folder, and return the whole folder.

    ``files`` are the counterexamples, by file name.
    """
    write_part(out, name, table, {**_circumstances(), **details}, files or {})
    results = read_results(out)
    write_pages(results.path / "report", full_report(results))
    if name == "check" and results.check:
        write_junit(results.path / "junit.xml", results.check)
    return results


def _circumstances() -> dict[str, Any]:
    versions = {"python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            versions[library] = metadata.version(library)
    program = Path(sys.argv[0])
    name = program.parent.name if program.name == "__main__.py" else program.name
    return {
        "command": shlex.join([name, *sys.argv[1:]]),
        "date": datetime.now(UTC).isoformat(timespec="seconds"),
        "machine": {
            "processor": _processor(),
            "cores": os.cpu_count(),
            "memory": f"{psutil.virtual_memory().total / 2**30:.0f} GiB",
            "system": f"{platform.system()} {platform.machine()}",
        },
        "versions": versions,
    }


def _processor() -> str:
    with suppress(OSError):
        if match := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return match[1]
    return platform.processor()
