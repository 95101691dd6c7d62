"""The conformance suite as pytest tests.

This is imported, not registered with pytest, so a project that does not use it never loads it.
"""

import os
import warnings
import weakref
from collections.abc import Callable, Iterable
from functools import lru_cache

import pytest

from hmmbench.backends import registry
from hmmbench.backends.offers import offered
from hmmbench.checking.examiner import Examiner, Row
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import asks, family_of, select_operations, truth_of
from hmmbench.problems.suite import select_cases
from hmmbench.results.status import Status

# Shared, so that the tests of several backends compute each truth once.
_truth = lru_cache(maxsize=128)(truth_of)


def conformance_tests(
    backend: registry.BackendLike,
    *,
    cases: Iterable[str] = (),
    operations: Iterable[str] = (),
    seed: int = 0,
    thorough: bool = False,
    timeout: float | None = None,
    in_process: bool = False,
) -> Callable[..., None]:
    """Return a test of one backend, parametrised by case and operation.

    Assign it to a name that starts with ``test_``. The arguments are those of `check`. What the
    backend does not support is skipped. A known finding is an expected failure, and a strict
    one on its example, so that the test fails once the fault is fixed.
    """
    examiner = Examiner(registry.find(backend, in_process), timeout)
    weakref.finalize(examiner, examiner.worker.close)
    asked = select_operations(operations)
    if not isinstance(backend, str | os.PathLike):
        # With no test at all, a class whose one method is misspelt would pass.
        asked = [name for name in asked if hasattr(backend, name)] or asked[:1]
    jobs = [
        pytest.param(case, operation, id=f"{case.name}-{operation}")
        for case in select_cases(cases, seed, thorough)
        for operation in asked
        if asks(case, operation)
    ]

    @pytest.mark.parametrize(("case", "operation"), jobs)
    def test(case: Case, operation: str, request: pytest.FixtureRequest) -> None:
        try:
            examine(case, operation, request)
        finally:  # pytest shows this with a failure.
            print(examiner.worker.log.take(), end="")

    def examine(case: Case, operation: str, request: pytest.FixtureRequest) -> None:
        info = examiner.info
        if info.status == Status.UNAVAILABLE and examiner.worker.source.registered:
            pytest.skip(info.message)
        if info.status != Status.OK:
            pytest.fail(info.message, pytrace=False)
        if not info.operations:
            said = [f"{info.name} defines no operation.", *info.hints]
            pytest.fail(" ".join(said), pytrace=False)
        for hint in info.hints:
            warnings.warn(hint, stacklevel=1)
        if case.family not in offered(info):
            pytest.skip(f"It has no method for {family_of(case).title}.")
        rows = list(examiner.examine(_truth(case), operation))
        failures = [row for row in rows if row.verdict.failed]
        if new := [row for row in failures if not row.known]:
            pytest.fail(_explain(new), pytrace=False)
        if not failures and not any(row.verdict.status == Status.OK for row in rows):
            pytest.skip(rows[0].verdict.message if rows else "It has no right answer.")
        imprecise = [row for row in rows if row.verdict.status == Status.IMPRECISE]
        if imprecise and not failures:
            pytest.skip(f"Imprecise. {_explain(imprecise)}")
        for finding in examiner.findings:
            if any(row.known == finding.name or row.shows(finding) for row in rows):
                reason = f"{finding.name}: {finding.cause}"
                request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
        if failures:
            pytest.fail(_explain(failures), pytrace=False)

    return test


def _explain(rows: list[Row]) -> str:
    return "\n".join(
        f"After {row.question.update} updates, " * bool(row.question.update) + row.verdict.message
        for row in rows
    )
