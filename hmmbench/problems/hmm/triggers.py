"""Properties of an input under which a library is known to fail.

Each gives one value per sequence, or a single one for the input as a whole. It is a boolean or,
where that can be estimated, how far the property can move a probability in the answer. In a fit,
it is about the question's last update alone.
"""

from collections.abc import Callable, Iterator

import numpy as np

from hmmbench import oracle
from hmmbench.core.arrays import Floats, Mask
from hmmbench.problems.case import Question
from hmmbench.problems.hmm.operations import OPERATIONS
from hmmbench.problems.hmm.truth import HMMTruth
from hmmbench.problems.inference import StateRows


def _length_one(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The sequence has one step."""
    return np.equal(truth.case.data.lengths, 1)


def _long(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The sequence has more steps than the limit."""
    return np.greater(truth.case.data.lengths, limit)


def _impossible(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The sequence has probability zero."""
    return truth.impossible()


def _small_share(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """A possible state's share of a step, counted with that step's symbol, is under the limit."""
    solution = _solution(truth, question)
    small = np.any([gap > 0 for gap in _shortfalls(solution, question, limit)], axis=(0, 2))
    found: Mask = np.logical_or.reduceat(small, solution.firsts)
    return found


def _lost_share(truth: HMMTruth, question: Question, limit: float) -> Floats:
    """How much of the answer rests on shares that are under the limit."""
    solution = _solution(truth, question)
    lost = np.any([gap > 0 for gap in _shortfalls(solution, question, limit)], axis=0)
    return _effect(truth, question, np.where(lost, 0, -np.inf))


def _lifted_share(truth: HMMTruth, question: Question, limit: float) -> Floats:
    """How far the answer moves if the shares that are under the limit are raised to it."""
    gaps = np.max(list(_shortfalls(_solution(truth, question), question, limit)), axis=0)
    return _effect(truth, question, np.where(gaps > 0, gaps, -np.inf))


def _faint_prediction(truth: HMMTruth, question: Question, limit: float) -> Floats:
    """How much of the answer rests on states that the step before predicts at under the limit."""
    solution = _solution(truth, question)
    before = np.roll(np.logaddexp.reduce(solution.forward, axis=1), 1)
    with np.errstate(invalid="ignore"):
        predicted = solution.forward - solution.chain.evidence - before[:, None]
    predicted[solution.firsts] = 0
    # One that is just at the limit may round to either side.
    return _effect(truth, question, np.where(predicted < np.log(1.01 * limit), 0, -np.inf))


def _unvisited_state(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The count of a state's transitions or emissions is no more than the limit."""
    fit = _fit(truth, question)
    return np.array([min(fit.leaving.min(), fit.emitting.min()) <= limit])


def _unused_parameter(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The expected count of some parameter is no more than the limit."""
    fit = _fit(truth, question)
    least = min(
        fit.model.start.min() * len(truth.case.data),
        (fit.model.transition * fit.leaving[:, None]).min(),
        (fit.model.emission * fit.emitting[:, None]).min(),
    )
    return np.array([least <= limit])


def _no_way_in(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """Some state has no transition into it."""
    return np.array([not truth.case.model.transition.any(axis=0).all()])


def _one_symbol(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """The alphabet has a single symbol."""
    return np.array([truth.case.n_symbols == 1])


def _start_moves(truth: HMMTruth, question: Question, limit: float) -> Mask:
    """Fitting changes the start probabilities."""
    return np.array([(_fit(truth, question).model.start != truth.case.model.start).any()])


TRIGGERS: dict[str, Callable[[HMMTruth, Question, float], Floats | Mask]] = {
    "length-one": _length_one,
    "long": _long,
    "impossible": _impossible,
    "small-share": _small_share,
    "lost-share": _lost_share,
    "lifted-share": _lifted_share,
    "faint-prediction": _faint_prediction,
    "unvisited-state": _unvisited_state,
    "unused-parameter": _unused_parameter,
    "no-way-in": _no_way_in,
    "one-symbol": _one_symbol,
    "start-moves": _start_moves,
}


def _solution(truth: HMMTruth, question: Question) -> oracle.Solution:
    return truth.after(question.update - 1) if question.update else truth.solution


def _fit(truth: HMMTruth, question: Question) -> oracle.Fitted:
    counts = OPERATIONS[question.operation].answer.kind == "parameters" and not question.update
    return truth.counted if counts else truth.fitted(max(1, question.update))


def _shortfalls(
    solution: oracle.Solution, question: Question, limit: float
) -> Iterator[oracle.LongDoubles]:
    """Yield log(limit / share) for each step and possible state, in each of the recursions."""
    before = np.roll(solution.forward.max(axis=1), 1)
    before[solution.firsts] = 0
    recursions = [(solution.forward, before)]
    if OPERATIONS[question.operation].looks_ahead:
        after = np.roll(solution.backward.max(axis=1), -1)
        after[solution.lasts] = 0
        recursions += [
            (solution.backward + solution.chain.evidence, after),
            (solution.backward, after),
        ]
    for logs, scale in recursions:
        # The largest entry stands for the total, which is at most K times as much.
        least = scale[:, None] + np.log(limit * solution.n_states)
        yield np.subtract(least, logs, out=np.full_like(logs, -np.inf), where=np.isfinite(logs))


def _effect(truth: HMMTruth, question: Question, slips: oracle.LongDoubles) -> Floats:
    """Return how far each sequence's answer moves, given the logs of the shares' relative errors.

    An error in a share counts as much as the paths through it do: by its posterior.
    """
    solution, answer = _solution(truth, question), OPERATIONS[question.operation].answer
    if isinstance(answer, StateRows) and (answer.in_logs or question.operation == "filter"):
        weights = np.zeros_like(slips)  # These show every share, whatever the sequence goes on to.
    else:
        totals = np.repeat(solution.log_likelihood, solution.chain.lengths)[:, None]
        with np.errstate(invalid="ignore"):
            weights = np.nan_to_num(solution.forward + solution.backward - totals, nan=-np.inf)
        if question.update:  # A fit divides by each state's count, however small that is.
            fit = truth.fitted(question.update)
            counts = np.clip(np.minimum(fit.leaving, fit.emitting), 1e-300, 1)
            weights -= np.log(counts)
    moved = np.exp(np.minimum(slips + weights, 0)).sum(axis=1)
    return np.asarray(np.add.reduceat(moved, solution.firsts), np.float64)
