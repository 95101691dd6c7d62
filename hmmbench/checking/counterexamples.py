"""Turning a backend's failures into small cases, and scripts that need only the library."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite
from time import monotonic
from typing import Any

import jinja2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.backends.registry import BackendInfo
from hmmbench.backends.worker import WorkerFailure
from hmmbench.checking.examiner import Examiner, Row
from hmmbench.checking.shrinking import shrink
from hmmbench.display.document import counted
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import OPERATIONS, family_of, questions, truth_of
from hmmbench.problems.verdict import Symptom, Verdict
from hmmbench.results.status import Status

# For shrinking. A thorough run takes five times as long.
_SECONDS = {"new failure": 10, "known finding": 3, "backend": 25}
_CONVINCING_ERROR = 1e-3
# Messages that quote their input could otherwise make a counterexample of every case.
_WAYS_PER_OPERATION = 8
_TELLING_WORDS = 8


@dataclass(frozen=True, eq=False)
class Counterexample:
    """A failure on a small input.

    Attributes:
        origin: The name of the case on which it was first seen.
        alone: False if it does not happen in a fresh process, and so depends on earlier calls.
    """

    row: Row
    origin: str
    alone: bool = True


def counterexamples(
    examiner: Examiner, rows: list[Row], thorough: bool
) -> Iterator[Counterexample]:
    """Yield one for each known finding, and one for each way in which an operation newly fails."""
    if examiner.info.status != Status.OK:
        return
    findings = {finding.name: finding for finding in examiner.findings}

    def is_example(row: Row) -> bool:
        return bool(row.known) and row.shows(findings[row.known])

    def promise(row: Row) -> tuple[Any, ...]:
        case = row.truth.case
        operations = (row.known and findings[row.known].operations) or list(OPERATIONS)
        # A thorough run shows what its search finds, not what was written down beforehand.
        preferred = case not in family_of(case).stored() if thorough else is_example(row)
        size = case.n_steps * case.sizes["states"] + case.n_parameters
        return operations.index(row.question.operation), not preferred, size

    kinds: dict[object, Row] = {}
    ways: Counter[str] = Counter()
    for row in sorted((row for row in rows if row.verdict.failed), key=promise):
        group = row.known or row.question.operation
        kind = row.known or (group, _way(row.verdict))
        if kind not in kinds and ways[group] < _WAYS_PER_OPERATION:
            kinds[kind] = row
            ways[group] += 1
    patience = 5 if thorough else 1
    deadline = monotonic() + _SECONDS["backend"] * patience
    for row in sorted(kinds.values(), key=lambda row: bool(row.known)):
        allowed = _SECONDS["known finding" if row.known else "new failure"] * patience
        origin, seconds = row.truth.case.name, min(allowed, deadline - monotonic())
        if is_example(row) or row.verdict.status == Status.TIMEOUT or seconds <= 0:
            yield Counterexample(row, origin)
        elif small := _shrunk(examiner, row, seconds):
            yield Counterexample(small, origin)
        else:
            yield Counterexample(row, origin, alone=False)


def fault_of(info: BackendInfo, row: Row) -> tuple[object, ...]:
    """Return what is equal for two failures if they are one fault, in modes of one library."""
    library = info.library if info.mode else info.name
    return library, row.known or (row.truth, row.question, _way(row.verdict))


def script(info: BackendInfo, row: Row) -> str:
    """Return a program that shows the failure with the library alone, if it has a template."""
    template = info.file and info.file.with_suffix(".script.jinja")
    if template is None or not template.is_file():
        return ""
    fields = family_of(row.truth.case).fields(row.isolated)
    right = [f"print({f'Right: {line}'!r})" for line in right_answer(row)]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template.parent),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.from_string(template.read_text(encoding="utf-8")).render(
        backend=info.name,
        precision=info.precision,
        operation=row.question.operation,
        updates=row.question.update,
        heading=f"# {info.library} {info.version}, {row.question.operation}: {row.verdict.message}",
        inputs="\n".join(f"{key} = {_literal(value)}" for key, value in fields.items()),
        right="\n".join(["# Right, by an oracle that shares no code with the library:", *right]),
        **fields,
    )


def input_text(case: Case, limit: int = 300) -> str:
    """Return a case on one line, or its size if it does not fit."""
    if case.n_parameters < limit:
        fields = family_of(case).fields(case)
        text = "; ".join(f"{key} {_literal(value)}" for key, value in fields.items())
        if len(text) <= limit:
            return text.replace("'-inf'", "-inf")  # A case file has to quote it.
    sizes = case.sizes | {"sequences": len(case.data), "steps": case.n_steps}
    return ", ".join(counted(size, nouns.removesuffix("s")) for nouns, size in sizes.items())


def right_answer(row: Row) -> list[str]:
    """Return the truth for a row's question, as one abridged line per array."""
    values = OPERATIONS[row.question.operation].answer.right(row.truth, row.question)
    with np.printoptions(threshold=24, edgeitems=2, precision=12):
        lines = [f"{name} {' '.join(str(_plain(array)).split())}" for name, array in values.items()]
    if row.verdict.symptom is Symptom.EMPTY_ROW:
        lines[0] = f"any distribution for a state with no count, as in: {lines[0]}"
    return lines


def _plain(values: ArrayLike) -> NDArray[Any]:
    """Return states as they are, and the oracle's wider numbers as float64."""
    array = np.asarray(values)
    return array if array.dtype.kind in "iu" else array.astype(float)


def _way(verdict: Verdict) -> tuple[object, ...]:
    """Tell failures apart: by symptom, and exceptions by their first words and their line."""
    if verdict.symptom not in (Symptom.EXCEPTION, Symptom.LOST_PROCESS):
        return (verdict.symptom,)
    words = re.findall(r"\b[^\W\d]+\b", verdict.message)[:_TELLING_WORDS]
    return verdict.symptom, *words, *re.findall(r"\bline \d+", verdict.message)


def _shrunk(examiner: Examiner, row: Row, seconds: float) -> Row | None:
    """Return the same failure on a smaller input, or None if it does not stand alone."""
    operation, first = row.question.operation, row.verdict
    # Do not shrink a gross error into one that could pass for rounding.
    least = min(first.error / 10, _CONVINCING_ERROR) if isfinite(first.error) else 0

    def failure(case: Case) -> Row | None:
        truth = truth_of(case)
        rows = (
            found for asked in questions(truth, operation) for found in examiner.put(truth, asked)
        )
        alike = (
            found
            for found in rows
            if (_way(found.verdict), found.known) == (_way(first), row.known)
            and not found.verdict.error < least
        )
        return next(alike, None)

    with suppress(WorkerFailure):  # Loading a library must not use up the time for shrinking.
        examiner.worker.start()
    small = shrink(row.isolated, lambda case: failure(case) is not None, seconds)
    if not row.known:
        examiner.worker.close()
    return failure(small)


def _literal(value: Any) -> str:
    """Return Python source for a field of a case file."""
    if isinstance(value, dict):
        return " + ".join(f"[{code}] * {count}" for code, count in value["runs"])
    if isinstance(value, list) and isinstance(value[0], list | dict):
        return f"[{', '.join(map(_literal, value))}]"
    return repr(value)
