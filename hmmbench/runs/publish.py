"""Storing a run, with a record of where it ran, and rebuilding the folder's reports."""

import os
import platform
import re
import shlex
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any

import psutil

from hmmbench.backends.log import write_logs
from hmmbench.backends.registry import BackendInfo
from hmmbench.core.cores import usable_cores
from hmmbench.report.junit import JobSeconds, write_junit
from hmmbench.report.pages import write_pages
from hmmbench.report.summary import full_report
from hmmbench.results.folder import write_run
from hmmbench.results.tables import Command, Run

_OUR_LIBRARIES = ("hmmbench", "numpy", "numba", "scipy")
_DECLARED = ("name", "version", "precision", "library", "mode", "default", "pooled", "versions")


def publish(
    out: str | os.PathLike[str],
    name: Command,
    run: Run,
    backends: Sequence[BackendInfo] = (),
    files: Mapping[str, str] | None = None,
    seconds: JobSeconds | None = None,
) -> None:
    """Replace one command's part of a result folder. ``files`` are its counterexamples, by name."""
    details = {**_circumstances(backends), **run.details}
    results = write_run(out, name, run.table, details, files or {})
    write_logs(results.path, name, {info.name: info.log for info in backends})
    write_pages(results.path / "report", full_report(results))
    if name == "check" and results.check:
        write_junit(results.path / "junit.xml", results.check, seconds)


def _circumstances(backends: Sequence[BackendInfo]) -> dict[str, Any]:
    from hmmbench.core.processor import vector_instructions  # Numba is slow to import.

    versions = {"python": platform.python_version()}
    # A backend in another interpreter has versions of its own, which its entry below holds.
    here = [info for info in backends if not info.elsewhere]
    theirs = (name for info in here for name in (info.library, *info.versions) if name)
    for library in (*_OUR_LIBRARIES, *theirs):
        with suppress(metadata.PackageNotFoundError):
            versions[library] = metadata.version(library)
    program = Path(sys.argv[0])
    name = program.parent.name if program.name == "__main__.py" else program.name
    return {
        "command": shlex.join([name, *sys.argv[1:]]),
        "date": datetime.now(UTC).isoformat(timespec="seconds"),
        "machine": {
            "processor": _processor(),
            "vector instructions": vector_instructions() or "unknown",
            "cores": usable_cores(),
            "memory": f"{psutil.virtual_memory().total / 2**30:.0f} GiB",
            "system": f"{platform.system()} {platform.machine()}",
        },
        "versions": versions,
        "backends": [{key: getattr(info, key) for key in _DECLARED} for info in backends],
    }


def _processor() -> str:
    with suppress(OSError):
        if match := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return match[1]
    return platform.processor()
