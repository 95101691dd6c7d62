import pickle

import numpy as np
import pytest

from hmmbench import DataError, Sequences
from hmmbench.core.files import atomic_path, write_text

LISTS = [[0, None, 2], [1], [None, 3]]


def test_lists_survive_cutting_joining_and_pickling():
    data = Sequences.from_lists(LISTS)
    assert pickle.loads(pickle.dumps(data)).to_lists() == LISTS
    assert Sequences.join([data.take([2]), data.take([1, 0])]).to_lists() == LISTS[::-1]
    assert data.longest_first.tolist() == [0, 2, 1]
    assert [data.place(step) for step in (2, 3, 5)] == [(0, 2), (1, 0), (2, 1)]


def test_later_changes_to_the_input_do_not_reach_it():
    values = np.array([0, 1], np.int32)
    data = Sequences(values, [2])
    values[0] = 10**6
    assert data.values.tolist() == [0, 1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([0, 1], [3]), "lengths sum to 3, but there are 2"),
        (([0, 1], [2**63 - 1, 2**63 - 1, 4]), "lengths sum to"),
        (([0, 1], [3, -1]), "Sequence 1 is empty"),
        (([], []), "no sequences"),
        (([0.5], [1]), "expected integers"),
        (([[0], [1]], [2]), "one flat array"),
        (([0, -1], [1, 1]), "sequence 1, position 0"),
        (([0, 1], [2], [0, 1]), "expected 2 booleans"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(DataError, match=message):
        Sequences(*arguments)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def fail():
        with atomic_path(tmp_path / "model") as scratch:
            scratch.write_text("new")
            raise KeyboardInterrupt

    write_text(tmp_path / "model", "old")
    with pytest.raises(KeyboardInterrupt):
        fail()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_masked_entries_are_missing():
    values = np.ma.array([0, -7, 2, 1], mask=[0, 1, 0, 0])
    assert Sequences(values, [4]).to_lists() == [[0, None, 2, 1]]
    assert Sequences(values, [4], np.arange(4) == 3).to_lists() == [[0, None, 2, None]]


def test_codes_made_for_a_larger_alphabet_fit_a_smaller_one():
    Sequences.adopt(np.array([0, 1], np.int32), [2], n_codes=9).check_codes(2, "symbol")
