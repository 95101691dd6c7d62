import re

import numpy as np
import pytest
from commands import figures
from saved_files import real_data, saved

import hmmbench
from hmmbench import HMM
from hmmbench.data.formats.batch import Column
from hmmbench.tasks.text.scores import SpanMatches
from hmmbench.tasks.text.spans import marks_spans

LEGAL = {
    "BI": r"(O |B-(\w) (I-\2 )*)+",
    "BIES": r"(O |S-\w |B-(\w) (I-\2 )*E-\2 )+",
    "BILU": r"(O |U-\w |B-(\w) (I-\2 )*L-\2 )+",
}


def labels_of(places):
    return ["O", *(f"{place}-{kind}" for place in places for kind in "XY")]


def assert_agrees_with_seqeval(scores, true, found):
    metrics = pytest.importorskip("seqeval.metrics")
    for name in ("precision", "recall", "f1"):
        expected = getattr(metrics, f"{name}_score")(true, found, zero_division=0)
        assert scores[name] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("labels", [labels_of("BI"), labels_of("BIES"), list("BIO")])
def test_scores_of_any_labels_are_seqevals(labels):
    random = np.random.default_rng(0)
    for _ in range(40):
        lengths = random.integers(1, 7, 8)
        true, found = ([random.choice(labels, n).tolist() for n in lengths] for _ in range(2))
        matches = SpanMatches()
        matches.add(*(Column.of([x for s in each for x in s]) for each in (true, found)), lengths)
        assert_agrees_with_seqeval(matches.scores(), true, found)


@pytest.mark.parametrize("labels", ["SEI", "BS", "IO", "O", ["B-X", "NOUN"], [0, 1]])
def test_other_labels_mark_no_spans(labels):
    assert not marks_spans(list(labels))


@pytest.mark.parametrize("method", ["viterbi", "posterior", "filter"])
@pytest.mark.parametrize("places", LEGAL)
def test_no_illegal_move_is_decoded_even_if_the_model_allows_it(tmp_path, places, method):
    random, labels = np.random.default_rng(1), labels_of(places)
    n = len(labels)
    rows = random.dirichlet(np.ones(n), n + 1)
    model = HMM(rows[0], rows[1:], random.dirichlet([0.3] * 12, n), states=labels)
    lines = (" ".join(map(str, random.integers(12, size=1 + i % 9))) for i in range(300))
    steps = hmmbench.decode(model, saved(tmp_path, "a.txt", "\n".join(lines)), method)
    assert steps.state.nunique() > 3
    for _, states in steps.groupby("sequence").state:
        assert re.fullmatch(LEGAL[places], " ".join(states) + " ")


def test_a_tagger_forbids_the_moves_of_its_own_scheme():
    def forbidden(*sentences):
        pairs = [[(f"w{tag}", tag) for tag in sentence.split()] for sentence in sentences]
        model = hmmbench.train(pairs, "tag")
        return {(model.states[i], model.states[j]) for i, j in np.argwhere(model.transition == 0)}

    assert forbidden("B-X I-X O", "O B-X") == {("O", "I-X")}
    assert forbidden("I-X I-X B-X O", "O I-X") == {("O", "B-X")}  # IOB1.


def test_real_entities(tmp_path):
    model, test = tmp_path / "model.json", real_data("en_ewt-ud-test.iob2.gz")
    hmmbench.train(real_data("en_ewt-ud-dev.iob2.gz"), "tag").save(model)
    scores = figures("evaluate", model, test)
    found = [sequence["states"] for sequence in figures("decode", model, test)["sequences"]]
    assert list(scores)[:3] == ["precision", "recall", "f1"]
    assert_agrees_with_seqeval(scores, hmmbench.read(test).labels, found)


def test_a_sequence_that_only_an_illegal_move_explains_is_refused_for_that(tmp_path):
    moves = [[0.5, 0.25, 0.25]] * 3
    model = HMM([0.5, 0.5, 0], moves, np.eye(3), states=["O", "B-X", "I-X"], symbols="obi")
    with pytest.raises(hmmbench.DataError, match=r"step 2 .* scheme forbids"):
        hmmbench.decode(model, saved(tmp_path, "a.txt", "o i o\n"))
