"""Walking through a table."""

from typing import Any

import pandas as pd

from hmmbench.display.document import counted
from hmmbench.problems.catalogue import DEFAULT_FAMILY, FAMILIES, FAMILY_OF_OPERATION, OPERATIONS
from hmmbench.problems.family import Family


def records(table: pd.DataFrame) -> list[Any]:
    """Return the rows, with their columns as attributes."""
    return list(table.itertuples(index=False))


def groups(table: pd.DataFrame, by: str | list[str]) -> list[tuple[Any, pd.DataFrame]]:
    """Return the groups of rows, in the order of their first row."""
    return list(table.groupby(by, sort=False, dropna=False))


def in_turn(table: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Order the rows so that each key is heard before any is heard twice."""
    return table.loc[table.groupby(keys).cumcount().sort_values(kind="stable").index]


def by_family(table: pd.DataFrame) -> list[tuple[Family[Any, Any], pd.DataFrame]]:
    """Return the rows of each family that has any."""
    names = {operation: family.name for operation, family in FAMILY_OF_OPERATION.items()}
    owner = table["operation"].map(names).fillna(DEFAULT_FAMILY.name)
    parts = ((family, table[owner == name]) for name, family in FAMILIES.items())
    return [(family, rows) for family, rows in parts if len(rows)]


def heading(family: Family[Any, Any]) -> str:
    return family.title[0].upper() + family.title[1:]


def operations_in(table: pd.DataFrame) -> list[str]:
    """Return a table's operations, in their usual order."""
    present = list(table["operation"].unique())
    return [name for name in dict.fromkeys([*OPERATIONS, *present]) if name in present]


def short(operation: str) -> str:
    """Return an operation's name as it stands under the heading of its family."""
    family = FAMILY_OF_OPERATION.get(operation, DEFAULT_FAMILY)
    return operation.removeprefix(f"{family.name}_")


def job_name(row: Any) -> str:
    """Name a row of checks by its operation, quantity and update."""
    quantity = "" if row.quantity in ("", row.operation) else f" {row.quantity}"
    update = "" if pd.isna(row.update) else f" after {counted(row.update, 'update')}"
    return f"{row.operation}{quantity}{update}"
