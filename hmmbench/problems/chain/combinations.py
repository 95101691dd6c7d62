"""All that a chain's case can vary, and the case for one choice of each.

A case is named after its levels. Whoever changes what a level draws must rename that level, or
`compare` would take the new case for the old one.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.random import Generator

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.chain.truth import ChainTruth
from hmmbench.problems.covering import Combination, Corner, covering_array, with_corners
from hmmbench.problems.drawing import BATCHES, SINGLE_STEPS

_LARGE = {"long": (130, 520, 2), "wide": (2, 3, 2, 1, 3) * 52}
_LENGTHS = BATCHES | SINGLE_STEPS | _LARGE
_STATES = (5, 2, 3, 8, 17, 33, 65)
_MASKS = ("moves", "start and end", "steps")
FACTORS: dict[str, tuple[Any, ...]] = {
    "states": _STATES,
    "batch": ("ragged", "one sequence", "equal", "with single steps", "rising"),
    "scale": (1, 0.01, 30, 1000),
    "offset": (None, "steps up", "steps down", "moves", "cancelling"),
    "ends": ("both", "neither", "start", "end"),
    "ties": (None, "some", "all"),
    "-10000": (None, *_MASKS, "unavoidable"),
    "-inf": (None,),
    "holes": (None,),
}
CORNERS = {
    # Much code fails on any -inf, and that would hide its other faults.
    "forbidden": Corner("-inf", (*_MASKS, "changes", "a way in", "a way out")),
    "impossible": Corner("-inf", ("a whole step", "every path")),
    "holes": Corner("holes", ("scattered", "before the last step"), {"states": _STATES[:3]}),
    "one-state": Corner("states", (1,)),
    "one-step": Corner("batch", tuple(SINGLE_STEPS), {"states": _STATES[:3]}),
    "large": Corner("batch", tuple(_LARGE), {"states": _STATES[:3]}),
}
USUAL = {factor: levels[0] for factor, levels in FACTORS.items()}


def combinations(strength: int) -> Iterator[Combination]:
    yield from with_corners(FACTORS, CORNERS, strength)
    many = {"states": (257, 129), "batch": ("rising",), "-inf": (None, "changes")}
    yield from covering_array("many-states", {f: (USUAL[f],) for f in FACTORS} | many, strength)


def drawn_case(
    rng: Generator, levels: dict[str, Any], lengths: Integers | None = None
) -> ChainCase:
    """Return a case with the given levels. Unless it is to be impossible, its labels are not."""
    n = levels["states"]
    lengths = np.array(_LENGTHS[levels["batch"]]) if lengths is None else lengths
    tables = [rng.normal(size=shape) for shape in (n, (n, n), n, (lengths.sum(), n))]
    if levels["ties"]:
        tables = [np.sign(table) * (levels["ties"] == "some") + 0.0 for table in tables]
    start, transition, end, scores = (levels["scale"] * table for table in tables)
    for name, table in (("start", start), ("end", end)):
        if levels["ends"] not in (name, "both"):
            table[:] = 0
    data = StepScores(scores, lengths, _gaps(rng, levels["holes"], lengths))
    labels = _labels(rng, n, lengths, levels["-inf"])
    case = ChainCase("", ChainParameters(start, transition, end), data, labels)
    for level, score in ((levels["-10000"], -10_000), (levels["-inf"], -np.inf)):
        masked = zip(_masks(rng, case, level), case.tables, strict=True)
        case = case.with_tables([np.where(mask, score, table) for mask, table in masked])
    case = _offset(case, levels["offset"])
    about = "; ".join(f"{factor}: {level}" for factor, level in levels.items() if level)
    return replace(case, about=f"{about}.")


def _gaps(rng: Generator, holes: str | None, lengths: Integers) -> Integers:
    gaps = np.zeros(lengths.sum(), np.int64)
    if holes == "scattered":
        gaps = rng.integers(3, size=len(gaps))
    if holes:
        gaps[lengths.cumsum() - 1] = 1
    return gaps


def _labels(rng: Generator, n_states: int, lengths: Integers, forbidden: str | None) -> Integers:
    """Return a path that the masks will spare. The first and last states are special to some."""
    if forbidden == "changes":
        return np.repeat(rng.integers(n_states, size=len(lengths)), lengths)
    spare = forbidden in ("a way in", "a way out") and n_states > 1
    return rng.integers(n_states - spare, size=int(lengths.sum()))


def _masks(rng: Generator, case: ChainCase, level: str | None) -> list[Mask]:
    """Choose among the scores of each table."""
    assert case.labels is not None
    masks = start, moves, end, steps = [np.zeros(table.shape, bool) for table in case.tables]
    labels, firsts, lasts = case.labels, case.data.offsets[:-1], case.data.offsets[1:] - 1
    for mask in {"moves": [moves], "start and end": [start, end], "steps": [steps]}.get(
        level or "", []
    ):
        mask[:] = rng.random(mask.shape) < 0.5
    if level == "changes":
        # One state alone can take the last step, and that decides all of the others.
        moves[:], steps[lasts] = ~np.eye(case.n_states, dtype=bool), True
    moves[:, -1] |= level == "a way in"
    moves[-1] |= level == "a way out"
    later = np.delete(np.arange(case.n_steps), firsts)
    start[labels[firsts]] = end[labels[lasts]] = moves[labels[later - 1], labels[later]] = False
    steps[np.arange(case.n_steps), labels] = False

    victim = rng.integers(len(firsts))
    if level == "a whole step":
        steps[rng.integers(firsts[victim], lasts[victim] + 1)] = True
    elif level in ("unavoidable", "every path"):
        # No step of the longest sequence is masked whole, but no path gets through them all.
        last = lasts[case.data.lengths.argmax()]
        steps[last, 1:] = True
        (moves[:, 0] if case.data.lengths.max() > 1 else start[:1])[:] = True
    return masks


def _offset(case: ChainCase, level: str | None) -> ChainCase:
    start, transition, end, scores = case.tables
    if level == "cancelling":
        # Each sequence's sum climbs, and then falls until log Z is 0.
        climb: Floats = np.where(np.arange(case.n_steps) % 2, -300.0, 300.0)
        climbing = case.with_tables([start, transition, end, scores + climb[:, None]])
        totals = ChainTruth(climbing).solution.log_likelihood.astype(np.float64)
        climb[case.data.offsets[1:] - 1] -= np.nan_to_num(totals, neginf=0)
        scores = scores + climb[:, None]
    scores = scores + {"steps up": 800, "steps down": -800}.get(level or "", 0)
    return case.with_tables([start, transition + 800 * (level == "moves"), end, scores])
