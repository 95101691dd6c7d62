"""Which weights a fit has, and the fewer, better scaled variables that stand for them.

Attributes that occur in just the same places, as most rare ones do, have equal weights at the
optimum. So n of them share one variable, and only the first takes part in the sums, with n times
the weight. The variable is scaled so that the penalties keep their form.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.errors import DataError, HMMError
from hmmbench.core.names import Alphabet, sorted_names
from hmmbench.models.chain import Chain
from hmmbench.models.crf.blocks import BlockLayout
from hmmbench.models.crf.census import PairCensus, mixed, summed
from hmmbench.models.crf.model import CRF, assembled, dismantled
from hmmbench.models.crf.pairs import Pairs, PairWeights, check_states

Move = tuple[Hashable | None, Hashable | None]


@dataclass(frozen=True)
class Selection:
    """The arguments of `train_crf` that say which weights there are."""

    initial: CRF | None
    forbidden: list[Move]
    all_pairs: bool
    all_moves: bool
    min_count: float
    states: Alphabet | None = None


class Variables:
    """First those of the pairs, then those of the moves.

    Attributes:
        initial: Their values at the start.
        n_shared: How many weights each one stands for.
        scales: What each is multiplied by to give the sum of those weights.
        chain: The start, the end, and the moves that have no variable.
        is_free: Which moves have one.
        fixed: The weights of the initial model's attributes that the data lack.
    """

    def __init__(self, census: PairCensus, selection: Selection) -> None:
        old, self.vocabulary = selection.initial, census.vocabulary
        self.states = _states(census, old, selection.states)
        n_states, n_present = len(self.states), census.vocabulary.size
        keys = _chosen_pairs(census, self.states, selection)
        values, signatures = np.zeros(len(keys)), census.signatures
        if old is not None:
            keys, values, signatures = _with_old(census, keys, old, n_states)
        self._attributes, self._labels = np.divmod(keys, n_states)
        n_fitted = int(self._attributes.searchsorted(n_present))
        owners, self.fixed = self._attributes[:n_fitted], values[n_fitted:]

        leaders = _leaders(signatures)
        leads = np.flatnonzero(leaders[owners] == owners)
        pairs = Pairs.of(owners[leads], self._labels[leads], self.vocabulary.size)
        ranks = np.arange(n_fitted) - Pairs.of(owners, owners, n_present).bounds[owners]
        self._variable_of_pair = pairs.bounds[leaders[owners]] + ranks
        uses = np.pad(census.uses, (0, self.vocabulary.size - n_present))
        self.layout = BlockLayout(pairs, uses, n_states)

        self.chain, self.is_free = _moves(census, self.states, selection)
        ones = np.ones(np.count_nonzero(self.is_free))
        self.n_shared = np.concatenate([np.bincount(leaders)[owners[leads]], ones])
        # An attribute of large values, such as a price, gets a variable in units that suit it.
        mean_squares = np.maximum(census.squares / census.uses, 1)[owners[leads]]
        self.scales = np.sqrt(self.n_shared / np.concatenate([mean_squares, ones]))
        totals = np.bincount(self._variable_of_pair, values[:n_fitted], len(leads))
        self.initial = np.concatenate([totals, self.chain.transition[self.is_free]]) / self.scales

    def transition(self, x: Floats) -> Floats:
        transition = self.chain.transition.copy()
        transition[self.is_free] = x[len(self.layout.places) :]
        return transition

    def model(self, x: Floats) -> CRF:
        values = (x * self.scales / self.n_shared)[self._variable_of_pair]
        weights = PairWeights.of(
            self.vocabulary.strings, self._attributes, self._labels, np.append(values, self.fixed)
        )
        chain = Chain(self.transition(x), self.chain.start, self.chain.end, self.states.names)
        return assembled(weights, chain)


def _states(census: PairCensus, old: CRF | None, given: Alphabet | None) -> Alphabet:
    if not census.states:
        raise DataError("Every label is missing, so there is nothing to learn from.")
    listed = sorted_names(census.states) if given is None else given.names
    for label in census.states.keys() - {*listed}:
        raise DataError(f"The data hold the label {label!r:.60}, which is not among states.")
    names = dict.fromkeys([*(old.states if old else ()), *listed])
    check_states(len(names))
    return Alphabet(names, "label")


def _chosen_pairs(census: PairCensus, states: Alphabet, selection: Selection) -> Integers:
    keys, masses = census.pairs(states)
    if selection.all_pairs and not selection.min_count:
        arguments.affordable("all_pairs", 30 * census.vocabulary.size * len(states))
        return np.arange(census.vocabulary.size * len(states))
    return keys[masses >= selection.min_count]


def _with_old(
    census: PairCensus, keys: Integers, old: CRF, n_states: int
) -> tuple[Integers, Floats, Integers]:
    """Add an earlier model's pairs. Attributes share variables only if these agree too."""
    vocabulary, pairs, values = dismantled(old)[0]
    attributes = census.vocabulary.add(vocabulary.strings).astype(np.int64)[pairs.attributes]
    both = np.concatenate([keys, attributes * n_states + pairs.labels])
    keys, values = summed(both, np.concatenate([np.zeros(len(keys)), values]))
    signatures = np.pad(census.signatures, (0, census.vocabulary.size - len(census.signatures)))
    np.add.at(signatures, keys // n_states, mixed(keys % n_states + 1))
    return keys, values, signatures[: len(census.signatures)]


def _leaders(signatures: Integers) -> Integers:
    """For each attribute, the first one with the same signature."""
    order = np.argsort(signatures)
    in_order = signatures[order]
    firsts = np.flatnonzero(np.diff(in_order, prepend=in_order[:1] ^ 1))
    leaders = np.empty_like(order)
    leaders[order] = np.minimum.reduceat(order, firsts).repeat(np.diff(firsts, append=len(order)))
    return leaders


def _moves(census: PairCensus, states: Alphabet, selection: Selection) -> tuple[Chain, Mask]:
    n_states, old = len(states), selection.initial
    scores = np.zeros((n_states + 1, n_states + 1))  # The last row starts; the last column ends.
    if old is not None:
        n = len(old.states)
        scores[:n, :n], scores[-1, :n], scores[:n, -1] = old.transition, old.start, old.end
    codes = {**states.codes, None: n_states}
    for source, target in selection.forbidden:
        if source not in codes or target not in codes:
            raise HMMError(
                f"forbidden holds {(source, target)!r:.60}, but the labels are {states.describe()}."
            )
        scores[codes[source], codes[target]] = -np.inf
    transition = scores[:-1, :-1]
    is_free = (transition != 0) | (selection.all_moves and not selection.min_count)
    for (source, target), count in census.moves.items():
        is_free[codes[source], codes[target]] |= count >= selection.min_count
    return Chain(transition, scores[-1, :-1], scores[:-1, -1]), is_free & (transition > -np.inf)


def checked_moves(forbidden: Iterable[Move]) -> list[Move]:
    moves = arguments.listed(forbidden)
    for move in moves:
        if not (
            isinstance(move, tuple | list)
            and len(move) == 2
            and all(isinstance(label, Hashable) for label in move)
        ):
            raise HMMError(
                f"forbidden holds {move!r:.60}, expected pairs of labels such as ('O', 'I'), "
                "with None for the start or the end."
            )
    return moves
