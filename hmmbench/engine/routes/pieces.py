"""Cutting a few long sequences into many pieces, which can run side by side."""

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask, read_only
from hmmbench.core.lengths import Lengths
from hmmbench.engine.kernels.layout import Segments
from hmmbench.engine.routes.passes import Request


class Pieces:
    """The pieces of all sequences, in order, each of about ``target`` steps.

    Attributes:
        openers: The first piece of each sequence.
        joined: For each piece, whether it starts at a seam, and whether it ends at one.
        before: The pieces that end at a seam. ``after`` holds those that start there.
    """

    def __init__(self, steps: Lengths, target: int) -> None:
        counts = np.maximum((steps.lengths + target // 2) // target, 1)
        owners = self._owners = np.repeat(np.arange(len(steps)), counts)
        self.openers: Integers = counts.cumsum() - counts
        ranks = np.arange(len(owners)) - self.openers[owners]
        self.firsts = steps.offsets[owners] + ranks * steps.lengths[owners] // counts[owners]
        self.lengths = np.empty_like(self.firsts)
        self.lengths[:-1], self.lengths[-1] = self.firsts[1:], steps.n_steps
        self.lengths -= self.firsts
        self.after: Integers = ranks.nonzero()[0]
        self.before: Integers = self.after - 1
        self.joined: Mask = np.zeros((len(owners), 2), np.bool_)
        self.joined[self.after, 0] = self.joined[self.before, 1] = True

    def request(self, request: Request) -> Request:
        """Give each piece its sequence's weight."""
        if request.weights is None or not len(request.weights):
            return request
        return request._replace(weights=request.weights[self._owners])

    def __len__(self) -> int:
        return len(self.firsts)


def stretches(
    firsts: Integers, lengths: Integers, joined: Mask, seams: Floats, chosen: Integers | None = None
) -> tuple[Segments, int]:
    """Return segments of which the chosen ones, or all, are to be run, and their steps in all."""
    sizes = lengths if chosen is None else lengths[chosen]
    order = (-sizes).argsort(kind="stable")
    arrays = (
        read_only(firsts),
        read_only(lengths),
        read_only(order if chosen is None else chosen[order]),
    )
    return Segments(*arrays, joined, seams.ravel()), int(sizes.sum())
