"""How a model, a batch and the scratch memory look to the kernels.

States come in blocks of one width, the last one padded with zeros. Python fills these tuples with
arrays; inside a kernel they hold pointers to the same memory.
"""

from typing import NamedTuple

from hmmbench.core.arrays import Floats
from hmmbench.engine.simd.memory import Pointer

# The rows of a chain's table. The emission row of symbol code c is FIRST_SYMBOL + c, so the
# missing code, -1, finds ONES. ZEROS is emitted by a sequence that has already ended.
START, END, ZEROS, ONES, FIRST_SYMBOL = range(5)

# The rows of a segment's seams: what it takes from its neighbours, and what it finds for them.
ALPHA_BEFORE, BETA_AFTER, ALPHA_AFTER, BETA_BEFORE = range(4)
SEAM_ROWS = 4

# What is written for each step: nothing, the values over their sum, the logarithms of those, or
# the logarithms of the values themselves, which only wide arithmetic knows.
NOTHING, SHARES, LOG_SHARES, LOGS = range(4)


class Matrix(NamedTuple):
    """A square matrix without the blocks that are all zero, so that sparse ones cost less.

    Block b of ``vector @ matrix`` sums ``vector[sources[e]] * weights[e]`` over the entries e
    from ``bounds[b]`` to ``bounds[b + 1]``.
    """

    size: int
    bounds: Pointer
    sources: Pointer
    weights: Pointer


class Guard(NamedTuple):
    """What scaled arithmetic must know of a model to be sure that underflow does no harm."""

    bits_per_step: float  # No non-zero forward value falls by more than this in one step.
    steps: int  # Steps that may go unwatched: more than one if every state feeds every other.
    floor: float  # A sum of at least this is too large for any underflow to show in it.
    # If not zero, every `steps` steps each share below the cutoff is replaced (see bounds.py).
    cutoff: float = 0.0
    replacement: float = 0.0


class Chain(NamedTuple):
    """A model in one arithmetic. Rows need not sum to 1, but may not exceed it."""

    width: int
    n_blocks: int
    table: Pointer
    transition: Matrix
    guard: Guard | None


class Segments(NamedTuple):
    """Stretches of ``codes``: whole sequences, or pieces that are joined at seams."""

    codes: Pointer
    firsts: Pointer
    lengths: Pointer
    order: Pointer  # The segments to run, longest first.
    # Segment s continues the one before it if joined[s]. Empty if there are no seams.
    joined: Pointer
    seams: Pointer


class Group(NamedTuple):
    """The segments that run side by side, one to a row, and their scratch memory.

    The lattice holds ``span`` steps at a time, after the one step that precedes them.
    """

    size: int
    ids: Pointer
    firsts: Pointer
    lengths: Pointer
    continues: Pointer  # Whether a row begins at a seam.
    continued: Pointer  # Whether it ends at one.
    seams: Pointer
    symbols: Pointer  # Per step, where each row's emissions are in the table.
    rescaled: Pointer  # Per step, whether `factors` holds a rescaler.
    factors: Pointer
    exponents: Pointer  # The sum of the exponents of all rescalers so far.
    lattice: Pointer


class Tallies(NamedTuple):
    """Expected counts, laid out like a chain's table and transition entries; empty if unwanted.

    ``entries`` lacks the factor of the transition probability itself.
    """

    table: Floats
    entries: Floats
    weights: Floats  # How much each segment counts; empty if each counts once.


class Decoding(NamedTuple):
    """Asks for the best path. Row j of ``incoming`` is the transitions into state j."""

    incoming: Pointer
    path: Pointer
