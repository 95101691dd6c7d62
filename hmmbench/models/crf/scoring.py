"""The scores that a trained model gives to new steps."""

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.engine.kernels.compiling import bare_kernel
from hmmbench.engine.simd.memory import scalars
from hmmbench.engine.threads import available_threads, run_parts
from hmmbench.models.crf.attributes import Attributes, Features, read_batch, runs_of_steps
from hmmbench.models.crf.instructions import prefetch
from hmmbench.models.crf.pairs import PairWeights

_LOOK_AHEAD = 12
# Reading Python's strings holds the interpreter lock for a third of the time, so more would wait.
_MOST_THREADS = 3


def score_steps(
    weights: PairWeights, n_states: int, features: Features | Attributes
) -> tuple[Floats, Lengths]:
    """Return a row of scores for each step, and how the steps divide into sequences."""
    find, table = weights.vocabulary.find, (*weights.pairs, weights.values)
    if isinstance(features, Attributes):
        names, codes, values, bounds, steps = features
        scores = np.zeros((steps.n_steps, n_states))
        _add_scores(*table, find(names)[codes], values, np.diff(bounds), scores)
        return scores, steps

    lengths: list[int] = []
    runs = list(runs_of_steps(features, lengths))
    steps = Lengths(lengths, sum(lengths))
    scores = np.zeros((steps.n_steps, n_states))
    if len(runs) == 1:
        names, values, sizes = read_batch(*runs[0], lengths)
        _add_scores(*table, find(names), values, sizes, scores)
        return scores, steps
    n_threads = min(len(runs), _MOST_THREADS, available_threads())

    def task(thread: int, cancelled: Mask) -> None:
        for run, first in runs[
            len(runs) * thread // n_threads : len(runs) * (thread + 1) // n_threads
        ]:
            if not cancelled[0]:
                names, values, sizes = read_batch(run, first, lengths)
                _add_scores(*table, find(names), values, sizes, scores[first:])

    run_parts(task, n_threads, False)
    return scores, steps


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
