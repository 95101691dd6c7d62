import pickle

import numpy as np
import pytest
from crf_data import corpus
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV

from hmmbench import HMMError
from hmmbench.sklearn import CRF


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"algorithm": "lbfgs", "c1": 0.1, "c2": 0.1, "all_possible_transitions": True},
        {"all_possible_states": True, "c2": 0.5},
        {"min_freq": 2},
        {"min_freq": 2, "all_possible_transitions": True, "all_possible_states": True},
    ],
)
def test_it_answers_as_sklearn_crfsuite_does(options):
    theirs = pytest.importorskip("sklearn_crfsuite").CRF(**options, delta=1e-12)
    (X, y), new = corpus(0, n_states=6, n_sequences=15), [*corpus(1, n_states=6)[0], []]
    ours = CRF(**theirs.get_params()).fit([*X, []], [*y, []])
    theirs.fit(X, y)
    assert ours.classes_ == theirs.classes_
    assert ours.predict(new).tolist() == theirs.predict(new).tolist()
    assert ours.score(X, y) == theirs.score(X, y)
    assert ours.state_features_ == pytest.approx(theirs.state_features_, abs=2e-3)
    assert ours.transition_features_ == pytest.approx(theirs.transition_features_, abs=2e-3)
    assert sorted(ours.attributes_) == sorted(theirs.attributes_)
    for step, expected in zip(*(m.predict_marginals(new)[0] for m in (ours, theirs)), strict=True):
        assert step == pytest.approx(expected, abs=2e-3)


def test_it_clones_pickles_and_is_searched():
    X, y = corpus(0)
    search = GridSearchCV(CRF(max_iterations=20), {"c2": [1e6, 0.1]}, cv=3).fit(X, y)
    assert search.best_params_ == {"c2": 0.1}
    copy = pickle.loads(pickle.dumps(search.best_estimator_))
    assert copy.predict_single(X[0]) == search.predict(X)[0]
    assert np.isclose(sum(copy.predict_marginals_single(X[0])[0].values()), 1)
    with pytest.raises(NotFittedError):
        clone(copy).predict(X)


def test_iterators_do_for_lists_and_bad_labels_are_placed():
    X, y = corpus(0)
    crf, lazy = CRF().fit(X, y), CRF().fit(map(iter, X), map(iter, y))
    assert lazy.model_ == crf.model_
    assert lazy.score(map(iter, X), map(iter, y)) == crf.score(X, y)
    assert lazy.predict_single(iter(X[0])) == crf.model_.viterbi(X[0]).states
    assert crf.predict_single([]) == crf.predict_marginals_single([]) == []
    with pytest.raises(HMMError, match="labels of sequence 0 are 1, expected a list"):
        CRF().fit(X, [1] * len(X))
    with pytest.raises(HMMError, match="at sequence 0, position 0, expected a name"):
        CRF().fit(X, [[[label] for label in row] for row in y])
    with pytest.raises(HMMError, match="no steps"):
        crf.score([[]], [[]])


def test_what_is_not_implemented_is_refused_by_name():
    X, y = corpus(0)
    with pytest.raises(HMMError, match="num_memories is not implemented"):
        CRF(num_memories=10)
    with pytest.raises(HMMError, match="algorithm is 'pa'"):
        CRF("pa").fit(X, y)
    with pytest.raises(HMMError, match="X_dev is not implemented"):
        CRF().fit(X, y, X_dev=X, y_dev=y)
    with pytest.raises(HMMError, match="'the' as a step at sequence 1, position 0"):
        CRF().fit(X, y).predict([[], ["the", "dog"]])
