"""Markov random fields, against enumeration, pgmpy and the engine."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from random_models import COMEBACK, WEATHER

from hmmbench import MRF, DataError, HMMError, ModelError

NAMES = ["a", 1, (0, 1), None, frozenset("x"), "ab", 2.5]
AGREE = np.array([[2.0, 1.0], [1.0, 2.0]])


def random_factors(rng, exponent, zeros):
    sizes = dict(zip(NAMES, rng.integers(1, 4, len(NAMES)), strict=True))
    factors = []
    for _ in range(rng.integers(1, 10)):
        scope = tuple(NAMES[i] for i in rng.permutation(len(NAMES))[: rng.integers(4)])
        shape = [sizes[name] for name in scope]
        table = 10 ** rng.uniform(-exponent, exponent, shape) * (rng.random(shape) >= zeros)
        factors.append((scope, np.asarray(table)))
    return factors


def weight(factors, values):
    return math.prod(Fraction(table[*map(values.get, scope)]) for scope, table in factors)


def grid(side, rng):
    across = [((r, c), (r, c + 1)) for r in range(side) for c in range(side - 1)]
    down = [(a[::-1], b[::-1]) for a, b in across]
    return [(edge, rng.lognormal(size=(2, 2))) for edge in across + down]


@pytest.mark.parametrize("seed", range(120))
def test_against_enumeration_in_exact_fractions(seed):
    rng = np.random.default_rng(seed)
    factors = random_factors(rng, (1, 300)[seed % 2], (0, 0.1, 0.3)[seed % 3])
    field = MRF(factors)
    sizes = field.variables
    evidence = {name: rng.integers(size) for name, size in sizes.items() if rng.random() < 0.2}
    choices = [[evidence[name]] if name in evidence else range(n) for name, n in sizes.items()]
    worlds = [dict(zip(sizes, values, strict=True)) for values in itertools.product(*choices)]
    weights = [weight(factors, world) for world in worlds]
    total = sum(weights)
    if not total:
        assert field.log_partition(evidence) == -math.inf
        for method in (field.marginals, field.most_probable):
            with pytest.raises(DataError if evidence else ModelError, match="impossible"):
                method(evidence)
        return
    expected = math.log(total.numerator) - math.log(total.denominator)
    assert field.log_partition(evidence) == pytest.approx(expected, rel=1e-12, abs=1e-11)
    assert weights[worlds.index(field.most_probable(evidence))] == max(weights)
    marginals = field.marginals(evidence)
    assert list(marginals) == list(sizes)
    for name, size in sizes.items():
        sums = [0] * size
        for world, share in zip(worlds, weights, strict=True):
            sums[world[name]] += share
        assert_allclose(marginals[name], [float(s / total) for s in sums], rtol=1e-11, atol=1e-300)


def test_against_pgmpy():
    pytest.importorskip("pgmpy")
    from pgmpy.factors.discrete import DiscreteFactor
    from pgmpy.inference import VariableElimination
    from pgmpy.models import DiscreteMarkovNetwork

    factors = [(list(map(str, edge)), table) for edge, table in grid(4, np.random.default_rng(0))]
    field, network = MRF(factors), DiscreteMarkovNetwork([edge for edge, _ in factors])
    network.add_factors(*(DiscreteFactor(edge, [2, 2], table) for edge, table in factors))
    assert field.log_partition() == pytest.approx(math.log(network.get_partition_function()))
    evidence = {"(1, 1)": 1, "(3, 0)": 0}
    free, ours = (
        [name for name in field.variables if name not in evidence],
        field.marginals(evidence),
    )
    theirs = VariableElimination(network)
    for name, marginal in theirs.query(free, evidence, joint=False, show_progress=False).items():
        assert_allclose(ours[name], marginal.values / marginal.values.sum(), rtol=1e-12)
    best = theirs.map_query(free, evidence, show_progress=False)
    assert field.most_probable(evidence) == best | evidence


@pytest.mark.parametrize(
    ("model", "x"),
    [
        (WEATHER, WEATHER.encode(WEATHER.sample(3000, 0).symbols).values.tolist()),
        (COMEBACK, [0] * 400 + [1] * 800),
    ],
)
def test_against_the_engine_on_an_unrolled_hmm(model, x):
    steps, names = range(len(x)), [model.symbols[code] for code in x]
    field = MRF(
        [((0,), model.start)]
        + [((t - 1, t), model.transition) for t in steps[1:]]
        + [((t, ("x", t)), model.emission) for t in steps]
    )
    evidence = {("x", t): x[t] for t in steps}
    assert field.log_partition(evidence) == pytest.approx(model.log_likelihood(names), rel=1e-13)
    marginals, best = field.marginals(evidence), field.most_probable(evidence)
    assert_allclose([marginals[t] for t in steps], model.posteriors(names), rtol=1e-9, atol=1e-90)
    path = model.viterbi(names, labels=[model.states[best[t]] for t in steps])
    assert path.log_probability == pytest.approx(model.viterbi(names).log_probability, rel=1e-13)


def test_a_star_of_huge_potentials():
    field = MRF([(("hub", leaf), 1e300 * AGREE) for leaf in range(3000)])
    assert field.log_partition() == pytest.approx(math.log(2) + 3000 * math.log(3e300), rel=1e-14)
    assert_allclose(field.marginals({0: 1})[1], [4 / 9, 5 / 9])


def test_a_hopeless_graph_is_refused_before_its_tree_is_finished():
    edges = np.argwhere(np.tri(100, k=-1)).tolist()  # Its width is 99.
    factors = [(edge, np.ones((10, 10))) for edge in edges]
    field = MRF([*factors, (("apart",), [1, 1])], max_gigabytes=1e300)
    with pytest.raises(HMMError, match=r"width at least 99 and would need at least 2.40e\+92 GB"):
        field.marginals()
    assert len(field.marginals(dict.fromkeys(range(98), 0))) == 101


def test_a_wide_graph_is_refused_until_evidence_cuts_it():
    field = MRF(grid(40, np.random.default_rng(0)))
    for method in (field.log_partition, field.marginals, field.most_probable):
        with pytest.raises(HMMError, match=r"width 40 and would need \d\.\d+e\+6 GB"):
            method()
    assert len(field.marginals({v: 0 for v in field.variables if v[0] % 5 == 0})) == 1600
    with pytest.raises(HMMError, match="width 1 "):
        MRF([(("a", "b"), AGREE)], max_gigabytes=0).marginals()


def test_no_factors_and_later_changes_to_a_table():
    assert (MRF([]).log_partition(), MRF([]).marginals()) == (0, {})
    table = AGREE.copy()
    field = MRF({("a", "b"): table})
    table[:] = 0
    assert field.log_partition() == pytest.approx(math.log(6))


@pytest.mark.parametrize(
    ("factor", "message"),
    [
        (("ab", AGREE), "expected a tuple of names"),
        (AGREE, "expected a tuple of names"),
        (((["a"],), [1, 1]), "expected a tuple of names"),
        ((("a", "a"), AGREE), "twice"),
        ((("a",), AGREE), r"shape \(2, 2\)"),
        ((("c",), []), r"shape \(0,\)"),
        ((("a",), [1, 2, 3]), "gives 'a' 3 values, but an earlier factor gives it 2"),
        ((("a", "b"), [[1, 2], [3]]), "rows of one length"),
        ((("a",), ["1", "2"]), "real numbers"),
        ((("a",), [1j, 2]), "real numbers"),
        ((("a", "b"), [[1, 2], [-3, 4]]), r"-3.0 at \(1, 0\)"),
        ((("a",), [1, np.nan]), r"nan at \(1,\)"),
        (((), np.inf), r"inf at \(\)"),
    ],
)
def test_bad_factors(factor, message):
    with pytest.raises(ModelError, match=f"(?s)Factor 1.*{message}"):
        MRF([(("a", "b"), AGREE), factor])


@pytest.mark.parametrize("evidence", [{"c": 0}, {"a": 2}, {"a": -1}, {"a": 0.5}, {"a": "0"}, ["a"]])
def test_bad_evidence(evidence):
    with pytest.raises(DataError, match="evidence"):
        MRF([(("a", "b"), AGREE)]).log_partition(evidence)
