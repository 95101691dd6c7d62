"""Every feature in log space. All sequences take their t-th step together."""

import numpy as np
from full_base import Full


class InLogs(Full):
    @np.errstate(divide="ignore")
    def logs(self, model, data, labels):
        return [np.log(a) for a in (*self.tables(model), self.evidence(model, data, labels))]

    def alpha(self, model, data, labels=None):
        start, transition, _, rows = self.logs(model, data, labels)
        firsts, _ = ends_of(data)
        rows[firsts] += start
        for steps in later_steps(data):
            rows[steps] += log_sum(rows[steps - 1, :, None] + transition, 1)
        return rows

    def beta(self, model, data, labels=None):
        _, transition, end, evidence = self.logs(model, data, labels)
        rows = np.tile(end, (len(evidence), 1))
        for steps in reversed(later_steps(data)):
            ahead = evidence[steps] + rows[steps]
            rows[steps - 1] = log_sum(transition + ahead[:, None], 2)
        return rows

    def decode(self, model, data, labels):
        start, transition, end, rows = self.logs(model, data, labels)
        firsts, lasts = ends_of(data)
        rows[firsts] += start
        pointers = np.zeros(rows.shape, int)
        for steps in later_steps(data):
            scores = rows[steps - 1, :, None] + transition
            pointers[steps] = scores.argmax(axis=1)
            rows[steps] += scores.max(axis=1)
        final = rows[lasts] + end
        path = np.zeros(len(rows), int)
        path[lasts] = final.argmax(axis=1)
        for steps in reversed(later_steps(data)):
            path[steps - 1] = pointers[steps, path[steps]]
        return path, final.max(axis=1)

    def counts(self, model, data, labels, weights):
        _, transition, _, evidence = self.logs(model, data, labels)
        alpha, beta = self.alpha(model, data, labels), self.beta(model, data, labels)
        totals = log_sum(alpha + beta, 1)
        weight = np.repeat(weights, data.lengths)
        moves = np.zeros_like(transition)
        for steps in later_steps(data):
            ahead = evidence[steps] + beta[steps] - totals[steps, None]
            pairs = np.exp(alpha[steps - 1, :, None] + transition + ahead[:, None])
            moves += (pairs * weight[steps, None, None]).sum(axis=0)
        visits = softmax(alpha + beta) * weight[:, None]
        firsts, lasts = ends_of(data)
        return visits[firsts].sum(axis=0), moves, visits[lasts].sum(axis=0), visits

    def log_likelihood(self, model, data):
        _, _, end, _ = self.logs(model, data, None)
        _, lasts = ends_of(data)
        return log_sum(self.alpha(model, data)[lasts] + end, 1)

    def viterbi(self, model, data, labels=None):
        return self.decode(model, data, labels)[0]

    def viterbi_score(self, model, data, labels=None):
        return self.decode(model, data, labels)[1]

    def filter(self, model, data, labels=None):
        return softmax(self.alpha(model, data, labels))

    def posteriors(self, model, data, labels=None):
        return softmax(self.alpha(model, data, labels) + self.beta(model, data, labels))

    forward, backward = alpha, beta


def ends_of(data):
    stops = np.cumsum(data.lengths)
    return stops - data.lengths, stops - 1


def later_steps(data):
    firsts, _ = ends_of(data)
    return [firsts[data.lengths > t] + t for t in range(1, data.lengths.max())]


@np.errstate(divide="ignore")
def log_sum(logs, axis):
    largest = logs.max(axis=axis, keepdims=True)
    largest[np.isinf(largest)] = 0
    return np.log(np.exp(logs - largest).sum(axis=axis)) + largest.squeeze(axis)


def softmax(logs):
    rows = np.exp(logs - logs.max(axis=1, keepdims=True))
    return rows / rows.sum(axis=1, keepdims=True)
