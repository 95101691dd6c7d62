"""DataFrames with one observation a row."""

from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.core.errors import DataError, FormatError
from hmmbench.formats.columns import Columns

if TYPE_CHECKING:
    import pandas as pd


def frame_sequences(
    frame: "pd.DataFrame", columns: Columns | None = None
) -> tuple[list[list[Any]], list[list[Any]] | None]:
    """Return the observations and, if there is a state column, the labels.

    Sequences come in the order of their first rows; their rows may be interleaved.
    An empty cell is None.
    """
    try:
        sequence, symbol, state = (columns or Columns()).locate(frame.columns)
    except FormatError as error:
        raise DataError(f"In the DataFrame, {error}") from None
    if frame.empty:
        raise DataError("The DataFrame has no rows.")
    groups, _ = frame.iloc[:, sequence].factorize()
    if groups.min() < 0:
        raise DataError(f"Row {frame.index[groups.argmin()]} of the DataFrame has no sequence.")
    order: Integers = np.argsort(groups, kind="stable")
    ends = np.bincount(groups).cumsum().tolist()

    def cut(column: int) -> list[list[Any]]:
        codes, names = frame.iloc[:, column].factorize()
        cells = [None if name == "" else name for name in names.tolist()] + [None]
        flat = [cells[code] for code in codes[order].tolist()]
        return [flat[first:last] for first, last in zip([0, *ends], ends, strict=False)]

    return cut(symbol), None if state is None else cut(state)
