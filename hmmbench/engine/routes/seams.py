"""Running a few long sequences as many pieces side by side.

Most chains forget: after some steps alpha is the same whatever it was before, and so is beta.
Each piece therefore starts from a guess, made on the steps next to its seams. The guesses are
then compared, state by state, with what the neighbouring pieces really found. A non-negative
matrix never enlarges such a relative difference, so agreement at the seams proves the result.
"""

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
    SCORES_ONLY,
    Pass,
    Request,
    run_pass,
    step_work,
)
from hmmbench.engine.routes.pieces import Pieces, stretches
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus
from hmmbench.engine.transitions import Transitions

_MOST_PAIRS = 16  # Pieces come in pairs of groups, so that two threads have equal work.
_STEPS_PER_PIECE = 2**16  # Past this, more pieces are made, for machines with more cores.
_SHORTEST_PIECE = 96
_WORTH_CUTTING = 700_000
_WAITING = 25  # The work that a lone sequence could do while each step waits for the last.
_SHORTEST_WINDOW, _WINDOWS_PER_PIECE = 24, 24
# The first round's findings are the second round's guesses, so the window is then a whole piece.
_ROUNDS = 2
_AGREEMENT = 2e-13
_WORTH_A_TRIAL, _ROUGH_AGREEMENT = 150_000, 1e-7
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
    pieces = Pieces(evidence.steps, target)
    firsts, lengths, before, after = pieces.firsts, pieces.lengths, pieces.before, pieces.after
    request, piece_scores = pieces.request(request), np.empty(len(pieces))
    ones = chain.edge(EVERY_STATE, arithmetic)
    seams = np.empty((len(pieces), SEAM_ROWS, len(ones)))
    seams[:] = ones
    everywhere = np.ones_like(pieces.joined)

    def run(
        starts: Integers, sizes: Integers, chosen: Integers | None, joined: Mask, wanted: Request
    ) -> Pass:
        segments, n_steps = stretches(starts, sizes, joined, seams, chosen)
        return run_pass(chain, evidence, arithmetic, segments, n_steps, wanted, piece_scores, guard)

    def guess(window: int) -> Floats | None:
        windows = window + (lengths - window) % TRIM_STEPS  # Trimmed in step with their pieces.
        outcome = run(firsts + lengths - windows, windows, before, everywhere, SCORES_ONLY)
        return seams[before, ALPHA_AFTER] if outcome.finite else None

    scores[:] = np.nan
    failed = Pass(False, [])
    window = max(target // _WINDOWS_PER_PIECE, _SHORTEST_WINDOW)
    if (alpha := guess(window)) is None:
        return failed
    if not is_last_hope and evidence.steps.n_steps > _WORTH_A_TRIAL:
        # If a window forgets well enough, then half of one forgets half as many digits.
        margin = _ROUGH_AGREEMENT * (1 if arithmetic is MaxPlus else alpha)
        if (rough := guess(window // 2)) is None or not _within(rough, alpha, margin):
            return None
    seams[after, ALPHA_BEFORE] = alpha
    windows = np.full_like(lengths, window)
    if request.looks_back and not run(firsts, windows, after, everywhere, request).finite:
        return failed

    for _ in range(_ROUNDS if is_last_hope else 1):
        alpha, beta = seams[after, ALPHA_BEFORE], seams[after, BETA_BEFORE]
        seams[before, BETA_AFTER] = beta
        outcome = run(firsts, lengths, None, pieces.joined, request)
        if not outcome.finite:
            return failed
        found = seams[after, ALPHA_BEFORE] = seams[before, ALPHA_AFTER]
        new_beta = seams[after, BETA_BEFORE] if request.looks_back else None
        if _agree(arithmetic, alpha, found, beta, new_beta):
            np.add.reduceat(piece_scores, pieces.openers, out=scores)
            return outcome
    return None


def _agree(
    arithmetic: type[Arithmetic],
    alpha: Floats,
    new_alpha: Floats,
    beta: Floats,
    new_beta: Floats | None,
) -> bool:
    if not _within(
        alpha, new_alpha, _LOG_AGREEMENT if arithmetic is MaxPlus else _AGREEMENT * alpha
    ):
        return False
    if new_beta is None or arithmetic is MaxPlus:
        return new_beta is None or _within(beta, new_beta, 0.0)
    # Beta matters only where alpha is not zero, and only up to a factor: so compare gamma.
    gammas = alpha * np.array([beta, new_beta])
    with np.errstate(invalid="ignore"):  # A NaN agrees with nothing.
        gamma, new_gamma = gammas / gammas.sum(axis=2, keepdims=True)
    return _within(gamma, new_gamma, _AGREEMENT * gamma + _NEGLIGIBLE)


def _within(guessed: Floats, found: Floats, margin: Floats | float) -> bool:
    return bool(((guessed <= found + margin) & (guessed >= found - margin)).all())
