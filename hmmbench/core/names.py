"""Names of states and symbols, and parameters given by name."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.errors import ModelError
from hmmbench.core.parameters import Parameters, checked_parameters


class Alphabet:
    """The names of a model's states or symbols. A name's code is its place in ``names``."""

    def __init__(self, names: Iterable[Hashable], kind: str) -> None:
        """``kind`` is "state" or "symbol", for error messages."""
        self.kind = kind
        if isinstance(names, set | frozenset) or not isinstance(names, Iterable):
            raise ModelError(f"{kind}s must be a list of names in order, not {names!r:.60}.")
        self.names: tuple[Any, ...] = tuple(names)
        if isinstance(names, range):
            return  # Distinct and plain, so there is nothing to check.
        if not set(map(type, self.names)) <= {str, int}:
            self.names = tuple(n.item() if isinstance(n, np.generic) else n for n in self.names)
            if any(map(is_missing, self.names)):
                raise ModelError(f"None and NaN mark missing values, so they cannot name a {kind}.")
        try:
            n_distinct = len(self.codes)
        except TypeError as error:
            raise ModelError(f"{kind}s must be names such as strings: {error}.") from None
        if n_distinct < len(self.names):
            repeated = Counter(self.names).most_common(1)[0][0]
            raise ModelError(f"The {kind} {repeated!r} is named twice.")

    @cached_property
    def codes(self) -> dict[Any, int]:
        return dict(zip(self.names, range(len(self.names)), strict=True))

    @cached_property
    def is_codes(self) -> bool:
        """Whether the names are 0, 1, 2... and so need no translation."""
        return all(type(name) is int and name == code for code, name in enumerate(self.names))

    @cached_property
    def array(self) -> NDArray[Any]:
        """The names as an array that codes can index."""
        if all(type(name) is int and abs(name) < 2**63 for name in self.names):
            return np.array(self.names, dtype=np.int64)
        return np.fromiter(self.names, dtype=object, count=len(self.names))

    def describe(self) -> str:
        """List the first few names, for a message."""
        more = f", ... ({len(self)} in all)" if len(self) > 8 else ""
        return ", ".join(map(repr, self.names[:8])) + more

    def __len__(self) -> int:
        return len(self.names)


def is_missing(name: object) -> bool:
    """Whether a value is None, or the NaN or NA that pandas turns None into."""
    if isinstance(name, float | np.floating):
        return bool(name != name)
    return name is None or type(name).__name__ == "NAType"


def sorted_names(names: Iterable[Any]) -> list[Any]:
    """Put numbers in order, then text. Names that cannot be compared go by how they print."""
    listed = list(names)
    try:
        return sorted(listed, key=lambda name: (isinstance(name, str), name))
    except TypeError:
        return sorted(listed, key=lambda name: (isinstance(name, str), str(name)))


def named_parameters(
    start: Any,
    transition: Any,
    emission: Any,
    end: Any = None,
    states: Iterable[Hashable] | None = None,
    symbols: Iterable[Hashable] | None = None,
) -> tuple[Parameters, Alphabet, Alphabet]:
    """Check a model given as arrays, nested dicts or labelled pandas objects.

    Entries that a dict leaves out are zero. Names keep the order they were written in.
    """
    start, end = _from_pandas(start, 1), _from_pandas(end, 1)
    transition, emission = _from_pandas(transition, 2), _from_pandas(emission, 2)
    if states is None:
        tables = [table for table in (start, transition, emission) if isinstance(table, Mapping)]
        states = max(tables, key=len, default=None)
    if symbols is None and isinstance(emission, Mapping):
        rows = [row for row in emission.values() if isinstance(row, Mapping)]
        symbols = dict.fromkeys(symbol for row in rows for symbol in row) or None
        if symbols and _has_header_as_text(transition):
            symbols = _as_numbers(list(symbols))
    state_names = None if states is None else Alphabet(states, "state")
    symbol_names = None if symbols is None else Alphabet(symbols, "symbol")
    parameters = checked_parameters(
        _vector("start", start, state_names),
        _matrix("transition", transition, state_names, state_names),
        _matrix("emission", emission, state_names, symbol_names),
        _vector("end", end, state_names),
        None if state_names is None else state_names.names,
    )
    n_states, n_symbols = parameters.emission.shape
    if symbol_names is not None and len(symbol_names) != n_symbols:
        raise ModelError(
            f"symbols has {len(symbol_names)} names, but emission has {n_symbols} columns."
        )
    return (
        parameters,
        state_names or Alphabet(range(n_states), "state"),
        symbol_names or Alphabet(range(n_symbols), "symbol"),
    )


def _from_pandas(table: Any, ndim: int) -> Any:
    """Read a Series or DataFrame by its labels, unless they are pandas' default numbering."""
    if list(getattr(table, "columns", ()))[:1] == ["Unnamed: 0"]:
        table = table.set_index("Unnamed: 0")  # A saved index, read back without index_col.
    if ndim == 1 and hasattr(table, "columns"):
        table = table.squeeze("columns")
    if all(map(_is_default_numbering, getattr(table, "axes", ()))):
        return table
    if not all(axis.is_unique for axis in table.axes):
        raise ModelError("A table of parameters has the same label twice.")
    return table.to_dict("index") if table.ndim == 2 else table.to_dict()


def _is_default_numbering(axis: Any) -> bool:
    return type(axis).__name__ == "RangeIndex" and (axis.start, axis.step) == (0, 1)


def _has_header_as_text(transition: Any) -> bool:
    """Whether numbers name the rows and text the columns, as when pandas reads a CSV file."""
    return isinstance(transition, Mapping) and all(
        isinstance(state, Real) and isinstance(row, Mapping) and str(state) in row
        for state, row in transition.items()
    )


def _as_numbers(names: list[Any]) -> list[Any]:
    """The names as whole numbers, if that is how each of them is written."""
    if all(isinstance(name, str) and re.fullmatch("0|-?[1-9][0-9]{0,17}", name) for name in names):
        return list(map(int, names))
    return names


def _vector(place: str, entries: Any, alphabet: Alphabet | None) -> Any:
    if not isinstance(entries, Mapping):
        return entries
    entries, alphabet = _by_name(place, entries, alphabet)
    for name, value in entries.items():
        if not isinstance(value, Real):
            raise ModelError(f"{place} entry {name!r} is {value!r:.60}, expected a number.")
    return [entries.get(name, 0.0) for name in alphabet.names]


def _matrix(place: str, rows: Any, states: Alphabet | None, columns: Alphabet | None) -> Any:
    if isinstance(rows, Mapping):
        rows, states = _by_name(place, rows, states)
        named_rows = [(state, rows.get(state, {})) for state in states.names]
    elif isinstance(rows, Sequence) and not isinstance(rows, str):
        named_rows = list(enumerate(rows))
    else:
        return rows
    return [_vector(f"{place} row {name!r}", row, columns) for name, row in named_rows]


def _by_name(
    place: str, entries: Mapping[Any, Any], alphabet: Alphabet | None
) -> tuple[Mapping[Any, Any], Alphabet]:
    """Check the keys. A file loses types, so "1" stands for the name 1, and 1 for "1"."""
    if alphabet is None:
        raise ModelError(f"{place} is given by name, but the names are not known.")
    if entries.keys() <= alphabet.codes.keys():
        return entries, alphabet
    spelt = {str(name): name for name in alphabet.names if name not in entries}
    named = {}
    for key, value in entries.items():
        if key not in alphabet.codes and str(key) not in spelt:
            raise ModelError(
                f"{place} names the unknown {alphabet.kind} {key!r}. "
                f"The {alphabet.kind}s are {alphabet.describe()}."
            )
        named[key if key in alphabet.codes else spelt[str(key)]] = value
    return named, alphabet
