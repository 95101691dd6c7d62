"""The third tier: logarithms in longdouble, with all sequences advancing together."""

from functools import cached_property, partial
from math import isqrt

import numpy as np

from hmmbench.core.arrays import Integers, Mask
from hmmbench.oracle.solution import EPSILON, LongDoubles, Solution, log

# Two probabilities whose logarithms are within this of 0 have a product that longdouble holds.
_SAFE_LOG = -float(np.log(np.finfo(np.longdouble).tiny)) / 2
_TERMS_AT_ONCE = 2**18
_PIECE = 2048
_LONG = 200
# Python's overhead at each step would pay for about so many terms of a sum.
_TERMS_A_STEP = 150


class _Edges:
    """The non-zero transitions into each state, padded with zeros to one width."""

    def __init__(self, transition: LongDoubles) -> None:
        allowed = -np.inf < transition.T
        width = max(1, allowed.sum(axis=1).max())
        self.sources = np.argsort(~allowed, axis=1, kind="stable")[:, :width]
        self.logs = np.take_along_axis(transition.T, self.sources, axis=1)
        self.rough_logs = self.logs.astype(np.float64)
        self.rows_at_once = max(1, _TERMS_AT_ONCE // self.sources.size)
        # An exponential costs about as much as 25 multiplications.
        self.multiply = 25 * width > len(transition) and not _beyond_range(self.logs).any()
        self.into = np.exp(transition.T, order="C") if self.multiply else np.zeros_like(transition)
        self.returns = bool(np.tril(allowed, -1).any() and np.triu(allowed, 1).any())

    def total(self, rows: LongDoubles) -> LongDoubles:
        """Return log(exp(rows) @ transition), for rows whose largest entry is 0."""
        if self.multiply and not _beyond_range(rows).any():
            return log(np.dot(np.exp(rows), self.into.T))
        return _log_sum(rows[:, self.sources] + self.logs)

    def best(self, rows: LongDoubles) -> LongDoubles:
        """Return the largest term of each sum in ``total``. Float64 picks it, for speed."""
        pick = (rows.astype(np.float64).take(self.sources, axis=1) + self.rough_logs).argmax(axis=2)
        states = np.arange(len(self.into))
        sources = self.sources[states, pick]
        best: LongDoubles = rows[np.arange(len(rows))[:, None], sources] + self.logs[states, pick]
        return best


class _Sweep:
    """One recursion along every sequence.

    Attributes:
        arriving: The vector that reaches each step, before that step's evidence.
        shift: What was subtracted at each step, after its evidence, to keep the largest entry 0.
    """

    def __init__(
        self,
        first: LongDoubles,
        edges: _Edges,
        evidence: LongDoubles,
        lengths: Integers,
        best: bool = False,
    ) -> None:
        self._advance = edges.best if best else edges.total
        self._combine = partial(np.max, axis=-1) if best else _log_sum
        self._evidence, self._lengths = evidence, lengths
        self._rows_at_once = edges.rows_at_once
        self.arriving = np.empty_like(evidence)
        self.shift = np.empty(len(evidence), np.longdouble)
        starts, longest = lengths.cumsum() - lengths, int(lengths.max())
        if edges.returns and longest > 4 * _PIECE and self._run_guessed(first, starts):
            return
        if longest > _LONG and evidence.size * edges.sources.size < _TERMS_A_STEP * longest:
            self._run_bridged(first, starts, isqrt(longest))
        else:
            self._run(np.tile(first, (len(starts), 1)), starts, lengths)

    def unshifted(self) -> LongDoubles:
        """Return ``arriving`` with the earlier shifts of its sequence added back."""
        earlier, starts = np.zeros_like(self.shift), self._lengths.cumsum() - self._lengths
        for length in np.unique(self._lengths):
            steps = starts[self._lengths == length, None] + np.arange(length - 1)
            earlier[steps + 1] = self.shift[steps].cumsum(axis=1)
        rows: LongDoubles = self.arriving + earlier[:, None]
        return rows

    def _run(self, entering: LongDoubles, starts: Integers, lengths: Integers) -> LongDoubles:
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

    def _run_guessed(self, first: LongDoubles, starts: Integers) -> bool:
        """Run long sequences as a batch of pieces, each entered by a guess. True if that worked.

        Most chains forget where they began, so after one round the guesses are right. The result
        counts only once every piece was entered by the vector that left the piece before it.
        """
        cuts, lengths, opens = self._pieces(starts, _PIECE)
        entering = np.where(opens, first, 0)
        for _ in range(3):
            handed = np.where(opens, first, np.roll(self._run(entering, cuts, lengths), 1, axis=0))
            if np.allclose(handed, entering, rtol=64 * EPSILON, atol=64 * EPSILON):
                return True
            entering = handed
        return False

    def _run_bridged(self, first: LongDoubles, starts: Integers, size: int) -> None:
        """Run long sequences as a batch of pieces, even if the chain never forgets.

        Each piece is first run from every state, which tells how it turns the vector that enters
        it into the one that leaves. So this suits only a few states.
        """
        cuts, lengths, opens = self._pieces(starts, size)
        n_states = len(first)
        bridges = np.tile(log(np.eye(n_states)), (len(cuts), 1, 1))
        for position in range(size):
            active = lengths > position
            seen = bridges[active] + self._evidence[cuts[active] + position, None]
            shift = _largest(seen)[..., None]
            rows = self._advance((seen - shift).reshape(-1, n_states)).reshape(seen.shape)
            bridges[active] = rows + (shift - _largest(seen.max(axis=1))[:, None, None])
        entering = np.tile(first, (len(cuts), 1))
        for piece in np.flatnonzero(~opens):
            row = self._combine(entering[piece - 1] + bridges[piece - 1].T)
            entering[piece] = row - _largest(row[None])
        # Those vectors were right but for a constant, which only a piece's first shift has felt.
        handed = np.where(opens, first, np.roll(self._run(entering, cuts, lengths), 1, axis=0))
        self.arriving[cuts] = handed
        self.shift[cuts] += _largest(handed) - _largest(entering)

    def _pieces(self, starts: Integers, size: int) -> tuple[Integers, Integers, Mask]:
        """Return where pieces begin, their lengths, and a column that marks those that open."""
        cuts = np.union1d(starts, np.arange(0, len(self.shift), size))
        return cuts, np.diff(cuts, append=len(self.shift)), np.isin(cuts, starts)[:, None]


class LogSpace(Solution):
    """Affordable on corpora and on a million steps."""

    @cached_property
    def _edges(self) -> _Edges:
        return _Edges(self.chain.transition)

    def _sweep_forward(self, best: bool) -> _Sweep:
        return _Sweep(self.chain.start, self._edges, self.chain.evidence, self.chain.lengths, best)

    @cached_property
    def _forward(self) -> _Sweep:
        return self._sweep_forward(best=False)

    @cached_property
    def _backward(self) -> _Sweep:
        """The forward recursion, on reversed data and reversed transitions."""
        edges = _Edges(self.chain.transition.T)
        evidence, lengths = self.chain.evidence[::-1], self.chain.lengths[::-1]
        return _Sweep(self.chain.end, edges, evidence, lengths)

    @cached_property
    def _seen(self) -> LongDoubles:
        """Log alpha, less the largest entry of each row."""
        return self._forward.arriving + self.chain.evidence - self._forward.shift[:, None]

    @cached_property
    def log_likelihood(self) -> LongDoubles:
        shifts = np.add.reduceat(self._forward.shift, self.firsts)
        return shifts + _log_sum(self._seen[self.lasts] + self.chain.end)

    @cached_property
    def forward(self) -> LongDoubles:
        return self._forward.unshifted() + self.chain.evidence

    @cached_property
    def backward(self) -> LongDoubles:
        return self._backward.unshifted()[::-1]

    @cached_property
    def best_forward(self) -> LongDoubles:
        return self._sweep_forward(best=True).unshifted() + self.chain.evidence

    @cached_property
    def filter(self) -> LongDoubles:
        return _shares(self._seen)

    @cached_property
    def posteriors(self) -> LongDoubles:
        return _shares(self._seen + self._backward.arriving[::-1])

    def transition_counts(self, weights: LongDoubles) -> LongDoubles:
        # P(i, then j | sequence) = P(j | sequence) * seen[i] * transition[i, j] / arriving[j].
        edges = self._edges
        counts = np.zeros_like(edges.logs)
        steps = np.delete(np.arange(len(self._seen)), self.firsts)
        weight = np.repeat(weights, self.chain.lengths)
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


def _beyond_range(logs: LongDoubles) -> Mask:
    return (np.abs(logs) > _SAFE_LOG) & (logs > -np.inf)


def _largest(logs: LongDoubles) -> LongDoubles:
    """Return the maxima along the last axis, with 0 for -inf so that they can be subtracted."""
    largest: LongDoubles = logs.max(axis=-1)
    largest[largest == -np.inf] = 0
    return largest


def _exp(logs: LongDoubles) -> LongDoubles:
    """Exponentiate, skipping what would underflow: the processor is very slow at that."""
    return np.exp(logs, out=np.zeros_like(logs), where=logs > -2 * _SAFE_LOG)


def _log_sum(logs: LongDoubles) -> LongDoubles:
    largest = _largest(logs)
    return largest + log(_exp(logs - largest[..., None]).sum(axis=-1))


def _shares(logs: LongDoubles) -> LongDoubles:
    rows = _exp(logs - _largest(logs)[:, None])
    shares: LongDoubles = rows / np.maximum(rows.sum(axis=1, keepdims=True), 1)
    return shares
