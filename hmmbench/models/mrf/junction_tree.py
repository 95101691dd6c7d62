"""The order in which to sum out variables, and the tree of cliques that it makes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import reverse_cuthill_mckee
from scipy.sparse.linalg import spilu

from hmmbench.core.arrays import Integers

Scope = tuple[int, ...]

# No machine has so much memory, and to finish such a tree takes time and memory of its own.
_HOPELESS_BYTES = 10**100


@dataclass(frozen=True)
class JunctionTree:
    """A clique for each variable: the variable, then its neighbours when it is summed out.

    Cliques, and the variables in each, are in the order of summing out. So a clique's parent is
    that of its second variable, and tables line up without being transposed.

    Attributes:
        cliques: By their first variable.
        n_bytes: The memory for all their tables, and for working on the largest.
    """

    cliques: dict[int, Scope]
    n_bytes: int

    @property
    def is_whole(self) -> bool:
        """A hopeless tree is left unfinished."""
        return self.n_bytes < _HOPELESS_BYTES

    @property
    def width(self) -> int:
        return max(map(len, self.cliques.values()), default=1) - 1


def junction_tree(scopes: Sequence[Scope], sizes: Sequence[int]) -> JunctionTree:
    """The smallest tree that any of the orders gives, for the variables in these scopes."""
    best = JunctionTree({}, 0)
    for order in _orders(scopes, len(sizes)):
        cliques, total, largest = {}, 0, 0
        for clique in _cliques(scopes, order):
            cliques[clique[0]] = clique
            size = math.prod(map(sizes.__getitem__, clique))
            total, largest = total + size, max(largest, size)
            n_bytes = 8 * (total + 2 * largest)
            if n_bytes >= min(best.n_bytes if best.cliques else math.inf, _HOPELESS_BYTES):
                break
        if cliques and (not best.cliques or n_bytes < best.n_bytes):
            best = JunctionTree(cliques, n_bytes)
    return best


def _orders(scopes: Sequence[Scope], n_variables: int) -> Iterator[list[int]]:
    """Summing out variables fills in a graph just as Gaussian elimination fills in a matrix.

    So SciPy's orders for sparse matrices serve: minimum degree suits irregular graphs, and
    Cuthill-McKee grids and bands.
    """
    pairs = [pair for scope in scopes for pair in product(scope, repeat=2)]
    if not pairs:
        return
    shape = n_variables, n_variables
    graph = sparse.csc_array((np.ones(len(pairs)), np.array(pairs, np.int32).T), shape)
    # Both take quadratic time around a hub, unless they get the variables by degree and
    # minimum degree leaves the hubs to the end.
    degrees = np.diff(graph.indptr)
    by_degree = np.argsort(degrees, kind="stable")
    graph = graph[by_degree][:, by_degree].sorted_indices()
    n_plain = max(np.count_nonzero(degrees < 10 * math.sqrt(n_variables)), 1)
    order = _minimum_degree(graph[:n_plain, :n_plain])
    yield [*by_degree[order].tolist(), *by_degree[n_plain:].tolist()]
    yield by_degree[reverse_cuthill_mckee(graph, symmetric_mode=True)].tolist()


def _minimum_degree(graph: sparse.csc_array) -> Integers:
    """SuperLU gives its order only with a factorisation. This one keeps just the diagonal."""
    matrix = graph + 1e9 * sparse.eye_array(graph.shape[0], format="csc")
    factors = spilu(matrix, 1, permc_spec="MMD_AT_PLUS_A", options={"SymmetricMode": True})
    return np.argsort(factors.perm_c)


def _cliques(scopes: Sequence[Scope], order: list[int]) -> Iterator[Scope]:
    place = {variable: index for index, variable in enumerate(order)}.__getitem__
    waiting: dict[int, set[int]] = {}
    for scope in filter(None, scopes):
        waiting.setdefault(min(scope, key=place), set()).update(scope)
    for variable in order:
        if variable in waiting:
            clique = tuple(sorted(waiting.pop(variable), key=place))
            if len(clique) > 1:
                waiting.setdefault(clique[1], set()).update(clique[1:])
            yield clique
