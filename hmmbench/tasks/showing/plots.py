"""A model as a state diagram and heat maps."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from rich.cells import cell_len

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import HMMError
from hmmbench.display.style import figure, save
from hmmbench.tasks.showing.diagram import draw_diagram
from hmmbench.tasks.showing.view import MOST_COLOURS, ModelView, brief, largest, palette, shown

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import SubFigure
    from matplotlib.image import AxesImage

NAME_WIDTH = 18
_MAX_COLUMNS = 64
_MAX_CHANNELS = 8
_SUFFIXES = (".png", ".svg", ".pdf")
# In inches: the figure, and the narrowest column that a number fits in.
_WIDTH = 13
_NUMBERED_COLUMN = 0.42


class _Panel(NamedTuple):
    title: str
    matrix: Floats
    columns: Sequence[str]


def check_plot_path(path: Path) -> None:
    """Refuse a picture's name before any work is done for it."""
    if path.suffix.lower() not in _SUFFIXES:
        raise HMMError(f"The plot's name {str(path)!r} must end in {', '.join(_SUFFIXES)}.")


def plot_model(view: ModelView, path: Path) -> None:
    """Of a large model, draw the busiest states and their likeliest symbols."""
    check_plot_path(path)
    parameters, rows = view.parameters, sorted(largest(view.visits, MOST_COLOURS))
    states, transition = [view.states[row] for row in rows], parameters.transition[rows][:, rows]
    moves = [
        _Panel("Start", parameters.start[rows, None], [""]),
        _Panel("Transition" + _part(len(rows), len(view.states), "states"), transition, states),
        *([] if parameters.end is None else [_Panel("End", parameters.end[rows, None], [""])]),
    ]
    heights = [max(4.6, 1.5 + 0.27 * len(rows)), 1.9 + 0.2 * len(rows)]
    with figure(_WIDTH, sum(heights)) as drawing:
        drawing.set_layout_engine("constrained")
        grid = drawing.add_gridspec(2, 2, height_ratios=heights)
        left, right, below = map(drawing.add_subfigure, (grid[0, 0], grid[0, 1], grid[1, :]))
        captions = view.captions()
        draw_diagram(
            left.subplots(), [captions[row] for row in rows], transition, palette(len(rows))
        )
        _heat_maps(right, moves, states, _WIDTH / 2)
        image = _heat_maps(below, _emissions(view, rows), states, _WIDTH)
        below.colorbar(image, ax=below.axes, label="probability", ticks=[0, 0.1, 0.5, 1], pad=0.01)
        save(drawing, path)


def _emissions(view: ModelView, rows: list[int]) -> list[_Panel]:
    parts = view.emissions
    if len(parts) > _MAX_CHANNELS:
        parts = {"Emission": (view.parameters.emission, view.symbols)}
    panels, room = [], _MAX_COLUMNS // len(parts)
    for title, (emission, symbols) in parts.items():
        columns = list(range(len(symbols)))
        if len(columns) > room:
            picks = [largest(row, max(room // len(rows), 1)) for row in emission[rows]]
            columns = list(dict.fromkeys(column for pick in picks for column in pick))
        title += _part(len(columns), len(symbols), "symbols")
        panels.append(_Panel(title, emission[rows][:, columns], [symbols[c] for c in columns]))
    return panels


def _part(n_shown: int, n_all: int, noun: str) -> str:
    return f" ({n_shown} of {n_all:,} {noun})" if n_shown < n_all else ""


def _heat_maps(
    area: "SubFigure", panels: list[_Panel], states: Sequence[str], inches: float
) -> "AxesImage":
    from matplotlib.colors import PowerNorm

    widths = [len(panel.columns) for panel in panels]
    column_inches = (inches - 1.5) / sum(widths)
    all_axes = area.subplots(1, len(panels), sharey=True, width_ratios=widths, squeeze=False)[0]
    for axes, (title, matrix, names) in zip(all_axes, panels, strict=True):
        # On a square-root scale, the small probabilities of a large vocabulary still show.
        image: AxesImage = axes.imshow(matrix, "Blues", PowerNorm(0.5, 0, 1), aspect="auto")
        for (y, x), value in np.ndenumerate(matrix) if column_inches >= _NUMBERED_COLUMN else ():
            colour = "white" if value > 0.4 else "black"
            axes.text(x, y, brief(value), ha="center", va="center", color=colour, size=7)
        axes.set_title(title)
        name_columns(axes, names, column_inches)
    all_axes[0].set_yticks(range(len(states)), [shown(state, NAME_WIDTH) for state in states])
    all_axes[0].set_ylabel("state")
    return image


def name_columns(panel: "Axes", names: Sequence[object], column_inches: float) -> None:
    """Names stand upright if any is too wide for its column."""
    texts = [shown(name, NAME_WIDTH) for name in names]
    fits = 0.08 * max(map(cell_len, texts)) <= column_inches
    panel.set_xticks(range(len(texts)), texts, rotation=0 if fits else 90)
