"""The states, constraints and attributes that suit each kind of labels.

The settings were chosen on the dev part of English EWT, and by cross-validation on its entities
and on the dev part of Chinese GSDSimp. None is a rule for one language.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.batch import Column
from hmmbench.models.crf.text.describer import BIAS
from hmmbench.models.crf.variables import Move
from hmmbench.tasks.text.segmentation import character_labels, word_ends
from hmmbench.tasks.text.spans import extends_span, label_parts, legal_moves, span_edges

_WORDS = f"""
    {BIAS} word lower shape outline prefix1 prefix2 prefix3 prefix4
    suffix1 suffix2 suffix3 suffix4 suffix5 suffix2|initial suffix3|initial
    lower-2 lower-1 lower+1 lower+2 lower-1|lower lower|lower+1 suffix3-1 suffix3+1
    shape-1 shape+1 shape-1|shape shape|shape+1 shape-1|shape|shape+1 lower-1|shape shape|lower+1
    initial-2|initial-1|initial initial|initial+1|initial+2
    labels labels-1 labels+1 labels|shape cases|initial stem|initial sureness|initial
    usual-1|usual usual|usual+1 usual-1|usual|usual+1 labels|lower-1 labels|lower+1
"""
# These help with parts of speech, which depend on words further off than one move reaches.
_GRAMMAR = """
    labels-2 labels+2 labels|labels-1 labels|labels+1 labels|usual+1|usual+2 usual-2|usual-1|labels
    lower|usual-1 lower|usual+1 lower|usual+1|usual+2 lower|usual-1|usual+1 lower|labels+1
    suffix2|usual-1 suffix2|usual+1 lower-2|labels lower+2|labels
    casing|initial|usual casing|initial|initial-1|initial+1
"""
_CHARACTERS = f"""
    {BIAS} word-1 word word+1 word-1|word word|word+1 word-1|word+1
    script script-1|script script|script+1 script-1|script|script+1
    begins inside ends begins|ends|inside begins|ends-1 ends|begins+1 begins-1|ends+1|begins|ends
    places-1 places places+1 places-1|places places|places+1
    opening closing closing-1|opening closing|opening+1
"""
_COLUMN = "{0}-2 {0}-1 {0} {0}+1 {0}+2 {0}-1|{0} {0}|{0}+1 {0}-1|{0}|{0}+1 {0}|lower {0}|shape"
_OPEN = "~open"
# A model learns its training names by heart, and so finds too few in new text.
_OUTSIDE_PENALTY = 0.5


class Tags:
    """A state for each label, and any move between them.

    Attributes:
        n_folds: In how many parts the training data are held out of the lexicon, at least.
        labels: The label of each state.
        forbidden: The moves between states that no data can hold.
    """

    templates = _WORDS + _GRAMMAR
    l2 = 0.4
    n_folds = 10

    def __init__(self, labels: Sequence[str]) -> None:
        self.states, self.labels = list(labels), list(labels)
        self.forbidden: list[Move] = []

    def all_templates(self, column_views: Sequence[str]) -> tuple[str, ...]:
        return tuple(" ".join([self.templates, *map(_COLUMN.format, column_views)]).split())

    def path(self, labels: Column, lengths: Integers) -> Column:
        """Return the state of each step, where it is known."""
        return labels

    def entries(self, symbols: Column, labels: Column) -> Counter[tuple[str, str]]:
        """Return what these steps give to the lexicon."""
        pairs = Counter(zip(symbols.cells(), labels.cells(), strict=True))
        return Counter({pair: count for pair, count in pairs.items() if None not in pair})

    def corrections(self) -> Floats:
        """Return what to add to each trained move. The last row starts; the last column ends."""
        return np.zeros((len(self.states) + 1, len(self.states) + 1))


class Spans(Tags):
    """Labels such as B-PER. If they do not say where a span ends, the states do."""

    templates = _WORDS
    l2 = 0.1

    def __init__(self, labels: Sequence[str], moves: Integers) -> None:
        """``moves`` counts those between the labels, as `legal_moves` takes them."""
        super().__init__(labels)
        self._legal = legal_moves(labels, moves)
        places = [label_parts(label)[0] for label in labels]
        rows = zip(labels, extends_span(labels, labels), strict=True)
        self._split = [] if "E" in places else [label for label, row in rows if row.any()]
        self.states += [label + _OPEN for label in self._split]
        self.labels += self._split
        goes_on = extends_span(self.labels, [*self.labels, "O"])
        self.forbidden = [
            (source, target)
            for (i, source), (j, target) in product(
                enumerate(self.states), enumerate([*self.states, None])
            )
            if self.labels[i] in self._split and goes_on[i, j] != (i >= len(labels))
        ]

    def path(self, labels: Column, lengths: Integers) -> Column:
        codes, is_last = labels.codes, span_edges(labels, lengths)[1]
        is_split = labels.recode([name in self._split for name in labels.names]) == 1
        before_gap = np.roll(codes, -1) == MISSING
        before_gap[lengths.cumsum() - 1] = False
        codes = np.where(
            is_split & before_gap, MISSING, codes + len(labels.names) * (is_split & ~is_last)
        )
        return Column([*labels.names, *(name + _OPEN for name in labels.names)], codes)

    def entries(self, symbols: Column, labels: Column) -> Counter[tuple[str, str]]:
        parts = map(label_parts, labels.names)
        kinds = [kind or ("O" if place == "O" else "I") for place, kind in parts]
        return super().entries(symbols, labels.renamed(kinds))

    def corrections(self) -> Floats:
        """Illegal moves are forbidden only now, because real corpora hold a few."""
        assert self._legal is not None
        owners = [*map(self.labels.index, self.labels), -1]
        penalties = _OUTSIDE_PENALTY * np.array([label == "O" for label in [*self.labels, None]])
        return np.where(self._legal[np.ix_(owners, owners)], -penalties, -np.inf)


class Positions(Tags):
    """A character's place in its word. The states tell long words from short ones."""

    templates = _CHARACTERS
    l2 = 1.0
    n_folds = 30

    def __init__(self) -> None:
        words = [character_labels(length, None) for length in range(1, 6)]
        super().__init__(list(dict.fromkeys(state for word in words for state in word)))
        self.labels = [state[0] for state in self.states]
        allowed: set[Move] = {move for word in words for move in pairwise(word)}
        allowed |= set(product([None, *(w[-1] for w in words)], [None, *(w[0] for w in words)]))
        moves = product([*self.states, None], repeat=2)
        self.forbidden = [(a, b) for a, b in moves if (a, b) not in allowed]

    def entries(self, symbols: Column, labels: Column) -> Counter[tuple[str, str]]:
        text, cuts = "".join(symbols.cells()), np.flatnonzero(word_ends(labels)) + 1
        words = (text[first:last] for first, last in pairwise([0, *cuts.tolist()]))
        tags = labels.renamed([name.partition(":")[2] for name in labels.names]).take(cuts - 1)
        return Counter(zip(words, tags.cells(), strict=True))

    def path(self, labels: Column, lengths: Integers) -> Column:
        return labels.renamed([name.partition(":")[0] for name in labels.names])
