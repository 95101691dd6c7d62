"""A model as labelled tables, for pandas, the console and notebooks."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from hmmbench.core.escaping import printable
from hmmbench.core.parameters import Parameters

_MOST_SHOWN = 12


def frames(
    model: Parameters, states: Sequence[Any], symbols: Sequence[Any]
) -> dict[str, pd.DataFrame]:
    index = pd.Index(list(states), tupleize_cols=False)
    columns = {
        "start": ["start"],
        "transition": index,
        "emission": pd.Index(list(symbols), tupleize_cols=False),
        "end": ["end"],
    }
    return {
        name: pd.DataFrame(values, index=index, columns=columns[name], copy=True)
        for name, values in model.by_name().items()
    }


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
    tables = frames(
        model, *([printable(str(name)) for name in names] for names in (states, symbols))
    )
    edges = pd.concat([tables.pop(name) for name in ("start", "end") if name in tables], axis=1)
    return [edges, *(table.rename_axis(columns=name) for name, table in tables.items())]


def _title(model: Parameters) -> str:
    n_states, n_symbols = model.emission.shape
    return f"HMM with {n_states} states and {n_symbols} symbols"


def _number(value: float) -> str:
    return f"{value:.4g}"
