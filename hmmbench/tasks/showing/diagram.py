"""States as circles, and the moves between them as arrows."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.tasks.showing.view import NEGLIGIBLE, brief, largest, wrapped

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_ARROWS = 48
_MOST_NUMBERED_ARROWS = 24
# An arrow is drawn if it carries this share of the moves out of its state.
_LEAST_SHARE = 0.05
_BEND = 0.16
# How far along its arrow a number may stand, in order of preference, and its width and height.
_SPOTS = (0.45, 0.55, 0.35, 0.65, 0.27, 0.73, 0.2)
_NUMBER_SIZE = (0.36, 0.13)


def draw_diagram(
    panel: "Axes", states: Sequence[str], transition: Floats, colours: Sequence[str]
) -> None:
    """A state's chance of staying is written beside it, because a loop would only crowd it."""
    from matplotlib.patches import Circle

    angles = np.pi * (1 - 2 * np.arange(len(states)) / len(states))
    centres = np.column_stack([np.cos(angles), np.sin(angles)]).round(9)
    radius = min(0.17, 1.5 / len(states))
    circles = [Circle(at, radius, color=c) for at, c in zip(centres, colours, strict=True)]
    for state, circle, (x, y), stay in zip(
        states, circles, centres, transition.diagonal(), strict=True
    ):
        panel.add_patch(circle)
        panel.text(
            x * (1.1 + radius),
            y * (1.05 + radius),
            f"{wrapped(state, 20)}\nstays {brief(stay)}",
            ha="center" if abs(x) < 0.2 else "left" if x > 0 else "right",
            va="center" if abs(y) < 0.6 else "bottom" if y > 0 else "top",
            size=9 if len(states) <= 12 else 7,
        )
    exits = transition * (1 - np.eye(len(states)))
    moves = _main_moves(exits)
    taken = list(centres)
    for source, target in moves:
        chance, tail, head = exits[source, target], centres[source], centres[target]
        arrow = {
            "arrowstyle": "-|>",
            "connectionstyle": f"arc3,rad={_BEND}",
            "color": colours[source],
            "linewidth": 0.4 + 3 * np.sqrt(chance / exits.max()),
            "mutation_scale": 13,
            "patchA": circles[source],
            "patchB": circles[target],
        }
        panel.annotate("", head, tail, arrowprops=arrow, zorder=1)
        if len(moves) <= _MOST_NUMBERED_ARROWS:
            box = {"facecolor": "white", "edgecolor": colours[source], "pad": 1.5, "linewidth": 0.5}
            spots = [_along(tail, head, share) for share in _SPOTS]
            taken.append(max(spots, key=lambda spot: _room(spot, taken)))
            x, y = taken[-1]
            panel.text(x, y, brief(chance), ha="center", va="center", size=7, bbox=box)
    n_moves = np.count_nonzero(exits)
    part = f" ({len(moves)} main moves of {n_moves})" if len(moves) < n_moves else ""
    panel.set_title("States" + part)
    panel.set(xlim=(-2.1, 2.1), ylim=(-1.6, 1.6), aspect="equal")
    panel.set_axis_off()


def _main_moves(exits: Floats) -> list[tuple[int, int]]:
    return [
        (source, target)
        for source, row in enumerate(exits)
        for target in largest(row, _MOST_ARROWS // len(exits))
        if row[target] >= max(_LEAST_SHARE * row.sum(), NEGLIGIBLE)
    ]


def _room(spot: Floats, taken: list[Floats]) -> float:
    """1 if a number there covers no other, and otherwise less."""
    return min(float((np.abs(spot - taken) / _NUMBER_SIZE).max(axis=1).min()), 1)


def _along(tail: Floats, head: Floats, share: float) -> Floats:
    """A point on the curve that Matplotlib's arc3 draws."""
    x, y = head - tail
    pull = (tail + head) / 2 + _BEND * np.array([y, -x])
    point: Floats = (1 - share) ** 2 * tail + 2 * share * (1 - share) * pull + share**2 * head
    return point
