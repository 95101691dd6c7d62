"""A model cut down to what a person can read."""

import textwrap
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from rich.cells import cell_len, set_cell_size

from hmmbench.core.arrays import Floats
from hmmbench.core.channels import Channels
from hmmbench.core.escaping import printable
from hmmbench.core.names import Alphabet, column_names
from hmmbench.core.parameters import Parameters
from hmmbench.display.style import COLOURS

# States are weighed by their visits in a sequence's first steps.
_HORIZON = 200
# Baum-Welch drives what never happens towards zero. Such remains, like 2e-302, tell nothing.
NEGLIGIBLE = 1e-9
MOST_COLOURS = 20
_TYPICAL = 0.35


@dataclass(frozen=True)
class ModelView:
    """Parameters with names as text, and the expected ``visits`` to each state.

    Attributes:
        symbols: A name for each column of the emission.
        emissions: The emission's parts by title, each with its columns and their short names.
    """

    parameters: Parameters
    states: list[str]
    symbols: list[str]
    visits: Floats
    emissions: dict[str, tuple[Floats, list[str]]]

    @classmethod
    def of(
        cls, parameters: Parameters, labels: Sequence[Hashable], symbols: Iterable[Hashable]
    ) -> Self:
        """States that share a label are merged, each weighed by how often it is visited."""
        visits, belief = np.full(len(labels), 1e-12), parameters.start
        for _ in range(_HORIZON):
            visits, belief = visits + belief, belief @ parameters.transition
        context = parameters.context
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
        emissions, columns = _emissions(parameters.emission, symbols, context)
        emission = np.hstack([table for table, _ in emissions.values()])
        parameters = replace(parameters, emission=emission, groups=None)
        return cls(parameters, list(map(str, codes)), columns, visits, emissions)

    def captions(self) -> list[str]:
        """A state that only has a number is also called by the symbols that it mostly emits."""
        captions = []
        for row, state in enumerate(self.states):
            parts = (_typical(table[row], names) for table, names in self.emissions.values())
            typical = ", ".join(filter(None, parts)) if state.isdecimal() else ""
            captions.append(f"{state}: {typical}" if typical else state)
        return captions


def _typical(chances: Floats, names: list[str]) -> str:
    """Name the symbols that stand out, if the chances are one distribution and a few do."""
    likely = [code for code in largest(chances, 2) if chances[code] >= _TYPICAL]
    is_clear = np.isclose(chances.sum(), 1) and chances[likely].sum() >= 2 * _TYPICAL
    return "/".join(names[code] for code in likely) if is_clear else ""


def _emissions(
    emission: Floats, symbols: Iterable[Hashable], context: int
) -> tuple[dict[str, tuple[Floats, list[str]]], list[str]]:
    """Return the emission's parts, and a name for each of their columns."""
    if not isinstance(symbols, Channels):
        names = list(map(str, column_names(list(symbols), context)))
        title = "Emission" + " of the last symbol, given those before it" * bool(context)
        return {title: (emission, names)}, names
    tables = Alphabet(symbols, "symbol").by_channel(emission)
    own = symbols.map(lambda names: list(map(str, names)))
    if all(set(names) <= {"0", "1"} for names in own.values()):
        present = [tables[key] @ [name == "1" for name in names] for key, names in own.items()]
        names = list(map(str, own))
        return {"Emission of a 1, in each channel": (np.column_stack(present), names)}, names
    parts = {f"Emission of {printable(key)}": (tables[key], names) for key, names in own.items()}
    return parts, [f"{key}: {name}" for key, names in own.items() for name in names]


def shown(name: object, width: int = 24) -> str:
    """Return a name that can be seen and fits: a lone space gets a sign, a long name is cut."""
    text = printable(name)
    if not text.strip():
        return "␣" * len(text)
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


def wrapped(name: object, width: int) -> str:
    """Like `shown`, on up to three lines."""
    text = shown(name, 3 * width - 6)
    letters = max(width * len(text) // max(cell_len(text), 1), 1)
    return textwrap.fill(text, letters, max_lines=3, placeholder="…") or text


def brief(probability: float, digits: int = 2) -> str:
    """Only zero is written "0", and a state that is nearly never left does not get a "1"."""
    if 0 < probability < NEGLIGIBLE:
        return "≈0"
    if 0.9 < probability <= 1 - NEGLIGIBLE:
        digits += int(-np.log10(1 - probability)) - 1
    return f"{probability:.{digits}g}"


def palette(n_labels: int) -> list[str]:
    """A colour for each label. Past `MOST_COLOURS` they repeat."""
    if n_labels < len(COLOURS):
        return [COLOURS[place] for place in (0, 2, 3, 1, 4, 6, 7, 5)[:n_labels]]
    from matplotlib import color_sequences, colors

    pairs = list(map(colors.to_hex, color_sequences["tab20"]))
    return [(pairs[::2] + pairs[1::2])[code % MOST_COLOURS] for code in range(n_labels)]


def largest(values: Floats, n: int) -> list[int]:
    """Return the places of the ``n`` largest values above zero, largest first."""
    return [place for place in np.argsort(-values, kind="stable")[:n].tolist() if values[place] > 0]
