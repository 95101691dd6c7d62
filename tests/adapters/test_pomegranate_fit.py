"""A fit works on the model that `prepare` built, and must hand it back as it was."""

import numpy as np
import pytest

from hmmbench.problems.suite import select_cases

adapter = pytest.importorskip("hmmbench_adapters.pomegranate")


@pytest.mark.parametrize("kind", ["Pomegranate", "PomegranateSparse"])
@pytest.mark.parametrize("name", ["weather", "ending"])
def test_every_fit_starts_from_the_prepared_model(kind, name, monkeypatch):
    backend, [case] = getattr(adapter, kind)(), select_cases([name])
    prepared = backend.prepare(case.model, case.data.take(np.flatnonzero(case.data.lengths > 1)))
    monkeypatch.delattr(adapter, "build")
    scores = backend.log_likelihood(*prepared)
    first, second = (backend.baum_welch(*prepared, 2) for _ in range(2))
    assert not np.allclose(first[2], case.model.emission)
    np.testing.assert_equal(first, second)
    np.testing.assert_equal(backend.log_likelihood(*prepared), scores)
