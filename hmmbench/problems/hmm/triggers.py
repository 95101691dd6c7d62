"""Properties of an input under which a library is known to fail.

Each gives one boolean per sequence, or a single one for the input as a whole.
"""

from collections.abc import Callable, Iterator

import numpy as np

from hmmbench import oracle
from hmmbench.core.arrays import Mask
from hmmbench.problems.case import Question
from hmmbench.problems.hmm.operations import OPERATIONS
from hmmbench.problems.hmm.truth import HMMTruth


def _length_one(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The sequence has one step."""
    return np.equal(truth.case.data.lengths, 1)


def _impossible(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The sequence has probability zero."""
    return truth.impossible()


def _small_share(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """A possible state's share of a step, counted with that step's symbol, is under the limit."""
    found = np.zeros(len(truth.case.data), bool)
    for solution in _solutions(truth, question):
        before = np.roll(solution.forward.max(axis=1), 1)
        before[solution.firsts] = 0
        found |= _falls_under(solution, solution.forward, before, limit)
        if OPERATIONS[question.operation].looks_ahead:
            after = np.roll(solution.backward.max(axis=1), -1)
            after[solution.lasts] = 0
            ahead = solution.backward + solution.chain.evidence
            found |= _falls_under(solution, ahead, after, limit)
            found |= _falls_under(solution, solution.backward, after, limit)
    return found


def _unvisited_state(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The count of a state's transitions or emissions is no more than the limit."""
    fits = _fits(truth, question)
    return np.array([any(min(fit.leaving.min(), fit.emitting.min()) <= limit for fit in fits)])


def _unused_parameter(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The expected count of some parameter is no more than the limit."""
    counts = (
        min(
            fit.model.start.min() * len(truth.case.data),
            (fit.model.transition * fit.leaving[:, None]).min(),
            (fit.model.emission * fit.emitting[:, None]).min(),
        )
        for fit in _fits(truth, question)
    )
    return np.array([any(count <= limit for count in counts)])


def _no_way_in(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """Some state has no transition into it."""
    return np.array([not truth.case.model.transition.any(axis=0).all()])


def _one_symbol(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The alphabet has a single symbol."""
    return np.array([truth.case.n_symbols == 1])


def _start_moves(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """Fitting changes the start probabilities."""
    fits = _fits(truth, question)
    return np.array([any((fit.model.start != truth.case.model.start).any() for fit in fits)])


TRIGGERS: dict[str, Callable[[HMMTruth, Question, float], Mask]] = {
    "length-one": _length_one,
    "impossible": _impossible,
    "small-share": _small_share,
    "unvisited-state": _unvisited_state,
    "unused-parameter": _unused_parameter,
    "no-way-in": _no_way_in,
    "one-symbol": _one_symbol,
    "start-moves": _start_moves,
}


def _solutions(truth: HMMTruth, question: Question) -> Iterator[oracle.Solution]:
    return map(truth.after, range(question.update)) if question.update else iter([truth.solution])


def _fits(truth: HMMTruth, question: Question) -> Iterator[oracle.Fitted]:
    if OPERATIONS[question.operation].answer.kind == "parameters" and not question.update:
        return iter([truth.counted])
    return map(truth.fitted, range(1, question.update + 1))


def _falls_under(
    solution: oracle.Solution, logs: oracle.LongDoubles, scale: oracle.LongDoubles, limit: float
) -> Mask:
    # The largest entry stands for the total, which is at most K times as much.
    small = np.isfinite(logs) & (logs < scale[:, None] + np.log(limit * solution.n_states))
    found: Mask = np.logical_or.reduceat(small.any(axis=1), solution.firsts)
    return found
