import base64
import json
from pathlib import Path

import numpy as np
import pytest

import hmmbench
from hmmbench import CRF, HMM, FormatError, HMMError

FROZEN = Path(__file__).with_name("crf-version-1.json")
WEIGHTS = {("word=é", "B"): 1.5, ("word=é", "O"): -0.1, ("a\0b", "I"): 1e-300}
MODEL = CRF(WEIGHTS, [[0.25, 1, 0], [0, 0, 0], [0, -np.inf, 2]], [0, -np.inf, 0])


def test_version_1_opens():
    assert hmmbench.load(FROZEN) == CRF.load(FROZEN) == MODEL


@pytest.mark.parametrize("file", ["crf.json", "crf.json.gz"])
def test_any_name_and_every_bit_survive(file, tmp_path):
    names = [
        "",
        "\0",
        "a\0",
        "a\nb\r",
        "\ufeff",
        "\ud83d\ude00",
        "😀",
        '"\\',
        "x" * 100_000,
        " --> ",
    ]
    states = [3, "3", ("a", 1.5), "名\n"]
    values = np.random.default_rng(0).normal(size=len(names)).tolist()
    weights = {(name, states[i % 4]): values[i] for i, name in enumerate(names)}
    CRF(weights, np.eye(4) / 3, states=states).save(tmp_path / file)
    crf = hmmbench.load(tmp_path / file)
    assert (crf.weights, crf.states) == (weights, tuple(states))
    assert crf.transition.tolist() == (np.eye(4) / 3).tolist()
    assert crf.scores([[name] for name in names]).sum(axis=1).tolist() == values


def test_each_kind_of_model_opens_as_itself(tmp_path):
    hmm = HMM([1], [[1]], [[0.5, 0.5]])
    hmm.save(tmp_path / "hmm.json")
    assert hmmbench.load(tmp_path / "hmm.json") == hmm
    with pytest.raises(FormatError, match="kind 'hmm', not 'crf'"):
        CRF.load(tmp_path / "hmm.json")
    with pytest.raises(FormatError, match="kind 'crf', not 'hmm'"):
        HMM.load(FROZEN)


def packed(values, dtype):
    return base64.b64encode(np.array(values, dtype).tobytes()).decode()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format_version": 2}, "Upgrade hmmbench"),
        ({"model": "forest"}, "kind 'forest'"),
        ({"extra": 1}, "unknown key 'extra'"),
        ({"states": ["B", "I"]}, "2 names"),
        ({"transition": [[0]]}, "shape"),
        ({"weights": [1, 2, 3]}, "not an array in base64"),
        ({"weights": packed([1, 2], "<f8")}, "do not add up"),
        ({"weights": packed([1, 2, np.nan], "<f8")}, "not a number"),
        ({"labels": packed([0, 3, 1], "<u2")}, "not places in states"),
        ({"labels": packed([2, 2, 1], "<u2")}, "not places in states"),
        ({"label_counts": packed([3], "<u2")}, "differ in length"),
        ({"name_sizes": packed([8, 400], "<u4")}, "do not add up"),
        ({"name_sizes": packed([3, 9], "<u4")}, "a zero after each"),
        ({"names": packed([97, 0] * 2, "u1"), "name_sizes": packed([2, 2], "<u4")}, "named twice"),
    ],
)
def test_a_damaged_file_is_refused(changes, message, tmp_path):
    (tmp_path / "crf.json").write_text(json.dumps(json.loads(FROZEN.read_text()) | changes))
    with pytest.raises(HMMError, match=f"crf.json: .*{message}"):
        hmmbench.load(tmp_path / "crf.json")
