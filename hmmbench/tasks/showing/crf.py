"""A CRF's weights as tables, or as JSON."""

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.display.document import Document, Marked, Section, Table
from hmmbench.models.crf.file import chain_entries
from hmmbench.models.crf.model import CRF, dismantled
from hmmbench.models.file import dumps, object_text
from hmmbench.tasks.showing.view import largest, shown

_NAME_WIDTH = 48


def crf_document(model: CRF, top: int) -> Document:
    """List, for each state, its ``top`` moves and attributes."""
    (vocabulary, pairs, values), _ = dismantled(model)
    states, owners = list(map(shown, model.states)), pairs.attributes
    moves, attributes = [], []
    for code, (state, row) in enumerate(zip(states, model.transition, strict=True)):
        best = [i for i in np.argsort(-row, kind="stable")[:top].tolist() if row[i] > -np.inf]
        moves.append([state, _listed([states[i] for i in best], row[best])])
        own = np.flatnonzero(pairs.labels == code)
        own = own[largest(values[own], top)]
        names = [shown(name, _NAME_WIDTH) for name in vocabulary.strings.take(owners[own]).tolist()]
        attributes.append([state, _listed(names, values[own])])
    kind = model.task.kind if model.task else None
    noun = {None: "CRF", "tag": "CRF tagger", "segment": "CRF word segmenter"}[kind]
    n_forbidden = sum(
        np.isinf(scores).sum() for scores in (model.transition, model.start, model.end)
    )
    headline = (
        f"A {noun} with {len(states):,} states, {len(values):,} weights for "
        f"{vocabulary.size:,} attributes, and {n_forbidden:,} forbidden moves."
    )
    sections = [
        Section("Transition", [Table(["state", "the heaviest moves from it"], moves)]),
        Section("Attributes", [Table(["state", "the heaviest attributes"], attributes)]),
    ]
    return Document("Model", [Marked(headline)], sections)


def _listed(names: list[str], weights: Floats) -> str:
    return "  ".join(f"{name} {weight:.2f}" for name, weight in zip(names, weights, strict=True))


def crf_json(model: CRF) -> str:
    """Every parameter. A weight is a list of its attribute, its state and its value."""
    weights = [(*pair, value) for pair, value in model.weights.items()]
    entries = chain_entries(model.chain) | {"weights": weights}
    return object_text(f'"{key}": {dumps(value)}' for key, value in entries.items())
