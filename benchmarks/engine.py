"""Measure what `hmmbench bench` does not, and write one row for each figure.

    python benchmarks/engine.py OUT.csv [TOPIC...]

The topics "names" and "accuracy" need the treebanks in the folder named by HMMBENCH_DATA, and
"learning" needs mvad.csv there: the careers that TraMineR publishes, with a column for each month.
"""

import json
import logging
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from hmmbench_adapters.hmmlearn import HmmlearnScaling
from hmmlearn.hmm import CategoricalHMM

import hmmbench
from hmmbench import HMM, Sequences

OPERATIONS = {
    "log_likelihood": HMM.log_likelihood,
    "viterbi": HMM.viterbi,
    "baum_welch": partial(hmmbench.baum_welch, iterations=1),
}
WEATHER = "[0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]"
OURS = f"import hmmbench; m = hmmbench.HMM({WEATHER}); x = [1, 2, 0, 1]; "
THEIRS = (
    "import numpy as np; from hmmlearn.hmm import CategoricalHMM; m = CategoricalHMM(2); "
    f"m.startprob_, m.transmat_, m.emissionprob_ = map(np.array, ({WEATHER})); "
    "x = [[1], [2], [0], [1]]; m.score(x); m.decode(x)"
)


def seconds(call, repeats=5):
    """The median of some calls, after one that is not timed."""
    times = []
    for _ in range(repeats + 1):
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    return float(np.median(times[1:] or times))


def problem(n_sequences, length, seed=0):
    """A dense model of 8 states and 16 symbols, and random symbols."""
    rng = np.random.default_rng(0)
    model = HMM(*(rng.dirichlet(np.ones(n), rows) for n, rows in ((8, None), (8, 8), (16, 8))))
    values = np.random.default_rng(seed).integers(16, size=n_sequences * length, dtype=np.int8)
    return model, Sequences(values, [length] * n_sequences)


def python(code, **environment):
    folder = Path(__file__).parent
    return subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | environment, cwd=folder
    )


def peak_rise(operation, n_sequences):
    """The rise in resident memory, in MB, during one call. Linux only."""

    def status(field):
        return int(Path("/proc/self/status").read_text().split(field)[1].split()[0]) * 1024 / 1e6

    OPERATIONS[operation](*problem(min(n_sequences, 100), 10**5 // min(n_sequences, 100)))
    model, data = problem(n_sequences, 10**7 // n_sequences)
    Path("/proc/self/clear_refs").write_text("5")
    before = status("VmRSS:")
    OPERATIONS[operation](model, data)
    return status("VmHWM:") - before


def scale():
    for (name, operation), layout in product(OPERATIONS.items(), ("one sequence", "batch")):
        shapes = [(1, 10**6), (1, 10**7)] if layout != "batch" else [(10**4, 100), (10**5, 100)]
        rise = python(f"import engine; print(engine.peak_rise({name!r}, {shapes[1][0]}))")
        yield f"{name}, {layout}: memory at 10 million steps", float(rise), "MB"
        small, large = (seconds(partial(operation, *problem(*shape)), 15) for shape in shapes)
        yield f"{name}, {layout}: time at 10 million steps over 1 million", large / small, "x"


def start_up():
    script = OURS + "m.log_likelihood(x); m.viterbi(x)"
    yield "score and decode in a new process", seconds(partial(python, script)), "s"
    yield "the same on hmmlearn", seconds(partial(python, THEIRS)), "s"
    for call in ("m.log_likelihood(x)", "m.viterbi(x)", "hmmbench.baum_welch(m, x, 1)"):
        with tempfile.TemporaryDirectory() as cache:
            cold = partial(python, OURS + call, NUMBA_CACHE_DIR=cache)
            yield f"{call} in a new process, with nothing compiled", seconds(cold, 0), "s"


def features():
    model, data = problem(1000, 100)
    _, one = problem(1, 10**5)
    path = model.viterbi(data).states
    labels = Sequences(path, data.lengths, np.arange(len(path)) % 10 > 0)
    update = partial(hmmbench.baum_welch, model, data, 1)
    calls = {
        "update": update,
        "update with labels": partial(update, labels=labels),
        "update with weights": partial(update, weights=np.arange(1, 1001)),
        "update with frozen and pseudocount": partial(update, frozen={"start"}, pseudocount=1),
        "viterbi with labels": partial(model.viterbi, data, labels=labels),
        "best_paths, 10 of one sequence": partial(model.best_paths, one, 10),
        "best_paths, 10 of each": partial(model.best_paths, data, 10),
        "sample_paths, 10 of each": partial(model.sample_paths, data, 10),
        "predict_next": partial(model.predict_next, data),
        "stationary": model.stationary,
        "stream, one chunk": lambda: model.stream().update(one),
        "stream, one symbol": partial(model.stream().update, [3]),
    }
    for name, call in calls.items():
        yield name, 1000 * seconds(call), "ms"


def learning():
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
    yield from careers()
    x = problem(1, 1)[0].sample(10**6, 0).symbols
    yield "learn, a million steps", seconds(partial(hmmbench.learn, np.array(x), 8), 0), "s"


def careers():
    """The best known fits are the highest that any search has found."""
    x = pd.read_csv(Path(os.environ["HMMBENCH_DATA"], "mvad.csv"), index_col="id").to_numpy()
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


def cluster():
    import dask.bag
    from distributed import Client, LocalCluster

    model, _ = problem(1, 1)
    bag = dask.bag.from_sequence(range(8), npartitions=8).map(lambda n: problem(12_500, 1000, n)[1])
    times = []
    for n_workers in (1, 2):
        settings = {"n_workers": n_workers, "threads_per_worker": 1, "dashboard_address": None}
        with LocalCluster(host="127.0.0.1", **settings) as workers, Client(workers):
            ends = []
            hmmbench.baum_welch(
                model, bag, 7, None, callback=lambda _, e=ends: e.append(time.time())
            )
        times.append(np.median(np.diff(ends)))
        yield f"an update on 100 million steps, {n_workers} workers", times[-1], "s"
    yield "speed-up of two workers", times[0] / times[1], "x"


def treebank(name):
    return Path(os.environ["HMMBENCH_DATA"]) / f"{name}.conllu.gz"


def names():
    corpus = hmmbench.read(treebank("en_ewt-ud-train"))
    words, tags = corpus.observations, corpus.labels
    model = hmmbench.estimate(words, tags)
    data, theirs = model.encode(words), hmmbench.to_hmmlearn(model)
    theirs.implementation = "scaling"
    column = data.values[:, None].astype(np.int64)
    backend, labels = HmmlearnScaling(), model.viterbi(data, labels=tags).states
    _, prepared = backend.prepare(model.parameters, data)
    calls = {
        "score": (
            partial(model.log_likelihood, words),
            partial(theirs.score, column, data.lengths),
        ),
        "decode": (partial(model.viterbi, words), partial(theirs.decode, column, data.lengths)),
        "count": (
            partial(hmmbench.estimate, words, tags),
            partial(backend.estimate, prepared, labels, *model.emission.shape),
        ),
    }
    for name, (ours, rival) in calls.items():
        yield f"{name} EWT from lists of names", 1000 * seconds(ours), "ms"
        yield f"{name} EWT from codes, on hmmlearn", 1000 * seconds(rival), "ms"


def accuracy():
    english = treebank("en_ewt-ud-train"), treebank("en_ewt-ud-test")
    chinese = treebank("zh_gsdsimp-ud-dev"), treebank("zh_gsdsimp-ud-test")
    with tempfile.TemporaryDirectory() as folder:
        model, spaced = Path(folder, "model.json"), Path(folder, "spaced.txt")
        lines = map(" ".join, hmmbench.read(chinese[0]).observations)
        spaced.write_text("\n".join(lines), encoding="utf-8")
        for (train, test), options in [
            (english, "--task tag"),
            (english, "--task tag --extra-states 0"),
            (english, "--task tag --tags xpos"),
            (chinese, "--task tag"),
            (chinese, "--task segment"),
            (chinese, "--task segment --extra-states 0"),
            ((spaced, chinese[1]), "--task segment"),
        ]:
            name, command = f"{train.name} {options}", [sys.executable, "-m", "hmmbench"]
            run = partial(subprocess.check_output, stderr=subprocess.DEVNULL)
            training = partial(run, [*command, "train", train, "-o", model, *options.split()])
            evaluation = partial(run, [*command, "evaluate", model, test, "--json"])
            yield f"{name}: train and evaluate", seconds(training, 1) + seconds(evaluation, 1), "s"
            for score, value in json.loads(evaluation()).items():
                if isinstance(value, float):
                    yield f"{name}: {score}", value, ""


if __name__ == "__main__":
    logging.getLogger("hmmlearn").setLevel(logging.ERROR)
    topics = {
        topic.__name__: topic
        for topic in (scale, start_up, features, learning, cluster, names, accuracy)
    }
    rows = []
    for topic in sys.argv[2:] or topics:
        for measure, value, unit in topics[topic]():
            rows.append({"topic": topic, "measure": measure, "value": value, "unit": unit})
            print(f"{measure}: {value:.4g} {unit}", flush=True)
    pd.DataFrame(rows).to_csv(sys.argv[1], index=False, float_format="%.4g")
