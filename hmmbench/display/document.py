"""What a report says, apart from how a terminal, Markdown or a page shows it.

Every string in here is plain text. Each renderer does its own escaping.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Tone: TypeAlias = Literal["good", "known", "bad", "quiet", "plain"]


@dataclass(frozen=True)
class Marked:
    """Text with a tone. The words alone must carry the meaning.

    Attributes:
        link: The title of the card or heading to which a page links it.
    """

    text: str
    tone: Tone = "plain"
    link: str = ""


# A list is a cell of several lines.
Cell: TypeAlias = str | Marked | list[Marked]


@dataclass(frozen=True)
class Table:
    """Rows whose first ``keys`` columns name them.

    Attributes:
        folded: What a page shows in its place until asked.
        prose: Whether its cells are words that may wrap, and not figures.
    """

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    keys: int = 1
    folded: str = ""
    prose: bool = False

    @property
    def cells(self) -> list[list[list[Marked]]]:
        """The lines of each cell, less the empty ones."""
        return [list(map(_lines, row)) for row in self.rows]


def _lines(cell: Cell) -> list[Marked]:
    lines = cell if isinstance(cell, list) else [Marked(cell) if isinstance(cell, str) else cell]
    return [line for line in lines if line.text]


@dataclass(frozen=True)
class Heading:
    """The title of a part of a section."""

    text: str


@dataclass(frozen=True)
class Card:
    """A title, labelled facts, lines in a fixed-width font, and shell commands with captions."""

    title: Marked
    facts: Sequence[tuple[str, str]] = ()
    listing: Sequence[str] = ()
    commands: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True)
class Series:
    """One backend's points, or the ``exact`` ones. ``spread`` is the factor either side of x."""

    name: str
    x: Sequence[float]
    y: Sequence[float]
    spread: Sequence[float] | None = None
    exact: bool = False


@dataclass(frozen=True)
class Chart:
    """One panel. With ``rows`` it is a dot plot, in which each y is an index into them."""

    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    scale: Literal["log", "linear"] = "log"
    rows: Sequence[str] = ()
    baseline: float | None = None


@dataclass(frozen=True)
class Charts:
    """Panels that share a key. Only a page shows them."""

    caption: str
    panels: Sequence[Chart]


Block: TypeAlias = str | Marked | Heading | Table | Card | Charts


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Document:
    """A verdict and the evidence for it. A terminal leaves out the title and the introduction."""

    title: str
    verdict: Sequence[Marked]
    sections: Sequence[Section]
    introduction: str = ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def enumerated(names: Iterable[str], most: int | None = None) -> str:
    """Return "a, b and c", with a count in place of those after the first ``most``."""
    words = list(names)
    if most is not None and len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def rounded(value: float) -> str:
    """Return about three significant digits, with no exponent above 1."""
    if math.isnan(value):
        return ""
    return f"{value:,.0f}" if abs(value) >= 99.95 else f"{value:.3g}"


def factor(ratio: float, spread: float = math.nan) -> str:
    """Return a ratio, with its interval where there is one."""
    if math.isnan(ratio):
        return ""
    interval = f" ({rounded(ratio / spread)} to {rounded(ratio * spread)})" if spread >= 1 else ""
    return f"{rounded(ratio)}x{interval}"


def duration(seconds: float) -> str:
    if math.isnan(seconds):
        return ""
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "us")
    return f"{rounded(seconds * scale)} {unit}"
