"""Race `train_crf` and tagging against python-crfsuite, and write one row for each figure.

    python benchmarks/crf.py OUT.csv [CORPUS...]

It needs the treebanks in the folder named by HMMBENCH_DATA. Both sides start from the same Python
lists of attributes. CRFsuite has no threads, and trains for about two minutes on "tags".
In place of a corpus, "built-in" measures the accuracy of the built-in attributes.
"""

import gzip
import os
import re
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pycrfsuite

import hmmbench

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
    """The same attributes, as sklearn-crfsuite's users write them."""
    return dict(name.split(":", 1) if ":" in name else (name, 1.0) for name in step)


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


def train_ours(features, labels, l1):
    """The fit, and the seconds from the call to the end of each iteration."""
    began, times = time.perf_counter(), []
    fit = hmmbench.train_crf(
        features, labels, L2, l1, callback=lambda _: times.append(time.perf_counter() - began)
    )
    return fit, times


def race(corpus, folder):
    read, part, l1 = CORPORA[corpus]
    features, labels = read(part)
    path = str(Path(folder, corpus))
    their_seconds, last = timed(lambda: train_theirs(features, labels, l1, path))
    hmmbench.train_crf(features[:500], labels[:500], L2, l1, iterations=6)  # Compiles.
    seconds, (fit, times) = timed(lambda: train_ours(features, labels, l1))
    reached = np.flatnonzero(np.array(fit.history) <= last["loss"])
    yield "final objective", last["loss"], fit.history[-1]
    yield "iterations", last["num"], len(fit.history)
    yield "seconds to its own stop", their_seconds, seconds
    yield (
        "seconds to CRFsuite's objective",
        their_seconds,
        times[reached[0]] if len(reached) else np.nan,
    )

    tagger = pycrfsuite.Tagger()
    tagger.open(path)
    features, labels = read("test")
    dicts = [list(map(as_dict, sequence)) for sequence in features]
    theirs, ours = (lambda data: list(map(tagger.tag, data))), fit.model.viterbi
    for figure, tag, data in (
        ("seconds to tag", ours, features),
        ("seconds to tag, a sequence a call", lambda data: list(map(ours, data)), features),
        ("seconds to tag dicts", ours, dicts),
    ):
        runs = [[timed(partial(call, data))[0] for call in (theirs, tag)] for _ in range(7)]
        yield figure, *np.median(runs, axis=0)
    answers = theirs(features), [path.states for path in ours(features)]
    yield "accuracy", *(np.mean(np.concatenate(a) == np.concatenate(labels)) for a in answers)


def built_in():
    """What `train --method crf` scores on the test parts."""
    for task, name, part, figure in (
        ("tag", "en_ewt-ud-{}.conllu.gz", "train", "accuracy"),
        ("tag", "en_ewt-ud-{}.iob2.gz", "dev", "f1"),
        ("segment", "zh_gsdsimp-ud-{}.conllu.gz", "dev", "f1"),
    ):
        train, test = (Path(os.environ["HMMBENCH_DATA"], name.format(p)) for p in (part, "test"))
        scores = hmmbench.evaluate(hmmbench.train(train, task, method="crf"), test)
        yield f"{figure} after {train.name}", np.nan, scores[figure]


def main(output, *corpora):
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for corpus in corpora or [*CORPORA, "built-in"]:
            for row in built_in() if corpus == "built-in" else race(corpus, folder):
                print(corpus, *row, sep="\t", flush=True)
                rows.append((corpus, *row))
    table = pd.DataFrame(rows, columns=["corpus", "figure", "crfsuite", "hmmbench"])
    table.to_csv(output, index=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
