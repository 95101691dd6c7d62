"""Time every public feature through each interface, on a small input and a large one.

    python benchmarks/features.py OUT.csv [--only WORD] [--sequences N]
    python benchmarks/features.py OUT.csv --show

It writes milliseconds to OUT.csv, and prints them as a table in Markdown. `--show` only prints.
The small input is one sequence of 100 steps, and the large one 10,000 of them. The model has
8 states and 16 symbols. A command's time is that of its whole process, on a CSV file.
"""

import argparse
import tempfile
import timeit
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
from measuring import command, seconds

import hmmbench
from hmmbench import HMM, MRF, Chain, Channels, Chunked, Sequences
from hmmbench.sklearn import CRF, CategoricalHMM

LENGTH = 100
INTERFACES = ("codes", "names", "DataFrame", "command")
STATES, SYMBOLS = list("ABCDEFGH"), list("abcdefghijklmnop")
# Each state favours two symbols of its own, so that there is something to learn.
TABLES = np.full(8, 1 / 8), 0.8 * np.eye(8) + 0.025, 0.4 * np.eye(8).repeat(2, axis=1) + 0.0125
MODEL = HMM(*TABLES, states=STATES, symbols=SYMBOLS)
TWO_CHANNELS = HMM(
    *TABLES[:2],
    Channels({"symbol": TABLES[2], "other": TABLES[2]}),
    states=STATES,
    symbols=Channels({"symbol": SYMBOLS, "other": SYMBOLS}),
)


class Data:
    """Sampled sequences in every form. Each of the lists has codes, names and a DataFrame."""

    def __init__(self, n_sequences, folder):
        self.n_sequences, self.n_steps = n_sequences, n_sequences * LENGTH
        self.lengths = np.full(n_sequences, LENGTH)
        states, symbols = map(np.array, HMM(*TABLES).sample(self.n_steps, seed=0))
        other, hidden = np.roll(symbols, 1), np.arange(self.n_steps) % 10 > 0
        self.states, self.symbols = states, symbols

        def forms(codes, names, missing=None):
            named = np.where(False if missing is None else missing, None, np.take(names, codes))
            return (
                Sequences(codes, self.lengths, missing),
                named.reshape(-1, LENGTH).tolist(),
                named,
            )

        *self.x, symbol = forms(symbols, SYMBOLS)
        *self.labels, state = forms(states, STATES)
        *self.few_labels, few = forms(states, STATES, hidden)
        *others, second = forms(other, SYMBOLS)
        self.channels = [
            Channels({"symbol": a, "other": b}) for a, b in zip(self.x, others, strict=True)
        ]
        sequence = np.arange(n_sequences).repeat(LENGTH)
        self.frame = pd.DataFrame({"sequence": sequence, "symbol": symbol})
        self.labelled, self.partly = self.frame.assign(state=state), self.frame.assign(state=few)
        self.wide = self.frame.assign(other=second)
        self.path = partial(Path, folder)
        for name in ("frame", "labelled", "partly", "wide"):
            getattr(self, name).to_csv(self.path(f"{name}.csv"), index=False)
        MODEL.save(self.path("hmm.json"))
        TWO_CHANNELS.save(self.path("channels.json"))

    def command(self, line):
        """Return a call of a command line, whose files are in the folder."""
        words = (self.path(w) if w.endswith((".csv", ".json")) else w for w in line.split())
        return partial(command, *words)

    def each(self, call, *arguments, **options):
        """Return a call on the symbols in each form."""
        return [partial(call, x, *arguments, **options) for x in (*self.x, self.frame)]


# Each of these yields a feature's name and its call through each interface, or None if it has none.
def inference(d):
    decode = "decode hmm.json frame.csv -o out.csv"
    yield "likelihood", *d.each(MODEL.log_likelihood), d.command("score hmm.json frame.csv")
    yield "best path", *d.each(MODEL.viterbi), d.command(decode)
    yield (
        "best path, a tenth of the labels known",
        *map(partial, [MODEL.viterbi] * 2, d.x, d.few_labels),
        partial(hmmbench.decode, MODEL, d.partly, keep_labels=True),
        d.command("decode hmm.json partly.csv --keep-labels -o out.csv"),
    )
    yield "posteriors", *d.each(MODEL.posteriors), d.command(f"{decode} --method posterior")
    yield "filter", *d.each(MODEL.filter), d.command(f"{decode} --method filter")
    yield "posteriors of pairs", *d.each(MODEL.pair_posteriors)
    yield "forward", *d.each(MODEL.forward)
    yield "backward", *d.each(MODEL.backward)
    yield "3 best paths", *d.each(MODEL.best_paths, 3)
    yield "3 sampled paths", *d.each(MODEL.sample_paths, 3)
    yield "next symbol", *d.each(MODEL.predict_next), d.command("predict hmm.json frame.csv")
    yield (
        "evaluate",
        *(None, None, partial(hmmbench.evaluate, MODEL, d.labelled)),
        d.command("evaluate hmm.json labelled.csv"),
    )
    whole = Sequences(d.symbols, [d.n_steps]), d.frame["symbol"].tolist(), d.frame["symbol"]
    yield "stream, in one piece", *(lambda x=x: MODEL.stream().update(x) for x in whole)
    yield (
        "sample",
        *(partial(model.sample, d.n_steps) for model in (HMM(*TABLES), MODEL)),
        None,
        d.command(f"sample hmm.json --length {LENGTH} --sequences {d.n_sequences}"),
    )


def fitting(d):
    updates = partial(hmmbench.baum_welch, MODEL, iterations=10, tolerance=None)
    train = "train -o out.json --iterations 10 --tolerance 0"
    yield (
        "estimate",
        *map(partial, [hmmbench.estimate] * 2, d.x, d.labels),
        partial(hmmbench.estimate, d.labelled),
        d.command("train labelled.csv -o out.json"),
    )
    yield "10 updates", *d.each(updates), d.command(f"{train} frame.csv --from hmm.json")
    yield (
        "10 updates, a tenth of the labels known",
        *(partial(updates, x, labels=y) for x, y in zip(d.x, d.few_labels, strict=True)),
        partial(hmmbench.train, d.partly, initial=MODEL, iterations=10, tolerance=0),
        d.command(f"{train} partly.csv --from hmm.json"),
    )
    options = {"weights": np.arange(d.n_sequences) + 1, "frozen": {"start"}, "pseudocount": 1}
    yield "10 updates, weighted, part frozen and smoothed", *d.each(updates, **options)
    chunked = (Chunked(lambda x=x: [x]) for x in (*d.x, d.frame))
    yield "10 updates of a `Chunked`", *(partial(updates, chunks) for chunks in chunked)
    learn = "train frame.csv -o out.json --states 8 --restarts 1"
    yield "learn, one restart", *d.each(hmmbench.learn, 8, restarts=1, seed=0), d.command(learn)
    yield (
        "estimate, with a context of 1",
        *(partial(hmmbench.estimate, x, y, context=1) for x, y in zip(d.x, d.labels, strict=True)),
    )
    for name, call, line in [
        ("best path", TWO_CHANNELS.viterbi, "decode channels.json wide.csv -o out.csv"),
        (
            "10 updates",
            partial(hmmbench.baum_welch, TWO_CHANNELS, iterations=10, tolerance=None),
            f"{train} wide.csv --from channels.json",
        ),
    ]:
        yield (
            f"2 channels: {name}",
            *(partial(call, x) for x in (*d.channels, d.wide)),
            d.command(line),
        )


def chains(d):
    """Codes are one array of scores with its lengths, and names are a list of arrays."""
    chain = Chain(np.log(TABLES[1]), states=STATES)
    scores = np.log(TABLES[2]).T[d.symbols]
    for name, call in {
        "log Z": chain.log_partition,
        "best path": chain.viterbi,
        "posteriors": chain.posteriors,
        "expected counts": chain.expected_counts,
    }.items():
        listed = list(scores.reshape(-1, LENGTH, len(STATES)))
        yield f"`Chain`: {name}", partial(call, scores, lengths=d.lengths), partial(call, listed)


def random_fields(d):
    """A CRF's step has three attributes, or the built-in ones where it comes from a table."""
    steps = [
        [["bias", f"at:{b}", f"after:{a}"] for a, b in pairwise("^" + "".join(x))] for x in d.x[1]
    ]
    labels = d.labels[1]
    training = partial(hmmbench.train_crf, steps, labels, iterations=10)
    built_in = partial(hmmbench.train, d.labelled, "tag", method="crf", iterations=10)
    line = "train labelled.csv --task tag --method crf --iterations 10 -o out.json"
    yield "`CRF`: 10 iterations", None, training, built_in, d.command(line)
    crf, tagger = training().model, built_in()
    tagger.save(d.path("crf.json"))
    for name, call, method in [
        ("best path", crf.viterbi, "viterbi"),
        ("posteriors", crf.posteriors, "posterior"),
    ]:
        yield (
            f"`CRF`: {name}",
            *(None, partial(call, steps), partial(hmmbench.decode, tagger, d.frame, method=method)),
            d.command(f"decode crf.json frame.csv --method {method} -o out.csv"),
        )
    estimator = CRF(max_iterations=10)
    yield "`sklearn.CRF`: 10 iterations", None, partial(estimator.fit, steps, labels)
    estimator.fit(steps[:100], labels[:100])
    yield "`sklearn.CRF`: predict", None, partial(estimator.predict, steps)


def graphs(d):
    """A strip of binary variables, 4 wide: 16 of them, and one more for every 100 steps."""
    names = np.arange(16 + d.n_sequences // 4 * 4).astype(str).reshape(-1, 4)
    edges = [edge for line in (*names.tolist(), *names.T.tolist()) for edge in pairwise(line)]
    factors = [(edge, np.array([[2, 1], [1, 3]])) for edge in edges]
    yield "`MRF`: marginals", None, lambda: MRF(factors).marginals()
    yield "`MRF`: most probable", None, lambda: MRF(factors).most_probable()


def estimators(d):
    data = d.symbols[:, None], d.lengths
    estimator = CategoricalHMM(8, tol=-np.inf, random_state=0).fit(*data)
    for name, method in {"10 updates": "fit", "score": "score", "predict": "predict"}.items():
        yield f"`sklearn.CategoricalHMM`: {name}", partial(getattr(estimator, method), *data)


def milliseconds(call):
    """The median of as many calls as fit in a tenth of a second. One that compiles is left out."""
    first = timeit.timeit(call, number=1)
    if getattr(call, "func", None) is command:  # The calls before it have compiled what it needs.
        return 1000 * first
    second = timeit.timeit(call, number=1)
    return 1000 * (second if second > 0.1 else seconds(call, min(200, int(0.1 / second))))


def measured(n_sequences, only):
    cells = {}
    for size, count in {"small": 1, "large": n_sequences}.items():
        with tempfile.TemporaryDirectory() as folder:
            data = Data(count, folder)
            for group in (inference, fitting, chains, random_fields, graphs, estimators):
                for feature, *calls in group(data):
                    for interface, call in zip(INTERFACES, calls, strict=False):
                        if call and only in feature:
                            cells.setdefault(feature, {})[f"{interface}, {size}"] = milliseconds(
                                call
                            )
    columns = [f"{interface}, {size}" for interface in INTERFACES for size in ("small", "large")]
    return pd.DataFrame.from_dict(cells, "index").reindex(cells.keys(), columns=columns)


def markdown(table):
    def cell(value):
        return "" if np.isnan(value) else f"{value:,.0f}" if value >= 10 else f"{value:.2g}"

    rows = [["milliseconds", *table.columns], ["---", *["--:"] * table.shape[1]]]
    rows += [[feature, *map(cell, values)] for feature, *values in table.itertuples()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("out")
    parser.add_argument("--only", default="", help="Only the features with this in their name.")
    parser.add_argument("--sequences", type=int, default=10_000, help="Of the large input.")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    if not options.show:
        table = measured(options.sequences, options.only)
        table.to_csv(options.out, index_label="feature", float_format="%.4g")
    print(markdown(pd.read_csv(options.out, index_col="feature")))
