"""The default suite fails every planted fault, and passes right backends."""

from functools import cache

import pytest
from faulty_backends import FAULTS
from full_logs import InLogs
from plain_backends import Contrary, Single

from hmmbench.backends import registry
from hmmbench.checking.examiner import Examiner
from hmmbench.problems.hmm.operations import OPERATIONS
from hmmbench.problems.hmm.truth import HMMTruth
from hmmbench.problems.suite import select_cases


@cache
def truths():
    """The whole suite, with the long cases last so that most faults never reach them."""
    cases = [case for case in select_cases() if case.family == "hmm"]
    return [HMMTruth(case) for case in sorted(cases, key=lambda case: case.n_steps > 999)]


def test_every_operation_has_a_planted_fault():
    assert set(FAULTS.values()) == set(OPERATIONS)


@pytest.mark.parametrize("backend", FAULTS)
def test_a_fault_is_caught(backend):
    with Examiner(registry.find(backend)) as examiner:
        rows = (row for truth in truths() for row in examiner.examine(truth, FAULTS[backend]))
        caught = next(row for row in rows if row.verdict.failed)
    assert caught.verdict.status == "wrong"
    assert not caught.known


class SingleInLogs(InLogs):
    precision = "float32"


@pytest.mark.parametrize(
    ("backend", "max_steps", "stride"),
    [(Single, 10**6, 13), (Contrary, 10**4, 11), (SingleInLogs, 10**3, 7), (InLogs, 10**3, 5)],
)
def test_a_right_backend_passes(backend, max_steps, stride):
    small = [truth for truth in truths() if truth.case.n_steps < max_steps]
    chosen = [truth for n, truth in enumerate(small) if not truth.case.combined or n % stride == 0]
    with Examiner(registry.find(backend)) as examiner:
        rows = [
            row for truth in chosen for name in OPERATIONS for row in examiner.examine(truth, name)
        ]
    assert [(row.truth.case.name, row.verdict.message) for row in rows if row.verdict.failed] == []
    assert {row.question.operation for row in rows if row.verdict.status == "ok"} == set(OPERATIONS)
    if backend.precision == "float64":
        assert {row.verdict.status for row in rows} <= {"ok", "unsupported"}
