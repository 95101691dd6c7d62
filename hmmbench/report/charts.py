"""Drawing a report's charts as SVG."""

import base64
import io
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from hmmbench.core.escaping import printable
from hmmbench.display.document import Chart
from hmmbench.display.style import figure, line_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

_WIDTH = 4.2
_LABEL_LENGTH = 24


def chart_image(chart: Chart, names: Sequence[str]) -> str:
    """Return the chart as a data URL. A series takes its style from its place in ``names``."""
    # Fixed margins, in inches: fitting them would draw everything twice.
    longest = min(max(map(len, chart.rows), default=0), _LABEL_LENGTH)
    left, bottom = max(0.8, 0.2 + 0.068 * longest), 0.5
    row_height = 0.18 + 0.025 * len(chart.series)
    height = 0.8 + row_height * len(chart.rows) if chart.rows else 2.7
    with figure(_WIDTH, height) as drawing:
        axes = drawing.add_axes(
            (left / _WIDTH, bottom / height, 0.96 - left / _WIDTH, 1 - (bottom + 0.1) / height)
        )
        _draw(axes, chart, names)
        image = io.BytesIO()
        drawing.savefig(image, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(image.getvalue()).decode()}"


def _draw(axes: "Axes", chart: Chart, names: Sequence[str]) -> None:
    from matplotlib.lines import Line2D

    for place, series in enumerate(chart.series):
        style = line_style(names.index(series.name))
        if chart.rows or not chart.joined:
            style["linestyle"] = "none"
        x, y = np.array(series.x, float), np.array(series.y, float)
        if chart.rows:
            y += 0.7 * ((place + 0.5) / len(chart.series) - 0.5)
        axes.plot(x, y, markersize=4.5, linewidth=1.2, **style)
        if series.spread is not None:
            # A wide interval runs off the edge rather than squeezing the points.
            ends = np.column_stack([x / series.spread, x * series.spread, x * np.nan]).ravel()
            axes.add_artist(Line2D(ends, y.repeat(3), color=style["color"], linewidth=0.8))
    if chart.baseline is not None:
        axes.axvline(chart.baseline, color="#222222", linewidth=0.8)
    if chart.scale == "log":
        axes.set_xscale("log")
        axes.set_xlim(*_log_ticks(axes.xaxis))
    else:
        axes.locator_params(nbins=5)
        axes.locator_params("x", integer=True)
    if chart.rows:
        axes.set_yticks(range(len(chart.rows)), [_shortened(row) for row in chart.rows])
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


def _log_ticks(axis: "Axis") -> tuple[float, float]:
    """Put a few round ticks on a logarithmic axis, in plain text, and return its limits."""
    low, high = np.log10(axis.get_data_interval())
    margin = max(0.05 * (high - low), 0.2 - (high - low) / 2)
    low, high = low - margin, high + margin
    decades = np.arange(np.floor(low), np.ceil(high))
    if high - low < 2.2:
        leading = [1, 2, 5] if high - low > 0.8 else [1, 1.2, 1.5, 2, 3, 4, 5, 6, 8]
        ticks = np.add.outer(decades, np.log10(leading)).ravel()
    else:
        ticks = decades[decades % np.ceil((high - low) / 6) == 0]
    values = 10 ** ticks[(low <= ticks) & (ticks <= high)]
    labels = [f"{value:,g}" if 1e-3 <= value < 1e5 else f"{value:.0e}" for value in values]
    axis.set_ticks(values, [label.replace("e+0", "e").replace("e-0", "e-") for label in labels])
    axis.set_ticks([], minor=True)
    return 10**low, 10**high


def _shortened(label: str) -> str:
    text = printable(label)
    return text if len(text) <= _LABEL_LENGTH else f"{text[: _LABEL_LENGTH - 1]}…"
