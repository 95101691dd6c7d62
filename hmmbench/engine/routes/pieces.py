"""Cutting a few long sequences into many pieces, which can run side by side."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask, read_only
from hmmbench.core.lengths import Lengths
from hmmbench.engine.kernels.layout import Segments, quickly
from hmmbench.engine.routes.passes import Request

_MOST_REMEMBERED = 4500


class LooseSegments(NamedTuple):
    """Segments that have no seams yet, and the steps in those that are to be run."""

    firsts: Integers
    lengths: Integers
    order: Integers
    joined: Mask
    n_steps: int

    @classmethod
    def of(
        cls, firsts: Integers, lengths: Integers, joined: Mask, chosen: Integers | None = None
    ) -> "LooseSegments":
        sizes = lengths if chosen is None else lengths[chosen]
        order = (-sizes).argsort(kind="stable")
        order = read_only(order if chosen is None else chosen[order])
        return cls(read_only(firsts), read_only(lengths), order, joined, int(sizes.sum()))

    def between(self, seams: Floats) -> Segments:
        return quickly(Segments, (*self[:4], seams.ravel()))


class Pieces:
    """The pieces of all sequences, in order, each of about ``target`` steps.

    Attributes:
        openers: The first piece of each sequence.
        joined: For each piece, whether it starts at a seam, and whether it ends at one.
        before: The pieces that end at a seam. ``after`` holds those that start there.
    """

    def __init__(self, lengths: Integers, target: int) -> None:
        counts = np.maximum((lengths + target // 2) // target, 1)
        owners = self._owners = np.repeat(np.arange(len(lengths)), counts)
        self.count = len(owners)
        self.openers: Integers = counts.cumsum() - counts
        ranks = np.arange(len(owners)) - self.openers[owners]
        whole, count = lengths[owners], counts[owners]
        self.lengths: Integers = (ranks + 1) * whole // count - ranks * whole // count
        self.firsts: Integers = self.lengths.cumsum() - self.lengths
        self.after: Integers = ranks.nonzero()[0]
        self.before: Integers = self.after - 1
        self.joined: Mask = np.zeros((len(owners), 2), np.bool_)
        self.joined[self.after, 0] = self.joined[self.before, 1] = True
        self._repeated: dict[int, LooseSegments] = {}

    @cached_property
    def whole(self) -> LooseSegments:
        return LooseSegments.of(self.firsts, self.lengths, self.joined)

    def from_each_state(self, n_states: int) -> LooseSegments:
        """Every piece that many times over, each time ending at a seam."""
        if n_states not in self._repeated:
            joined = self.joined.repeat(n_states, axis=0) | [False, True]
            firsts, lengths = self.firsts.repeat(n_states), self.lengths.repeat(n_states)
            self._repeated[n_states] = LooseSegments.of(firsts, lengths, joined)
        return self._repeated[n_states]

    def request(self, request: Request) -> Request:
        """Give each piece its sequence's weight."""
        if request.weights is None or not len(request.weights):
            return request
        return Request(request.out, request.form, request.smooth, request.weights[self._owners])


def cut(steps: Lengths, target: int) -> Pieces:
    """A fit cuts the same sequences at every update, and for short ones that is half its cost."""
    if len(steps) + steps.n_steps // target > _MOST_REMEMBERED:
        return Pieces(steps.lengths, target)
    return _remembered(steps.lengths.tobytes(), target)


@lru_cache(16)
def _remembered(lengths: bytes, target: int) -> Pieces:
    return Pieces(np.frombuffer(lengths, np.int64), target)
