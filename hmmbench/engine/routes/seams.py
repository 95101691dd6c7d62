"""Running a few long sequences as many pieces side by side.

Most chains forget: after some steps alpha is the same whatever it was before, and so is beta.
Each piece therefore starts from a guess, made on the steps next to its seams. The guesses are
then compared, state by state, with what the neighbouring pieces really found. A non-negative
matrix never enlarges such a relative difference, so agreement at the seams proves the result.
"""

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask, read_only
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.layout import (
    ALPHA_AFTER,
    ALPHA_BEFORE,
    BETA_AFTER,
    BETA_BEFORE,
    SEAM_ROWS,
    Guard,
    Segments,
)
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.routes.passes import (
    SCORES_ONLY,
    TRIM_STEPS,
    Outcome,
    Request,
    run_pass,
    step_work,
)
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus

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


def is_worth_cutting(model: PackedModel, arithmetic: type[Arithmetic], data: Sequences) -> bool:
    n_steps = len(data.values)
    if n_steps < 4 * _SHORTEST_PIECE:
        return False
    if n_steps * (step_work(model.chain(arithmetic), arithmetic) + _WAITING) < _WORTH_CUTTING:
        return False
    longest = data.lengths.item(data.longest_first.item(0))
    return (
        12 * longest > n_steps
        and longest >= 2 * _piece_length(model, arithmetic, n_steps)
        and not model.is_one_way
    )


def _piece_length(model: PackedModel, arithmetic: type[Arithmetic], n_steps: int) -> int:
    pair = 2 * arithmetic.ROWS[model.chain(arithmetic).width]
    n_pairs = min(max(n_steps // (_STEPS_PER_PIECE * pair), 1), _MOST_PAIRS)
    return max(-(-n_steps // (n_pairs * pair)), _SHORTEST_PIECE)


def run_in_pieces(
    model: PackedModel,
    arithmetic: type[Arithmetic],
    data: Sequences,
    request: Request,
    scores: Floats,
    guard: Guard | None,
) -> Outcome | None:
    """Like ``run_pass`` on all the sequences; None if the seams would not agree.

    If the score of any piece is not finite, all the scores are NaN.
    """
    target = _piece_length(model, arithmetic, len(data.values))
    counts = np.maximum((data.lengths + target // 2) // target, 1)
    owners = np.repeat(np.arange(len(data)), counts)
    openers = counts.cumsum() - counts
    ranks = np.arange(len(owners)) - openers[owners]
    firsts = data.offsets[owners] + ranks * data.lengths[owners] // counts[owners]
    lengths = np.append(firsts[1:], len(data.values)) - firsts
    joined = np.append(ranks > 0, False)
    after = np.flatnonzero(joined)
    before = after - 1
    if request.weights is not None and len(request.weights):
        request = request._replace(weights=request.weights[owners])

    ones = model.encoded(np.ones(model.n_states), arithmetic)
    seams = np.tile(ones, (len(owners), SEAM_ROWS, 1))
    piece_scores = np.empty(len(owners))

    def run(
        starts: Integers, sizes: Integers, chosen: Integers, joints: Mask, wanted: Request
    ) -> Outcome:
        order = chosen[np.argsort(-sizes[chosen], kind="stable")]
        arrays = read_only(starts), read_only(sizes), read_only(order)
        segments = Segments(data.values, *arrays, joints, seams.ravel())
        n_steps = int(sizes[order].sum())
        return run_pass(model, arithmetic, segments, n_steps, wanted, piece_scores, guard)

    scores[:] = np.nan
    void = Outcome(False, [])
    window = max(target // _WINDOWS_PER_PIECE, _SHORTEST_WINDOW)
    windows = window + (lengths - window) % TRIM_STEPS  # Trimmed in step with their pieces.
    everywhere = np.ones(len(joined), np.bool_)
    if not run(firsts + lengths - windows, windows, before, everywhere, SCORES_ONLY).finite:
        return void
    seams[after, ALPHA_BEFORE] = seams[before, ALPHA_AFTER]
    if request.looks_back and not run(firsts, windows, after, everywhere, request).finite:
        return void

    for _ in range(_ROUNDS):
        alpha, beta = seams[after, ALPHA_BEFORE], seams[after, BETA_BEFORE]
        seams[before, BETA_AFTER] = beta
        outcome = run(firsts, lengths, np.arange(len(owners)), joined, request)
        if not outcome.finite:
            return void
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
