"""The columns of a table of observations, found by name."""

from collections.abc import Iterable
from dataclasses import dataclass

from hmmbench.core.errors import FormatError


def folded(name: object) -> str:
    """A column's name without the case and spacing that mean nothing."""
    return "".join(str(name).replace("_", " ").split()).casefold()


@dataclass(frozen=True)
class Columns:
    """The names to look for. Without ``state``, a column called "state" is used if it is there."""

    sequence: str = "sequence"
    symbol: str = "symbol"
    state: str | None = None

    def is_header(self, cells: Iterable[object]) -> bool:
        """Whether the cells name both the sequence and the symbol column."""
        return {folded(self.sequence), folded(self.symbol)} <= set(map(folded, cells))

    def locate(self, header: Iterable[object]) -> tuple[int, int, int | None]:
        """Return the places of the sequence, symbol and state columns."""
        cells = list(header)
        names = [folded(cell) for cell in cells]

        def place(role: str, name: str) -> int:
            if (count := names.count(folded(name))) > 1:
                raise FormatError(f"{count} columns are called {name!r}.")
            if count == 0:
                raise FormatError(
                    f"no column is called {name!r}; there are {', '.join(map(repr, cells)):.200}. "
                    f"Name the {role} column with --{role}-column."
                )
            return names.index(folded(name))

        sequence, symbol = place("sequence", self.sequence), place("symbol", self.symbol)
        if self.state is None and "state" not in names:
            return sequence, symbol, None
        state = place("state", self.state or "state")
        return sequence, symbol, None if self.state is None and state == symbol else state
