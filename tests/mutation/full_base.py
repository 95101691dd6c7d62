"""What the two backends with every feature share: evidence, counting and the update."""

import numpy as np

from hmmbench import Backend


class Full(Backend):
    """A subclass gives `counts`: expected starts, moves and ends, and weighted posteriors."""

    supports = frozenset({"end", "missing", "labels", "weights", "frozen", "constraints"})

    def tables(self, model):
        end = np.ones(len(model.start)) if model.end is None else model.end
        return [np.asarray(a, self.precision) for a in (model.start, model.transition, end)]

    def evidence(self, model, data, labels):
        rows = model.emission.T[data.values].astype(self.precision)
        if data.missing is not None:
            rows[data.missing] = 1
        if labels is not None:
            known = labels.values[:, None]
            rows[(known >= 0) & (known != np.arange(len(model.start)))] = 0
        return rows

    def estimate(self, data, labels, n_states, n_symbols):
        firsts = np.cumsum(data.lengths) - data.lengths
        later = np.setdiff1d(np.arange(len(labels)), firsts)
        start = np.bincount(labels[firsts], minlength=n_states)
        moves = np.bincount(labels[later - 1] * n_states + labels[later], minlength=n_states**2)
        emitted = np.zeros((n_states, n_symbols))
        np.add.at(emitted, (labels, data.values), 1)
        counts = start, moves.reshape(n_states, n_states), emitted
        return tuple(shares(c.astype(self.precision), 1 / c.shape[-1]) for c in counts)

    def baum_welch(self, model, data, updates, labels=None, weights=None, frozen=()):
        weights = np.ones(len(data)) if weights is None else weights
        seen = data.values >= 0
        for _ in range(updates):
            start, transition, end = model.start, model.transition, model.end
            emission = model.emission
            begun, moves, ended, visits = self.counts(
                model, data, labels, weights.astype(self.precision)
            )
            if "start" not in frozen:
                start = shares(begun, start)
            if "transition" not in frozen and end is None:
                transition = shares(moves, transition)
            elif "transition" not in frozen:
                rows = shares(np.c_[moves, ended], np.c_[transition, end])
                transition, end = rows[:, :-1], rows[:, -1]
            if "emission" not in frozen:
                emitted = np.zeros(emission.shape, self.precision)
                np.add.at(emitted.T, data.values[seen], visits[seen])
                emission = shares(emitted, emission)
            model = type(model)(start, transition, emission, end)
        return model.start, model.transition, model.emission, model.end


def shares(counts, otherwise):
    totals = counts.sum(axis=-1, keepdims=True)
    with np.errstate(invalid="ignore"):
        return np.where(totals > 0, counts / totals, otherwise)
