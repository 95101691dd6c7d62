from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from commands import refusal, run
from numpy.testing import assert_allclose

import hmmbench
from hmmbench import HMM

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
WEATHER, DAYS, VISITS = (EXAMPLES / name for name in ("weather.json", "days.txt", "visits.csv"))


def assert_same(one, other):
    for name, values in one.parameters.by_name().items():
        assert_allclose(values, other.parameters.by_name()[name], atol=1e-12)


def test_a_hand_typed_model_gets_the_exact_update(tmp_path):
    (data := tmp_path / "days.txt").write_text("shop clean walk shop\n")
    run("train", data, "--from", WEATHER, "--iterations", 1, "-o", tmp_path / "new.json")
    model = HMM.load(tmp_path / "new.json")
    assert model.states == ("Rainy", "Sunny")
    assert_allclose(model.start, np.array([34601, 12826]) / 47427)
    assert_allclose(model.transition[0], np.array([51632, 34707]) / 86339)


def test_two_short_fits_make_a_long_one():
    half = hmmbench.train(DAYS, initial=WEATHER, iterations=2)
    whole = hmmbench.train(DAYS, initial=WEATHER, iterations=4)
    assert_same(hmmbench.train(DAYS, initial=half, iterations=2), whole)


def test_labels_are_held_and_keep_holds_the_old_model():
    old = hmmbench.train(VISITS, pseudocount=5)
    assert_same(hmmbench.train(VISITS, initial=old), hmmbench.train(VISITS))
    assert_same(hmmbench.train(VISITS, initial=old, keep=1), old)


def test_learned_states_ignore_a_files_labels_as_they_did_at_first():
    old, log = hmmbench.train(VISITS, states=2, iterations=1, restarts=1), pd.read_csv(VISITS)
    assert_same(*(hmmbench.train(x, initial=old) for x in (log, log.drop(columns="state"))))
    with pytest.raises(hmmbench.DataError, match="line 2: the model has no label 'browsing'"):
        hmmbench.train(VISITS, initial=WEATHER, unknown="missing")


def test_channels_and_contexts_go_on(tmp_path):
    log = pd.read_csv(VISITS).rename(columns={"state": "mood"})
    (dna := tmp_path / "dna.fa").write_text(">a\n" + "ACGTTGCAAACCGGTTAGCTCA" * 5)
    for data, reading in ((log, {"symbol_column": ["symbol", "mood"]}), (dna, {"kmer": 2})):
        old = hmmbench.train(data, states=2, iterations=1, restarts=1, **reading)
        new = hmmbench.train(data, initial=old)
        assert new.task == old.task
        before, after = (hmmbench.score(model, data)["log_likelihood"] for model in (old, new))
        assert after > before


@pytest.mark.parametrize(
    ("task", "file", "measure"),
    [("tag", "tagged.txt", "accuracy"), ("segment", "segmented.txt", "f1")],
)
@pytest.mark.parametrize("method", ["hmm", "crf"])
def test_a_model_of_text_goes_on(task, file, measure, method):
    brief = {"iterations": 1} if method == "crf" else {}
    old = hmmbench.train(EXAMPLES / file, task, method=method, **brief)
    new = hmmbench.train(EXAMPLES / file, initial=old)
    assert (new.task, new.states) == (old.task, old.states)
    assert not np.array_equal(new.transition, old.transition)
    before, after = (hmmbench.evaluate(model, EXAMPLES / file)[measure] for model in (old, new))
    assert after >= before
    assert after > 0.9


def test_a_crf_learns_new_words():
    old = hmmbench.train([[("a", "X"), ("b", "Y")], [("b", "Y"), ("a", "X")]] * 10, method="crf")
    news = [[("zz", "Y"), ("qq", "X")], [("qq", "X"), ("zz", "Y")]]
    new = hmmbench.train(news * 10, initial=old)
    assert new.viterbi(["zz", "qq", "a", "b"]).states == ["Y", "X", "X", "Y"]
    with pytest.raises(hmmbench.DataError, match="no label 'Z'"):
        hmmbench.train([[("a", "X"), ("b", "Z")]], initial=old)


def test_a_crf_is_mixed_with_the_old_one_by_the_amounts_of_text():
    texts = [[("a", "X"), ("b", "Y")]] * 9, [[("a", "Y"), ("b", "X")]]
    old = hmmbench.train(texts[0], method="crf")
    usual, refitted = (hmmbench.train(texts[1], initial=old, keep=keep) for keep in (None, 0))
    assert (usual.viterbi(["a", "b"])[0], refitted.viterbi(["a", "b"])[0]) == (
        ["X", "Y"],
        ["Y", "X"],
    )
    assert_allclose(usual.transition, 0.9 * old.transition + 0.1 * refitted.transition)
    for pair, weight in usual.weights.items():
        parts = old.weights.get(pair, 0), refitted.weights.get(pair, 0)
        assert weight == pytest.approx(0.9 * parts[0] + 0.1 * parts[1])


def test_what_cannot_go_on_is_refused_with_its_place(tmp_path):
    model, data, out = tmp_path / "model.json", tmp_path / "data.txt", tmp_path / "out.json"
    HMM([1, 0], np.eye(2), np.eye(2), symbols="xy").save(model)
    command = "train", data, "--from", model, "-o", out
    data.write_text("x x\nx y\n")
    assert "data.txt, line 2: The data have probability zero" in refusal(*command)
    data.write_text("x x\nx w\n")
    assert "line 2: unknown symbol 'w'" in refusal(*command)
    assert "--states does not apply" in refusal(*command, "--states", 3)
    assert "--method crf does not apply" in refusal(*command, "--method", "crf")
    assert "--keep does not apply" in refusal("train", data, "--states", 2, "--keep", 1, "-o", out)
    assert "is an input" in refusal(*command[:-1], model)
    assert not out.exists()
    run(*command, "--unknown", "missing")


@pytest.mark.parametrize("unit", ["letters", "characters", "words"])
def test_plain_text_goes_on_in_the_unit_that_it_was_read_in(tmp_path, unit):
    text = tmp_path / "a.txt"
    text.write_text("It is a truth\nthat it is a tale\n")
    first = hmmbench.train(text, states=2, unit=unit, iterations=2, restarts=1)
    lines = hmmbench.read(text, unit=unit).observations
    expected = hmmbench.baum_welch(first, lines, 1).model
    assert_same(hmmbench.train(text, initial=first, iterations=1), expected)
