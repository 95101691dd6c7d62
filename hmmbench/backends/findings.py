"""Known findings: faults that a library is known to have, read from a file beside its adapter."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from hmmbench.backends.registry import BackendInfo
from hmmbench.core.arguments import listed
from hmmbench.core.errors import FormatError
from hmmbench.problems.case import Question, Truth
from hmmbench.problems.catalogue import FAMILIES, OPERATIONS, family_of
from hmmbench.problems.verdict import Symptom, Verdict

# A trigger's effect is a first-order estimate, so an error may be this many times as large.
_SLACK = 100
_LISTS = ("backends", "operations", "symptoms", "spreads", "quantities", "cases")


@dataclass(frozen=True)
class Finding:
    """One fault. A failure is known only if all that is given here matches it.

    Attributes:
        condition: What the input is like, in a few words that follow "It goes wrong when".
        versions: The affected versions, such as ">=0.3.3". Pre-releases count by their number.
        when: The property of the input, a trigger of its family; ``limit`` is its threshold.
        cases: The names of the cases on which it happens, with wildcards.
        message: A regular expression that the row's message must contain.
        spreads: Further symptoms, which appear only in the updates after the trigger's.
        quantities: The only ones that are wrong, until a second update spreads the fault.
        example: The built-in case on which the first of ``operations`` shows the fault.
        setting: What has to be set for it to happen, if the library's defaults are not affected.
        deliberate: Whether it is a limit that the library means to have, and so no fault.
    """

    name: str
    cause: str
    condition: str = ""
    backends: Sequence[str] = ()
    versions: str = ""
    operations: Sequence[str] = ()
    when: str = ""
    limit: float = 0.0
    cases: Sequence[str] = ()
    message: str = ""
    symptoms: Sequence[str] = ()
    spreads: Sequence[str] = ()
    quantities: Sequence[str] = ()
    example: str = ""
    setting: str = ""
    deliberate: bool = False

    def covers(self, info: BackendInfo) -> bool:
        """Whether this is about that backend, in that version."""
        if self.backends and not {info.name, info.alias} & set(self.backends):
            return False
        try:
            return not self.versions or Version(info.version).base_version in SpecifierSet(
                self.versions
            )
        except InvalidVersion:
            return False

    def explains(self, truth: Truth, question: Question, verdict: Verdict) -> float:
        """Return how well this explains a failure, from 0 for not at all to 1."""
        direct = _among(verdict.symptom, self.symptoms)
        if not (
            _among(question.operation, self.operations)
            and (direct or verdict.symptom in self.spreads)
            and (not self.cases or any(fnmatchcase(truth.case.name, c) for c in self.cases))
            and re.search(self.message, verdict.message)
            and (_among(verdict.quantity, self.quantities) or question.update > 1)
        ):
            return 0
        if not self.when:
            return 1
        earlier = [question._replace(update=update) for update in range(1, question.update)]
        steps = [*earlier, question] if direct else earlier
        effect = max((self._effect(truth, step, verdict) for step in steps), default=0)
        # Later updates can magnify any slip, so only a first answer's error is held to its cause.
        measurable = verdict.symptom is Symptom.INACCURATE and not earlier
        if measurable and effect * _SLACK < min(verdict.error - verdict.tolerance, 1):
            return 0
        return min(effect, 1)

    def _effect(self, truth: Truth, question: Question, verdict: Verdict) -> float:
        """Return the trigger's effect, or 0 if a sequence is wrong that it does not touch."""
        trigger = family_of(truth.case).triggers.get(self.when)
        if trigger is None:
            return 0
        effects = trigger(truth, question, self.limit)
        if verdict.sequences is None or len(effects) == 1:
            return float(effects.sum())
        touched = effects[verdict.sequences]
        return float(touched.max()) if touched.all() else 0


def _among(value: object, allowed: Sequence[str]) -> bool:
    """A list that is left out allows anything."""
    return not allowed or value in allowed


def findings_of(info: BackendInfo) -> list[Finding]:
    """Return what is known of a backend in its installed version."""
    file = info.file and info.file.with_suffix(".findings.toml")
    if file is None or not file.is_file():
        return []
    return [finding for finding in read_findings(file, info.precision) if finding.covers(info)]


def known(findings: list[Finding], truth: Truth, question: Question, verdict: Verdict) -> str:
    """Return the finding that best explains a failure, or "". Of equals, it is the first."""
    fits = {finding.name: finding.explains(truth, question, verdict) for finding in findings}
    return max(fits, key=fits.__getitem__) if any(fits.values()) else ""


def read_findings(file: Path, precision: str = "float64") -> list[Finding]:
    """Read a TOML file that has one table per finding, under its name.

    A limit may be a table with a number for each precision.
    """
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        return [_parsed(name, table, precision) for name, table in tables.items()]
    except (TypeError, ValueError, re.error) as error:
        raise FormatError(f"{file} is not a file of findings: {error}") from None


def _parsed(name: str, table: Any, precision: str) -> Finding:
    keys = [field.name for field in fields(Finding)[1:]]
    if not isinstance(table, dict):
        raise ValueError(f"{name} stands outside a table. Begin each finding with [its-name].")
    if unknown := [key for key in table if key not in keys]:
        raise ValueError(f"{name} has the key {unknown[0]}, expected some of {', '.join(keys)}.")
    if "cause" not in table or not any(table.get(key) for key in ("when", "message", "cases")):
        raise ValueError(f"{name} needs a cause, and at least one of message, cases and when.")
    read: dict[str, Any] = {key: list(map(str, listed(table.get(key)))) for key in _LISTS}
    limit = table.get("limit", 0)
    limit = limit.get(precision) if isinstance(limit, dict) else limit
    if not isinstance(limit, int | float):
        raise ValueError(f"limit of {name} must be a number, or a table with one for {precision}.")
    read["limit"] = limit
    finding = Finding(name, **table | read)
    SpecifierSet(finding.versions)
    re.compile(finding.message)
    if finding.example and not finding.operations:
        raise ValueError(f"{name} has an example, so it needs the operations that fail on it.")
    families = [f for f in FAMILIES.values() if set(finding.operations) <= set(f.operations)]
    choices: dict[str, tuple[Sequence[str], Sequence[str]]] = {
        "operations": (finding.operations, list(OPERATIONS)),
        "symptoms": (finding.symptoms, list(Symptom)),
        "spreads": (finding.spreads, list(Symptom)),
        "when": (listed(finding.when or None), [name for f in families for name in f.triggers]),
    }
    for key, (given, allowed) in choices.items():
        if not set(given) <= set(allowed):
            raise ValueError(f"{key} of {name} must be drawn from {', '.join(allowed)}.")
    return finding
