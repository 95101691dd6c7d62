"""How a model, a batch and the scratch memory look to the kernels.

States come in blocks of one width, the last one padded with zeros. Python fills these tuples with
arrays; inside a kernel they hold pointers to the same memory.
"""

from typing import NamedTuple

from hmmbench.core.arrays import Floats
from hmmbench.engine.simd.memory import Pointer

# The rows of a chain's edges: its start, its end, and a 1 for every state.
START, END, EVERY_STATE = range(3)

# The rows of a table of evidence. Code c finds row FIRST_CODE + c, so the missing code, -1, finds
# ONES. A sequence that has already ended finds ZEROS.
ZEROS, ONES, FIRST_CODE = range(3)

# The rows of a segment's seams: what it takes from its neighbours, and what it finds for them.
ALPHA_BEFORE, BETA_AFTER, ALPHA_AFTER, BETA_BEFORE = range(4)
SEAM_ROWS = 4

TRIM_STEPS = 4

# Makes a NamedTuple from a tuple in half the time of its constructor, which small calls notice.
quickly = tuple.__new__

# What is written for each step: nothing, the values over their sum, the logarithms of those, or
# the logarithms of the values themselves, which only wide arithmetic knows.
NOTHING, SHARES, LOG_SHARES, LOGS = range(4)


class Matrix(NamedTuple):
    """A square matrix without the blocks that are all zero, so that sparse ones cost less.

    Block b of ``vector @ matrix`` sums ``vector[sources[e]] * weights[e]`` over the entries e
    from ``bounds[b]`` to ``bounds[b + 1]``.

    A slim matrix is one block with no zeros left out. Lane j of its entry e holds the move from
    state ``j ^ e`` to state j, so that ``vector`` needs one shuffle for each entry but the first.
    """

    size: int
    bounds: Pointer
    sources: Pointer
    weights: Pointer


class Guard(NamedTuple):
    """How scaled arithmetic makes sure that underflow does no harm."""

    floor: float  # A sum of at least this is too large for any underflow to show in it.
    # If not zero, every TRIM_STEPS steps each share below the cutoff is replaced (see bounds.py).
    cutoff: float = 0.0
    replacement: float = 0.0
    # Whether what a segment takes over at a seam is exact, and what it hands on must be.
    exact_seams: bool = False


class Moves(NamedTuple):
    """A chain's start, transitions and end, in one arithmetic. No row sums to more than 1."""

    width: int
    n_blocks: int
    edges: Pointer
    transition: Matrix
    fall: float  # The bits lost to the least transition that is not zero.
    is_dense: bool  # Whether every state feeds every other.


class Rows(NamedTuple):
    """A table of evidence, in which no entry is above 1.

    Beside scores it holds logarithms, which are added to them.
    """

    table: Pointer
    fall: float  # The bits lost to the least entry that is not zero.
    best_fall: float  # The most bits lost to the largest entry of a row.


class ScoreRows(NamedTuple):
    """An array with a row of scores for each step. Addresses, strides and sizes are in bytes."""

    address: int
    step_stride: int
    state_stride: int
    size: int
    last_whole: int  # The highest address from which a whole block can be read at once.
    peaks: Pointer  # For each segment, the sum of its steps' largest scores, which are taken off.


class Trellis(NamedTuple):
    """A chain and its evidence, as the recursions read them."""

    n_blocks: int
    edges: Pointer
    transition: Matrix
    table: Pointer
    fall: float  # No forward value that is not zero loses more bits than this in one step.
    refilled_steps: int  # Steps that may go unwatched, because the states keep feeding each other.


class Segments(NamedTuple):
    """Stretches of steps: whole sequences, or pieces that are joined at seams."""

    firsts: Pointer
    lengths: Pointer
    order: Pointer  # The segments to run, longest first.
    # Two flags a segment: whether it starts at a seam, and ends at one. Empty if none does.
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
    starts_at_seam: Pointer
    ends_at_seam: Pointer
    seams: Pointer
    places: Pointer  # Per step, how many doubles into the table each row's evidence is.
    rescaled: Pointer  # Per step, whether `factors` holds a rescaler.
    factors: Pointer
    exponents: Pointer  # The sum of the exponents of all rescalers so far.
    lattice: Pointer
    n_loaded: Pointer  # One integer: the steps whose scores have been read at least once.
    spare: Pointer  # Two integers for each row.


class Sharing(NamedTuple):
    """How a pass is cut up, for the cache and for threads."""

    span: int  # How many steps the lattice holds at a time.
    n_tiles: int  # The scratch memory of each thread, before that for its tallies.
    batch: int  # How many segments a thread takes at a time: a whole number of groups.


class Tallies(NamedTuple):
    """Expected counts, laid out like the edges, the transitions and the table, in that order.

    Until the pass is over, ``entries`` lacks the factor of the transition probability itself.
    """

    n_blocks: int  # In all three. 0 if nothing is counted.
    has_table: bool
    edges: Pointer
    entries: Pointer
    table: Pointer
    weights: Floats  # How much each segment counts; empty if each counts once.


class Decoding(NamedTuple):
    """Asks for the best path. Row j of ``incoming`` is the transitions into state j."""

    incoming: Pointer
    path: Pointer
