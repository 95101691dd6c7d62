"""Right backends, written in ways that differ from the engine and from each other."""

import numpy as np

from hmmbench import Backend


def log(values):
    with np.errstate(divide="ignore"):
        return np.log(values)


class LogSpace(Backend):
    """The textbook in log space, one sequence at a time. Its hooks are where faults are planted."""

    supports = frozenset({"end", "missing"})
    dtype = np.float64

    def logs(self, model):
        end = np.ones(len(model.start)) if model.end is None else model.end
        return [log(np.asarray(a, self.dtype)) for a in (model.start, model.transition, end)]

    def emitted(self, model, x):
        rows = log(np.asarray(model.emission[:, x].T, self.dtype))
        rows[x < 0] = 0
        return rows

    def sequences(self, data):
        return np.split(data.values, np.cumsum(data.lengths)[:-1])

    def alpha(self, model, x):
        start, transition, _ = self.logs(model)
        rows = self.emitted(model, x)
        rows[0] += start
        for t in range(1, len(x)):
            rows[t] += np.logaddexp.reduce(rows[t - 1][:, None] + transition, axis=0)
        return rows

    def beta(self, model, x):
        _, transition, end = self.logs(model)
        emitted = self.emitted(model, x)
        rows = np.tile(end, (len(x), 1))
        for t in reversed(range(len(x) - 1)):
            rows[t] = np.logaddexp.reduce(transition + (emitted[t + 1] + rows[t + 1]), axis=1)
        return rows

    def argmax(self, scores):
        return scores.argmax(axis=0)

    def trellis(self, model, x):
        start, transition, end = self.logs(model)
        rows = self.emitted(model, x)
        rows[0] += start
        pointers = np.zeros(rows.shape, int)
        for t in range(1, len(x)):
            scores = rows[t - 1][:, None] + transition
            pointers[t] = self.argmax(scores)
            rows[t] += scores.max(axis=0)
        rows[-1] += end
        return rows, pointers

    def path(self, model, x):
        rows, pointers = self.trellis(model, x)
        path = [self.argmax(rows[-1])]
        for row in pointers[:0:-1]:
            path.append(row[path[-1]])
        return path[::-1]

    def shares(self, logs):
        rows = np.exp(logs - logs.max(axis=1, keepdims=True))
        return rows / rows.sum(axis=1, keepdims=True)

    def divide(self, counts, otherwise):
        totals = counts.sum(axis=-1, keepdims=True)
        return np.where(totals > 0, counts / np.where(totals > 0, totals, 1), otherwise)

    def score(self, model, x):
        return np.logaddexp.reduce(self.alpha(model, x)[-1] + self.logs(model)[2])

    def log_likelihood(self, model, data):
        return [self.score(model, x) for x in self.sequences(data)]

    def viterbi(self, model, data):
        return np.concatenate([self.path(model, x) for x in self.sequences(data)])

    def viterbi_score(self, model, data):
        return [self.trellis(model, x)[0][-1].max() for x in self.sequences(data)]

    def forward(self, model, data):
        return np.vstack([self.alpha(model, x) for x in self.sequences(data)])

    def backward(self, model, data):
        return np.vstack([self.beta(model, x) for x in self.sequences(data)])

    def filter(self, model, data):
        return self.shares(self.forward(model, data))

    def posteriors(self, model, data):
        return self.shares(self.forward(model, data) + self.backward(model, data))

    def estimate(self, data, labels, n_states, n_symbols):
        start, transition = np.zeros(n_states), np.zeros((n_states, n_states))
        emission = np.zeros((n_states, n_symbols))
        np.add.at(emission, (labels, data.values), 1)
        for y in np.split(labels, np.cumsum(data.lengths)[:-1]):
            start[y[0]] += 1
            np.add.at(transition, (y[:-1], y[1:]), 1)
        counts = (start, transition, emission)
        return tuple(self.divide(c.astype(self.dtype), 1 / c.shape[-1]) for c in counts)

    def counts(self, model, data):
        start, end = np.zeros((2, len(model.start)), self.dtype)
        transition = np.zeros(model.transition.shape, self.dtype)
        emission = np.zeros(model.emission.shape, self.dtype)
        _, moves, ending = self.logs(model)
        for x in self.sequences(data):
            alpha, beta = self.alpha(model, x), self.beta(model, x)
            total = np.logaddexp.reduce(alpha[-1] + ending)
            gamma = np.exp(alpha + beta - total)
            ahead = self.emitted(model, x) + beta
            transition += np.exp(alpha[:-1, :, None] + moves + ahead[1:, None] - total).sum(axis=0)
            start += gamma[0]
            end += gamma[-1]
            np.add.at(emission.T, x[x >= 0], gamma[x >= 0])
        return start, transition, emission, end

    def update(self, model, data):
        start, transition, emission, end = self.counts(model, data)
        start, emission = self.divide(start, 0), self.divide(emission, model.emission)
        if model.end is None:
            return type(model)(start, self.divide(transition, model.transition), emission)
        rows = self.divide(np.c_[transition, end], np.c_[model.transition, model.end])
        return type(model)(start, rows[:, :-1], emission, rows[:, -1])

    def baum_welch(self, model, data, updates):
        for _ in range(updates):
            model = self.update(model, data)
        return model.start, model.transition, model.emission, model.end


class Single(LogSpace):
    """Float32 throughout, and says so."""

    precision = "float32"
    dtype = np.float32


class Contrary(LogSpace):
    """Takes every freedom: the last of tied states, totals, and flat rows where nothing counts."""

    def argmax(self, scores):
        return len(scores) - 1 - scores[::-1].argmax(axis=0)

    def divide(self, counts, otherwise):
        return super().divide(counts, 1 / counts.shape[-1])

    def log_likelihood(self, model, data):
        return sum(super().log_likelihood(model, data))

    def viterbi_score(self, model, data):
        return sum(super().viterbi_score(model, data))
