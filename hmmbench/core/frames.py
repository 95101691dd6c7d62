"""DataFrames of any library that narwhals knows, such as polars, as pandas' and back."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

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
        column = column.cast(nw.String)
    elif not (column.dtype.is_integer() and column.null_count()):
        values = column.to_numpy()
        return values if values.ndim == 1 else list(values)
    names = column.drop_nulls().unique().to_list()
    if not names:
        return np.full(len(column), None)
    codes = column.replace_strict(names, range(len(names)), return_dtype=nw.Int32)
    return pd.Categorical.from_codes(codes.fill_null(-1).to_numpy(), pd.Index(names))


def frame_like(source: Any, blocks: Sequence[Mapping[str, list[Any]]]) -> Any:
    """Join blocks of columns in a frame of the source's library; for a file, that is pandas."""
    import pandas as pd

    columns = {name: list(chain.from_iterable(b[name] for b in blocks)) for name in blocks[0]}
    if not is_frame(source) or isinstance(source, pd.DataFrame):
        return pd.DataFrame(columns)
    import narwhals as nw

    return nw.from_dict(columns, backend=nw.get_native_namespace(source)).to_native()
