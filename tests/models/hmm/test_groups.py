"""Channels and contexts, against the oracle and against counts made step by step."""

import itertools
import pickle

import dask.bag
import numpy as np
import pandas as pd
import pytest
from random_models import hidden, random_model

from hmmbench import (
    HMM,
    Channels,
    Chunked,
    DataError,
    HMMError,
    ModelError,
    Sequences,
    UnknownSymbolError,
    baum_welch,
    estimate,
    learn,
    oracle,
    to_hmmlearn,
)
from hmmbench.core.task import Task
from hmmbench.oracle.solution import Potentials, log

KINDS = ("channels", "context 1", "context 2")
SIZES = {"work": 3, "home": 2, "health": 4}


def problem(kind, seed, lengths=(9, 1, 30, 2), missing=0.2):
    rng = np.random.default_rng(seed)
    chain = random_model(rng, "dense", 3, 2, end=seed % 2)
    if kind == "channels":
        emission, task = Channels({c: rng.dirichlet(np.ones(n), 3) for c, n in SIZES.items()}), None
    else:
        task = Task(context=int(kind[-1]))
        emission = rng.dirichlet(np.ones(3), (3, 3**task.context)).reshape(3, -1)
    model = HMM(chain.start, chain.transition, emission, chain.end, task=task)
    drawn = [model.sample(length, rng) for length in lengths]
    if kind == "channels":
        x = Channels({c: [hidden(rng, d.symbols[c], missing) for d in drawn] for c in SIZES})
    else:
        x = [hidden(rng, d.symbols, missing) for d in drawn]
    return rng, model, x, [d.states for d in drawn]


def each(x, function):
    return x.map(function) if isinstance(x, Channels) else function(x)


def uses(model, x):
    """For each step, its columns of the emission; None for a symbol with no whole context."""
    if isinstance(x, Channels):
        firsts = np.cumsum([0, *(len(model.symbols[c]) for c in x)])
        steps = zip(*map(itertools.chain.from_iterable, x.values()), strict=True)
        return [
            [f + s for f, s in zip(firsts, step, strict=False) if s is not None] for step in steps
        ]
    n, found = model.task.context, []
    for sequence in x:
        for t, symbol in enumerate(sequence):
            run = sequence[max(t - n, 0) : t + 1]
            is_whole = len(run) > n and None not in run
            column = np.ravel_multi_index(run, [3] * (n + 1)) if is_whole else None
            found.append([] if symbol is None else [column])
    return found


def truth(model, x, labels=None):
    logs, n_states = log(model.parameters.emission), len(model.start)
    evidence = np.zeros((len(uses(model, x)), n_states), np.longdouble)
    for row, columns in zip(evidence, uses(model, x), strict=True):
        row += sum(log(1 / 3) if c is None else logs[:, c] for c in columns)
    for row, label in zip(evidence, itertools.chain(*labels or ()), strict=False):
        row += log([label in (None, state) for state in range(n_states)])
    lengths = list(map(len, next(iter(x.values())) if isinstance(x, Channels) else x))
    end = np.ones(n_states) if model.end is None else model.end
    chain = map(log, (model.start, model.transition, end))
    return oracle.solve_chain(Potentials(*chain, evidence, np.array(lengths)))


def emission_from(model, x, shares, pseudocount=0.0):
    old = model.parameters.emission
    counts = np.full(old.shape, pseudocount, np.longdouble)
    for share, columns in zip(shares, uses(model, x), strict=True):
        for column in set(columns) - {None}:
            counts[:, column] += share
    for first, last in model.parameters.groups.spans:
        totals = counts[:, first:last].sum(axis=1, keepdims=True)
        with np.errstate(invalid="ignore"):
            counts[:, first:last] /= totals
    return np.where(np.isnan(counts), old, counts).astype(float)


def assert_close(value, expected, tolerance=1e-9):
    np.testing.assert_allclose(value, np.asarray(expected, float), rtol=tolerance)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", KINDS)
def test_inference_agrees_with_the_oracle(kind, seed):
    rng, model, x, states = problem(kind, seed)
    right = truth(model, x)
    assert_close(np.exp(model.log_likelihood(x)), np.exp(right.log_likelihood))
    assert_close(np.exp(np.vstack(model.forward(x))), np.exp(right.forward))
    for labels in (None, [hidden(rng, path, 0.7) for path in states]):
        right = truth(model, x, labels)
        assert_close(np.vstack(model.posteriors(x, labels)), right.posteriors)
        assert_close(np.vstack(model.filter(x, labels)), right.filter)
        best = right.best_forward[right.lasts] + right.chain.end
        assert_close([path.log_probability for path in model.viterbi(x, labels)], best.max(axis=1))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", KINDS)
def test_an_update_is_the_oracles_counts(kind, seed):
    rng, model, x, states = problem(kind, seed)
    labels = [hidden(rng, path, 0.7) for path in states] if seed > 1 else None
    weights, pseudocount = rng.uniform(0.1, 3, 4) * [1, 1, 1e-40 if seed else 1, 1], seed % 2 / 2
    fit = baum_welch(model, x, 1, labels=labels, weights=weights, pseudocount=pseudocount)
    right = truth(model, x, labels)
    shares = right.posteriors * np.repeat(weights, right.chain.lengths)[:, None]
    assert_close(fit.model.parameters.emission, emission_from(model, x, shares, pseudocount))
    assert_close(fit.history[0], right.log_likelihood @ weights)
    for keep in (0, 0.5):
        assert np.diff(baum_welch(model, x, 8, None, keep=keep).history).min() > -1e-9


@pytest.mark.parametrize("kind", KINDS)
def test_estimate_counts_each_group(kind):
    _, model, x, states = problem(kind, 0, lengths=(200, 50))
    counted = estimate(x, states, 0.5, context=model.parameters.context)
    shares = np.eye(3)[np.concatenate(states)]
    assert_close(counted.parameters.emission, emission_from(model, x, shares, 0.5))
    assert counted.symbols == model.symbols


def test_a_product_of_many_channels_does_not_underflow():
    rng = np.random.default_rng(0)
    tables = [[[1 - a, a], [1 - b, b]] for a, b in 10 ** -rng.uniform(8, 9, (90, 2))]
    model = HMM([0.5, 0.5], [[0.9, 0.1], [0.2, 0.8]], Channels(enumerate(tables)))
    x = Channels({c: [hidden(rng, rng.integers(2, size=20).tolist(), 0.1)] for c in range(90)})
    right = truth(model, x)
    assert right.chain.evidence.max(axis=1).min() < -750
    assert_close(model.log_likelihood(x), right.log_likelihood)
    assert_close(model.posteriors(x)[0], right.posteriors)
    fitted = baum_welch(model, x, 1).model.parameters.emission
    assert_close(fitted, emission_from(model, x, right.posteriors))


def test_a_channel_that_is_seen_only_where_a_state_is_faint_is_still_updated():
    emission = Channels({"a": [[1, 1e-200], [0.5, 0.5]], "b": [[0.5, 0.5], [0.5, 0.5]]})
    model = HMM([0.5, 0.5], np.eye(2), emission)
    x = Channels({"a": [[0, 0, 0], [1, 1, 1]], "b": [[None] * 3, [0, 0, 1]]})
    assert_close(baum_welch(model, x, 1).model.emission["b"], [[2 / 3, 1 / 3]] * 2)


def test_one_channel_may_be_frozen():
    _, model, x, _ = problem("channels", 0)
    free = baum_welch(model, x, 1).model
    held = baum_welch(model, x, 1, frozen={"emission": {"home": True}}).model
    assert (held.emission["home"] == model.emission["home"]).all()
    assert_close(held.emission["work"], free.emission["work"])


@pytest.mark.parametrize("kind", KINDS[1:])
@pytest.mark.parametrize("gap", [None, 0, 2])
def test_all_sequences_of_a_length_sum_to_one(kind, gap):
    model = problem(kind, 0)[1]
    batch = [list(run) for run in itertools.product(range(3), repeat=5)]
    for sequence in batch if gap is not None else ():
        sequence.insert(gap, None)
    assert np.exp(model.log_likelihood(batch)).sum() == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize("kind", KINDS[1:])
@pytest.mark.parametrize("steps", [1, 2, 4])
@pytest.mark.parametrize("past", [[2], [0, 1, 2], [1, None], [1, None, 2]])
def test_the_next_symbol_is_a_ratio_of_likelihoods(kind, steps, past):
    model = problem(kind, 0)[1]
    futures = [[*past, *run] for run in itertools.product(range(3), repeat=steps)]
    chances = np.exp(model.log_likelihood(futures) - model.log_likelihood(past))
    assert_close(model.predict_next(past, steps), chances.reshape(-1, 3).sum(axis=0))


def test_each_channel_is_predicted():
    _, model, x, _ = problem("channels", 0)
    states = np.array([rows[-1] for rows in model.filter(x)]) @ model.transition
    for name, chances in model.predict_next(x).items():
        assert_close(chances, states @ model.emission[name])


@pytest.mark.parametrize("kind", KINDS)
def test_samples_follow_the_model(kind):
    model = problem(kind, 0)[1]
    drawn = model.sample(200_000, seed=1)
    counted = estimate(drawn.symbols, drawn.states, context=model.parameters.context)
    assert np.abs(counted.parameters.emission - model.parameters.emission).max() < 0.05


@pytest.mark.parametrize("kind", KINDS)
def test_a_stream_may_be_cut_anywhere(kind):
    _, model, x, _ = problem(kind, 1, lengths=[12])
    stream = model.stream()
    for cut in map(slice, [0, 1, 1, 2, 7], [1, 1, 2, 7, 12]):
        stream.update(each(x, lambda batch, cut=cut: batch[0][cut]))
    assert_close(stream.log_likelihood, model.log_likelihood(x)[0])


@pytest.mark.parametrize("kind", KINDS)
def test_a_model_comes_back_whole(kind, tmp_path):
    model = problem(kind, 1)[1]
    model.save(tmp_path / "model.json")
    copies = [
        HMM.load(tmp_path / "model.json"),
        pickle.loads(pickle.dumps(model)),
        HMM(**model.frames(), symbols=model.symbols, task=model.task),
        HMM.from_parameters(model.parameters, symbols=model.symbols),
    ]
    assert copies == [model] * 4
    assert {hash(copy) for copy in copies} == {hash(model)}
    assert ("emission of home" if kind == "channels" else "before it") in repr(model)
    with pytest.raises(ModelError, match="one symbol a step"):
        to_hmmlearn(problem(kind, 0)[1])


def test_every_form_of_channels_gives_the_same():
    _, model, x, states = problem("channels", 0)
    people = [x.map(lambda batch, i=i: batch[i]) for i in range(4)]
    rows = {name: list(itertools.chain(*batch)) for name, batch in x.items()}
    forms = [
        Channels(list(x.items())[::-1]),
        x.map(Sequences.from_lists),
        model.encode(x),
        pd.DataFrame({"sequence": np.repeat(range(4), list(map(len, states))), **rows}),
        Chunked(lambda: [x.map(lambda batch: batch[:1]), people[1:]]),
        x.map(lambda batch: Chunked(lambda: [batch[:3], batch[3:]])),
        dask.bag.from_sequence(people, npartitions=2),
        x.map(lambda batch: dask.bag.from_sequence(batch, npartitions=2)),
    ]
    with dask.config.set(scheduler="synchronous"):
        for form in forms:
            assert_close(model.log_likelihood(form), model.log_likelihood(x))
            assert_close(baum_welch(model, form, 2).history, baum_welch(model, x, 2).history)
        one_state = learn(x, 1).model
        for form in forms[4:]:
            assert_close(learn(form, 1).model.parameters.emission, one_state.parameters.emission)
    assert model.log_likelihood(people[2]) == model.log_likelihood(x)[2]


@pytest.mark.filterwarnings("ignore:Only 1 of")
@pytest.mark.parametrize(("kind", "n_free"), [("channels", 6), ("context 1", 6), ("context 2", 18)])
def test_learn_counts_the_free_parameters(kind, n_free):
    _, model, x, _ = problem(kind, 2, lengths=[300] * 6, missing=0.05)
    fit = learn(x, 3, restarts=2, context=model.parameters.context, criterion="held-out")
    assert fit.table["parameters"].tolist() == [2 + 6 + 3 * n_free]
    assert fit.model.log_likelihood(x).sum() > model.log_likelihood(x).sum()


@pytest.fixture
def torch():
    module = pytest.importorskip("torch")
    from hmmbench_adapters.pomegranate import default_dtype

    with default_dtype("float64"):
        yield module


def test_channels_agree_with_pomegranate(torch):
    from pomegranate.distributions import Categorical
    from pomegranate.hmm import DenseHMM

    _, model, x, _ = problem("channels", 1, lengths=[40] * 5, missing=0)
    tables = np.zeros((3, len(SIZES), 4))
    for place, table in enumerate(model.emission.values()):
        tables[:, place, : table.shape[1]] = table
    chain = [torch.tensor(t) for t in (model.transition, model.start, model.end)]
    peer = DenseHMM([Categorical(torch.tensor(table)) for table in tables], *chain, max_iter=1)
    steps = torch.tensor(np.stack(list(x.values()), axis=-1))
    assert_close(model.log_likelihood(x), peer.log_probability(steps))
    assert_close(model.posteriors(x), peer.predict_proba(steps))
    peer.fit(steps)
    for place, table in enumerate(baum_welch(model, x, 1).model.emission.values()):
        theirs = [state.probs[place, : table.shape[1]].tolist() for state in peer.distributions]
        assert_close(table, theirs)


def test_bad_channels_are_refused_by_name():
    _, model, x, _ = problem("channels", 0)
    with pytest.raises(DataError, match="Expected Channels named 'work', 'home', 'health'"):
        model.viterbi([0, 1])
    with pytest.raises(DataError, match=r"not 'work'\."):
        model.viterbi(Channels({"work": [0]}))
    with pytest.raises(DataError, match="has 1 steps in the channel 'work', but 2 in 'home'"):
        model.viterbi(Channels({"work": [0], "home": [0, 1], "health": [0]}))
    for home in ([0, 2], Sequences([0, 2], [2])):
        with pytest.raises(UnknownSymbolError, match=r"channel 'home'.*position 1"):
            model.viterbi(Channels({"work": [0, 0], "home": home, "health": [0, 0]}))
    for given in (x, model.encode(x)):
        with pytest.raises(DataError, match="the model has none"):
            HMM([1], [[1]], [[0.01] * 100]).viterbi(given)
    with pytest.raises(ModelError, match="channel 'b': emission row 0 sums to 2"):
        HMM([1], [[1]], Channels({"a": [[1]], "b": [[1, 1]]}))
    with pytest.raises(ModelError, match=r"row 0, in one context, sums to 0\.5"):
        HMM([1], [[1]], [[0.5, 0.5, 0.25, 0.25]], task=Task(context=1))
    with pytest.raises(HMMError, match="channels or a context"):
        learn(x, 2, context=1)
