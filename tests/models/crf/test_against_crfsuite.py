import numpy as np
import pytest
from crf_data import corpus, penalty

from hmmbench import CRF, train_crf
from hmmbench.models.crf.attributes import encode_attributes

pycrfsuite = pytest.importorskip("pycrfsuite")


def crfsuite(features, labels, path, **settings):
    trainer = pycrfsuite.Trainer(verbose=False)
    for sequence in zip(features, labels, strict=True):
        trainer.append(*sequence)
    trainer.set_params({"c2": 0.1, "feature.possible_transitions": True, **settings})
    trainer.train(str(path))
    tagger = pycrfsuite.Tagger()
    tagger.open(str(path))
    return tagger, trainer.logparser


def test_the_same_weights_give_the_same_answers(tmp_path):
    features, labels = corpus(0, real=True)
    features = [[{**step, "size": step["size"] / 100} for step in x] for x in features]
    tagger, log = crfsuite(features, labels, tmp_path / "model", max_iterations=15)
    # CRFsuite shows its weights to six decimals, which sets the tolerances.
    states, info = tagger.labels(), tagger.info()
    moves = [[info.transitions[a, b] for b in states] for a in states]
    crf = CRF(info.state_features, moves, states=states)
    objective = penalty(crf, 0.1) - crf.log_probability(features, labels).sum()
    assert objective == pytest.approx(log.last_iteration["loss"], abs=2e-5)
    for sequence in corpus(1, real=True)[0]:
        sequence = [{**step, "size": step["size"] / 100} for step in sequence]
        path = crf.viterbi(sequence)
        assert path.states == tagger.tag(sequence)
        assert np.exp(path.log_probability) == pytest.approx(
            tagger.probability(path.states), rel=2e-5
        )
        marginals = [[tagger.marginal(s, t) for s in states] for t in range(len(sequence))]
        np.testing.assert_allclose(crf.posteriors(sequence), marginals, rtol=2e-5)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"l1": 0.2}, {"c1": 0.2}),
        ({"all_pairs": True}, {"feature.possible_states": True}),
        ({"all_moves": False}, {"feature.possible_transitions": False}),
    ],
)
def test_training_ends_at_crfsuites_objective_or_just_below(ours, theirs, tmp_path):
    features, labels = corpus(2, n_states=7, n_sequences=20)
    tagger, log = crfsuite(features, labels, tmp_path / "model", **theirs)
    fit, loss = train_crf(features, labels, **ours), log.last_iteration["loss"]
    assert loss * (1 - 1e-4) < fit.history[-1] < loss + 1e-6
    for pair, weight in tagger.info().state_features.items():
        assert fit.model.weights.get(pair, 0) == pytest.approx(weight, abs=0.03)


@pytest.mark.parametrize(
    "steps",
    [
        [["a", "b", "a"], [], ["", "é:", "名"]],
        [{"word": "dog", "n": 2, "x": -0.5, "yes": True, "no": False}, {}, {"": ""}],
        [{"a": {"b": {"c": "d", "e": 3}}, "f": ["g", "h"], "i": {"j"}}, ["k"], ("l",)],
        [{b"a": b"b", "n": np.float32(0.5), "m": np.int64(3), "s": np.str_("t")}, [b"\xc3\xa9"]],
    ],
)
def test_attributes_are_read_as_crfsuite_reads_them(steps):
    sequence = pycrfsuite.ItemSequence(steps)
    for given in (steps, sequence):
        names, codes, values, bounds, _ = encode_attributes([given])
        read = [{} for _ in steps]
        for index, step in enumerate(np.repeat(np.arange(len(steps)), np.diff(bounds))):
            read[step][names.tolist()[codes[index]]] = values[index] if len(values) else 1
        assert read == sequence.items()
