"""Timing chains of scores and the training of CRFs, beside HMMs."""

from functools import cache
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hmmbench_adapters import reference

import hmmbench
from hmmbench.oracle import Weights
from hmmbench.problems.case import Question
from hmmbench.problems.catalogue import FAMILIES, judge, truth_of
from hmmbench.problems.crf.workloads import attributed
from hmmbench.report.ratios import cells, leads
from hmmbench.results.tables import TIMING_COLUMNS, Run, typed

SMALL = {"states": 3, "symbols": 30, "sequences": 20, "length": 8, "ragged": True}


@cache
def truth():
    return truth_of(FAMILIES["crf"].shaped(SMALL).build(0))


def trained(backend):
    return backend.crf_train(*backend.prepare_crf(truth().case.model, truth().case.data))


def verdict(answer):
    return judge(truth(), Question("crf_train"), answer, "float64")[0]


def test_the_objective_is_that_of_adding_up_every_path():
    case = attributed("", hmmbench.Sequences([0, 1, 0, 1], [3, 1]), np.array([0, 1, 1, 0]))
    rng = np.random.default_rng(0)
    weights = Weights(rng.normal(size=(case.model.n_attributes, 2)), rng.normal(size=(2, 2)))

    def score(steps, path):
        moves = weights.moves[list(path[:-1]), list(path[1:])].sum()
        return moves + sum(weights.attributes[x, y].sum() for x, y in zip(steps, path, strict=True))

    expected = 0.1 * sum((each**2).sum() for each in weights)
    for steps, path in zip(
        *map(case.data.split, (case.data.values, case.data.labels)), strict=True
    ):
        every = [score(steps, other) for other in product(range(2), repeat=len(path))]
        expected += np.logaddexp.reduce(every) - score(steps, path)
    assert truth_of(case).objective.value(weights) == pytest.approx(expected, rel=1e-12)


def test_the_engine_crfsuite_and_the_oracle_reach_one_objective():
    adapter = pytest.importorskip("hmmbench_adapters.crfsuite")
    answers = trained(reference.Reference()), trained(adapter.CRFsuite())
    lowest, _ = truth().objective.lowest(Weights(*map(np.zeros_like, answers[0])))
    for found in map(verdict, answers):
        assert found.status == "ok"
        assert found.value == pytest.approx(lowest, rel=2e-4)


@pytest.mark.parametrize(
    "settings", [{"iterations": 5}, {"l2": 0.05}, {"l1": 0.05}, {"all_pairs": True}], ids=str
)
def test_stopping_early_or_another_objective_is_wrong(monkeypatch, settings):
    def train(*data, l2):
        return hmmbench.train_crf(*data, **{"l2": l2} | settings)

    monkeypatch.setattr(reference, "train_crf", train)
    assert verdict(trained(reference.Reference())).status == "wrong"


def test_weights_that_are_no_numbers_are_wrong():
    weights, moves = trained(reference.Reference())
    assert verdict((weights, moves * np.nan)).symptom == "malformed"
    assert verdict((weights, moves.T)).symptom == "inaccurate"


def test_a_corpus_is_raced_against_crfsuite(tmp_path):
    pytest.importorskip("pycrfsuite")
    (tmp_path / "tags.txt").write_text("the/D cat/N sat/V\nthe/D dog/N ran/V home/N\n" * 5)
    table = hmmbench.bench(corpus=tmp_path / "tags.txt", backends="crfsuite", budget=600, threads=1)
    assert set(table["case"]) == {"crf-tags"}
    assert table.groupby("backend")["status"].agg(set).to_dict() == {
        "reference": {"ok"},
        "crfsuite": {"ok"},
    }


def test_each_family_has_ratios_of_its_own():
    seconds = {
        "viterbi": {"reference": 1, "a": 2},
        "chain_viterbi": {"reference": 1, "a": 9, "b": 4, "c": 50},
        "chain_marginals": {"reference": 1, "a": 16},
        "crf_train": {"reference": 1, "c": 7},
    }
    rows = [
        {"backend": name, "case": job, "operation": job, "status": "ok", "seconds": time}
        for job, times in seconds.items()
        for name, time in times.items()
    ]
    found = leads(cells(Run(typed(pd.DataFrame(rows), TIMING_COLUMNS), {})), ("ok",))
    assert {(lead.family, lead.rival): round(lead.mean, 6) for lead in found} == {
        ("HMMs", "a"): 2,
        ("chains of scores", "the fastest of a, b and c"): 8,
        ("chains of scores", "a"): 12,
        ("chains of scores", "b"): 4,
        ("chains of scores", "c"): 50,
        ("CRF training", "c"): 7,
    }


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"family": "tree"}, "Unknown family 'tree'"),
        ({"family": "chain", "shape": {"symbols": 3}}, "has no symbols"),
        ({"family": "chain", "shape": {"length": 0}}, "length is 0"),
        ({"family": "chain", "shape": {"states": 10**5}}, "too large"),
        ({"family": "crf", "shape": {"structure": "sparse"}}, "its own moves"),
        ({"family": "chain", "quick": True, "operations": "viterbi"}, "None of the chosen cases"),
        ({"family": "hmm", "model": hmmbench.Chain([[0]]), "data": [[0]]}, "cannot be used for"),
    ],
)
def test_bad_choices_are_refused(options, said):
    with pytest.raises(hmmbench.HMMError, match=said):
        hmmbench.bench(**options)


def test_no_two_families_share_a_name():
    names = [
        name
        for family in FAMILIES.values()
        for name in {
            *family.operations,
            *(each.name for each in (*family.stored(), *family.generated(0, False))),
            *(each.name for each in (*family.grid(True), *family.grid(False))),
        }
    ]
    assert len(names) == len(set(names))
