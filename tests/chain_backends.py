"""A plain CRF layer on padded batches, right variants of it, and the faults of such layers."""

import numpy as np

from hmmbench import Backend

FAULTS = {}


def planted_in(operation):
    def register(backend):
        FAULTS[backend] = operation
        return backend

    return register


class Layer(Backend):
    supports = frozenset({"holes"})

    def prepare_chain(self, model, data):
        np.seterr(all="ignore")
        start, transition, end, scores = (
            each.astype(self.precision) for each in (*model, data.padded())
        )
        return (start, transition, end), (scores, data.mask, data)

    def add(self, logs, axis):
        return np.logaddexp.reduce(logs, axis=axis)

    def alphas(self, model, scores, mask, add):
        rows = [model[0] + scores[:, 0]]
        for t in range(1, mask.shape[1]):
            moved = add(rows[-1][:, :, None] + model[1], axis=1) + scores[:, t]
            rows.append(np.where(mask[:, t, None], moved, rows[-1]))
        return np.stack(rows, axis=1)

    def betas(self, model, scores, mask):
        rows = [np.broadcast_to(model[2], scores[:, 0].shape)]
        for t in range(mask.shape[1] - 1, 0, -1):
            moved = self.add(model[1] + (scores[:, t] + rows[-1])[:, None], axis=2)
            rows.append(np.where(mask[:, t, None], moved, rows[-1]))
        return np.stack(rows[::-1], axis=1)

    def chain_log_partition(self, model, data):
        return self.add(self.alphas(model, *data[:2], self.add)[:, -1] + model[2], axis=1)

    def chain_marginals(self, model, data):
        scores, mask, _ = data
        logs = self.alphas(model, scores, mask, self.add) + self.betas(model, scores, mask)
        return np.exp(logs - self.chain_log_partition(model, data)[:, None, None])[mask]

    def pairs(self, model, data):
        """The probability of each move into each place after the first."""
        scores, mask, _ = data
        before = self.alphas(model, scores, mask, self.add)[:, :-1, :, None]
        after = (scores + self.betas(model, scores, mask))[:, 1:, None]
        total = self.chain_log_partition(model, data)[:, None, None, None]
        return np.exp(before + model[1] + after - total)

    def chain_gradient(self, model, data):
        marginals, offsets = self.chain_marginals(model, data), data[2].offsets
        moves = self.pairs(model, data)[data[1][:, 1:]].sum(axis=0)
        return marginals[offsets[:-1]].sum(0), moves, marginals[offsets[1:] - 1].sum(0), marginals

    def pick(self, scores):
        return scores.argmax()

    def chain_viterbi(self, model, data):
        best, paths = self.alphas(model, *data[:2], np.max)[data[1]], []
        for rows in data[2].split(best):
            path = [self.pick(rows[-1] + model[2])]
            for row in rows[-2::-1]:
                path.append(self.pick(row + model[1][:, path[-1]]))
            paths += path[::-1]
        return np.array(paths)

    def label_score(self, model, scores, mask, tags):
        start, transition, end = model
        rows, last = np.arange(len(tags)), tags[:, 0]
        total = start[last] + scores[rows, 0, last]
        for t in range(1, mask.shape[1]):
            step = transition[last, tags[:, t]] + scores[rows, t, tags[:, t]]
            total, last = (
                total + np.where(mask[:, t], step, 0),
                np.where(mask[:, t], tags[:, t], last),
            )
        return total + end[self.last_tag(tags, mask, last)]

    def last_tag(self, tags, mask, last):
        return last

    def chain_log_probability(self, model, data, labels):
        scores, mask, given = data
        total = self.label_score(model, scores, mask, given.padded(labels))
        return total - self.chain_log_partition(model, data)


class Single(Layer):
    precision = "float32"


class Contrary(Layer):
    """It breaks ties the other way, subtracts maxima, and gives only totals."""

    def pick(self, scores):
        return len(scores) - 1 - scores[::-1].argmax()

    def add(self, logs, axis):
        top = np.nan_to_num(logs.max(axis=axis, keepdims=True), neginf=0)
        return np.log(np.exp(logs - top).sum(axis=axis)) + top.squeeze(axis)

    def chain_log_probability(self, model, data, labels):
        return super().chain_log_probability(model, data, labels).sum()


def misreads(name, operation, change):
    """Plant a fault that comes to the same as changing (start, transition, end, scores)."""

    def prepare_chain(self, model, data):
        model, (scores, *rest) = Layer.prepare_chain(self, model, data)
        *model, scores = change(*model, scores)
        return tuple(model), (scores, *rest)

    planted_in(operation)(type(name, (Layer,), {"prepare_chain": prepare_chain}))


def each(change):
    return lambda *tables: map(change, tables)


misreads("Transposed", "chain_viterbi", lambda s, t, e, x: (s, t.T, e, x))
misreads("ForgetsTheStart", "chain_log_partition", lambda s, t, e, x: (np.zeros_like(s), t, e, x))
misreads("DecodesWithNoEnd", "chain_viterbi", lambda s, t, e, x: (s, t, np.zeros_like(e), x))
misreads("SwapsTheEnds", "chain_marginals", lambda s, t, e, x: (e, t, s, x))
misreads("SoftMasks", "chain_log_partition", each(lambda x: np.where(np.isinf(x), -1e4, x)))
misreads("HardMasks", "chain_log_partition", each(lambda x: np.where(x == -1e4, -np.inf, x)))
misreads("Clamps", "chain_marginals", each(lambda x: np.minimum(x, 100)))
misreads("PassesThroughSingles", "chain_log_partition", each(lambda x: x.astype("f4").astype("f8")))


@planted_in("chain_log_partition")
class IgnoresTheMask(Layer):
    def alphas(self, model, scores, mask, add):
        return super().alphas(model, scores, np.ones_like(mask), add)


@planted_in("chain_log_partition")
class TakesTheMaskForALength(Layer):
    def alphas(self, model, scores, mask, add):
        solid = np.arange(mask.shape[1]) < mask.sum(axis=1, keepdims=True)
        return super().alphas(model, scores, solid, add)


@planted_in("chain_log_probability")
class EndsAtThePaddedLength(Layer):
    def last_tag(self, tags, mask, last):
        return tags[:, -1]


@planted_in("chain_log_probability")
class EndsAtTheMasksSum(Layer):
    def last_tag(self, tags, mask, last):
        return tags[np.arange(len(tags)), mask.sum(axis=1) - 1]


@planted_in("chain_log_probability")
class AveragesTheLoss(Layer):
    def chain_log_probability(self, model, data, labels):
        return super().chain_log_probability(model, data, labels).mean()


@planted_in("chain_log_partition")
class Overflows(Layer):
    def add(self, logs, axis):
        return np.log(np.exp(logs).sum(axis=axis))


@planted_in("chain_log_partition")
class SubtractsOneMaximum(Layer):
    """As a matrix product does, so that a state far behind the best underflows."""

    def add(self, logs, axis):
        top = np.nan_to_num(logs.reshape(len(logs), -1).max(axis=1), neginf=0)
        top = top.reshape(-1, *[1] * (logs.ndim - 1))
        return np.log(np.exp(logs - top).sum(axis=axis)) + top.squeeze(axis)


@planted_in("chain_log_partition")
class SubtractsInfinity(Layer):
    def add(self, logs, axis):
        top = logs.max(axis=axis, keepdims=True)
        return np.log(np.exp(logs - top).sum(axis=axis)) + top.squeeze(axis)


@planted_in("chain_log_partition")
class GuardsTheLogarithm(Layer):
    precision = "float32"

    def add(self, logs, axis):
        top = np.nan_to_num(logs.max(axis=axis, keepdims=True), neginf=0)
        return np.log(np.exp(logs - top).sum(axis=axis) + 1e-8) + top.squeeze(axis)


@planted_in("chain_log_partition")
class HalfPrecisionScores(Single):
    def prepare_chain(self, model, data):
        model, (scores, *rest) = super().prepare_chain(model, data)
        return model, (scores.astype("f2").astype("f4"), *rest)


@planted_in("chain_log_partition")
class SkipsTheEndOfOneStep(Layer):
    def chain_log_partition(self, model, data):
        ends = np.where(data[1].sum(axis=1, keepdims=True) > 1, model[2], 0)
        return self.add(self.alphas(model, *data[:2], self.add)[:, -1] + ends, axis=1)


@planted_in("chain_log_partition")
class Truncates(Layer):
    def alphas(self, model, scores, mask, add):
        return super().alphas(model, scores[:, :512], mask[:, :512], add)


@planted_in("chain_viterbi")
class PointsBackWithBytes(Layer):
    def pick(self, scores):
        return int(scores.argmax().astype(np.int8)) % len(scores)


@planted_in("chain_viterbi")
class DecodesStepByStep(Layer):
    def chain_viterbi(self, model, data):
        return self.chain_marginals(model, data).argmax(axis=1)


@planted_in("chain_viterbi")
class AddsUpTiedStates(Layer):
    def pick(self, scores):
        return np.flatnonzero(scores == scores.max()).sum() % len(scores)


@planted_in("chain_gradient")
class CountsMovesInThePadding(Layer):
    def chain_gradient(self, model, data):
        start, _, end, marginals = super().chain_gradient(model, data)
        return start, self.pairs(model, data).sum(axis=(0, 1)), end, marginals


@planted_in("chain_gradient")
class MultipliesMarginals(Layer):
    def chain_gradient(self, model, data):
        start, _, end, marginals = super().chain_gradient(model, data)
        return start, sum(x[:-1].T @ x[1:] for x in data[2].split(marginals)), end, marginals
