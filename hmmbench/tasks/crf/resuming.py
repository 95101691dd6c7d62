"""Fitting a CRF of text to more text, without losing what it knew.

The objective has one optimum, so a fit to a few sentences forgets the old model wherever the two
overlap. The result is therefore a weighted mean of the old weights and the fitted ones.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import ModelError
from hmmbench.data.formats.batch import Batch
from hmmbench.data.parts import Parts
from hmmbench.models.chain import Chain
from hmmbench.models.crf.census import summed
from hmmbench.models.crf.model import CRF, assembled, dismantled
from hmmbench.models.crf.pairs import PairWeights
from hmmbench.models.crf.training import CRFFit
from hmmbench.models.crf.vocabulary import NameIndex
from hmmbench.tasks.census import Census
from hmmbench.tasks.crf.training import fit_weights, lexicon_counts, scheme_of


def fit_further(
    model: CRF,
    pool: Parts[Batch],
    census: Census,
    keep: float | None,
    callback: Callable[[Any], bool | None] | None,
    recipe: dict[str, Any],
) -> CRFFit:
    """By default ``keep`` is the old text's share of all the text, or 0 if the new includes it."""
    weights, describer = dismantled(model)
    assert describer is not None
    labels = list(dict.fromkeys(describer.task.labels or model.states))
    scheme = scheme_of(pool, labels, describer.task.kind)
    if tuple(scheme.states) != model.states:
        raise ModelError("The CRF's states are not those that training gives its labels.")
    old, new = Counter(describer.counts), lexicon_counts(pool, scheme)
    if keep is None:
        keep = 0 if old <= new else old.total() / (old.total() + new.total())
    # The scheme's corrections are made again after the fit.
    moves = _moves(model) - np.nan_to_num(scheme.corrections(), neginf=0)
    initial = assembled(weights, _chain(np.where(np.isinf(moves), 0, moves), model))

    def mixed(fit: CRFFit) -> CRFFit:
        return CRFFit(lambda: _mean(model, fit.model, keep), fit.history, fit.reason)

    # With the larger of each count, text that the model has seen is not counted twice.
    describer = replace(describer, counts=old | new)
    watch = callback and (lambda fit: callback(mixed(fit)))
    return mixed(fit_weights(pool, census, scheme, describer, watch, recipe, initial))


def _mean(old: CRF, new: CRF, keep: float) -> CRF:
    if not keep:
        return new
    names, n_states, keys, values = NameIndex(), len(old.states), [], []
    for model, share in ((old, keep), (new, 1 - keep)):
        vocabulary, pairs, weights = dismantled(model)[0]
        attributes = names.add(vocabulary.strings).astype(np.int64)[pairs.attributes]
        keys.append(attributes * n_states + pairs.labels)
        values.append(share * weights)
    distinct, totals = summed(np.concatenate(keys), np.concatenate(values))
    attributes, labels = np.divmod(distinct, n_states)
    moves = _moves(old) if keep == 1 else keep * _moves(old) + (1 - keep) * _moves(new)
    mean = PairWeights.of(names.strings, attributes, labels, totals)
    return assembled(mean, _chain(moves, old), dismantled(new)[1])


def _moves(model: CRF) -> Floats:
    """The last row starts, and the last column ends."""
    return np.block([[model.transition, model.end[:, None]], [model.start, np.zeros(1)]])


def _chain(moves: Floats, model: CRF) -> Chain:
    return Chain(moves[:-1, :-1], moves[-1, :-1], moves[:-1, -1], model.states)
