"""Whether a mutant changes any answer, decided without the suite's cases, oracle or judge."""

import numpy as np

from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences

DECODING = ("viterbi", "viterbi_score", "posteriors", "filter")


def random_calls(count, seed=0):
    """Yield (method, arguments, keywords) for inputs of any size, with any features at once."""
    rng = np.random.default_rng(seed)
    for _ in range(count):
        model, data, states = _problem(rng)
        labels = Sequences(states, data.lengths, rng.random(len(states)) < rng.random())
        weights = rng.choice([0, 1, 2, 0.3, 1e4, rng.random()], len(data))
        weights[rng.integers(len(data))] += 0.5
        frozen = frozenset(p for p in ("start", "transition", "emission") if rng.random() < 0.4)
        options = {"labels": labels, "weights": weights, "frozen": frozen}
        options = {key: value for key, value in options.items() if rng.random() < 0.5}
        for method in ("log_likelihood", "forward", "backward"):
            yield method, (model, data), {}
        for method in DECODING:
            yield method, (model, data), {"labels": labels} if "labels" in options else {}
        yield "baum_welch", (model, data, int(rng.integers(1, 4))), options
        if data.missing is None:
            yield "estimate", (data, states, *model.emission.shape), {}
        yield "log_likelihood", (model, _scrambled(rng, data, model)), {}


def alike(method, arguments, one, other):
    """Whether two answers agree to nine digits. Two paths do if they are equally likely."""
    if method == "viterbi" and np.shape(one) == np.shape(other):
        one, other = (_path_scores(*arguments, np.asarray(path, int)) for path in (one, other))
    if isinstance(one, tuple):
        pairs = zip(one, other, strict=True)
        return all(a is b or alike("", (), a, b) for a, b in pairs)
    slack = 1e-11 if method in ("log_likelihood", "viterbi_score", "forward", "backward") else 1e-13
    return np.shape(one) == np.shape(other) and np.allclose(one, other, 1e-9, slack, equal_nan=True)


def _problem(rng):
    def size(most):
        return int(np.exp(rng.uniform(0, np.log(most + 1))))

    def rows(*shape):
        table = (rng.random(shape) ** sharpness) * (rng.random(shape) < density)
        table[np.arange(shape[0]), rng.integers(shape[1], size=shape[0])] += 0.1
        return table / table.sum(axis=1, keepdims=True)

    while True:
        n, m, count, longest = size(600), size(100_000), size(2_000), size(2_000)
        if n * m < 200_000 and count * longest * (n * n + 50) + longest * 2_000 < 3_000_000:
            break
    sharpness, density = rng.choice([1, 4, 12]), rng.choice([1, 1, 0.5, 0.1])
    lengths = rng.integers(rng.choice([1, longest]), longest + 1, count)
    start, transition, emission = rows(1, n)[0], rows(n, n), rows(n, m)
    states = []
    for length in lengths:
        states.append(rng.choice(n, p=start))
        for _ in range(length - 1):
            states.append(rng.choice(n, p=transition[states[-1]]))
    states = np.array(states)
    totals = emission.cumsum(axis=1)
    symbols = [np.searchsorted(totals[state], rng.random()) for state in states]
    data = Sequences(symbols, lengths, rng.random(len(states)) < rng.choice([0, 0, 0.1, 0.7]))
    if rng.random() < 0.5:
        return Parameters(start, transition, emission), data, states
    end = rng.random(n) * ((rng.random(n) < 0.5) | np.isin(range(n), states[lengths.cumsum() - 1]))
    return Parameters(start, transition * (1 - end[:, None]), emission, end), data, states


def _scrambled(rng, data, model):
    """Return data that a sparse model may be unable to emit."""
    return Sequences(rng.integers(model.emission.shape[1], size=data.n_steps), data.lengths)


@np.errstate(divide="ignore")
def _path_scores(model, data, path):
    firsts, lasts = data.offsets[:-1], data.offsets[1:] - 1
    terms = model.transition[np.roll(path, 1), path]
    terms[firsts] = model.start[path[firsts]]
    terms[lasts] *= 1 if model.end is None else model.end[path[lasts]]
    emitted = np.where(data.values < 0, 1, model.emission[path, data.values])
    return np.add.reduceat(np.log(terms) + np.log(emitted), firsts)
