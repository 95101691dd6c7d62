"""Names of states and symbols, and parameters given by name."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.channels import Channels
from hmmbench.core.errors import ModelError
from hmmbench.core.frames import as_pandas, is_frame
from hmmbench.core.groups import Groups
from hmmbench.core.parameters import Parameters, checked_emission, checked_parameters, numbers


class Alphabet:
    """The names of a model's states or symbols. A name's code is its place in ``names``.

    Attributes:
        channels: If the symbols were given as Channels, each one's alphabet. The ``names`` are
            then pairs of a channel and a symbol.
    """

    def __init__(self, names: Iterable[Hashable], kind: str) -> None:
        """``kind`` is "state" or "symbol", for error messages."""
        self.kind = kind
        self.channels: Channels[Alphabet] | None = None
        self._names: Sequence[Any]
        if type(names) is range:  # Distinct and plain, so there is nothing to check or to list.
            self._names = names
            return
        if isinstance(names, Channels):
            self.channels = names.map(lambda own: Alphabet(own, kind))
            names = [(key, name) for key, own in self.channels.items() for name in own.names]
        if isinstance(names, set | frozenset) or not isinstance(names, Iterable):
            raise ModelError(f"{kind}s must be a list of names in order, not {names!r:.60}.")
        self._names = tuple(names)
        if not set(map(type, self._names)) <= {str, int}:
            self._names = tuple(n.item() if isinstance(n, np.generic) else n for n in self._names)
            if any(map(is_missing, self._names)):
                raise ModelError(f"None and NaN mark missing values, so they cannot name a {kind}.")
        try:
            n_distinct = len(self.codes)
        except TypeError as error:
            raise ModelError(f"{kind}s must be names such as strings: {error}.") from None
        if n_distinct < len(self.names):
            repeated = Counter(self.names).most_common(1)[0][0]
            raise ModelError(f"The {kind} {repeated!r} is named twice.")

    @cached_property
    def names(self) -> tuple[Any, ...]:
        return tuple(self._names)

    @cached_property
    def codes(self) -> dict[Any, int]:
        return dict(zip(self.names, range(len(self.names)), strict=True))

    @cached_property
    def is_codes(self) -> bool:
        """Whether the names are 0, 1, 2... and so need no translation."""
        if isinstance(self._names, range):
            return self._names == range(len(self))
        return all(type(name) is int and name == code for code, name in enumerate(self.names))

    @cached_property
    def array(self) -> NDArray[Any]:
        """The names as an array that codes can index."""
        if all(type(name) is int and abs(name) < 2**63 for name in self.names):
            return np.array(self.names, dtype=np.int64)
        return np.fromiter(self.names, dtype=object, count=len(self.names))

    @property
    def given(self) -> tuple[Any, ...] | Any:
        """The names, or Channels of them."""
        return self.names if self.channels is None else self.channels.map(lambda own: own.names)

    def groups(self, context: int | None = None) -> Groups | None:
        """The groups of an emission over these symbols."""
        if self.channels is None:
            return Groups((len(self),), context) if context else None
        if context:
            raise ModelError("A model may have channels or a context, but not both.")
        return Groups(tuple(map(len, self.channels.values())))

    def by_channel(self, rows: NDArray[Any]) -> Any:
        """Cut rows with a column for each name into Channels, if there are channels."""
        if self.channels is None:
            return rows
        cuts = np.cumsum(list(map(len, self.channels.values())))[:-1]
        return Channels(zip(self.channels, np.split(rows, cuts, axis=-1), strict=True))

    def describe(self) -> str:
        """List the first few names, for a message."""
        more = f", ... ({len(self)} in all)" if len(self) > 8 else ""
        return ", ".join(map(repr, self.names[:8])) + more

    def __len__(self) -> int:
        return len(self._names)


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


def column_names(symbols: Sequence[Any], context: int | None) -> Sequence[Any]:
    """What an emission's columns are called: with a context, "CG" is G after C."""
    if not context:
        return symbols
    names = list(map(str, symbols))
    between = "" if {*map(len, names)} == {1} else " "
    return list(map(between.join, product(names, repeat=context + 1)))


def named_parameters(
    start: Any,
    transition: Any,
    emission: Any,
    end: Any = None,
    states: Iterable[Hashable] | None = None,
    symbols: Iterable[Hashable] | None = None,
    context: int | None = None,
) -> tuple[Parameters, Alphabet, Alphabet]:
    """Check a model given as arrays, nested dicts or labelled pandas objects.

    Entries that a dict leaves out are zero. Names keep the order they were written in.
    """
    start, end = _from_pandas(start, 1), _from_pandas(end, 1)
    transition = _from_pandas(transition, 2)
    has_channels = isinstance(emission, Channels)
    emissions = list(emission.values()) if has_channels else [emission]
    emissions = [_from_pandas(table, 2) for table in emissions]
    if states is None:
        tables = [table for table in (start, transition, *emissions) if isinstance(table, Mapping)]
        states = max(tables, key=len, default=None)
    state_names = None if states is None else Alphabet(states, "state")
    start = numbers("start", _vector("start", start, state_names), 1)
    row_names = range(len(start)) if state_names is None else state_names.names

    def read(table: Any, given: Iterable[Hashable] | None = None) -> tuple[Any, Alphabet]:
        if given is None and isinstance(table, Mapping):
            given = _symbols_in(table, context, _has_header_as_text(transition))
        matrix, names = _emission(table, state_names, given, context)
        return checked_emission(matrix, row_names) if has_channels else matrix, names

    if has_channels:
        given = [] if symbols is None else [_as_channels(symbols)]
        found = Channels(zip(emission, emissions, strict=True)).map(read, *given)
        emission = np.hstack([matrix for matrix, _ in found.values()])
        symbol_names = Alphabet(found.map(lambda each: each[1].names), "symbol")
    elif isinstance(symbols, Channels):
        raise ModelError("symbols is Channels, so emission must be Channels too.")
    else:
        emission, symbol_names = read(emissions[0], symbols)
    parameters = checked_parameters(
        start,
        _matrix("transition", transition, state_names, state_names),
        emission,
        _vector("end", end, state_names),
        row_names,
        symbol_names.groups(context),
    )
    return parameters, state_names or Alphabet(row_names, "state"), symbol_names


def _as_channels(symbols: Any) -> Channels[Any]:
    if not isinstance(symbols, Mapping):
        raise ModelError("emission is Channels, so symbols must be Channels of names too.")
    return Channels(symbols)


def _symbols_in(emission: Mapping[Any, Any], context: int | None, as_text: bool) -> Any:
    """The symbols that nested dicts name, if any."""
    rows = [row for row in emission.values() if isinstance(row, Mapping)]
    names = list(dict.fromkeys(symbol for row in rows for symbol in row))
    if context:
        runs = (name.split() if len(name) > context + 1 else name for name in map(str, names))
        names = list(dict.fromkeys(symbol for run in runs for symbol in run))
    return (_as_numbers(names) if as_text else names) or None


def _emission(
    table: Any, states: Alphabet | None, symbols: Iterable[Hashable] | None, context: int | None
) -> tuple[Any, Alphabet]:
    """Return one channel's emission as rows, and its symbols."""
    names = columns = None if symbols is None else Alphabet(symbols, "symbol")
    if names is not None and names.groups(context) and not isinstance(table, np.ndarray):
        columns = Alphabet(column_names(names.names, context), "symbol")
    rows = _matrix("emission", table, states, columns)
    rows = rows if isinstance(rows, np.ndarray) and rows.ndim == 2 else numbers("emission", rows, 2)
    width = rows.shape[1]
    if names is None:
        return rows, Alphabet(range(round(width ** (1 / ((context or 0) + 1)))), "symbol")
    if len(names) != width and not context:
        raise ModelError(f"symbols has {len(names)} names, but emission has {width} columns.")
    return rows, names


def _from_pandas(table: Any, ndim: int) -> Any:
    """Read a Series or DataFrame by its labels, unless they are pandas' default numbering."""
    table = as_pandas(table) if is_frame(table) else table
    if list(getattr(table, "columns", ()))[:1] in (["Unnamed: 0"], [""]):
        table = table.set_index(table.columns[0])  # A saved index, read back without index_col.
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
