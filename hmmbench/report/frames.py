"""Walking through a table."""

from typing import Any

import pandas as pd


def records(table: pd.DataFrame) -> list[Any]:
    """Return the rows, with their columns as attributes."""
    return list(table.itertuples(index=False))


def groups(table: pd.DataFrame, by: str | list[str]) -> list[tuple[Any, pd.DataFrame]]:
    """Return the groups of rows, in the order of their first row."""
    return list(table.groupby(by, sort=False, dropna=False))
