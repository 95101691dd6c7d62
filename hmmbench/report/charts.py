"""Drawing a report's charts as SVG."""

import base64
import io
import textwrap
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from rich.cells import cell_len

from hmmbench.backends.backend import REFERENCE
from hmmbench.backends.registry import registered_names
from hmmbench.core.escaping import printable
from hmmbench.display.document import Chart, Series
from hmmbench.display.style import COLOURS, MARKERS, figure, line_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

_WIDTH = 4.2
_LABEL_LENGTH = 24
_ROWS_ON_A_SCREEN = 12  # A taller chart has its scale at the top too.
_EXACT = {"color": "#b8bec7", "marker": "none", "linestyle": "-", "linewidth": 5, "zorder": 1.8}

Styles: TypeAlias = Mapping[str, Mapping[str, Any]]


def series_styles(series: Iterable[Series]) -> Styles:
    """Return a style for each name. It follows from the name, and so is the same on every page.

    Registered backends whose names begin alike are modes of one library, and share a colour.
    """
    exact = {each.name: each.exact for each in series}
    names = list(dict.fromkeys([REFERENCE, *registered_names()]))
    libraries = list(dict.fromkeys(name.partition("-")[0] for name in names))
    looks = {
        name: (libraries.index(name.partition("-")[0]), place % len(MARKERS))
        for place, name in enumerate(names)
    }
    # The first colour is the engine's alone.
    others = list(product(range(1, len(COLOURS)), range(len(MARKERS))))
    for name in sorted(exact.keys() - looks.keys()):
        unused = [look for look in others if look not in looks.values()] or others
        looks[name] = unused[zlib.crc32(printable(name).encode()) % len(unused)]
    return {name: _EXACT if exact[name] else line_style(*looks[name]) for name in exact}


def chart_image(chart: Chart, styles: Styles) -> str:
    """Return the chart as a data URL."""
    labels = [textwrap.wrap(printable(row), _LABEL_LENGTH) for row in chart.rows]
    # Fixed margins, in inches: fitting them would draw everything twice.
    longest = max((cell_len(line) for label in labels for line in label), default=0)
    left, bottom = min(max(0.8, 0.2 + 0.068 * longest), _WIDTH * 0.7), 0.5
    crowd = max(Counter(y for series in chart.series for y in set(series.y)).values(), default=1)
    row_height = max(0.18 + 0.025 * crowd, 0.14 * max(map(len, labels), default=1))
    tall = len(labels) > _ROWS_ON_A_SCREEN
    top = 0.3 if tall else 0.1
    height = 0.7 + top + row_height * len(labels) if labels else 2.7
    with figure(_WIDTH, height) as drawing:
        axes = drawing.add_axes(
            (left / _WIDTH, bottom / height, 0.94 - left / _WIDTH, 1 - (bottom + top) / height)
        )
        _draw(axes, chart, styles, ["\n".join(label) for label in labels], apart=crowd > 1)
        axes.tick_params("x", labeltop=tall)
        image = io.BytesIO()
        drawing.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(image.getvalue()).decode()}"


def _draw(axes: "Axes", chart: Chart, styles: Styles, labels: list[str], apart: bool) -> None:
    """``apart`` gives each series a line of its own within a row."""
    from matplotlib.lines import Line2D

    for place, series in enumerate(chart.series):
        style = {"markersize": 4.5, "linewidth": 1.2, **styles[series.name]}
        x, y = np.array(series.x, float), np.array(series.y, float)
        if chart.rows:
            style["linestyle"] = "none"
            y += apart * 0.7 * ((place + 0.5) / len(chart.series) - 0.5)
        axes.plot(x, y, **style)
        if series.spread is not None:
            # A wide interval runs off the edge rather than squeezing the points.
            ends = np.column_stack([x / series.spread, x * series.spread, x * np.nan]).ravel()
            axes.add_artist(Line2D(ends, y.repeat(3), color=style["color"], linewidth=0.8))
    if chart.baseline is not None:
        axes.axvline(chart.baseline, color="#222222", linewidth=0.8)
    if chart.scale == "log":
        axes.set_xscale("log")
        # Labels of rows leave less room for ticks.
        axes.set_xlim(*_log_ticks(axes.xaxis, most=5 if chart.rows else 6))
    else:
        axes.locator_params(nbins=5)
        axes.locator_params("x", integer=True)
    if chart.rows:
        axes.set_yticks(range(len(chart.rows)), labels)
        axes.set_ylim(len(chart.rows) - 0.5, -0.5)
        axes.tick_params("y", length=0, labelsize=8)
        for row in range(0, len(chart.rows), 2):
            axes.axhspan(row - 0.5, row + 0.5, color="#f3f4f6", linewidth=0, zorder=0)
    elif chart.scale == "log":
        axes.set_yscale("log")
        axes.set_ylim(*_log_ticks(axes.yaxis))
    axes.grid(axis="x" if chart.rows else "both")
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label)
    # Placed by hand, like the margins.
    axes.set_title("", y=1)


def _log_ticks(axis: "Axis", most: int = 6) -> tuple[float, float]:
    """Put a few round ticks on a logarithmic axis, in plain text, and return its limits."""
    low, high = np.log10(axis.get_data_interval())
    margin = max(0.05 * (high - low), 0.2 - (high - low) / 2)
    low, high = low - margin, high + margin
    decades = np.arange(np.floor(low), np.ceil(high))
    if high - low < 2.2:
        leading = [1, 2, 5] if high - low > 0.8 else [1, 1.2, 1.5, 2, 3, 4, 5, 6, 8]
        ticks = np.add.outer(decades, np.log10(leading)).ravel()
    else:
        ticks = decades[decades % np.ceil((high - low) / most) == 0]
    values = 10 ** ticks[(low <= ticks) & (ticks <= high)]
    labels = [f"{value:,g}" if 1e-3 <= value < 1e5 else f"{value:.0e}" for value in values]
    axis.set_ticks(values, [label.replace("e+0", "e").replace("e-0", "e-") for label in labels])
    axis.set_ticks([], minor=True)
    return 10**low, 10**high
