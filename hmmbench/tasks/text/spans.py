"""Labels that mark spans, as B-PER and I-PER do: where the spans are, and which moves are legal.

A label is O, or a position with an optional type. The positions are Beginning, Inside (or Middle),
End (or Last) and Single (or Unit).
"""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.data.formats.batch import Column

_LABEL = re.compile(r"O|([BIMELSU])(?:-(.+))?")
_SYNONYMS = {"M": "I", "L": "E", "U": "S"}
# Without a type, only these are spans: S, E, I alone could be the states of an epidemic.
_UNTYPED = ({*"BIO"}, {*"BIES"})


def label_parts(label: Any) -> tuple[str, str]:
    """Return a label's position and type. What is no span's label counts as O."""
    found = _LABEL.fullmatch(str(label))
    return (_SYNONYMS.get(found[1], found[1]), found[2] or "") if found and found[1] else ("O", "")


def marks_spans(labels: Sequence[Any]) -> bool:
    """Whether a model's labels follow BIO, BIOES or one of their kin."""
    if not all(_LABEL.fullmatch(str(label)) for label in labels):
        return False
    places, types = map(set, zip(*map(label_parts, labels), strict=True))
    if types - {""}:
        return bool(places & {"B", "I"}) or places == {"S", "O"}
    return any(needed <= places for needed in _UNTYPED)


def extends_span(before: Sequence[Any], after: Sequence[Any]) -> Mask:
    """Return whether a step labelled ``after[j]`` carries on the span of one with ``before[i]``."""
    open_types = [kind if place in "BI" else None for place, kind in map(label_parts, before)]
    rows = [
        [place in "IE" and kind == own for place, kind in map(label_parts, after)]
        for own in open_types
    ]
    return np.array(rows, np.bool_)


def span_edges(labels: Column, lengths: Integers) -> tuple[Mask, Mask]:
    """Return whether a span starts, and whether one ends, at each step. A gap counts as O.

    As in the CoNLL shared tasks and seqeval, an I or E that continues no span starts one.
    """
    names, codes = [*labels.names, "O"], labels.codes
    inside = np.array([label_parts(name)[0] != "O" for name in names])[codes]
    joined = extends_span(names, names)[np.roll(codes, 1), codes]
    joined[lengths.cumsum() - lengths] = False
    return inside & ~joined, inside & ~np.roll(joined, -1)


def spans(labels: Column, lengths: Integers) -> set[tuple[int, int, str]]:
    """Return each span's first step, last step and type."""
    firsts, lasts = map(np.flatnonzero, span_edges(labels, lengths))
    types = labels.renamed([label_parts(name)[1] for name in labels.names]).take(firsts).cells()
    return set(zip(firsts.tolist(), lasts.tolist(), types, strict=True))


def legal_moves(labels: Sequence[Any], moves: Floats | Integers) -> Mask | None:
    """Return which label may follow which, or None if the labels mark no spans.

    Args:
        labels: The label of each of K states.
        moves: How common each move is, shape (K + 1, K + 1): the last row is starts and the last
            column ends, as in the result. It tells IOB1, where I opens a span and B only parts
            two of a type, from the usual BIO.
    """
    distinct = Column.of([*labels, "O"])
    if not marks_spans(list(dict.fromkeys(labels))):
        return None
    carries_on = extends_span(distinct.names, distinct.names)[
        np.ix_(distinct.codes, distinct.codes)
    ]
    places, types = map(np.array, zip(*map(label_parts, [*labels, "O"]), strict=True))
    begins, inside, closing = places == "B", places == "I", places == "E"
    if closing.any():
        # A span that is open must go on, and only one that is open may.
        return np.asarray(carries_on | ~((begins | inside)[:, None] | inside | closing))
    from_outside = moves[places == "O"].sum(axis=0)
    if from_outside[inside].sum() > 2 * from_outside[begins].sum():
        return np.asarray(~begins | ((begins | inside)[:, None] & (types[:, None] == types)))
    legal: Mask = carries_on | ~(inside & np.isin(types, types[begins]))
    return legal
