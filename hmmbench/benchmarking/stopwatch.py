"""Timing one question on one backend, whose own process holds the clock.

A call is repeated on one prepared input, which is cheapest and steadiest. That would flatter a
backend that remembers its answers, so it is also tried on data that it has never seen. If such
calls are far slower than repeats of them, only such calls are timed.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import islice
from math import ceil, nan
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from hmmbench.backends.server.answers import digest
from hmmbench.backends.worker import Calls, Worker, WorkerFailure
from hmmbench.core.lengths import Steps
from hmmbench.problems.case import Case, Question
from hmmbench.problems.catalogue import OPERATIONS, judge, questions, truth_of
from hmmbench.results.status import Status

_LOAD_SECONDS = 120.0
# Time for a reply to travel, and for compiled code to notice its deadline, before a kill.
_GRACE_SECONDS = 5.0
# A sample repeats a shorter call for about this long, and takes the median.
_SAMPLE_SECONDS = 0.005
_MOST_CALLS = 200
# A call under this feels the cold caches that another backend's turn leaves.
_SHORT_SECONDS = 0.02
# A call under this is too noisy to be compared singly, so it gets several new inputs.
_TINY_SECONDS, _TINY_BATCH = 1e-4, 3
# New data must be so many times slower than a repeat, in each of so many trials.
_REMEMBERING_RATIO, _TRIALS = 2, 5
# What cold caches can cost an honest backend: straight after a load, and for the data alone.
_COLD_SECONDS, _COLD_DATA_SECONDS = 1e-4, 2e-5
_MOST_MISSES = 200  # Draws of data that was seen before.


class Renewal(Enum):
    """What a backend is given anew for each timed call."""

    NOTHING = "nothing"
    DATA = "data"  # The prepared model stays, with whatever it has set up or compiled.
    EVERYTHING = "everything"  # For a backend whose prepared model holds the data or the answer.


class Measurement(NamedTuple):
    """What was measured, with every answer that was timed and the case that it answers."""

    seconds: float
    answers: list[tuple[Case, Any]]
    changed: list[str]
    calls: int = 1
    cores: float = nan
    peak_mb: float = nan
    e_step_seconds: float = nan


class Stopwatch:
    """Call `load` in each fresh process. All methods raise WorkerFailure if a call fails."""

    def __init__(self, worker: Worker, case: Case, question: Question) -> None:
        self._worker, self._case, self._question = worker, case, question
        self._operation = OPERATIONS[question.operation]
        self._call = self._operation.call(case, question.update)
        self._unseen: Iterator[Case] = iter(())
        self.renewal = Renewal.NOTHING

    def load(self, may_decline: bool = False) -> bool:
        """Have the input converted to the library's types. False if it is too large to try."""
        return self._worker.load(self._call, _LOAD_SECONDS, may_decline=may_decline)

    def once(self, limit: float) -> Measurement:
        """Time one call, and watch its memory."""
        return self._measured(self._run([0], limit, memory=True), [self._case])

    def sample(self, limit: float, expected: float, staged: bool = True) -> Measurement | None:
        """Time a warm call, which took ``expected`` seconds before.

        ``staged`` times the operation's stage as well, where the backend offers it.
        Return None if it needs new data, and the case is too small to make any more of.
        """
        if self.renewal is not Renewal.NOTHING:
            return self._on_new_data(self.renewal, limit, expected)[0]
        n_calls = min(_MOST_CALLS, ceil(_SAMPLE_SECONDS / max(expected, 1e-9)))
        lead = int(expected < _SHORT_SECONDS)
        slots = [0] * (lead + n_calls)
        measurement = self._measured(self._run(slots, limit), [self._case] * n_calls)
        if staged and self._call.stage in self._worker.info.methods:
            stage = self._run(slots, limit, stage=True)
            return measurement._replace(e_step_seconds=median(stage.seconds[lead:]))
        return measurement

    def look_for_memory(self, limit: float, first: float, repeated: float) -> float:
        """Set ``renewal``, given the seconds of a first and a later call. Return a call's."""
        if repeated > _SHORT_SECONDS and first < _REMEMBERING_RATIO * repeated:
            return repeated
        with self._worker.log.muted():
            for vary in (_redrawn, _reordered):
                self._unseen = _unseen(self._case, vary)
                try:
                    return self._try_new_data(limit, first, repeated)
                except WorkerFailure as failure:  # The model may rule the new data out.
                    if failure.status == Status.TIMEOUT and repeated < limit / 10:
                        raise
                    self._restore(limit + first)
        return repeated

    def _try_new_data(self, limit: float, first: float, repeated: float) -> float:
        renewal, times = Renewal.DATA, [repeated]
        while len(times) <= _TRIALS:
            new, again, ignored = self._on_new_data(renewal, limit, min(times), trial=True)
            if ignored and renewal is Renewal.DATA:
                renewal = Renewal.EVERYTHING
            elif new is not None and new.seconds >= _slowest_honest(again, renewal):
                times.append(new.seconds)
            else:
                if renewal is Renewal.EVERYTHING:
                    self._restore(limit + first)
                return repeated
        self.renewal = renewal
        return median(times[1:])

    def _restore(self, limit: float) -> None:
        """Load the case's own data again, and warm up on it."""
        self.load()
        self._run([0], limit)

    def _on_new_data(
        self, renewal: Renewal, limit: float, expected: float, trial: bool = False
    ) -> tuple[Measurement | None, float, bool]:
        """Return the measurement and, for a trial, a repeat's seconds and if the data was moot."""
        keeps_model = renewal is Renewal.DATA
        batch = _TINY_BATCH if keeps_model and expected < _TINY_SECONDS else 1
        cases = list(islice(self._unseen, batch))
        if not cases:
            return None, nan, False
        slots = list(range(1, len(cases) + 1)) if keeps_model else [0]
        for slot, case in zip(slots, cases, strict=True):
            call = self._operation.call(case, self._question.update)
            if keeps_model:
                call = call._replace(inputs={"data": call.inputs["data"]})
            self._worker.load(call, _LOAD_SECONDS, slot)
        lead = [0] * (batch if keeps_model and (trial or expected < _SHORT_SECONDS) else 0)
        judged = [self._case, *cases] if keeps_model else []
        repeats = slots[-1:] * ((_TINY_BATCH if expected < _SHORT_SECONDS else 1) if trial else 0)
        calls = self._run([*lead, *slots, *repeats], limit)
        stop = len(lead) + len(slots)
        timed = calls._replace(answers=calls.answers[:stop], seconds=calls.seconds[:stop])
        alike = trial and len(set(map(digest, calls.answers))) == 1
        ignored = alike and any(self._is_wrong(case, calls.answers[0]) for case in judged)
        return self._measured(timed, cases), min(calls.seconds[stop:], default=nan), ignored

    def _is_wrong(self, case: Case, answer: Any) -> bool:
        truth, question = truth_of(case), self._question
        return question in questions(truth, question.operation) and any(
            verdict.failed
            for verdict in judge(truth, question, answer, self._worker.info.precision)
        )

    def _run(
        self, slots: Sequence[int], limit: float, memory: bool = False, stage: bool = False
    ) -> Calls:
        call = self._call
        if stage:
            call = call._replace(method=call.stage, arguments=call.arguments[:2], keywords={})
        # Many calls are asked for only if they are short.
        allowed = limit * min(len(slots), 3) + 2 * _SHORT_SECONDS
        late = WorkerFailure(Status.TIMEOUT, f"A call took more than its budget of {limit:.3g} s.")
        try:
            calls = self._worker.run(call, slots, allowed + limit + _GRACE_SECONDS, allowed, memory)
        except WorkerFailure as failure:
            raise (
                late if failure.status == Status.TIMEOUT and not failure.lost else failure
            ) from None
        if max(calls.seconds) > limit:
            raise late
        return calls

    def _measured(self, calls: Calls, cases: list[Case]) -> Measurement:
        """Count the last calls, one for each case. Those before them warmed the caches."""
        seconds, answers = calls.seconds[-len(cases) :], calls.answers[-len(cases) :]
        distinct = {id(answer): (c, answer) for c, answer in zip(cases, answers, strict=True)}
        # A clock that is too coarse for a call must not make it infinitely fast.
        middle = median(seconds) or max(sum(seconds) / len(seconds), 1e-6)
        found = list(distinct.values())
        return Measurement(middle, found, calls.changed, len(cases), calls.cores, calls.peak_mb)


def _slowest_honest(repeat: float, renewal: Renewal) -> float:
    """Return the seconds that a call on new data may take, given those of its repeat."""
    # With the model kept, other calls run just before it, and only its own data is cold.
    cold = min(_COLD_DATA_SECONDS, 2 * repeat) if renewal is Renewal.DATA else _COLD_SECONDS
    return _REMEMBERING_RATIO * repeat + cold


def _unseen(case: Case, vary: Callable[[Steps, Generator], Steps]) -> Iterator[Case]:
    """Yield the case with other data each time, until no more turn up."""
    rng, seen, misses = np.random.default_rng(0), {digest(case.data.values)}, 0
    while misses < _MOST_MISSES:
        data = vary(case.data, rng)
        if (key := digest(data.values)) in seen:
            misses += 1 + data.n_steps // 1000  # Long data repeats only if it cannot vary.
        else:
            seen.add(key)
            yield replace(case, data=data)


def _redrawn(data: Steps, rng: Generator) -> Steps:
    return data.at(rng.integers(data.n_steps, size=data.n_steps), data.lengths)


def _reordered(data: Steps, rng: Generator) -> Steps:
    return data.take(rng.permutation(len(data)))
