"""Models to and from hmmlearn and pomegranate. Their states and symbols are our codes."""

from copy import deepcopy
from typing import Any

import numpy as np

from hmmbench.core.errors import ModelError
from hmmbench.core.parameters import plain_parameters
from hmmbench.models.hmm.model import HMM


def from_hmmlearn(model: Any) -> HMM:
    """Return a fitted or filled-in ``CategoricalHMM`` as an `HMM`."""
    from hmmbench_adapters.hmmlearn import parameters
    from hmmlearn.hmm import CategoricalHMM

    if isinstance(own := getattr(model, "model_", None), HMM):  # Our estimator of that name.
        return own
    if not isinstance(model, CategoricalHMM):
        raise ModelError(f"Expected hmmlearn's CategoricalHMM, not {type(model).__name__}.")
    if not all(hasattr(model, name) for name in ("startprob_", "transmat_", "emissionprob_")):
        raise ModelError("The CategoricalHMM has no parameters yet. Fit it, or assign all three.")
    return HMM.from_parameters(parameters(model))


def to_hmmlearn(model: HMM) -> Any:
    """Return a ``CategoricalHMM`` whose ``fit`` starts from this model."""
    from hmmbench_adapters.hmmlearn import build

    if model.end is not None:
        raise ModelError("hmmlearn has no end probabilities, so it cannot hold this model.")
    return build(plain_parameters(model.parameters, "hmmlearn"))


def from_pomegranate(model: Any) -> HMM:
    """Return a ``DenseHMM`` or ``SparseHMM`` of one-column ``Categorical`` states as an `HMM`.

    pomegranate always has ends. They are kept if they complete the transition rows. If the rows
    are complete without them and all are equal, as when none were given, they are dropped.
    """
    from hmmbench_adapters.pomegranate import parameters
    from pomegranate.distributions import Categorical
    from pomegranate.hmm import DenseHMM, SparseHMM

    if not isinstance(model, DenseHMM | SparseHMM):
        raise ModelError(f"Expected a DenseHMM or SparseHMM, not {type(model).__name__}.")
    if not all(isinstance(s, Categorical) and s.d == 1 for s in model.distributions or [None]):
        raise ModelError("Every state must be a fitted Categorical distribution of one column.")
    if not model._initialized:  # It fills in what was left out on first use.
        model = deepcopy(model)
        model._initialize()
    start, transition, emission, end = parameters(model).by_name().values()
    missing = 1 - transition.sum(axis=1)
    idle = np.ptp(end) == 0 and np.abs(missing).max() <= np.abs(missing - end).max()
    return HMM(start, transition, emission, None if idle else end)


def to_pomegranate(model: HMM, sample_length: int | None = None) -> Any:
    """Return a float64 ``DenseHMM`` that gives the same likelihoods.

    Its ``sample`` draws up to ``sample_length`` steps. A model without ends needs that length.
    """
    from hmmbench_adapters.pomegranate import build, default_dtype

    with default_dtype("float64"):
        return build(
            plain_parameters(model.parameters, "to_pomegranate"),
            check_data=True,
            sample_length=sample_length,
        )


def as_hmm(model: Any) -> HMM:
    """Return a model of ours as it is, and convert one of hmmlearn's or pomegranate's."""
    if isinstance(model, HMM):
        return model
    libraries = {kind.__module__.partition(".")[0] for kind in type(model).__mro__}
    if "hmmlearn" in libraries or isinstance(getattr(model, "model_", None), HMM):
        return from_hmmlearn(model)
    if "pomegranate" in libraries:
        return from_pomegranate(model)
    raise ModelError(
        f"Expected an HMM or a model of hmmlearn or pomegranate, not {type(model).__name__}."
    )
