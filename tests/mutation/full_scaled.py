"""Every feature with scaling, in blocks of sequences, tiles of states and stretches of steps.

Like all scaled code, it is wrong where a state's share underflows.
"""

import numpy as np
from full_base import Full

LANES, TILE, STRETCH = 64, 16, 256


class Scaled(Full):
    def alpha(self, model, data, labels=None):
        """Return the filter, and what each of its rows was divided by."""
        start, transition, _ = self.tables(model)
        rows = self.evidence(model, data, labels)
        scales = np.ones(len(rows), rows.dtype)
        for block in blocks(data):
            for t, steps in enumerate(block):
                seen = rows[steps] * (product(rows[steps - 1], transition) if t > 0 else start)
                scales[steps] = seen.sum(axis=1)
                rows[steps] = seen / np.where(scales[steps] > 0, scales[steps], 1)[:, None]
        return rows, scales

    def beta(self, model, data, labels=None):
        _, transition, end = self.tables(model)
        evidence = self.evidence(model, data, labels)
        rows = np.tile(end, (len(evidence), 1))
        scales = np.ones(len(rows), rows.dtype)
        for block in blocks(data):
            for steps in block[:0:-1]:
                ahead = product(evidence[steps] * rows[steps], transition.T)
                scales[steps - 1] = ahead.sum(axis=1)
                rows[steps - 1] = ahead / scales[steps - 1, None]
        return rows, scales

    def decode(self, model, data, labels):
        start, transition, end = map(log, self.tables(model))
        rows = log(self.evidence(model, data, labels))
        n_states, lasts = len(start), np.cumsum(data.lengths) - 1
        pointers = np.zeros(rows.shape, np.uint8 if n_states <= 256 else np.uint16)
        path = np.zeros(len(rows), int)
        for block in blocks(data):
            rows[block[0]] += start
            for steps in block[1:]:
                for first in range(0, n_states, TILE):
                    tile = slice(first, first + TILE)
                    scores = rows[steps - 1, :, None] + transition[:, tile]
                    pointers[steps, tile] = scores.argmax(axis=1)
                    rows[steps, tile] += scores.max(axis=1)
        final = rows[lasts] + end
        path[lasts] = final.argmax(axis=1)
        for block in blocks(data):
            for steps in block[:0:-1]:
                path[steps - 1] = pointers[steps, path[steps]]
        return path, final.max(axis=1)

    def counts(self, model, data, labels, weights):
        _, transition, _ = self.tables(model)
        alpha, scales = self.alpha(model, data, labels)
        beta, _ = self.beta(model, data, labels)
        factor = (np.repeat(weights, data.lengths) / (alpha * beta).sum(axis=1))[:, None]
        ahead = self.evidence(model, data, labels) * beta / scales[:, None] * factor
        stops = np.cumsum(data.lengths)
        firsts = stops - data.lengths
        ahead[firsts] = 0
        moves = np.zeros_like(transition)
        for first in range(1, len(alpha), STRETCH):
            stop = min(first + STRETCH, len(alpha))
            moves += alpha[first - 1 : stop - 1].T @ ahead[first:stop]
        visits = alpha * beta * factor
        return visits[firsts].sum(axis=0), moves * transition, visits[stops - 1].sum(axis=0), visits

    def log_likelihood(self, model, data):
        rows, scales = self.alpha(model, data)
        lasts = np.cumsum(data.lengths) - 1
        return running(data, log(scales))[lasts] + log(rows[lasts] @ self.tables(model)[2])

    def forward(self, model, data):
        rows, scales = self.alpha(model, data)
        return log(rows) + running(data, log(scales))[:, None]

    def backward(self, model, data):
        rows, scales = self.beta(model, data)
        return log(rows) + running(data, log(scales), -1)[:, None]

    def viterbi(self, model, data, labels=None):
        path, _ = self.decode(model, data, labels)
        return path

    def viterbi_score(self, model, data, labels=None):
        _, scores = self.decode(model, data, labels)
        return scores

    def filter(self, model, data, labels=None):
        return self.alpha(model, data, labels)[0]

    def posteriors(self, model, data, labels=None):
        rows = self.filter(model, data, labels) * self.beta(model, data, labels)[0]
        return rows / rows.sum(axis=1, keepdims=True)


def blocks(data):
    """Yield, for each block of sequences, the steps that are at each position."""
    order = np.argsort(-data.lengths)
    firsts, lengths = (np.cumsum(data.lengths) - data.lengths)[order], data.lengths[order]
    for block in range((len(order) + LANES - 1) // LANES):
        lanes = slice(block * LANES, (block + 1) * LANES)
        yield [firsts[lanes][lengths[lanes] > t] + t for t in range(lengths[lanes][0])]


def product(rows, matrix):
    """Multiply by whole tiles, and then by what is left over."""
    if len(matrix) < TILE:
        return rows @ matrix
    whole = len(matrix) - len(matrix) % TILE
    total = rows[:, whole:] @ matrix[whole:]
    for first in range(0, whole, TILE):
        total += rows[:, first : first + TILE] @ matrix[first : first + TILE]
    return total


def running(data, logs, way=1):
    return np.concatenate([x[::way].cumsum()[::way] for x in data.split(logs)])


@np.errstate(divide="ignore")
def log(values):
    return np.log(values)
