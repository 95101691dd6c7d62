"""Comparing what was guessed at each seam with what the neighbouring piece really found."""

from hmmbench.core.arrays import Floats, Mask
from hmmbench.engine.kernels.compiling import bare_kernel, inlined
from hmmbench.engine.kernels.layout import (
    ALPHA_AFTER,
    ALPHA_BEFORE,
    BETA_AFTER,
    BETA_BEFORE,
    SEAM_ROWS,
)
from hmmbench.engine.simd.memory import Pointer, scalars

_AGREEMENT = 2e-13
_NEGLIGIBLE = 1e-120
_LOG_AGREEMENT = 1e-11  # Scores are rescaled less often than probabilities, so they round more.


@bare_kernel
def ends_like_twin(seams: Floats, piece: int, in_logs: bool) -> bool:
    """Whether a piece ends with the same alpha as the last one."""
    first, twin = _row(seams, piece, ALPHA_AFTER), _row(seams, len(seams) - 1, ALPHA_AFTER)
    return _alphas_agree(first, twin, seams.shape[2], in_logs)


@bare_kernel
def mend_guesses(seams: Floats, in_logs: bool, looks_back: bool, as_one: bool, again: Mask) -> int:
    """Mark the pieces that must run ``again``, and return how many: all or none, if ``as_one``.

    What was found next to them becomes their next guess.
    """
    n_pieces, _, size = seams.shape
    again[0] = is_wrong = False
    for piece in range(n_pieces - 1):
        alpha, beta = _row(seams, piece + 1, ALPHA_BEFORE), _row(seams, piece, BETA_AFTER)
        again[piece + 1] = not _alphas_agree(alpha, _row(seams, piece, ALPHA_AFTER), size, in_logs)
        if looks_back:
            found = _row(seams, piece + 1, BETA_BEFORE)
            again[piece] |= not _betas_agree(alpha, beta, found, size, in_logs)
        is_wrong |= again[piece] or again[piece + 1]
    n_again = 0
    for piece in range(n_pieces if is_wrong else 0):
        again[piece] |= as_one
        n_again += again[piece]
        for state in range(size if again[piece] else 0):
            if piece > 0:
                seams[piece, ALPHA_BEFORE, state] = seams[piece - 1, ALPHA_AFTER, state]
            if piece < n_pieces - 1:
                seams[piece, BETA_AFTER, state] = seams[piece + 1, BETA_BEFORE, state]
    return n_again


@inlined
def _row(seams: Floats, piece: int, which: int) -> Pointer:
    return scalars(seams) + (piece * SEAM_ROWS + which) * seams.shape[2]


@inlined
def _alphas_agree(guessed: Pointer, found: Pointer, size: int, in_logs: bool) -> bool:
    agree = True
    for state in range(size):
        margin = _LOG_AGREEMENT if in_logs else _AGREEMENT * guessed[state]
        agree &= _within(guessed[state], found[state], margin)
    return agree


@inlined
def _betas_agree(
    alpha: Pointer, guessed: Pointer, found: Pointer, size: int, in_logs: bool
) -> bool:
    """Beta matters only where alpha is not zero, and only up to a factor: so compare gamma."""
    agree, total, new_total = True, 0.0, 0.0
    for state in range(size):
        agree &= not in_logs or guessed[state] == found[state]
        total += alpha[state] * guessed[state]
        new_total += alpha[state] * found[state]
    for state in range(0 if in_logs else size):
        gamma, new = alpha[state] * guessed[state] / total, alpha[state] * found[state] / new_total
        agree &= _within(gamma, new, _AGREEMENT * gamma + _NEGLIGIBLE)
    return agree


@inlined
def _within(guessed: float, found: float, margin: float) -> bool:
    """NaN agrees with nothing."""
    return found - margin <= guessed <= found + margin
