"""Chains of scores: the suite fails every planted fault, and passes right layers."""

import json
from functools import cache
from pathlib import Path

import chain_backends as layers
import numpy as np
import pytest
from plain_backends import Contrary as PlainHMM

import hmmbench
from hmmbench.backends import registry
from hmmbench.checking import runner
from hmmbench.checking.examiner import Examiner
from hmmbench.problems.catalogue import truth_of
from hmmbench.problems.chain.operations import OPERATIONS
from hmmbench.problems.suite import select_cases

VERSION_1 = Path(__file__).with_name("chain-case-version-1.json")


@pytest.fixture(autouse=True)
def _keep_numpy_settings():
    with np.errstate():
        yield


@cache
def truths():
    return list(map(truth_of, select_cases("chain-*")))


def rows_of(backend, operations):
    with Examiner(registry.find(backend, in_process=True)) as examiner:
        for truth in truths():
            for operation in operations:
                yield from examiner.examine(truth, operation)


def test_every_operation_has_a_planted_fault():
    assert set(layers.FAULTS.values()) == set(OPERATIONS)


@pytest.mark.parametrize("backend", layers.FAULTS)
def test_a_fault_is_caught(backend):
    # By the generated cases alone, which were written for no fault in particular.
    stored = {case.name for case in select_cases("chain-*") if not case.about.startswith("states")}
    rows = rows_of(backend, [layers.FAULTS[backend]])
    caught = next(r for r in rows if r.verdict.failed and r.truth.case.name not in stored)
    assert caught.verdict.status == "wrong"


@pytest.mark.parametrize("backend", [layers.Layer, layers.Single, layers.Contrary])
def test_a_right_layer_passes(backend):
    rows = list(rows_of(backend, OPERATIONS))
    assert [(row.truth.case.name, row.verdict.message) for row in rows if row.verdict.failed] == []
    statuses = [row.verdict.status for row in rows]
    assert statuses.count("ok") >= len(rows) * (1 if backend.precision == "float64" else 0.9)


def test_the_example_has_the_answers_that_adding_up_its_paths_gives():
    [truth] = map(truth_of, select_cases("chain-example"))
    scores = np.array([2, -1, -1.5, -0.5, -1, -4, -0.5, 0.5])  # Paths 000, 001, 010 and so on.
    assert float(truth.solution.log_likelihood[0]) == pytest.approx(np.log(np.exp(scores).sum()))
    assert truth.label_scores.tolist() == [-1.5]


def test_log_z_cancels_but_its_tolerance_does_not():
    [truth] = map(truth_of, select_cases("chain-cancelling"))
    [plain] = map(truth_of, select_cases("chain-plain"))
    assert np.abs(truth.solution.log_likelihood).max() < 1e-9
    assert (truth.loss.of("float64") > 20 * plain.loss.of("float64")).all()


def test_a_mask_that_paths_avoid_excuses_nothing():
    [truth] = map(truth_of, select_cases("chain-masked"))
    assert truth.loss.of("float64").max() < 1e-11
    assert truth.loss.of("float32").max() < 2e-3


def test_a_failure_is_shrunk_and_can_be_replayed(tmp_path):
    backend = f"{layers.__file__}:EndsAtThePaddedLength"
    options = {"backends": backend, "operations": "chain_log_probability"}
    hmmbench.check(cases="chain-plain", out=tmp_path, **options)
    [file] = (tmp_path / "counterexamples").glob("*.json")
    [case] = hmmbench.read_cases(file)
    assert (case.n_states, sorted(case.data.lengths)) == (2, [1, 2])
    assert not any(table.any() for table in (*case.model[:2], case.data.values))
    assert not hmmbench.check(cases=file, **options).attrs["passed"]


class Both(PlainHMM, layers.Layer):
    def prepare(self, model, data):
        assert isinstance(model, hmmbench.Parameters)
        return super().prepare(model, data)

    def affords(self, operation, model, data, updates):
        return model.emission.size > 0


def test_each_backend_is_asked_only_about_its_own_families():
    table = hmmbench.check(
        backends=[PlainHMM, layers.Layer, Both], cases=["weather", "chain-example"], in_process=True
    )
    assert table.attrs["passed"]
    assert table.groupby("backend")["case"].agg(set).to_dict() == {
        "Contrary": {"weather"},
        "Layer": {"chain-example"},
        "Both": {"weather", "chain-example"},
        "reference": {"weather", "chain-example"},
    }


def test_the_engines_two_processes_give_the_table_of_one(monkeypatch):
    large = next(case for case in select_cases(["mix-plain-*"]) if case.n_parameters > 4_000)
    cases = [large.name, "chain-plain", "weather"]
    options = {"backends": "reference", "operations": ["viterbi", "chain_viterbi"], "cases": cases}
    tables = []
    for cores in (1, 2):
        monkeypatch.setattr(runner, "usable_cores", lambda cores=cores: cores)
        tables.append(hmmbench.check(**options))
    assert tables[0]["case"].unique().tolist() == cases
    assert tables[0].equals(tables[1])


def test_the_reference_is_spared_a_family_that_no_named_backend_offers():
    operations = ["viterbi", "chain_log_partition"]
    table = hmmbench.check(backends=layers.Layer, operations=operations, in_process=True)
    assert set(table["operation"]) == {"chain_log_partition"}


def test_a_named_backend_is_told_why_it_got_nothing_right():
    table = hmmbench.check(backends=PlainHMM, cases="chain-example", in_process=True)
    assert not table.attrs["passed"]
    assert "It has no chain_viterbi method." in set(table["message"])


def test_a_users_own_chain_is_checked():
    chain, scores = hmmbench.Chain([[0, -2], [-1, 0]]), [np.eye(2), np.ones((3, 2))]
    table = hmmbench.check(chain, scores, layers.Layer, in_process=True)
    assert (set(table["case"]), set(table["status"])) == ({"chain-own"}, {"ok"})
    assert set(table["operation"]) == set(OPERATIONS)


def test_a_version_1_file_opens():
    [case] = hmmbench.read_cases(VERSION_1)
    assert case.model.start.tolist() == [0, -np.inf]
    assert case.data.mask.tolist() == [[1, 0, 0, 1, 1], [1, 0, 0, 0, 0]]
    assert case.data.padded(case.labels).tolist() == [[0, 0, 0, 1, 0], [0] * 5]
    assert (case.data.padded()[case.data.mask] == [[1, 0], [0, 0.5], [1, 0], [2, 2]]).all()


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"start": [0]}, "start has shape"),
        ({"transition": [[0, 0], [0]]}, "transition must be numbers"),
        ({"end": [0, "inf"]}, r"end\[1\] is inf"),
        ({"scores": [[[0, None]]]}, r"scores\[0\]\[0, 1\] is nan"),
        ({"scores": [[1, 0], [0, 1]]}, r"scores\[0\] has shape"),
        ({"scores": [[]]}, r"scores\[0\] has shape"),
        ({"scores": []}, "scores is empty"),
        ({"labels": [[0, 2, 0], [0]]}, "labels must have"),
        ({"labels": [[0, 1], [0, 0]]}, "labels must have"),
        ({"gaps": [[0, 10**9, 0], [0]]}, "gaps must have"),
        ({"operations": ["viterbi"]}, "operations must be"),
    ],
)
def test_a_bad_case_file_is_named(tmp_path, change, said):
    file = tmp_path / "bad.json"
    file.write_text(json.dumps(json.loads(VERSION_1.read_text()) | change))
    with pytest.raises(hmmbench.FormatError, match=rf"bad\.json.*{said}"):
        hmmbench.read_cases(file)
