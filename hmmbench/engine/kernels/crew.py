"""How a running kernel calls on helper threads, with no Python in between.

Handing work over through Python takes as long as a pass over 100,000 steps. So a helper lingers in
compiled code for a while, watching a *board* of integers. A kernel posts its own call there, with a
number of seats. Each helper that takes a seat makes that call too.
"""

from hmmbench.core.arrays import Integers
from hmmbench.engine.kernels.compiling import bare_kernel, inlined
from hmmbench.engine.simd.atomics import add, call, exchange, peek, replace_if
from hmmbench.engine.simd.memory import Pointer, scalars

# TAKEN is 1 while a kernel has the board. GIVE_WAY and CALL are two cells each, for `call`.
TAKEN, SEATS, FINISHED, RETIRED, RECALLS, GIVE_WAY, _, CALL, _, BOARD_SIZE = range(10)
_LINGERING_LOOKS = 8000  # A few milliseconds.
_EAGER_LOOKS = 200_000  # Some tens of microseconds, in which a caller keeps its core.


@inlined
def take_board(board: Pointer) -> bool:
    """One kernel at a time is helped. Others that run meanwhile do their work alone."""
    return bool(replace_if(board + TAKEN, 0, 1))


@inlined
def open_seats(board: Pointer, n_seats: int) -> None:
    board[FINISHED] = 0
    exchange(board + SEATS, n_seats)


@inlined
def leave_board(board: Pointer, n_seats: int) -> None:
    """Close the seats that are still free, and wait for the helpers in the others."""
    n_helpers, looks = n_seats - exchange(board + SEATS, 0), 0
    while peek(board + FINISHED) < n_helpers:
        looks += 1
        if looks > _EAGER_LOOKS:
            call(board + GIVE_WAY, 0)
    exchange(board + TAKEN, 0)


@bare_kernel
def linger(cells: Integers, recalls: int) -> None:
    """Take seats until none has come for a while, or until the helpers are recalled again."""
    board, looks = scalars(cells), 0
    while looks < _LINGERING_LOOKS and peek(board + RECALLS) == recalls:
        seat = peek(board + SEATS)
        if seat and replace_if(board + SEATS, seat, seat - 1):
            call(board + CALL, seat)
            add(board + FINISHED, 1)
            looks = 0
        else:
            call(board + GIVE_WAY, 0)
            looks += 1
    add(board + RETIRED, 1)
