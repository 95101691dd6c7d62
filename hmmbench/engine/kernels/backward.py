"""The backward recursion, with the posteriors and expected counts that it yields."""

from hmmbench.engine.kernels.compiling import inlined, routine
from hmmbench.engine.kernels.forward import product
from hmmbench.engine.kernels.groups import closing_weights, copy, dot
from hmmbench.engine.kernels.layout import END, START, Group, Matrix, Tallies, Trellis
from hmmbench.engine.simd.memory import (
    Pointer,
    at_step,
    count_blocks,
    gather,
    row,
    scalars,
    scatter_add,
    state,
)
from hmmbench.engine.simd.tiles import only_where, reciprocal, rescaled, sum_rows, times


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
    is_counting, live = tallies.n_blocks > 0, 0
    while live < group.size and group.lengths[live] > begin + n_steps:
        live += 1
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
            weighed[block] = ahead
            gamma = beta[block] if keeps_beta else alpha[block] * beta[block]
            alpha[block] = gamma
            if is_counting:
                if tallies.has_table:
                    scatter_add(tallies.table + block, at_step(group.places, t), gamma)
                ahead, entries = weighed[block], tallies.entries
                for entry in range(transition.bounds[block], transition.bounds[block + 1]):
                    xi = sum_rows(state(before, transition.sources[entry]) * ahead)
                    entries[entry] = entries[entry] + xi
        for block in range(n_blocks):
            beta[block] = product(weighed, transposed, block)

    if is_counting:
        for r in range(group.size):
            if begin == 0 and not group.starts_at_seam[r]:
                _tally(tallies, START, row(group.lattice + n_blocks, r), n_blocks)
            steps = group.lengths[r] - begin
            if 0 < steps <= n_steps and not group.ends_at_seam[r]:
                _tally(tallies, END, row(group.lattice + steps * n_blocks, r), n_blocks)


@inlined
def _tally(tallies: Tallies, edge: int, gamma: Pointer, n_blocks: int) -> None:
    counts = tallies.edges + edge * n_blocks
    for block in range(n_blocks):
        counts[block] = counts[block] + gamma[block]
