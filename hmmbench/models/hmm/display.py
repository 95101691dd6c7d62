"""A model as labelled tables, for pandas, the console and notebooks."""

from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from hmmbench.core.arrays import Floats
from hmmbench.core.channels import Channels
from hmmbench.core.escaping import printable
from hmmbench.core.names import Alphabet, column_names
from hmmbench.core.parameters import Parameters

_MOST_SHOWN = 12


def frames(model: Parameters, states: Sequence[Any], symbols: Any) -> dict[str, Any]:
    """``symbols`` are names, or Channels of names. The emission then comes as Channels too."""

    def frame(columns: Iterable[Any], values: Floats) -> pd.DataFrame:
        index, header = (pd.Index(list(names), tupleize_cols=False) for names in (states, columns))
        return pd.DataFrame(values, index=index, columns=header, copy=True)

    tables: dict[str, Any] = {}
    for name, values in model.by_name().items():
        if name != "emission":
            tables[name] = frame(states if name == "transition" else [name], values)
        elif isinstance(symbols, Channels):
            tables[name] = symbols.map(frame, Alphabet(symbols, "symbol").by_channel(values))
        else:
            tables[name] = frame(column_names(symbols, model.context), values)
    return tables


def as_text(model: Parameters, states: Sequence[Any], symbols: Sequence[Any]) -> str:
    with pd.option_context("display.unicode.east_asian_width", True):
        tables = [
            table.to_string(max_rows=_MOST_SHOWN, max_cols=_MOST_SHOWN, float_format=_number)
            for table in _shown(model, states, symbols)
        ]
    return "\n\n".join([_title(model), *tables])


def as_html(model: Parameters, states: Sequence[Any], symbols: Sequence[Any]) -> str:
    tables = [
        table.to_html(max_rows=_MOST_SHOWN, max_cols=_MOST_SHOWN, float_format=_number)
        for table in _shown(model, states, symbols)
    ]
    # The two classes keep a notebook from reading a name with dollar signs as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p>{_title(model)}</p>{"".join(tables)}</div>'
    )


def _shown(model: Parameters, states: Sequence[Any], symbols: Sequence[Any]) -> list[pd.DataFrame]:
    tables = frames(model, states, symbols)
    edges = pd.concat([tables.pop(name) for name in ("start", "end") if name in tables], axis=1)
    if isinstance(symbols, Channels):
        tables |= {f"emission of {name}": each for name, each in tables.pop("emission").items()}
    named = (table.rename_axis(columns=printable(name)) for name, table in tables.items())
    return [table.rename(index=_printed, columns=_printed) for table in (edges, *named)]


def _printed(name: Any) -> str:
    return printable(str(name))


def _title(model: Parameters) -> str:
    (n_states, n_symbols), groups = model.emission.shape, model.groups
    if groups is None:
        return f"HMM with {n_states} states and {n_symbols} symbols"
    return f"HMM with {n_states} states and {groups.describe()}"


def _number(value: float) -> str:
    return f"{value:.4g}"
