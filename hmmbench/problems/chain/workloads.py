"""The chains that are timed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from hmmbench.core.errors import HMMError
from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.chain.combinations import USUAL, drawn_case
from hmmbench.problems.drawing import drawn_lengths, seeded
from hmmbench.problems.family import Workload
from hmmbench.problems.limits import check_positive, check_size

_STRUCTURES = ("dense", "masked")
_DRAWN = 4


@dataclass(frozen=True)
class Shape:
    """A chain to generate. If it is "masked", -10000 bars moves as a scheme of BIO tags does."""

    states: int = 8
    sequences: int = 100
    length: int = 100
    structure: str = "dense"
    ragged: bool = False

    def workload(self) -> Workload:
        kind = "-ragged" * self.ragged + f"-{self.structure}" * (self.structure != "dense")
        name = f"chain-k{self.states}-{self.sequences}x{self.length}{kind}"
        return Workload(name, lambda seed: replace(self._case(seeded(seed, name)), name=name))

    def _case(self, rng: np.random.Generator) -> ChainCase:
        lengths = drawn_lengths(rng, self.sequences, self.length, self.ragged)
        case = drawn_case(rng, USUAL | {"states": self.states}, lengths)
        start, transition, _ = case.model
        if self.structure == "masked":
            # State 0 is O. Each later pair is B and I, and only its own two states lead to an I.
            for inside in range(2, self.states, 2):
                start[inside] = transition[: inside - 1, inside] = -10_000
                transition[inside + 1 :, inside] = -10_000
        return replace(case, labels=None, about="", structure=self.structure)


_QUICK = (Shape(9, 32, 64),)
_FULL = (
    Shape(5, 1, 20),  # One sentence: the overhead of a call.
    *_QUICK,  # A network's batches.
    Shape(17, 64, 128),
    Shape(45, 32, 100),
    Shape(128, 16, 50),
    Shape(37, 64, 30, "masked", ragged=True),
    Shape(12, 2_000, 18, ragged=True),  # A corpus.
    Shape(2, 1, 100_000),  # Audio: voice, chords and pitch.
    Shape(25, 1, 20_000),
    Shape(360, 1, 2_000),
)


def grid(quick: bool) -> list[Workload]:
    return [shape.workload() for shape in (_QUICK if quick else _FULL)]


def drawn(seed: int) -> list[Workload]:
    """Draw shapes at random, each from its own part of the range of states."""
    rng, shapes = seeded(seed, "chain"), []
    edges = np.log(np.geomspace(2, 400, _DRAWN + 1))
    layouts = rng.permutation(["batch", "single", "batch", "ragged"])
    for states, layout in zip(np.exp(rng.uniform(edges[:-1], edges[1:])), layouts, strict=True):
        steps = round(rng.uniform(2e5, 8e5) / (states + 2) ** 1.2) + 500
        length = (
            steps if layout == "single" else round(np.exp(rng.uniform(np.log(10), np.log(200))))
        )
        shapes.append(
            Shape(round(states), steps // length, length, ragged=bool(layout == "ragged"))
        )
    return [shape.workload() for shape in shapes]


def shaped(sizes: Mapping[str, Any]) -> Workload:
    if "symbols" in sizes:
        raise HMMError("A chain of scores has no symbols. Leave that size out.")
    shape = Shape(**sizes)
    check_positive(states=shape.states, sequences=shape.sequences, length=shape.length)
    if shape.structure not in _STRUCTURES:
        raise HMMError(f"structure is {shape.structure!r}, expected one of {_STRUCTURES}.")
    check_size(shape.states, 0, shape.sequences * shape.length)
    return shape.workload()
