"""All that an HMM's case can vary, and the case for one choice of each.

A case is named after its levels. Whoever changes what a level draws must rename that level, or
`compare` would take the new case for the old one.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.problems.covering import Combination, Corner, covering_array, with_corners
from hmmbench.problems.drawing import BATCHES, SINGLE_STEPS
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.drawing import normalised, sampled, weights
from hmmbench.problems.hmm.operations import DECODING
from hmmbench.problems.hmm.recipes import Rng
from hmmbench.problems.hmm.structures import STRUCTURES

_LARGE = {
    "long": (257, 1025, 2),
    "wide": (2, 3, 2, 2, 3) * 205 + (2,),
    "whole blocks": (2,) * 256,
    "long and wide": (3,) * 40 + (129,) + (2,) * 24,
}
_LENGTHS = BATCHES | _LARGE | SINGLE_STEPS
_STATES = (5, 2, 3, 4, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 256, 257)
_STEPS = ("scattered", "first", "last", "whole sequences")
_FEATURES = {
    "end": ("everywhere", "in few states"),
    "missing": _STEPS,
    "labels": (*_STEPS, "all"),
    "weights": ("some zero", "fractional", "whole", "large", "tiny"),
    "frozen": (
        *("start", "transition", "emission"),
        *("start and transition", "start and emission", "transition and emission"),
        "start and transition and emission",
    ),
}
FACTORS: dict[str, tuple[Any, ...]] = {
    "states": _STATES,
    "symbols": (7, 2, 4, 256, 257),
    "batch": tuple(BATCHES),
    "structure": tuple(STRUCTURES),
    "updates": (2, 1),
    "impossible": (None,),
    **dict.fromkeys(_FEATURES, (None,)),
}
CORNERS = {
    **{name: Corner(name, levels) for name, levels in _FEATURES.items()},
    "impossible": Corner("impossible", ("first", "last", "scattered")),
    "one-state": Corner("states", (1,)),
    "one-symbol": Corner("symbols", (1,)),
    "one-step": Corner("batch", ("one step each", "one step")),
    "long": Corner("batch", ("long",), {"states": _STATES[:-4], "updates": (1,)}),
    "wide": Corner("batch", ("wide",), {"states": _STATES[:-4]}),
    "blocks": Corner("batch", ("whole blocks",), {"states": _STATES[:-4]}),
    "uneven": Corner("batch", ("long and wide",), {"states": _STATES[:-4]}),
    "alphabet": Corner("symbols", (65_537, 65_536), {"states": _STATES[:4], "updates": (1,)}),
    # What is left over after whole registers of states.
    "remainder": Corner("states", (7, 6, 15)),
}


def combinations(strength: int) -> Iterator[Combination]:
    """Yield rows with the features alone and in small groups, then with any of them at once."""
    yield from with_corners(FACTORS, CORNERS, strength)
    optional = {name: (*levels, None) for name, levels in _FEATURES.items()}
    yield from covering_array("all", FACTORS | optional, strength)


def combined_cases(rng: Rng, name: str, combination: Combination) -> Iterator[HMMCase]:
    """Yield the case with the given levels and, if it has labels, one that decodes under them."""
    levels = combination.levels
    about = "; ".join(f"{factor}: {level}" for factor, level in levels.items() if level)
    case = replace(_drawn(rng, levels), name=name, about=f"{about}.", combined=True)
    fitting = levels["labels"] or levels["weights"] or levels["frozen"]
    if levels["impossible"]:
        if not fitting:
            yield replace(case, operations=("log_likelihood",))
        return
    # The other operations would not see what this case was made to try.
    only_fit = fitting and combination.group != "all"
    yield replace(case, operations=("baum_welch",) if only_fit else None)
    if levels["labels"] and (
        combination.group == "all" or not (levels["weights"] or levels["frozen"])
    ):
        plain = replace(case.only(()), name=f"{name}-decoded", operations=DECODING)
        yield replace(plain, constraints=case.partial_labels)


def _drawn(rng: Rng, levels: dict[str, Any]) -> HMMCase:
    lengths = np.array(_LENGTHS[levels["batch"]])
    model = STRUCTURES[levels["structure"]](rng, levels["states"], levels["symbols"])
    case = sampled(rng, model, lengths.tolist(), updates=tuple(range(1, levels["updates"] + 1)))
    assert case.labels is not None
    states = case.labels.values  # The model took this path, so what agrees with it is possible.
    if levels["impossible"]:
        case = _made_impossible(rng, case, _steps(rng, levels["impossible"], lengths))
    if levels["end"]:
        finals = states[lengths.cumsum() - 1]
        case = replace(case, model=_with_end(rng, case.model, levels["end"], finals), labels=None)
    if levels["missing"]:
        data = Sequences(case.data.values, lengths, _steps(rng, levels["missing"], lengths))
        case = replace(case, data=data, labels=None)
    if levels["labels"]:
        known = _steps(rng, levels["labels"], lengths)
        case = replace(case, partial_labels=Sequences(states, lengths, ~known))
    if levels["weights"]:
        case = replace(case, weights=_weights(rng, levels["weights"], len(lengths)))
    if levels["frozen"]:
        case = replace(case, frozen=frozenset(levels["frozen"].split(" and ")))
    return case


def _some(rng: Rng, size: int) -> Mask:
    """Choose about a third: at least one and, if there are several, never all."""
    return rng.permutation(size) <= (size - 1) // 3


def _steps(rng: Rng, where: str, lengths: Integers) -> Mask:
    """Choose steps. The first and the last ones are runs of one or two."""
    position = np.arange(lengths.sum()) - np.repeat(lengths.cumsum() - lengths, lengths)
    run = np.repeat(rng.integers(1, 3, len(lengths)), lengths)
    choices: dict[str, Mask] = {
        "scattered": _some(rng, len(position)),
        "first": position < run,
        "last": position >= np.repeat(lengths, lengths) - run,
        "whole sequences": np.repeat(_some(rng, len(lengths)), lengths),
        "all": position >= 0,
    }
    return choices[where]


def _with_end(rng: Rng, model: Parameters, where: str, finals: Codes) -> Parameters:
    end = 10 ** -rng.uniform(0, 2, len(model.start))
    if where == "in few states":
        end *= np.isin(np.arange(len(end)), finals)
    return normalised(model.start, model.transition, model.emission, end)


def _weights(rng: Rng, kind: str, size: int) -> Floats:
    uneven = 3 * weights(rng, size)
    if kind == "some zero" and size > 1:
        return uneven * ~_some(rng, size)
    if kind == "whole":
        return np.ceil(2 * uneven)
    return uneven * {"large": 1e10, "tiny": 1e-9}.get(kind, 1)


def _made_impossible(rng: Rng, case: HMMCase, steps: Mask) -> HMMCase:
    """Put a new symbol, which no state emits, at the given steps of some of the sequences."""
    model, lengths = case.model, case.data.lengths
    emission = np.c_[model.emission, np.zeros(case.n_states)]
    steps = steps & np.repeat(_some(rng, len(lengths)), lengths)
    data = Sequences(np.where(steps, case.n_symbols, case.data.values), lengths)
    return replace(case, model=normalised(model.start, model.transition, emission), data=data)
