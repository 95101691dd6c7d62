import pickle
from functools import partial

import numpy as np
import pandas as pd
import pytest
from crf_data import corpus, occurring_pairs, solution

from hmmbench import CRF, DataError, ModelError
from hmmbench.models.crf import attributes
from hmmbench.models.crf.vocabulary import ABSENT, NameIndex, Strings


def random_crf(seed, size=1.0):
    random = np.random.default_rng(seed)
    pairs = sorted(occurring_pairs(*corpus(seed, real=True)))
    weights = dict(zip(pairs, size * random.normal(size=len(pairs)), strict=True))
    transition = size * random.normal(size=(4, 4))
    transition[0, 1] = -np.inf
    return CRF(weights, transition, *random.normal(size=(2, 4)))


@pytest.mark.parametrize("size", [0.02, 1, 300])
def test_answers_are_the_oracles(size, monkeypatch):
    monkeypatch.setattr(attributes, "RUN_STEPS", 7)
    crf, (features, labels) = random_crf(0, size), corpus(1, real=True)
    truth = solution(crf, features)
    np.testing.assert_allclose(np.vstack(crf.posteriors(features)), truth.posteriors, atol=1e-8)
    paths = crf.viterbi(features)
    assert crf.tag(features) == [path.states for path in paths] == list(map(crf.tag, features))
    for known in ([path.states for path in paths], labels, [[None, *row[1:]] for row in labels]):
        expected = solution(crf, features, known).log_likelihood - truth.log_likelihood
        np.testing.assert_allclose(crf.log_probability(features, known), expected, 1e-12, 1e-8)
    best = crf.log_probability(features, [path.states for path in paths])
    np.testing.assert_allclose([path.log_probability for path in paths], best, atol=1e-8)


def test_all_paths_share_the_whole_probability():
    crf, sequence = random_crf(2, 0.05), [["bias"], {"size": 3}, ["never seen"]]
    paths = crf.best_paths(sequence, 100)
    assert len(paths) == 4**3 - 2 * 4
    assert paths[0].states == crf.viterbi(sequence).states == crf.viterbi([sequence])[0].states
    assert sum(np.exp(path.log_probability) for path in paths) == pytest.approx(1)
    agreeing = next(path for path in paths if path.states[1] == "s3")
    assert crf.viterbi(sequence, [None, "s3", None]).states == agreeing.states
    assert crf.tag(sequence, [None, "s3", None]) == agreeing.states
    assert crf.chain.viterbi(crf.scores(sequence)).states.tolist() == paths[0].states
    assert pickle.loads(pickle.dumps(crf)).best_paths(sequence, 100) == paths


def test_an_attribute_given_twice_counts_twice():
    crf = CRF({("a", 0): 1.5, ("b", 1): 1.0}, np.zeros((2, 2)))
    assert crf.scores([[], ["a", "b", "a"]]).tolist() == [[0, 0], [3, 1]]


@pytest.mark.parametrize("step", [{"a": {"b": 2}}, {"a:b": np.float32(2)}, ("a:b", "a:b")])
def test_a_step_that_is_not_plain_is_scored_once(step):
    crf = CRF({("a:b", 0): 1.5, ("c", 1): 1.0}, np.zeros((2, 2)))
    assert crf.scores([["c"], step, {"c": 4}]).tolist() == [[0, 1], [3, 0], [0, 4]]


@pytest.mark.parametrize("container", [tuple, pd.Series, partial(np.array, dtype=object)])
@pytest.mark.parametrize("steps", [[{"a": 2}, {"b": 1}], [["a", "a"], ["b", "c"]]])
def test_sequences_come_in_any_container(container, steps):
    crf, expected = CRF({("a", 0): 1.5, ("b", 1): 1.0}, np.zeros((2, 2))), [[3, 0], [0, 1]]
    assert crf.scores(container(steps)).tolist() == expected
    for batch in (container([steps, steps]), [container(steps)] * 2, map(iter, [steps, steps])):
        assert np.array(crf.scores(batch)).tolist() == [expected] * 2


def circular():
    step = {}
    step["inner"] = step
    return step


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"x": float("nan")}, "'x' is nan"),
        ({"x": None}, "'x' is None"),
        ({"x": 10**400}, "'x' is 1000"),
        ({"x": {"y": float("inf")}}, "'x:y' is inf"),
        ({3: "x"}, "Found 3 as the name"),
        ([0.5], "Found 0.5 as the name"),
        ([["a"]], "Found .'a'. as the name"),
        ({("a",): 1}, "as the name"),
        ({"x": 1e101}, "'x' is 1e"),
        ("word", "Found 'word' as a step"),
        (circular(), "nested too deeply"),
    ],
)
def test_a_bad_step_is_placed(step, message, monkeypatch):
    monkeypatch.setattr(attributes, "RUN_STEPS", 3)
    with pytest.raises(DataError, match=f"{message}.* at sequence 1, position 2"):
        random_crf(0).viterbi([[{"a": 1}] * 5, [{"a": 1}, {}, step, {}], [{}]])


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ([1.0], "expected a dict"),
        ({"a": 1.0}, "weights holds 'a'"),
        ({("a", 0): np.nan}, "nan"),
        ({("a", 7): 1.0}, "unknown label 7"),
    ],
)
def test_bad_weights(weights, message):
    with pytest.raises(ModelError, match=message):
        CRF(weights, np.zeros((2, 2)), states=[0, 1])


@pytest.mark.parametrize("letters", ["ab", "a\0", "aé名\ud800😀"])
def test_a_vocabulary_is_a_dict_of_codes(letters):
    random, vocabulary, codes = np.random.default_rng(0), NameIndex(), {}
    for size in (0, 1, 50, 3000, 200):
        names = [
            "".join(letters[i] for i in random.integers(len(letters), size=n))
            for n in random.integers(20, size=2 * size)
        ]
        strings = Strings.of(names)
        assert vocabulary.find(strings).tolist() == [codes.get(name, ABSENT) for name in names]
        assert vocabulary.add(strings).tolist() == [codes.setdefault(n, len(codes)) for n in names]
    assert vocabulary.strings.tolist() == list(codes)
