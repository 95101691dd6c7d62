"""The columns of a table of observations, found by name."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from hmmbench.core.errors import FormatError
from hmmbench.core.task import Task
from hmmbench.data.formats.batch import composed
from hmmbench.data.formats.order import time_columns

# What an option takes in place of a column's name, to say that there is no such column.
NO_COLUMN = "none"
_ID = re.compile(
    r"(.*[^a-z])?id|.*(seq|sequence|session|user|visit|visitor|customer|client|person|subject"
    r"|patient|participant|case|sentence|trial"
    r"|device|animal|name|who|actor|account|player)[\W_]*(id|no|number|#)?"
)


def folded(name: object) -> str:
    """A column's name without the case and spacing that mean nothing."""
    return "".join(composed(str(name)).replace("_", " ").split()).casefold()


def names_an_id(name: object) -> bool:
    """Whether a column is called as those are that tell sequences apart."""
    return bool(_ID.fullmatch(str(name).strip().lower()[:99]))


@dataclass(frozen=True)
class Places:
    """Which of a table's columns hold what, counted from 0.

    Attributes:
        sequence: None if the table is one sequence.
        symbols: One column, or one for each channel.
        order: The column to sort by.
        times: The columns that the rows must already be in order of, the coarsest first.
        others: The further columns that a batch is to carry.
    """

    header: list[str]
    sequence: int | None
    symbols: list[int]
    state: int | None
    order: int | None
    times: list[int]
    others: list[int]

    def describe(self) -> str:
        """Name the columns that are used."""
        roles: dict[str, Sequence[int | None]] = {
            "sequences": [self.sequence],
            "channels" if len(self.symbols) > 1 else "symbols": self.symbols,
            "labels": [self.state],
            "in order of": [self.order],
        }
        named = (
            f"{role} {' '.join(f'{self.header[at]!r:.40}' for at in places if at is not None):.200}"
            for role, places in roles.items()
            if places != [None]
        )
        return f"a table{' of one sequence' * (self.sequence is None)} ({', '.join(named)})"


@dataclass(frozen=True)
class Columns:
    """The columns that a user named. For the rest, a model's own are tried, then the usual names.

    Attributes:
        others: Whether batches are to carry the columns that have no role.
    """

    sequence: str | None = None
    symbols: tuple[str, ...] = ()
    state: str | None = None
    order_by: str | None = None
    remembered: Task = field(default_factory=Task)
    others: bool = False

    @property
    def symbol(self) -> str | None:
        return next(iter(self.symbols), None)

    @property
    def channels(self) -> tuple[str, ...]:
        """The columns of symbols if there are several, in the order of any model's channels."""
        own = self.remembered.symbol_columns or ()
        given, known = (list(map(folded, names)) for names in (self.symbols, own))
        if len(own) < 2:
            return self.symbols if len(given) > 1 else ()
        if not given or set(given) == set(known):
            return own
        pairs = zip(given, known, strict=False)
        if len(given) != len(own) or any(a != b and a in known for a, b in pairs):
            raise FormatError(
                f"the model's channels are {_listed(own)}. Give `--symbol-column` once for each, "
                "in that order."
            )
        return self.symbols

    @property
    def remembered_symbol(self) -> str | None:
        return next(iter(self.remembered.symbol_columns or ()), None)

    def n_named(self, cells: Iterable[object]) -> int:
        """Return 2 if the cells name the symbols and the sequences, and 1 if only the symbols."""
        names = set(map(folded, cells))
        symbol = _choice(names, self.symbol, self.remembered_symbol, "symbol")
        sequence = _choice(names, self.sequence, self.remembered.sequence_column, "sequence")
        if symbol is None or folded(symbol) not in names:
            return 0
        return 1 + (sequence is not None and folded(sequence) in names)

    def locate(self, header: Iterable[object], sample: Callable[[int], Sequence[Any]]) -> Places:
        """Find the columns; ``sample`` gives the first cells of one."""
        cells = list(map(str, header))
        names, model = list(map(folded, cells)), self.remembered

        def place(option: str, *choices: str | None) -> int | None:
            return find_column(cells, _choice(set(names), *choices), option)

        found = [place("symbol-column", name) for name in self.channels] or [
            place("symbol-column", self.symbol, self.remembered_symbol, "symbol")
        ]
        symbols = [at for at in found if at is not None]
        sequence = place("sequence-column", self.sequence, model.sequence_column, "sequence")
        if len(symbols) < len(found):
            raise FormatError(
                f"no column is called 'symbol'; there are {_listed(cells)}. Name the columns with "
                "`--symbol-column` and `--sequence-column`, or give `--format wide` if each row "
                "is a whole sequence."
            )
        state = place("state-column", self.state, model.state_column, "state")
        if self.state is None and state in (*symbols, sequence):
            state = None
        order = place("order-by", self.order_by, model.order_by)
        spare = [at for at in range(len(cells)) if at not in (sequence, *symbols, state, order)]
        times = time_columns({at: (names[at], sample(at)) for at in spare})
        if sequence is None and NO_COLUMN not in (self.sequence, model.sequence_column):
            for at in spare:
                if at not in times and _groups_rows(cells[at], sample(at)):
                    raise FormatError(
                        f"no column is called 'sequence'; there are {_listed(cells)}. Name one, as "
                        f"in `--sequence-column {cells[at]}`, or give `--sequence-column none` if "
                        "the table is one sequence."
                    )
        if order is not None or NO_COLUMN in (self.order_by, model.order_by):
            times = []
        return Places(cells, sequence, symbols, state, order, times, spare * self.others)


def _choice(names: set[str], given: str | None, *fallbacks: str | None) -> str | None:
    if given is not None:
        return given
    usable = (name for name in fallbacks if name is not None)
    return next((name for name in usable if folded(name) in names), None)


def find_column(header: Sequence[str], name: str | None, option: str) -> int | None:
    """Return the place of the column that an option names."""
    if name is None:
        return None
    places = [place for place, cell in enumerate(header) if folded(cell) == folded(name)]
    if len(places) > 1:
        raise FormatError(f"{len(places)} columns are called {name!r}.")
    if not places and name != NO_COLUMN:
        raise FormatError(
            f"no column is called {name!r}; there are {_listed(header)}. "
            f"Name one of them with `--{option}`."
        )
    return places[0] if places else None


def _listed(header: Sequence[str]) -> str:
    return f"{', '.join(repr(cell) for cell in header[:99] if cell):.200}"


def _groups_rows(name: str, cells: Sequence[Any]) -> bool:
    """Whether a column may well tell sequences apart: by its name, or by its unbroken runs."""
    n_values, n_runs = len(set(cells)), sum(1 for _ in groupby(cells))
    return n_values < len(cells) and (names_an_id(name) or 1 < n_values == n_runs)
