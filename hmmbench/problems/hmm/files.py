"""An HMM's case as an entry of a case file."""

from itertools import groupby
from typing import Any

import numpy as np

from hmmbench.core.errors import FormatError
from hmmbench.core.parameters import checked_parameters
from hmmbench.core.sequences import Sequences
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.operations import DECODING, OPERATIONS

_MAX_STEPS = 10**7
_MAX_UPDATES = 1000


def case_fields(case: HMMCase) -> dict[str, Any]:
    """Return the numbers of a case as plain lists, leaving out what it does not have."""
    arrays = {**case.model.by_name(), "weights": case.weights}
    codes = {"sequences": case.data, "labels": case.labels, "partial_labels": case.partial_labels}
    codes["constraints"] = case.constraints
    return {
        **{key: array.tolist() for key, array in arrays.items() if array is not None},
        **{key: list(map(_packed, x.to_lists())) for key, x in codes.items() if x is not None},
        **({"frozen": sorted(case.frozen)} if case.frozen else {}),
    }


def _packed(codes: list[int | None]) -> Any:
    runs = [[code, len(list(run))] for code, run in groupby(codes)]
    return {"runs": runs} if len(codes) > 8 * len(runs) else codes


def _sequences(stored: Any) -> Sequences:
    runs = [x["runs"] if isinstance(x, dict) else [(code, 1) for code in x] for x in stored]
    if sum(abs(count) for sequence in runs for _, count in sequence) > _MAX_STEPS:
        raise FormatError(f"A case may have at most {_MAX_STEPS:,} steps.")
    return Sequences.from_lists([code for code, count in x for _ in range(count)] for x in runs)


def parse_case(entry: dict[str, Any], default_name: str) -> HMMCase:
    model = checked_parameters(
        entry["start"], entry["transition"], entry["emission"], entry.get("end")
    )
    labels, partial, constraints = map(entry.get, ("labels", "partial_labels", "constraints"))
    weights = entry.get("weights")
    case = HMMCase(
        name=str(entry.get("name", default_name)),
        model=model,
        data=_sequences(entry["sequences"]),
        operations=tuple(entry.get("operations", OPERATIONS if constraints is None else DECODING)),
        updates=tuple(sorted(set(entry.get("updates", [1])))),
        labels=None if labels is None else _sequences(labels),
        partial_labels=None if partial is None else _sequences(partial),
        constraints=None if constraints is None else _sequences(constraints),
        weights=None if weights is None else np.array(weights, np.float64),
        frozen=frozenset(entry.get("frozen", ())),
        relations=bool(entry.get("relations")),
        about=str(entry.get("about", "")),
    )
    _check(case)
    return case


def _check(case: HMMCase) -> None:
    case.data.check_codes(case.n_symbols, "symbol")
    for labels in filter(None, (case.labels, case.partial_labels, case.constraints)):
        labels.check_codes(case.n_states, "state")
        if not np.array_equal(labels.lengths, case.data.lengths):
            raise FormatError("The labels must have the lengths of the sequences.")
    weights = np.ones(len(case.data)) if case.weights is None else case.weights
    rules = {
        "labels cannot be null; partial_labels can": (
            case.labels is None or case.labels.missing is None
        ),
        f"operations must be drawn from {', '.join(OPERATIONS)}": (
            set(case.operations or ()) <= set(OPERATIONS)
        ),
        f"with constraints, operations must be drawn from {', '.join(DECODING)}": (
            case.constraints is None or set(case.operations or ()) <= set(DECODING)
        ),
        f"updates must be whole numbers from 1 to {_MAX_UPDATES}": all(
            type(count) is int and 1 <= count <= _MAX_UPDATES for count in case.updates or [0]
        ),
        "frozen must be drawn from start, transition, emission": (
            case.frozen <= {"start", "transition", "emission"}
        ),
        "weights must be one number per sequence, none negative and not all zero": (
            weights.shape == (len(case.data),) and weights.min() >= 0 and 0 < weights.sum() < np.inf
        ),
    }
    for rule, holds in rules.items():
        if not holds:
            raise FormatError(f"{rule}.")
