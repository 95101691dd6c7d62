"""The look that all plots share."""

import logging
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from hmmbench.core.files import atomic_path

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which colour-blind readers can tell apart, and two darker ones.
COLOURS = (
    "#0072b2", "#d55e00", "#e69f00", "#009e73", "#56b4e9", "#777777", "#cc79a7", "#882255",
    "#222222",
)  # fmt: skip
# Each Matplotlib marker, with the character that stands for it in a key.
MARKERS = {
    "o": "○", "s": "□", "D": "◇", "^": "△", "v": "▽", "<": "◁", ">": "▷", "*": "☆", "x": "×",
    "+": "+",
}  # fmt: skip
_LOG = logging.getLogger("hmmbench.plots")
_NO_GLYPH = "Glyph .* missing from font"
_DASHES = ("-", "--", ":", "-.")
_CHINESE_FONTS = (
    "Noto Sans CJK SC", "Noto Sans CJK JP", "PingFang SC", "Microsoft YaHei", "WenQuanYi Zen Hei",
)  # fmt: skip
_SETTINGS: dict[Any, Any] = {
    "axes.edgecolor": "#777777",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "lines.markerfacecolor": "none",
    "savefig.dpi": 150,
    "svg.fonttype": "none",
    "svg.hashsalt": "hmmbench",
    "text.parse_math": False,
    "text.usetex": False,
}


def line_style(colour: int, shape: int) -> dict[str, Any]:
    """Return a colour, marker and dash, so that no line is told apart by colour alone."""
    return {
        "color": COLOURS[colour % len(COLOURS)],
        "marker": list(MARKERS)[shape % len(MARKERS)],
        "linestyle": _DASHES[shape % len(_DASHES)],
    }


@contextmanager
def figure(width: float, height: float) -> Iterator["Figure"]:
    """Yield a figure, sized in inches, on which names stay text. Save it inside the block."""
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.font_manager import get_font_names

    chinese = sorted(set(_CHINESE_FONTS).intersection(get_font_names()))
    settings: dict[Any, Any] = _SETTINGS | {"font.family": ["sans-serif", *chinese]}
    with matplotlib.rc_context(settings), warnings.catch_warnings():
        # SVG keeps the text itself, and the viewer finds a font for it.
        warnings.filterwarnings("ignore", _NO_GLYPH)
        yield Figure(figsize=(width, height))


def save(drawing: "Figure", path: str | os.PathLike[str]) -> None:
    """Write a figure atomically, in the format that the suffix names."""
    with atomic_path(path) as scratch, warnings.catch_warnings(record=True) as caught:
        warnings.filterwarnings("always", _NO_GLYPH)
        kind = scratch.suffix[1:].lower() or "png"
        drawing.savefig(scratch, format=kind)
    for warning in caught:
        if not re.match(_NO_GLYPH, str(warning.message)):
            warnings.warn(warning.message, stacklevel=2)
        elif kind != "svg":
            _LOG.warning(
                "%s has boxes for characters that no font here can draw. Save it as SVG, or for "
                "Chinese install a font such as Noto Sans CJK.",
                path,
            )
            break
