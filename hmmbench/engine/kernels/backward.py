"""The backward recursion, with the posteriors and expected counts that it yields."""

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.forward import product
from hmmbench.engine.kernels.groups import closing_weights, copy, dot, rows_longer_than
from hmmbench.engine.kernels.layout import END, START, Group, Matrix, Tallies, Trellis
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.memory import (
    Pointer,
    at_step,
    count_blocks,
    gather,
    n_lanes,
    row,
    scalars,
    scatter_add,
    state,
)
from hmmbench.engine.simd.tiles import (
    Tile,
    only_where,
    reciprocal,
    rescaled,
    sum_rows,
    tally_block,
    times,
)


@routine
def backward(
    trellis: Trellis,
    group: Group,
    begin: int,
    n_steps: int,
    transposed: Matrix,
    tallies: Tallies,
    keeps_beta: bool,
    scores: Pointer,
    beta: Pointer,
) -> None:
    """Carry ``beta`` back through the lattice, replacing alpha with gamma.

    Beta is rescaled by the forward pass's own factors, so alpha * beta is the posterior as it
    stands, and beta can underflow only where the posterior does. With ``keeps_beta``, the
    lattice gets plain beta instead.
    """
    transition, evidence = trellis.transition, trellis.table
    n_blocks = count_blocks(evidence, trellis.n_blocks)
    weighed = beta + n_blocks
    is_counting, live = tallies.n_blocks > 0, rows_longer_than(group, begin + n_steps)
    for t in range(n_steps - 1, -1, -1):
        before = group.lattice + t * n_blocks
        alpha = before + n_blocks
        while live < group.size and group.lengths[live] > begin + t:
            last, closing = row(alpha, live), closing_weights(trellis, group, live)
            if keeps_beta:
                copy(closing, row(beta, live), n_blocks)
            elif scores[group.ids[live]] > -1e300:  # Neither impossible nor in doubt.
                factor = reciprocal(dot(last, closing, n_blocks))
                if len(tallies.weights):
                    factor = times(factor, scalars(tallies.weights)[group.ids[live]])
                for block in range(n_blocks):
                    row(beta, live)[block] = closing[block] * factor
            live += 1

        for block in range(n_blocks):
            ahead = beta[block] * gather(evidence + block, at_step(group.places, t))
            if group.rescaled[t]:
                # The beta of a state that cannot be reached would grow without bound.
                ahead = rescaled(only_where(ahead, alpha[block]), group.factors[t])
            alpha[block] = beta[block] if keeps_beta else alpha[block] * beta[block]
            weighed[block] = ahead
        for block in range(n_blocks):
            beta[block] = product(weighed, transposed, block)
        for block in range(n_blocks if is_counting else 0):
            if tallies.has_table:
                scatter_add(tallies.table + block, at_step(group.places, t), alpha[block])
            _tally_moves(tallies.entries, before, transition, block, weighed[block])

    if is_counting:
        for r in range(group.size):
            if begin == 0 and not group.starts_at_seam[r]:
                _tally(tallies, START, row(group.lattice + n_blocks, r), n_blocks)
            steps = group.lengths[r] - begin
            if 0 < steps <= n_steps and not group.ends_at_seam[r]:
                _tally(tallies, END, row(group.lattice + steps * n_blocks, r), n_blocks)


@inlined
def _tally_moves(
    entries: Pointer, before: Pointer, matrix: Matrix, block: int, ahead: Tile
) -> None:
    """Count the moves into one block of states, entry by entry as `product` meets them."""
    if n_lanes(before) < NARROW:
        tally_block(entries, before, ahead)
        return
    first, stop = matrix.bounds[block], matrix.bounds[block + 1]
    if stop - first == matrix.size:
        for source in range(matrix.size // n_lanes(before)):
            tally_block(entries + first, before + source, ahead)
            first += n_lanes(before)
    for entry in range(first, stop):
        entries[entry] = entries[entry] + sum_rows(state(before, matrix.sources[entry]) * ahead)


@inlined
def _tally(tallies: Tallies, edge: int, gamma: Pointer, n_blocks: int) -> None:
    counts = tallies.edges + edge * n_blocks
    for block in range(n_blocks):
        counts[block] = counts[block] + gamma[block]
