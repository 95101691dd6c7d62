"""Time all the marginals of a 10 x 10 binary grid, here and in each exact way that pgmpy has.

    python benchmarks/mrf.py OUT.csv

Each time runs from a list of factors to the marginals, and is processor time on one thread.
"""

import multiprocessing
import time
from functools import partial
from itertools import pairwise

import numpy as np
from measuring import write_figures
from pgmpy.factors.discrete import DiscreteFactor
from pgmpy.inference import BeliefPropagation, VariableElimination
from pgmpy.models import DiscreteMarkovNetwork, JunctionTree
from threadpoolctl import threadpool_limits

from hmmbench import MRF

SIDE = 10
PATIENCE = 30  # Seconds.


def grid():
    rng, names = np.random.default_rng(0), np.arange(SIDE**2).astype(str).reshape(SIDE, SIDE)
    lines = [*names.tolist(), *names.T.tolist()]
    edges = [line[i : i + 2] for line in lines for i in range(SIDE - 1)]
    return [(edge, rng.uniform(0.5, 1.5, (2, 2))) for edge in edges]


def network(factors):
    model = DiscreteMarkovNetwork([edge for edge, _ in factors])
    model.add_factors(*(DiscreteFactor(edge, [2, 2], table) for edge, table in factors))
    return model


def hmmbench(factors):
    return MRF(factors).marginals()


def by_elimination(order, factors):
    model = network(factors)
    inference, found = VariableElimination(model), {}
    for name in model:
        rows = [str(other) for other in range(SIDE**2) if str(other) != name]
        chosen = rows if order == "rows" else order
        found[name] = inference.query([name], elimination_order=chosen, show_progress=False).values
    return found


def by_propagation(tree, factors):
    inference, found = BeliefPropagation(tree(network(factors))), {}
    inference.calibrate()
    for clique, belief in inference.get_clique_beliefs().items():
        for name in set(clique) - set(found):
            found[name] = belief.marginalize(set(clique) - {name}, inplace=False).values
    return found


def own_tree(model):
    return model


def tree_by_rows(model):
    """The best junction tree, made by hand: a window that slides along the rows."""
    cliques = [tuple(map(str, range(i, i + SIDE + 1))) for i in range(SIDE**2 - SIDE)]
    tables = [DiscreteFactor(c, [2] * len(c), np.ones(2 ** len(c))) for c in cliques]
    for factor in model.get_factors():
        tables[min(*map(int, factor.scope()), len(cliques) - 1)].product(factor)
    tree = JunctionTree(pairwise(cliques))
    tree.add_factors(*tables)
    return tree


def seconds(solve):
    """The least of as many runs as fit in two seconds. The answer must be right."""
    factors, times = grid(), []
    with threadpool_limits(1):
        while sum(times) < 2:
            began = time.process_time()
            found = solve(factors)
            times.append(time.process_time() - began)
    for name, expected in hmmbench(factors).items():
        np.testing.assert_allclose(found[name] / found[name].sum(), expected, rtol=1e-6)
    return min(times)


def marginals():
    ours = seconds(hmmbench)
    yield "hmmbench", 1000 * ours, "ms"
    for name, solve in {
        "belief propagation on a tree made by hand": partial(by_propagation, tree_by_rows),
        "belief propagation on its own tree": partial(by_propagation, own_tree),
        "elimination in its default order": partial(by_elimination, "greedy"),
        "elimination row by row": partial(by_elimination, "rows"),
    }.items():
        with multiprocessing.Pool(1) as pool:
            try:
                outcome = 1000 * pool.apply_async(seconds, [solve]).get(PATIENCE), "ms"
            except multiprocessing.TimeoutError:
                outcome = np.nan, f"no answer in {PATIENCE} s"
            except Exception as error:
                outcome = np.nan, f"failed with {error!r:.100}"
        yield f"pgmpy, {name}", *outcome


if __name__ == "__main__":
    write_figures(marginals)
