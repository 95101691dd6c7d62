import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from faulty_backends import CachesByShape, Misbehaves, NoBacktrace, PosteriorDecoding
from hmmlearn.hmm import CategoricalHMM
from plain_backends import LogSpace

import hmmbench
from hmmbench import HMM, HMMError

WEATHER = HMM(
    [0.6, 0.4],
    [[0.7, 0.3], [0.4, 0.6]],
    [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]],
    symbols=["walk", "shop", "clean"],
)


def test_own_model_and_data():
    table = hmmbench.check(
        WEATHER, ["shop", "clean", "walk", "shop"], LogSpace, operations="log_likelihood"
    )
    assert table["backend"].tolist() == ["reference", "LogSpace"]
    assert table["agrees_with"].tolist() == ["LogSpace", "reference"]
    assert table["value"].tolist() == pytest.approx([np.log(0.01138248)] * 2, abs=1e-14)


def test_a_fitted_hmmlearn_model():
    x = np.random.default_rng(0).integers(3, size=50)
    fitted = CategoricalHMM(2, random_state=0).fit(x[:, None])
    table = hmmbench.check(fitted, x, ["hmmlearn"], operations=["log_likelihood"])
    assert table["status"].tolist() == ["ok", "ok"]
    assert table["expected"][0] == pytest.approx(fitted.score(x[:, None]))


def test_each_way_of_failing_gets_a_row_that_says_so():
    table = hmmbench.check(backends=Misbehaves, cases="two-steps", timeout=3)
    rows = table[(table["backend"] == "Misbehaves") & (table["status"] != "ok")]
    found = {row.operation: (row.status, row.message) for row in rows.itertuples()}
    expected = {
        "log_likelihood": ("wrong", "is NaN"),
        "viterbi": ("wrong", "shape (1,), expected shape (2,)"),
        "viterbi_score": ("error", "died (Killed"),
        "posteriors": ("error", "KeyError: 'no such thing' (faulty_backends.py, line"),
        "forward": ("timeout", "No answer in 3 s"),
        "backward": ("error", "died (exit status 3)"),
        "filter": ("unsupported", "no filter method"),
        "estimate": ("wrong", "is None"),
        "baum_welch": ("wrong", "changed its input: data.values"),
    }
    assert found.keys() == expected.keys()
    for operation, (status, said) in expected.items():
        assert found[operation][0] == status
        assert said in found[operation][1]


def test_an_operation_that_keeps_dying_is_given_up():
    class Dies(hmmbench.Backend):
        def viterbi(self, model, data):
            if os.fork() == 0:  # As a pool's worker would, this outlives the crash.
                time.sleep(10)
            os._exit(1)

    table = hmmbench.check(
        backends=Dies(), cases=["li-*", "bor*", "weather"], operations="viterbi", timeout=8
    )
    assert table.query("backend == 'Dies'")["status"].tolist() == ["error"] * 4 + ["skipped"]
    assert table.attrs == {"problems": ["Dies has no ok row."], "passed": False}


def test_backends_that_are_wrong_alike_agree():
    class Twin(PosteriorDecoding):
        name = "reference"

    table = hmmbench.check(
        backends=[PosteriorDecoding, Twin, NoBacktrace], cases="seven-symbols", operations="viterbi"
    )
    assert table["status"].tolist() == ["ok", "wrong", "wrong", "wrong"]
    assert table["agrees_with"].tolist() == ["", "reference-2", "PosteriorDecoding", ""]


def test_a_failure_that_needs_an_earlier_call_is_replayed_with_it(tmp_path):
    cases = ["other-data", "other-model"]
    hmmbench.check(backends=CachesByShape, cases=cases, operations="log_likelihood", out=tmp_path)
    [found] = json.loads((tmp_path / "run.json").read_text())["check"]["counterexamples"]
    assert "an earlier call" in found["message"]
    assert "--case other-data --case other-model" in found["command"]


def test_an_unguarded_script_can_check_its_own_class(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import hmmbench\n"
        "class Zero(hmmbench.Backend):\n"
        "    def log_likelihood(self, model, data): return 0.0\n"
        "table = hmmbench.check(backends=Zero, cases='one-symbol', operations='log_likelihood')\n"
        "print(*table.status)\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "ok ok\n"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"model": WEATHER}, "give both"),
        ({"model": [1], "data": [0]}, "not list"),
        ({"model": WEATHER, "data": ["swim"]}, "swim"),
        ({"backends": "hmmlean"}, "Unknown backend 'hmmlean'"),
        ({"backends": [dict]}, "hmmbench.Backend"),
        ({"operations": "decode"}, "Unknown operation 'decode'"),
        ({"seed": -1}, "seed"),
        ({"timeout": 0}, "timeout"),
        ({"backends": "reference", "cases": "weather", "operations": "estimate"}, "None of the"),
    ],
)
def test_bad_arguments_are_named(arguments, said):
    with pytest.raises(HMMError, match=said):
        hmmbench.check(**arguments)


@pytest.mark.skipif("HMMBENCH_DATA" not in os.environ, reason="HMMBENCH_DATA is not set")
def test_a_real_corpus():
    corpus = Path(os.environ["HMMBENCH_DATA"]) / "en_ewt-ud-dev.conllu.gz"
    table = hmmbench.check(backends="hmmlearn", corpus=corpus)
    assert set(table["case"]) == {"en_ewt-ud-dev", "en_ewt-ud-dev-sample"}
    assert set(table.query("backend == 'reference'")["status"]) == {"ok"}
    assert set(table.query("known == ''")["status"]) == {"ok", "unsupported"}
