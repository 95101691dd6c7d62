"""Walking through a table."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from hmmbench.display.document import Marked, Table
from hmmbench.problems.catalogue import DEFAULT_FAMILY, FAMILIES, FAMILY_OF_OPERATION
from hmmbench.problems.family import Family


def records(table: pd.DataFrame) -> list[Any]:
    """Return the rows, with their columns as attributes."""
    return list(table.itertuples(index=False))


def groups(table: pd.DataFrame, by: str | list[str]) -> list[tuple[Any, pd.DataFrame]]:
    """Return the groups of rows, in the order of their first row."""
    return list(table.groupby(by, sort=False, dropna=False))


def by_family(table: pd.DataFrame) -> list[tuple[Family[Any, Any], pd.DataFrame]]:
    """Return the rows of each family that has any."""
    names = {operation: family.name for operation, family in FAMILY_OF_OPERATION.items()}
    owner = table["operation"].map(names).fillna(DEFAULT_FAMILY.name)
    parts = ((family, table[owner == name]) for name, family in FAMILIES.items())
    return [(family, rows) for family, rows in parts if len(rows)]


def by_operation(table: pd.DataFrame, summary: Callable[[pd.DataFrame], Marked]) -> Table:
    """Return a summary of each backend's rows for each operation."""
    operations = list(table["operation"].unique())
    cells = {key: summary(rows) for key, rows in groups(table, ["backend", "operation"])}
    rows = [
        [backend, *(cells.get((backend, operation), "") for operation in operations)]
        for backend in table["backend"].unique()
    ]
    return Table(["backend", *operations], rows)
