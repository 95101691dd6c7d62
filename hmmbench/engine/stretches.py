"""A sequence too long to hold, run a stretch at a time.

Given alpha before it and beta after it, a stretch is a sequence of its own, under the same moves
with another start and end. Those vectors are handed on as logarithms, so no share is ever lost.
"""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeAlias, TypeVar

import numpy as np

from hmmbench.core.arrays import Floats, Integers, log
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.core.sequences import Sequences
from hmmbench.engine import inference
from hmmbench.engine.evidence import Coded
from hmmbench.engine.filtering import impossible, last_logs
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Wide
from hmmbench.engine.transitions import Transitions

STRETCH_STEPS = 2**21
_MOST_CELLS = 2**21  # In the posteriors of one stretch, if there are few states.
_FIRST_WINDOW, _GROWTH = 2**9, 4
_AGREEMENT = {Wide: 2e-13, MaxPlus: 1e-11}  # In nats, as at the seams within a stretch.

# Gives the evidence for the steps from a first up to a stop.
Weigh: TypeAlias = Callable[[int, int], Coded]
_Result = TypeVar("_Result")


def is_long(lengths: Integers) -> bool:
    """Whether a batch is one sequence, of more than a stretch."""
    return len(lengths) == 1 and lengths.item() > STRETCH_STEPS


class Stretches:
    """One sequence of ``n_steps``, under a chain of probabilities."""

    def __init__(self, chain: Transitions, n_steps: int, weigh: Weigh) -> None:
        self._n_steps, self._weigh = n_steps, weigh
        self._start, self._end = log(chain.start), chain.incoming[-1]
        self._moves = chain.incoming[:-1].T

    def log_likelihood(self) -> float:
        return math.fsum(score for _, _, score in self._scores())

    def viterbi(self) -> Iterator[tuple[slice, Integers]]:
        """Yield the steps and the best path of each stretch, from the last to the first."""
        spans, end = self._spans(STRETCH_STEPS), self._end
        starts = _Relay(self._moves, self._weigh, MaxPlus).starts(self._start, spans)
        for span, start in zip(spans[::-1], starts[::-1], strict=True):
            path, _ = self._solved(inference.viterbi, span, start, end)
            end = self._moves[:, path[0]]
            yield slice(*span), path

    def beliefs(self, filtered: bool) -> Iterator[Floats]:
        """Yield the posteriors, or the filter, of each stretch in turn."""
        n_steps, n_states = self._n_steps, len(self._start)
        size = max(_MOST_CELLS // n_states, 16 * _FIRST_WINDOW * n_states)
        spans = self._spans(min(size, STRETCH_STEPS))
        starts = _Relay(self._moves, self._weigh, Wide).starts(self._start, spans)
        ends = [self._end] * len(spans)
        if not filtered:  # Beta is alpha of the sequence read backwards.
            mirrored = [(n_steps - stop, n_steps - first) for first, stop in spans[::-1]]
            ends = _Relay(self._moves.T, self._backwards, Wide).starts(self._end, mirrored)[::-1]
        infer = inference.filtered if filtered else inference.posteriors
        for span, start, end in zip(spans, starts, ends, strict=True):
            yield self._solved(infer, span, start, end)

    def _spans(self, size: int) -> list[tuple[int, int]]:
        count = -(-self._n_steps // size)
        return list(pairwise(self._n_steps * index // count for index in range(count + 1)))

    def _backwards(self, first: int, stop: int) -> Coded:
        evidence = self._weigh(self._n_steps - stop, self._n_steps - first)
        steps = evidence.steps
        return Coded(evidence.table, Sequences.with_gaps(steps.values[::-1].copy(), steps.lengths))

    def _scores(self) -> Iterator[tuple[tuple[int, int], Transitions, float]]:
        """Yield each stretch, its chain, and its log-likelihood given the steps before it."""
        relay, start = _Relay(self._moves, self._weigh, Wide), self._start
        for first, stop in self._spans(STRETCH_STEPS):
            is_last = stop == self._n_steps
            chain = Transitions.from_scores(self._moves, start, self._end if is_last else None)
            start, score = (start, None) if is_last else relay.across(start, first, stop)
            if score is None:
                score = inference.log_likelihood(chain, self._weigh(first, stop)).item()
            each_sequence, each_move = chain.offsets
            yield (first, stop), chain, score + each_sequence + each_move * (stop - first - 1)

    def _solved(
        self,
        infer: Callable[[Transitions, Coded], _Result],
        span: tuple[int, int],
        start: Floats,
        end: Floats,
    ) -> _Result:
        try:
            return infer(Transitions.from_scores(self._moves, start, end), self._weigh(*span))
        except ImpossibleSequenceError:  # The cause may lie in any stretch.
            span, chain, _ = next(each for each in self._scores() if each[2] == -math.inf)
            error = impossible(chain, self._weigh(*span), 0)
            raise type(error)(error.cause, 0, span[0] + error.position, error.remedy) from None


class _Relay:
    """Finds the start of each stretch: the logs of the states' weights before its first step."""

    def __init__(self, moves: Floats, weigh: Weigh, arithmetic: type[Arithmetic]) -> None:
        self._moves, self._weigh, self._arithmetic = moves, weigh, arithmetic
        self._chain = Transitions.from_scores(moves)

    def starts(self, start: Floats, spans: list[tuple[int, int]]) -> list[Floats]:
        return [start, *(start := self.across(start, *span)[0] for span in spans[:-1])]

    def across(self, start: Floats, first: int, stop: int) -> tuple[Floats, float | None]:
        """Return the next start and, if the whole stretch had to be run, its chain's score."""
        logs, score = self._whatever_came_before(first, stop), None
        if logs is None:
            chain = Transitions.from_scores(self._moves, start)
            (logs,), (score,) = last_logs(chain, self._weigh(first, stop), self._arithmetic)
        add = np.maximum if self._arithmetic is MaxPlus else np.logaddexp
        return add.reduce(logs[:, None] + self._moves), score

    def _whatever_came_before(self, first: int, stop: int) -> Floats | None:
        """Run the last steps from every state. Alpha is a mix of those runs, so if they all end
        alike, that is alpha. Most chains forget soon enough; None if this one does not.
        """
        window = _FIRST_WINDOW
        while 2 * window * len(self._moves) <= stop - first:
            evidence = self._weigh(stop - window, stop)
            logs, scores = last_logs(self._chain, evidence, self._arithmetic, from_each_state=True)
            logs = logs[scores > -np.inf]
            if len(logs) and np.allclose(logs, logs[0], 0, _AGREEMENT[self._arithmetic]):
                return np.asarray(logs[0])
            window *= _GROWTH
        return None
