"""Running a long sequence in pieces, under a small chain that never forgets where it began.

Each piece first runs once from every state. That gives its *bridge*: the matrix that carries alpha
across it. The bridges are multiplied up in logarithms, which gives alpha and beta at every seam,
and from those the pieces can run again, side by side. Pieces are short, so a share seldom
underflows within one, however far it falls along the whole sequence.
"""

from dataclasses import dataclass

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.lengths import Lengths
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.carrying import bridge_logs, carry_alpha, carry_beta, fits_doubles
from hmmbench.engine.kernels.layout import ALPHA_BEFORE, BETA_AFTER, SEAM_ROWS
from hmmbench.engine.routes.passes import FINITE, GUARD, SCORES_ONLY, Pass, Request, run_pass
from hmmbench.engine.routes.pieces import LooseSegments, Pieces, cut
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled, Wide
from hmmbench.engine.transitions import Transitions

# With more states, running each piece from all of them costs more than running the sequence whole.
MOST_STATES = 6
_FEWEST_STEPS = 12_000
# The first length still fits the cache. The others are for shares that underflow within it, as
# those that a one-way chain leaves behind soon do.
_LONG_PIECE, _ONE_WAY_PIECE, _SHORT_PIECE = 1000, 512, 96
_GUARD = GUARD._replace(exact_seams=True)


def is_worth_bridging(chain: Transitions, steps: Lengths) -> bool:
    return chain.n_states <= MOST_STATES and steps.n_steps >= _FEWEST_STEPS


def run_bridged(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    request: Request,
    scores: Floats,
) -> Pass | None:
    """Like ``run_pass`` on all the sequences; None if that cannot be vouched for."""
    lengths = [_ONE_WAY_PIECE if chain.is_one_way else _LONG_PIECE, _SHORT_PIECE]
    for length in [_LONG_PIECE] if arithmetic is MaxPlus else lengths:
        crossing = _Crossing(chain, evidence, cut(evidence.steps, length))
        if (outcome := crossing.run(arithmetic, request, scores)) is not None:
            return outcome
    return None


@dataclass(slots=True)
class _Crossing:
    chain: Transitions
    evidence: Evidence
    pieces: Pieces

    def run(self, arithmetic: type[Arithmetic], request: Request, scores: Floats) -> Pass | None:
        pieces, is_decoding = self.pieces, arithmetic is MaxPlus
        given = self._bridges(arithmetic), pieces.joined, self.chain.incoming[-1], is_decoding
        if np.isnan(given[0]).any():
            return None
        sides, totals = np.empty((pieces.count + 1, 2, self.chain.n_states)), np.empty_like(scores)
        carry_alpha(*given, sides, totals)
        if not np.isfinite(totals).all():
            return None
        outcome = FINITE
        if request.looks_back:
            carry_beta(*given, sides)
        if request.looks_back or len(request.out):
            whole = sides.copy()
            if not (is_decoding or fits_doubles(sides, pieces.joined, request.smooth)):
                sides, arithmetic = whole, Wide  # That counts as exact, so nothing may be dropped.
            taken = self.chain.encoded(sides[:-1], arithmetic)
            seams = np.empty((pieces.count, SEAM_ROWS, taken.shape[2]))
            seams[:, : BETA_AFTER + 1] = taken
            unused = np.empty(pieces.count)
            outcome = self._run(pieces.whole, arithmetic, seams, pieces.request(request), unused)
        if not outcome.finite:
            return None
        scores[:] = totals
        return outcome

    def _bridges(self, arithmetic: type[Arithmetic]) -> Floats:
        """Return logs, shape (n_pieces, K, K), with NaN where they are in doubt."""
        n_states = self.chain.n_states
        units = self.chain.unit_vectors(arithmetic)
        seams = np.empty((self.pieces.count, n_states, SEAM_ROWS, units.shape[1]))
        seams[:, :, ALPHA_BEFORE] = units
        scores, runs = np.empty(seams.shape[:2]), self.pieces.from_each_state(n_states)
        self._run(runs, arithmetic, seams, SCORES_ONLY, scores.ravel())
        return bridge_logs(seams, scores, arithmetic is MaxPlus)

    def _run(
        self,
        loose: LooseSegments,
        arithmetic: type[Arithmetic],
        seams: Floats,
        request: Request,
        scores: Floats,
    ) -> Pass:
        segments, guard = loose.between(seams), _GUARD if arithmetic is Scaled else None
        given = self.chain, self.evidence.for_segments(len(scores)), arithmetic
        outcome = run_pass(*given, segments, loose.n_steps, request, scores, guard)
        self.evidence.take_over(given[1], self.pieces.openers, len(scores) // self.pieces.count)
        return outcome
