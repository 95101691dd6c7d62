import json
from xml.etree import ElementTree

import numpy as np
import pytest
from faulty_backends import NoBacktrace
from plain_backends import LogSpace

import hmmbench
from hmmbench.checking import counterexamples
from hmmbench.checking.shrinking import shrink
from hmmbench.problems.suite import select_cases


class RaisesTwoWays(LogSpace):
    def log_likelihood(self, model, data):
        if data.lengths.max() > 2:
            raise ValueError(f"cannot hold {data.lengths.max()} steps")
        raise ValueError("too short")


class DefaultMode(RaisesTwoWays):
    library, mode = "numpy", "plain"


class OtherMode(DefaultMode):
    mode, default = "other", False


class WorseMode(OtherMode):
    mode = "worse"

    def log_likelihood(self, model, data):
        raise KeyError("a fault of its own")


@pytest.fixture(autouse=True)
def _ample_time(monkeypatch):
    monkeypatch.setattr(counterexamples, "_SECONDS", dict.fromkeys(counterexamples._SECONDS, 600))


def found(out, backend, cases, operation):
    hmmbench.check(backends=backend, cases=cases, operations=operation, out=out)
    return json.loads((out / "run.json").read_text())["check"]["counterexamples"]


def test_each_exception_gets_a_counterexample_and_shrinks_as_itself(tmp_path):
    cases = ["one-step", "weather", "comeback-48"]
    short, long = found(tmp_path, RaisesTwoWays, cases, "log_likelihood")
    assert "too short" in short["message"]
    assert "cannot hold 3 steps" in long["message"]
    assert short["file"] != long["file"]
    report = ElementTree.parse(tmp_path / "junit.xml").find("testsuite[@name='RaisesTwoWays']")
    for test in report.iterfind(".//testcase[error]"):
        assert "ValueError" in test.find("error").text
        assert float(test.get("time")) > 0
    assert len(report.findall(".//error")) == 3


def test_a_wrong_path_stands_beside_the_right_one(tmp_path):
    [example] = found(tmp_path, NoBacktrace, "durbin*", "viterbi")
    path, best = (json.loads(example[key].partition(", which")[0]) for key in ("value", "expected"))
    case = json.loads((tmp_path / example["file"]).read_text())
    model = hmmbench.HMM(case["start"], case["transition"], case["emission"])
    assert path != best == model.viterbi(case["sequences"][0]).states
    assert f"it is {path}, and the best is {best}" in example["message"]


def test_a_fault_that_modes_share_is_shrunk_once_for_the_default(tmp_path, monkeypatch):
    shrunk = []
    monkeypatch.setattr(counterexamples, "shrink", lambda case, *_: shrunk.append(case) or case)
    backends = [OtherMode, WorseMode, DefaultMode, RaisesTwoWays]
    examples = found(tmp_path, backends, "one-step", "log_likelihood")
    assert [each["backend"] for each in examples] == ["WorseMode", "DefaultMode", "RaisesTwoWays"]
    assert not any("fresh process" in each["message"] for each in examples)
    assert len(list(tmp_path.glob("counterexamples/*"))) == len(shrunk) == 3


def test_a_row_with_no_count_is_given_no_one_right_number(tmp_path):
    [example] = found(tmp_path, ["hmmlearn-scaling", "hmmlearn"], "never-visited", "baum_welch")
    assert example["file"] == "counterexamples/hmmlearn-empty-rows.json"
    assert example["expected"].startswith("any distribution for a state with no count")


@pytest.mark.parametrize(("needed", "least"), [(1, 0.1), (1e-15, 1e-20)])
def test_an_extreme_number_stays_only_if_the_fault_needs_it(needed, least):
    [case] = select_cases(["tiny-start"])
    small = shrink(case, lambda case: 0 < case.model.start.min() < min(needed, 0.5), seconds=60)
    assert small.model.start.min() == least
    assert np.min(small.model.transition) == 0.1
