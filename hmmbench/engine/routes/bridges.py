"""Running a long sequence in pieces, under a small chain that never forgets where it began.

Each piece first runs once from every state. That gives its *bridge*: the matrix that carries alpha
across it. The bridges are multiplied up in logarithms, which gives alpha and beta at every seam,
and from those the pieces can run again, side by side. Pieces are short, so a share seldom
underflows within one, however far it falls along the whole sequence.
"""

import numpy as np

from hmmbench.core.arrays import Floats, Integers, log
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.carrying import carry
from hmmbench.engine.kernels.layout import ALPHA_AFTER, ALPHA_BEFORE, BETA_AFTER, SEAM_ROWS
from hmmbench.engine.routes.passes import FINITE, GUARD, SCORES_ONLY, Pass, Request, run_pass
from hmmbench.engine.routes.pieces import LooseSegments, Pieces, cut
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Wide
from hmmbench.engine.transitions import Transitions

# With more states, running each piece from all of them costs more than running the sequence whole.
MOST_STATES = 6
# The second length is for evidence so strong that shares underflow within the first.
_PIECE_LENGTHS = 512, 96
_GUARD = GUARD._replace(exact_seams=True)
# In nats: a posterior this far below the largest is dropped. A share further below runs wide.
_NEGLIGIBLE, _DEEPEST = -277.0, -400.0


def run_bridged(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    request: Request,
    scores: Floats,
) -> Pass | None:
    """Like ``run_pass`` on all the sequences; None if that cannot be vouched for."""
    for length in _PIECE_LENGTHS[: 1 if arithmetic is MaxPlus else None]:
        crossing = _Crossing(chain, evidence, arithmetic, cut(evidence.steps, length))
        if (outcome := crossing.run(request, scores)) is not None:
            return outcome
    return None


class _Crossing:
    def __init__(
        self, chain: Transitions, evidence: Evidence, arithmetic: type[Arithmetic], pieces: Pieces
    ) -> None:
        self.chain, self.evidence, self.arithmetic, self.pieces = (
            chain,
            evidence,
            arithmetic,
            pieces,
        )
        self.is_decoding = arithmetic is MaxPlus
        self.guard = None if self.is_decoding else _GUARD
        self.units = log(np.eye(chain.n_states))

    def run(self, request: Request, scores: Floats) -> Pass | None:
        pieces, bridges = self.pieces, self._bridges()
        if bridges is None:
            return None
        alpha, peaks = carry(bridges, pieces.joined[:, 0].copy(), self.is_decoding)
        lasts = np.flatnonzero(~pieces.joined[:, 1])
        ending = alpha[lasts] + self.chain.incoming[-1]
        add = np.maximum if self.is_decoding else np.logaddexp
        totals = np.add.reduceat(peaks, pieces.openers) + add.reduce(ending, axis=1)
        if not np.isfinite(totals).all():
            return None
        outcome: Pass | None = FINITE
        if request.looks_back or len(request.out):
            entering, leaving = alpha[pieces.before], None
            if request.smooth:
                entering, leaving = _that_matter(entering, self._beta(bridges, lasts))
            elif request.looks_back:
                states = self._best_states(bridges, alpha, ending.argmax(axis=1))
                entering = leaving = self.units[states[pieces.before]]
            outcome = self._run_pieces(entering, leaving, request)
        if outcome is not None:
            scores[:] = totals
        return outcome

    def _bridges(self) -> Floats | None:
        """Return logs, shape (n_pieces, K, K). In a sequence's first piece, all rows are alike."""
        pieces, n_states = self.pieces, self.chain.n_states
        joined = pieces.joined.repeat(n_states, axis=0)
        joined[:, 1] = True
        units = self._encoded(self.units, self.arithmetic)
        seams = np.empty((len(pieces), n_states, SEAM_ROWS, units.shape[1]))
        seams[:, :, ALPHA_BEFORE] = units
        totals = np.empty((len(pieces), n_states, 1))
        firsts, lengths = pieces.firsts.repeat(n_states), pieces.lengths.repeat(n_states)
        segments = LooseSegments.of(firsts, lengths, joined).between(seams)
        run_pass(
            self.chain,
            self.evidence,
            self.arithmetic,
            *segments,
            SCORES_ONLY,
            totals.ravel(),
            self.guard,
        )
        if np.isnan(totals).any():
            return None
        shares = seams[:, :, ALPHA_AFTER, :n_states]
        # A row that is impossible has no shares.
        return np.where(
            totals > -np.inf, totals + (shares if self.is_decoding else log(shares)), -np.inf
        )

    def _beta(self, bridges: Floats, lasts: Integers) -> Floats:
        """Log beta at each seam."""
        backwards = bridges.transpose(0, 2, 1).copy()
        ends = self.chain.incoming[-1][:, None]
        backwards[lasts, 0] = np.logaddexp.reduce(backwards[lasts] + ends, axis=1)
        beta, _ = carry(backwards[::-1].copy(), self.pieces.joined[::-1, 1].copy(), False)
        return beta[::-1][self.pieces.after]

    def _best_states(self, bridges: Floats, alpha: Floats, finals: Integers) -> Integers:
        """The state of the best path at the end of each piece."""
        sources = (np.roll(alpha, 1, axis=0)[:, :, None] + bridges).argmax(axis=1).tolist()
        states, state, remaining = [], 0, finals.tolist()
        for source, goes_on in zip(
            sources[::-1], self.pieces.joined[::-1, 1].tolist(), strict=True
        ):
            states.append(state := state if goes_on else remaining.pop())
            state = source[state]
        return np.array(states[::-1])

    def _run_pieces(
        self, entering: Floats, leaving: Floats | None, request: Request
    ) -> Pass | None:
        pieces, arithmetic, guard = self.pieces, self.arithmetic, self.guard
        given = [(entering, pieces.after, ALPHA_BEFORE)]
        given += [] if leaving is None else [(leaving, pieces.before, BETA_AFTER)]
        if not self.is_decoding and any(_is_deep(logs) for logs, _, _ in given):
            arithmetic, guard = Wide, None
        seams = np.zeros((len(pieces), SEAM_ROWS, self._encoded(self.units, arithmetic).shape[1]))
        for logs, chosen, row in given:
            seams[chosen, row] = self._encoded(logs, arithmetic)
        segments = pieces.whole.between(seams)
        asked, unused = pieces.request(request), np.empty(len(pieces))
        outcome = run_pass(self.chain, self.evidence, arithmetic, *segments, asked, unused, guard)
        return outcome if outcome.finite else None

    def _encoded(self, logs: Floats, arithmetic: type[Arithmetic]) -> Floats:
        moves = self.chain.moves(arithmetic)
        blocks = np.full((len(logs), moves.n_blocks * moves.width), -np.inf)
        blocks[:, : self.chain.n_states] = logs
        return arithmetic.encode_logs(blocks.ravel()).reshape(len(logs), -1)


def _is_deep(logs: Floats) -> bool:
    return bool(((logs < _DEEPEST) & (logs > -np.inf)).any())


def _that_matter(alpha: Floats, beta: Floats) -> tuple[Floats, Floats]:
    """Drop the states of negligible posterior, if what is left then fits in plain doubles."""
    gamma = alpha + beta
    matters = gamma > gamma.max(axis=1, keepdims=True) + _NEGLIGIBLE
    left = [np.where(matters, logs, -np.inf) for logs in (alpha, beta)]
    kept_alpha, kept_beta = (logs - logs.max(axis=1, keepdims=True) for logs in left)
    # A wide pass counts as exact, so nothing may be dropped from it.
    return (alpha, beta) if _is_deep(kept_alpha) or _is_deep(kept_beta) else (kept_alpha, kept_beta)
