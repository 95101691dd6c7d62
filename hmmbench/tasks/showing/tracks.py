"""A few sequences' posteriors, as strips along them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.display.style import figure, save
from hmmbench.tasks.showing.plots import NAME_WIDTH, name_columns
from hmmbench.tasks.showing.view import MOST_COLOURS, largest, palette, shown

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_TRACKS = 6
MAX_NAMED_STEPS = 60
_MAX_BINS = 1500
_FEW_LABELS = 6


@dataclass(frozen=True)
class Track:
    """One sequence's posteriors, averaged over the stretches between ``edges``.

    ``symbols`` is empty if the sequence is too long for them to be written.
    """

    name: str
    symbols: Sequence[object]
    labels: Sequence[object]
    edges: Integers
    beliefs: Floats

    @classmethod
    def of(
        cls, name: object, symbols: Sequence[object], labels: Sequence[object], beliefs: Floats
    ) -> Self:
        """Reduce ``beliefs``, shape (n_steps, n_labels), to what a picture can show."""
        n_steps = len(beliefs)
        edges = np.linspace(0, n_steps, min(n_steps, _MAX_BINS) + 1).round().astype(np.int64)
        means = np.add.reduceat(beliefs, edges[:-1]) / np.diff(edges)[:, None]
        return cls(
            shown(name, 60), symbols if len(symbols) == n_steps else (), labels, edges, means
        )

    def rows(self) -> list[int]:
        """Return the labels worth a strip: all of a few, and of many the ones that ever show."""
        peaks = self.beliefs.max(axis=0)
        if len(peaks) <= _FEW_LABELS:
            return list(range(len(peaks)))
        return sorted(largest(peaks * (peaks > 0.01 * peaks.max()), MOST_COLOURS))


def plot_tracks(tracks: Sequence[Track], path: Path) -> None:
    """Draw a panel per sequence, with a strip per label that is full where the label is certain."""
    chosen = [track.rows() for track in tracks]
    heights = [max(0.2 * len(rows), 1.0) for rows in chosen]
    with figure(10, sum(heights) + 1.2 * len(tracks)) as drawing:
        drawing.set_layout_engine("constrained")
        axes = drawing.subplots(len(tracks), squeeze=False, height_ratios=heights)[:, 0]
        for panel, track, rows in zip(axes, tracks, chosen, strict=True):
            _strips(panel, track, rows)
        drawing.supylabel("probability, 0 to 1", size=9)
        save(drawing, path)


def _strips(panel: "Axes", track: Track, rows: list[int]) -> None:
    floors = 1.15 * np.arange(len(rows))[::-1]
    edges = track.edges - (0.5 if track.symbols else 0)
    colours = palette(len(track.labels))
    for floor, row in zip(floors, rows, strict=True):
        panel.axhspan(floor, floor + 1, color="#f0f0f0", linewidth=0)
        tops = floor + track.beliefs[:, row]
        panel.stairs(tops, edges, baseline=floor, fill=True, color=colours[row])
    panel.set_yticks(floors + 0.5, [shown(track.labels[row], NAME_WIDTH) for row in rows])
    panel.set(xlim=(edges[0], edges[-1]), ylim=(0, floors[0] + 1))
    panel.set_title(f"Sequence {track.name}", loc="left")
    if track.symbols:
        names = ["" if symbol is None else symbol for symbol in track.symbols]
        name_columns(panel, names, 8.5 / len(names))
    else:
        panel.set_xlabel("step")
        panel.xaxis.set_major_formatter("{x:,.0f}")
