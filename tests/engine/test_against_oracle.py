"""Every algorithm, through every route that the engine can take, against the oracle."""

import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from random_models import COMEBACK, KINDS, assert_same_model, random_data, random_model

from hmmbench import HMM, Sequences, baum_welch, oracle
from hmmbench.core.arrays import read_only
from hmmbench.engine import inference
from hmmbench.engine.evidence import Coded, EvidenceTable
from hmmbench.engine.routes import bridges, passes, seams, solving
from hmmbench.engine.transitions import Transitions
from hmmbench.problems.hmm.suite import stored_cases

EXPECTED = json.loads((Path(__file__).parents[1] / "oracle" / "expected.json").read_text())


def assert_right(model, batch, slack=1):
    data = model.encode(batch)
    truth = oracle.solve(model.parameters, data)

    def close(value, expected):
        assert_allclose(value, np.asarray(expected, float), rtol=1e-12, atol=1e-11 * slack)

    close(model.log_likelihood(data), truth.log_likelihood)
    close(model.forward(data), truth.forward)
    close(model.backward(data), truth.backward)
    close(model.filter(data), truth.filter)
    close(model.posteriors(data), truth.posteriors)
    best = model.viterbi(data)
    close(best.log_probability, truth.viterbi_score)
    close(np.asarray(truth.score_paths(best.states), float), truth.viterbi_score)
    fitted, expected = (
        baum_welch(model, data, 1, None).model,
        oracle.update(model.parameters, data, truth),
    )
    # A count below the range of longdouble is lost to the oracle, though not to the engine.
    is_visited = np.isfinite(truth.forward + truth.backward).any(axis=0)
    sure = ~is_visited | (np.minimum(expected.leaving, expected.emitting) > 0)
    close(fitted.start, expected.model.start)
    for name in ("transition", "emission", "end")[: 2 if model.end is None else 3]:
        close(getattr(fitted, name)[sure], getattr(expected.model, name)[sure])


@pytest.mark.parametrize(
    "case", [c for c in stored_cases() if c.name in EXPECTED], ids=lambda c: c.name
)
def test_published_and_hard_values(case):
    model, data, expected = HMM.from_parameters(case.model), case.data, EXPECTED[case.name]
    assert_allclose(
        model.log_likelihood(data), np.array(expected["log_likelihood"], float), 0, 1e-9
    )
    scores = np.array(expected["viterbi_log_probability"], float)
    possible = np.flatnonzero(np.isfinite(scores))
    best = model.viterbi(data.take(possible))
    assert_allclose(best.log_probability, scores[possible], 0, 1e-9)
    if "viterbi" in expected:
        assert [path.tolist() for path in data.split(best.states)] == expected["viterbi"]
    if "posteriors" in expected:
        assert_allclose(model.posteriors(data), np.vstack(expected["posteriors"]), 0, 1e-9)
    if fit := expected.get("baum_welch"):
        tables = fit["start"], fit["transition"], fit["emission"], fit.get("end")
        assert_same_model(baum_welch(model, data, fit["updates"], None).model, HMM(*tables), 1e-9)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_ragged_batches(kind, seed):
    rng = np.random.default_rng([seed, KINDS.index(kind)])
    model = random_model(rng, kind, rng.integers(1, 14), rng.integers(1, 7), end=seed % 2)
    lengths = rng.integers(1, rng.choice([3, 12, 90]), size=rng.choice([1, 3, 9, 21]))
    assert_right(model, random_data(rng, model, lengths, missing=0.2 * (seed % 3 == 0)))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("lengths", [(2500,), (1500, 1, 700), (900, 1100, 1000, 950, 1024, 1025)])
def test_long_sequences_in_spans_and_pieces(kind, lengths, routes_of_long_data):
    rng = np.random.default_rng([len(lengths), KINDS.index(kind)])
    n_states = 15 if len(lengths) == 3 else rng.integers(2, 10)  # 15 fills broad blocks in AVX2.
    model = random_model(rng, kind, n_states, 4, end=len(lengths) == 3)
    assert_right(model, random_data(rng, model, lengths, missing=0.05), slack=10)


@pytest.mark.parametrize("n_states", [2, 3, 9])
@pytest.mark.parametrize("lengths", [(4000,), (2000, 30, 2000)])
def test_only_the_pieces_at_wrong_seams_run_again(n_states, lengths, monkeypatch):
    # Symbols make this chain forget at once, so it guesses wrong only where they are missing.
    monkeypatch.setattr(seams, "_WORTH_CUTTING", 0)
    counts, run_pass = [], seams.run_pass

    def counted(chain, evidence, arithmetic, segments, *rest):
        counts.append(len(segments.order))
        return run_pass(chain, evidence, arithmetic, segments, *rest)

    monkeypatch.setattr(seams, "run_pass", counted)
    rng = np.random.default_rng(n_states)
    moves = 0.95 * np.eye(n_states) + 0.05 * rng.dirichlet(np.ones(n_states), n_states)
    model = HMM(moves[0], moves, np.eye(n_states) * (1 - 1e-4) + 1e-4 / n_states)
    steps = np.arange(sum(lengths))
    data = Sequences(rng.integers(n_states, size=len(steps)), lengths, abs(steps - 1000) < 70)
    model.log_likelihood(data)
    assert 0 < counts[-1] < counts[-2] / 4
    assert_right(model, data, slack=10)


@pytest.mark.parametrize("kind", ["dense", "sparse", "tiny"])
def test_a_large_batch_with_more_rows_side_by_side(kind, monkeypatch, routes_of_long_data):
    monkeypatch.setattr(passes, "_WORTH_MORE_ROWS", 0)
    rng = np.random.default_rng(KINDS.index(kind))
    model = random_model(rng, kind, 11, 5, end=True)
    assert_right(model, random_data(rng, model, rng.integers(1, 40, 47), missing=0.1))


@pytest.mark.parametrize("n_states", [31, 64, 130])
@pytest.mark.parametrize("kind", ["dense", "sparse", "banded"])
def test_many_states(kind, n_states):
    rng = np.random.default_rng(n_states)
    model = random_model(rng, kind, n_states, 5)
    assert_right(model, random_data(rng, model, [9, 1, 7, 8, 9, 6, 9, 8, 5]))


@pytest.mark.parametrize("n", [9, 90, 150, 200, 250, 280, 323, 340, 400, 3000])
def test_a_state_comes_back_from_any_depth(n):
    x = [0] * n + [1] * 2 * n
    exact = np.logaddexp(n * np.log(0.9 * 0.1**2), n * np.log(0.1 * 0.9**2)) - np.log(2)
    assert COMEBACK.log_likelihood(x) == pytest.approx(exact, rel=1e-13)
    assert_allclose(COMEBACK.posteriors(x)[:, 1], 1 / (1 + 9.0**-n), rtol=1e-12)
    assert_allclose(COMEBACK.filter(x)[2 * n - 1], 0.5, rtol=1e-10)
    # State 0 is expected 9**-n times a step, and sees the same symbols as state 1.
    fitted = baum_welch(COMEBACK, x, 1).model
    assert_allclose(fitted.emission, [[1 / 3, 2 / 3]] * 2, rtol=1e-11)


def test_a_lead_that_leaves_no_trace_in_the_likelihood_shows_in_the_filter():
    x = [0] * 400 + [1] * 420 + [0] * 500
    assert COMEBACK.filter(x)[819, 1] == pytest.approx(1)
    assert_right(COMEBACK, [x])


def test_logarithms_are_right_to_the_last_digit_or_two():
    rng = np.random.default_rng(0)
    tiny, near_one = 10 ** rng.uniform(-300, 0, 5000), 1 - 10 ** rng.uniform(-16, 0, 5000)
    chances = np.concatenate([tiny, near_one, [1, 0.5, 0.5**0.5]])
    table = EvidenceTable(read_only(chances[None]))
    steps = Sequences(np.arange(len(chances)), np.ones(len(chances), int))
    chain = Transitions(read_only(np.ones(1)), read_only(np.ones((1, 1))), None)
    found = inference.log_likelihood(chain, Coded(table, steps))
    assert_allclose(found, np.log(chances.astype(np.longdouble)).astype(float), rtol=4.5e-16)


def test_one_underflowing_sequence_among_plain_ones():
    assert_right(COMEBACK, [[0, 1, 1]] * 5 + [[0] * 400 + [1] * 500] + [[1, 0] * 20] * 20)


def test_the_routes_are_taken(monkeypatch):
    """Were these fast routes never to succeed, every answer would still be right."""
    rng = np.random.default_rng(0)
    outcomes = []
    for name in ("run_in_pieces", "run_within_bounds"):
        route = getattr(solving, name)
        monkeypatch.setattr(
            solving, name, lambda *a, r=route: outcomes.append(r(*a)) or outcomes[-1]
        )
    for kind in ("dense", "sparse", "banded"):
        chain = random_model(rng, kind, 7, 4)
        model = HMM(chain.start, chain.transition, rng.dirichlet(np.ones(4), 7))
        x = np.array(model.sample(200_000, rng).symbols)
        model.posteriors(x)
    random_model(rng, "dense", 6, 4).viterbi(x)
    # The sparse chain is too slow to forget for the short pieces that are tried first.
    found = [outcome and outcome.finite for outcome in outcomes]
    assert found == [True, None, True, True, True]


NEVER_FORGETTING = {
    "period 2": ([0.7, 0.3], [[0, 1], [1, 0]]),
    "codon positions": ([0.2, 0.3, 0.5], np.roll(np.eye(3), 1, axis=1)),
    "sticky": ([0.5, 0.5], [[1 - 1e-9, 1e-9], [1e-9, 1 - 1e-9]]),
    "left-to-right": (np.eye(5)[0], np.diag([0.999] * 4 + [1]) + 0.001 * np.eye(5, k=1)),
}


@pytest.mark.parametrize("is_batch", [False, True])
def test_two_far_apart_explanations_both_cross_the_seams(
    is_batch, monkeypatch, routes_of_long_data
):
    # Moving on at once and never moving on are about as likely, but 1e-950 apart half-way.
    model = HMM([1, 0], [[0.9999, 0.0001], [0, 1]], [[0.9, 0.1], [0.1, 0.9]])
    x = [1] * 1000 + [0] * 1000
    passed = []

    def noted(chain, evidence, arithmetic, *rest):
        passed.append((arithmetic.__name__, passes.run_pass(chain, evidence, arithmetic, *rest)))
        return passed[-1][1]

    monkeypatch.setattr(bridges, "run_pass", noted)
    assert 1e-6 < model.posteriors(x)[1000, 1] < 1 - 1e-6
    assert passed[-1] == ("Wide", passes.FINITE)
    assert_right(model, model.encode([x, x[500:1500]] if is_batch else x), slack=10)


@pytest.mark.parametrize("name", NEVER_FORGETTING)
@pytest.mark.parametrize("contrast", [0.02, 0.5, 2])
def test_chains_that_never_forget_are_bridged(name, contrast, monkeypatch, routes_of_long_data):
    rng, (start, transition) = np.random.default_rng(1), NEVER_FORGETTING[name]
    emission = np.exp(contrast * rng.normal(size=(len(start), 3)))
    end = rng.uniform(1e-4, 1e-3, len(start))
    model = HMM(start, transition * (1 - end[:, None]), emission / emission.sum(1)[:, None], end)
    # Stretches that favour each state in turn, from the last to the first.
    x = np.concatenate([rng.choice(3, 1500, p=row) for row in model.emission[::-1]]).tolist()
    outcomes, route = [], solving.run_bridged
    monkeypatch.setattr(solving, "run_in_pieces", lambda *arguments: None)
    monkeypatch.setattr(
        solving, "run_bridged", lambda *a: outcomes.append(route(*a)) or outcomes[-1]
    )
    batch = [x[:700], x, x[:1]]
    for method in (model.log_likelihood, model.viterbi, model.posteriors):
        method(batch)
    # Strong evidence can leave shares too far apart to go on from. Other routes then take over.
    assert len(outcomes) == 3
    assert None not in outcomes[: 3 if contrast < 1 else 2]
    assert_right(model, batch, slack=10)


def test_a_long_fit_stays_right_as_its_parameters_vanish():
    rng = np.random.default_rng(0)
    x = list("the quick brown fox jumps over the lazy dog " * 150)
    start = HMM.from_parameters(random_model(rng, "dense", 9, 27).parameters, symbols=sorted({*x}))
    model = baum_welch(start, x, 150, None).model
    assert model.transition.min() < 1e-200
    assert_right(model, [x], slack=10)


def test_a_chain_that_never_forgets_is_not_trusted_in_pieces():
    cycle = HMM([0.9, 0.1, 0], np.roll(np.eye(3), 1, axis=1), [[0.5, 0.5]] * 3)
    x = np.zeros(100_000, int)
    assert_allclose(cycle.posteriors(x)[99_999], [0.9, 0.1, 0], atol=1e-12)
    assert (cycle.viterbi(x).states == np.arange(100_000) % 3).all()


def test_wide_rows_that_end_just_before_a_rescaling():
    model = HMM([0.5, 0.5], np.eye(2), [[1, 1e-200], [1e-200, 1]])
    assert_right(model, [[0, 1, 0] * 8 + [1] * extra for extra in range(30)])


def test_denormal_parameters():
    model = HMM([1, 5e-324], [[1, 5e-324], [5e-324, 1]], [[1, 0], [1, 5e-324]])
    assert_right(model, [[1], [0, 1, 0], [1, 1]])
