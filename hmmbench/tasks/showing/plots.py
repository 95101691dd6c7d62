"""Pictures of a model, and of its posteriors along a sequence."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.errors import HMMError
from hmmbench.display.style import COLOURS, figure, save
from hmmbench.tasks.showing.view import ModelView, largest, shown

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.image import AxesImage

MAX_TRACKS = 4
MAX_NAMED_STEPS = 60
_MAX_BINS = 1500
_FEW_LABELS = 6
_MAX_ROWS = 24
_MAX_COLUMNS = 40
_MAX_NUMBERED_CELLS = 150
_SUFFIXES = (".png", ".svg", ".pdf")
_NAME_WIDTH = 14


def check_plot_path(path: Path) -> None:
    """Refuse a picture's name before any work is done for it."""
    if path.suffix.lower() not in _SUFFIXES:
        raise HMMError(f"The plot's name {str(path)!r} must end in {', '.join(_SUFFIXES)}.")


def plot_model(view: ModelView, path: Path) -> None:
    """Draw the matrices; of a large model, the busiest states and their likeliest symbols."""
    check_plot_path(path)
    parameters = view.parameters
    rows = sorted(largest(view.visits, _MAX_ROWS))
    states = [view.states[row] for row in rows]
    emission = parameters.emission[rows]
    columns = list(range(len(view.symbols)))
    if len(columns) > _MAX_COLUMNS:
        picks = [largest(row, _MAX_COLUMNS // len(rows)) for row in emission]
        columns = list(dict.fromkeys(column for pick in picks for column in pick))
    panels = [
        ("Start", parameters.start[rows, None], [""]),
        ("Transition", parameters.transition[np.ix_(rows, rows)], states),
        *([] if parameters.end is None else [("End", parameters.end[rows, None], [""])]),
        (
            "Emission" + _part(len(columns), len(view.symbols), "symbols"),
            emission[:, columns],
            [view.symbols[column] for column in columns],
        ),
    ]
    widths = [len(names) for _, _, names in panels]
    numbered = len(rows) * sum(widths) <= _MAX_NUMBERED_CELLS
    cell = 0.45 if numbered else 0.22
    with figure(3 + cell * sum(widths), 1.6 + cell * len(rows)) as drawing:
        drawing.set_layout_engine("constrained")
        axes = drawing.subplots(1, len(panels), sharey=True, width_ratios=widths)
        for panel, (title, matrix, names) in zip(axes, panels, strict=True):
            image = _heat_map(panel, matrix, numbered)
            panel.set_title(title)
            _name_columns(panel, names)
        axes[0].set_yticks(range(len(rows)), [shown(state, _NAME_WIDTH) for state in states])
        axes[0].set_ylabel("state" + _part(len(rows), len(view.states), "states"))
        drawing.colorbar(image, ax=axes, label="probability", ticks=[0, 0.1, 0.5, 1], pad=0.01)
        save(drawing, path)


def _part(n_shown: int, n_all: int, noun: str) -> str:
    return f" ({n_shown} of {n_all:,} {noun})" if n_shown < n_all else ""


def _heat_map(panel: "Axes", matrix: Floats, numbered: bool) -> "AxesImage":
    from matplotlib.colors import PowerNorm

    # On a square-root scale, the small probabilities of a large vocabulary still show.
    image = panel.imshow(matrix, cmap="Blues", norm=PowerNorm(0.5, 0, 1), aspect="auto")
    for (row, column), value in np.ndenumerate(matrix) if numbered else ():
        colour = "white" if value > 0.4 else "black"
        panel.text(column, row, f"{value:.3f}", ha="center", va="center", color=colour, size=7)
    return image


def _name_columns(panel: "Axes", names: Sequence[object]) -> None:
    panel.set_xticks(range(len(names)), [shown(name, _NAME_WIDTH) for name in names])
    for label in panel.get_xticklabels():
        label.set_rotation(90 if len(label.get_text()) > 1 else 0)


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
        return sorted(largest(peaks * (peaks > 0.01 * peaks.max()), _MAX_ROWS))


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
    for floor, row in zip(floors, rows, strict=True):
        panel.axhspan(floor, floor + 1, color="#f0f0f0", linewidth=0)
        tops = floor + track.beliefs[:, row]
        panel.stairs(tops, edges, baseline=floor, fill=True, color=COLOURS[row % len(COLOURS)])
    panel.set_yticks(floors + 0.5, [shown(track.labels[row], _NAME_WIDTH) for row in rows])
    panel.set(xlim=(edges[0], edges[-1]), ylim=(0, floors[0] + 1))
    panel.set_title(f"Sequence {track.name}", loc="left")
    if track.symbols:
        _name_columns(panel, ["" if symbol is None else symbol for symbol in track.symbols])
    else:
        panel.set_xlabel("position")
        panel.xaxis.set_major_formatter("{x:,.0f}")
