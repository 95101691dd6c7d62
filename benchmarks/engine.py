"""Measure what `hmmbench bench` does not, and write one row for each figure.

    python benchmarks/engine.py OUT.csv [TOPIC...]

The topics "names" and "accuracy" need the treebanks in the folder named by HMMBENCH_DATA.
"""

import json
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
from cliffs import cliffs, drawn, lead, two_states
from hmmbench_adapters.hmmlearn import HmmlearnScaling
from measuring import command, problem, real_data, seconds, write_figures
from threadpoolctl import threadpool_limits

import hmmbench
from hmmbench import HMM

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


def python_objects():
    """Like `cliffs`, for steps that are each an object. Those that `split` makes are all new."""
    model = two_states([[0.9, 0.1], [0.1, 0.9]])
    named = HMM.from_parameters(model.parameters, ["in", "out"], ["up", "down", "left", "right"])
    x = drawn(model)
    words = [named.symbols[code] for code in x]
    with threadpool_limits(1):
        for name, (own, given) in {
            "a list of small numbers": (model, x.tolist()),
            "a list of names": (named, words),
            "a list of names from split": (named, " ".join(words).split()),
            "a DataFrame of names": (named, pd.DataFrame({"symbol": words})),
        }.items():
            for operation in ("likelihood", "Viterbi"):
                yield f"{name}: {operation}", lead(own, operation, given, [x[:, None]]), "x"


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
    return real_data(f"{name}.conllu.gz")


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
            name = f"{train.name} {options}"
            training = partial(command, "train", train, "-o", model, *options.split())
            evaluation = partial(command, "evaluate", model, test, "--json")
            yield f"{name}: train and evaluate", seconds(training, 1) + seconds(evaluation, 1), "s"
            for score, value in json.loads(evaluation()).items():
                if isinstance(value, float):
                    yield f"{name}: {score}", value, ""


if __name__ == "__main__":
    write_figures(scale, start_up, cliffs, python_objects, cluster, names, accuracy)
