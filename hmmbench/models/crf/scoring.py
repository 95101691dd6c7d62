"""The scores that a trained model gives to new steps."""

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.engine.kernels.compiling import bare_kernel, kernel
from hmmbench.engine.simd.memory import scalars
from hmmbench.engine.threads import share_out
from hmmbench.models.crf.attributes import (
    ALL_ONES,
    RUN_STEPS,
    Features,
    Step,
    read_in_python,
    runs_of_steps,
)
from hmmbench.models.crf.blocks import Block, BlockRows
from hmmbench.models.crf.instructions import prefetch
from hmmbench.models.crf.pairs import PairWeights
from hmmbench.models.crf.text.describer import Describer, Sentences
from hmmbench.models.crf.vocabulary import Bytes, look_up
from hmmbench.models.crf.walking import PLAIN_TYPES, read_plain

_LOOK_AHEAD = 12
# Text is scored in runs of steps. A step takes room for its scores, and for spelling its names.
_CELLS, _SPELLING_CELLS = 2**18, 16
# Reading Python's strings holds the interpreter lock for a third of the time, so more would wait.
_MOST_THREADS = 3
_NANOSECONDS_A_STEP = 500


def score_steps(weights: PairWeights, n_states: int, features: Features) -> tuple[Floats, Lengths]:
    """Return a row of scores for each step, and how the steps divide into sequences."""
    lengths: list[int] = []
    runs = list(runs_of_steps(features, lengths))
    steps = Lengths(lengths, sum(lengths))
    scores = np.zeros((steps.n_steps, n_states))

    def loop(part: int, n_parts: int, cancelled: Mask) -> None:
        for run, first in runs[part::n_parts]:
            if not cancelled[0]:
                _score_run(weights, run, first, lengths, scores[first:])

    share_out(loop, min(len(runs), _MOST_THREADS), _NANOSECONDS_A_STEP * len(scores))
    return scores, steps


def score_sequence(
    weights: PairWeights, n_states: int, steps: list[Step]
) -> tuple[Floats, Lengths]:
    """The same for one sequence. A sentence is too little work to pay for cutting it into runs."""
    size = len(steps)
    if not 0 < size <= RUN_STEPS:
        return score_steps(weights, n_states, [steps])
    scores = np.zeros((size, n_states))
    _score_run(weights, steps, 0, [size], scores)
    return scores, Lengths([size], size)


def score_text(
    weights: PairWeights, n_states: int, describer: Describer, text: Sentences
) -> Floats:
    """Most names occur many times, so each gets a row of scores, and a step adds up its rows."""
    rows, size = BlockRows(n_states), _CELLS // (n_states + _SPELLING_CELLS) + 1
    runs, scores = describer.runs(text, size), np.empty((text.steps.n_steps, n_states))

    def loop(part: int, n_parts: int, cancelled: Mask) -> None:
        for index in range(part, len(runs), n_parts):
            if cancelled[0]:
                return
            names, places = runs[index]()
            found, ones = weights.vocabulary.find(names), np.ones(names.size, np.int64)
            table = np.zeros((names.size + rows.size, n_states))
            _add_scores(*weights.pairs, weights.values, found, ALL_ONES, ones, table)
            room, own = rows.room(len(places)), scores[index * size :][:size].reshape(-1)
            Block.of_rows(places * n_states).score(rows, table.reshape(-1), room)
            own[:] = room[: len(own)]

    share_out(loop, len(runs), _NANOSECONDS_A_STEP * len(scores))
    return scores


def _score_run(
    weights: PairWeights, run: list[Step], first: int, lengths: list[int], scores: Floats
) -> None:
    vocabulary, pairs, table = weights
    if not _score_plain(id(run), len(run), PLAIN_TYPES, *vocabulary.table, *pairs, table, scores):
        names, values, sizes = read_in_python(run, first, lengths)
        _add_scores(*pairs, table, vocabulary.find(names), values, sizes, scores)


@kernel
def _score_plain(
    steps: int,
    n_steps: int,
    plain_types: Integers,
    known: Bytes,
    known_bounds: Integers,
    slots: Integers,
    pair_bounds: Integers,
    pair_labels: Codes,
    weights: Floats,
    scores: Floats,
) -> bool:
    """Three kernels in one call, since a sentence is too little work to pay for three."""
    is_plain, data, bounds, values, sizes = read_plain(steps, n_steps, plain_types)
    if is_plain:
        codes = np.empty(len(bounds) - 1, np.int32)
        adds = not is_plain  # For a constant, Numba would compile the look-up once more.
        look_up(data, bounds, known, known_bounds, slots, len(known_bounds) - 1, adds, codes)
        _add_scores(pair_bounds, pair_labels, weights, codes, values, sizes, scores)
    return is_plain


@bare_kernel
def lower_first_steps(scores: Floats, offsets: Integers, amounts: Floats) -> None:
    """Take an amount off every path of each sequence, unless it is -inf."""
    for sequence, amount in enumerate(amounts):
        for state in range(scores.shape[1] if amount > -np.inf else 0):
            scores[offsets[sequence], state] -= amount


@bare_kernel
def _add_scores(
    pair_bounds: Integers,
    pair_labels: Codes,
    weights: Floats,
    codes: Codes,
    values: Floats,
    sizes: Integers,
    scores: Floats,
) -> None:
    """Add each step's weights to its row of scores. A negative code has none."""
    bounds, labels, weight = scalars(pair_bounds), scalars(pair_labels), scalars(weights)
    last = 0
    for step, size in enumerate(sizes):
        row = scalars(scores) + step * scores.shape[1]
        first, last = last, last + size
        for index in range(first, last):
            prefetch(bounds + max(codes[min(index + 2 * _LOOK_AHEAD, len(codes) - 1)], 0))
            ahead = bounds[max(codes[min(index + _LOOK_AHEAD, len(codes) - 1)], 0)]
            prefetch(labels + ahead)
            prefetch(weight + ahead)
            code, value = codes[index], values[index] if len(values) else 1.0
            if code >= 0:
                for pair in range(bounds[code], bounds[code + 1]):
                    row[labels[pair]] += weight[pair] * value
