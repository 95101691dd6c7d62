"""The oracle's answers to a chain of scores, and what rounding may lose of them."""

from functools import cached_property

import numpy as np

from hmmbench import oracle
from hmmbench.oracle import LongDoubles
from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.inference import InferenceTruth
from hmmbench.problems.tolerance import Loss


class ScoresLoss(Loss):
    """Scores of both signs can cancel, so log Z says nothing of the numbers that were added."""

    @cached_property
    def _size(self) -> LongDoubles:
        """The summed sizes of each sequence's scores.

        A score counts by how likely it is to be taken, so a mask that is avoided excuses nothing.
        The best score of a step counts too, because right code may subtract it from the others.
        """
        solution, chain = self._solution, self._solution.chain
        taken, lasts = solution.posteriors, solution.lasts
        steps = (taken * (_sizes(chain.evidence) + _sizes(arrivals(solution)))).sum(axis=1)
        steps += _sizes(chain.evidence.max(axis=1)) + _sizes(chain.transition.max(keepdims=True))[0]
        steps[lasts] += taken[lasts] @ _sizes(chain.end)
        return np.add.reduceat(steps, solution.firsts)


def arrivals(solution: oracle.Solution) -> LongDoubles:
    """Return the score of reaching each state, from a step whose best state is put at 0."""
    before = np.roll(solution.forward.max(axis=1), 1)
    before[solution.firsts] = 0
    with np.errstate(invalid="ignore"):
        arriving: LongDoubles = solution.forward - solution.chain.evidence - before[:, None]
    return arriving


def _sizes(scores: LongDoubles) -> LongDoubles:
    return np.where(np.isfinite(scores), np.abs(scores), 0)


class ChainTruth(InferenceTruth):
    """Lazy: only what is asked about is computed."""

    case: ChainCase
    loss_type = ScoresLoss

    @cached_property
    def solution(self) -> oracle.Solution:
        start, transition, end, scores = (each.astype(np.longdouble) for each in self.case.tables)
        lengths = self.case.data.lengths
        return oracle.solve_chain(oracle.Potentials(start, transition, end, scores, lengths))

    @cached_property
    def gradient(self) -> dict[str, LongDoubles]:
        """That of the summed log Z: how often each score is expected to be taken."""
        solution, posteriors = self.solution, self.solution.posteriors
        return {
            "start": posteriors[solution.firsts].sum(axis=0),
            "transition": solution.transition_counts(np.ones(len(solution.firsts), np.longdouble)),
            "end": posteriors[solution.lasts].sum(axis=0),
            "scores": posteriors,
        }

    @cached_property
    def label_scores(self) -> LongDoubles:
        assert self.case.labels is not None
        return self.solution.score_paths(self.case.labels)

    @cached_property
    def label_sizes(self) -> LongDoubles:
        """The summed sizes of the scores along each sequence's labels."""
        assert self.case.labels is not None
        start, transition, end, evidence = map(_sizes, self.solution.chain[:4])
        sizes = oracle.Potentials(start, transition, end, evidence, self.case.data.lengths)
        return oracle.LogSpace(sizes).score_paths(self.case.labels)
