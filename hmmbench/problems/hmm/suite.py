"""The built-in suite, and choosing from it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case
from hmmbench.problems.hmm.families import FAMILIES, Shape, dense
from hmmbench.problems.hmm.files import read_cases
from hmmbench.problems.hmm.sizes import SIZES

# One shape for all families spares a library that compiles for each.
_USUAL = Shape(states=4, symbols=6, lengths=(17, 2, 31, 17, 9))
_THOROUGH_ROUNDS = 8


@cache
def stored_cases() -> tuple[Case, ...]:
    """Return the worked examples, the hard cases, and the smallest inputs of known findings."""
    names = ("examples", "published", "hard", "minimal")
    return tuple(
        case for name in names for case in read_cases(Path(__file__).with_name(f"{name}.json"))
    )


def generated_cases(seed: int, thorough: bool = False) -> Iterator[Case]:
    """Yield the generated cases. Each depends only on the seed and its own name."""

    def draw(name: str, family: Callable[..., Case], *shape: Any) -> Case:
        return replace(family(_rng(seed, name), *shape), name=name, about=family.__doc__ or "")

    first = replace(draw("dense", dense, _USUAL), updates=(1,), relations=False)
    for name, family in FAMILIES.items():
        yield draw(name, family, _USUAL)
        if family is dense:
            # Straight after "dense", these show anything that was kept from an earlier call.
            other = draw("other", dense, _USUAL)
            about = "As dense, but for the {}."
            yield replace(first, name="other-model", model=other.model, about=about.format("model"))
            yield replace(first, name="other-data", data=other.data, about=about.format("data"))
    for name, sized in SIZES.items():
        yield draw(name, sized)
    for number in range(1, 1 + _THOROUGH_ROUNDS * thorough):
        shape = _random_shape(_rng(seed, str(number)), number)
        for name, family in FAMILIES.items():
            yield draw(f"{name}-{number}", family, shape)


def select_cases(patterns: Iterable[str] = (), seed: int = 0, thorough: bool = False) -> list[Case]:
    """Return the cases that match names, wildcards or case files; with none, the whole suite."""
    if seed < 0:
        raise HMMError(f"The seed is {seed}, expected 0 or more.")
    suite = _suite(seed, thorough)
    chosen: dict[Case, None] = {}
    for pattern in [patterns] if isinstance(patterns, str) else dict.fromkeys(patterns):
        found = [case for case in suite if fnmatchcase(case.name, pattern)]
        if not found and (pattern.endswith(".json") or Path(pattern).is_file()):
            found = read_cases(Path(pattern))
        if not found:
            near = get_close_matches(pattern, [case.name for case in suite])
            hint = f" Did you mean {' or '.join(near)}?" if near else ""
            raise HMMError(f"No case matches {pattern!r}.{hint} `check --list` shows them all.")
        chosen |= dict.fromkeys(found)
    return list(chosen or suite)


@lru_cache(maxsize=1)
def _suite(seed: int, thorough: bool) -> tuple[Case, ...]:
    return (*stored_cases(), *generated_cases(seed, thorough))


def _rng(seed: int, name: str) -> np.random.Generator:
    return np.random.default_rng([seed, *name.encode()])


def _random_shape(rng: np.random.Generator, number: int) -> Shape:
    """Return a shape that grows with the round. Odd rounds have a sequence of one step."""
    lengths = rng.integers(2, 4 + 3 * number**2, size=rng.integers(1, 8)).tolist()
    if number % 2:
        lengths.insert(rng.integers(len(lengths) + 1), 1)
    states, symbols = rng.integers(2, 3 + 2 * number, size=2).tolist()
    return Shape(states, symbols, tuple(lengths))
