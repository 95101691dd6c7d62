"""The third tier: logarithms in longdouble, with all sequences advancing together."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.oracle.solution import EPSILON, Solution, Wide, log

# Two probabilities whose logarithms are within this of 0 have a product that longdouble holds.
_SAFE_LOG = -float(np.log(np.finfo(np.longdouble).tiny)) / 2
_TERMS_AT_ONCE = 2**18
_PIECE = 2048


class _Edges:
    """The non-zero transitions into each state, padded with zeros to one width."""

    def __init__(self, transition: Floats) -> None:
        self.into = np.ascontiguousarray(transition.T, dtype=np.longdouble)
        width = max(1, np.count_nonzero(self.into, axis=1).max())
        self.sources = np.argsort(self.into == 0, axis=1, kind="stable")[:, :width]
        self.logs = log(np.take_along_axis(self.into, self.sources, axis=1))
        self.rough_logs = self.logs.astype(np.float64)
        self.rows_at_once = max(1, _TERMS_AT_ONCE // self.sources.size)
        # An exponential costs about as much as 25 multiplications.
        self.multiply = 25 * width > len(transition) and not _beyond_range(self.logs).any()
        self.returns = bool(np.tril(transition, -1).any() and np.triu(transition, 1).any())

    def total(self, rows: Wide) -> Wide:
        """Return log(exp(rows) @ transition), for rows whose largest entry is 0."""
        if self.multiply and not _beyond_range(rows).any():
            return log(np.dot(np.exp(rows), self.into.T))
        return _log_sum(rows[:, self.sources] + self.logs)

    def best(self, rows: Wide) -> Wide:
        """Return the largest term of each sum in ``total``. Float64 picks it, for speed."""
        pick = (rows.astype(np.float64).take(self.sources, axis=1) + self.rough_logs).argmax(axis=2)
        states = np.arange(len(self.into))
        sources = self.sources[states, pick]
        best: Wide = np.take_along_axis(rows, sources, axis=1) + self.logs[states, pick]
        return best


class _Sweep:
    """One recursion along every sequence.

    Attributes:
        arriving: The vector that reaches each step, before that step's evidence.
        shift: What was subtracted at each step, after its evidence, to keep the largest entry 0.
    """

    def __init__(
        self,
        first: Wide,
        edges: _Edges,
        advance: Callable[[Wide], Wide],
        evidence: Wide,
        lengths: Integers,
    ) -> None:
        self._advance, self._evidence, self._lengths = advance, evidence, lengths
        self._rows_at_once = edges.rows_at_once
        self.arriving = np.empty_like(evidence)
        self.shift = np.empty(len(evidence), np.longdouble)
        starts = lengths.cumsum() - lengths
        if not (edges.returns and lengths.max() > 4 * _PIECE and self._run_pieces(first, starts)):
            self._run(np.tile(first, (len(starts), 1)), starts, lengths)

    def unshifted(self) -> Wide:
        """Return ``arriving`` with the earlier shifts of its sequence added back."""
        shifts = np.split(self.shift, self._lengths.cumsum()[:-1])
        earlier = [np.append(0, shift[:-1].cumsum()) for shift in shifts]
        rows: Wide = self.arriving + np.concatenate(earlier)[:, None]
        return rows

    def _run(self, entering: Wide, starts: Integers, lengths: Integers) -> Wide:
        """Fill the given stretches, and return the vector that leaves each."""
        leaving = np.empty_like(entering)
        longest_first = np.argsort(-lengths)
        for index in range(0, len(starts), self._rows_at_once):
            group = longest_first[index : index + self._rows_at_once]
            rows, firsts, done = entering[group], starts[group], 0
            for length in np.unique(lengths[group]):
                active = np.count_nonzero(lengths[group] >= length)
                for position in range(done, length):
                    steps = firsts[:active] + position
                    self.arriving[steps] = rows[:active]
                    seen = rows[:active] + self._evidence[steps]
                    self.shift[steps] = shift = _largest(seen)
                    rows[:active] = self._advance(seen - shift[:, None])
                done = length
            leaving[group] = rows
        return leaving

    def _run_pieces(self, first: Wide, starts: Integers) -> bool:
        """Run long sequences as a batch of pieces, each entered by a guess. True if that worked.

        Most chains forget where they began, so after one round the guesses are right. The result
        counts only once every piece was entered by the vector that left the piece before it.
        """
        cuts = np.union1d(starts, np.arange(0, len(self.shift), _PIECE))
        lengths = np.diff(cuts, append=len(self.shift))
        opens = np.isin(cuts, starts)[:, None]
        entering = np.where(opens, first, 0)
        for _ in range(3):
            handed = np.where(opens, first, np.roll(self._run(entering, cuts, lengths), 1, axis=0))
            if np.allclose(handed, entering, rtol=64 * EPSILON, atol=64 * EPSILON):
                return True
            entering = handed
        return False


class LogSpace(Solution):
    """Affordable on corpora and on a million steps."""

    @cached_property
    def _edges(self) -> _Edges:
        return _Edges(self.model.transition)

    def _sweep_forward(self, advance: Callable[[Wide], Wide]) -> _Sweep:
        return _Sweep(
            log(self.model.start), self._edges, advance, self.log_evidence, self.data.lengths
        )

    @cached_property
    def _forward(self) -> _Sweep:
        return self._sweep_forward(self._edges.total)

    @cached_property
    def _backward(self) -> _Sweep:
        """The forward recursion, on reversed data and reversed transitions."""
        edges = _Edges(self.model.transition.T)
        evidence, lengths = self.log_evidence[::-1], self.data.lengths[::-1]
        return _Sweep(log(self.end), edges, edges.total, evidence, lengths)

    @cached_property
    def _seen(self) -> Wide:
        """Log alpha, less the largest entry of each row."""
        return self._forward.arriving + self.log_evidence - self._forward.shift[:, None]

    @cached_property
    def log_likelihood(self) -> Wide:
        shifts = np.add.reduceat(self._forward.shift, self.firsts)
        return shifts + _log_sum(self._seen[self.lasts] + log(self.end))

    @cached_property
    def forward(self) -> Wide:
        return self._forward.unshifted() + self.log_evidence

    @cached_property
    def backward(self) -> Wide:
        return self._backward.unshifted()[::-1]

    @cached_property
    def best_forward(self) -> Wide:
        return self._sweep_forward(self._edges.best).unshifted() + self.log_evidence

    @cached_property
    def filter(self) -> Wide:
        return _shares(self._seen)

    @cached_property
    def posteriors(self) -> Wide:
        return _shares(self._seen + self._backward.arriving[::-1])

    def transition_counts(self, weights: Wide) -> Wide:
        # P(i, then j | sequence) = P(j | sequence) * seen[i] * transition[i, j] / arriving[j].
        edges = self._edges
        counts = np.zeros_like(edges.logs)
        steps = np.delete(np.arange(len(self._seen)), self.firsts)
        weight = np.repeat(weights, self.data.lengths)
        at_once = max(1, _TERMS_AT_ONCE // self.n_states) if edges.multiply else edges.rows_at_once
        for block in np.split(steps, range(at_once, len(steps), at_once)):
            before, arriving = self._seen[block - 1], self._forward.arriving[block]
            arriving[np.isinf(arriving)] = 0  # No path arrives, and the posterior is 0.
            after = self.posteriors[block] * weight[block, None]
            plain = edges.multiply & ~_beyond_range(arriving).any(axis=1)
            if plain.any():
                ratio = np.ascontiguousarray((after[plain] * np.exp(-arriving[plain])).T)
                sums = np.dot(ratio, np.asfortranarray(np.exp(before[plain]))) * edges.into
                counts += np.take_along_axis(sums, edges.sources, axis=1)
            rest = np.flatnonzero(~plain)
            for rows in np.split(rest, range(edges.rows_at_once, len(rest), edges.rows_at_once)):
                terms = before[rows][:, edges.sources] + edges.logs - arriving[rows, :, None]
                counts += (_exp(terms) * after[rows, :, None]).sum(axis=0)
        into = np.zeros_like(edges.into)
        np.put_along_axis(into, edges.sources, counts, axis=1)
        return into.T


def _beyond_range(logs: Wide) -> Mask:
    return (logs < -_SAFE_LOG) & (logs > -np.inf)


def _largest(logs: Wide) -> Wide:
    """Return the maxima along the last axis, with 0 for -inf so that they can be subtracted."""
    largest: Wide = logs.max(axis=-1)
    largest[largest == -np.inf] = 0
    return largest


def _exp(logs: Wide) -> Wide:
    """Exponentiate, skipping what would underflow: the processor is very slow at that."""
    return np.exp(logs, out=np.zeros_like(logs), where=logs > -2 * _SAFE_LOG)


def _log_sum(logs: Wide) -> Wide:
    largest = _largest(logs)
    return largest + log(_exp(logs - largest[..., None]).sum(axis=-1))


def _shares(logs: Wide) -> Wide:
    rows = _exp(logs - _largest(logs)[:, None])
    shares: Wide = rows / np.maximum(rows.sum(axis=1, keepdims=True), 1)
    return shares
