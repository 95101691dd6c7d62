"""The pytest plugin, in a project of its own."""

import re
import subprocess
import sys

TESTS = """
import hmmbench

class Zero(hmmbench.Backend):
    name = "zero"

    def log_likelihood(self, model, data):
        print("scoring", len(data.values))
        return 0.0

test_zero = hmmbench.conformance_tests(
    Zero, cases=["one-symbol", "one-state", "impossible-last", "end-probabilities"]
)
"""
FINDINGS = """
[still-there]
cause = "It never looks."
backends = ["zero"]
operations = ["log_likelihood"]
when = "impossible"
symptoms = ["inaccurate"]
example = "impossible-last"
"""
FIXED = FINDINGS.replace("still-there", "gone").replace("impossible-last", "one-symbol")


def outcomes(folder, findings):
    (folder / "test_mine.py").write_text(TESTS)
    (folder / "test_mine.findings.toml").write_text(findings)
    command = [sys.executable, "-m", "pytest", "-v", "--import-mode=importlib"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return dict(re.findall(r"test_zero\[(.*)-log_likelihood\] ([A-Z]+)", done.stdout)), done.stdout


def test_known_findings_are_expected_failures(tmp_path):
    found, output = outcomes(tmp_path, FINDINGS)
    assert found == {
        "one-symbol": "PASSED",
        "one-state": "FAILED",
        "impossible-last": "XFAIL",
        "end-probabilities": "SKIPPED",
    }
    assert "log_likelihood is 0, expected -6.78997" in output
    assert "=== log_likelihood on one-state\nscoring" in output


def test_a_fixed_finding_fails_its_example(tmp_path):
    found, output = outcomes(tmp_path, FIXED)
    assert found["one-symbol"] == "FAILED"
    assert "[XPASS(strict)] gone" in output
