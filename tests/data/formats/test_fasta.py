import tempfile
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from saved_files import saved

from hmmbench import FormatError, read
from hmmbench.data.formats.batch import Column
from hmmbench.data.formats.fasta import read_fasta
from hmmbench.data.formats.streams import TextFile

RECORDS = st.lists(st.text("ACGTacgtNnR", min_size=1, max_size=12), min_size=1, max_size=4)


def batch_of(records, kmer=1):
    lines = [line for i, r in enumerate(records) for line in (f">r{i} note", r[:5], r[5:])]
    with tempfile.TemporaryDirectory() as folder:
        path = saved(Path(folder), "a.fa", "\n".join(lines))
        (batch,) = read_fasta(TextFile(Path(path), "a.fa"), "dna", kmer)
    return batch


@settings(deadline=None, derandomize=True)
@given(RECORDS, st.integers(1, 4))
def test_kmers_are_the_windows_of_plain_bases(records, kmer):
    windows = [r[i : i + kmer].upper() for r in records for i in range(len(r))]
    expected = [w if len(w) == kmer and set(w) <= set("ACGT") else None for w in windows]
    assert batch_of(records, kmer).symbols.cells() == expected


@settings(deadline=None, derandomize=True)
@given(RECORDS, st.integers(0, 99))
def test_bed_is_merged_and_covers_every_base_but_n(records, seed):
    bases = [(f"r{i}", p, base) for i, r in enumerate(records) for p, base in enumerate(r)]
    codes = np.random.default_rng(seed).integers(2, size=len(bases), dtype=np.int32)
    text = "".join(batch_of(records).annotate_stretches(Column(["x", "y"], codes), None))
    rows = [line.split("\t") for line in text.splitlines()]
    covered = [(n, p, state) for n, a, b, state in rows for p in range(int(a), int(b))]
    labelled = zip(bases, codes, strict=True)
    assert covered == [(n, p, "xy"[code]) for (n, p, base), code in labelled if base not in "Nn"]
    assert not any((a[0], a[2], a[3]) == (b[0], b[1], b[3]) for a, b in pairwise(rows))


def test_bed_scores_are_mean_confidences():
    labels = Column(["x", "y"], np.array([0, 0, 0, 1], np.int32))
    stretches = np.array([0.5]), np.array([1, 0.1]), np.array([0.9])
    text = "".join(batch_of(["ACNG"]).annotate_stretches(labels, stretches))
    assert text == "r0\t0\t2\tx\t750\nr0\t3\t4\ty\t900\n"


@pytest.mark.parametrize(
    ("letters", "options", "expected"),
    [
        ("acgun", {}, ["A", "C", "G", "U", None]),
        ("ACGU", {"alphabet": "dna"}, list("ACGT")),
        ("MENlq*", {}, list("MENLQ*")),
        ("ACGN", {"alphabet": "protein"}, list("ACGN")),
    ],
)
def test_n_is_missing_only_among_nucleotides(tmp_path, letters, options, expected):
    path = saved(tmp_path, "a.fa", f"; a comment\n>a\n{letters}\n")
    assert read(path, **options).observations == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ACGT\n", "line 1: FASTA starts with a '>'"),
        (">a\n>b\nAC\n", "line 1: record 'a' is empty"),
        (">a\nAC\n>b\n", "line 3: record 'b' is empty"),
        (">\nAC\n", "line 1: the record has no name"),
        (">a\nACGT\nAC1T\n", "line 3: '1' is not in the dna alphabet"),
        (">a\nACGT\nACßT\n", "line 3: 'ß' is no letter"),
        (">a\nMKVHW\n", "could be nucleotides or amino acids"),
    ],
)
def test_faults_are_placed(tmp_path, text, message):
    with pytest.raises(FormatError, match=message):
        read(saved(tmp_path, "a.fa", text))


@pytest.mark.parametrize("size", [1, 2, 3, 5, 100])
def test_the_text_may_be_cut_anywhere(tmp_path, monkeypatch, size):
    monkeypatch.setattr("hmmbench.data.formats.streams._BLOCK_CHARACTERS", size)
    text = "\ufeff>a x>y;z\r\nAC g\t\r\n\r\n;>b\nnT\n\ufeff>b\nT"
    corpus = read(saved(tmp_path, "a.fa", text))
    assert (corpus.names, corpus.observations) == (["a", "b"], [[*"ACG", None, "T"], ["T"]])
    with pytest.raises(FormatError, match="line 8: '>' is not in"):
        read(saved(tmp_path, "a.fa", text + "\nAC>c\nAC"))
