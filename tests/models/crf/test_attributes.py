from collections import Counter, OrderedDict

import numpy as np
import pytest

from hmmbench import DataError
from hmmbench.models.crf.attributes import read_batch, read_in_python
from hmmbench.models.crf.walking import MAX_DEPTH, PLAIN_TYPES, read_plain

NUMBERS = [True, False, 0, 1, -1, -(2**70), 0.1, -1e100, 5e-324]
NUMBERS += [np.True_, np.int8(-1), np.uint64(2**63), np.float32(0.5), np.float64(0.1)]
LETTERS = ["a", "X", ".", "\0", ":", "é", "名", "🙂"]


def pairs(batch):
    names = batch.names.tolist()
    values = batch.values.tolist() or [1] * len(names)
    read = iter(zip(names, values, strict=True))
    return [[next(read) for _ in range(size)] for size in batch.sizes]


def is_plain(steps):
    return read_plain(id(steps), len(steps), PLAIN_TYPES)[0]


@pytest.mark.parametrize("seed", range(20))
def test_plain_steps_are_read_by_the_kernel(seed):
    random = np.random.default_rng(seed)

    def pick(items):
        return items[random.integers(len(items))]

    def text():
        letters = "".join(pick(LETTERS) for _ in range(pick([0, 1, 3, 7, 8, 9, 20])))
        return letters * pick([1] * 20 + [300])  # More than there is room for at first.

    def drawn(prefix, size):
        """A step, or a part of one, and the attributes in it."""
        if random.random() < 0.3:
            names = [text() for _ in range(size)]
            return pick([list, tuple])(names), [(prefix + name, 1) for name in names]
        step, found = pick([dict, dict, Counter, OrderedDict])(), []
        for key in (f"{text()}{index}" for index in range(size)):
            if (kind := random.random()) < 0.2:
                step[key], inner = drawn(f"{prefix}{key}:", pick([0, 1, 2, 5]))
                found += inner
            elif kind < 0.6:
                step[key] = pick([text(), np.str_("b")])
                found.append((f"{prefix}{key}:{step[key]}", 1))
            else:
                step[key] = pick(NUMBERS)
                found.append((prefix + key, float(step[key])))
        return step, found

    sizes = [pick([0, 1, 2, 5, 5, 200]) for _ in range(pick([1, 1, 30]))]
    steps, expected = map(list, zip(*(drawn("", size) for size in sizes), strict=True))
    assert is_plain(steps)
    for read in (read_batch, read_in_python):
        assert pairs(read(steps, 0, [len(steps)])) == expected


def test_there_is_room_for_many_short_names():
    assert pairs(read_batch([[""] * 5000], 0, [1])) == [[("", 1)] * 5000]


def test_both_readers_allow_the_same_depth():
    step = ["a"]
    for _ in range(MAX_DEPTH):
        step = {"k": step}
    assert is_plain([step])
    for read in (read_batch, read_in_python):
        assert pairs(read([step], 0, [1])) == [[("k:" * MAX_DEPTH + "a", 1)]]
        with pytest.raises(DataError, match="nested too deeply"):
            read([{"k": step}], 0, [1])


@pytest.mark.parametrize("value", [10**400, 1e101, np.float32("nan"), None, 1j, [1], {1: 1}])
def test_the_kernel_leaves_faults_to_python(value):
    with pytest.raises(DataError, match="sequence 0, position 1"):
        read_batch([["a"], {"b": value}], 0, [2])


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (("a", "b"), [("a", 1), ("b", 1)]),
        ({"a": ("b",)}, [("a:b", 1)]),
        ({"a": ("b", "c"), "d": 2}, [("a:b", 1), ("a:c", 1), ("d", 2)]),
        ({"a": [], "b": {}, "c": ()}, []),
        ({"a": {"b": 2}}, [("a:b", 2)]),
        ({"a": 2**31, "b": -(2**70)}, [("a", 2**31), ("b", -(2**70))]),
        ({"a": np.float64(0.5), "b": np.str_("3")}, [("a", 0.5), ("b:3", 1)]),
        ({"b", "a"}, [("a", 1), ("b", 1)]),
        (Counter("aab"), [("a", 2), ("b", 1)]),
        (OrderedDict(a=b"b"), [("a:b", 1)]),
        ({"\ud800": "\udfff"}, [("\ud800:\udfff", 1)]),
        (np.array(["a"]), [("a", 1)]),
    ],
)
@pytest.mark.parametrize("others", [[], [[]], [["x"], {}], [("x", "y")]])
def test_every_kind_of_step_is_read_among_plain_ones(step, expected, others):
    plain = [[(name, 1) for name in other] for other in others]
    steps = [*others, step, *others]
    assert pairs(read_batch(steps, 0, [len(steps)])) == [*plain, expected, *plain]


def test_a_step_may_be_an_iterator():
    assert pairs(read_batch([["a"], iter("bc")], 0, [2])) == [[("a", 1)], [("b", 1), ("c", 1)]]
