"""What every family draws in the same way: its random numbers, and the lengths of a batch."""

import numpy as np

from hmmbench.core.arrays import Integers

# A batch has few different lengths, since some libraries make a call for each.
BATCHES = {
    "ragged": (4, 9, 2, 9, 4),
    "one sequence": (33,),
    "equal": (4,) * 8,
    "with single steps": (1, 6, 1, 6, 3, 1),
    "rising": (2, 16, 17),
    "falling": (8, 8, 3, 2),
    "many short": (2, 3, 2) * 5 + (3, 2),
}
SINGLE_STEPS = {"one step": (1,), "one step each": (1,) * 9}


def seeded(seed: int, name: str) -> np.random.Generator:
    """Return the random numbers of one case, which depend on no other case."""
    return np.random.default_rng([seed, *name.encode()])


def drawn_lengths(rng: np.random.Generator, sequences: int, length: int, ragged: bool) -> Integers:
    """Ragged lengths are skewed around ``length``, as those of sentences are."""
    if not ragged:
        return np.full(sequences, length)
    return np.maximum(rng.gamma(4, length / 4, sequences).round(), 2).astype(np.int64)
