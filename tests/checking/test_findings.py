from dataclasses import replace
from pathlib import Path

import hmmbench_adapters
import numpy as np
import pytest

from hmmbench import FormatError, Sequences
from hmmbench.backends.backend import PRECISIONS
from hmmbench.backends.findings import findings_of, known, read_findings
from hmmbench.backends.registry import BackendInfo
from hmmbench.problems.case import Question
from hmmbench.problems.catalogue import asks, judge
from hmmbench.problems.hmm.triggers import TRIGGERS
from hmmbench.problems.hmm.truth import HMMTruth
from hmmbench.problems.suite import select_cases
from hmmbench.problems.verdict import Symptom, Verdict

ADAPTERS = Path(hmmbench_adapters.__file__).parent
ALL = [finding for file in ADAPTERS.glob("*.findings.toml") for finding in read_findings(file)]


def of(name, version):
    file = ADAPTERS / f"{name.partition('-')[0]}.py"
    return findings_of(BackendInfo(name, name, version=version, file=file))


def test_each_finding_has_an_example_and_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "findings.md").read_text()
    cases = {case.name: case for case in select_cases()}
    for finding in ALL:
        assert asks(cases[finding.example], finding.operations[0])
        assert f"`{finding.name}`" in page


def test_the_engine_has_none():
    assert of("reference", "0.1.0") == []


@pytest.mark.parametrize(
    ("version", "covered"),
    [("0.3.3", True), ("0.4.0", True), ("0.3.3.dev2+gabc", True), ("0.2.7", False), ("?", False)],
)
def test_versions(version, covered):
    assert bool(of("hmmlearn", version)) == covered


def test_a_failure_is_known_only_on_the_sequences_that_have_the_property():
    [case] = select_cases(["comeback-340"])
    truth = HMMTruth(replace(case, data=Sequences([*case.data.values, 0, 1], [1020, 2])))
    question, right = Question("log_likelihood"), np.array(truth.solution.log_likelihood, float)

    def name(errors):
        [verdict] = judge(truth, question, right + errors, "float64")
        return known(of("pomegranate", "1.1.2"), truth, question, verdict)

    assert [name(errors) for errors in ([1, 0], [0, 1], [1, 1])] == [
        "pomegranate-underflow",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("case", "operation", "message", "name"),
    [
        ("one-step", "posteriors", "cannot reshape tensor of 0 elements", "pomegranate-length-one"),
        ("two-steps", "posteriors", "cannot reshape tensor of 0 elements", ""),
        ("one-step", "viterbi", "cannot reshape tensor of 0 elements", ""),
        ("one-step", "posteriors", "something new", ""),
    ],
)
def test_input_operation_and_message_must_all_match(case, operation, message, name):
    truth, verdict = (
        HMMTruth(*select_cases([case])),
        Verdict(operation, "error", message, Symptom.EXCEPTION),
    )
    assert known(of("pomegranate", "1.1.2"), truth, Question(operation), verdict) == name


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('when = "impossible"', 'when = "always"', "when of hmmlearn-refuses-impossible must be"),
        ("cause =", "reason =", "reason"),
        (">=0.3.3", "new", "new"),
        ("[hmmlearn-underflow]", "[hmmlearn-underflow", "line"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, old, new, said):
    file = tmp_path / "mine.findings.toml"
    file.write_text((ADAPTERS / "hmmlearn.findings.toml").read_text().replace(old, new))
    with pytest.raises(FormatError, match=said):
        read_findings(file)


def test_a_fixed_start_does_not_excuse_the_first_update_of_anything_else():
    truth, findings = HMMTruth(*select_cases(["weather"])), of("nltk", "3.10.4")
    names = [
        known(
            findings,
            truth,
            Question("baum_welch", update),
            Verdict(part, "wrong", "", Symptom.INACCURATE),
        )
        for update, part in ((1, "start"), (1, "emission"), (5, "emission"))
    ]
    assert names == ["nltk-fixed-start", "", "nltk-fixed-start"]


def filed(backend, case, question, symptom, error=np.nan):
    verdict = Verdict("transition", "wrong", "", Symptom(symptom), error=error, tolerance=1e-12)
    return known(of(backend, "1.1.2"), HMMTruth(*select_cases([case])), question, verdict)


@pytest.mark.parametrize(
    ("case", "update", "symptom", "name"),
    [
        # One state has next to no count here too, but that cannot spoil the other's row.
        ("underflow-comeback", 1, "nan", "pomegranate-underflow"),
        ("underflow-comeback", 2, "nan", "pomegranate-underflow"),
        ("never-visited", 1, "empty-row", "pomegranate-empty-rows"),
        ("never-visited", 1, "nan", ""),
        ("never-visited", 2, "nan", "pomegranate-empty-rows"),
        ("never-visited", 2, "inaccurate", ""),
    ],
)
def test_a_finding_does_not_absorb_another_cause(case, update, symptom, name):
    assert filed("pomegranate", case, Question("baum_welch", update), symptom) == name


def test_a_share_that_is_lost_for_good_excuses_no_error():
    [case] = select_cases(["comeback-340"])
    truth = HMMTruth(replace(case, data=Sequences([0] * 400, [400])))
    question = Question("log_likelihood")
    [verdict] = judge(truth, question, truth.solution.log_likelihood - 1e-3, "float64")
    assert TRIGGERS["small-share"](truth, question, 1e-308).all()
    assert known(of("pomegranate", "1.1.2"), truth, question, verdict) == ""


def test_the_floor_does_not_take_the_smoothers_fault():
    question = Question("posteriors")
    assert filed("dynamax", "tiny-transition", question, "nan") == "dynamax-smoother-cutoff"
    assert filed("dynamax", "tiny-start", Question("filter"), "inaccurate", 1) == "dynamax-floor"


@pytest.mark.parametrize(
    ("entry", "matches"),
    [
        ('message = "^KeyError"', [True, True, False]),
        ('cases = "weath*"', [True, False, True]),
        ('cases = ["weather"]\nmessage = "KeyError"', [True, False, False]),
        ('cases = "*"\noperations = "posteriors"', [False, False, False]),
    ],
)
def test_any_fault_can_be_recorded_by_message_or_by_case(tmp_path, entry, matches):
    (tmp_path / "mine.findings.toml").write_text(f'[mine]\ncause = "A bug."\n{entry}\n')
    findings = findings_of(BackendInfo("Mine", "", file=tmp_path / "mine.py"))
    failures = [("weather", "KeyError: 1"), ("one-step", "KeyError: 2"), ("weather", "OSError")]
    assert matches == [
        known(
            findings,
            HMMTruth(*select_cases([case])),
            Question("viterbi"),
            Verdict("viterbi", "error", message, Symptom.EXCEPTION),
        )
        == "mine"
        for case, message in failures
    ]


def test_a_finding_cannot_cover_everything_by_omission(tmp_path):
    (tmp_path / "mine.findings.toml").write_text('[mine]\ncause = "A bug."\n')
    with pytest.raises(FormatError, match="at least one of message, cases and when"):
        read_findings(tmp_path / "mine.findings.toml")


def test_a_limit_may_depend_on_the_precision():
    file = ADAPTERS / "dynamax.py"
    infos = (
        BackendInfo("dynamax", "", version="1.0.3", precision=p, file=file) for p in PRECISIONS
    )
    limits = [f.limit for info in infos for f in findings_of(info) if f.when == "unused-parameter"]
    assert limits == [1e-15, 1e-7]


def test_counting_leaves_an_empty_row_free_even_if_a_fit_would_freeze_it():
    [case] = select_cases(["two-steps"])
    truth = HMMTruth(replace(case, frozen=frozenset({"transition"})))
    start, transition, emission = truth.counted.model.by_name().values()
    answer = start, np.array([transition[0], [0.9, 0.1]]), emission
    verdicts = judge(truth, Question("estimate"), answer, "float64")
    assert [verdict.status for verdict in verdicts] == ["ok"] * 3
