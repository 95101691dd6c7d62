"""CRFsuite, through python-crfsuite.

It cannot be handed weights. For a chain, it trains a model that has one attribute for each
state and every move, and the weights in that model's file are then overwritten.
"""

import struct
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import pycrfsuite
from numpy.typing import NDArray

from hmmbench.backends.backend import Backend
from hmmbench.core.arrays import Codes, Floats, Integers, log
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.core.training import CRFSettings, LabelledSteps
from hmmbench_adapters._translation import with_ends

# A weight in a model file. Its source is an attribute or, if it is a move, a label.
_FEATURE = np.dtype([("is_move", "<u4"), ("source", "<u4"), ("label", "<u4"), ("weight", "<f8")])
_FEATURES_OFFSET_AT = 28


class _Tagger(NamedTuple):
    tagger: Any
    states: list[str]
    file: bytes  # The tagger reads it where it lies.


class _Corpus(NamedTuple):
    """Sequences as text, and our code for each of CRFsuite's, which count in order of arrival."""

    examples: list[tuple[Any, list[str]]]
    attributes: Integers
    labels: Integers


class CRFsuite(Backend):
    name = "crfsuite"
    library = "python-crfsuite"
    compiles = False

    def affords_chain(self, operation: str, model: ChainParameters, data: StepScores) -> bool:
        return data.values.size <= 300_000  # Each score is an entry of a dict.

    def prepare_chain(self, model: ChainParameters, data: StepScores) -> tuple[_Tagger, list[Any]]:
        states = list(map(str, range(len(model.start))))
        # Each label follows its own attribute, and a weight that came out as 0 would be dropped.
        example = [[state] for state in states * 2], states * 2
        file = bytearray(_trained([example], max_iterations=1))
        features = _features(file)
        moves = model.transition[features["source"], features["label"]]
        features["weight"] = np.where(features["is_move"], moves, 1)
        opened = _Tagger(pycrfsuite.Tagger(), states, bytes(file))
        opened.tagger.open_inmemory(opened.file)
        rows = with_ends(model.start, model.end, data).tolist()
        steps = [dict(zip(states, row, strict=True)) for row in rows]
        return opened, list(map(pycrfsuite.ItemSequence, data.split(steps)))

    def chain_viterbi(self, model: _Tagger, data: list[Any]) -> Integers:
        return np.array([int(label) for items in data for label in model.tagger.tag(items)])

    def chain_marginals(self, model: _Tagger, data: list[Any]) -> Floats:
        tagger, states, _ = model
        found = []
        for items in data:
            tagger.set(items)
            found += [
                tagger.marginal(state, step) for step in range(len(items)) for state in states
            ]
        return np.reshape(found, (-1, len(states)))

    def chain_log_probability(self, model: _Tagger, data: list[Any], labels: Integers) -> Floats:
        found, names = [], map(str, labels)
        for items in data:
            model.tagger.set(items)
            found.append(model.tagger.probability(list(islice(names, len(items)))))
        return log(np.array(found))

    def prepare_crf(
        self, settings: CRFSettings, data: LabelledSteps
    ) -> tuple[CRFSettings, _Corpus]:
        examples = list(zip(*data.as_text(), strict=True))
        return settings, _Corpus(examples, _by_arrival(data.values), _by_arrival(data.labels))

    def crf_train(self, settings: CRFSettings, data: _Corpus) -> tuple[Floats, Floats]:
        # Its own way to show weights, as text, is slow and rounds them.
        features = _features(_trained(data.examples, c2=settings.l2))
        tables = []
        for is_move, sources, size in (
            (False, data.attributes, settings.n_attributes),
            (True, data.labels, settings.n_labels),
        ):
            table, some = (
                np.zeros((size, settings.n_labels)),
                features[features["is_move"] == is_move],
            )
            table[sources[some["source"]], data.labels[some["label"]]] = some["weight"]
            tables.append(table)
        return tables[0], tables[1]


def _by_arrival(codes: Codes) -> Integers:
    found, firsts = np.unique(codes, return_index=True)
    return found[np.argsort(firsts)].astype(np.int64)


def _trained(examples: Iterable[tuple[Any, list[str]]], **settings: Any) -> bytes:
    """Return the file of a model that has a weight for every move."""
    trainer = pycrfsuite.Trainer(verbose=False)
    for items, labels in examples:
        trainer.append(items, labels)
    trainer.set_params({"feature.possible_transitions": True, **settings})
    with TemporaryDirectory() as folder:
        file = Path(folder, "model")
        trainer.train(str(file))
        return file.read_bytes()


def _features(file: bytes | bytearray) -> NDArray[np.void]:
    """Return a view of a model file's weights, which follow a tag, a size and their count."""
    [offset] = struct.unpack_from("<I", file, _FEATURES_OFFSET_AT)
    [count] = struct.unpack_from("<I", file, offset + 8)
    return np.frombuffer(file, _FEATURE, count, offset + 12)
