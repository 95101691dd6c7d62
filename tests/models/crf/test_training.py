import signal

import numpy as np
import pytest
from crf_data import corpus, loss_and_gradient, occurring_pairs, penalty

import hmmbench
from hmmbench import CRF, Chunked, DataError, HMMError, train_crf
from hmmbench.data.portions import portions
from hmmbench.models.crf import memory, shards
from hmmbench.models.crf.objective import Objective
from hmmbench.models.crf.training import prepared
from hmmbench.models.crf.variables import Selection


def hidden(labels, seed):
    random = np.random.default_rng(seed)
    return [[None if random.random() < 0.3 else label for label in row] for row in labels]


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(shards, "_PIECE_CELLS", 200)
    monkeypatch.setattr(shards, "_CELLS_PER_THREAD", 40)
    monkeypatch.setattr(memory, "_NUMBERS_PER_THREAD", 100)
    hmmbench.set_threads(3)
    yield
    hmmbench.set_threads(None)


@pytest.mark.usefixtures("small_pieces")
@pytest.mark.parametrize(
    ("n_states", "real", "partial"),
    [(3, False, False), (4, True, True), (7, True, False), (7, False, True), (70, True, False)],
)
def test_objective_and_gradient_are_the_oracles_at_any_weights(n_states, real, partial):
    features, labels = corpus(n_states, n_states, 30 + n_states, real)
    labels = labels[:15] + hidden(labels[15:], 0) if partial else labels
    variables, parts = prepared(portions(features, labels), Selection(None, [], False, True, 0))
    assert variables.n_shared.max() > 1
    x, direction = np.random.default_rng(0).normal(size=(2, len(variables.initial)))
    value, gradient = Objective(variables, parts, 0.3, 0).evaluate(x)

    crf, along = variables.model(x), variables.model(direction)
    loss, by_pair, by_move = loss_and_gradient(crf, features, labels)
    assert set(crf.weights) == occurring_pairs(features, labels)
    assert value == pytest.approx(loss + penalty(crf, 0.3), rel=1e-12)
    slope = sum((by_pair[k] + 0.6 * crf.weights[k]) * d for k, d in along.weights.items())
    slope += ((by_move + 0.6 * crf.transition) * along.transition).sum()
    assert gradient @ direction == pytest.approx(float(slope), rel=1e-10)


@pytest.mark.parametrize(("l2", "l1"), [(0.1, 0), (0.05, 0.3), (0, 0.5)])
@pytest.mark.parametrize("partial", [False, True])
def test_a_fit_ends_where_no_weight_can_improve(l2, l1, partial):
    features, labels = corpus(1, real=True)
    labels = hidden(labels, 1) if partial else labels
    fit = train_crf(features, labels, l2, l1, tolerance=None)
    crf = fit.model
    loss, by_pair, by_move = loss_and_gradient(crf, features, labels)
    assert fit.converged
    assert fit.history[-1] == pytest.approx(loss + penalty(crf, l2, l1), rel=1e-11)
    assert (np.diff(fit.history) <= 0).all()
    pairs = occurring_pairs(features, labels)
    weights = np.array([*(crf.weights.get(pair, 0) for pair in pairs), *crf.transition.flat])
    smooth = np.array([*(by_pair[pair] for pair in pairs), *by_move.flat]) + 2 * l2 * weights
    excess = np.where(weights == 0, np.abs(smooth) - l1, np.abs(smooth + l1 * np.sign(weights)))
    assert excess.max() < 1e-3
    assert (len(crf.weights) < len(pairs) / 2) == (l1 > 0)


@pytest.mark.usefixtures("small_pieces")
def test_threads_repeat_exactly_and_agree_with_one():
    features, labels = corpus(2)
    first, second = (train_crf(features, labels) for _ in range(2))
    assert (first.history, first.model) == (second.history, second.model)
    hmmbench.set_threads(1)
    assert train_crf(features, labels).history[-1] == pytest.approx(first.history[-1], rel=1e-7)


def test_generators_chunks_and_bags_reach_the_same_model():
    import dask
    import dask.bag

    features, labels = corpus(3, real=True)
    # The first part lacks a label, and two parts have different attributes in the same place.
    features[:0], labels[:0] = [[{"left": 1.0}], [{"right": 2.0}], [{"up": 2.0}]], [["s2"]] * 3
    cuts = [slice(0, 1), slice(1, 2), slice(2, 3), slice(3, None)]
    whole = train_crf(features, labels, tolerance=1e-10).model
    sources = [
        (iter(features), iter(labels)),
        (Chunked(lambda: ((features[cut], labels[cut]) for cut in cuts)), None),
        tuple(Chunked(lambda x=x: (x[cut] for cut in cuts)) for x in (features, labels)),
        (dask.bag.from_sequence(list(zip(features, labels, strict=True)), npartitions=3), None),
    ]
    for source in sources:
        with dask.config.set(scheduler="threads"):
            crf = train_crf(*source, tolerance=1e-10).model
        assert dict(crf.weights) == pytest.approx(dict(whole.weights), abs=1e-3)
        np.testing.assert_allclose(crf.transition, whole.transition, atol=1e-3)


def test_forbidden_moves_hold_in_training_and_after(tmp_path):
    features = [[{"a": 1}, {"b": 1}, {"c": 1}], [{"c": 1}, {"a": 1}, {"b": 1}]]
    labels = [["B", "I", "O"], ["O", "B", "I"]]
    fit = train_crf(features, labels, forbidden=[("O", "I"), (None, "I"), ("B", None)])
    assert fit.history[-1] == pytest.approx(
        loss_and_gradient(fit.model, features, labels)[0] + penalty(fit.model, 0.1)
    )
    fit.model.save(tmp_path / "crf.json")
    crf = train_crf(features, labels, initial=CRF.load(tmp_path / "crf.json")).model
    paths = {"".join(path.states) for path in crf.best_paths([["b"], ["b"]], 9)}
    assert paths == {"BI", "BO", "OO"}


@pytest.mark.usefixtures("small_pieces")
def test_labels_that_break_a_constraint_are_placed():
    features, labels = [[["a"], ["b"], ["c"]]] * 40, [["B", "I", "O"]] * 39 + [["B", "O", "I"]]
    with pytest.raises(DataError, match="break a constraint at sequence 39, position 2"):
        train_crf(features, labels, forbidden=[("O", "I")])


def test_training_resumes_where_it_stopped():
    features, labels = corpus(4, real=True)
    early = train_crf(features, labels, iterations=5)
    assert (early.reason, len(early.history)) == ("iterations", 5)
    unmoved = train_crf(features, labels, initial=early.model, iterations=0).model
    assert dict(unmoved.weights) == pytest.approx(dict(early.model.weights))
    resumed = train_crf(features, labels, initial=early.model)
    assert resumed.history[0] < early.history[-1]
    assert resumed.history[-1] == pytest.approx(train_crf(features, labels).history[-1], rel=1e-5)


def test_more_training_takes_new_labels_and_keeps_what_the_data_lack():
    old = CRF({("gone", "x"): 2.0, ("a", "x"): 1.0, ("twin", "y"): 1.0}, np.zeros((2, 2)))
    features, labels = [[{"a": 1, "twin": 1}, {"b": 1}]], [["new", "y"]]
    fit = train_crf(features, labels, initial=old, tolerance=None)
    crf = fit.model
    assert (crf.states, crf.weights["gone", "x"]) == (("x", "y", "new"), 2.0)
    assert set(crf.weights) == set(old.weights) | occurring_pairs(features, labels)
    loss, gradient, _ = loss_and_gradient(crf, features, labels)
    assert fit.history[-1] == pytest.approx(loss + penalty(crf, 0.1))
    assert max(abs(gradient[k] + 0.2 * w) for k, w in crf.weights.items() if k[0] != "gone") < 1e-6


def test_a_callback_sees_each_model_and_can_stop():
    features, labels = corpus(5)
    seen = []
    fit = train_crf(features, labels, callback=lambda fit: seen.append(fit) or len(seen) == 3)
    assert (fit.reason, fit.converged, seen[0].reason) == ("callback", False, "running")
    for count, each in enumerate(seen, 1):
        assert each.model == train_crf(features, labels, iterations=count).model


def test_ctrl_c_keeps_the_best_so_far(capsys):
    features, labels = corpus(5)

    def interrupt(fit):
        if len(fit.history) == 4:
            signal.raise_signal(signal.SIGINT)

    fit = train_crf(features, labels, callback=interrupt, progress=True)
    assert fit.reason == "interrupted"
    assert fit.model == train_crf(features, labels, iterations=4).model
    assert f"Objective {fit.history[-1]:,.3f}" in capsys.readouterr().err


@pytest.mark.parametrize("unit", [1e-3, 1e6, 1e60])
def test_values_of_any_size_and_sign_are_learned(unit):
    values = np.random.default_rng(0).normal(size=(20, 5))
    features = [[{"x": value * unit} for value in row] for row in values]
    labels = (values > 0).tolist()
    crf = train_crf(features, labels, l2=1e-9).model
    assert [path.states for path in crf.viterbi(features)] == labels


@pytest.mark.parametrize(
    ("features", "labels"),
    [([[[], []], [[], []]], [["a", "b"]] * 2), ([[["x"]]], [["a"]]), ([[{"x": 0}]], [[(1, 2)]])],
)
def test_the_least_data(features, labels, tmp_path):
    train_crf(features, labels).model.save(tmp_path / "crf.json")
    assert [path.states for path in CRF.load(tmp_path / "crf.json").viterbi(features)] == labels


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"labels": None}, "labels is needed"),
        ({"labels": [["a"]]}, "Sequence 0 has 2 steps but 1 labels"),
        ({"labels": ["a", "b"]}, "1 sequences, but labels for 2"),
        ({"labels": [[None, None]]}, "Every label is missing"),
        ({"labels": [[["a"], "b"]]}, "sequence 0, position 0"),
        ({"features": []}, "no sequences"),
        ({"features": [[]]}, "Sequence 0 is empty"),
        ({"features": [["the", "dog"]]}, "Found 'the' as a step at sequence 0, position 0"),
        ({"features": [{"x": 1}]}, "Sequence 0 is .* expected a list of steps"),
        ({"features": [[[]] * 5000], "labels": [range(5000)]}, "the limit is 4,096"),
        ({"l1": -1}, "l1 is -1"),
        ({"forbidden": ("a", "b")}, "expected pairs of labels"),
        ({"forbidden": [("a", "c")]}, "the labels are 'a', 'b'"),
        ({"initial": "model.json"}, "expected a CRF"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(HMMError, match=message):
        train_crf(**{"features": [[["x"], ["y"]]], "labels": [["a", "b"]], **arguments})
