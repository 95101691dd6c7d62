"""Channels, k-mers and BED labels, through the commands."""

import io
import json
import math

import numpy as np
import pandas as pd
import pytest
from commands import figures, printed, refusal, run
from saved_files import EXAMPLES, real_data, saved

import hmmbench
from hmmbench import HMM, Channels

GENOME = EXAMPLES / "genome.fa"
LIVES = """\
id,age,work,home,stage
1,19,school,parents,young
1,20,school,parents,young
1,21,,parents,young
1,22,job,alone,adult
2,20,school,,young
2,21,job,alone,adult
2,22,job,parents,adult
"""
COLUMNS = ("--sequence-column", "id", "--symbol-column", "work", "--symbol-column", "home")
BINS = "liver\tchr7\nH3K4me3\tCTCF\n0\t0\n0\t2\n1\t1\n1\t0\n0\t0\n"


@pytest.fixture
def lives(tmp_path):
    table, model = saved(tmp_path, "lives.csv", LIVES), tmp_path / "lives.json"
    run("train", table, *COLUMNS, "--state-column", "stage", "-o", model)
    return model, table


@pytest.fixture
def marks(tmp_path):
    emission = Channels({"CTCF": [[0.9, 0.1], [0.5, 0.5]], "H3K4me3": [[1, 0], [0, 1]]})
    model = HMM([0.5, 0.5], np.full((2, 2), 0.5), emission, states=["off", "on"])
    model.save(tmp_path / "marks.json")
    return tmp_path / "marks.json"


def test_each_column_is_counted_by_itself(lives):
    tables = HMM.load(lives[0]).frames()["emission"]
    assert tables["work"].loc["young"].to_dict() == {"job": 0, "school": 1}
    assert tables["home"].loc["adult"].tolist() == pytest.approx([2 / 3, 1 / 3])
    score = figures("score", *lives)
    assert score["symbols"] == 12
    first, second = 1 / 2 * (1 / 4 + 1 / 6) * 2 / 3, 1 / 2 * 2 / 3 * 1 / 3
    assert score["log_likelihood"] == pytest.approx(math.log(first * second))
    assert figures("evaluate", *lives)["accuracy"] == 1
    assert "Emission of home" in printed("show", lives[0])


def test_a_dataframe_reads_as_its_file_does(lives):
    model, frame = HMM.load(lives[0]), pd.read_csv(lives[1])
    columns = {"sequence_column": "id", "symbol_column": ["work", "home"], "state_column": "stage"}
    assert hmmbench.train(frame, **columns) == model
    decoded = hmmbench.decode(model, frame[frame.columns[::-1]])
    assert decoded.columns.tolist() == ["sequence", "work", "home", "state"]
    assert decoded.state.tolist() == frame.stage.tolist()
    corpus = hmmbench.read(lives[1], **columns)
    assert corpus.observations["home"][1] == [None, "alone", "parents"]
    assert (model.log_likelihood(corpus.observations) == model.log_likelihood(frame)).all()


def test_channels_are_found_by_name_and_then_by_order(lives, tmp_path):
    model, table = lives
    right = figures("score", model, table)
    assert figures("score", model, table, *COLUMNS[4:], *COLUMNS[2:4]) == right
    renamed = saved(tmp_path, "renamed.csv", LIVES.replace("work", "trade"))
    assert figures("score", model, renamed, "--symbol-column", "trade", *COLUMNS[4:]) == right
    assert "no column is called 'work'" in refusal("score", model, renamed)
    for columns in (COLUMNS[4:], (*COLUMNS[4:], "--symbol-column", "trade")):
        assert "channels are 'work', 'home'" in refusal("score", model, renamed, *columns)
    assert "the model reads one" in refusal("score", EXAMPLES / "weather.json", table, *COLUMNS)


def test_an_unknown_symbol_costs_only_its_own_channel(lives, tmp_path):
    odd = saved(tmp_path, "odd.csv", LIVES.replace("1,21,,", "1,21,army,"))
    assert "line 4: unknown symbol 'army' in 'work'" in refusal("score", lives[0], odd)
    right = figures("score", *lives)
    assert figures("score", lives[0], odd, "--unknown", "missing") == right
    rare = figures("score", lives[0], odd, "--unknown", "rare")
    assert rare["log_likelihood"] == pytest.approx(right["log_likelihood"] + math.log(0.25))


def test_sampled_channels_are_learned_back_from_a_few_labels(marks, tmp_path):
    frame = pd.read_csv(io.StringIO(printed("sample", marks, "--length", 4000)))
    few = frame.assign(state=frame.state.where(frame.index % 5 == 0))
    model = hmmbench.train(few, symbol_column=["CTCF", "H3K4me3"])
    assert model.parameters.emission == pytest.approx(HMM.load(marks).parameters.emission, abs=0.04)
    assert "needs a table" in refusal("sample", marks, "--format", "text")


@pytest.mark.parametrize(
    "text", [BINS, "\ufeff" + BINS.replace("\n", "\r\n\r\n"), BINS.expandtabs()]
)
def test_bins_are_decoded_to_bed(marks, tmp_path, text):
    file = saved(tmp_path, "liver_binary.txt", text)
    bed = "chr7\t0\t400\toff\nchr7\t400\t800\ton\nchr7\t800\t1000\toff\n"
    assert printed("decode", marks, file) == bed
    assert printed("decode", marks, file, "--bin-size", 50).split()[:3] == ["chr7", "0", "100"]
    score = figures("score", marks, file)
    assert (score["symbols"], score["log_likelihood"]) == (9, pytest.approx(math.log(0.81 / 128)))


def test_a_table_of_bits_under_a_title_is_no_chromosome(tmp_path):
    table = saved(tmp_path, "a.tsv", "Coin tosses\nsequence\tsymbol\n1\t0\n1\t1\n2\t1\n")
    assert hmmbench.read(table).observations == [["0", "1"], ["1"]]


def test_training_on_bins(tmp_path):
    file, model = saved(tmp_path, "a.txt", BINS), tmp_path / "model.json"
    run("train", file, "--states", 1, "--bin-size", 25, "-o", model)
    assert HMM.load(model).emission["CTCF"].tolist() == [pytest.approx([0.75, 0.25])]
    assert printed("decode", model, file) == "chr7\t0\t125\t0\n"
    assert printed("show", model).split()[-3:] == ["0", "0.4", "0.25"]
    run("train", file, "--states", 1, "--symbol-column", "CTCF", "-o", model)
    assert figures("score", model, file)["symbols"] == 4
    other = saved(tmp_path, "b.txt", BINS.replace("CTCF", "WCE"))
    assert "the same marks" in refusal("train", file, other, "--states", 1, "-o", model)
    broken = saved(tmp_path, "c.txt", BINS + "0\t7\n")
    assert "line 8: expected 0, 1 or 2" in refusal("score", model, broken)


def test_a_kmer_model_gives_the_likelihood_of_the_dna(tmp_path):
    model = tmp_path / "model.json"
    run("train", saved(tmp_path, "a.fa", ">a\nACACGNTA\n"), "--kmer", 2, "--states", 1, "-o", model)
    score = figures("score", model, saved(tmp_path, "b.fa", ">b\nacgNta\n"), "--kmer", 2)
    assert score["symbols"] == 5
    assert score["log_likelihood"] == pytest.approx(math.log(1 / 4 * 1 / 2 * 1 / 4), abs=1e-4)
    assert HMM.load(model).log_likelihood("ACGTTT") > -math.inf
    assert printed("sample", model).startswith(">sample1\n")
    assert "trained with --kmer 2" in refusal("score", model, GENOME, "--kmer", 3)


def test_a_stored_model_of_overlapping_pairs_keeps_its_meaning(tmp_path):
    stored = {"format_version": 1, "task": {"alphabet": "dna", "kmer": 2}, "symbols": ["AC", "CA"]}
    stored |= {"start": [1], "transition": [[1]], "emission": [[0.75, 0.25]]}
    model = saved(tmp_path, "old.json", json.dumps(stored))
    score = figures("score", model, saved(tmp_path, "a.fa", ">a\nACAC\n"))
    assert (score["symbols"], score["log_likelihood"]) == (3, pytest.approx(math.log(9 / 64)))


def test_a_bed_file_labels_fasta(tmp_path):
    fasta, model = saved(tmp_path, "a.fa", ">a\nAAGGCAA\n>b\nTT\n"), tmp_path / "model.json"
    bed = saved(tmp_path, "a.bed", "track name=x\na\t3\t5\na\t2\t4\nelsewhere\t0\t9\n")
    run("train", fasta, "--labels", bed, "-o", model)
    emission = HMM.load(model).frames()["emission"]
    assert emission.loc["inside"].tolist() == pytest.approx([0, 1 / 3, 2 / 3, 0])
    assert emission.loc["outside"].tolist() == pytest.approx([2 / 3, 0, 0, 1 / 3])
    assert figures("evaluate", model, fasta, "--labels", bed)["accuracy"] == 1
    assert "is an input" in refusal("decode", model, fasta, "--labels", bed, "-o", bed)


def test_what_decode_leaves_out_makes_no_state(tmp_path):
    fasta = saved(tmp_path, "a.fa", ">a\nNAANGG\n")
    bed = saved(tmp_path, "a.bed", "a\t1\t3\tlow\na\t4\t6\thigh\n")
    assert hmmbench.read(fasta, labels=bed).labels == [["low"] * 4 + ["high"] * 2]


@pytest.mark.parametrize(
    ("bed", "message"),
    [
        ("chra\t0\t2\n", "names no record"),
        ("a\t0\t99\n", "line 1: the region ends at 99"),
        ("a\t0\t3\tx\na\t2\t4\ty\n", "line 2: the region overlaps that on line 1"),
        ("a\t3\t1\n", "line 1: expected a record's name"),
        ("# nothing\n", "holds no regions"),
        ("".join(f"a\t{i}\t{i + 1}\tgene{i}\n" for i in range(12)), "keep three columns"),
    ],
)
def test_regions_that_do_not_fit_are_refused(tmp_path, bed, message):
    files = saved(tmp_path, "a.fa", ">a\nACGTACGTACGT\n"), "--labels", saved(tmp_path, "a.bed", bed)
    assert message in refusal("train", *files, "-o", tmp_path / "model.json")


@pytest.mark.filterwarnings("ignore::hmmbench.FitWarning")
def test_the_cpg_islands_of_a_human_excerpt_are_found():
    fasta = real_data("Homo_sapiens_assembly18.trimmed.fasta.gz")
    islands = pd.read_csv(real_data("cpg-islands-hg18-chr20.bed"), sep="\t", header=None)
    model = hmmbench.train(fasta, states=8, kmer=2)
    steps = hmmbench.decode(model, fasta)
    found = (steps.state == model.frames()["emission"]["CG"].idxmax()) & steps.symbol.notna()
    on_chr20 = found[steps.sequence == "chr20"].to_numpy()
    hits = np.array([on_chr20[start:end].sum() for _, start, end in islands.to_numpy()])
    assert np.count_nonzero(hits) >= 24
    assert hits.sum() >= found.sum() / 2


@pytest.mark.filterwarnings("ignore::hmmbench.FitWarning")
def test_ten_chromatin_states_fit_as_well_as_chromhmms():
    file = real_data("GM12878_chr11_binary.txt.gz")
    assert hmmbench.score(hmmbench.train(file, states=10), file)["log_likelihood"] > -346_070.8
