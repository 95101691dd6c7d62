"""What a trained model remembers about the text or files that it reads."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from hmmbench.core.errors import ModelError

Kind: TypeAlias = Literal["tag", "segment"]
Unit: TypeAlias = Literal["words", "characters", "letters"]
Tagset: TypeAlias = Literal["upos", "xpos"]
Format: TypeAlias = Literal[
    "conllu", "columns", "tagged", "text", "fasta", "csv", "tsv", "wide", "chromhmm"
]
Residues: TypeAlias = Literal["dna", "rna", "protein"]

MAX_KMER = 8
_MAX_BIN_SIZE = 10**9
# A segmenter's labels: the beginning, middle or end of a word, or a single-character word.
POSITIONS = ("B", "M", "E", "S")


@dataclass(frozen=True)
class Task:
    """How files become a model's symbols, and what its states stand for.

    Attributes:
        kind: Set for a tagger or segmenter, which accepts words that it never saw.
        unit: What a symbol of plain text is. "letters" folds case and reads
            each run of other characters as one space.
        tags: The CoNLL-U column that holds the labels.
        alphabet: What a FASTA file's letters are.
        kmer: How many FASTA letters make one symbol; the windows overlap. `--kmer` sets
            ``context`` instead, unless it is 1.
        labels: The label of each state, where several states share a label.
        format: The layout that was named in training. It settles a file that fits several.
        sequence_column: A column that was named in training, as are the next three.
            A later table is read by it, if it has such a column.
        context: How many of the symbols before it each symbol depends on, besides the state.
        bin_size: The bases in a step of ChromHMM's files, if it was named in training.
    """

    kind: Kind | None = None
    unit: Unit | None = None
    tags: Tagset | None = None
    alphabet: Residues | None = None
    kmer: int | None = None
    labels: tuple[str, ...] | None = None
    format: Format | None = None
    sequence_column: str | None = None
    symbol_columns: tuple[str, ...] | None = None
    state_column: str | None = None
    order_by: str | None = None
    context: int | None = None
    bin_size: int | None = None

    def __post_init__(self) -> None:
        for name, choices in {
            "kind": Kind,
            "unit": Unit,
            "tags": Tagset,
            "alphabet": Residues,
            "format": Format,
        }.items():
            if (value := getattr(self, name)) not in (None, *get_args(choices)):
                expected = " or ".join(get_args(choices))
                raise ModelError(f"The task's {name} is {value!r}, expected {expected}.")
        if self.kmer is not None and not (type(self.kmer) is int and 1 <= self.kmer <= MAX_KMER):
            raise ModelError(f"kmer is {self.kmer!r}, expected 1 to {MAX_KMER}.")
        if self.context is not None and not (
            type(self.context) is int and 1 <= self.context < MAX_KMER
        ):
            raise ModelError(f"context is {self.context!r}, expected 1 to {MAX_KMER - 1}.")
        if self.bin_size is not None and not (
            type(self.bin_size) is int and 1 <= self.bin_size <= _MAX_BIN_SIZE
        ):
            raise ModelError(f"bin_size is {self.bin_size!r}, expected 1 to {_MAX_BIN_SIZE:,}.")
        for name in ("labels", "symbol_columns"):
            if (value := getattr(self, name)) is not None:
                if not (isinstance(value, list | tuple) and all(isinstance(v, str) for v in value)):
                    raise ModelError(f"The task's {name} must be a list of strings.")
                object.__setattr__(self, name, tuple(value))
        for name in ("sequence_column", "state_column", "order_by"):
            if not isinstance(getattr(self, name), str | None):
                raise ModelError(f"The task's {name} must be a string.")
