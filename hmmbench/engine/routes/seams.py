"""Running a few long sequences as many pieces side by side.

Most chains forget: after some steps alpha is the same whatever it was before, and so is beta.
Each piece therefore starts from a guess, made on the steps next to its seams. The guesses are
then compared, state by state, with what the neighbouring pieces really found. A non-negative
matrix never enlarges such a relative difference, so agreement at the seams proves the result.
"""

from functools import cache, lru_cache

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import (
    ALPHA_AFTER,
    ALPHA_BEFORE,
    BETA_AFTER,
    BETA_BEFORE,
    EVERY_STATE,
    SEAM_ROWS,
    TRIM_STEPS,
    Guard,
)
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
_SHORTEST_PIECE = 96
_WORTH_CUTTING = 700_000
_WAITING = 25  # The work that a lone sequence could do while each step waits for the last.
_SHORTEST_WINDOW, _WINDOWS_PER_PIECE = 24, 24
# The share of the pieces that may run again if there is another way, and what a round counts as.
_WORTH_MENDING, _LEAST_ROUND = 0.3, 3
_AGREEMENT = 2e-13
_NEGLIGIBLE = 1e-120
_LOG_AGREEMENT = 1e-11  # Scores are rescaled less often than probabilities, so they round more.


def is_worth_cutting(chain: Transitions, arithmetic: type[Arithmetic], steps: Lengths) -> bool:
    n_steps = steps.n_steps
    if n_steps < 4 * _SHORTEST_PIECE:
        return False
    if n_steps * (step_work(chain.moves(arithmetic), arithmetic) + _WAITING) < _WORTH_CUTTING:
        return False
    longest = steps.lengths.item(steps.longest_first.item(0))
    rows = max(arithmetic.ROWS[chain.moves(arithmetic).width], 8)
    return 3 * rows * longest > 2 * n_steps and longest >= 2 * _piece_length(
        chain, arithmetic, n_steps
    )


def _piece_length(chain: Transitions, arithmetic: type[Arithmetic], n_steps: int) -> int:
    pair = 2 * arithmetic.ROWS[chain.moves(arithmetic).width]
    n_pairs = min(max(n_steps // (_STEPS_PER_PIECE * pair), 1), _MOST_PAIRS)
    return max(-(-n_steps // (n_pairs * pair)), _SHORTEST_PIECE)


def run_in_pieces(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    request: Request,
    scores: Floats,
    guard: Guard | None,
    is_last_hope: bool,
) -> Pass | None:
    """Like ``run_pass`` on all the sequences; None if the seams would not agree.

    If the score of any piece is not finite, all the scores are NaN. Unless this ``is_last_hope``
    of cutting, it gives up at the first sign of a chain that is slow to forget.
    """
    target = _piece_length(chain, arithmetic, evidence.steps.n_steps)
    pieces = cut(evidence.steps, target)
    tails, heads, twins = _windows(pieces, max(target // _WINDOWS_PER_PIECE, _SHORTEST_WINDOW))
    request, piece_scores = pieces.request(request), np.empty(len(pieces))
    ones = chain.edge(EVERY_STATE, arithmetic)
    seams = np.empty((len(pieces), SEAM_ROWS, len(ones)))
    seams[:] = ones
    # Between two sequences there is no seam, and these stay at 1 on both sides.
    alpha, new_alpha = seams[1:, ALPHA_BEFORE], seams[:-1, ALPHA_AFTER]
    beta, new_beta = seams[:-1, BETA_AFTER], seams[1:, BETA_BEFORE]

    def run(loose: LooseSegments, wanted: Request = SCORES_ONLY) -> Pass:
        segments = loose.between(seams)
        return run_pass(chain, evidence, arithmetic, *segments, wanted, piece_scores, guard)

    def has_forgotten() -> bool:
        first = seams[pieces.before[0], ALPHA_AFTER]
        return bool(_agree(arithmetic, first, seams[-1, ALPHA_AFTER]).all())

    scores[:] = np.nan
    seams[-1, ALPHA_BEFORE] = _uneven(arithmetic, len(ones))
    if not run(tails).finite:
        return FAILED
    if not has_forgotten():
        if not is_last_hope:
            return None
        if not run(twins).finite:
            return FAILED
        if not has_forgotten():
            return None
    alpha[:] = new_alpha
    if request.looks_back and not run(heads, request).finite:
        return FAILED

    beta[:], new_alpha[:] = new_beta, alpha
    due, allowance = pieces.whole, len(pieces) * (1 if is_last_hope else _WORTH_MENDING)
    while (outcome := run(due, request)).finite:
        alphas = _agree(arithmetic, alpha, new_alpha)
        betas = _betas_agree(arithmetic, alpha, beta, new_beta) if request.looks_back else None
        if alphas.all() and (betas is None or betas.all()):
            np.add.reduceat(piece_scores, pieces.openers, out=scores)
            return outcome
        # What was found is the next guess. Tallies are summed, so for them every piece runs again.
        again = np.full(len(pieces), request.weights is not None)
        again[1:] |= ~alphas.all(axis=1)
        again[:-1] |= betas is not None and ~betas.all(axis=1)
        if (allowance := allowance - max(again.sum(), _LEAST_ROUND)) < 0:
            return None
        alpha[again[1:]], beta[again[:-1]] = new_alpha[again[1:]], new_beta[again[:-1]]
        due = LooseSegments.of(pieces.firsts, pieces.lengths, pieces.joined, again.nonzero()[0])
    return FAILED


@lru_cache(32)
def _windows(pieces: Pieces, window: int) -> tuple[LooseSegments, LooseSegments, LooseSegments]:
    """The steps before each seam; those after it; and the whole piece before the first seam.

    The last piece ends at no seam, so it is free to be a twin: it runs the same steps as the
    first from another start, which shows cheaply whether so many steps forget.
    """
    first, last = pieces.before[0], len(pieces) - 1
    joined = np.ones_like(pieces.joined)

    def with_twin(sizes: Integers, chosen: Integers) -> LooseSegments:
        firsts = pieces.firsts + pieces.lengths - sizes
        firsts[last], sizes[last] = firsts[first], sizes[first]
        return LooseSegments.of(firsts, sizes, joined, np.append(chosen, last))

    # These windows are trimmed in step with their pieces.
    tails = with_twin(window + (pieces.lengths - window) % TRIM_STEPS, pieces.before)
    heads = LooseSegments.of(pieces.firsts, np.full(len(pieces), window), joined, pieces.after)
    return tails, heads, with_twin(pieces.lengths.copy(), pieces.before[:1])


@cache
def _uneven(arithmetic: type[Arithmetic], size: int) -> Floats:
    return arithmetic.encode(np.linspace(1, 0.1, size))


def _agree(arithmetic: type[Arithmetic], alpha: Floats, new_alpha: Floats) -> Mask:
    margin = _LOG_AGREEMENT if arithmetic is MaxPlus else _AGREEMENT * alpha
    return _within(alpha, new_alpha, margin)


def _betas_agree(arithmetic: type[Arithmetic], alpha: Floats, beta: Floats, new: Floats) -> Mask:
    if arithmetic is MaxPlus:
        return np.equal(beta, new)
    # Beta matters only where alpha is not zero, and only up to a factor: so compare gamma.
    gammas = alpha * np.array([beta, new])
    with np.errstate(invalid="ignore"):  # A NaN agrees with nothing.
        gamma, new_gamma = gammas / gammas.sum(axis=2, keepdims=True)
    return _within(gamma, new_gamma, _AGREEMENT * gamma + _NEGLIGIBLE)


def _within(guessed: Floats, found: Floats, margin: Floats | float) -> Mask:
    return (guessed <= found + margin) & (guessed >= found - margin)
