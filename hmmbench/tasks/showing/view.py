"""A model cut down to what a person can read."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.escaping import printable
from hmmbench.core.parameters import Parameters

# States are weighed by their visits in a sequence's first steps.
_HORIZON = 200


@dataclass(frozen=True)
class ModelView:
    """Parameters with names as text, and the expected ``visits`` to each state."""

    parameters: Parameters
    states: list[str]
    symbols: list[str]
    visits: Floats

    @classmethod
    def of(
        cls, parameters: Parameters, labels: Sequence[Hashable], symbols: Sequence[Hashable]
    ) -> Self:
        """States that share a label are merged, each weighed by how often it is visited."""
        visits, belief = np.full(len(labels), 1e-12), parameters.start
        for _ in range(_HORIZON):
            visits, belief = visits + belief, belief @ parameters.transition
        codes = {label: code for code, label in enumerate(dict.fromkeys(labels))}
        if len(codes) < len(labels):
            member = np.eye(len(codes))[[codes[label] for label in labels]]
            mix = (member * visits[:, None] / (visits @ member)).T
            parameters = Parameters(
                parameters.start @ member,
                mix @ parameters.transition @ member,
                mix @ parameters.emission,
                None if parameters.end is None else mix @ parameters.end,
            )
            visits = visits @ member
        return cls(parameters, list(map(str, codes)), list(map(str, symbols)), visits)


def shown(name: object, width: int = 24) -> str:
    """Return a name that can be seen and fits: a lone space gets a sign, a long name is cut."""
    text = printable(name)
    if not text.strip():
        return "␣" * len(text)
    return text if len(text) <= width else text[: width - 1] + "…"


def largest(values: Floats, n: int) -> list[int]:
    """Return the places of the ``n`` largest values above zero, largest first."""
    return [place for place in np.argsort(-values, kind="stable")[:n].tolist() if values[place] > 0]
