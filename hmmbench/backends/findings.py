"""Known findings: faults that a library is known to have, read from a file beside its adapter."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from hmmbench.backends.registry import BackendInfo
from hmmbench.core.errors import FormatError
from hmmbench.problems.case import Question, Truth
from hmmbench.problems.catalogue import FAMILIES, OPERATIONS, family_of
from hmmbench.problems.verdict import Symptom, Verdict


@dataclass(frozen=True)
class Finding:
    """One fault. A failure is known only if everything here matches it.

    Attributes:
        versions: The affected versions, such as ">=0.3.3". Pre-releases count by their number.
        when: The property of the input, a trigger of its family; ``limit`` is its threshold.
        example: The built-in case on which the first of ``operations`` shows the fault.
        message: A regular expression that the row's message must contain.
        quantities: The only ones that are wrong, until a second update spreads the fault.
    """

    name: str
    cause: str
    backends: Sequence[str]
    operations: Sequence[str]
    when: str
    symptoms: Sequence[str]
    example: str
    versions: str = ""
    limit: float = 0.0
    message: str = ""
    quantities: Sequence[str] = ()

    def covers(self, info: BackendInfo) -> bool:
        """Whether this is about that backend, in that version."""
        if not {info.name, info.alias} & set(self.backends):
            return False
        try:
            return not self.versions or Version(info.version).base_version in SpecifierSet(
                self.versions
            )
        except InvalidVersion:
            return False

    def explains(self, truth: Truth, question: Question, verdict: Verdict) -> bool:
        """Whether a failure has this symptom, and only on sequences that have the property."""
        if not (
            question.operation in self.operations
            and verdict.symptom in self.symptoms
            and re.search(self.message, verdict.message)
            and (not self.quantities or verdict.quantity in self.quantities or question.update > 1)
        ):
            return False
        present = family_of(truth.case).triggers[self.when](truth, question, self.limit)
        if verdict.sequences is None or len(present) == 1:
            return bool(present.any())
        return bool(present[verdict.sequences].all())


def findings_of(info: BackendInfo) -> list[Finding]:
    """Return what is known of a backend in its installed version."""
    file = info.file and info.file.with_suffix(".findings.toml")
    if file is None or not file.is_file():
        return []
    return [finding for finding in read_findings(file) if finding.covers(info)]


def known(findings: list[Finding], truth: Truth, question: Question, verdict: Verdict) -> str:
    """Return the name of the finding that explains a failure, or "" if none does."""
    explaining = (finding for finding in findings if finding.explains(truth, question, verdict))
    return next((finding.name for finding in explaining), "")


def read_findings(file: Path) -> list[Finding]:
    """Read a TOML file that has one table per finding, under its name."""
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        findings = [Finding(name, **table) for name, table in tables.items()]
        for finding in findings:
            _check(finding)
    except (TypeError, ValueError, re.error) as error:
        raise FormatError(f"{file} is not a file of findings: {error}") from None
    return findings


def _check(finding: Finding) -> None:
    SpecifierSet(finding.versions)
    re.compile(finding.message)
    families = [f for f in FAMILIES.values() if set(finding.operations) <= set(f.operations)]
    choices: dict[str, tuple[Sequence[str], Sequence[str]]] = {
        "operations": (finding.operations, list(OPERATIONS)),
        "symptoms": (finding.symptoms, list(Symptom)),
        "when": ([finding.when], [name for f in families for name in f.triggers]),
    }
    for key, (given, allowed) in choices.items():
        if not given or not set(given) <= set(allowed):
            raise ValueError(f"{key} of {finding.name} must be drawn from {', '.join(allowed)}.")
