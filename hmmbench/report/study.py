"""A result folder, boiled down to what the sections of its report share."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import Marked
from hmmbench.report import ratios
from hmmbench.results.status import RAN, Status
from hmmbench.results.tables import Run, failing


@dataclass(frozen=True)
class Entrant:
    """A backend as a way of running a library.

    Attributes:
        mode: Empty if it is the only way, or the folder does not say.
    """

    name: str
    library: str
    version: str
    mode: str
    default: bool

    @property
    def label(self) -> list[Marked]:
        return [Marked(self.name), Marked(role([self]), "quiet")]


def role(modes: list[Entrant]) -> str:
    """Say what a backend is, or what a library's several defaults are."""
    if modes[0].name == REFERENCE:
        return "hmmbench's own engine"
    names = ", ".join(each.mode for each in modes)
    return modes[0].mode and f"{'default' if modes[0].default else 'not the default'}: {names}"


@dataclass(frozen=True)
class Study:
    check: Run | None = None
    bench: Run | None = None

    @property
    def parts(self) -> dict[str, Run]:
        return {name: run for name, run in (("check", self.check), ("bench", self.bench)) if run}

    @cached_property
    def cells(self) -> pd.DataFrame:
        """A row for each backend and job that was timed. There must be a bench."""
        assert self.bench
        return ratios.cells(self.bench)

    @cached_property
    def answers(self) -> list[pd.DataFrame]:
        """The checks, and the timed cells. Running out of a benchmark's time is no answer."""
        tables = [self.check.table] if self.check else []
        if self.bench:
            tables.append(self.cells[self.cells["status"] != Status.TIMEOUT])
        return tables

    @cached_property
    def tally(self) -> pd.DataFrame:
        """The number ``n`` of each outcome, for each backend and operation.

        ``timed`` marks the answers that the bench judged, and ``new`` those that fail the run.
        """
        keys = ["backend", "operation", "status", "known"]
        marked = pd.concat(
            t[keys].assign(new=failing(t), timed="seconds" in t) for t in self.answers
        )
        return marked.groupby(list(marked), sort=False).size().reset_index(name="n")

    @cached_property
    def judged(self) -> pd.DataFrame:
        """The part of the tally in which a backend was really asked."""
        return self.tally[self.tally["status"].isin(RAN)]

    @cached_property
    def entrants(self) -> dict[str, Entrant]:
        """The backends by name: the engine, then each library with its default first."""
        found = {}
        for run in self.parts.values():
            declared = {each["name"]: each for each in run.details.get("backends", ())}
            ways = Counter((each.get("library"), each.get("mode")) for each in declared.values())
            versions = run.table.groupby("backend", sort=False)["version"].first()
            for name, version in zip(map(str, versions.index), versions, strict=True):
                said = declared.get(name, {})
                mode, library = said.get("mode", ""), said.get("library", "")
                # A subclass of an adapter inherits its mode, but is a rival of its own.
                if not (mode and library) or (
                    ways[library, mode] > 1 and not name.startswith(library)
                ):
                    mode, library = "", name
                found[name] = Entrant(name, library, version, mode, not mode or said["default"])
        order = sorted(
            found.values(), key=lambda e: (e.name != REFERENCE, e.library, not e.default)
        )
        return {entrant.name: entrant for entrant in order}

    def among(self, table: pd.DataFrame) -> list[Entrant]:
        """Return the backends that have a row in a table."""
        present = set(table["backend"].unique())
        return [entrant for name, entrant in self.entrants.items() if name in present]

    @cached_property
    def findings(self) -> dict[str, dict[str, Any]]:
        described = self.check.details.get("findings", ()) if self.check else ()
        return {finding["name"]: finding for finding in described}

    @property
    def examples(self) -> list[dict[str, Any]]:
        return list(self.check.details.get("counterexamples", ())) if self.check else []
