"""DataFrames of any library that narwhals knows, such as polars, as pandas' and back."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    import narwhals as nw
    import pandas as pd


def is_frame(x: object) -> bool:
    """It asks the type, because a lazy frame would run its query to name its columns."""
    return hasattr(type(x), "columns")


def as_pandas(frame: Any) -> "pd.DataFrame":
    """Convert a column at a time, which needs no PyArrow."""
    import pandas as pd

    if isinstance(frame, pd.DataFrame):
        return frame
    import narwhals as nw

    table = nw.from_native(frame)
    table = table.collect() if isinstance(table, nw.LazyFrame) else table
    return pd.DataFrame({c.name: _values(c) for c in table.iter_columns()}, copy=False)


def _values(column: "nw.Series[Any]") -> Any:
    """Text stays as codes, and whole numbers with gaps stay whole."""
    import narwhals as nw
    import pandas as pd

    if column.dtype in (nw.String, nw.Categorical, nw.Enum):
        codes, names = _coded(column)
        if not names:
            return np.full(len(column), None)
        return pd.Categorical.from_codes(codes, pd.Index(names), validate=False)
    if column.dtype.is_integer() and column.null_count():
        numbers = column.fill_null(0).to_numpy()
        if numbers.dtype.kind in "iu":
            return pd.arrays.IntegerArray(numbers, column.is_null().to_numpy())
    values = column.to_numpy()
    return values if values.ndim == 1 else list(values)


def _coded(column: "nw.Series[Any]") -> tuple[Any, list[str]]:
    """Return each cell's place among the distinct texts, or -1 for a null, and those texts."""
    import narwhals as nw

    if not column.implementation.is_polars():
        column = column.cast(nw.String)
        if not (names := column.drop_nulls().unique().to_list()):
            return None, []
        codes = column.replace_strict(names, range(len(names)), return_dtype=nw.Int32)
        return codes.fill_null(-1).to_numpy(), names
    # Polars' own codes are up to four times as quick, though they may be shared with other columns.
    native = (column.cast(nw.Categorical) if column.dtype == nw.String else column).to_native()
    found = native.unique().drop_nulls()
    own = found.to_physical().to_numpy()
    places = np.full(int(own.max(initial=0)) + 2, -1, np.int32)
    places[own] = np.arange(len(own))
    return places.take(native.to_physical().fill_null(len(places) - 1).to_numpy()), found.to_list()


def frame_like(source: Any, columns: Mapping[str, Any], picks: Mapping[str, NDArray[Any]]) -> Any:
    """Make a frame of the source's library; for a file, that is pandas.

    A column that has ``picks`` is given by its distinct cells, so that only they need converting.
    """
    import pandas as pd

    if not is_frame(source) or isinstance(source, pd.DataFrame):
        arrays = {name: pd.Series(columns[name]).array.take(at) for name, at in picks.items()}
        return pd.DataFrame({**columns, **arrays}, copy=False)
    import narwhals as nw

    backend = nw.get_native_namespace(source)
    series = {name: nw.new_series(name, cells, backend=backend) for name, cells in columns.items()}
    picked = {name: series[name][at % len(series[name])] for name, at in picks.items()}
    return nw.from_dict(series | picked).to_native()
