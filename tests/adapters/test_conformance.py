"""Every backend, through the pytest plugin: right but for its known findings, which remain."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import hmmbench_adapters
import pytest

import hmmbench
from hmmbench.backends.findings import read_findings

ADAPTERS = Path(hmmbench_adapters.__file__).parent
FINDINGS = [finding for file in ADAPTERS.glob("*.findings.toml") for finding in read_findings(file)]
FEATURES = ["ending", "gappy", "partly-labelled", "weighted", "frozen-*"]


def suite_for(name, *cases):
    examples = sorted({finding.example for finding in FINDINGS if name in finding.backends})
    return hmmbench.conformance_tests(name, cases=["weather-corpus", *cases, *examples])


test_reference = hmmbench.conformance_tests("reference")
test_hmmlearn = suite_for("hmmlearn", "dense", "sparse", *FEATURES)
test_hmmlearn_scaling = suite_for("hmmlearn-scaling", "dense", "underflowing")
test_pomegranate = suite_for("pomegranate", "sparse", "underflowing", *FEATURES)
test_pomegranate_float32 = suite_for("pomegranate-float32", "ending")
test_pomegranate_sparse = suite_for("pomegranate-sparse", "sparse", "ending", "weighted")
test_pomegranate_direct = suite_for("pomegranate-direct", "ending", "gappy", "one-step")
test_nltk_float32 = suite_for("nltk-float32", "sparse")
test_nltk = suite_for("nltk", "sparse", "impossible")
test_dynamax = suite_for("dynamax", "chain-plain")


def chains_for(name):
    examples = [finding.example for finding in FINDINGS if finding.name.startswith(name)]
    cases = ["chain-plain", "chain-masked", "chain-forbidding", *examples]
    return hmmbench.conformance_tests(name, cases=cases)


test_pytorch_crf = chains_for("pytorch-crf")
test_librosa = chains_for("librosa")
test_crfsuite = chains_for("crfsuite")


@pytest.mark.parametrize(
    ("backend", "case", "operation", "shown", "right"),
    [
        ("hmmlearn-scaling", "comeback-340", "log_likelihood", "-1602.27", "-855.217"),
        ("pomegranate", "one-step", "posteriors", "cannot reshape tensor", "[[0.2 0.8]]"),
        ("nltk", "two-steps", "estimate", "[[0.0, 1.0], [0.0, 0.0]]", "[[0. 1. ] [0.5 0.5]]"),
        ("dynamax", "tiny-start", "log_likelihood", "-34.53", "-46.05"),
        ("crfsuite", "chain-overflow", "chain_marginals", "[nan, nan]", "1.000000000000e+000"),
        ("pytorch-crf", "chain-hole", "chain_log_probability", "2.755", "-5.2448"),
        ("librosa", "chain-comeback", "chain_viterbi", "[0 0 0]", "[1 1 1]"),
    ],
)
def test_a_script_shows_the_fault_with_the_library_alone(
    tmp_path, backend, case, operation, shown, right
):
    module = {"crfsuite": "pycrfsuite", "pytorch-crf": "torchcrf"}.get(backend, backend)
    if not find_spec(module.partition("-")[0]):
        pytest.skip(f"{backend} is not installed")
    hmmbench.check(backends=backend, cases=case, operations=operation, out=tmp_path)
    [script] = (tmp_path / "counterexamples").glob("*.py")
    assert "hmmbench" not in script.read_text()
    assert right in script.read_text().partition("# Right")[2]
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert shown in done.stdout + done.stderr
