import json
import os
import pickle
import signal
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from commands import figures, printed, refusal, run

import hmmbench
from hmmbench import CRF, DataError, HMMError
from hmmbench.core.lengths import Lengths
from hmmbench.core.task import Task
from hmmbench.data.formats.batch import Column
from hmmbench.models.crf import lbfgs, scoring
from hmmbench.models.crf.model import assembled, dismantled
from hmmbench.models.crf.text.describer import Describer, Sentences
from hmmbench.models.crf.text.spelling import RUN_STEPS
from hmmbench.tasks.crf import training

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"


def described(describer, sentences, held_out=None):
    steps = Lengths(list(map(len, sentences)), sum(map(len, sentences)))
    text = Sentences(
        Column.of([w for words in sentences for w in words]), [], steps, held_out or {}
    )
    attributes = describer.attributes([text])
    return np.array(attributes.names.tolist())[attributes.codes].reshape(steps.n_steps, -1).tolist()


def test_templates_give_these_attributes():
    templates = "bias", "lower-1|shape", "suffix2+2", "outline", "labels|usual|cases"
    counts = {("Rose", "PROPN"): 1, ("rose", "VERB"): 2, ("up", "ADP"): 1}
    describer = Describer(Task("tag"), templates, (), counts)
    rows = described(describer, [["Rose", "B-52000", "up"], ["ROSE"]], {("up", "ADP"): 1})
    assert [[name.partition(":")[2] for name in row] for row in rows] == [
        ["", ":Xx", "up", "Xxxx", "PROPN,VERB:VERB:xX"],
        ["", "rose:X-9", "", "X-999", "?:?:?"],
        ["", "b-52000:x", "", "xx", "?:?:?"],
        ["", ":X", "", "XXX", "PROPN,VERB:VERB:xX"],
    ]


def test_neighbours_end_with_their_sentence_however_long_the_text():
    random = np.random.default_rng(0)
    sizes = [RUN_STEPS, 1, RUN_STEPS - 2, 600, *random.integers(1, 5, 200)]
    sentences = [list(map(str, random.integers(10**12, size=size))) for size in sizes]
    describer = Describer(Task("tag"), ("word-2|word+1", "bias"), (), {})
    assert described(describer, sentences) == [
        [f"word-2|word+1:{before}:{after}", "bias"]
        for words in sentences
        for before, after in zip(["", "", *words], [*words[1:], ""], strict=False)
    ]
    assert described(Describer(Task("tag"), ("bias",), (), {}), [["a"]]) == [["bias"]]


def test_steps_that_differ_in_any_part_of_a_long_template_are_told_apart():
    # With 2**10 strings, the digits of the first two parts would be shifted out of a 64-bit key.
    template = "|".join(f"word{distance:+}" for distance in range(-4, 4))
    sentences = [[str(number), *"abcdefg"] for number in range(2**10 - 9)]
    rows = described(Describer(Task("tag"), (template,), (), {}), sentences)
    assert rows[4::8] == [[":".join([template, *words])] for words in sentences]


@pytest.mark.parametrize("n_states", [1, 3, 17, 70])
def test_text_scores_as_its_attributes_do(n_states, monkeypatch):
    monkeypatch.setattr(scoring, "_CELLS", 500)
    random = np.random.default_rng(n_states)
    sentences = [list(map(str, random.integers(50, size=n))) for n in random.integers(1, 9, 200)]
    describer = Describer(Task("tag"), ("bias", "word", "word-1|suffix1"), (), {})
    steps = described(describer, sentences)
    names = sorted({name for step in steps[::2] for name in step})
    weights = {(n, k): random.normal() for n in names for k in random.choice(n_states, 3).tolist()}
    plain = hmmbench.CRF(weights, np.zeros((n_states, n_states)), states=range(n_states))
    tagger = assembled(dismantled(plain)[0], plain.chain, describer)
    expected = [[sum(weights.get((n, k), 0) for n in step) for k in plain.states] for step in steps]
    np.testing.assert_allclose(np.concatenate(tagger.scores(sentences)), expected, atol=1e-14)


def test_a_tagger_is_not_trained_further_on_attributes():
    tagger = hmmbench.load(Path(__file__).with_name("tagger-version-1.json.gz"))
    with pytest.raises(hmmbench.HMMError, match="makes its own attributes"):
        hmmbench.train_crf([[["a"]]], [["NOUN"]], initial=tagger)


def test_the_other_views_of_words():
    counts = {("walk", "VERB"): 5, ("walk", "NOUN"): 4}
    describer = Describer(Task("tag"), ("stem|sureness|casing|script|prefix2",), (), counts)
    assert [
        name.partition(":")[2] for (name,) in described(describer, [["Walked", "walk"], ["4"]])
    ] == [
        "VERB ed:?:some:latin:wa",
        "?:VERB 4 1:some:latin:wa",
        "?:?:none:digit:4",
    ]


def test_known_words_are_matched_within_a_sequence():
    counts = {("图书馆", ""): 1, ("书", ""): 1, ("看书", ""): 1, ("看:", ""): 1, ("馆看", ""): 1}
    describer = Describer(Task("segment"), ("begins|inside|ends",), (), counts)
    rows = described(describer, ["图书馆看", "书看"], {("馆看", ""): 1})
    assert [name[-5:] for (name,) in rows] == ["3:0:0", "0:1:0", "0:0:3", *["0:0:0"] * 3]
    counts = {("图书", "N"): 1, ("书", "N"): 2, ("书", "V"): 1}
    rows = described(Describer(Task("segment"), ("opening|closing",), (), counts), ["图书馆"])
    assert [name.partition(":")[2] for (name,) in rows] == ["N+:?", "N1:N+", "?:?"]


@pytest.fixture(scope="module")
def tagger(tmp_path_factory):
    path = tmp_path_factory.mktemp("crf") / "tagger.json"
    run("train", EXAMPLES / "tagged.txt", "--task", "tag", "--method", "crf", "-o", path)
    return path


def test_a_tagger_answers_alike_in_python_and_on_files(tagger, tmp_path):
    model, words = hmmbench.load(tagger), ["The", "dog", "jumped", "."]
    assert model == hmmbench.train(EXAMPLES / "tagged.txt", "tag", method="crf")
    path = model.viterbi(words)
    assert path.states == ["DET", "NOUN", "VERB", "PUNCT"]
    assert model.viterbi("The dog jumped.") == model.viterbi([words])[0] == path
    (tmp_path / "new.txt").write_text("The dog jumped.\n")
    (record,) = figures("decode", tagger, tmp_path / "new.txt", "--confidence")["sequences"]
    assert record["states"] == path.states
    beliefs = model.posteriors(words)[range(4), list(map(model.states.index, path.states))]
    np.testing.assert_allclose(record["confidence"], beliefs)
    assert figures("evaluate", tagger, EXAMPLES / "tagged.txt")["accuracy"] == 1
    with pytest.raises(DataError, match=r"sequence 0, position 1.*a step is a word"):
        model.viterbi([["The", {"word": "dog"}]])


@pytest.mark.parametrize(
    ("name", "text", "states", "log_probability"),
    [
        (
            "tagger",
            ["Ada", "walked", "to", "B-52"],
            ["NAME", "VERB", "ADP", "NAME"],
            -0.494714387317,
        ),
        ("segmenter", "看图书馆书", ["S", "B", "M", "E", "S"], -0.403083482017),
    ],
)
def test_models_of_version_1_answer_as_they_did(name, text, states, log_probability):
    path = hmmbench.load(Path(__file__).with_name(f"{name}-version-1.json.gz")).viterbi(text)
    assert path == (states, pytest.approx(log_probability, rel=1e-9))


def test_a_tagger_that_has_been_used_pickles(tagger):
    model = hmmbench.load(tagger)
    path = model.viterbi("The dog jumped.")
    assert pickle.loads(pickle.dumps(model)).viterbi("The dog jumped.") == path


def test_a_string_in_a_batch_is_cut_into_words(tagger):
    listed, cut = hmmbench.load(tagger).viterbi([["The", "dog", "."], "The dog."])
    assert cut.states == listed.states


def test_show_lists_the_weights(tagger):
    model = hmmbench.load(tagger)
    assert f"A CRF tagger with {len(model.states)} states" in printed("show", tagger)
    assert {(a, s): w for a, s, w in figures("show", tagger)["weights"]} == model.weights


def test_what_a_crf_cannot_do_is_refused(tagger, tmp_path):
    text = EXAMPLES / "tagged.txt"
    assert "score needs an HMM" in refusal("score", tagger, text)
    assert "sample needs an HMM" in refusal("sample", tagger)
    assert "look ahead" in refusal("decode", tagger, text, "--method", "filter")
    train = "train", text, "-o", tmp_path / "model.json"
    assert "--states does not apply" in refusal(*train, "--method", "crf", "--states", 3)
    assert "--l2 does not apply" in refusal(*train, "--task", "tag", "--l2", 1)
    hmmbench.train_crf([[["a"]]], [["x"]]).model.save(tmp_path / "own.json")
    assert "attributes made in Python" in refusal("decode", tmp_path / "own.json", text)
    assert "A CRF with 1 states" in printed("show", tmp_path / "own.json")


def entities(seed, scheme):
    random, sentences = np.random.default_rng(seed), []
    for _ in range(60):
        sentence = []
        for _ in range(3):
            kind, size = random.choice(["PER", "LOC"]), random.integers(1, 4)
            places = {
                "BIO": "B" + "I" * (size - 1),
                "BIOES": "S" if size == 1 else f"B{'I' * (size - 2)}E",
                "IOB1": "I" * size,
            }[scheme]
            sentence.append(("met" if kind == "PER" else "in", "O"))
            sentence += [(f"N{random.integers(99)}", f"{place}-{kind}") for place in places]
        sentences.append(sentence)
    return sentences


@pytest.mark.parametrize("scheme", ["BIO", "BIOES", "IOB1"])
def test_every_legal_labelling_has_one_path_and_no_other_has_any(scheme):
    faulty = [("met", "O"), ("N1", "I-PER"), ("N2", "I-LOC")]
    model = hmmbench.train([*entities(0, scheme), faulty], "tag", method="crf")
    assert hmmbench.evaluate(model, entities(1, scheme))["f1"] > 0.95
    paths = [tuple(path.states) for path in model.best_paths(["N1", "met", "N2"], 10_000)]

    def is_legal(before, after):
        goes_on = after[0] in "IE" and before[0] in "BI" and before[1:] == after[1:]
        if scheme == "BIOES":
            return goes_on or not (before[0] in "BI" or after[0] in "IE")
        return goes_on or after[0] != "I" or scheme == "IOB1"

    labels = {label for sentence in entities(0, scheme) for _, label in sentence}
    every = [(a, b, c) for a in labels for b in labels for c in labels]
    legal = [p for p in every if all(is_legal(*move) for move in pairwise(["O", *p, "O"]))]
    assert sorted(paths) == sorted(legal)
    total = np.exp(model.log_probability([["N1", "met", "N2"]] * len(legal), legal)).sum()
    assert total == pytest.approx(1)


def test_some_labels_may_be_missing():
    random = np.random.default_rng(0)
    partly = [[(w, None if random.random() < 0.3 else y) for w, y in s] for s in entities(0, "BIO")]
    model = hmmbench.train(partly, method="crf")
    assert hmmbench.evaluate(model, entities(1, "BIO"))["f1"] > 0.9


def columns_file(path, seed, labelled=True):
    """Only the column before the label tells it. The one after would too, if it were read."""
    random, lines = np.random.default_rng(seed), []
    for step, hint in enumerate(random.choice(["x", "y"], 300)):
        label = f"\t{'B-PER' if hint == 'x' else 'O'}\t{hint}" * labelled
        lines.append(
            f"{step % 5 + 1}\tw{random.integers(9)}\t{hint}{label}\n" + "\n" * (step % 5 == 4)
        )
    path.write_text("".join(lines))
    return path


def test_the_columns_between_word_and_label_are_read(tmp_path):
    train, test = columns_file(tmp_path / "train.txt", 0), columns_file(tmp_path / "test.txt", 1)
    model = tmp_path / "model.json"
    assert "column 3." in run("train", train, "--method", "crf", "-o", model)[1]
    assert figures("evaluate", model, test)["f1"] == 1
    unlabelled = columns_file(tmp_path / "new.txt", 1, labelled=False)
    labels = [line.split("\t")[3:4] for line in printed("decode", model, unlabelled).splitlines()]
    assert labels == [line.split("\t")[3:4] for line in test.read_text().splitlines()]
    assert hmmbench.load(model).viterbi([("w1", "x"), ("w1", "y")]).states == ["B-PER", "O"]
    assert "no column '3' of attributes" in refusal("decode", model, EXAMPLES / "tagged.txt")
    run("train", train, "--method", "crf", "--attribute-column", "none", "-o", model)
    assert figures("evaluate", model, test)["accuracy"] < 0.7


def test_a_tables_columns_are_read_when_named():
    import pandas as pd

    hints = np.random.default_rng(0).choice(["x", "y"], 200)
    frame = pd.DataFrame(
        {"sequence": np.arange(200) // 5, "symbol": 7, "Hint": hints, "state": hints}
    )
    model = hmmbench.train(frame[:150], method="crf", attribute_column="hint")
    assert hmmbench.decode(model, frame[150:].drop(columns="state")).state.tolist() == list(
        hints[150:]
    )


def test_a_segmenter_spells_words_whatever_it_is_given(tmp_path):
    model = hmmbench.train(EXAMPLES / "segmented.txt", "segment", method="crf")
    assert hmmbench.segment(model, "她喜欢北京。") == ["她", "喜欢", "北京", "。"]
    assert hmmbench.evaluate(model, EXAMPLES / "segmented.txt")["f1"] > 0.95
    paths = ["".join(path.states) for path in model.best_paths("龘:龘a龘龘", 1000)]
    assert len(set(paths)) == len(paths) == 2**5
    assert all(not path.replace("M", "").replace("BE", "").strip("S") for path in paths)


def test_chunks_on_disk_give_the_same_model(monkeypatch, tmp_path):
    files = [EXAMPLES / "tagged.txt", EXAMPLES / "tagged-test.conllu"]
    whole = hmmbench.train(files, method="crf", tolerance=1e-10)
    monkeypatch.setattr(training, "MEMORY_STEPS", 1)
    monkeypatch.setattr(training, "CHUNK_STEPS", 1)
    chunked = hmmbench.train(files, method="crf", tolerance=1e-10)
    assert dict(chunked.weights) == pytest.approx(dict(whole.weights), abs=1e-4)


def test_ctrl_c_saves_the_best_so_far(monkeypatch, tmp_path):
    step = lbfgs.LBFGS.step

    def interrupted(self):
        return signal.raise_signal(signal.SIGINT) if len(self.history) == 3 else step(self)

    expected = hmmbench.train(EXAMPLES / "tagged.txt", method="crf", iterations=3)
    monkeypatch.setattr(lbfgs.LBFGS, "step", interrupted)
    run("train", EXAMPLES / "tagged.txt", "--method", "crf", "-o", tmp_path / "m.json", status=130)
    assert CRF.load(tmp_path / "m.json") == expected


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"templates": ["colour"]}, "unknown views"),
        ({"templates": []}, "0 templates"),
        ({"counts": [1]}, "each word needs"),
        ({"words": "abc"}, "not a list"),
        ({"task": {}}, "no task"),
    ],
)
def test_damaged_text_entries_are_refused(changes, message, tagger, tmp_path):
    entries = json.loads(tagger.read_text())
    entries["text"] |= changes
    (tmp_path / "model.json").write_text(json.dumps(entries))
    with pytest.raises(HMMError, match=message):
        hmmbench.load(tmp_path / "model.json")


@pytest.mark.skipif("HMMBENCH_DATA" not in os.environ, reason="needs the treebanks")
@pytest.mark.parametrize(
    ("task", "name", "floor"),
    [("tag", "en_ewt-ud-{}.iob2.gz", 0.56), ("segment", "zh_gsdsimp-ud-{}.conllu.gz", 0.87)],
)
def test_accuracy_on_real_text(task, name, floor):
    dev, test = (Path(os.environ["HMMBENCH_DATA"], name.format(part)) for part in ("dev", "test"))
    assert hmmbench.evaluate(hmmbench.train(dev, task, method="crf"), test)["f1"] > floor
