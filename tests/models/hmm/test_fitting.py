"""Counting, Baum-Welch and its options, against enumeration."""

import itertools
import math

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from random_models import COMEBACK, WEATHER, all_paths, assert_same_model, hidden, small_problem

from hmmbench import HMM, HMMError, Sequences, baum_welch, estimate

CORPUS = [
    [pair.split("/") for pair in line.split()]
    for line in (
        "shop/R clean/R shop/S walk/R shop/S clean/S",
        "walk/S shop/R shop/R walk/S clean/S walk/R",
        "clean/R clean/S walk/S shop/R shop/R clean/S",
        "clean/R walk/S clean/S shop/S walk/S clean/R",
        "shop/R clean/R walk/R clean/R shop/R walk/S",
    )
]
DAYS, SKIES = ([[pair[side] for pair in line] for line in CORPUS] for side in (0, 1))
seeds = pytest.mark.parametrize("seed", range(24))


def enumerated_update(model, batch, labels, weights, frozen, pseudocount):
    n_states = len(model.states)
    start, leaving = np.zeros((1, n_states)), np.zeros((n_states, n_states + 1))
    emission = np.zeros(model.emission.shape)
    for x, known, weight in zip(batch, labels, weights, strict=True):
        paths = all_paths(model, x, known)
        for path, probability in paths.items():
            share = weight * float(probability / sum(paths.values()))
            start[0, path[0]] += share
            for move in itertools.pairwise((*path, n_states) if model.end is not None else path):
                leaving[move] += share
            for state, symbol in zip(path, x, strict=True):
                if symbol is not None:
                    emission[state, symbol] += share

    def fitted(counts, old, fixed):
        new = np.array(old)
        for row, count, free in zip(new, counts, (old > 0) & ~fixed, strict=True):
            if total := (count[free] + pseudocount).sum():
                row[free] = (count[free] + pseudocount) / total * row[free].sum()
        return new

    end = np.zeros(n_states) if model.end is None else model.end
    leaving = fitted(
        leaving, np.c_[model.transition, end], np.c_[frozen["transition"], frozen["end"]]
    )
    return HMM(
        fitted(start, model.start[None], frozen["start"])[0],
        leaving[:, :-1],
        fitted(emission, model.emission, frozen["emission"]),
        None if model.end is None else leaving[:, -1],
    )


def test_counting_the_weather_corpus():
    model = estimate(DAYS, SKIES)
    assert (model.states, model.symbols) == (("R", "S"), ("clean", "shop", "walk"))
    assert model.start.tolist() == [4 / 5, 1 / 5]
    assert model.transition.tolist() == [[7 / 14, 7 / 14], [5 / 11, 6 / 11]]
    assert model.emission.tolist() == [[6 / 16, 7 / 16, 3 / 16], [5 / 14, 3 / 14, 6 / 14]]
    frame = pd.DataFrame(
        [(n, *pair) for n, line in enumerate(CORPUS) for pair in line],
        columns=["sequence", "symbol", "state"],
    )
    assert estimate(frame) == model
    codes = Sequences.from_lists([["RS".index(sky) for sky in line] for line in SKIES])
    for labels in (codes, codes.values, codes.values.tolist()):
        named = estimate(model.encode(DAYS), labels, states="RS", symbols=model.symbols)
        assert named == model


def test_the_seven_symbol_example():
    model = estimate(
        "052643205151252020236464251025", "102121220201002112201202120001", start="marginal"
    )
    x = "023631122515423625052"
    assert model.log_likelihood(x) == pytest.approx(-40.574638280713344, abs=1e-12)
    assert "".join(model.viterbi(x).states) == "120101212020220120202"


def test_pseudocounts_ends_gaps_and_rows_with_no_count():
    model = estimate(["a", None, "b"], ["x", "x", "y"], end=True, states="xyz")
    assert np.c_[model.transition, model.end].tolist() == [
        [0.5, 0.5, 0, 0],
        [0, 0, 0, 1],
        [0.25] * 4,
    ]
    assert model.emission.tolist() == [[1, 0], [0, 1], [0.5, 0.5]]
    assert estimate("ab", "xy", pseudocount=1).emission.tolist() == [[2 / 3, 1 / 3], [1 / 3, 2 / 3]]


def test_a_weight_is_a_number_of_copies():
    weights = [2, 0, 1, 3, 1]
    days, skies = (np.repeat(side, weights, axis=0).tolist() for side in (DAYS, SKIES))
    assert estimate(DAYS, SKIES, 0.5, weights=weights) == estimate(days, skies, 0.5)
    weighted, copied = baum_welch(WEATHER, DAYS, 3, weights=weights), baum_welch(WEATHER, days, 3)
    assert_same_model(weighted.model, copied.model, 1e-14)
    assert_allclose(weighted.history, copied.history, rtol=1e-14)


def test_one_update_on_labelled_data_is_counting():
    counted = estimate(DAYS, SKIES, 0.3, end=True)
    flat = HMM([0.5] * 2, [[0.4] * 2] * 2, [[1 / 3] * 3] * 2, [0.2] * 2, "RS", counted.symbols)
    assert_same_model(
        baum_welch(flat, DAYS, 1, labels=SKIES, pseudocount=0.3).model, counted, 1e-14
    )


@seeds
def test_an_update_with_every_option(seed):
    rng, model, batch = small_problem(seed, 6)
    labels = [hidden(rng, paths[0], 0.6) for paths in model.sample_paths(batch, 1, seed=seed)]
    weights, pseudocount = rng.random(6) * 5 * (rng.random(6) < 0.8), rng.choice([0, 0.7])
    shapes = {**{name: len(model.start) for name in ("start", "end")}}
    shapes |= {name: getattr(model, name).shape for name in ("transition", "emission")}
    frozen = {name: rng.random(shape) < 0.25 for name, shape in shapes.items()}
    options = {"labels": labels, "weights": weights, "frozen": frozen, "pseudocount": pseudocount}
    fit = baum_welch(model, batch, 1, **options)
    assert_same_model(fit.model, enumerated_update(model, batch, *options.values()), 1e-13)
    logs = [
        math.log(sum(all_paths(model, *pair).values())) for pair in zip(batch, labels, strict=True)
    ]
    assert fit.history == pytest.approx([np.dot(weights, logs)], abs=1e-12)
    assert np.array_equal(
        fit.model.emission[frozen["emission"]], model.emission[frozen["emission"]]
    )


@pytest.mark.parametrize("name", ["start", "transition", "emission", "end"])
def test_a_frozen_parameter_keeps_every_bit(name):
    _, model, batch = small_problem(3, 8)
    fitted = baum_welch(model, batch, 5, frozen={name}).model
    assert np.array_equal(getattr(fitted, name), getattr(model, name))
    assert fitted != model


def test_weights_and_pseudocounts_under_underflow():
    batch = [[0] * 400 + [1] * 800, [1] * 400]
    weighted = baum_welch(COMEBACK, batch, 1, weights=[2e200, 1e200]).model
    assert_allclose(weighted.emission, [[2 / 7, 5 / 7]] * 2)
    smoothed = baum_welch(COMEBACK, batch, 1, pseudocount=1).model
    assert_allclose(smoothed.emission, [[0.5, 0.5], [401 / 1602, 1201 / 1602]])
    assert smoothed.transition.tolist() == [[1, 0], [0, 1]]


def test_a_sequence_of_no_weight_may_be_impossible():
    model = HMM([1, 0], np.eye(2), np.eye(2))
    assert baum_welch(model, [[1], [0]], 1, weights=[0, 1]).history == [0]
    with pytest.raises(HMMError, match="sequence 2, position 0"):
        baum_welch(model, [[1], [0], [1]], 1, weights=[0, 1, 1])


def test_a_fit_says_why_it_stopped():
    exact = baum_welch(WEATHER, DAYS, 300, None)
    assert (len(exact.history), exact.reason, exact.converged) == (300, "iterations", False)
    assert exact.history[0] == pytest.approx(WEATHER.log_likelihood(DAYS).sum())
    assert np.diff(exact.history).min() > -1e-12
    settled = baum_welch(WEATHER, DAYS, 10**6, 1e-3)
    assert settled.converged
    assert np.diff(settled.history)[-1] <= 1e-3 < np.diff(settled.history)[:-1].min()
    stopped = baum_welch(WEATHER, DAYS, callback=lambda fit: len(fit.history) == 3)
    assert (stopped.reason, stopped.model) == ("callback", baum_welch(WEATHER, DAYS, 3).model)
    assert baum_welch(WEATHER, DAYS, 0).model == WEATHER


def test_a_pseudocount_converges_though_the_likelihood_falls():
    sharp = baum_welch(WEATHER, DAYS, 200).model
    start = HMM(*(0.98 * t + 0.02 / t.shape[-1] for t in sharp.parameters.by_name().values()))
    data = WEATHER.encode(DAYS)
    fit = baum_welch(start, data, 1000, 1e-12, pseudocount=2)
    assert fit.converged
    assert fit.history[2] < fit.history[0]
    assert_same_model(baum_welch(fit.model, data, 1, pseudocount=2).model, fit.model, 1e-6)


def test_progress_goes_to_standard_error(capsys):
    baum_welch(WEATHER, DAYS, 4, progress=True)
    out, error = capsys.readouterr()
    assert not out
    assert "4/4" in error


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"iterations": -1}, "iterations is -1"),
        ({"tolerance": float("nan")}, "tolerance is nan"),
        ({"pseudocount": -1}, "pseudocount is -1"),
        ({"weights": [1, 2]}, "weights has shape"),
        ({"weights": [1, 1, -1, 1, 1]}, r"weights\[2\] is -1"),
        ({"weights": [0] * 5}, "weights are all 0"),
        ({"frozen": {"emissions"}}, "frozen is 'emissions'"),
        ({"frozen": {"start": [1, 0]}}, r"frozen\['start'\]"),
        ({"labels": SKIES[:2]}, "Unknown state 'R'"),
        ({"labels": [["Rainy"]] * 2}, "5 sequences, but labels for 2"),
        ({"callback": 3}, "callback is 3"),
    ],
)
def test_bad_fitting_arguments(options, message):
    with pytest.raises(HMMError, match=message):
        baum_welch(WEATHER, DAYS, **options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"labels": None}, "labels are needed"),
        ({"labels": ["x"]}, "2 symbols but 1 labels"),
        ({"labels": ["x", None]}, "label is missing at sequence 0, position 1"),
        ({"start": "last"}, "start is 'last'"),
        ({"end": "yes"}, "end is 'yes'"),
        ({"symbols": "a"}, "Unknown symbol 'b'"),
    ],
)
def test_bad_counting_arguments(options, message):
    with pytest.raises(HMMError, match=message):
        estimate("ab", **{"labels": "xy", **options})
