"""Filtering one sequence a chunk at a time, in constant memory."""

import math
from copy import copy

import numpy as np

from hmmbench.core.arrays import Floats, read_only
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.engine.evidence import Evidence, Scores
from hmmbench.engine.kernels.layout import ALPHA_AFTER, ALPHA_BEFORE, SEAM_ROWS, START, Segments
from hmmbench.engine.routes.passes import SCORES_ONLY, run_pass
from hmmbench.engine.simd.arithmetic import Arithmetic, Wide
from hmmbench.engine.transitions import Transitions

_FIRST = read_only(np.zeros(1, np.int64))


class Filter:
    """What is known after the steps so far, held wide so that no state's share is ever lost."""

    def __init__(self, chain: Transitions) -> None:
        self.chain = chain
        self.n_steps = 0
        self._shares = chain.edge(START, Wide)
        self._log_total = self._rounding = 0.0

    def update(self, chunk: Evidence) -> None:
        """Take in one sequence's next steps; if they are impossible, raise and change nothing."""
        n_steps = chunk.steps.n_steps
        if not self.advance(chunk, 0, n_steps):
            raise _impossible_step(0, copy(self).advance_to_failure(chunk, 0, n_steps))

    def advance(self, evidence: Evidence, first: int, n_steps: int) -> bool:
        """Take in some steps; if they are impossible, change nothing and say so."""
        joined = np.array([[self.n_steps > 0, True]])
        firsts, lengths = read_only(np.array([[first], [n_steps]]))
        seams = np.array([self._shares] * SEAM_ROWS)
        segments, score = Segments(firsts, lengths, _FIRST, joined, seams.ravel()), np.empty(1)
        if not run_pass(self.chain, evidence, Wide, segments, n_steps, SCORES_ONLY, score).finite:
            return False
        self._shares = seams[ALPHA_AFTER]
        self.n_steps += n_steps
        # A compensated sum: millions of small updates must not drift from one large one.
        terms = [self._log_total, self._rounding, score.item()]
        self._log_total = math.fsum(terms)
        self._rounding = math.fsum([*terms, -self._log_total])
        return True

    def advance_to_failure(self, evidence: Evidence, first: int, n_steps: int) -> int:
        """Take in as many of the steps as are possible, and return their number."""
        done, size = 0, n_steps
        while size and done < n_steps:
            size = min(size, n_steps - done)
            if self.advance(evidence, first + done, size):
                done += size
            else:
                size //= 2
        return done

    @property
    def log_belief(self) -> Floats:
        """Log P(current state | the steps so far); before any step, that of the start."""
        return Wide.logs(self._shares)[: self.chain.n_states]

    @property
    def log_likelihood(self) -> float:
        """The log-likelihood of the steps so far, were the sequence to end here."""
        if self.chain.end is None or not self.n_steps:
            return self._log_total
        ending = self.log_belief + self.chain.incoming[-1]
        return self._log_total + float(np.logaddexp.reduce(ending))


def last_log_beliefs(chain: Transitions, evidence: Evidence) -> Floats:
    """Return log P(last state | sequence), were each sequence to go on, shape (n_sequences, K)."""
    logs, scores = last_logs(chain, evidence, Wide)
    if scores.min() == -np.inf:
        raise impossible(chain, evidence, int(scores.argmin()))
    return logs


def last_logs(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    from_each_state: bool = False,
) -> tuple[Floats, Floats]:
    """Return the log of each state's share at the end of each sequence, and the scores.

    The arithmetic is Wide or MaxPlus. ``from_each_state`` runs one sequence K times: not from
    the start, but as if each state had come just before it.
    """
    steps, n_states = evidence.steps, chain.n_states
    firsts, lengths, order = steps.offsets, steps.lengths, steps.longest_first
    if from_each_state:
        firsts, lengths = (read_only(np.repeat(each[0], n_states)) for each in (firsts, lengths))
        order = read_only(np.arange(n_states))
    joined, scores = np.tile([from_each_state, True], (len(order), 1)), np.empty(len(order))
    seams = np.empty((len(order), SEAM_ROWS, len(chain.edge(START, arithmetic))))
    if from_each_state:
        seams[:, ALPHA_BEFORE] = chain.unit_vectors(arithmetic)
    segments = Segments(firsts, lengths, order, joined, seams.ravel())
    run_pass(chain, evidence, arithmetic, segments, int(lengths.sum()), SCORES_ONLY, scores)
    shares = seams[:, ALPHA_AFTER]
    logs = Wide.logs(shares).reshape(len(order), -1) if arithmetic is Wide else shares
    return np.where(scores[:, None] > -np.inf, logs[:, :n_states], -np.inf), scores


def impossible(chain: Transitions, evidence: Evidence, sequence: int) -> ImpossibleSequenceError:
    """Return the error that says where a sequence of probability zero becomes so."""
    first, length = evidence.steps.offsets.item(sequence), evidence.steps.lengths.item(sequence)
    position = Filter(chain).advance_to_failure(evidence, first, length)
    if evidence.has_labels:
        cause = "The data and labels have probability zero"
        remedy = "Under this model no path agrees with them that far."
        return ImpossibleSequenceError(cause, sequence, min(position, length - 1), remedy)
    if position == length:
        return _impossible_step(sequence, length - 1, "may end a sequence")
    if isinstance(evidence, Scores):
        return _impossible_step(sequence, position, "has a score above -inf")
    return _impossible_step(sequence, position)


def _impossible_step(
    sequence: int, position: int, failure: str = "emits that symbol"
) -> ImpossibleSequenceError:
    remedy = f"Under this model no state that can be reached there {failure}."
    return ImpossibleSequenceError("The data have probability zero", sequence, position, remedy)
