"""One pass of the kernel over some segments: what is asked of it, and how the work is shared."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.layout import Decoding, Segments, Tallies
from hmmbench.engine.kernels.packing import zeros
from hmmbench.engine.kernels.sweep import scratch_sizes, sweep
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.simd.arithmetic import Arithmetic, Scaled
from hmmbench.engine.simd.lanes import WIDTH
from hmmbench.engine.simd.types import tile_dtype
from hmmbench.engine.threads import available_threads, run_parts

NO_WEIGHTS: Floats = np.empty(0)
_NO_JOINTS: Mask = np.empty(0, np.bool_)
_NO_SEAMS: Floats = np.empty(0)

# Work is counted in vector multiply-adds, of which a core does about five in a nanosecond.
_STEP_OVERHEAD = 8
_WORTH_A_THREAD = 600_000
_LONG_WORK = 500_000_000
# A lattice that is read back should stay in the last cache level, any other in the first.
_KEPT_LATTICE_BYTES = 2**21
_PASSING_LATTICE_BYTES = 2**14
_SHORTEST_KEPT_SPAN = 512
_SHORTEST_SPAN = 32


@dataclass(slots=True)
class Request:
    """What a pass yields besides each segment's score. The arrays are filled in place."""

    shares: Floats | None = None  # The filter, or the posteriors if `smooth`.
    log_totals: Floats | None = None  # Asks for logarithms of alpha, or of beta if `smooth`.
    smooth: bool = False
    weights: Floats | None = None  # Asks for tallies. One per segment, or NO_WEIGHTS.
    path: Integers | None = None

    @property
    def looks_back(self) -> bool:
        return self.smooth or self.path is not None


class Outcome(NamedTuple):
    """Whether every score is finite, and the tallies of each thread."""

    finite: bool
    tallies: list[Tallies]


def whole_sequences(data: Sequences, order: Integers) -> Segments:
    return Segments(data.values, data.offsets, data.lengths, order, _NO_JOINTS, _NO_SEAMS)


def step_work(model: PackedModel, arithmetic: type[Arithmetic]) -> int:
    """The work of one forward step of one sequence."""
    return len(model.chain(arithmetic).transition.sources) + _STEP_OVERHEAD * model.n_blocks


def run_pass(
    model: PackedModel,
    arithmetic: type[Arithmetic],
    segments: Segments,
    n_steps: int,
    request: Request,
    scores: Floats,
) -> Outcome:
    """Run the segments in ``segments.order``, which hold ``n_steps`` steps between them."""
    chain, looks_back = model.chain(arithmetic), request.looks_back
    longest = segments.lengths.item(segments.order.item(0))
    # Side by side, a sequence costs about half of what it does alone. Nothing here depends on
    # the number of threads, so neither does any rounding but that of adding up the tallies.
    rows = arithmetic.ROWS if 2 * n_steps > arithmetic.ROWS * longest else 1
    dtype = tile_dtype(arithmetic, rows)
    step_bytes = dtype.itemsize * model.n_blocks
    if looks_back:
        span = min(longest, max(_KEPT_LATTICE_BYTES // step_bytes, _SHORTEST_KEPT_SPAN))
    else:
        span = min(longest, max(_PASSING_LATTICE_BYTES // step_bytes, _SHORTEST_SPAN))
    n_checkpoints = -(-longest // span) if looks_back else 0
    n_tiles, n_integers = scratch_sizes(model.n_blocks, rows, span, n_checkpoints)
    transposed = model.transposed(arithmetic) if request.smooth else None
    decoding = None if request.path is None else Decoding(model.log_incoming, request.path)

    work = n_steps * step_work(model, arithmetic) * (3 if looks_back else 1)
    work *= 1 if chain.guard else 2
    n_parts = min(-(-len(segments.order) // rows), work // _WORTH_A_THREAD)
    n_parts = min(n_parts, available_threads()) if n_parts > 1 else 1

    def task(part: int, cancelled: Mask) -> tuple[int, Tallies | None]:
        tallies = None
        if request.weights is not None:
            n_entries = len(chain.transition.sources) * WIDTH
            tallies = Tallies(
                _zeros(arithmetic, model.table_size), _zeros(arithmetic, n_entries), request.weights
            )
        n_unfinished = sweep(
            chain,
            segments,
            part,
            n_parts,
            span,
            np.empty(n_tiles, dtype),
            np.empty(n_integers, np.int64),
            cancelled,
            scores,
            request.shares,
            request.log_totals,
            transposed,
            tallies,
            decoding,
        )
        return n_unfinished, tallies

    finite, all_tallies = True, []
    for n_unfinished, tallies in run_parts(task, n_parts, work > _LONG_WORK):
        finite = finite and not n_unfinished
        if tallies is not None:
            all_tallies.append(tallies)
    return Outcome(finite, all_tallies)


def _zeros(arithmetic: type[Arithmetic], size: int) -> Floats:
    if arithmetic is Scaled:
        return zeros(size)
    return np.tile(np.repeat(arithmetic.ZERO, WIDTH), size // WIDTH)
