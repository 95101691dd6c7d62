"""From counts to the probabilities of a tagger or segmenter."""

from collections import Counter

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.models.hmm.unknown import UNKNOWN
from hmmbench.tasks.text.lexicon import smoothed_lexicon
from hmmbench.tasks.text.segmentation import CLOSING, OPENING
from hmmbench.tasks.text.spans import legal_moves
from hmmbench.tasks.text.states import Pairs, States

# Witten and Bell's smoothing: what a row's fallback counts for, per distinct successor seen.
_FALLBACK_WEIGHT = 5.0
_LABEL_FALLBACK_WEIGHT = 2.0
# What a plain label's state counts for a symbol it never had, so that no text is impossible.
_FLOOR = 1e-4


def count_moves(paths: Sequences, n_states: int) -> Integers:
    """Count transitions, shape (K + 1, K + 1): the last row is starts, the last column ends."""
    joined = np.insert(paths.values.astype(np.int64), paths.offsets, n_states)
    size = n_states + 1
    return np.bincount(joined[:-1] * size + joined[1:], minlength=size**2).reshape(size, size)


def text_parameters(states: States, pairs: Pairs, moves: Integers) -> tuple[Parameters, list[str]]:
    """Return a model's parameters and symbols, from its corpus's ``pairs`` and ``moves``."""
    symbols, counts = _emission_counts(states, pairs)
    sizes = counts.sum(axis=1)
    chain = _transitions(states, moves, sizes)
    if states.kind == "segment":
        chain = _without_edge_effects(chain, moves)
    elif (legal := legal_moves(states.outputs, moves)) is not None:
        # A label that the corpus leaves with no legal way on keeps the ways that it had.
        chain *= legal | ~legal.any(axis=1, keepdims=True)
        chain /= chain.sum(axis=1, keepdims=True)
    emission = counts / sizes[:, None]
    return Parameters(chain[-1, :-1], chain[:-1, :-1], emission, chain[:-1, -1]), symbols


def _emission_counts(states: States, pairs: Pairs) -> tuple[list[str], Floats]:
    kept: Counter[tuple[str, str]] = Counter()
    for (symbol, label), count in pairs.items():
        kept[symbol, states.kept(label)] += count
    labels = list(states.labels)
    lexicon = smoothed_lexicon(states.kind, kept, labels)
    symbols, columns = np.nonzero(lexicon.counts)
    rows = [
        states.code(lexicon.examples[symbol], labels[column], symbol < lexicon.n_words)
        for symbol, column in zip(symbols.tolist(), columns.tolist(), strict=True)
    ]
    counts = np.zeros((len(states.names), len(lexicon.symbols)))
    counts[: len(set(states.outputs))] = _FLOOR
    counts[rows, symbols] += lexicon.counts[symbols, columns]
    # A group's state is left with nothing if all its words have states of their own.
    counts[~counts.any(axis=1), lexicon.symbols.index(UNKNOWN)] = _FLOOR
    return lexicon.symbols, counts


def _transitions(states: States, moves: Integers, sizes: Floats) -> Floats:
    """Back off from P(state | state) to P(label | state) P(state | label, previous label)."""
    owner = np.array([*map(states.labels.get, states.owners), len(states.labels)])
    member = np.eye(len(states.labels) + 1)[owner]
    sizes = np.append(sizes, moves[-1].sum())
    label_sizes = sizes @ member

    allowed = _allowed(states) * label_sizes
    unigram = allowed / allowed.sum(axis=1, keepdims=True)
    label_label = _blend(member.T @ moves @ member, unigram, _LABEL_FALLBACK_WEIGHT)
    label_state = _blend(member.T @ moves, label_label[:, owner] * sizes / label_sizes[owner])
    state_label = _blend(moves @ member, label_label[owner])
    totals = (label_state @ member)[:, owner]
    within_label = label_state / np.where(totals > 0, totals, 1)
    return _blend(moves.astype(np.float64), state_label[:, owner] * within_label[owner])


def _without_edge_effects(chain: Floats, moves: Integers) -> Floats:
    """Make a sequence's edges like any other boundary between words.

    Text to segment is cut at spaces and line breaks, which seldom fall where sentences end.
    """
    closes = chain[:-1, -1] > 0
    word_counts = moves[:-1].sum(axis=1) * closes
    stop = moves[-1].sum() / (word_counts.sum() + 1)
    onward = chain[:-1, :-1] + np.outer(chain[:-1, -1], chain[-1, :-1])
    even = np.zeros_like(chain)
    even[:-1, -1] = stop * closes
    even[:-1, :-1] = onward * (1 - even[:-1, -1:])
    even[-1, :-1] = (chain[-1, :-1] + word_counts @ onward / word_counts.sum()) / 2
    return even


def _allowed(states: States) -> Mask:
    """Which label may follow which; the last stands for the edge of a sequence."""
    size = len(states.labels) + 1
    allowed = np.ones((size, size), np.bool_)
    if states.kind == "segment":
        closes = np.array([*(label[0] in CLOSING for label in states.labels), True])
        opens = np.array([*(label[0] in OPENING for label in states.labels), True])
        allowed &= closes[:, None] == opens
    allowed[-1, -1] = False
    return allowed


def _blend(counts: Floats, fallback: Floats, weight: float = _FALLBACK_WEIGHT) -> Floats:
    prior = weight * np.maximum(np.count_nonzero(counts, axis=1, keepdims=True), 1)
    blend: Floats = (counts + prior * fallback) / (counts.sum(axis=1, keepdims=True) + prior)
    return blend
