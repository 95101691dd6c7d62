"""The estimator against hmmlearn's own, and against exact values where that one is wrong."""

import pickle

import numpy as np
import pytest
from hmmlearn import base, hmm
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV

import hmmbench
from hmmbench.sklearn import CategoricalHMM

WEATHER = [0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
X, LENGTHS = np.random.default_rng(0).integers(0, 4, (150, 1)), [60, 1, 89]
ATTRIBUTES = "startprob_", "transmat_", "emissionprob_"


def filled(tables, kind=CategoricalHMM, **options):
    model = kind(len(tables[0]), init_params="", **options)
    for name, table in zip(ATTRIBUTES, tables, strict=True):
        setattr(model, name, np.array(table, float))
    return model


def assert_same_fit(ours, theirs):
    for name in ATTRIBUTES:
        assert_allclose(getattr(ours, name), getattr(theirs, name), rtol=1e-7, atol=1e-12)
    assert_allclose(ours.monitor_.history, theirs.monitor_.history, rtol=1e-10)
    assert ours.monitor_.iter == theirs.monitor_.iter
    assert ours.monitor_.converged == theirs.monitor_.converged


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"n_iter": 200, "tol": 0.05, "implementation": "scaling"},
        {"params": "te", "n_features": 6},
        {"params": "s", "init_params": "", "emissionprob_prior": 3},
        {"startprob_prior": np.arange(1, 4), "transmat_prior": 1 + 5 * np.eye(3)},
        {"emissionprob_prior": np.array([0.2, 1, 1, 4]), "transmat_prior": 0.9, "tol": -np.inf},
    ],
)
def test_a_seeded_script_gives_what_hmmlearn_gives(options):
    ours, theirs = (
        kind(3, random_state=2, **options).fit(X, LENGTHS)
        for kind in (CategoricalHMM, hmm.CategoricalHMM)
    )
    assert_same_fit(ours, theirs)
    assert ours.n_features == theirs.n_features
    for name in ("score", "aic", "bic", "predict_proba"):
        assert_allclose(*(getattr(m, name)(X, LENGTHS) for m in (ours, theirs)), 1e-7, 1e-12)
    for got, wanted in zip(ours.score_samples(X), theirs.score_samples(X), strict=True):
        assert_allclose(got, wanted, 1e-7, 1e-12)
    # Several paths are tied, so ours is scored by their parameters.
    (score, path), best = ours.decode(X), theirs.decode(X)[0]
    steps = theirs.transmat_[path[:-1], path[1:]], theirs.emissionprob_[path, X.ravel()]
    assert np.log([theirs.startprob_[path[0]], *np.hstack(steps)]).sum() == pytest.approx(best)
    assert score == pytest.approx(best)
    assert_array_equal(ours.predict(X), path)
    assert_array_equal(*(m.decode(X, LENGTHS, "map")[1] for m in (ours, theirs)))
    for call in ({}, {}, {"random_state": 5}, {"currstate": 2}):
        for got, wanted in zip(ours.sample(40, **call), theirs.sample(40, **call), strict=True):
            assert_array_equal(got, wanted, strict=True)


def test_it_has_every_option_and_method_of_hmmlearn():
    assert CategoricalHMM().get_params() == hmm.CategoricalHMM().get_params()
    public = {name for name in dir(hmm.CategoricalHMM()) if not name.startswith("_")}
    assert public <= set(dir(hmmbench.sklearn.CategoricalHMM()))


def test_a_prior_revives_emissions_but_not_transitions():
    tables = [1, 0], [[0.9, 0.1], [0, 1]], [[0.5, 0.5, 0, 0], [0.25] * 4]
    priors = {"startprob_prior": 2, "transmat_prior": 2, "emissionprob_prior": 2}
    ours, theirs = (
        filled(tables, kind, **priors).fit(X[1:] * (np.arange(149) > 0)[:, None])
        for kind in (CategoricalHMM, hmm.CategoricalHMM)
    )
    assert_same_fit(ours, theirs)
    assert ours.emissionprob_.all()
    assert ours.transmat_[1, 0] == 0


def test_a_monitor_of_the_scripts_own_stops_the_fit():
    class Third(base.ConvergenceMonitor):
        converged = property(lambda self: self.iter == 3)

    model = CategoricalHMM(2, random_state=0)
    model.monitor_ = Third(model.monitor_.tol, model.monitor_.n_iter, model.monitor_.verbose)
    assert len(model.fit(X).monitor_.history) == 3


def test_edits_in_place_count_and_nothing_else_rebuilds_the_model():
    model = filled(WEATHER)
    assert model.score([[1], [2], [0], [1]]) == pytest.approx(-4.475679947840)
    assert model.model_ is hmmbench.from_hmmlearn(model)
    assert_allclose(model.get_stationary_distribution(), [4 / 7, 3 / 7])
    model.startprob_[:] = 0, 1
    assert model.score([[0]]) == pytest.approx(np.log(0.6))
    model.fit(X % 3).transmat_[0] = 2
    with pytest.raises(ValueError, match="sums to 4"):
        model.score([[0]])


def test_it_clones_pickles_and_is_searched():
    model = CategoricalHMM(2, random_state=0, n_features=4).fit(X)
    assert (
        pickle.loads(pickle.dumps(model)).score(X) == model.score(X) == clone(model).fit(X).score(X)
    )
    with pytest.raises(NotFittedError, match="startprob_"):
        clone(model).score(X)
    assert clone(model).set_params(n_iter=25, tol=-np.inf).fit(X).monitor_.iter == 25
    cycle = np.tile([0, 1, 2, 3], 30)[:, None]
    search = GridSearchCV(model, {"n_components": [1, 4], "n_iter": [20]}, cv=3).fit(cycle)
    assert search.best_params_["n_components"] == 4


def test_it_is_right_where_hmmlearn_is_not():
    apart = [0.5, 0.5], np.eye(2), [[0.9, 0.1], [0.1, 0.9]]
    long = np.repeat([0, 1], [400, 800])[:, None]
    assert filled(apart, implementation="scaling").score(long) == pytest.approx(-1006.02, abs=0.01)
    assert filled(WEATHER).decode([[0]], algorithm="map")[0] == pytest.approx(-1.427116)
    twice = filled(WEATHER, algorithm="map").decode([[0], [2], [2]], [2, 1])[0]
    assert twice == pytest.approx(np.log(0.4 * 0.6 * 0.4 * 0.5 * 0.6 * 0.5))
    unvisited = filled(([1, 0], np.eye(2), np.full((2, 2), 0.5))).fit([[0], [1]])
    assert unvisited.score([[0], [1]]) == pytest.approx(-1.386294)
    certain = filled(([1, 0], np.eye(2), np.eye(2)))
    assert certain.score([[1]]) == -np.inf
    for method in (certain.predict_proba, certain.fit):
        with pytest.raises(hmmbench.ImpossibleSequenceError):
            method([[1]])


@pytest.mark.parametrize(
    ("options", "data", "message"),
    [
        ({"params": "stmc"}, X, "params is 'm'"),
        ({"algorithm": "beam"}, X, "algorithm is 'beam'"),
        ({"implementation": "gpu"}, X, "implementation is 'gpu'"),
        ({"transmat_prior": [1, 2, 3]}, X, "transmat_prior"),
        ({"n_features": 2}, X, "Unknown symbol"),
        ({}, X - 1, "-1 is outside"),
        ({}, X / 2, "should be integers"),
        ({}, X.reshape(-1, 2), "expected one column"),
    ],
)
def test_what_it_cannot_do_is_refused_by_name(options, data, message):
    with pytest.raises(ValueError, match=message):
        CategoricalHMM(2, **options).fit(data)
