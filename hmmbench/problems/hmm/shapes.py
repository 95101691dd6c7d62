"""The sizes and structures of the problems that are timed."""

from dataclasses import dataclass

import numpy as np

from hmmbench.core.errors import HMMError
from hmmbench.problems.limits import check_positive, check_size

STRUCTURES = ("dense", "sparse", "left-to-right", "sticky", "periodic")
_DRAWN = 8
# A seed must always draw the same shapes.
_DRAWN_STRUCTURES = ("dense", "dense", "sparse", "left-to-right")


@dataclass(frozen=True)
class Shape:
    """A problem to generate. The lengths of ``ragged`` sequences vary around ``length``."""

    name: str
    states: int
    symbols: int
    sequences: int
    length: int
    structure: str = "dense"
    ragged: bool = False

    def __post_init__(self) -> None:
        sizes = ("states", "symbols", "sequences", "length")
        check_positive(**{size: getattr(self, size) for size in sizes})
        if self.structure not in STRUCTURES:
            raise HMMError(f"structure is {self.structure!r}, expected one of {STRUCTURES}.")
        check_size(self.states, self.symbols, self.sequences * self.length)


def sized(
    states: int = 8,
    symbols: int = 32,
    sequences: int = 100,
    length: int = 100,
    structure: str = "dense",
    ragged: bool = False,
) -> Shape:
    """Return a shape that is named after its sizes."""
    kind = "-ragged" * ragged + f"-{structure}" * (structure != "dense")
    name = f"k{states}-m{symbols}-{sequences}x{length}{kind}"
    return Shape(name, states, symbols, sequences, length, structure, ragged)


# Each list is timed after the weather example, which measures the overhead of a call.
QUICK = (
    Shape("length-100k", 2, 3, 1, 100_000),
    Shape("ragged", 6, 100, 500, 10, ragged=True),
    Shape("states-4", 4, 16, 400, 40),
    Shape("states-33", 33, 16, 64, 40),
)
FULL = (
    Shape("length-1k", 2, 4, 1, 1_000),
    Shape("length-30k", 2, 4, 1, 30_000),
    Shape("length-1m", 2, 4, 1, 1_000_000),
    Shape("single-17", 17, 50, 1, 30_000),
    Shape("ragged", 12, 3_000, 4_000, 18, ragged=True),
    Shape("states-2", 2, 32, 4_000, 50),
    Shape("states-5", 5, 32, 2_000, 50),
    Shape("states-16", 16, 32, 1_000, 50),
    Shape("states-37", 37, 32, 300, 50),
    Shape("states-128", 128, 32, 64, 50),
    Shape("states-512", 512, 32, 24, 50),
    Shape("sparse", 101, 32, 50, 100, "sparse"),
    Shape("left-to-right", 24, 32, 100, 200, "left-to-right"),
    Shape("single-sticky", 2, 4, 1, 300_000, "sticky"),
    Shape("single-periodic", 3, 4, 1, 300_000, "periodic"),
    Shape("single-left-to-right", 4, 4, 1, 300_000, "left-to-right"),
    Shape("huge-alphabet", 4, 500_000, 20, 100),
)


def drawn(seed: int) -> list[Shape]:
    """Draw shapes at random, to see whether speed holds away from the grid it was tuned on.

    Sizes are log-uniform. The range of states is cut into as many parts as there are shapes,
    and layouts and structures are dealt out, so that every draw has some of each.
    """
    rng = np.random.default_rng(seed)

    def between(low: float, high: float) -> int:
        return round(float(np.exp(rng.uniform(np.log(low), np.log(high)))))

    edges = np.geomspace(2, 512, _DRAWN + 1)
    layouts = rng.permutation(np.resize(["batch", "single", "batch", "ragged"], _DRAWN))
    structures = rng.permutation(np.resize(_DRAWN_STRUCTURES, _DRAWN))
    shapes = []
    for low, high, layout, structure in zip(edges, edges[1:], layouts, structures, strict=False):
        states = between(low, high)
        # About as much work as a shape of the grid.
        steps = between(1.5e6, 6e6) // (states + 2) ** 1.4 + 500
        length = int(steps) if layout == "single" else between(10, min(steps / 8, 1_000))
        if structure == "left-to-right":  # The oracle walks most of these a step at a time.
            length = min(length, 20_000)
        symbols = between(2, min(steps / 10, 20_000 / states))
        sequences = int(steps // length)
        shapes.append(sized(states, symbols, sequences, length, str(structure), layout == "ragged"))
    return shapes
