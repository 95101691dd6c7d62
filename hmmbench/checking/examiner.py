"""Examining one backend: every question gets verdicts, whatever becomes of the call."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from hmmbench.backends.asking import Reply, ask
from hmmbench.backends.registry import REFERENCE, BackendInfo, Source
from hmmbench.backends.worker import Worker, WorkerFailure
from hmmbench.checking.findings import Finding, findings_of, known
from hmmbench.checking.relations import agreement, never_falls, relations
from hmmbench.problems.case import Case, Question
from hmmbench.problems.judge import MalformedAnswer, judge
from hmmbench.problems.tolerance import representable
from hmmbench.problems.truth import Truth
from hmmbench.problems.verdict import Symptom, Verdict

# Seconds for a call on a tiny input. The first call may have to compile.
DEFAULT_TIMEOUT = 30.0
_TIMEOUT_AFTER_A_HANG = 5.0
# After so many dead processes, or half as many hangs, an operation is not tried again.
_MAX_LOSSES = 4


@dataclass(frozen=True, eq=False)
class Row:
    """A verdict in its place. ``path`` is the answer, if that was a wrong path."""

    truth: Truth
    question: Question
    verdict: Verdict
    known: str = ""
    path: Any = None

    def shows(self, finding: Finding) -> bool:
        """Whether this is the job that a finding gives as its example."""
        job = self.truth.case.name, self.question.operation
        return job == (finding.example, finding.operations[0])


class Examiner:
    """Owns a backend's process.

    Args:
        timeout: Seconds for each call. By default the limit grows with the input.
    """

    def __init__(self, source: Source, timeout: float | None = None) -> None:
        # Peers run side by side, and their thread pools would only fight over the cores.
        peer = source.registered and source.name != REFERENCE
        self.worker = Worker(source, threads=1 if peer else None)
        self._timeout = timeout
        self._base_timeout = DEFAULT_TIMEOUT
        self._losses: Counter[str] = Counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.worker.close()

    @property
    def info(self) -> BackendInfo:
        return self.worker.info

    @cached_property
    def findings(self) -> list[Finding]:
        return findings_of(self.info)

    def examine(self, truth: Truth, operation: str) -> Iterator[Row]:
        """Yield the rows of one operation on one case."""
        with truth.lock:
            questions = truth.questions(operation)
        reached = None
        for question in questions:
            if self._losses[operation] >= _MAX_LOSSES:
                why = "Not run: this operation has hung or killed its process too often."
                yield Row(truth, question, Verdict(operation, "skipped", why))
                continue
            for row in self.put(truth, question):
                yield row
                if question.update and row.verdict.quantity == "log_likelihood":
                    if reached is None:
                        reached = truth.weighted(truth.after(0).log_likelihood)
                    yield self._row(truth, question, never_falls(reached, row.verdict))
                    reached = row.verdict.value

    def put(self, truth: Truth, question: Question) -> list[Row]:
        """Ask one question, and judge the answer."""
        case, operation = truth.case, question.operation
        if refused := refusal(self.info, case, operation):
            return [Row(truth, question, refused)]
        try:
            reply = self._ask(question, case)
        except WorkerFailure as failure:
            return [self._row(truth, question, failed(operation, failure))]
        if reply is None:
            why = f"Past the size that {self.info.name} is checked on."
            return [Row(truth, question, Verdict(operation, "skipped", why))]
        with truth.lock:
            verdicts = judge(truth, question, reply.answer, self.info.precision)
        if reply.changed:
            message = f"It changed its input: {', '.join(reply.changed)}."
            verdicts.append(Verdict("input", "wrong", message, Symptom.CHANGED_INPUT))
        if all(verdict.status == "ok" for verdict in verdicts):
            verdicts += self._relations(truth, question, reply.answer)
        wrong_path = operation == "viterbi" and verdicts[0].symptom is Symptom.INACCURATE
        path = reply.answer if wrong_path else None
        return [self._row(truth, question, verdict, path) for verdict in verdicts]

    def _relations(self, truth: Truth, question: Question, first: Any) -> Iterator[Verdict]:
        def again(case: Case, calls: int = 1) -> Any:
            reply = self._ask(question, case, calls)
            return reply and reply.answer

        for name, relation in relations(truth.case, question).items():
            try:
                second = relation(again, truth.case, question.operation)
                with truth.lock:
                    verdict = agreement(name, truth, question, first, second, self.info.precision)
            except WorkerFailure as failure:
                verdict = failed(name, failure)
            except (MalformedAnswer, IndexError, TypeError, ValueError) as error:
                message = f"With {name.replace('_', ' ')}, the answer is malformed: {error}"
                verdict = Verdict(name, "wrong", message, Symptom.MALFORMED)
            yield verdict

    def _ask(self, question: Question, case: Case, calls: int = 1) -> Reply | None:
        # Room for plain Python: a millisecond a step, and more for each pair of states.
        work = case.n_steps * max(1, question.update) * calls * (1e-3 + 3e-6 * case.n_states**2)
        timeout = self._timeout or self._base_timeout + work
        try:
            return self.worker.call(ask, case, question, calls, timeout=timeout)
        except WorkerFailure as failure:
            self._losses[question.operation] += failure.lost
            if failure.status == "timeout":
                self._losses[question.operation] += 1
                self._base_timeout = _TIMEOUT_AFTER_A_HANG
            raise

    def _row(self, truth: Truth, question: Question, verdict: Verdict, path: Any = None) -> Row:
        with truth.lock:
            finding = known(self.findings, truth, question, verdict) if verdict.failed else ""
        return Row(truth, question, verdict, finding, path)


def refusal(info: BackendInfo, case: Case, operation: str) -> Verdict | None:
    """Return why a backend is not asked, if it is not."""
    if info.status != "ok":
        return Verdict(operation, info.status, info.message)
    if operation not in info.operations:
        return Verdict(operation, "unsupported", f"It has no {operation} method.")
    if lacking := ", ".join(sorted(case.features(operation) - info.supports)):
        return Verdict(operation, "unsupported", f"It does not declare support for {lacking}.")
    if operation != "estimate" and not representable(case.model, info.precision):
        return Verdict(operation, "skipped", f"A parameter is too small for {info.precision}.")
    return None


def failed(quantity: str, failure: WorkerFailure) -> Verdict:
    """Return the verdict on a call that gave no answer."""
    symptom = Symptom.LOST_PROCESS if failure.lost else Symptom.EXCEPTION
    return Verdict(quantity, failure.status, failure.message, symptom)
