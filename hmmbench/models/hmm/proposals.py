"""Models for the search to climb from: random ones, and rearrangements of a good one."""

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.groups import normalised
from hmmbench.core.parameters import Parameters
from hmmbench.models.hmm.emissions import Emissions
from hmmbench.models.hmm.packed import PackedModel, packed_tables

# Regimes, moderate persistence and alternation: EM seldom crosses from one kind to another.
_STAYING = (0.9, 0.0, 0.6, 0.99)
_SPREADS = (0.5, 1.0, 2.0)
_OPENINGS = (0.001, 0.01, 0.1)


def random_start(
    n_states: int, emissions: Emissions, attempt: int, random: np.random.Generator
) -> PackedModel:
    """A model whose states differ enough that EM does not linger where they are all alike."""
    staying = _STAYING[attempt % len(_STAYING)]
    moves = normalised(random.standard_exponential((n_states, n_states)) + 0.05)
    transition = staying * np.eye(n_states) + (1 - staying) * moves
    emission = emissions.drawn(n_states, random.choice(_SPREADS), random)
    return opened(Parameters(np.ones(n_states), transition, emission), emissions, 0.001)


def opened(model: Parameters, emissions: Emissions, share: float) -> PackedModel:
    """Give a share of each row to every start, move and symbol, which EM can then take up."""
    evenly = share / len(model.start)
    return packed_tables(
        normalised(model.start[None] + evenly),
        normalised(model.transition + evenly),
        emissions.opened(model.emission, share),
        emissions.groups,
    )


def split(
    model: Parameters, state: int, emissions: Emissions, random: np.random.Generator
) -> PackedModel:
    """Add a state, as a twin of this one that differs in what it emits and where it is met."""
    parents, twins = [*range(len(model.start)), state], [state, -1]
    transition, emission = model.transition[np.ix_(parents, parents)], model.emission[parents]
    transition[:, twins] *= random.dirichlet([1, 1], len(parents))
    if random.random() < 0.5:  # Two regimes, rather than two phases of one.
        staying = model.transition[state, state]
        transition[np.ix_(twins, twins)] = staying * np.eye(2)
    transition[twins] *= random.lognormal(0, 0.5, (2, len(parents)))
    emission[twins] = emissions.perturbed(emission[twins], random.choice(_SPREADS), random)
    grown = Parameters(np.ones(len(parents)), normalised(transition), emission)
    return opened(grown, emissions, random.choice(_OPENINGS))


def merged(model: Parameters, visits: Floats, kept: int, lost: int) -> Parameters:
    """Make one state of two, weighing each by its visits."""
    rows = np.hstack([model.transition, model.emission])
    rows[kept] = np.average(rows[[kept, lost]], axis=0, weights=visits[[kept, lost]])
    rows[:, kept] += rows[:, lost]
    transition, emission = np.hsplit(np.delete(rows, lost, axis=0), [len(visits)])
    return Parameters(np.ones(len(emission)), np.delete(transition, lost, axis=1), emission)


def pairs_by_likeness(model: Parameters, visits: Floats) -> list[tuple[int, int]]:
    """All pairs of states, first those that lose least by a merge (Ward's criterion)."""
    roots = np.sqrt(np.hstack([model.emission, model.transition / 4]))
    products = np.einsum("ik,jk->ij", roots, roots)  # BLAS would round by the number of threads.
    first, second = np.triu_indices(len(visits), 1)
    distances = products[first, first] + products[second, second] - 2 * products[first, second]
    order = np.argsort(distances / (1 / visits[first] + 1 / visits[second]), kind="stable")
    return list(zip(first[order].tolist(), second[order].tolist(), strict=True))


def rearranged(
    model: Parameters, visits: Floats, emissions: Emissions, count: int, random: np.random.Generator
) -> list[PackedModel]:
    """Models of the same size, each with two states merged and one split."""
    pairs = pairs_by_likeness(model, visits)
    proposals = []
    for state in np.resize(random.permutation(len(visits) - 1), count):
        # Log-uniform, so that likely pairs come often and every pair comes some time.
        rank = int((len(pairs) + 1) ** random.random()) - 1
        smaller = merged(model, visits, *pairs[rank])
        proposals.append(split(smaller, int(state), emissions, random))
    return proposals


def reordered(model: Parameters, visits: Floats) -> PackedModel:
    """Number the states from the most visited to the least."""
    order = np.argsort(-visits, kind="stable")
    tables = model.start[None, order], model.transition[np.ix_(order, order)], model.emission[order]
    start, transition, emission = map(np.ascontiguousarray, tables)
    return packed_tables(start, transition, emission, model.groups)
