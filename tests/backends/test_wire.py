import io
import json

import numpy as np
import pytest

from hmmbench import Parameters, Sequences
from hmmbench.backends import wire


def read(raw):
    return wire.read(io.BufferedReader(io.BytesIO(raw)))


def written(message):
    pipe = io.BytesIO()
    wire.write(pipe, message)
    return pipe.getvalue()


def test_the_bytes_are_those_that_the_docs_describe():
    matrix = np.asfortranarray([[1, 2], [3, 4]], ">i4")
    line, payload = written({"a": [np.array([True]), matrix]}).split(b"\n", 1)
    first = {"type": "bool", "shape": [1], "offset": 0}
    second = {"type": "int32", "shape": [2, 2], "offset": 1}
    assert json.loads(line) == {"a": [first, second], "bytes": 17}
    assert payload == b"\1" + b"\1\0\0\0\2\0\0\0\3\0\0\0\4\0\0\0"


def test_every_kind_of_value_comes_back():
    odd = np.array([[np.nan, -np.inf, 5e-324]])
    sent = {
        "model": Parameters(np.ones(1), np.ones((1, 1)), odd),
        "data": Sequences.from_lists([[0, None], [2]]),
        "rest": [frozenset({"b", "a"}), "名\n", None, 3],
        "arrays": [np.array(2.5), np.empty((0, 3))],
    }
    got = read(written(sent))
    np.testing.assert_array_equal(got["model"].emission, odd)
    assert got["model"].end is None
    assert got["data"].to_lists() == [[0, None], [2]]
    assert got["rest"] == sent["rest"]
    assert [array.shape for array in got["arrays"]] == [(), (0, 3)]


ONE = '{"type": "float64", "shape": [1], "offset": 0}'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Loading...", "'Loading...', which is not a message"),
        ("{oops}\n", "not one line of JSON"),
        ('{"bytes": -1}\n', "expected 0 to 4,294,967,296"),
        ('{"bytes": 4294967297}\n', "expected 0 to 4,294,967,296"),
        ('{"a": ' + "[" * 40 + "]" * 40 + "}\n", "32 levels"),
        ('{"a": ' + "[" * 10**5 + "\n", "not one line of JSON"),
        (f'{{"a": {ONE}}}\n', "do not fit its 0 bytes"),
        (f'{{"a": [{ONE}, {ONE}], "bytes": 8}}\n12345678', "do not fit its 8 bytes"),
        (f'{{"a": {ONE.replace("float64", "object")}}}\n', "type is one of"),
        (f'{{"a": {ONE.replace("[1]", "1")}}}\n', "shape must be a list"),
        ('{"a": {"type": "float64"}}\n', "it has no 'shape'"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_not_a_message_is_named(text, said):
    with pytest.raises(wire.WireError, match=said):
        read(text.encode())


def test_a_line_is_not_read_past_its_limit(monkeypatch):
    monkeypatch.setattr(wire, "MAX_LINE_BYTES", 100)
    with pytest.raises(wire.WireError, match="limit of 100 bytes"):
        read(b'{"a": "' + b"x" * 200)


@pytest.mark.parametrize("raw", [b"", b'{"a"', b'{"bytes": 2}\n1'])
def test_a_message_that_is_cut_short_is_the_end(raw):
    with pytest.raises(EOFError):
        read(raw)
