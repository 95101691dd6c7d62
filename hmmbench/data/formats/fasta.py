"""FASTA in, BED out."""

import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Mask
from hmmbench.core.errors import FormatError
from hmmbench.core.sequences import MISSING
from hmmbench.core.task import Format, Residues
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin
from hmmbench.data.formats.bed import Regions, bed_text
from hmmbench.data.formats.streams import Lines, TextFile, fault

LETTERS: dict[Residues, str] = {
    "dna": "ACGT",
    "rna": "ACGU",
    "protein": string.ascii_uppercase + "*-",
}
# IUPAC's ambiguity codes, the X of masked repeats, and alignment gaps.
_AMBIGUOUS = "NRYSWKMBDHVX-."
_INVALID = -2
_MAX_KMERS = 20_000_000
# Some files hold a whole chromosome on one line.
MAX_FASTA_LINE = 500_000_000


@dataclass(frozen=True)
class FastaBatch(Batch):
    """Records with one step a letter; ``gaps`` marks the Ns of a nucleotide alphabet."""

    gaps: Mask

    def annotate(self, labels: Column, confidence: Floats | None) -> Iterator[str]:
        return bed_text(
            self, Column(labels.names, np.where(self.gaps, MISSING, labels.codes)), confidence, 1
        )


@dataclass(frozen=True)
class Fasta:
    """Records of letters, read one or ``kmer`` at a time, and any regions that label them."""

    alphabet: Residues
    kmer: int
    regions: Regions | None = field(default=None, compare=False)
    format: Format = "fasta"

    def describe(self) -> str:
        labels = f", labels from {self.regions.file}" if self.regions else ""
        return f"FASTA ({self.alphabet}{f', {self.kmer}-mers' * (self.kmer > 1)}{labels})"

    def batches(self, file: TextFile) -> Iterator[Batch]:
        batches = read_fasta(file.lines(MAX_FASTA_LINE), file.name, self.alphabet, self.kmer)
        return batches if self.regions is None else _labelled(batches, self.regions)


def _labelled(batches: Iterable[FastaBatch], regions: Regions) -> Iterator[Batch]:
    is_named, batch = False, None
    for batch in batches:
        is_named |= not regions.by_record.keys().isdisjoint(batch.names)
        yield replace(batch, labels=regions.of(batch, batch.gaps))
    if batch is not None and not is_named:
        raise FormatError(
            f"{regions.file} names no record of {batch.origin.file}: it has names like "
            f"{next(iter(regions.by_record))!r:.60}, and the records like {batch.names[0]!r:.60}."
        )


def guess_alphabet(head: list[str], file: str) -> Residues:
    """Tell nucleotides from amino acids by a file's first lines."""
    letters = "".join("".join(line.split()) for line in head if line[0] not in ">;").upper()
    plain = sum(map(letters.count, "ACGTUN-"))
    if set(letters) & set("EFIJLOPQZ*"):
        if plain < 0.9 * len(letters):
            return "protein"
    elif plain + letters.count("X") < 0.5 * len(letters):
        raise FormatError(
            f"{file}: its letters could be nucleotides or amino acids. "
            "Say which with `--alphabet`: dna, rna or protein."
        )
    return "rna" if letters.count("U") > letters.count("T") else "dna"


def alphabet_of(symbols: Iterable[object]) -> tuple[Residues, int]:
    """Return the alphabet and k-mer length that a model's own symbols imply."""
    names = [str(symbol).upper() for symbol in symbols]
    letters = set("".join(names))
    if letters <= set("ACGT"):
        return "dna", len(names[0])
    if letters <= set("ACGU"):
        return "rna", len(names[0])
    # Every letter is then a symbol, and N is one only if the model has it.
    return "protein", len(names[0]) if set(map(len, names)) == {len(names[0])} else 1


def read_fasta(lines: Lines, file: str, alphabet: Residues, kmer: int) -> Iterator[FastaBatch]:
    """Yield records in upper case. Step i is the k-mer that starts at letter i.

    A k-mer is missing if it holds an ambiguity code or runs off its record's end.
    """
    if len(LETTERS[alphabet]) ** kmer > _MAX_KMERS:
        raise FormatError(f"`--kmer {kmer}` makes too many symbols under the {alphabet} alphabet.")
    headers: dict[str, int] = {}
    records = _Records(file)
    for number, line in chain(enumerate(lines, 1), [(0, ">")]):
        if line.startswith(">"):
            records.close()
            if records.names and (len(records.letters) >= BATCH_STEPS or not number):
                batch, records = records.batch(alphabet, kmer), _Records(file)
                yield batch
            if number:
                name = records.open(number, line)
                if (first := headers.setdefault(name, number)) != number:
                    cause = (
                        f"the record is named {name!r:.60}, and so is the one on line {first}. "
                        "A name is the header's first word, so make that differ."
                    )
                    raise fault(file, number, cause)
        elif not line.startswith(";") and (letters := "".join(line.split())):
            records.add(number, letters)


class _Records:
    """The records read since the last batch."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.names: list[str] = []
        self.offsets = [0]
        self.letters = bytearray()
        self.lines: list[int] = []
        self.widths: list[int] = []
        self.header_line = 0

    def open(self, number: int, header: str) -> str:
        words = header[1:].split(maxsplit=1)
        if not words:
            raise fault(self.file, number, "the record has no name after its '>'.")
        self.names.append(words[0])
        self.header_line = number
        return words[0]

    def add(self, number: int, letters: str) -> None:
        if not self.names:
            raise fault(self.file, number, "FASTA starts with a '>' line that names the record.")
        if not letters.isascii():
            stray = next(letter for letter in letters if not letter.isascii())
            raise fault(self.file, number, f"{stray!r} is no letter of a sequence.")
        self.letters += letters.upper().encode()
        self.lines.append(number)
        self.widths.append(len(letters))

    def close(self) -> None:
        if self.names:
            if len(self.letters) == self.offsets[-1]:
                raise fault(self.file, self.header_line, f"record {self.names[-1]!r} is empty.")
            self.offsets.append(len(self.letters))

    def batch(self, alphabet: Residues, kmer: int) -> FastaBatch:
        origin = Origin.of(self.file, self.lines, self.widths)
        codes = np.frombuffer(self.letters.translate(_code_table(alphabet)), np.int8)
        if codes.min() == _INVALID:
            step = int(codes.argmin())
            cause = (
                f"{chr(self.letters[step])!r} is not in the {alphabet} alphabet. "
                "Name another with `--alphabet`, or mend the file."
            )
            raise fault(self.file, origin.line(step), cause)
        gaps = (np.frombuffer(self.letters, np.uint8) == ord("N")) & (codes == MISSING)
        symbols = _kmers(codes.astype(np.int32), self.offsets[1:], LETTERS[alphabet], kmer)
        return FastaBatch(self.names, np.diff(self.offsets), symbols, None, origin, gaps)


def _code_table(alphabet: Residues) -> bytes:
    """Map each byte to its letter's code. T and U are one base."""
    codes = {letter: code for code, letter in enumerate(LETTERS[alphabet])}
    if alphabet != "protein":
        codes |= {"T": 3, "U": 3} | dict.fromkeys(_AMBIGUOUS, MISSING)
    return np.array([codes.get(chr(byte), _INVALID) for byte in range(256)], np.int8).tobytes()


def _kmers(letters: Codes, ends: list[int], alphabet: str, kmer: int) -> Column:
    codes, missing = letters.copy() if kmer > 1 else letters, letters == MISSING
    for shift in range(1, kmer):
        codes *= len(alphabet)
        codes[:-shift] += letters[shift:]
        missing[:-shift] |= letters[shift:] == MISSING
        missing[np.maximum(np.array(ends) - shift, 0)] = True
    codes[missing] = MISSING
    # The spare last entry is the one that MISSING indexes.
    present = np.zeros(len(alphabet) ** kmer + 1, np.bool_)
    present[codes] = True
    places = np.unravel_index(np.flatnonzero(present[:-1]), [len(alphabet)] * kmer)
    names = ["".join(alphabet[place] for place in word) for word in zip(*places, strict=True)]
    return Column(names, Column((), codes).recode(present[:-1].cumsum() - 1))
