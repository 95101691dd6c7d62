"""The built-in suite of HMMs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from hmmbench.problems.drawing import seeded
from hmmbench.problems.files import read_entries
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.combinations import combinations, combined_cases
from hmmbench.problems.hmm.files import parse_case
from hmmbench.problems.hmm.recipes import RECIPES, Dimensions, dense
from hmmbench.problems.hmm.sizes import SIZES

# One shape for all recipes spares a library that compiles for each.
_USUAL = Dimensions(states=4, symbols=6, lengths=(17, 2, 31, 17, 9))
_THOROUGH_ROUNDS = 8


@cache
def stored_cases() -> tuple[HMMCase, ...]:
    """Return the worked examples, the hard cases, and the smallest inputs of known findings."""
    names = ("examples", "published", "hard", "minimal")
    return tuple(
        case
        for name in names
        for case in read_entries(Path(__file__).with_name(f"{name}.json"), parse_case)
    )


def generated_cases(seed: int, thorough: bool = False) -> Iterator[HMMCase]:
    """Yield the generated cases. Each depends only on the seed and its own name."""

    def draw(name: str, recipe: Callable[..., HMMCase], *shape: Any) -> HMMCase:
        return replace(recipe(seeded(seed, name), *shape), name=name, about=recipe.__doc__ or "")

    first = replace(draw("dense", dense, _USUAL), updates=(1,), relations=False)
    for name, recipe in RECIPES.items():
        yield draw(name, recipe, _USUAL)
        if recipe is dense:
            # Straight after "dense", these show anything that was kept from an earlier call.
            other = draw("other", dense, _USUAL)
            about = "As dense, but for the {}."
            yield replace(first, name="other-model", model=other.model, about=about.format("model"))
            yield replace(first, name="other-data", data=other.data, about=about.format("data"))
    for name, sized in SIZES.items():
        yield draw(name, sized)
    for number in range(1, 1 + _THOROUGH_ROUNDS * thorough):
        shape = _random_shape(seeded(seed, str(number)), number)
        for name, recipe in RECIPES.items():
            yield draw(f"{name}-{number}", recipe, shape)
    # A thorough run keeps the pairs, so that it can be compared with a default one.
    rows = (row for strength in range(2, 3 + thorough) for row in combinations(strength))
    for name, row in {f"mix-{row.name}": row for row in rows}.items():
        yield from combined_cases(seeded(seed, name), name, row)


def _random_shape(rng: np.random.Generator, number: int) -> Dimensions:
    """Return a shape that grows with the round. Odd rounds have a sequence of one step."""
    lengths = rng.integers(2, 4 + 3 * number**2, size=rng.integers(1, 8)).tolist()
    if number % 2:
        lengths.insert(rng.integers(len(lengths) + 1), 1)
    states, symbols = rng.integers(2, 3 + 2 * number, size=2).tolist()
    return Dimensions(states, symbols, tuple(lengths))
