"""The forward recursion. In max-plus arithmetic it is the first half of Viterbi."""

import math

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.layout import START, Chain, Group, Guard, Matrix
from hmmbench.engine.simd.memory import Pointer, gather, longest_run, n_lanes, row, state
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

# What the guard knows of scaled values: nothing has underflowed; something may have, which is
# harmless if the values that follow are large; or they were not, and the pass is void.
EXACT, DOUBTFUL, LOST = range(3)

# Exact values stay above 2**-_DEPTH, so that the backward pass can hold their reciprocals.
_DEPTH = 900
RUN_BITS = 560


@inlined
def product(vector: Pointer, matrix: Matrix, block: int) -> Tile:
    """One block of ``vector @ matrix``, for every row."""
    total, sources, weights = empty_sum(vector), matrix.sources, matrix.weights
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
    chain: Chain, guard: Guard | None, group: Group, n_steps: int, opening: bool, standing: int
) -> int:
    """Fill the lattice with alpha for the next steps, and return the guard's standing.

    Steps come in runs. The first of a run rescales, and decides how long the run may be.
    """
    n_blocks, transition, emission = chain.n_blocks, chain.transition, chain.table
    t = 0
    while t < n_steps:
        before = group.lattice + t * n_blocks
        alpha = before + n_blocks
        for block in range(n_blocks):
            alpha[block] = product(before, transition, block)
        if opening and t == 0:
            if not _open(chain, guard, group):
                return LOST
        elif standing == DOUBTFUL and not _refilled(chain, guard, alpha, group.symbols + t):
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
            run, standing = _watch(guard, alpha, total, n_blocks)
            if standing == LOST:
                return LOST
        for block in range(n_blocks):
            alpha[block] = alpha[block] * gather(emission + block, group.symbols + t)

        for step in range(t + 1, min(t + run, n_steps)):
            before, alpha = alpha, alpha + n_blocks
            for block in range(n_blocks):
                predicted = product(before, transition, block)
                alpha[block] = predicted * gather(emission + block, group.symbols + step)
            group.rescaled[step] = 0
        t += run
    return standing


@inlined
def _open(chain: Chain, guard: Guard | None, group: Group) -> bool:
    """Begin each row from the start probabilities, or check what it took over at its seam."""
    for r in range(group.size):
        predicted = row(group.lattice + chain.n_blocks, r)
        if not group.continues[r]:
            for block in range(chain.n_blocks):
                predicted[block] = chain.table[START * chain.n_blocks + block]
        elif not _refilled(chain, guard, predicted, row(group.symbols, r)):
            return False
    return True


@inlined
def _refilled(chain: Chain, guard: Guard | None, predicted: Pointer, symbols: Pointer) -> bool:
    """Whether every state that can emit its symbol has been fed far more than was lost."""
    if guard is not None:
        for block in range(0 if guard.cutoff else chain.n_blocks):
            if lowest(predicted[block], gather(chain.table + block, symbols)) < guard.floor:
                return False
    return True


@inlined
def _watch(guard: Guard, shares: Pointer, total: Tile, n_blocks: int) -> tuple[int, int]:
    """How many steps may pass before the next look, and the standing after them."""
    if guard.cutoff:
        for block in range(n_blocks):
            shares[block] = trimmed(shares[block], guard.cutoff, guard.replacement)
        return guard.steps, LOST if lowest(total, total) < guard.floor else EXACT
    least = 1.0
    for block in range(n_blocks):
        share = lowest(shares[block], shares[block])
        least = share if share < least else least
    run = int(min(_DEPTH + math.log2(least), RUN_BITS) / guard.bits_per_step)
    if run >= guard.steps:
        return run, EXACT
    return guard.steps, DOUBTFUL
