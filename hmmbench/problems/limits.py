"""The sizes past which the oracle's answers would cost too much."""

from hmmbench.core.errors import DataError, HMMError

# The oracle holds several longdouble numbers for each state at each step.
MAX_STATE_STEPS = 10**8
MAX_TRANSITION_STEPS = 2 * 10**10
MAX_PARAMETERS = 10**8
# In a check it keeps several arrays of steps x states, at 16 bytes an entry.
MAX_CELLS = 25_000_000


class TooLarge(HMMError):
    """A problem to time is past a limit."""


def check_positive(**sizes: int) -> None:
    for name, size in sizes.items():
        if size < 1:
            raise HMMError(f"{name} is {size}, expected 1 or more.")


def check_size(states: int, symbols: int, steps: int) -> None:
    """Refuse a problem whose answers would be too costly to check."""
    limits = {
        "states x steps": (states * steps, MAX_STATE_STEPS),
        "states x states x steps": (states**2 * steps, MAX_TRANSITION_STEPS),
        "states x (states + symbols)": (states * (states + symbols), MAX_PARAMETERS),
    }
    for product, (size, limit) in limits.items():
        if size > limit:
            raise TooLarge(
                f"The problem is too large to check: {product} is {size:,}, and the limit is "
                f"{limit:,}. Time a smaller one."
            )


def check_own_size(name: str, n_states: int, n_symbols: int, n_steps: int, timed: bool) -> None:
    if timed:
        check_size(n_states, n_symbols, n_steps)
    elif n_states * n_steps > MAX_CELLS:
        raise DataError(
            f"{name} has {n_steps:,} steps and {n_states} states. A check takes up to "
            f"{MAX_CELLS:,} steps x states: give it {MAX_CELLS // n_states:,} steps or fewer."
        )
