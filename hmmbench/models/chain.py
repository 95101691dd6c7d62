"""A Markov random field on a chain: inference over scores from anywhere."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Mask, read_only
from hmmbench.core.errors import ModelError, StepError
from hmmbench.core.lengths import Lengths
from hmmbench.core.names import Alphabet
from hmmbench.core.parameters import numbers
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Form, Observations
from hmmbench.engine import inference
from hmmbench.engine.evidence import Scores
from hmmbench.engine.expectation import expected_counts
from hmmbench.engine.transitions import Transitions
from hmmbench.models.labels import StateLabels
from hmmbench.models.query import CodedPaths, Named, NamedPath, Query
from hmmbench.models.scores import ManyScores, OneScores, read_scores

# Past this many nats, wide numbers lose whole powers of two, and counts are normalised by step.
_DEEPEST = 1e14


class ExpectedCounts(NamedTuple):
    """How often each start, move, end and state is expected: the gradients of log Z.

    ``start``, ``transition`` and ``end`` are summed over the sequences.
    """

    log_partition: float | Floats
    start: Floats
    transition: Floats
    end: Floats
    posteriors: Floats | list[Floats]


class Chain:
    """K states, with a score for each move between them. A path is as likely as exp(its score).

    Every score is a log-potential: any real number, or -inf for what is forbidden. The methods
    take ``scores`` for each step and state: one sequence of shape (T, K), or a batch, which is a
    list of those or an array (N, T, K). With ``lengths``, it is sequences end to end, and rows and
    state codes come back end to end too.

    ``labels``, where a method takes it, holds the states that are known, with None elsewhere.
    Only paths that agree with it count.

    Args:
        transition: ``transition[i][j]`` scores a move from state i to state j, shape (K, K).
        start: Scores the first state, shape (K,). By default 0.
        end: Scores the last state, shape (K,). By default 0.
        states: Names of the states. The default names are 0, 1, 2...
    """

    def __init__(
        self,
        transition: ArrayLike,
        start: ArrayLike | None = None,
        end: ArrayLike | None = None,
        states: Iterable[Hashable] | None = None,
    ) -> None:
        moves = _potentials("transition", transition, None)
        shape = (len(moves),)
        first, last = (
            read_only(np.zeros(shape)) if scores is None else _potentials(name, scores, shape)
            for name, scores in (("start", start), ("end", end))
        )
        names = Alphabet(range(len(moves)) if states is None else states, "state")
        if len(names) != len(moves):
            raise ModelError(
                f"states has {len(names)} names, but transition has {len(moves)} rows."
            )
        self._scores, self._labels = (moves, first, last), StateLabels(names)
        self._chain = Transitions.from_scores(moves, first, last)

    @property
    def transition(self) -> Floats:
        return self._scores[0]

    @property
    def start(self) -> Floats:
        return self._scores[1]

    @property
    def end(self) -> Floats:
        return self._scores[2]

    @property
    def states(self) -> tuple[Any, ...]:
        return self._labels.alphabet.names

    @overload
    def log_partition(self, scores: OneScores, labels: Observations = None) -> float: ...
    @overload
    def log_partition(self, scores: ManyScores, labels: Observations = None) -> Floats: ...
    @overload
    def log_partition(
        self, scores: OneScores, labels: Observations = None, *, lengths: ArrayLike
    ) -> Floats: ...
    def log_partition(
        self, scores: Any, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> float | Floats:
        """Return log Z: the log of exp(score) summed over the paths; -inf if none is allowed."""
        return self._query(scores, labels, lengths).log_likelihood()

    @overload
    def viterbi(self, scores: OneScores, labels: Observations = None) -> NamedPath: ...
    @overload
    def viterbi(self, scores: ManyScores, labels: Observations = None) -> list[NamedPath]: ...
    @overload
    def viterbi(
        self, scores: OneScores, labels: Observations = None, *, lengths: ArrayLike
    ) -> CodedPaths: ...
    def viterbi(
        self, scores: Any, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> NamedPath | list[NamedPath] | CodedPaths:
        """Return the best Path. Its ``log_probability`` is its summed score."""
        return self._query(scores, labels, lengths).viterbi()

    @overload
    def best_paths(
        self, scores: OneScores, n: int, labels: Observations = None
    ) -> list[NamedPath]: ...
    @overload
    def best_paths(
        self, scores: ManyScores, n: int, labels: Observations = None
    ) -> list[list[NamedPath]]: ...
    @overload
    def best_paths(
        self, scores: OneScores, n: int, labels: Observations = None, *, lengths: ArrayLike
    ) -> list[list[NamedPath]]: ...
    def best_paths(
        self, scores: Any, n: int, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> list[NamedPath] | list[list[NamedPath]]:
        """Return the n best Paths, best first; fewer if fewer are allowed."""
        return self._query(scores, labels, lengths).best_paths(n)

    @overload
    def filter(
        self, scores: OneScores, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> Floats: ...
    @overload
    def filter(self, scores: ManyScores, labels: Observations = None) -> list[Floats]: ...
    def filter(
        self, scores: Any, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> Floats | list[Floats]:
        """Return P(state at t | the scores up to t), shape (T, K)."""
        return self._query(scores, labels, lengths).filter()

    @overload
    def posteriors(
        self, scores: OneScores, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> Floats: ...
    @overload
    def posteriors(self, scores: ManyScores, labels: Observations = None) -> list[Floats]: ...
    def posteriors(
        self, scores: Any, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> Floats | list[Floats]:
        """Return P(state at t | all the scores), shape (T, K)."""
        return self._query(scores, labels, lengths).posteriors()

    @overload
    def pair_posteriors(
        self, scores: OneScores, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> Floats: ...
    @overload
    def pair_posteriors(self, scores: ManyScores, labels: Observations = None) -> list[Floats]: ...
    def pair_posteriors(
        self, scores: Any, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> Floats | list[Floats]:
        """Return P(state at t, state at t + 1 | all the scores), shape (T - 1, K, K)."""
        return self._query(scores, labels, lengths).pair_posteriors()

    def sample_paths(
        self,
        scores: ArrayLike,
        n: int,
        seed: arguments.Seed = None,
        labels: Observations = None,
        *,
        lengths: ArrayLike | None = None,
    ) -> Named:
        """Draw n paths, each as likely as exp(its score), shape (n, T)."""
        return self._query(scores, labels, lengths).sample_paths(n, seed)

    def path_score(
        self, scores: ArrayLike, states: Observations, *, lengths: ArrayLike | None = None
    ) -> float | Floats:
        """Return the summed score of the path ``states``; -inf if it is forbidden."""
        array, steps, form, _ = read_scores(scores, lengths, len(self.start))
        path, _ = self._known(states, steps, form)
        if path.missing is not None:
            remedy = "For partly known paths, use log_partition(scores, labels=)."
            raise StepError("A state is missing", *steps.place(int(path.missing.argmax())), remedy)
        Scores(array, steps).check()
        codes, firsts = path.values, steps.offsets[:-1]
        terms = self.transition[np.roll(codes, 1), codes]
        terms[firsts] = self.start[codes[firsts]] + self.end[codes[steps.offsets[1:] - 1]]
        totals: Floats = np.add.reduceat(terms + array[np.arange(len(codes)), codes], firsts)
        return totals.item() if form is Form.SEQUENCE else totals

    def expected_counts(
        self, scores: ArrayLike, labels: Observations = None, *, lengths: ArrayLike | None = None
    ) -> ExpectedCounts:
        """Return log Z and its gradients, from one pass forward and one back."""
        query = self._query(scores, labels, lengths)
        steps = query.evidence.steps
        gamma = np.empty((steps.n_steps, self._chain.n_states))
        counts, solved = expected_counts(self._chain, query.evidence, posteriors=gamma)
        if solved.depth < _DEEPEST:
            starts, leaving, _ = counts.plain()
            start, moves, end = starts[0], leaving[:, :-1].copy(), leaving[:, -1].copy()
        else:
            start, end = gamma[steps.offsets[:-1]].sum(0), gamma[steps.offsets[1:] - 1].sum(0)
            moves = inference.pair_posteriors(self._chain, query.evidence).sum(axis=0)
        log_z = solved.scores.item() if query.form is Form.SEQUENCE else solved.scores
        return ExpectedCounts(log_z, start, moves, end, query.per_step(gamma))

    def _query(self, scores: Any, labels: Observations, lengths: ArrayLike | None) -> Query:
        array, steps, form, from_arrays = read_scores(scores, lengths, self._chain.n_states)
        known = None if labels is None else self._known(labels, steps, form)
        return Query(self._chain, Scores(array, steps, known), self._labels, form, from_arrays)

    def _known(self, labels: Observations, steps: Lengths, form: Form) -> tuple[Sequences, Mask]:
        """Paths come back as codes beside ``lengths``, so there whole numbers are codes too."""
        if form is Form.CODES and isinstance(labels, np.ndarray) and labels.dtype.kind in "iu":
            labels = Sequences(labels, [labels.size]).cut_like(steps)
        return self._labels.known(labels, steps)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Chain):
            return NotImplemented
        return self.states == other.states and all(map(np.array_equal, self._scores, other._scores))

    def __hash__(self) -> int:
        return hash((self.states, *self.start.tolist()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (*self._scores, self.states)

    def __repr__(self) -> str:
        return f"<Chain of {len(self.start)} states: {self._labels.alphabet.describe()}>"


def _potentials(name: str, values: ArrayLike, shape: tuple[int, ...] | None) -> Floats:
    """Return a read-only copy of that shape, or else a square one."""
    array = numbers(name, values, 2 if shape is None else 1)
    if array.shape != (shape or (len(array),) * 2):
        raise ModelError(f"{name} has shape {array.shape}, expected {shape or 'a square matrix'}.")
    if not array.max() < np.inf:
        index = np.argwhere(~(array < np.inf))[0].tolist()
        raise ModelError(f"{name}{index} is {array[*index]}, expected a real number or -inf.")
    return read_only(array)
