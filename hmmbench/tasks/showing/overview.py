"""Many decoded sequences in one picture: a row for each, and the labels' shares over time."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.sequences import MISSING
from hmmbench.display.style import figure, save
from hmmbench.tasks.showing.view import MOST_COLOURS, largest, palette, shown, wrapped

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# A picture has no more pixels than these, so memory need not grow with the data.
_MOST_ROWS = 2000
_MOST_COLUMNS = 1500
_MOST_NAMED_ROWS = 40
# The picture stops where no more than this share of the sequences is left.
_STRAGGLERS = 0.01
_OTHERS = "#222222"


class Overview:
    """Gathers paths. A column covers ``stride`` steps, and doubles when a sequence outgrows it.

    Attributes:
        counts: How often each label occurs in each column, over all the sequences.
        rows: The label at the first step of each column, for a seeded random choice of them.
    """

    def __init__(self, labels: Sequence[Any]) -> None:
        self.labels, self.stride, self.n_sequences = labels, 1, 0
        self.counts = np.zeros((_MOST_COLUMNS, len(labels)), np.int64)
        self.rows: list[tuple[float, Any, Codes]] = []
        self._endings = np.zeros(_MOST_COLUMNS, np.int64)
        self._random, self._cutoff = np.random.default_rng(0), 1.0

    def add(self, names: Sequence[Any], lengths: Integers, codes: Codes) -> None:
        """Take paths that run end to end. A step with a code of -1 stays blank."""
        while lengths.max() > self.stride * _MOST_COLUMNS:
            self._coarsen()
        firsts = lengths.cumsum() - lengths
        columns = (np.arange(len(codes)) - firsts.repeat(lengths)) // self.stride
        cells = (columns * len(self.labels) + codes)[codes != MISSING]
        self.counts += np.bincount(cells, minlength=self.counts.size).reshape(self.counts.shape)
        self._endings += np.bincount((lengths - 1) // self.stride, minlength=_MOST_COLUMNS)
        self.n_sequences += len(lengths)
        lots = self._random.random(len(lengths))
        for index in np.flatnonzero(lots <= self._cutoff).tolist():
            path = codes[firsts[index] : firsts[index] + lengths[index] : self.stride]
            self.rows.append((lots[index], names[index], path.copy()))
        if len(self.rows) > _MOST_ROWS:
            self.rows = sorted(self.rows, key=lambda row: row[0])[:_MOST_ROWS]
            self._cutoff = self.rows[-1][0]

    def _coarsen(self) -> None:
        self.stride *= 2
        self.rows = [(lot, name, path[::2].copy()) for lot, name, path in self.rows]
        for table in (self.counts, self._endings):
            table[: _MOST_COLUMNS // 2], table[_MOST_COLUMNS // 2 :] = table[::2] + table[1::2], 0

    def plot(self, path: Path) -> None:
        reached = self._endings[::-1].cumsum()[::-1]
        width = int(np.count_nonzero(reached > _STRAGGLERS * self.n_sequences))
        names, colours, shades = self._key()
        counts = self.counts @ np.eye(len(names))[shades]
        with figure(10, 8) as drawing:
            drawing.set_layout_engine("constrained")
            above, below = drawing.subplots(2, sharex=True, height_ratios=[5, 2])
            self._draw_rows(above, width, colours, shades)
            self._draw_shares(below, counts[:width], colours)
            if n_cut := int(self._endings[width:].sum()):
                below.set_xlabel(f"step ({n_cut:,} longer sequences go on)")
            shares = counts.sum(axis=0) / max(counts.sum(), 1)
            key = [f"{name} ({share:.1%})" for name, share in zip(names, shares, strict=True)]
            drawing.legend(below.patches, key, loc="outside right upper", title="share of steps")
            save(drawing, path)

    def _key(self) -> tuple[list[str], list[str], Integers]:
        """Return the key's names and colours, and each label's place in it."""
        chosen = list(range(len(self.labels)))
        if len(chosen) > MOST_COLOURS:
            chosen = sorted(largest(self.counts.sum(axis=0).astype(float), MOST_COLOURS))
        names, colours = [wrapped(self.labels[code], 24) for code in chosen], palette(len(chosen))
        shades = np.full(len(self.labels), len(chosen))
        shades[chosen] = range(len(chosen))
        if n_others := len(self.labels) - len(chosen):
            return [*names, f"{n_others:,} others"], [*colours, _OTHERS], shades
        return names, colours, shades

    def _draw_rows(self, panel: "Axes", width: int, colours: list[str], shades: Integers) -> None:
        from matplotlib.colors import to_rgba_array

        grid = np.full((len(self.rows), width), MISSING)
        for cells, (_, _, path) in zip(grid, self.rows, strict=True):
            cells[: len(path)] = path[:width]
        if len(grid) <= _MOST_NAMED_ROWS:
            panel.set_yticks(np.arange(len(grid)) + 0.5, [shown(name) for _, name, _ in self.rows])
            panel.hlines(range(1, len(grid)), 0, width * self.stride, "white")
            title = f"All {len(grid):,} sequences"
        else:
            grid = grid[_alike_together(grid, len(self.labels))]
            part = "All" if len(grid) == self.n_sequences else f"A random {len(grid):,} of"
            title = f"{part} {self.n_sequences:,} sequences, a row each, with like beside like"
            panel.yaxis.set_major_formatter("{x:,.0f}")
        pixels = to_rgba_array([*colours, "white"])[np.append(shades, -1)] * 255
        extent = 0, width * self.stride, len(grid), 0
        panel.imshow(
            pixels.astype(np.uint8)[grid], aspect="auto", interpolation="nearest", extent=extent
        )
        panel.set_title(title, loc="left")

    def _draw_shares(self, panel: "Axes", counts: Any, colours: list[str]) -> None:
        from matplotlib.ticker import MaxNLocator

        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        edges, tops = np.arange(len(counts) + 1) * self.stride, shares.cumsum(axis=1)
        for top, share, colour in zip(tops.T, shares.T, colours, strict=True):
            panel.stairs(top, edges, baseline=top - share, fill=True, color=colour, linewidth=0)
        panel.set(xlim=(0, edges[-1]), ylim=(0, 1), xlabel="step")
        panel.set_title("Shares at each step, of all the sequences that reach it", loc="left")
        panel.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        panel.xaxis.set_major_formatter("{x:,.0f}")
        panel.yaxis.set_major_formatter("{x:.0%}")


def _alike_together(grid: Integers, n_labels: int) -> Integers:
    """Order rows by length, then by their commonest label, then by their steps from the first."""
    commonest = [np.bincount(row + 1, minlength=n_labels + 1)[1:].argmax() for row in grid]
    lengths = (grid != MISSING).sum(axis=1)
    return np.lexsort([*grid.T[::-1], np.array(commonest), -lengths])
