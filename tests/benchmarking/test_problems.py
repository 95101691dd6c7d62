import numpy as np
import pytest

from hmmbench import oracle
from hmmbench.core.errors import HMMError
from hmmbench.problems.hmm.shapes import STRUCTURES, drawn, sized
from hmmbench.problems.hmm.workloads import generate


def test_a_seed_fixes_the_problem():
    one, again, other = (generate(sized(ragged=True), seed) for seed in (1, 1, 2))
    assert one.data.to_lists() == again.data.to_lists() != other.data.to_lists()
    np.testing.assert_array_equal(one.model.transition, again.model.transition)
    assert len(set(one.data.lengths)) > 20


@pytest.mark.parametrize("structure", STRUCTURES)
def test_the_data_follows_the_model(structure):
    case = generate(sized(6, 4, 4_000, 25, structure), seed=0)
    counted = oracle.count_labels(case.data, case.labels, 6, 4).model
    for name in ("start", "transition", "emission"):
        np.testing.assert_allclose(getattr(counted, name), getattr(case.model, name), atol=0.04)
    assert not counted.transition[case.model.transition == 0].any()


def test_structures_have_their_zeros():
    dense, sparse, banded, sticky, periodic = (
        generate(sized(40, structure=structure), 0).model.transition for structure in STRUCTURES
    )
    np.testing.assert_allclose(sticky.diagonal(), 0.9)
    np.testing.assert_array_equal(periodic, np.roll(np.eye(40), 1, axis=1))
    assert dense.all()
    assert np.count_nonzero(sparse, axis=1).max() == 5
    np.testing.assert_array_equal(banded, np.triu(np.tril(banded, 2)))


@pytest.mark.parametrize("structure", STRUCTURES)
def test_the_smallest_shape_can_be_generated(structure):
    assert generate(sized(1, 1, 1, 1, structure), 0).data.to_lists() == [[0]]


def test_a_long_sticky_sequence_seldom_changes_state_and_hardly_shows_it():
    case = generate(sized(2, 4, 1, 30_000, "sticky"), 0)
    assert 15 < np.count_nonzero(np.diff(case.labels.values)) < 60
    np.testing.assert_allclose(case.model.emission, 0.25, atol=0.05)


@pytest.mark.parametrize("seed", range(30))
def test_every_draw_spans_the_kinds_of_problem(seed):
    shapes = drawn(seed)
    assert shapes == drawn(seed) != drawn(seed + 1)
    assert {shape.structure for shape in shapes} == {"dense", "sparse", "left-to-right"}
    assert shapes[0].states <= 4
    assert shapes[-1].states >= 256
    assert any(shape.ragged for shape in shapes)
    assert any(shape.sequences == 1 for shape in shapes)


@pytest.mark.parametrize(
    ("sizes", "cause"),
    [
        ({"states": 0}, "states is 0"),
        ({"length": -1}, "length is -1"),
        ({"structure": "banded"}, "expected one of"),
        ({"length": 10**12}, "too large"),
        ({"symbols": 10**9}, "too large"),
    ],
)
def test_a_bad_shape_is_refused_by_name(sizes, cause):
    with pytest.raises(HMMError, match=cause):
        sized(**sizes)
