"""Running a few long sequences as many pieces side by side.

Most chains forget: after some steps alpha is the same whatever it was before, and so is beta.
Each piece therefore starts from a guess, made on the steps next to its seams. The guesses are
then compared, state by state, with what the neighbouring pieces really found. A non-negative
matrix never enlarges such a relative difference, so agreement at the seams proves the result.
"""

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask, read_only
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
    Segments,
)
from hmmbench.engine.routes.passes import (
    SCORES_ONLY,
    Pass,
    Request,
    run_pass,
    step_work,
)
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
_NEGLIGIBLE = 1e-100
_LOG_AGREEMENT = 1e-11  # Scores are rescaled less often than probabilities, so they round more.


def is_worth_cutting(chain: Transitions, arithmetic: type[Arithmetic], steps: Lengths) -> bool:
    n_steps = steps.n_steps
    if n_steps < 4 * _SHORTEST_PIECE:
        return False
    if n_steps * (step_work(chain.moves(arithmetic), arithmetic) + _WAITING) < _WORTH_CUTTING:
        return False
    longest = steps.lengths.item(steps.longest_first.item(0))
    return (
        12 * longest > n_steps
        and longest >= 2 * _piece_length(chain, arithmetic, n_steps)
        and not chain.is_one_way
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
) -> Pass | None:
    """Like ``run_pass`` on all the sequences; None if the seams would not agree.

    If the score of any piece is not finite, all the scores are NaN.
    """
    steps = evidence.steps
    target = _piece_length(chain, arithmetic, steps.n_steps)
    counts = np.maximum((steps.lengths + target // 2) // target, 1)
    owners = np.repeat(np.arange(len(steps)), counts)
    openers = counts.cumsum() - counts
    ranks = np.arange(len(owners)) - openers[owners]
    firsts = steps.offsets[owners] + ranks * steps.lengths[owners] // counts[owners]
    lengths = np.append(firsts[1:], steps.n_steps) - firsts
    joined = np.append(ranks > 0, False)
    after = np.flatnonzero(joined)
    before = after - 1
    if request.weights is not None and len(request.weights):
        request = request._replace(weights=request.weights[owners])

    seams = np.tile(chain.edge(EVERY_STATE, arithmetic), (len(owners), SEAM_ROWS, 1))
    piece_scores = np.empty(len(owners))

    def run(
        starts: Integers, sizes: Integers, chosen: Integers, joints: Mask, wanted: Request
    ) -> Pass:
        order = chosen[np.argsort(-sizes[chosen], kind="stable")]
        arrays = read_only(starts), read_only(sizes), read_only(order)
        segments = Segments(*arrays, joints, seams.ravel())
        n_steps = int(sizes[order].sum())
        return run_pass(chain, evidence, arithmetic, segments, n_steps, wanted, piece_scores, guard)

    scores[:] = np.nan
    failed = Pass(False, [])
    window = max(target // _WINDOWS_PER_PIECE, _SHORTEST_WINDOW)
    windows = window + (lengths - window) % TRIM_STEPS  # Trimmed in step with their pieces.
    everywhere = np.ones(len(joined), np.bool_)
    if not run(firsts + lengths - windows, windows, before, everywhere, SCORES_ONLY).finite:
        return failed
    seams[after, ALPHA_BEFORE] = seams[before, ALPHA_AFTER]
    if request.looks_back and not run(firsts, windows, after, everywhere, request).finite:
        return failed

    for _ in range(_ROUNDS):
        alpha, beta = seams[after, ALPHA_BEFORE], seams[after, BETA_BEFORE]
        seams[before, BETA_AFTER] = beta
        outcome = run(firsts, lengths, np.arange(len(owners)), joined, request)
        if not outcome.finite:
            return failed
        found = seams[after, ALPHA_BEFORE] = seams[before, ALPHA_AFTER]
        if _agree(arithmetic, alpha, found, beta, seams[after, BETA_BEFORE]):
            np.add.reduceat(piece_scores, openers, out=scores)
            return outcome
    return None


def _agree(
    arithmetic: type[Arithmetic], alpha: Floats, new_alpha: Floats, beta: Floats, new_beta: Floats
) -> bool:
    if arithmetic is MaxPlus:
        return _within(alpha, new_alpha, _LOG_AGREEMENT) and _within(beta, new_beta, 0.0)
    # Beta matters only where alpha is not zero, and only up to a factor: so compare gamma.
    gammas = alpha * np.stack([beta, new_beta])
    with np.errstate(invalid="ignore"):  # A NaN agrees with nothing.
        gamma, new_gamma = gammas / gammas.sum(axis=2, keepdims=True)
    return _within(alpha, new_alpha, _AGREEMENT * alpha) and _within(
        gamma, new_gamma, _AGREEMENT * gamma + _NEGLIGIBLE
    )


def _within(guessed: Floats, found: Floats, margin: Floats | float) -> bool:
    return bool(((guessed <= found + margin) & (guessed >= found - margin)).all())
