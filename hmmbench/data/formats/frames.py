"""DataFrames with one observation a row."""

from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.errors import DataError, FormatError
from hmmbench.data.formats.batch import Batch, Column, Origin
from hmmbench.data.formats.columns import Columns

if TYPE_CHECKING:
    import pandas as pd


def read_frame(frame: "pd.DataFrame", columns: Columns) -> Batch:
    """Return the sequences in the order of their first rows, which may be interleaved."""
    try:
        sequence, symbol, state = columns.locate(frame.columns)
    except FormatError as error:
        raise DataError(f"In the DataFrame, {error}") from None
    if frame.empty:
        raise DataError("The DataFrame has no rows.")

    def column(place: int) -> Column:
        codes, names = frame.iloc[:, place].factorize()
        raw = Column(names.tolist(), codes.astype(np.int32))
        return raw.renamed([None if name == "" else name for name in raw.names])

    sequences = column(sequence)
    if (row := sequences.first_gap()) is not None:
        raise DataError(f"Row {row} of the DataFrame has no sequence.")
    order = np.argsort(sequences.codes, kind="stable")
    labels = None if state is None else column(state).take(order)
    origin = Origin.of("The DataFrame", order, unit="row")
    return Batch(sequences.names, sequences.counts(), column(symbol).take(order), labels, origin)


def frame_sequences(frame: "pd.DataFrame") -> tuple[list[list[Any]], list[list[Any]] | None]:
    """Return the observations and, if there is a state column, the labels; gaps are None."""
    batch = read_frame(frame, Columns())
    labels = None if batch.labels is None else batch.split(batch.labels.cells())
    return batch.split(batch.symbols.cells()), labels
