"""Whole files in memory: as lists of names, or as codes for the harness."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hmmbench.core.channels import Channels
from hmmbench.core.names import Alphabet, sorted_names
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.reading import Expected, Reading
from hmmbench.data.formats.streams import FilePath
from hmmbench.models.hmm.file import load_model
from hmmbench.models.hmm.naming import Naming
from hmmbench.tasks.inputs import DataSource, announced, full_labels, open_source
from hmmbench.tasks.text.segmentation import as_characters
from hmmbench.tasks.vocabulary import Vocabulary


@dataclass(frozen=True)
class Corpus:
    """A file's sequences, ready for `HMM`'s methods, `estimate` and `learn`.

    Attributes:
        names: What the file calls each sequence, or else its line number.
        observations: A list of symbols per sequence; None is a missing one. Several columns
            of symbols give `Channels` of such.
        labels: The same shape, or None if the file has no labels.
    """

    names: list[Any]
    observations: list[list[Any]] | Any
    labels: list[list[Any]] | None


def read(source: DataSource, **reading: Any) -> Corpus:
    """Read a data file in any format that the commands take, with their options by name."""
    with open_source(source, Reading(**reading), Expected()) as opened:
        names: list[Any] = []
        parts: list[Any] = []
        labels = []
        labelled = False
        for batch in announced(opened):
            names += batch.names
            parts.append(batch.observations())
            if batch.labels is not None:
                labels += batch.split(batch.labels.cells())
                labelled |= bool(batch.labels.names)
    first, *rest = parts
    observations = first.map(_joined, *rest) if isinstance(first, Channels) else _joined(*parts)
    return Corpus(names, observations, labels if labelled else None)


def _joined(*batches: list[list[Any]]) -> list[list[Any]]:
    return [sequence for batch in batches for sequence in batch]


@dataclass(frozen=True)
class LabelledCorpus:
    """A labelled file as codes, numbered in the order of the sorted names."""

    name: str
    data: Sequences
    labels: Sequences
    n_states: int
    n_symbols: int


def labelled_corpus(path: FilePath, encoding: str = "utf-8") -> LabelledCorpus:
    """Read any labelled format. Spaced text gives characters labelled B, M, E and S."""
    with open_source(path, Reading(encoding=encoding), Expected()) as opened:
        spaced = opened.format == "text"
        batches = [as_characters(b) if spaced else b.bare() for b in announced(opened)]
    tags = [full_labels(batch) for batch in batches]
    if spaced:
        tags = [column.renamed([label[0] for label in column.names]) for column in tags]
    data, n_symbols = _coded(batches, [batch.symbols for batch in batches])
    labels, n_states = _coded(batches, tags)
    return LabelledCorpus(_case_name(path), data, labels, n_states, n_symbols)


def model_and_data(
    model_path: FilePath, data_path: FilePath, encoding: str = "utf-8"
) -> tuple[str, Parameters, Sequences]:
    """Return a name for the problem, the saved model, and the file as that model's codes."""
    stored = load_model(model_path)
    names = Alphabet(stored.states, "state"), Alphabet(stored.symbols, "symbol")
    vocabulary = Vocabulary(Naming(*names, stored.task))
    with open_source(data_path, Reading(encoding=encoding), vocabulary.expected) as opened:
        data = Sequences.join(
            vocabulary.encode(vocabulary.steps(batch)) for batch in announced(opened)
        )
    return _case_name(data_path), stored.parameters, data


def _coded(batches: list[Batch], columns: list[Column]) -> tuple[Sequences, int]:
    names = sorted_names({name for column in columns for name in column.names})
    codes = {name: code for code, name in enumerate(names)}
    parts = (b.sequences(c.coded(codes)) for b, c in zip(batches, columns, strict=True))
    return Sequences.join(parts), len(names)


def _case_name(path: FilePath) -> str:
    return "stdin" if path == "-" else Path(os.fspath(path).removesuffix(".gz")).stem
