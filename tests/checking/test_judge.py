from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from plain_backends import LogSpace

from hmmbench import Sequences
from hmmbench.backends.asking import ask
from hmmbench.backends.registry import find
from hmmbench.backends.server.answers import plain
from hmmbench.backends.worker import Worker
from hmmbench.problems.case import Question
from hmmbench.problems.catalogue import OPERATIONS, judge, questions
from hmmbench.problems.hmm.answers import never_falls
from hmmbench.problems.hmm.truth import HMMTruth
from hmmbench.problems.suite import select_cases
from hmmbench.problems.verdict import Symptom, Verdict


def truth_of(name):
    return HMMTruth(select_cases([name])[0])


def verdicts(name, operation, answer, precision="float64"):
    question = Question(operation, int(operation == "baum_welch"))
    return judge(truth_of(name), question, plain(answer), precision)


@pytest.mark.parametrize(
    ("operation", "answer", "said"),
    [
        ("log_likelihood", [1.0, 2.0], "shape (2,), expected shape (1,) or one total"),
        ("log_likelihood", None, "is None"),
        ("log_likelihood", {"a": 1}, "is a dict"),
        ("viterbi", [0, 2], "holds 2, expected states 0 to 1"),
        ("viterbi", [0, -1], "holds -1"),
        ("viterbi", [0, 0.5], "holds 0.5"),
        ("viterbi", [0, np.nan], "holds nan"),
        ("viterbi", (-1.5, [0, 1]), "ragged"),
        ("viterbi", ["Rainy", "Sunny"], "is a list"),
        ("posteriors", np.ones((2, 3)), "shape (2, 3), expected shape (2, 2)"),
        ("baum_welch", ([1, 0], np.eye(2)), "2 arrays, expected (start, transition, emission)"),
        ("estimate", ([1, 0], np.eye(2), np.eye(2)), "emission has shape (2, 2)"),
    ],
)
def test_a_malformed_answer_is_described(operation, answer, said):
    [verdict] = verdicts("two-steps", operation, answer)
    assert (verdict.status, verdict.symptom) == ("wrong", Symptom.MALFORMED)
    assert said in verdict.message


def test_any_best_path_passes_and_a_stitched_one_does_not():
    best = truth_of("viterbi-ties").solution.best_path(2).tolist()
    for path in ([0, 1, 0, 1], [1, 0, 1, 0]):
        assert verdicts("viterbi-ties", "viterbi", [*path, 1, *best])[0].status == "ok"
    [verdict] = verdicts("viterbi-ties", "viterbi", [0, 0, 0, 0, 1, *best])
    assert verdict.status == "wrong"
    assert verdict.value == pytest.approx(np.log(0.5**5 * 0.25**3))


def test_the_tolerance_follows_the_precision():
    rounded = np.float32(truth_of("weather").solution.log_likelihood)
    assert verdicts("weather", "log_likelihood", rounded)[0].status == "wrong"
    assert verdicts("weather", "log_likelihood", rounded, "float32")[0].status == "ok"
    assert verdicts("weather", "log_likelihood", rounded + 1e-3, "float32")[0].status == "wrong"


@pytest.mark.parametrize(
    ("score", "status"), [(-np.inf, "ok"), (-1e300, "wrong"), (np.nan, "wrong")]
)
def test_only_minus_infinity_scores_an_impossible_sequence(score, status):
    assert verdicts("impossible-last", "log_likelihood", [score])[0].status == status
    assert questions(truth_of("impossible-last"), "viterbi") == []


@pytest.mark.parametrize(
    ("row", "symptom"),
    [
        ([0.3, 0.7], None),
        ([0, 0], Symptom.EMPTY_ROW),
        ([np.nan, np.nan], Symptom.EMPTY_ROW),
        ([1.5, -0.5], Symptom.EMPTY_ROW),
    ],
)
def test_a_row_with_no_count_may_be_any_distribution(row, symptom):
    answer = [1, 0], [[1, 0], row], [[0.5, 0.5], [1, 0]]
    found = verdicts("never-visited", "baum_welch", answer)
    assert [verdict.symptom for verdict in found] == [None, symptom, None]


def test_a_wrong_row_beside_an_empty_one_is_not_taken_for_it():
    answer = [1, 0], [[1, 0], [0, 1]], [[0.6, 0.4], [0, 0]]
    assert verdicts("never-visited", "baum_welch", answer)[2].symptom == Symptom.INACCURATE


@cache
def long_truth():
    return truth_of("long-sequence")


@pytest.mark.parametrize(
    ("entry", "status"), [(0.5, "imprecise"), (np.nan, "wrong"), (1.1, "wrong"), (-0.1, "wrong")]
)
def test_rounding_excuses_only_probabilities(entry, status):
    rows = np.full((100_000, 2), entry)
    assert judge(long_truth(), Question("posteriors"), rows, "float32")[0].status == status
    assert judge(long_truth(), Question("posteriors"), rows, "float64")[0].status == "wrong"


@pytest.mark.parametrize(("error", "status"), [(0.6, "ok"), (29, "imprecise"), (900, "wrong")])
def test_float32_is_held_to_what_it_loses(error, status):
    answer = long_truth().solution.log_likelihood + error
    assert judge(long_truth(), Question("log_likelihood"), answer, "float32")[0].status == status


def test_a_path_that_defies_its_constraints_is_wrong():
    case = truth_of("two-steps").case
    free = HMMTruth(case).solution.best_path(0)
    other = Sequences.from_lists([[1 - free[0], None]])
    truth = HMMTruth(replace(case, constraints=other))
    [verdict] = judge(truth, Question("viterbi"), free, "float64")
    assert (verdict.status, verdict.value) == ("wrong", -np.inf)


def test_updates_that_lose_a_sequence_of_weight_zero_are_not_asked_for():
    data, weights = Sequences.from_lists([[0, 1, 0], [2, 2]]), np.array([1.0, 0.0])
    case = replace(truth_of("weather").case, data=data, weights=weights, updates=(1, 2))
    assert questions(HMMTruth(case), "baum_welch") == [Question("baum_welch", 1)]


def test_updates_that_depend_on_a_free_row_are_not_asked_for():
    truth = HMMTruth(replace(select_cases(["never-entered"])[0], updates=(1, 2)))
    assert questions(truth, "baum_welch") == [Question("baum_welch", 1)]


def test_a_falling_likelihood_is_wrong():
    now = Verdict("log_likelihood", "ok", value=-5.0, tolerance=1e-9)
    assert [never_falls(before, now).status for before in (-6.0, -5.0, -4.9)] == [
        "ok",
        "ok",
        "wrong",
    ]


def test_a_backend_is_lent_writable_copies():
    class Scribbles(LogSpace):
        def estimate(self, data, labels, n_states, n_symbols):
            labels[0], data.lengths[0] = 1, 7

    [case] = select_cases(["two-steps"])
    reply = ask(Worker(find(Scribbles, in_process=True)), OPERATIONS["estimate"].call(case))
    assert set(reply.changed) == {"data.lengths", "labels"}
    assert case.data.lengths.tolist() == [2]
