"""The forward recursion. In max-plus arithmetic it is the first half of Viterbi."""

import math

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.layout import START, TRIM_STEPS, Group, Guard, Matrix, Moves, Trellis
from hmmbench.engine.simd.arithmetic import Scaled
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.memory import (
    Pointer,
    at_step,
    count_blocks,
    gather,
    longest_run,
    n_lanes,
    row,
    state,
)
from hmmbench.engine.simd.tiles import (
    Tile,
    add_block,
    add_term,
    empty_sum,
    exponent,
    finish_sum,
    lowest,
    make_room,
    rescaled,
    rescaler,
    sum_lanes,
    trimmed,
    zero,
)

# How far scaled values can be trusted: nothing has underflowed; something may have, which is
# harmless if the values that follow are large; or they were not, and the pass is of no use.
EXACT, DOUBTFUL, LOST = range(3)

# Exact values stay above 2**-_DEPTH, so that the backward pass can hold their reciprocals.
_DEPTH = 900
_RUN_BITS = 560
_LEAST_FALL = _RUN_BITS / Scaled.LONGEST_RUN
# If no transition loses more bits than this, one step refills every state from the strongest.
_REFILLING_FALL = 60


@inlined
def pace(moves: Moves, fall: float, best_fall: float) -> tuple[float, int]:
    """The last two fields of a Trellis, given how far its evidence can fall."""
    refilled_steps = 1
    if moves.is_dense and moves.fall <= _REFILLING_FALL:
        refilled_steps = max(int(_RUN_BITS / max(moves.fall + best_fall, _LEAST_FALL)), 1)
    return max(moves.fall + fall, _LEAST_FALL), refilled_steps


@inlined
def product(vector: Pointer, matrix: Matrix, block: int) -> Tile:
    """One block of ``vector @ matrix``, for every row."""
    total, sources, weights = empty_sum(vector), matrix.sources, matrix.weights
    if n_lanes(vector) < NARROW:
        return finish_sum(add_block(total, vector, weights), vector)
    first, stop = matrix.bounds[block], matrix.bounds[block + 1]
    for entry in range(first, stop):
        total = make_room(total, state(vector, sources[entry]) * weights[entry])
    if stop - first == matrix.size:  # Every state is a source, so none needs looking up.
        for source in range(matrix.size // n_lanes(vector)):
            total = add_block(total, vector + source, weights + first)
            first += n_lanes(vector)
    for entry in range(first, stop):
        total = add_term(total, state(vector, sources[entry]) * weights[entry])
    return finish_sum(total, vector)


@routine
def forward(
    trellis: Trellis, guard: Guard | None, group: Group, n_steps: int, opening: bool, trust: int
) -> int:
    """Fill the lattice with alpha for the next steps, and return how far it can be trusted.

    Steps come in runs. The first of a run rescales, and decides how long the run may be.
    """
    transition, evidence = trellis.transition, trellis.table
    n_blocks = count_blocks(evidence, trellis.n_blocks)
    for t in range(n_steps):
        group.rescaled[t] = 0
    t = 0
    while t < n_steps:
        before = group.lattice + t * n_blocks
        alpha = before + n_blocks
        for block in range(n_blocks):
            alpha[block] = product(before, transition, block)
        if opening and t == 0:
            if not _open(trellis, guard, group):
                return LOST
        elif trust == DOUBTFUL and not _refilled(trellis, guard, alpha, at_step(group.places, t)):
            return LOST

        total = zero(alpha)
        for block in range(n_blocks):
            total = total + alpha[block]
        total = sum_lanes(total)
        factor = rescaler(total)
        group.rescaled[t] = 1
        group.factors[t] = factor
        group.exponents[0] = group.exponents[0] + exponent(factor)
        run = longest_run(alpha)
        for block in range(n_blocks):
            alpha[block] = rescaled(alpha[block], factor)
        if guard is not None:
            run, trust = _watch(trellis, guard, alpha, total)
            if trust == LOST:
                return LOST
        for block in range(n_blocks):
            alpha[block] = alpha[block] * gather(evidence + block, at_step(group.places, t))

        for step in range(t + 1, min(t + run, n_steps)):
            before, alpha = alpha, alpha + n_blocks
            for block in range(n_blocks):
                predicted = product(before, transition, block)
                alpha[block] = predicted * gather(evidence + block, at_step(group.places, step))
        t += run
    return trust


@inlined
def _open(trellis: Trellis, guard: Guard | None, group: Group) -> bool:
    """Begin each row from the start probabilities, or check what it took over at its seam."""
    for r in range(group.size):
        predicted = row(group.lattice + trellis.n_blocks, r)
        if not group.starts_at_seam[r]:
            for block in range(trellis.n_blocks):
                predicted[block] = trellis.edges[START * trellis.n_blocks + block]
        elif not _may_take_over(trellis, guard, predicted, row(at_step(group.places, 0), r)):
            return False
    return True


@inlined
def _may_take_over(trellis: Trellis, guard: Guard | None, fed: Pointer, places: Pointer) -> bool:
    if guard is not None:
        return guard.exact_seams or _refilled(trellis, guard, fed, places)
    return True


@inlined
def _refilled(trellis: Trellis, guard: Guard | None, predicted: Pointer, places: Pointer) -> bool:
    """Whether every state that the evidence allows has been fed far more than was lost."""
    if guard is not None:
        for block in range(0 if guard.cutoff else trellis.n_blocks):
            if lowest(predicted[block], gather(trellis.table + block, places)) < guard.floor:
                return False
    return True


@inlined
def _watch(trellis: Trellis, guard: Guard, shares: Pointer, total: Tile) -> tuple[int, int]:
    """How many steps may pass before the next look, and the trust after them."""
    n_blocks = trellis.n_blocks
    if guard.cutoff:
        for block in range(n_blocks):
            shares[block] = trimmed(shares[block], guard.cutoff, guard.replacement)
        return TRIM_STEPS, LOST if lowest(total, total) < guard.floor else EXACT
    least = 1.0
    for block in range(n_blocks):
        share = lowest(shares[block], shares[block])
        least = share if share < least else least
    run = int(min(_DEPTH + math.log2(least), _RUN_BITS) / trellis.fall)
    if run >= trellis.refilled_steps:
        return run, EXACT
    return trellis.refilled_steps, DOUBTFUL
