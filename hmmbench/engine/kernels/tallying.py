"""Where each thread keeps its expected counts, and adding them up."""

from hmmbench.core.arrays import Floats
from hmmbench.engine.kernels.compiling import inlined
from hmmbench.engine.kernels.layout import EVERY_STATE, Tallies, Trellis
from hmmbench.engine.simd.memory import Pointer, block_size, blocks
from hmmbench.engine.simd.tiles import zero


@inlined
def tallies_at(room: Pointer, trellis: Trellis, counts: Floats, weights: Floats) -> Tallies:
    """Lay out as many cells as ``counts`` has."""
    edges, n_blocks = blocks(room, room), len(counts) // block_size(room)
    first_entry = EVERY_STATE * trellis.n_blocks
    first_cell = first_entry + trellis.transition.bounds[trellis.n_blocks]
    has_table = n_blocks > first_cell
    return Tallies(n_blocks, has_table, edges, edges + first_entry, edges + first_cell, weights)


@inlined
def clear(tallies: Tallies) -> None:
    for block in range(tallies.n_blocks):
        tallies.edges[block] = zero(tallies.edges)


@inlined
def add_up(
    trellis: Trellis, first: Tallies, room: Pointer, stride: int, n_parts: int, total: Pointer
) -> None:
    """Sum the tallies that lie ``stride`` tiles apart, and give the entries their last factor."""
    for block in range(first.n_blocks):
        cell = first.edges[block]
        for part in range(1, n_parts):
            cell = cell + blocks(room + part * stride, room)[block]
        total[block] = cell
    entries = total + EVERY_STATE * trellis.n_blocks
    for entry in range(trellis.transition.bounds[trellis.n_blocks] if first.n_blocks else 0):
        entries[entry] = entries[entry] * trellis.transition.weights[entry]
