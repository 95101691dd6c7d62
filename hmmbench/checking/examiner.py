"""Examining one backend: every question gets verdicts, whatever becomes of the call."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from hmmbench.backends.asking import Reply, ask
from hmmbench.backends.backend import REFERENCE
from hmmbench.backends.findings import Finding, findings_of, known
from hmmbench.backends.registry import BackendInfo, BackendSource
from hmmbench.backends.unanswered import changed_input, failed, refusal
from hmmbench.backends.worker import Worker, WorkerFailure
from hmmbench.checking.relations import agreement
from hmmbench.problems.answer import MalformedAnswer
from hmmbench.problems.case import Case, Question, Truth
from hmmbench.problems.catalogue import OPERATIONS, asks, family_of, judge, questions
from hmmbench.problems.verdict import Symptom, Verdict
from hmmbench.results.status import Status

# Seconds for a call on a tiny input. The first call may have to compile.
DEFAULT_TIMEOUT = 30.0
_REFERENCE_TIMEOUT = 300.0  # On a busy machine its compiling must not fail someone else's check.
_TIMEOUT_AFTER_A_HANG = 5.0
# After so many dead processes, or half as many hangs, an operation is not tried again.
_MAX_LOSSES = 4


@dataclass(frozen=True, eq=False)
class Row:
    """A verdict in its place."""

    truth: Truth
    question: Question
    verdict: Verdict
    known: str = ""

    @property
    def isolated(self) -> Case:
        """Its case, asking only its question."""
        return OPERATIONS[self.question.operation].isolate(self.truth.case, self.question.update)

    def shows(self, finding: Finding) -> bool:
        """Whether this is the job that a finding gives as its example."""
        operation = self.question.operation
        return self.truth.case.name == finding.example and operation == finding.operations[0]


class Examiner:
    """Owns a backend's process.

    Args:
        timeout: Seconds for each call. By default the limit grows with the input.
        named: Whether the user asked for this backend. It then gets every case, however slow.
    """

    def __init__(
        self, source: BackendSource, timeout: float | None = None, named: bool = True
    ) -> None:
        # Peers run side by side, and their thread pools would only fight over the cores.
        peer = source.registered and source.name != REFERENCE
        self.worker = Worker(source, threads=1 if peer else None, timeout=timeout)
        self._timeout, self._named = timeout, named
        self._base_timeout = (
            _REFERENCE_TIMEOUT
            if source.name == REFERENCE and source.registered
            else DEFAULT_TIMEOUT
        )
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
        case = truth.case
        if case.combined and asks(case, operation) and (refused := self._refusal(case, operation)):
            # There are many of these, so the oracle is not asked which questions have an answer.
            first = case.updates[0] if OPERATIONS[operation].iterative else 0
            yield Row(truth, Question(operation, first), refused)
            return
        with truth.lock:
            asked = questions(truth, operation)
        before = None
        for question in asked:
            if self._losses[operation] >= _MAX_LOSSES:
                why = "Not run: this operation has hung or killed its process too often."
                yield Row(truth, question, Verdict(operation, Status.SKIPPED, why))
                continue
            for row in self.put(truth, question):
                yield row
                if trend := OPERATIONS[operation].answer.progress(truth, before, row.verdict):
                    yield self._row(truth, question, trend)
                    before = row.verdict

    def put(self, truth: Truth, question: Question) -> list[Row]:
        """Ask one question, and judge the answer."""
        case, operation = truth.case, question.operation
        if refused := self._refusal(case, operation):
            return [Row(truth, question, refused)]
        try:
            reply = self._ask(question, case)
        except WorkerFailure as failure:
            return [self._row(truth, question, failed(operation, failure))]
        if reply is None:
            why = "The input is too large for so slow a backend."
            return [Row(truth, question, Verdict(operation, Status.SKIPPED, why))]
        with truth.lock:
            verdicts = judge(truth, question, reply.answer, self.info.precision)
        if reply.changed:
            verdicts.append(changed_input(reply.changed))
        if all(verdict.status == Status.OK for verdict in verdicts):
            verdicts += self._relations(truth, question, reply.answer)
        return [self._row(truth, question, verdict) for verdict in verdicts]

    def _refusal(self, case: Case, operation: str) -> Verdict | None:
        refused = refusal(self.info, case, operation)
        if not refused and case.combined and not (self._named or self.info.exhaustive):
            why = "The many mix-* cases would take too long. Name it with --backend to run them."
            return Verdict(operation, Status.SKIPPED, why)
        return refused

    def _relations(self, truth: Truth, question: Question, first: Any) -> Iterator[Verdict]:
        def again(case: Case, calls: int = 1) -> Any:
            reply = self._ask(question, case, calls)
            return reply and reply.answer

        for name, relation in family_of(truth.case).relations(truth.case, question).items():
            try:
                second = relation(again, truth.case, OPERATIONS[question.operation].answer.kind)
                with truth.lock:
                    verdict = agreement(name, truth, question, first, second, self.info.precision)
            except WorkerFailure as failure:
                verdict = failed(name, failure)
            except (MalformedAnswer, IndexError, TypeError, ValueError) as error:
                message = f"With {name.replace('_', ' ')}, the answer is malformed: {error}"
                verdict = Verdict(name, Status.WRONG, message, Symptom.MALFORMED)
            yield verdict

    def _ask(self, question: Question, case: Case, calls: int = 1) -> Reply | None:
        # Room for plain Python: a millisecond a step, and more for each pair of states.
        step = 1e-3 + 3e-6 * case.sizes["states"] ** 2
        work = case.n_steps * max(1, question.update) * calls * step
        call = OPERATIONS[question.operation].call(case, question.update)
        timeout = self._timeout or self._base_timeout + work
        self.worker.log.topic = f"{question.operation} on {case.name}"
        try:
            return ask(self.worker, call, calls, timeout)
        except WorkerFailure as failure:
            self._losses[question.operation] += failure.lost
            if failure.status == Status.TIMEOUT:
                self._losses[question.operation] += 1
                self._base_timeout = _TIMEOUT_AFTER_A_HANG
            raise

    def _row(self, truth: Truth, question: Question, verdict: Verdict) -> Row:
        with truth.lock:
            finding = known(self.findings, truth, question, verdict) if verdict.failed else ""
        return Row(truth, question, verdict, finding)
