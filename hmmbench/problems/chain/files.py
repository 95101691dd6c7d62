"""A chain's case as an entry of a case file. JSON has no -inf, so that is the text "-inf"."""

from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.core.errors import FormatError
from hmmbench.core.lengths import flat_integers
from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.chain.operations import OPERATIONS
from hmmbench.problems.limits import check_own_size

_MAX_GAP = 100


def case_fields(case: ChainCase) -> dict[str, Any]:
    """Return the numbers of a case as plain lists, leaving out what it does not have."""
    data, per_step = case.data, {"labels": case.labels, "gaps": case.data.gaps}
    return {
        **{name: _listed(scores) for name, scores in case.model._asdict().items()},
        "scores": data.split(_listed(data.values)),
        **{key: data.split(each.tolist()) for key, each in per_step.items() if each is not None},
    }


def _listed(scores: Floats) -> list[Any]:
    cells = scores.astype(object)
    cells[scores == -np.inf] = "-inf"
    listed: list[Any] = cells.tolist()
    return listed


def parse_case(entry: dict[str, Any], default_name: str) -> ChainCase:
    name, n_states = str(entry.get("name", default_name)), len(entry["transition"])
    transition = _scores("transition", entry["transition"], n_states, n_states)
    start, end = (
        _scores(key, entry.get(key, [0] * n_states), n_states) for key in ("start", "end")
    )
    lengths = [len(rows) for rows in entry["scores"]]
    check_own_size(name, n_states, 0, sum(lengths), timed=False)
    values = [
        _scores(f"scores[{index}]", rows, len(rows), n_states)
        for index, rows in enumerate(entry["scores"])
    ]
    if not values:
        raise FormatError("scores is empty, expected a list of sequences.")
    operations = tuple(entry.get("operations", OPERATIONS))
    if not set(operations) <= set(OPERATIONS):
        raise FormatError(f"operations must be drawn from {', '.join(OPERATIONS)}.")
    return ChainCase(
        name,
        ChainParameters(start, transition, end),
        StepScores(np.concatenate(values), lengths, _per_step(entry, "gaps", lengths, _MAX_GAP)),
        _per_step(entry, "labels", lengths, n_states - 1),
        operations=operations,
        relations=bool(entry.get("relations")),
        about=str(entry.get("about", "")),
    )


def _scores(name: str, stored: Any, *shape: int) -> Floats:
    try:
        scores = np.array(stored, np.float64)
    except (ValueError, TypeError, OverflowError):
        raise FormatError(f"{name} must be numbers of shape {shape}.") from None
    if scores.shape != shape or not scores.size:
        raise FormatError(f"{name} has shape {scores.shape}, expected {shape} and not empty.")
    if not scores.max() < np.inf:
        index = np.argwhere(~(scores < np.inf))[0].tolist()
        raise FormatError(f'{name}{index} is {scores[*index]}, expected a number or "-inf".')
    return scores


def _per_step(entry: dict[str, Any], key: str, lengths: list[int], most: int) -> Integers | None:
    if (stored := entry.get(key)) is None:
        return None
    values = flat_integers(key, [value for sequence in stored for value in sequence])
    if list(map(len, stored)) != lengths or values.min() < 0 or values.max() > most:
        raise FormatError(f"{key} must have a whole number from 0 to {most} for each step.")
    return values.astype(np.int64)
