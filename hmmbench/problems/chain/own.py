"""The case of a user's own `Chain` and scores."""

import numpy as np

from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.given import Given
from hmmbench.problems.limits import check_own_size


def own_cases(given: Given) -> list[ChainCase]:
    if not given.chain:
        return []
    model, data = given.chain
    check_own_size("chain-own", len(model.start), 0, data.n_steps, given.timed)
    # Each step's best state stands in for labels, which a chain does not come with.
    return [ChainCase("chain-own", model, data, np.argmax(data.values, axis=1))]
