"""FASTA in, BED out."""

import re
import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, islice, pairwise, zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.errors import FormatError
from hmmbench.core.sequences import MISSING
from hmmbench.core.task import Format, Residues
from hmmbench.data.formats.batch import BATCH_STEPS, Batch, Column, Origin, stretches
from hmmbench.data.formats.bed import Regions, bed_text
from hmmbench.data.formats.streams import BOM, TextFile, fault

LETTERS: dict[Residues, str] = {
    "dna": "ACGT",
    "rna": "ACGU",
    "protein": string.ascii_uppercase + "*-",
}
# IUPAC's ambiguity codes, the X of masked repeats, and alignment gaps.
_AMBIGUOUS = "NRYSWKMBDHVX-."
_N, _INVALID = 126, 127
_HEADER = re.compile("\n([>;].*)")
_MAX_KMERS = 20_000_000
# Some files hold a whole chromosome on one line.
MAX_FASTA_LINE = 500_000_000


@dataclass(frozen=True)
class FastaBatch(Batch):
    """Records with one step a letter.

    Attributes:
        gap_edges: Where each run of the Ns of a nucleotide alphabet begins and ends, in turn.
    """

    gap_edges: Integers

    @property
    def gaps(self) -> Mask:
        widths = np.diff(self.gap_edges, prepend=0, append=len(self.symbols.codes))
        return np.repeat(np.arange(len(widths)) % 2 == 1, widths)

    def annotate_stretches(
        self, labels: Column, confidence: Iterable[Floats] | None
    ) -> Iterator[str]:
        return bed_text(self, labels, confidence, 1, self.gap_edges)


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
        batches = read_fasta(file, self.alphabet, self.kmer)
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
    kmer = max(len(names[0]), 1) if len(set(map(len, names))) == 1 else 1
    if letters <= set("ACGT"):
        return "dna", kmer
    # In protein every letter is a symbol, so N is one only if the model has it.
    return "rna" if letters <= set("ACGU") else "protein", kmer


def read_fasta(file: TextFile, alphabet: Residues, kmer: int) -> Iterator[FastaBatch]:
    """Yield records in upper case. Step i is the k-mer that starts at letter i.

    A k-mer is missing if it holds an ambiguity code or runs off its record's end.
    """
    if len(LETTERS[alphabet]) ** kmer > _MAX_KMERS:
        raise FormatError(f"`--kmer {kmer}` makes too many symbols under the {alphabet} alphabet.")
    headers: dict[str, int] = {}
    records, number = _Records(file, alphabet, kmer), 0
    for text, header in _passages(file):
        number += records.add(number, text)
        if header is None:
            continue
        number += 1
        if header.startswith(">"):
            records.close()
            if len(records.codes) >= BATCH_STEPS:
                yield from records.batches()
                records = _Records(file, alphabet, kmer)
            name = records.open(number, header)
            if (first := headers.setdefault(name, number)) != number:
                cause = (
                    f"the record is named {name!r:.60}, and so is the one on line {first}. "
                    "A name is the header's first word, so make that differ."
                )
                raise fault(file.name, number, cause)
    records.close()
    yield from records.batches()


def _passages(file: TextFile) -> Iterator[tuple[str, str | None]]:
    """Yield lines of letters, cut anywhere, and the whole header or comment if one comes next.

    Here a line feed belongs to the line after it.
    """
    held = "\n"
    for piece in chain(file.pieces(MAX_FASTA_LINE), "\n"):
        if len(held) > 1 and "\n" not in piece:
            held += piece
            continue
        text, held = held + piece, ""
        if BOM in text:
            text = text.replace("\n" + BOM, "\n")
        if (cut := text.rfind("\n")) >= 0 and text[cut + 1 : cut + 2] in ("", ">", ";"):
            text, held = text[:cut], text[cut:]
        parts = _HEADER.split(text) if ">" in text or ";" in text else [text]
        yield from zip_longest(parts[::2], parts[1::2])


@dataclass(frozen=True, kw_only=True)
class _Headers(Origin):
    """The line of each record's header. That of a letter is found by reading the file again."""

    source: TextFile

    def line(self, step: int) -> int:
        record = np.searchsorted(self.steps, step, side="right") - 1
        number, left = int(self.lines[record]), step - int(self.steps[record])
        for line in islice(self.source.lines(MAX_FASTA_LINE), number, None):
            number += 1
            left -= 0 if line.startswith(";") else sum(map(len, line.split()))
            if left < 0:
                break
        return number


class _Records:
    """The records read since the last batch, at one byte a letter."""

    def __init__(self, file: TextFile, alphabet: Residues, kmer: int) -> None:
        self.file, self.alphabet, self.kmer = file, alphabet, kmer
        self.names: list[str] = []
        self.lines: list[int] = []
        self.offsets = [0]
        self.codes = bytearray()
        self._table = _code_table(alphabet)

    def open(self, number: int, header: str) -> str:
        words = header[1:].split(maxsplit=1)
        if not words:
            raise fault(self.file.name, number, "the record has no name after its '>'.")
        self.names.append(words[0])
        self.lines.append(number)
        return words[0]

    def add(self, number: int, text: str) -> int:
        """Take the text that goes on from line ``number``, and return how many lines it begins."""
        letters = text.encode("ascii", "replace").replace(b"\n", b"")
        codes = letters.translate(self._table)
        if _INVALID in codes:
            codes = self._coded("".join(text.split()))
        if _INVALID in codes or not self.names:
            for at, line in enumerate(text.split("\n"), number):
                self._check(at, "".join(line.split()))
        self.codes += codes
        return len(text) - len(letters)

    def _coded(self, letters: str) -> bytes:
        return letters.encode("ascii", "replace").translate(self._table)

    def _check(self, number: int, letters: str) -> None:
        codes = self._coded(letters)
        if letters and not self.names:
            cause = "FASTA starts with a '>' line that names the record."
        elif _INVALID not in codes:
            return
        elif not (stray := letters[codes.index(_INVALID)]).isascii():
            cause = f"{stray!r} is no letter of a sequence."
        else:
            cause = (
                f"{stray.upper()!r} is not in the {self.alphabet} alphabet. "
                "Name another with `--alphabet`, or mend the file."
            )
        raise fault(self.file.name, number, cause)

    def close(self) -> None:
        if self.names:
            if len(self.codes) == self.offsets[-1]:
                raise fault(self.file.name, self.lines[-1], f"record {self.names[-1]!r} is empty.")
            self.offsets.append(len(self.codes))

    def batches(self) -> Iterator[FastaBatch]:
        """Only the last record can be long. If it is, it has a batch to itself."""
        cuts = {0, len(self.names)}
        if self.names and len(self.codes) - self.offsets[-2] > BATCH_STEPS:
            cuts.add(len(self.names) - 1)
        for first, last in pairwise(sorted(cuts)):
            offsets = np.array(self.offsets[first : last + 1])
            codes = np.frombuffer(self.codes, np.int8)[offsets[0] : offsets[-1]]
            offsets -= offsets[0]
            lines = np.array(self.lines[first:last])
            origin = _Headers(self.file.name, offsets[:-1], lines, source=self.file)
            gap_edges = _take_gaps(codes)
            symbols = _kmers(codes, offsets[1:], LETTERS[self.alphabet], self.kmer)
            names = self.names[first:last]
            yield FastaBatch(names, np.diff(offsets), symbols, None, origin, gap_edges)


@cache
def _code_table(alphabet: Residues) -> bytes:
    """Map each byte to its letter's code, in either case. T and U are one base."""
    codes = {letter: code for code, letter in enumerate(LETTERS[alphabet])}
    if alphabet != "protein":
        codes |= {"T": 3, "U": 3} | dict.fromkeys(_AMBIGUOUS, MISSING) | {"N": _N}
    return bytes(codes.get(chr(byte), _INVALID) % 256 for byte in bytes(range(256)).upper())


def _take_gaps(codes: NDArray[np.int8]) -> Integers:
    """Make the Ns missing, and return where each run of them begins and ends."""
    edges, is_open = [np.empty(0, np.int64)], False
    for steps in stretches(len(codes)):
        if (is_n := codes[steps] == _N).any() or is_open:
            edges.append(steps.start + np.flatnonzero(np.diff(is_n, prepend=is_open)))
            codes[steps][is_n], is_open = MISSING, is_n[-1]
    return np.concatenate([*edges, np.full(int(is_open), len(codes))])


def _kmers(letters: NDArray[Any], ends: Integers, alphabet: str, kmer: int) -> Column:
    codes = letters
    if kmer > 1:
        codes, missing = letters.astype(np.int32), letters == MISSING
        for shift in range(1, kmer):
            codes *= len(alphabet)
            codes[:-shift] += letters[shift:]
            missing[:-shift] |= letters[shift:] == MISSING
            missing[np.maximum(ends - shift, 0)] = True
        codes[missing] = MISSING

    def spelled(numbers: Integers) -> list[str]:
        places = np.unravel_index(numbers, [len(alphabet)] * kmer)
        return ["".join(alphabet[place] for place in word) for word in zip(*places, strict=True)]

    return Column.of_numbers(codes, spelled)
