"""One pass of the kernel over some segments: what is asked of it, and how the work is shared."""

from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import (
    NOTHING,
    TRIM_STEPS,
    Decoding,
    Guard,
    Moves,
    Segments,
    Tallies,
)
from hmmbench.engine.kernels.packing import filled
from hmmbench.engine.kernels.sweep import scratch_size, sweep
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.types import tile_dtype
from hmmbench.engine.threads import NEVER_CANCELLED, available_threads, run_parts
from hmmbench.engine.transitions import Transitions

NO_WEIGHTS: Floats = np.empty(0)
_NO_JOINTS: Mask = np.empty((0, 2), np.bool_)
_NO_SEAMS: Floats = np.empty(0)
_NO_ROWS: Floats = np.empty((0, 0))
_aligned_zeros = partial(filled, value=0.0)
_NO_PATH: Integers = np.empty(0, np.int64)
_NO_TICKETS: Integers = np.empty(0, np.int64)
_NO_TALLIES = Tallies(NO_WEIGHTS, NO_WEIGHTS, NO_WEIGHTS, NO_WEIGHTS)
GUARD = Guard(floor=2.0**-620)  # Whatever underflows is below 2**-1022.

# Work is counted in vector multiply-adds, of which a core does about five in a nanosecond.
_STEP_OVERHEAD = 8
_SCORE_WORK = 32  # To read a block of scores and exponentiate it.
_WORTH_A_THREAD = 300_000
_WORTH_ALIGNING = 256
_LONG_WORK = 500_000_000
# A lattice within either limit is kept whole. A longer one is run in spans that fit the cache,
# and all but the last are computed again on the way back.
_KEPT_STEPS, _KEPT_BYTES = 1024, 2**23
_KEPT_SLIM_BYTES = 2**18  # These steps cost less to compute again than to fetch from memory.
_SPAN_BYTES = 2**15
_SPAN_UNIT = 8 * TRIM_STEPS  # So that two passes trim at the same steps, whatever their spans.


class Request(NamedTuple):
    """What a pass yields besides each segment's score. The arrays are filled in place."""

    out: Floats = _NO_ROWS  # A row for each step: alpha, or gamma if `smooth`.
    form: int = NOTHING
    smooth: bool = False
    weights: Floats | None = None  # Asks for tallies. One per segment, or NO_WEIGHTS.
    path: Integers = _NO_PATH

    @property
    def looks_back(self) -> bool:
        return self.smooth or self.path is not _NO_PATH


SCORES_ONLY = Request()


@dataclass(slots=True)
class Pass:
    """Whether every score is finite, and the tallies of each thread."""

    finite: bool
    tallies: list[Tallies]


def whole_sequences(steps: Lengths, order: Integers) -> Segments:
    return Segments(steps.offsets, steps.lengths, order, _NO_JOINTS, _NO_SEAMS)


def step_work(moves: Moves, arithmetic: type[Arithmetic]) -> int:
    """The work of one forward step of one sequence."""
    work: int = len(moves.transition.sources) + _STEP_OVERHEAD * moves.n_blocks
    return work * arithmetic.COST * max(moves.width, NARROW // 2) // NARROW


def run_pass(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    segments: Segments,
    n_steps: int,
    request: Request,
    scores: Floats,
    guard: Guard | None = None,
) -> Pass:
    """Run the segments in ``segments.order``, which hold ``n_steps`` steps between them."""
    moves, looks_back = chain.moves(arithmetic), request.looks_back
    table, scored = evidence.packed(arithmetic, moves.width)
    has_scores = scored is not None
    guard = guard or (GUARD if arithmetic is Scaled else None)
    longest = segments.lengths.item(segments.order.item(0))
    # Side by side, a sequence costs about half of what it does alone. Nothing here depends on
    # the number of threads, so neither does any rounding but that of adding up the tallies.
    rows = arithmetic.ROWS[moves.width]
    rows = rows if 2 * n_steps > min(rows, 8) * longest else 1
    dtype = tile_dtype(arithmetic, rows, moves.width)
    span = longest
    if longest > _SPAN_UNIT:
        kept = _KEPT_SLIM_BYTES if moves.width < NARROW and not has_scores else _KEPT_BYTES
        step_bytes = dtype.itemsize * moves.n_blocks * (1 + has_scores)
        span = _span(longest, step_bytes, looks_back, kept)
    n_tiles = scratch_size(
        moves.n_blocks, span, -(-longest // span) if looks_back else 0, has_scores
    )
    transposed = chain.transposed(arithmetic) if request.smooth else None
    decoding = Decoding(chain.incoming_blocks, request.path) if arithmetic is MaxPlus else None

    work = n_steps * step_work(moves, arithmetic) * (3 if looks_back else 1)
    work += has_scores * n_steps * _SCORE_WORK * moves.n_blocks * moves.width // NARROW
    n_parts = 1
    if work >= 2 * _WORTH_A_THREAD:
        n_parts = min(-(-len(segments.order) // rows), work // _WORTH_A_THREAD, available_threads())

    # Tallies must be summed in the same order on every run, so each thread then has a fixed share.
    tickets = _NO_TICKETS if n_parts == 1 or request.weights is not None else np.zeros(1, np.int64)
    n_cells = 0 if has_scores else len(table.table)

    def task(part: int, cancelled: Mask) -> Pass:
        tallies = (
            _empty_tallies(moves, n_cells, arithmetic, request.weights) if request.smooth else None
        )
        n_unfinished = sweep(
            _variant(arithmetic, rows, moves.width, request.smooth, has_scores),
            moves,
            table,
            scored,
            guard,
            segments,
            part,
            n_parts,
            tickets,
            span,
            np.empty(n_tiles, dtype),
            cancelled,
            scores,
            request.out,
            request.form,
            transposed,
            tallies,
            decoding,
        )
        return Pass(not n_unfinished, [] if tallies is None else [tallies])

    if work < _WORTH_A_THREAD:
        return task(0, NEVER_CANCELLED)
    outcomes = run_parts(task, n_parts, work > _LONG_WORK)
    all_tallies = [tallies for outcome in outcomes for tallies in outcome.tallies]
    return Pass(all(outcome.finite for outcome in outcomes), all_tallies)


@cache
def _variant(
    arithmetic: type[Arithmetic], rows: int, width: int, smooth: bool, scores: bool
) -> str:
    return f"{arithmetic.__name__}_{rows}x{width}{'_smooth' * smooth}{'_scores' * scores}"


def _span(longest: int, step_bytes: int, looks_back: bool, kept_bytes: int) -> int:
    """How many steps the lattice holds at a time."""
    if looks_back and (longest <= _KEPT_STEPS or longest * step_bytes <= kept_bytes):
        return longest
    units = max(_SPAN_BYTES // step_bytes // _SPAN_UNIT, 8 if looks_back else 1)
    return min(longest, units * _SPAN_UNIT)


def _empty_tallies(
    moves: Moves, n_cells: int, arithmetic: type[Arithmetic], weights: Floats | None
) -> Tallies:
    if weights is None:
        return _NO_TALLIES
    sizes = len(moves.edges), len(moves.transition.weights), n_cells
    edges, entries, table = map(_aligned_zeros if max(sizes) > _WORTH_ALIGNING else np.zeros, sizes)
    if arithmetic is not Scaled:
        zero = np.array(arithmetic.ZERO)[:, None]
        for cells in (edges, entries, table):
            cells.reshape(-1, len(zero), moves.width)[:] = zero
    return Tallies(edges, entries, table, weights)
