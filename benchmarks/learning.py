"""Measure how well and how fast models are learnt without labels, and write a row for each figure.

    python benchmarks/learning.py OUT.csv [TOPIC...]

All topics but "recovery" read the folder named by HMMBENCH_DATA. Its mvad.csv holds the careers
that TraMineR publishes, with a column for each month. The files for "chromatin", and the islands,
are among ChromHMM's samples.
"""

import json
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from hmmlearn.hmm import CategoricalHMM
from measuring import command, problem, real_data, seconds, write_figures

import hmmbench
from hmmbench import HMM, Sequences


def recovery():
    """Each state favours two symbols of its own. hmmlearn is told the number of states."""
    runs = []
    for seed in range(20):
        rng, n_states = np.random.default_rng(seed), 2 + seed % 5
        transition = 0.8 * np.eye(n_states) + 0.2 * rng.dirichlet(np.full(n_states, 3), n_states)
        emission = 0.45 * np.repeat(np.eye(n_states), 2, axis=1) + 0.05 / n_states
        model = HMM(np.full(n_states, 1 / n_states), transition, emission)
        x = np.array(model.sample(5000, rng).symbols)
        began = time.perf_counter()
        chosen = hmmbench.learn(x, range(2, 9), seed=seed).model
        chose = time.perf_counter()
        told = hmmbench.learn(x, n_states, seed=seed).model
        learnt = time.perf_counter()
        theirs = CategoricalHMM(n_states, random_state=seed).fit(x[:, None])
        times = np.diff([began, chose, learnt, time.perf_counter()])
        scores = [chosen.log_likelihood(x), told.log_likelihood(x), theirs.score(x[:, None])]
        good = np.array(scores) >= model.log_likelihood(x)
        runs.append([good & [len(chosen.states) == n_states, True, True], times])
    good, times = np.swapaxes(runs, 0, 1)
    for index, name in enumerate(
        ["learn, 2 to 8 states", "learn, states given", "hmmlearn's default"]
    ):
        yield f"{name}: reaches the true model", good[:, index].sum(), "of 20"
        yield f"{name}: median time", np.median(times[:, index]), "s"
    x = problem(1, 1)[0].sample(10**6, 0).symbols
    yield "learn, a million steps", seconds(partial(hmmbench.learn, np.array(x), 8), 0), "s"


def careers():
    """The best known fits are the highest that any search has found."""
    x = pd.read_csv(real_data("mvad.csv"), index_col="id").to_numpy()
    known = {3: -33_470.28, 4: -23_008.87, 5: -16_250.03, 6: -10_806.54, 7: -10_339.05}
    for n_states, best in known.items():
        reached, times = 0, []
        for seed in range(20):
            began = time.perf_counter()
            model = hmmbench.learn(x, n_states, seed=seed).model
            times.append(time.perf_counter() - began)
            reached += model.log_likelihood(x).sum() > best - 0.1
        yield f"learn, mvad, {n_states} states: reaches the best known fit", reached, "of 20"
        yield f"learn, mvad, {n_states} states: longest time", max(times), "s"


def chromatin():
    """Ten marks as ten channels, and as one channel whose symbols are the patterns that occur."""
    file = real_data("GM12878_chr11_binary.txt.gz")
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "model.json")
        training = partial(command, "train", file, "--states", 10, "-o", saved)
        yield "train 10 states, the whole command", seconds(training, 1), "s"
        scores = json.loads(command("score", saved, file, "--json"))
        model = hmmbench.load(saved)
    yield "log-likelihood", scores["log_likelihood"], ""

    marks = model.encode(hmmbench.read(file).observations)
    patterns, codes = np.unique(
        pd.read_csv(file, sep="\t", skiprows=1), axis=0, return_inverse=True
    )
    tables = [
        table[:, column] for table, column in zip(model.emission.values(), patterns.T, strict=True)
    ]
    emission = np.prod(tables, axis=0)
    joined = HMM(model.start, model.transition, emission / emission.sum(axis=1, keepdims=True))
    fits = [(model, marks), (joined, Sequences(codes.ravel(), [len(codes)]))]
    apart, together = (seconds(partial(hmmbench.baum_welch, *fit, 20, None)) / 20 for fit in fits)
    yield "an update of 10 channels", 1000 * apart, "ms"
    yield f"that over an update of {len(patterns)} joined symbols", apart / together, "x"


def islands():
    """The commands of the how-to on CpG islands. An island is found if a region overlaps it."""
    genome = real_data("Homo_sapiens_assembly18.trimmed.fasta.gz")
    read_bed = partial(pd.read_csv, sep="\t", usecols=range(3), names=["record", "start", "end"])
    with tempfile.TemporaryDirectory() as folder:
        saved, bed = Path(folder, "cpg.json"), Path(folder, "cpg.bed")
        training = partial(command, "train", genome, "--kmer", 2, "--states", 8, "-o", saved)
        yield "train 8 states, the whole command", seconds(training, 0), "s"
        command("decode", saved, genome, "--confidence", "-o", bed)
        island = hmmbench.load(saved).frames()["emission"]["CG"].idxmax()
        regions = read_bed(bed, usecols=range(4), names=["record", "start", "end", "state"])
    found = regions[regions["state"] == island]
    known = read_bed(real_data("cpg-islands-hg18-chr20.bed"))
    pairs = known.reset_index().merge(found, on="record")
    shared = pairs[["end_x", "end_y"]].min(axis=1) - pairs[["start_x", "start_y"]].max(axis=1)
    yield "islands found", pairs["index"][shared > 0].nunique(), f"of {len(known)}"
    right = shared.clip(lower=0).sum() / (found["end"] - found["start"]).sum()
    yield "share of the found bases that lie in an island", right, ""


if __name__ == "__main__":
    write_figures(recovery, careers, chromatin, islands)
