"""Race `train_crf` and tagging against python-crfsuite, and write one row for each figure.

    python benchmarks/crf.py OUT.csv [CORPUS...]

It needs the treebanks in the folder named by HMMBENCH_DATA. Both sides start from the same Python
lists of attributes. CRFsuite has no threads, so tagging is timed on one, and training both on one
and on all. CRFsuite trains for about two minutes on "tags".

In place of a corpus, "built-in" measures the accuracy and memory of `train --method crf`, and
"growth" how the cost of an iteration grows with the corpus.
"""

import gzip
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pycrfsuite
import sklearn_crfsuite

import hmmbench
import hmmbench.sklearn

L2 = 0.1


def sentences(name, label_column):
    """The words and the labels of each sentence."""
    with gzip.open(Path(os.environ["HMMBENCH_DATA"], name), "rt", encoding="utf-8") as file:
        blocks = file.read().strip().split("\n\n")
    for block in blocks:
        rows = [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
        yield [row[1] for row in rows], [row[label_column] for row in rows]


def shape(word):
    marks = (
        "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in word
    )
    return re.sub(r"(.)\1+", r"\1", "".join(marks))


def word_attributes(words):
    padded = ["<s>", "<s>", *words, "</s>", "</s>"]
    lower, shapes = [word.lower() for word in padded], [shape(word) for word in padded]
    return [
        [
            *("bias", f"word:{word}", f"lower:{lower[i]}", f"shape:{shapes[i]}"),
            *(f"suffix{n}:{lower[i][-n:]}" for n in (1, 2, 3, 4)),
            *(f"prefix{n}:{lower[i][:n]}" for n in (1, 2, 3)),
            *(f"lower{d:+}:{lower[i + d]}" for d in (-2, -1, 1, 2)),
            *(f"shape{d:+}:{shapes[i + d]}" for d in (-1, 1)),
            *(f"suffix{d:+}:{lower[i + d][-3:]}" for d in (-1, 1)),
            *(f"pair{d:+}:{lower[i + d]} {lower[i + d + 1]}" for d in (-1, 0)),
        ]
        for i, word in enumerate(words, 2)
    ]


def character_attributes(text):
    padded = f"^^{text}$$"
    return [
        [
            *("bias", f"around:{padded[i - 1]}{padded[i + 1]}"),
            *(f"character{d:+}:{padded[i + d]}" for d in (-2, -1, 0, 1, 2)),
            *(f"pair{d:+}:{padded[i + d : i + d + 2]}" for d in (-2, -1, 0, 1)),
            *(f"shape{d:+}:{shape(padded[i + d])}" for d in (-1, 0, 1)),
        ]
        for i in range(2, len(text) + 2)
    ]


def tagged(name, label_column):
    words, labels = zip(*sentences(name, label_column), strict=True)
    return list(map(word_attributes, words)), list(labels)


def segmented(name):
    features, labels = [], []
    for words, _ in sentences(name, 1):
        features.append(character_attributes("".join(words)))
        labels.append([p for w in words for p in (f"B{'M' * (len(w) - 2)}E" if w[1:] else "S")])
    return features, labels


# How to read a part, the part to train on, and l1.
CORPORA = {
    "tags": (lambda part: tagged(f"en_ewt-ud-{part}.conllu.gz", 3), "train", 0),
    "tags-dev": (lambda part: tagged(f"en_ewt-ud-{part}.conllu.gz", 3), "dev", 0),
    "tags-dev-l1": (lambda part: tagged(f"en_ewt-ud-{part}.conllu.gz", 3), "dev", 0.1),
    "entities": (lambda part: tagged(f"en_ewt-ud-{part}.iob2.gz", 2), "dev", 0),
    "segments": (lambda part: segmented(f"zh_gsdsimp-ud-{part}.conllu.gz"), "dev", 0),
}


def as_dict(step):
    """The same attributes as sklearn-crfsuite's users write them: strings, flags and numbers."""
    flags = {name: True for name in step if name.startswith("shape")}
    return {"bias": 1.0, **flags, **dict(n.split(":", 1) for n in step[1:] if n not in flags)}


def as_nested(step):
    """The same again, with each value a level down and a NumPy number."""
    pairs = (name.split(":", 1) for name in step[1:])
    return {"bias": np.float32(1)} | {key: {value: np.float32(1)} for key, value in pairs}


def timed(call):
    began = time.perf_counter()
    result = call()
    return time.perf_counter() - began, result


def train_theirs(features, labels, l1, path):
    trainer = pycrfsuite.Trainer(verbose=False)
    for sequence in zip(features, labels, strict=True):
        trainer.append(*sequence)
    trainer.set_params({"c1": l1, "c2": L2, "feature.possible_transitions": True})
    trainer.train(path)
    return trainer.logparser.last_iteration


def train_ours(features, labels, l1, **options):
    """The fit, and the seconds from the call to the end of each iteration."""
    began, times = time.perf_counter(), []

    def note(_):
        times.append(time.perf_counter() - began)

    return hmmbench.train_crf(features, labels, L2, l1, callback=note, **options), times


def race(corpus, folder):
    read, part, l1 = CORPORA[corpus]
    features, labels = read(part)
    path = str(Path(folder, corpus))
    their_seconds, last = timed(lambda: train_theirs(features, labels, l1, path))
    hmmbench.train_crf(features[:500], labels[:500], L2, l1, iterations=6)  # Compiles.
    for threads, suffix in ((None, ""), (1, ", one thread")):
        hmmbench.set_threads(threads)
        seconds, (fit, times) = timed(lambda: train_ours(features, labels, l1))
        pairs = zip(times, fit.history, strict=True)
        reached = next((at for at, value in pairs if value <= last["loss"]), np.nan)
        yield f"seconds to its own stop{suffix}", their_seconds, seconds
        yield f"seconds to CRFsuite's objective{suffix}", their_seconds, reached
    yield "final objective", last["loss"], fit.history[-1]
    yield "iterations", last["num"], len(fit.history)
    yield from race_tagging(path, fit.model, *read("test"))
    hmmbench.set_threads(None)


def race_tagging(path, model, lists, labels):
    """Both sides work out the path's probability only where a figure says so."""
    theirs, ours = sklearn_crfsuite.CRF(model_filename=path), hmmbench.sklearn.CRF()
    tagger, ours.model_ = theirs.tagger_, model
    dicts = [list(map(as_dict, sequence)) for sequence in lists]
    nested = [list(map(as_nested, sequence)) for sequence in lists]

    def each(call):
        return lambda data: list(map(call, data))

    tag, with_probability = each(tagger.tag), each(lambda x: tagger.probability(tagger.tag(x)))
    for figure, data, *calls in (
        ("tag", lists, tag, model.tag),
        ("tag dicts", dicts, tag, model.tag),
        ("tag nested dicts of NumPy's numbers", nested, tag, model.tag),
        ("tag, a sequence a call", lists, tag, each(model.tag)),
        ("tag with a probability, a sequence a call", lists, with_probability, each(model.viterbi)),
        ("predict_single", dicts, each(theirs.predict_single), each(ours.predict_single)),
        ("predict_marginals", dicts, theirs.predict_marginals, ours.predict_marginals),
    ):
        runs = [[timed(partial(call, data))[0] for call in calls] for _ in range(5)]
        yield f"seconds to {figure}", *np.median(runs, axis=0)
    answers = tag(lists), model.tag(dicts)
    yield "accuracy", *(np.mean(np.concatenate(a) == np.concatenate(labels)) for a in answers)


def growth():
    """A tenth of EWT has fewer weights than the whole. Ten copies of it have just as many."""
    features, labels = CORPORA["tags"][0]("train")
    for name, x, y in (
        ("a tenth of EWT", features[::10], labels[::10]),
        ("EWT", features, labels),
        ("ten copies of EWT", features * 10, labels * 10),
    ):
        _, times = train_ours(x, y, 0, iterations=20)
        yield f"seconds an iteration, {name}", np.nan, np.median(np.diff(times))


def built_in(folder):
    """What `train --method crf` takes, and what it scores on the test parts."""
    model = Path(folder, "model.json")
    for task, name, part, figure in (
        ("tag", "en_ewt-ud-{}.conllu.gz", "train", "accuracy"),
        ("tag", "en_ewt-ud-{}.iob2.gz", "dev", "f1"),
        ("segment", "zh_gsdsimp-ud-{}.conllu.gz", "dev", "f1"),
    ):
        train, test = (Path(os.environ["HMMBENCH_DATA"], name.format(p)) for p in (part, "test"))
        command = "-m", "hmmbench", "train", train, "--task", task, "--method", "crf", "-o", model
        seconds, _ = timed(partial(subprocess.run, [sys.executable, *command], check=True))
        if part == "train":
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
            megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
            yield f"peak megabytes to train on {train.name}", np.nan, megabytes
        yield f"seconds to train on {train.name}", np.nan, seconds
        scores = hmmbench.evaluate(hmmbench.load(model), test)
        yield f"{figure} after {train.name}", np.nan, scores[figure]


def main(output, *corpora):
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak memory starts at its parent's, so it is measured while that is small.
        jobs = {"built-in": built_in(folder), "growth": growth()}
        jobs |= {corpus: race(corpus, folder) for corpus in CORPORA}
        if unknown := set(corpora) - set(jobs):
            sys.exit(f"Unknown corpus {min(unknown)!r}. The choices are {', '.join(jobs)}.")
        for name, job in jobs.items():
            for row in job if name in corpora or not corpora else ():
                print(name, *row, sep="\t", flush=True)
                rows.append((name, *row))
    table = pd.DataFrame(rows, columns=["corpus", "figure", "crfsuite", "hmmbench"])
    table.to_csv(output, index=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
