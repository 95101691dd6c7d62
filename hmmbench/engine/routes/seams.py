"""Running a few long sequences as many pieces side by side.

Most chains forget: after some steps alpha is the same whatever it was before, and so is beta.
Each piece therefore starts from a guess, made on the steps next to its seams. The guesses are
then compared, state by state, with what the neighbouring pieces really found. A non-negative
matrix never enlarges such a relative difference, so agreement at the seams proves the result.
"""

from functools import lru_cache

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.lengths import Lengths
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import (
    ALPHA_AFTER,
    ALPHA_BEFORE,
    BETA_AFTER,
    BETA_BEFORE,
    SEAM_ROWS,
    TRIM_STEPS,
    Guard,
)
from hmmbench.engine.kernels.mending import ends_like_twin, mend_guesses
from hmmbench.engine.routes.passes import (
    FAILED,
    SCORES_ONLY,
    Pass,
    Request,
    run_pass,
    step_work,
)
from hmmbench.engine.routes.pieces import LooseSegments, Pieces, cut
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus
from hmmbench.engine.transitions import Transitions

_MOST_PAIRS = 16  # Pieces come in pairs of groups, so that two threads have equal work.
_STEPS_PER_PIECE = 2**16  # Past this, more pieces are made, for machines with more cores.
# The doubles of a lattice that stay in the cache, and the range of steps that may make them up.
_CACHED_CELLS, _LEAST_CACHED, _MOST_CACHED = 2**16, 500, 1000
_SHORTEST_PIECE = 96
TOO_SHORT_TO_CUT = 4 * _SHORTEST_PIECE
_WORTH_CUTTING = 180_000
_WAITING = 25  # The work that a lone sequence could do while each step waits for the last.
_SHORTEST_WINDOW, _WINDOWS_PER_PIECE = 32, 24
# The share of the pieces that may run again if there is another way, and what a round counts as.
_WORTH_MENDING, _LEAST_ROUND = 0.3, 3


def piece_length(chain: Transitions, arithmetic: type[Arithmetic], steps: Lengths) -> int:
    """About how long the pieces should be, or 0 if the sequences had better run whole."""
    n_steps, moves = steps.n_steps, chain.moves(arithmetic)
    if n_steps * (step_work(moves, arithmetic) + _WAITING) < _WORTH_CUTTING:
        return 0
    longest, rows = steps.lengths.item(steps.longest_first.item(0)), arithmetic.ROWS[moves.width]
    n_pairs = min(max(n_steps // (_STEPS_PER_PIECE * 2 * rows), 1), _MOST_PAIRS)
    length = max(-(-n_steps // (n_pairs * 2 * rows)), _SHORTEST_PIECE)
    return length if 3 * max(rows, 8) * longest > 2 * n_steps and longest >= 2 * length else 0


def cached_length(chain: Transitions, arithmetic: type[Arithmetic], n_steps: int) -> int:
    """The length of pieces whose lattice stays in the cache, and so is computed only once."""
    moves = chain.moves(arithmetic)
    pair = 2 * arithmetic.ROWS[moves.width]
    most = max(_CACHED_CELLS // (moves.n_blocks * moves.width * pair // 2), _LEAST_CACHED)
    return n_steps // (pair * -(-n_steps // (pair * min(most, _MOST_CACHED)))) + 1


def run_in_pieces(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    request: Request,
    scores: Floats,
    guard: Guard | None,
    target: int,
    is_last_hope: bool,
) -> Pass | None:
    """Like ``run_pass`` on all the sequences, cut every ``target`` steps; None if seams disagree.

    If the score of any piece is not finite, all the scores are NaN. Unless this ``is_last_hope``
    of cutting, it gives up at the first sign of a chain that is slow to forget.
    """
    pieces = cut(evidence.steps, target)
    tails, heads, twins = _windows(pieces, max(target // _WINDOWS_PER_PIECE, _SHORTEST_WINDOW))
    request, piece_scores = pieces.request(request), np.empty(pieces.count)
    segmented = evidence.for_segments(pieces.count)
    in_logs, looks_back = arithmetic is MaxPlus, request.looks_back
    moves = chain.moves(arithmetic)
    seams = np.empty((pieces.count, SEAM_ROWS, moves.n_blocks * moves.width))
    seams[:], seams[-1, ALPHA_BEFORE] = _first_guesses(arithmetic, chain.n_states, seams.shape[2])

    def run(loose: LooseSegments, wanted: Request = SCORES_ONLY) -> Pass:
        segments, size = loose.between(seams), loose.n_steps
        return run_pass(chain, segmented, arithmetic, segments, size, wanted, piece_scores, guard)

    scores.fill(np.nan)
    for window in (tails, twins) if is_last_hope else (tails,):
        if not run(window).finite:
            return FAILED
        if ends_like_twin(seams, pieces.before.item(0), in_logs):
            break
    else:
        return None
    # Between two sequences there is no seam, and both sides stay at 1.
    seams[1:, ALPHA_BEFORE] = seams[:-1, ALPHA_AFTER]
    if looks_back:
        if not run(heads, Request(smooth=True) if request.smooth else request).finite:
            return FAILED
        seams[:-1, BETA_AFTER] = seams[1:, BETA_BEFORE]
        seams[:-1, ALPHA_AFTER] = seams[1:, ALPHA_BEFORE]

    due, allowance = pieces.whole, pieces.count * (1 if is_last_hope else _WORTH_MENDING)
    again = np.empty(pieces.count, np.bool_)
    while (outcome := run(due, request)).finite:
        # Tallies are summed, so for them every piece runs again if one does.
        n_again = mend_guesses(seams, in_logs, looks_back, request.weights is not None, again)
        if not n_again:
            np.add.reduceat(piece_scores, pieces.openers, out=scores)
            evidence.take_over(segmented, pieces.openers)
            return outcome
        if (allowance := allowance - max(n_again, _LEAST_ROUND)) < 0:
            return None
        due = LooseSegments.of(pieces.firsts, pieces.lengths, pieces.joined, again.nonzero()[0])
    return FAILED


@lru_cache(32)
def _first_guesses(arithmetic: type[Arithmetic], n_states: int, size: int) -> Floats:
    """Two vectors in whole blocks: one that weighs the states alike, and the twin's start."""
    guesses = np.zeros((2, size))
    guesses[:, :n_states] = np.linspace(1, [1, 0.1], n_states).T
    return arithmetic.encode(guesses)


@lru_cache(16)
def _windows(pieces: Pieces, window: int) -> tuple[LooseSegments, LooseSegments, LooseSegments]:
    """The steps before each seam; those after it; and the whole piece before the first seam.

    The last piece ends at no seam, so it is free to be a twin: it runs the same steps as the
    first from another start, which shows cheaply whether so many steps forget.
    """
    first, last = pieces.before[0], pieces.count - 1
    joined = np.ones_like(pieces.joined)

    def with_twin(sizes: Integers, chosen: Integers) -> LooseSegments:
        firsts = pieces.firsts + pieces.lengths - sizes
        firsts[last], sizes[last] = firsts[first], sizes[first]
        return LooseSegments.of(firsts, sizes, joined, np.append(chosen, last))

    # These windows are trimmed in step with their pieces.
    tails = with_twin(window + (pieces.lengths - window) % TRIM_STEPS, pieces.before)
    heads = LooseSegments.of(pieces.firsts, np.full(pieces.count, window), joined, pieces.after)
    return tails, heads, with_twin(pieces.lengths.copy(), pieces.before[:1])
