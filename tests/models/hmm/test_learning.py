"""Learning without labels."""

import numpy as np
import pandas as pd
import pytest
from random_models import assert_same_model
from saved_files import real_data

import hmmbench
from hmmbench import HMM, DataError, FitWarning, HMMError, estimate, learn
from hmmbench.models.hmm import learning


def separated(n_states, seed, n_steps=3000, n_sequences=1):
    """A model in which each state favours two symbols of its own, and data from it."""
    rng = np.random.default_rng(seed)
    transition = 0.8 * np.eye(n_states) + 0.2 * rng.dirichlet(np.full(n_states, 3), n_states)
    emission = 0.45 * np.repeat(np.eye(n_states), 2, axis=1) + 0.05 / n_states
    model = HMM(np.full(n_states, 1 / n_states), transition, emission)
    return model, [model.sample(n_steps // n_sequences, rng).symbols for _ in range(n_sequences)]


@pytest.mark.parametrize("n_states", [2, 3, 5])
def test_finds_the_number_of_states_and_the_likelihood(n_states):
    model, x = separated(n_states, n_states)
    fit = learn(x, range(1, 7))
    score = fit.model.log_likelihood(x).sum()
    assert len(fit.model.states) == n_states
    assert score >= model.log_likelihood(x).sum()
    assert fit.converged
    assert not fit.remarks
    assert 3 <= fit.agreeing <= fit.restarts
    (row,) = fit.table[fit.table["chosen"]].itertuples()
    free = (n_states - 1) + n_states * (n_states - 1) + n_states * (2 * n_states - 1)
    assert row.bic == pytest.approx(free * np.log(3000) - 2 * score)
    assert row.aic == pytest.approx(2 * free - 2 * score)
    assert (row.restarts, row.agreeing) == (fit.restarts, fit.agreeing)
    assert row.bic == fit.table["bic"].min()


@pytest.mark.parametrize("n_sequences", [1, 30])
def test_held_out_choice_is_refitted_on_everything(n_sequences):
    model, x = separated(3, 0, n_sequences=n_sequences)
    with pytest.warns(FitWarning, match="3 states, is the top of the range") as caught:
        fit = learn(x, [1, 2, 3], criterion="held-out")
    said = [(str(w.message), w.filename) for w in caught if w.category is FitWarning]
    assert said == [(*fit.remarks, __file__)]
    assert fit.table["held_out"].idxmax() == 2
    assert fit.model.log_likelihood(x).sum() >= model.log_likelihood(x).sum()


def test_starts_may_compete_on_a_sample(monkeypatch):
    monkeypatch.setattr(learning, "_SAMPLE_STEPS", 2000)
    model, (x,) = separated(3, 1, 20_000)
    fit = learn([*x, 99], 3)
    assert fit.model.log_likelihood(x) >= model.log_likelihood(x)
    assert np.isfinite(fit.model.log_likelihood([99]))


def test_the_seed_fixes_the_fit_and_the_order_of_states_needs_no_seed():
    _, x = separated(3, 2, 60_000, 60)  # Enough for the engine to use two threads.
    try:
        hmmbench.set_threads(2)
        fit = learn(x, 3, seed=1)
        hmmbench.set_threads(1)
        assert learn(x, 3, seed=1).model == fit.model
    finally:
        hmmbench.set_threads(None)
    assert_same_model(learn(x, 3, seed=2).model, fit.model, 1e-3)
    visits = np.vstack(fit.model.posteriors(x)).sum(axis=0)
    assert list(visits) == sorted(visits, reverse=True)


@pytest.mark.parametrize(("n_states", "best"), [(4, -23_008.87), (5, -16_250.03)])
def test_the_best_known_fit_of_careers(n_states, best):
    x = pd.read_csv(real_data("mvad.csv"), index_col="id").to_numpy()
    fit = learn(x, n_states)
    assert fit.model.log_likelihood(x).sum() == pytest.approx(best, abs=0.01)


@pytest.mark.parametrize("seed", range(3))
def test_one_restart_gets_past_the_nearest_peak(seed):
    model, x = separated(10, seed, 6000, 60)
    fit = learn(x, 10, 1, seed)
    assert (fit.restarts, fit.agreeing, fit.remarks) == (1, 1, ())
    assert fit.history[-1] >= model.log_likelihood(x).sum()


@pytest.mark.filterwarnings("ignore::hmmbench.FitWarning")
def test_the_history_rises_to_the_likelihood_of_all_the_sequences():
    _, x = separated(3, 3, 600, 30)
    x = x + x[:10] * 5 + [[None, 0]] * 2
    fit = learn(x, 4, 2, symbols=range(7), iterations=300, tolerance=None)
    assert len(fit.history) == 300
    assert np.diff(fit.history).min() > -1e-9
    assert fit.history[-1] == pytest.approx(fit.model.log_likelihood(x).sum(), abs=1e-6)
    assert not fit.model.emission[:, 6].any()


def test_a_fit_that_no_other_restart_reached_says_so():
    noise = np.random.default_rng(0).integers(20, size=300)
    with pytest.warns(FitWarning, match="Only 1 of 3 restarts"):
        assert learn(noise, 8, 3, iterations=10).agreeing == 1


def test_tuples_that_may_be_symbols_or_sequences_are_refused():
    pairs = [("a", 1), ("b", 2)] * 10
    for x in (pairs, pd.Series(pairs), iter(pairs)):
        with pytest.raises(DataError, match="may be a symbol or a sequence"):
            learn(x, 2)
    with pytest.raises(DataError, match="may be a symbol or a sequence"):
        estimate(pairs, "XY" * 10)
    assert learn([pairs], 2).model.symbols == (("a", 1), ("b", 2))
    assert learn(pairs, 2, symbols=pairs[:2]).history[-1] == pytest.approx(0, abs=1e-6)
    assert learn([tuple("abab"), tuple("aba")], 2).model.symbols == ("a", "b")


def test_a_callback_stops_it_with_a_usable_model():
    fit = learn("abba" * 50, range(2, 9), callback=lambda fit: True)
    assert (fit.reason, fit.model.symbols, len(fit.table)) == ("callback", ("a", "b"), 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_states": 0}, "n_states is 0"),
        ({"n_states": "3"}, "n_states is '3'"),
        ({"n_states": range(3, 2)}, "no number of states"),
        ({"n_states": range(1, 10**12)}, "the limit is 4096"),
        ({"restarts": 0}, "restarts is 0"),
        ({"criterion": "mdl"}, "criterion is 'mdl'"),
        ({"x": [None, None]}, "all are missing"),
        ({"x": "ab", "criterion": "held-out"}, "too few"),
    ],
)
def test_bad_arguments(options, message):
    with pytest.raises(HMMError, match=message):
        learn(**{"x": "abba", "n_states": 2, **options})
