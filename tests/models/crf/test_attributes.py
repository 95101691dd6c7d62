from collections import Counter, OrderedDict

import numpy as np
import pytest

from hmmbench.models.crf.attributes import read_batch, read_in_python
from hmmbench.models.crf.pickled import pickled, read_pickle

# Each way in which pickle writes a number, at its edges.
NUMBERS = [True, False, 0, 1, 255, 256, 65535, 65536, -1, 2**31 - 1, -(2**31), 0.1, -1e100, 5e-324]
# With letters that are also opcodes.
LETTERS = ["a", "e", "s", "u", "(", "]", "}", "X", ".", "\0", ":", "é", "名", "\ud800"]


def pairs(batch):
    names = batch.names.tolist()
    values = batch.values.tolist() or [1] * len(names)
    read = iter(zip(names, values, strict=True))
    return [[next(read) for _ in range(size)] for size in batch.sizes]


@pytest.mark.parametrize("seed", range(10))
def test_plain_steps_are_read_from_their_pickle(seed):
    random = np.random.default_rng(seed)

    def pick(items):
        return items[random.integers(len(items))]

    def text():
        return "".join(pick(LETTERS) for _ in range(pick([0, 1, 3, 7, 8, 9, 20])))

    # Pickle writes one item in a way of its own, and starts anew after each thousand.
    sizes = [pick([0, 1, 2, 5]) for _ in range(pick([0, 1, 30, 1001]))]
    steps, expected = [], []
    for size in [*sizes, pick([0, 1, 1000, 1001, 2002])]:
        if random.random() < 0.5:
            step = [text() for _ in range(size)]
            expected.append([(name, 1) for name in step])
        else:
            step = {text() + str(i): pick([text(), pick(NUMBERS)]) for i in range(size)}
            expected.append(
                [(f"{k}:{v}", 1) if isinstance(v, str) else (k, v) for k, v in step.items()]
            )
        steps.append(step)
    assert read_pickle(*pickled(steps))[0]
    for read in (read_batch, read_in_python):
        assert pairs(read(steps, 0, [len(steps)])) == expected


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
        (np.array(["a"]), [("a", 1)]),
    ],
)
@pytest.mark.parametrize("others", [[], [[]], [["x"], {}], [("x", "y")]])
def test_other_steps_are_not_taken_for_plain_ones(step, expected, others):
    plain = [[(name, 1) for name in other] for other in others]
    steps = [*others, step, *others]
    assert pairs(read_batch(steps, 0, [len(steps)])) == [*plain, expected, *plain]


def test_a_step_may_be_an_iterator():
    assert pairs(read_batch([["a"], iter("bc")], 0, [2])) == [[("a", 1)], [("b", 1), ("c", 1)]]
