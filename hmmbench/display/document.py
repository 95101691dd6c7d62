"""What a report says, apart from how a terminal, Markdown or a page shows it.

Every string in here is plain text. Each renderer does its own escaping.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Tone: TypeAlias = Literal["good", "known", "bad", "quiet", "plain"]


@dataclass(frozen=True)
class Marked:
    """Text with a tone. The words alone must carry the meaning."""

    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Table:
    """Rows whose first ``keys`` columns name them. A page hides a ``folded`` one until asked."""

    header: Sequence[str]
    rows: Sequence[Sequence[str | Marked]]
    keys: int = 1
    folded: str = ""

    @property
    def cells(self) -> list[list[Marked]]:
        return [[c if isinstance(c, Marked) else Marked(c) for c in row] for row in self.rows]


@dataclass(frozen=True)
class Card:
    """A title, labelled facts, and lines to be shown in a fixed-width font."""

    title: Marked
    facts: Sequence[tuple[str, str]] = ()
    listing: Sequence[str] = ()


@dataclass(frozen=True)
class Series:
    """One backend's points. ``spread`` is the factor either side of each x."""

    name: str
    x: Sequence[float]
    y: Sequence[float]
    spread: Sequence[float] | None = None


@dataclass(frozen=True)
class Chart:
    """One panel. With ``rows`` it is a dot plot, in which each y is an index into them."""

    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    scale: Literal["log", "linear"] = "log"
    joined: bool = True
    rows: Sequence[str] = ()
    baseline: float | None = None


@dataclass(frozen=True)
class Charts:
    """Panels that share a key. Only a page shows them."""

    caption: str
    panels: Sequence[Chart]


Block: TypeAlias = str | Table | Card | Charts


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Document:
    """A verdict, whose first line is the headline, and the evidence for it."""

    title: str
    verdict: Sequence[Marked]
    sections: Sequence[Section]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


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
