"""The one entry point to the recursions: forward, then back again if a result needs it."""

import math
from typing import Any

from numpy.typing import NDArray

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.engine.kernels.backward import backward
from hmmbench.engine.kernels.compiling import Variants, inlined
from hmmbench.engine.kernels.crew import CALL, leave_board, open_seats, take_board
from hmmbench.engine.kernels.forward import EXACT, LOST, forward, pace
from hmmbench.engine.kernels.groups import (
    begin_rows,
    copy,
    finish_rows,
    seam,
    write_rows,
)
from hmmbench.engine.kernels.layout import (
    BETA_BEFORE,
    LOGS,
    NOTHING,
    Decoding,
    Group,
    Guard,
    Matrix,
    Moves,
    Rows,
    ScoreRows,
    Segments,
    Sharing,
    Trellis,
)
from hmmbench.engine.kernels.loading import load_codes, load_scores
from hmmbench.engine.kernels.tallying import add_up, clear, tallies_at
from hmmbench.engine.kernels.viterbi import trace_back
from hmmbench.engine.simd.atomics import add, note_this_call, peek
from hmmbench.engine.simd.memory import (
    STRIP,
    Pointer,
    as_doubles,
    as_integers,
    blocks,
    count_blocks,
    in_rows,
    n_rows,
    row,
    scalars,
    tiles,
)
from hmmbench.engine.simd.tiles import zero

# A tile holds at least two integers for each row. These hold those that are not one for each step.
_SPARE_TILES = STRIP // 2 + 5
# Room to align the scratch memory, and a cache line for the counters that threads share.
SHARED_TILES = 8
# In scaled arithmetic, gamma has the same sum at every step but for the last digit.
_STEADY_STEPS = 16


def scratch_size(n_blocks: int, span: int, n_checkpoints: int, has_scores: bool) -> int:
    """How many tiles each thread of ``sweep`` needs: whole cache lines of them."""
    n_steps = span + 3 + n_checkpoints + (span + 1) * has_scores
    return whole_lines(n_steps * n_blocks + (span + 1) + (span + _SPARE_TILES))


def whole_lines(n_tiles: int) -> int:
    """Round up, so that even the smallest tiles fill their cache lines."""
    return -(-n_tiles // 4) * 4


@Variants
def sweep(
    seat: int,
    n_seats: int,
    board: Integers,
    cancelled: Mask,
    sharing: Sharing,
    scratch: NDArray[Any],
    moves: Moves,
    evidence: Rows,
    codes: Codes,
    score_rows: ScoreRows | None,
    guard: Guard | None,
    segments: Segments,
    scores: Floats,
    out: Floats,
    form: int,
    transposed: Matrix | None,
    counts: Floats,
    weights: Floats,
    incoming: Floats | None,
    path: Integers,
) -> int:
    """Run the segments, a group at a time. The caller has seat 0, and helpers may take the others.

    The dtype of ``scratch`` chooses the arithmetic and the rows of a group. Each argument that
    is None takes its code out of the compiled kernel.

    ``scores`` gets each segment's log-likelihood (or best log-probability), and ``out`` its
    alpha in that ``form``, or its gamma if ``transposed`` is given. Unless they are empty,
    ``counts`` gets the tallies and ``path`` the best path. Returns the number of scores that are
    not finite: impossible, or NaN where scaled arithmetic is in doubt.
    """
    shared, (span, n_tiles, batch) = tiles(scratch), sharing
    tickets, unfinished = as_integers(shared), as_integers(shared) + 1
    stride = (len(scratch) - SHARED_TILES) // n_seats
    seats = shared + SHARED_TILES // 2
    lattice, tallied = seats + seat * stride, seats + n_tiles
    rows, n_blocks = n_rows(lattice), count_blocks(lattice, moves.n_blocks)
    factors = lattice + (span + 1) * n_blocks
    beta = factors + (span + 1)
    integers = as_integers(beta + 2 * n_blocks)
    room = beta + (2 * n_blocks + span + _SPARE_TILES)
    checkpoints = room + (0 if score_rows is None else (span + 1) * n_blocks)
    rescaled = integers + (span + STRIP) * rows
    ids = rescaled + span
    places = ids + 5 * rows
    trellis = Trellis(
        n_blocks,
        blocks(moves.edges, lattice),
        _pointed(moves.transition, lattice),
        blocks(evidence.table, lattice) if score_rows is None else blocks(room, lattice),
        *pace(moves, evidence.fall, evidence.best_fall),
    )
    source = codes, scalars(evidence.table), room
    results, looks_back = scalars(scores), transposed is not None or len(path) > 0

    is_helped = False
    if seat == 0:
        tickets[0] = unfinished[0] = 0
        is_helped = n_seats > 1 and take_board(scalars(board))
        if is_helped:
            note_this_call(scalars(board) + CALL)
            open_seats(scalars(board), n_seats - 1)

    # A ticket is for every n_tickets-th batch. Tallies must add up in the same order on every run,
    # so then there are few tickets, each with tallies of its own.
    n_segments = len(segments.order)
    n_tickets = n_seats if len(counts) else -(-n_segments // batch)
    first, ticket = n_segments, 0
    while True:
        first += rows if (first + rows) % batch else rows + (n_tickets - 1) * batch
        if first >= n_segments:
            ticket = add(tickets, 1)
            if ticket >= n_tickets:
                break
            first = ticket * batch
            if transposed is not None:
                clear(tallies_at(tallied + ticket * stride, trellis, counts, weights))
        group = Group(
            min(rows, n_segments - first),
            ids,
            ids + rows,
            ids + 2 * rows,
            ids + 3 * rows,
            ids + 4 * rows,
            blocks(segments.seams, lattice),
            in_rows(integers, lattice),
            rescaled,
            factors,
            as_doubles(factors + span),
            lattice,
            ids + 6 * rows,
            ids + 7 * rows,
        )
        begin_rows(trellis, group, segments, first)
        length, trust = group.lengths[0], EXACT
        last_span = (length - 1) // span

        for index in range(last_span + 1):
            begin, n_steps = index * span, min(span, length - index * span)
            if index > 0:
                copy(lattice + span * n_blocks, lattice, n_blocks)
            if looks_back:
                copy(lattice, checkpoints + index * n_blocks, n_blocks)
            trellis = _load(trellis, moves, group, source, score_rows, begin, n_steps)
            trust = forward(trellis, guard, group, n_steps, index == 0, trust)
            if trust == LOST or scalars(cancelled)[0]:
                trust = LOST
                break
            finish_rows(trellis, guard, group, begin, n_steps, trust == EXACT, results, beta)
            if form != NOTHING and transposed is None:
                write_rows(trellis, group, begin, n_steps, scalars(out), form, 1)
        for r in range(group.size):
            if trust == LOST:
                results[ids[r]] = math.nan
            if not results[ids[r]] > -math.inf:
                add(unfinished, 1)
        if trust == LOST or not looks_back:
            continue

        for block in range(n_blocks):
            beta[block] = zero(beta)
        for index in range(last_span, -1, -1):
            begin, n_steps = index * span, min(span, length - index * span)
            if scalars(cancelled)[0]:
                break
            if index < last_span:  # Only the last span is still in the lattice.
                copy(checkpoints + index * n_blocks, lattice, n_blocks)
                trellis = _load(trellis, moves, group, source, score_rows, begin, n_steps)
                forward(trellis, guard, group, n_steps, index == 0, EXACT)
            if incoming is not None:
                best = Decoding(blocks(incoming, lattice), scalars(path))
                trace_back(trellis, group, begin, n_steps, best, places)
            if transposed is not None:
                back = _pointed(transposed, lattice)
                tallies = tallies_at(tallied + ticket * stride, trellis, counts, weights)
                backward(trellis, group, begin, n_steps, back, tallies, form == LOGS, results, beta)
                if form != NOTHING:
                    steady = 1 if guard is None else _STEADY_STEPS
                    write_rows(trellis, group, begin, n_steps, scalars(out), form, steady)
        for r in range(group.size):
            if group.starts_at_seam[r]:
                found = seam(trellis, group, r, BETA_BEFORE)
                if incoming is not None:
                    onward = blocks(incoming, lattice) + places[r] // moves.width
                    copy(onward, found, n_blocks)
                else:
                    copy(row(beta, r), found, n_blocks)

    if is_helped:
        leave_board(scalars(board), n_seats - 1)
    if transposed is not None and seat == 0:
        total = tallies_at(tallied, trellis, counts, weights)
        add_up(trellis, total, tallied, stride, n_seats, blocks(counts, lattice))
    return int(peek(unfinished))


@inlined
def _load(
    trellis: Trellis,
    moves: Moves,
    group: Group,
    source: tuple[Codes, Pointer, Pointer],
    score_rows: ScoreRows | None,
    begin: int,
    n_steps: int,
) -> Trellis:
    """Get the evidence for some steps ready. How far scores fall is known only once they are."""
    codes, table, room = source
    if score_rows is None:
        load_codes(trellis, group, scalars(codes), begin, n_steps)
    if score_rows is not None:
        fall = load_scores(trellis, group, score_rows, codes, table, room, begin, n_steps)
        return Trellis(*trellis[:4], *pace(moves, fall, 0.0))
    return trellis


@inlined
def _pointed(matrix: Matrix, like: Pointer) -> Matrix:
    return Matrix(
        matrix.size, scalars(matrix.bounds), scalars(matrix.sources), blocks(matrix.weights, like)
    )
