import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from hmmbench import DataError, FormatError, HMMError, Sequences
from hmmbench.checking.shrinking import shrink
from hmmbench.problems import files
from hmmbench.problems.catalogue import family_of
from hmmbench.problems.hmm import own
from hmmbench.problems.hmm.drawing import dense_model, sampled
from hmmbench.problems.hmm.files import case_fields
from hmmbench.problems.hmm.suite import generated_cases
from hmmbench.problems.limits import MAX_CELLS
from hmmbench.problems.suite import read_cases, select_cases

VERSION_1 = Path(__file__).with_name("case-version-1.json")


def case_text(case):
    return files.case_text(case, family_of(case))


def test_every_small_case_survives_its_file(tmp_path):
    for case in select_cases():
        if case.n_steps < 2000 and case.n_parameters < 1500:
            (tmp_path / "case.json").write_text(case_text(case))
            assert case_text(*read_cases(tmp_path / "case.json")) == case_text(case)


def test_a_version_1_file_opens_however_it_was_saved(tmp_path):
    [case] = read_cases(VERSION_1)
    assert case.data.to_lists() == [[0, None, 1], [1] * 20]
    assert (case.updates, case.frozen, case.weights.tolist()) == ((2,), {"start"}, [1, 2])
    saved = tmp_path / "windows.json"
    saved.write_text(VERSION_1.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert case_text(*read_cases(saved)) == case_text(case)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format_version": 2}, "format version 2"),
        ({"start": [0.5, 0.6]}, "start sums to 1.1"),
        ({"sequences": [[0, 5], [1]]}, "symbol 5"),
        ({"sequences": [{"runs": [[0, 10**12]]}]}, "at most"),
        ({"sequences": 3}, "not a case file"),
        ({"labels": [[0], [0]]}, "lengths"),
        ({"operations": ["decode"]}, "operations must be"),
        ({"family": "tree"}, "family must be"),
        ({"updates": [0]}, "updates must be"),
        ({"updates": []}, "updates must be"),
        ({"weights": [1]}, "weights must be"),
    ],
)
def test_a_bad_case_file_is_named(tmp_path, change, said):
    file = tmp_path / "bad.json"
    file.write_text(json.dumps(json.loads(VERSION_1.read_text()) | change))
    with pytest.raises(FormatError, match=rf"bad\.json.*{said}"):
        read_cases(file)


def test_a_seed_fixes_the_generated_cases():
    def first(seed):
        return case_fields(next(generated_cases(seed)))

    assert first(1) == first(1) != first(2)


def test_selection():
    assert [case.name for case in select_cases(["weather*", "weather"])] == [
        "weather",
        "weather-corpus",
    ]
    with pytest.raises(HMMError, match="Did you mean weather"):
        select_cases(["wether"])


def test_a_large_corpus_also_gets_a_stated_sample():
    rng = np.random.default_rng(0)
    drawn = sampled(rng, dense_model(rng, 3, 900), rng.integers(1, 30, size=400).tolist())
    whole, sample = own.corpus_cases("words", drawn.data, drawn.labels)
    assert (whole.n_steps, sample.name) == (drawn.n_steps, "words-sample")
    assert sample.about.startswith(f"The first {len(sample.data)} sequences of ")
    assert sample.n_symbols == len(set(sample.data.values.tolist())) < whole.n_symbols


def test_the_possible_sequences_of_a_batch_are_decoded():
    [case] = select_cases(["impossible-in-batch"])
    assert [len(each.data) for each in own.model_cases("mine", case.model, case.data)] == [5, 3]


def test_too_much_data_is_refused():
    steps = MAX_CELLS // 500 + 1
    model = dense_model(np.random.default_rng(0), 500, 2)
    with pytest.raises(DataError, match="50,000 steps or fewer"):
        own.model_cases("mine", model, Sequences(np.zeros(steps, int), [steps]))


def test_a_benchmark_has_a_size_limit_of_its_own():
    steps = MAX_CELLS // 500 + 1
    model, data = dense_model(np.random.default_rng(0), 500, 2), Sequences([0] * steps, [steps])
    assert [case.name for case in own.model_cases("mine", model, data, timed=True)] == ["mine"]


def test_shrinking_keeps_only_what_the_failure_needs():
    rng = np.random.default_rng(0)
    case = sampled(rng, dense_model(rng, 9, 7), (40, 300, 5))

    def fails(case):
        return case.data.lengths.max() > 100 and case.n_states > 2

    small = shrink(replace(case, weights=np.ones(3)), fails, seconds=60)
    assert (small.n_states, small.n_symbols, small.data.lengths.tolist()) == (3, 1, [101])
    assert small.weights is None
    assert small.labels.lengths.tolist() == [101]
    assert np.array_equal(small.model.transition, small.model.transition.round(1))


def test_ends_and_gaps_do_not_shut_backends_out():
    [case] = select_cases(["gappy-ending"])
    whole, plain = own.model_cases("mine", case.model, case.data)
    assert (set(whole.features), set(plain.features)) == ({"end", "missing"}, set())
    assert plain.n_steps == np.sum(~case.data.missing)
