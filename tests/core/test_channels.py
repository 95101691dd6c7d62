import numpy as np
import pytest

from hmmbench.core.channels import combined


@pytest.mark.parametrize(
    ("n_steps", "sizes"), [(1, [1]), (70_000, [2, 3]), (500, [2] * 80), (50, [2**31 - 2] * 3)]
)
def test_each_combination_gets_one_code(n_steps, sizes):
    rng = np.random.default_rng(0)
    rows = rng.integers(-1, sizes, (n_steps, len(sizes)), np.int32)[
        rng.integers(n_steps, size=n_steps)
    ]
    codes, examples = combined(list(rows.T))
    assert (rows[examples][codes] == rows).all()
    assert len(examples) == len(np.unique(rows, axis=0))
