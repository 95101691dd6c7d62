"""Estimation from labelled sequences, by counting."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats
from hmmbench.core.channels import Channels
from hmmbench.core.errors import DataError, HMMError
from hmmbench.core.groups import Groups
from hmmbench.core.names import Alphabet, sorted_names
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task
from hmmbench.data.channels import Flat, encode_flat, flattened
from hmmbench.data.encoding import (
    Form,
    Names,
    Observations,
    condensed,
    distinct,
    encode_names,
    flatten,
)
from hmmbench.data.parts import Parts
from hmmbench.data.portions import Portion, is_spread, portions
from hmmbench.engine.expectation import Counts
from hmmbench.models.hmm.counting import labelled_counts
from hmmbench.models.hmm.maximisation import Update, estimated
from hmmbench.models.hmm.model import HMM, assembled
from hmmbench.models.hmm.naming import Naming
from hmmbench.models.hmm.narrowing import Narrowed, is_worth_narrowing
from hmmbench.models.hmm.packed import PackedModel, packed_tables

_Found: TypeAlias = set[Any] | range | Channels[Any]
# The codes of symbols and of labels, and the weights.
_Coded: TypeAlias = tuple[Sequences, Sequences, Floats | None]
_MANY_SYMBOLS = 10_000


class _Flat(NamedTuple):
    symbols: Flat
    states: Names | Sequences
    weights: Any


def estimate(
    observations: Observations,
    labels: Observations = None,
    pseudocount: float = 0,
    start: str = "first",
    end: bool = False,
    states: Iterable[Hashable] | None = None,
    symbols: Iterable[Hashable] | None = None,
    *,
    weights: Any = None,
    context: int = 0,
) -> HMM:
    """Return the model that makes the labelled sequences most probable.

    A row with no count is uniform.

    Args:
        observations: Data as `HMM` takes them, or `Chunked`, or a Dask bag of sequences.
        labels: The state of every step, shaped like ``observations``. Leave it out for a
            DataFrame with a state column, sentences of (word, tag) pairs,
            or chunks or a bag of (observations, labels).
        pseudocount: Added to every count.
        start: Count each sequence's "first" state, or every label for the "marginal" share.
        end: Whether to estimate end probabilities.
        states: The names, in order. By default those that occur, sorted.
        symbols: Likewise.
        weights: How many times each sequence counts.
        context: How many of the symbols before it each symbol depends on, besides the state.
    """
    pseudocount = arguments.non_negative("pseudocount", pseudocount)
    arguments.choice("start", start, ("first", "marginal"))
    if not isinstance(end, bool | np.bool_):
        raise HMMError(f"end is {end!r:.60}, expected True or False.")
    task = context_task(context)
    state_names = None if states is None else Alphabet(states, "state")
    symbol_names = None if symbols is None else Alphabet(symbols, "symbol")
    given = portions(observations, labels, weights, paired=labels is None)
    parts = given.map(partial(_flat, symbol_names, state_names))
    if symbol_names is None:
        symbol_names = inferred_alphabet(parts, 0, "symbol")
    if state_names is None:
        state_names = inferred_alphabet(parts, 1, "state")
    n_states, groups = len(state_names), symbol_names.groups(context)
    n_columns = groups.n_columns if groups else len(symbol_names)
    arguments.affordable("A model with so many names", 3 * n_states * (n_states + n_columns))
    count = partial(_count, n_states, groups, bool(end), start == "marginal")
    coded, n_symbols = partial(_coded, symbol_names, state_names), len(symbol_names)
    if n_symbols > _MANY_SYMBOLS and not (pseudocount or groups or is_spread(observations)):
        model = _of_many_symbols(count, n_states, n_symbols, bool(end), parts.total(coded))
    else:
        counts = parts.total(lambda part: count(n_symbols, *coded(part)))
        model = estimated(counts, pseudocount, groups)
    return assembled(model, Naming(state_names, symbol_names, task))


def _of_many_symbols(
    count: Callable[..., Counts], n_states: int, n_symbols: int, has_end: bool, coded: _Coded
) -> PackedModel:
    """Where there is little data, work only on the symbols that occur."""
    shapes = (1, n_states), (n_states, n_states + has_end), (n_states, n_symbols)
    start, leaving, emission = (np.broadcast_to(1 / shape[1], shape) for shape in shapes)
    uniform, (data, *rest) = packed_tables(start.copy(), leaving.copy(), emission, None), coded
    if not is_worth_narrowing(uniform, data, Update()):
        return estimated(count(n_symbols, *coded), 0, None)
    narrow = Narrowed(uniform, data)
    counts = count(narrow.model.n_columns, narrow.data, *rest)
    return narrow.widened(Update().apply(counts, narrow.model))


def context_task(context: int) -> Task | None:
    """What a model with that context must remember."""
    return Task(context=int(context)) if arguments.whole_number("context", context, 0) else None


def inferred_alphabet(parts: Parts[Any], field: int, kind: str) -> Alphabet:
    """The names that occur in that field of the parts, sorted; for codes, all up to the last."""
    return Alphabet(
        _in_order(kind, parts.total(lambda part: _occurring(part[field]), _union)), kind
    )


def _in_order(kind: str, names: _Found) -> Iterable[Any]:
    if isinstance(names, Channels):
        return names.map(partial(_in_order, kind))
    if not names:
        raise DataError(f"There are no {kind}s: all are missing.")
    return names if isinstance(names, range) else sorted_names(names)


def _occurring(given: Flat) -> _Found:
    if isinstance(given, Channels):
        return given.map(_occurring)
    return range(given.n_codes) if isinstance(given, Sequences) else distinct(given)


def _union(left: _Found, right: _Found) -> _Found:
    if isinstance(left, Channels) or isinstance(right, Channels):
        channels, other = (left, right) if isinstance(left, Channels) else (right, left)
        return cast(Channels[Any], channels).map(_union, cast(Channels[Any], other))
    if isinstance(left, range) and isinstance(right, range):
        return max(left, right, key=len)
    return {*left, *right}


def _flat(symbols: Alphabet | None, states: Alphabet | None, part: Portion) -> _Flat:
    x, labels, weights = part
    if labels is None:
        from hmmbench.data.formats.frames import with_labels

        x, labels = with_labels(x)
    if labels is None:
        raise DataError("labels are needed to count; without them, use baum_welch or learn.")
    known = flatten(labels, states)
    first = next(iter(x.values())) if isinstance(x, Channels) else x
    if isinstance(first, Sequences) and isinstance(known, Names):
        codes = np.asarray(known.items)
        if codes.dtype.kind in "iu":  # Beside codes, whole numbers are codes too.
            known = Sequences(codes, known.lengths)
    is_one_sequence = isinstance(known, Names) and known.form is Form.SEQUENCE
    return _Flat(flattened(x, symbols, may_guess=not is_one_sequence), condensed(known), weights)


def _coded(symbols: Alphabet, states: Alphabet, part: _Flat) -> _Coded:
    data = encode_flat(part.symbols, symbols)
    labels = encode_names(part.states, states).cut_like(data)
    return data, labels, arguments.sequence_weights(part.weights, len(data))


def _count(
    n_states: int,
    groups: Groups | None,
    has_end: bool,
    marginal_start: bool,
    n_symbols: int,
    data: Sequences,
    labels: Sequences,
    weights: Floats | None,
) -> Counts:
    shape = n_states, n_symbols
    return labelled_counts(data, labels, weights, shape, groups, has_end, marginal_start)
