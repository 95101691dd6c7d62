"""Turning a shape into a seeded model, and data drawn from that model."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.problems.drawing import drawn_lengths
from hmmbench.problems.family import Workload
from hmmbench.problems.hmm import shapes
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.drawing import normalised, sampled, weights
from hmmbench.problems.hmm.shapes import Shape
from hmmbench.problems.hmm.suite import stored_cases

_SUCCESSORS = 5
# A sticky state is left about so often in a sequence, and its emissions differ by about so much.
_CHANGES, _CONTRAST = 30, 0.3


def grid(quick: bool) -> list[Workload]:
    return [Workload("weather", _weather), *map(_workload, shapes.QUICK if quick else shapes.FULL)]


def drawn(seed: int) -> list[Workload]:
    return list(map(_workload, shapes.drawn(seed)))


def shaped(sizes: Mapping[str, Any]) -> Workload:
    return _workload(shapes.sized(**sizes))


def _workload(shape: Shape) -> Workload:
    return Workload(shape.name, partial(generate, shape))


def generate(shape: Shape, seed: int) -> HMMCase:
    """Return the same problem for a shape and seed, whichever other shapes are timed."""
    rng = np.random.default_rng([seed, zlib.crc32(shape.name.encode())])
    model = _model(shape, rng)
    lengths = drawn_lengths(rng, shape.sequences, shape.length, shape.ragged)
    case = sampled(rng, model, lengths.tolist())
    symbols = case.data.values.copy()
    if len(symbols) >= shape.symbols:  # Every word of a vocabulary occurs in its corpus.
        symbols[rng.choice(len(symbols), shape.symbols, replace=False)] = range(shape.symbols)
    data = Sequences(symbols, lengths)
    return replace(case, name=shape.name, data=data, structure=shape.structure)


def _weather(seed: int) -> HMMCase:
    """Return the weather example's first sequence. Timing it measures the overhead of a call."""
    case = next(case for case in stored_cases() if case.name == "weather")
    first = HMMCase(case.name, case.model, case.data.take([0]), labels=Sequences([0, 0, 1, 1], [4]))
    return replace(first, structure="dense")


def _model(shape: Shape, rng: np.random.Generator) -> Parameters:
    n = shape.states
    start, moves = np.ones(n), np.ones((n, n))
    if shape.structure == "sparse":
        # A ring through all the states keeps each of them within reach.
        scattered = rng.permuted(np.tile(np.arange(n) < _SUCCESSORS - 2, (n, 1)), axis=1)
        moves = np.sign(np.eye(n) + np.roll(np.eye(n), 1, axis=1) + scattered)
    elif shape.structure == "left-to-right":
        # Stay, step or skip, at a pace that reaches the last state before the sequence ends.
        start = np.eye(n)[0]
        moves = np.eye(n) * max(1, shape.length / n / 2) + np.eye(n, k=1) + np.eye(n, k=2) / 4
    elif shape.structure == "periodic":
        moves = np.roll(np.eye(n), 1, axis=1)
    start, moves = start * weights(rng, n), moves * weights(rng, n, n)
    emission = weights(rng, n, shape.symbols)
    if shape.structure == "sticky":
        np.fill_diagonal(moves, 0)
        np.fill_diagonal(moves, moves.sum(axis=1) * max(9, shape.length / _CHANGES))
        emission = 1 + _CONTRAST * emission
    return normalised(start, moves, emission)
