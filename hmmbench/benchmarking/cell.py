"""One backend timed on one operation and case: its samples, and the verdict on its answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import inf, nan
from statistics import median
from typing import Any

from hmmbench.backends.findings import findings_of, known
from hmmbench.backends.server.answers import digest
from hmmbench.backends.unanswered import changed_input, failed, refusal
from hmmbench.backends.worker import WorkerFailure
from hmmbench.benchmarking.calibration import Calibration
from hmmbench.benchmarking.contestant import Contestant
from hmmbench.benchmarking.stopwatch import Measurement, Renewal, Stopwatch
from hmmbench.problems.case import Question, Truth
from hmmbench.problems.catalogue import judge, questions, truth_of
from hmmbench.problems.verdict import Verdict
from hmmbench.results.status import TIMING_FAULTS, Status

_REMEMBERS = "It is far faster on an input that it has seen"
_MEASURED = ("seconds", "calls", "cores", "e_step_seconds")
_ONE_THREAD_SAMPLES = 3


@dataclass(frozen=True)
class Budget:
    """What a cell may spend.

    Attributes:
        seconds: A longer call is a timeout. A cell's samples fill at most a third of this.
        processes: How many fresh processes the samples are spread over.
        samples: The most that a cell takes.
        size_limits: Whether slow backends may decline a large input without trying, and a
            library's far slower modes are timed in one process only.
        quick: Whether to leave out the backends that say they are not quick.
        one_thread: Whether a last, short pass times the backends on one thread.
    """

    seconds: float
    processes: int
    size_limits: bool = True
    quick: bool = False
    samples: int = 15
    one_thread: bool = False


class Cell:
    """Call `begin` in each fresh process, then `sample` as many times as it returns."""

    def __init__(
        self, contestant: Contestant, truth: Truth, question: Question, budget: Budget
    ) -> None:
        self.contestant, self._truth, self._question = contestant, truth, question
        self._budget = budget
        self._info = contestant.worker.info
        self._verdict, self._known = self._refusal() or Verdict("", Status.OK), ""
        self._stopped = self._verdict.status != Status.OK
        self._first_call_seconds = self._peak_mb = nan
        self._expected = inf
        self._judged: set[tuple[int, int]] = set()
        self._stopwatch = Stopwatch(contestant.worker, truth.case, question)
        self._vetted = False
        self._samples: list[dict[str, Any]] = []
        self._on_one_thread = False

    @property
    def finished(self) -> bool:
        """Whether every call so far gave an answer, right or not."""
        return bool(self._samples) and not self._stopped

    @property
    def right(self) -> bool:
        return self._verdict.status == Status.OK

    def typical(self, measured: str) -> float:
        """Return the samples' median of "seconds" or "cores"."""
        return float(median(sample[measured] for sample in self._samples))

    def begin(self, process: int) -> int:
        """Prepare the input and make the first call. Return the samples due in this process."""
        if self._stopped or (process and not self._share(process)):
            return 0
        with self._turn():
            self._warm_up(process)
        return 0 if self._stopped else self._share(process)

    def begin_on_one_thread(self, threads: int) -> int:
        """Do as `begin`, in a process that has one thread where the others had ``threads``."""
        budget = self._budget
        affordable = int(budget.seconds / 10 / self._expected)
        self._on_one_thread = True
        self._budget = replace(budget, seconds=budget.seconds * threads)
        with self._turn():
            self._warm_up(budget.processes)
        return 0 if self._stopped else max(1, min(_ONE_THREAD_SAMPLES, affordable))

    def sample_on_one_thread(self) -> float | None:
        """Return a sample's seconds, which make no row."""
        if self._stopped:
            return None
        with self._turn():
            measurement = self._stopwatch.sample(
                self._budget.seconds, self.typical("seconds"), staged=False
            )
            if measurement and self._judge(measurement):
                return measurement.seconds
        return None

    def sample(self, process: int, calibration: Calibration) -> None:
        if self._stopped:
            return
        with self._turn():
            # What is expected comes from a call with cold caches, and would make samples short.
            expected = self.typical("seconds") if self._samples else self._expected
            measurement = self._stopwatch.sample(self._budget.seconds, expected)
            if measurement and not self._vetted:  # Only now has a call been repeated.
                self._judge(measurement)
                if self._remembers(measurement.seconds):
                    measurement = self._stopwatch.sample(self._budget.seconds, self._expected)
            if measurement and self._judge(measurement):
                measured = {name: getattr(measurement, name) for name in _MEASURED}
                self._samples.append({"process": process, **measured, **calibration._asdict()})
            elif not self._samples:
                self._skip(f"{_REMEMBERS}, and this case gives no other data to time it on.")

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

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with self.contestant.turn(f"{self._question.operation} on {self._truth.case.name}"):
            try:
                yield
            except WorkerFailure as failure:
                self._stopped = True
                self._record(failed("", failure), self._truth)

    def _warm_up(self, process: int) -> None:
        contestant, operation = self.contestant, self._question.operation
        if not self._stopwatch.load(may_decline=process == 0 and self._budget.size_limits):
            self._skip("Past its size limit. Name it to try anyway.")
            return
        limit = self._budget.seconds + contestant.compile_seconds(operation)
        try:
            measurement = self._stopwatch.once(limit)
        except WorkerFailure as failure:
            if failure.status == Status.TIMEOUT:
                contestant.hung.add(operation)
            raise
        self._judge(measurement)
        if process:
            return
        self._first_call_seconds = self._expected = measurement.seconds
        # A first call also pays for compiling and for whatever a library sets up lazily.
        if self._info.compiles or measurement.seconds < self._budget.seconds / 10:
            measurement = self._stopwatch.once(self._budget.seconds)
            self._judge(measurement)
            if self._remembers(measurement.seconds):
                return
        self._peak_mb = measurement.peak_mb

    def _remembers(self, repeated: float) -> bool:
        """Find out whether repeating a call flatters the backend, and so what a call takes."""
        self._vetted = True
        # Other data may take a route that has yet to be compiled.
        limit = self._budget.seconds + self.contestant.compile_seconds(self._question.operation)
        self._expected = self._stopwatch.look_for_memory(limit, self._first_call_seconds, repeated)
        if self._stopwatch.renewal is Renewal.NOTHING:
            return False
        if self._verdict.status == Status.OK:
            self._verdict = Verdict("", Status.OK, f"{_REMEMBERS}, so each call had new data.")
        return True

    def _share(self, process: int) -> int:
        """Spread the affordable samples, at least two to a process that must warm up for them."""
        samples = max(1, min(self._budget.samples, int(self._budget.seconds / 3 / self._expected)))
        processes = max(1, min(self._budget.processes, samples // 2))
        return len(range(process, samples, processes)) if process < processes else 0

    def _judge(self, measurement: Measurement) -> bool:
        """Judge each answer that was not judged before. Return whether they could all be."""
        if measurement.changed:
            self._record(changed_input(measurement.changed), self._truth)
        operation = self._question.operation
        for case, answer in measurement.answers:
            is_own = case is self._truth.case
            key = 0 if is_own else digest(case.data.values), digest(answer)
            if key in self._judged:
                continue
            truth = self._truth if is_own else truth_of(case)
            if not questions(truth, operation):
                return False
            self._judged.add(key)
            for verdict in judge(truth, self._question, answer, self._info.precision):
                self._record(verdict, truth)
        return True

    def _skip(self, why: str) -> None:
        self._stopped = True
        self._record(Verdict("", Status.SKIPPED, why), self._truth)

    def _record(self, verdict: Verdict, truth: Truth) -> None:
        """Keep the gravest verdict, so that neither a timeout nor a known fault hides a new one."""
        finding = ""
        if verdict.status in TIMING_FAULTS:
            finding = known(findings_of(self._info), truth, self._question, verdict)
        if self._on_one_thread:
            if verdict.status not in TIMING_FAULTS:  # The rows are about all the threads.
                return
            verdict = replace(verdict, message=f"On one thread: {verdict.message}")
        if _gravity(verdict, finding) > _gravity(self._verdict, self._known):
            self._verdict, self._known = verdict, finding


def _gravity(verdict: Verdict, finding: str) -> tuple[bool, ...]:
    faulty = verdict.status in TIMING_FAULTS
    return faulty and not finding, faulty, verdict.status != Status.OK, bool(verdict.message)
