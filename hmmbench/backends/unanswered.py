"""Verdicts on the questions that a backend is not asked, or does not answer."""

from hmmbench.backends.registry import BackendInfo
from hmmbench.backends.worker import WorkerFailure
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.problems.verdict import Symptom, Verdict
from hmmbench.results.status import Status


def refusal(info: BackendInfo, case: Case, operation: str) -> Verdict | None:
    """Return why a backend is not asked, if it is not."""
    if info.status != Status.OK:
        return Verdict(operation, info.status, info.message)
    if operation not in info.operations:
        near = info.misspelt.get(operation)
        hint = f" Is {near} a misspelling of it?" if near else ""
        return Verdict(operation, Status.UNSUPPORTED, f"It has no {operation} method.{hint}")
    if lacking := ", ".join(sorted(OPERATIONS[operation].features(case) - info.supports)):
        return Verdict(operation, Status.UNSUPPORTED, f"It does not declare support for {lacking}.")
    if "model" in OPERATIONS[operation].arguments and not case.representable(info.precision):
        return Verdict(operation, Status.SKIPPED, f"A parameter is too small for {info.precision}.")
    return None


def changed_input(names: list[str]) -> Verdict:
    message = f"It changed its input: {', '.join(names)}."
    return Verdict("input", Status.WRONG, message, Symptom.CHANGED_INPUT)


def failed(quantity: str, failure: WorkerFailure) -> Verdict:
    """Return the verdict on a call that gave no answer."""
    symptom = Symptom.LOST_PROCESS if failure.lost else Symptom.EXCEPTION
    return Verdict(quantity, failure.status, failure.message, symptom)
