import json
from pathlib import Path

import numpy as np
import pytest
from saved_files import EXAMPLES, SAVED_AS, saved

from hmmbench import HMM, HMMError, ModelError
from hmmbench.core.parameters import checked_parameters
from hmmbench.core.task import Task
from hmmbench.models.hmm.file import StoredModel, load_model, save_model

WEATHER = (EXAMPLES / "weather.json").read_text()


def random_parameters(n_symbols, share):
    random = np.random.default_rng(0)
    emission = np.where(random.random((3, n_symbols)) < share, random.random((3, n_symbols)), 1e-9)
    emission[0] = 1
    leaving = random.dirichlet(np.ones(4), 3)
    emission /= emission.sum(axis=1, keepdims=True)
    return checked_parameters([0.1, 0.2, 0.7], leaving[:, :3], emission, leaving[:, 3])


@pytest.mark.parametrize(("n_symbols", "share"), [(6, 1), (2000, 1), (2000, 0.01)])
@pytest.mark.parametrize("name", ["m.json", "m.json.gz"])
def test_every_bit_and_name_comes_back(tmp_path, name, n_symbols, share):
    symbols = (1, "1", "字\n\ud800", 2.5, ("a", (1,)), *range(2, n_symbols - 3))
    task = Task("tag", labels=("x", "x", "y"))
    stored = StoredModel(random_parameters(n_symbols, share), (0, "0", ""), symbols, task)
    save_model(tmp_path / name, stored)
    loaded = load_model(tmp_path / name)
    assert (loaded.states, loaded.symbols, loaded.task) == (stored.states, symbols, task)
    for field, array in vars(stored.parameters).items():
        np.testing.assert_array_equal(getattr(loaded.parameters, field), array)


def test_a_name_that_json_cannot_hold_leaves_the_old_file(tmp_path):
    path = saved(tmp_path, "m.json", "old")
    with pytest.raises(ModelError, match="b'x' cannot be saved"):
        save_model(path, StoredModel(random_parameters(2, 1), (0, 1, b"x"), (0, 1)))
    assert path.read_text() == "old"


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_hand_typed_model(tmp_path, form):
    stored = load_model(saved(tmp_path, "m.json", SAVED_AS[form](WEATHER)))
    assert (stored.states, stored.symbols) == (("Rainy", "Sunny"), ("walk", "shop", "clean"))
    assert stored.parameters.emission.tolist() == [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]


def test_version_1_still_opens():
    stored = load_model(Path(__file__).with_name("model-version-1.json"))
    assert stored.task == Task("tag", tags="upos", labels=("DET", "NOUN", "DET"))
    assert stored.states == ("DET", "NOUN", "DET~the")
    assert stored.parameters.end.tolist() == [0, 0.5, 0]
    assert stored.parameters.emission.tolist()[1:] == [[0.1, 0.1, 0.4, 0.3, 0.1], [0, 1, 0, 0, 0]]


def test_version_2_still_opens():
    stored = load_model(Path(__file__).with_name("model-version-2.json"))
    names = {"sequence_column": "visitor", "state_column": "mood", "order_by": "time"}
    assert stored.task == Task(symbol_columns=("event",), **names)
    assert stored.parameters.emission.tolist() == [[0.75, 0.25], [0, 1]]


def test_version_2_with_channels_or_a_context_still_opens():
    marks = load_model(Path(__file__).with_name("model-version-2-channels.json"))
    assert dict(marks.symbols) == {"CTCF": ("0", "1"), "H3K4me3": ("0", "1")}
    assert marks.parameters.emission.tolist() == [[0.875, 0.125, 1, 0], [0.5, 0.5, 0.25, 0.75]]
    assert marks.task.bin_size == 100
    dna = HMM.load(Path(__file__).with_name("model-version-2-context.json"))
    assert np.exp(dna.log_likelihood("CGC")) == pytest.approx(0.5 * 0.125 * 0.25)


def changed(**entries):
    return json.dumps({k: v for k, v in (json.loads(WEATHER) | entries).items() if v is not None})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WEATHER[:150], "line 6: the model file is cut off"),
        ("walk shop", "line 1: this is not a JSON model file"),
        ("[1]", "expected an object"),
        ("[" * 100_000, "nested too deeply"),
        (changed(format_version=3, novelty=1), "version is 3, newer.*Upgrade"),
        (changed(format_version="1"), "format_version is '1'"),
        (changed(ends={}), "unknown key 'ends'"),
        (changed(channels=[]), "has its symbols and emissions in them"),
        (changed(emission=None, channels={"a": 1}), "channels must be a list"),
        (changed(emission=None, channels=[{"name": "a"}]), "channel 'a'.*has no 'emission'"),
        (changed(emission=None, channels=[{"name": "a"}] * 2), "channel 'a' is named twice"),
        (changed(task={"context": 1}), "must list its symbols"),
        (changed(task={"context": 7}, symbols=list(range(99))), "the limit is 1,000,000"),
        (changed(start=None), "has no 'start'"),
        (changed(start={"Rainy": 0.6, "Suny": 0.4}), "unknown state.*'Suny'"),
        (changed(start={"Rainy": 6, "Sunny": 4}), "start sums to 10"),
        (changed(task={"kind": "parse"}), "kind is 'parse'"),
        (changed(task={"labels": ["a"]}), "1 labels for 2 states"),
        (changed(task={"kind": "segment"}), "segmenter's states must be"),
        (changed(emission=None, symbols=["a"], sparse_emission=[{"symbols": [4]}]), "each row of"),
        (WEATHER.replace('"shop": 0.4', '"walk": 0.4'), "'walk' is given twice"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_files_are_refused_by_name_and_cause(tmp_path, text, message):
    with pytest.raises(HMMError, match=f"m.json.*{message}"):
        load_model(saved(tmp_path, "m.json", text))
