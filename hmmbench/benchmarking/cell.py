"""One backend timed on one operation and case: its samples, and the verdict on its answers."""

from dataclasses import dataclass
from math import inf, nan
from typing import Any

from hmmbench.backends.asking import affords
from hmmbench.backends.findings import findings_of, known
from hmmbench.backends.unanswered import failed, refusal
from hmmbench.backends.worker import WorkerFailure
from hmmbench.benchmarking import stopwatch
from hmmbench.benchmarking.calibration import Calibration
from hmmbench.benchmarking.contestant import SETUP_SECONDS, Contestant
from hmmbench.benchmarking.stopwatch import Measurement
from hmmbench.problems.case import Question, Truth
from hmmbench.problems.catalogue import OPERATIONS, judge, questions
from hmmbench.problems.verdict import Verdict
from hmmbench.results.status import TIMING_FAULTS, Status

# Time for a reply to travel, and for compiled code to notice its deadline, before a kill.
_GRACE_SECONDS = 5.0
_MEASURED = ("seconds", "calls", "cores", "e_step_seconds")


@dataclass(frozen=True)
class Budget:
    """What a cell may spend.

    Attributes:
        seconds: A longer call is a timeout. A cell's samples fill at most a third of this.
        processes: How many fresh processes the samples are spread over.
        samples: The most that a cell takes.
        size_limits: Whether slow backends may decline a large input without trying.
        quick: Whether to leave out the backends that say they are not quick.
    """

    seconds: float
    processes: int
    size_limits: bool = True
    quick: bool = False
    samples: int = 15


class Cell:
    """Call `begin` in each fresh process, then `sample` as many times as it returns."""

    def __init__(
        self, contestant: Contestant, truth: Truth, question: Question, budget: Budget
    ) -> None:
        self._contestant, self._truth, self._question = contestant, truth, question
        self._budget = budget
        self._info = contestant.worker.info
        self._verdict, self._known = self._refusal() or Verdict("", Status.OK), ""
        self._stopped = self._verdict.status != Status.OK
        self._first_call_seconds = self._peak_mb = nan
        self._expected = inf
        self._judged: set[int] = set()
        self._samples: list[dict[str, Any]] = []

    def begin(self, process: int) -> int:
        """Prepare the input and make the first call. Return the samples due in this process."""
        if self._stopped or (process and not self._share(process)):
            return 0
        try:
            self._warm_up(process)
        except WorkerFailure as failure:
            self._stop(failure)
        return 0 if self._stopped else self._share(process)

    def sample(self, process: int, calibration: Calibration) -> None:
        if self._stopped:
            return
        try:
            measurement = self._read(stopwatch.sample, self._budget.seconds, self._expected)
        except WorkerFailure as failure:
            self._stop(failure)
            return
        measured = {name: getattr(measurement, name) for name in _MEASURED}
        self._samples.append({"process": process, **measured, **calibration._asdict()})

    def rows(self) -> list[dict[str, Any]]:
        """Return a row for each sample, or a single one that says why there are none."""
        shared = {
            "backend": self._info.name,
            "version": self._info.version,
            "operation": self._question.operation,
            "status": str(self._verdict.status),
            "known": self._known,
            "message": self._verdict.message,
            "first_call_seconds": self._first_call_seconds,
            "peak_mb": self._peak_mb,
        }
        return [shared | sample for sample in self._samples or [{"seconds": nan}]]

    def _refusal(self) -> Verdict | None:
        operation = self._question.operation
        if refused := refusal(self._info, self._truth.case, operation):
            return refused
        if not questions(self._truth, operation):
            return Verdict(
                "", Status.SKIPPED, "A sequence is impossible, so there is no right answer."
            )
        return None

    def _warm_up(self, process: int) -> None:
        contestant, operation = self._contestant, self._question.operation
        call = OPERATIONS[operation].call(self._truth.case, self._question.update)
        limited = process == 0 and self._budget.size_limits
        if limited and not contestant.call(affords, call, timeout=SETUP_SECONDS):
            self._verdict = Verdict(
                "", Status.SKIPPED, "Past its size limit. Name it to try anyway."
            )
            self._stopped = True
            return
        contestant.call(stopwatch.load, call, timeout=SETUP_SECONDS)
        limit = self._budget.seconds + contestant.compile_seconds(operation)
        try:
            measurement = self._read(stopwatch.once, limit)
        except WorkerFailure as failure:
            if failure.status == Status.TIMEOUT:
                contestant.hung.add(operation)
            raise
        if process == 0:
            self._first_call_seconds = measurement.seconds
            # A first call also pays for compiling and for whatever a library sets up lazily.
            if self._info.compiles or measurement.seconds < self._budget.seconds / 10:
                measurement = self._read(stopwatch.once, self._budget.seconds)
            self._expected, self._peak_mb = measurement.seconds, measurement.peak_mb

    def _share(self, process: int) -> int:
        """Spread the affordable samples, at least two to a process that must warm up for them."""
        samples = max(1, min(self._budget.samples, int(self._budget.seconds / 3 / self._expected)))
        processes = max(1, min(self._budget.processes, samples // 2))
        return len(range(process, samples, processes)) if process < processes else 0

    def _read(self, function: Any, limit: float, *args: float) -> Measurement:
        """Take a measurement in the worker, and judge its answer unless it was judged before."""
        measurement: Measurement | None = self._contestant.call(
            function, limit, self._judged, *args, timeout=2 * limit + _GRACE_SECONDS
        )
        if measurement is None:
            raise WorkerFailure(
                Status.TIMEOUT, f"A call took more than its budget of {limit:.3g} s."
            )
        if measurement.digest not in self._judged:
            self._judged.add(measurement.digest)
            for verdict in judge(
                self._truth, self._question, measurement.answer, self._info.precision
            ):
                self._record(verdict)
        return measurement

    def _stop(self, failure: WorkerFailure) -> None:
        self._stopped = True
        self._record(failed("", failure))

    def _record(self, verdict: Verdict) -> None:
        """Keep the gravest verdict, so that neither a timeout nor a known fault hides a new one."""
        finding = ""
        if verdict.status in TIMING_FAULTS:
            finding = known(findings_of(self._info), self._truth, self._question, verdict)
        if _gravity(verdict, finding) > _gravity(self._verdict, self._known):
            self._verdict, self._known = verdict, finding


def _gravity(verdict: Verdict, finding: str) -> tuple[bool, bool, bool]:
    faulty = verdict.status in TIMING_FAULTS
    return faulty and not finding, faulty, verdict.status != Status.OK
