"""The scores that a trained model gives to new steps."""

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.engine.kernels.compiling import bare_kernel, kernel
from hmmbench.engine.simd.memory import scalars
from hmmbench.engine.threads import available_threads, run_parts
from hmmbench.models.crf.attributes import Attributes, Features, Step, read_in_python, runs_of_steps
from hmmbench.models.crf.instructions import prefetch
from hmmbench.models.crf.pairs import PairWeights
from hmmbench.models.crf.pickled import pickled, read_pickle
from hmmbench.models.crf.vocabulary import Bytes, look_up

_LOOK_AHEAD = 12
# Reading Python's strings holds the interpreter lock for half of the time, so more would wait.
_MOST_THREADS = 3


def score_steps(
    weights: PairWeights, n_states: int, features: Features | Attributes
) -> tuple[Floats, Lengths]:
    """Return a row of scores for each step, and how the steps divide into sequences."""
    if isinstance(features, Attributes):
        names, codes, values, bounds, steps = features
        scores = np.zeros((steps.n_steps, n_states))
        codes = weights.vocabulary.find(names)[codes]
        _add_scores(*weights.pairs, weights.values, codes, values, np.diff(bounds), scores)
        return scores, steps

    lengths: list[int] = []
    runs = list(runs_of_steps(features, lengths))
    steps = Lengths(lengths, sum(lengths))
    scores = np.zeros((steps.n_steps, n_states))
    if len(runs) == 1:
        _score_run(weights, *runs[0], lengths, scores)
        return scores, steps
    n_threads = min(len(runs), _MOST_THREADS, available_threads())

    def task(thread: int, cancelled: Mask) -> None:
        for run, first in runs[
            len(runs) * thread // n_threads : len(runs) * (thread + 1) // n_threads
        ]:
            if not cancelled[0]:
                _score_run(weights, run, first, lengths, scores[first:])

    run_parts(task, n_threads, False)
    return scores, steps


def _score_run(
    weights: PairWeights, run: list[Step], first: int, lengths: list[int], scores: Floats
) -> None:
    vocabulary, pairs, table = weights
    plain, known = pickled(run), vocabulary.table
    if not (plain and _score_pickle(plain[0], plain[1], *known, *pairs, table, scores)):
        names, values, sizes = read_in_python(run, first, lengths)
        _add_scores(*pairs, table, vocabulary.find(names), values, sizes, scores)


@kernel
def _score_pickle(
    source: Bytes,
    sizes: Integers,
    known: Bytes,
    known_bounds: Integers,
    slots: Integers,
    pair_bounds: Integers,
    pair_labels: Codes,
    weights: Floats,
    scores: Floats,
) -> bool:
    """Three kernels in one call, since a sentence is too little work to pay for three."""
    is_plain, data, bounds, values = read_pickle(source, sizes)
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
