"""Backends with one plausible fault each. `FAULTS` gives the operation that shows it."""

import os
import signal
import time
from dataclasses import replace

import numpy as np
from full_logs import InLogs
from plain_backends import LogSpace, log

FAULTS = {}


def fault(operation):
    def register(backend):
        FAULTS[backend] = operation
        return backend

    return register


@fault("log_likelihood")
class JoinsSequences(LogSpace):
    def log_likelihood(self, model, data):
        return self.score(model, data.values)


@fault("log_likelihood")
class Unscaled(LogSpace):
    def score(self, model, x):
        return log(np.exp(super().score(model, x)))


@fault("log_likelihood")
class ScalingUnderflows(LogSpace):
    def score(self, model, x):
        belief, total = model.start, 0
        for row in np.exp(self.emitted(model, x)):
            belief = belief * row
            if not belief.any():
                return -np.inf
            total, last = total + np.log(belief.sum()), belief / belief.sum()
            belief = last @ model.transition
        return total + log(last @ np.exp(self.logs(model)[2]))


@fault("log_likelihood")
class PosesAsFloat64(LogSpace):
    dtype = np.float32


@fault("log_likelihood")
class Float32WhenLong(LogSpace):
    def score(self, model, x):
        score = super().score(model, x)
        return np.float32(score) if len(x) > 10_000 else score


@fault("log_likelihood")
class FloorsEmissions(LogSpace):
    def emitted(self, model, x):
        return np.maximum(super().emitted(model, x), np.log(1e-300))


@fault("log_likelihood")
class DropsTinyTransitions(LogSpace):
    def logs(self, model):
        return super().logs(
            replace(model, transition=model.transition * (model.transition > 1e-20))
        )


@fault("log_likelihood")
class IgnoresEnd(LogSpace):
    def logs(self, model):
        return super().logs(replace(model, end=None))


@fault("log_likelihood")
class SkipsMissingSteps(LogSpace):
    def score(self, model, x):
        return super().score(model, x[x >= 0]) if (x >= 0).any() else 0


@fault("log_likelihood")
class SymbolsInUint16(LogSpace):
    def emitted(self, model, x):
        return super().emitted(model, np.where(x < 0, x, x.astype(np.uint16)))


@fault("log_likelihood")
class LengthsInUint16(LogSpace):
    def score(self, model, x):
        return super().score(model, x[: len(x) % 2**16])


@fault("log_likelihood")
class SortsLargeBatches(LogSpace):
    def sequences(self, data):
        sequences = super().sequences(data)
        return sorted(sequences, key=len) if len(data) > 1024 else sequences


@fault("log_likelihood")
class CachesByShape(LogSpace):
    """Keeps the last model's logarithms, if the next has its shape."""

    kept = None

    def logs(self, model):
        if self.kept is None or self.kept[0] != model.emission.shape:
            self.kept = model.emission.shape, super().logs(model)
        return self.kept[1]


@fault("log_likelihood")
class UsesUpPreparedData(LogSpace):
    def prepare(self, model, data):
        return model, iter(super().sequences(data))

    def sequences(self, data):
        return data


@fault("viterbi")
class NoBacktrace(LogSpace):
    def path(self, model, x):
        return self.trellis(model, x)[0].argmax(axis=1)


@fault("viterbi")
class PosteriorDecoding(LogSpace):
    def viterbi(self, model, data):
        return self.posteriors(model, data).argmax(axis=1)


@fault("viterbi")
class PointersInUint8(LogSpace):
    def trellis(self, model, x):
        rows, pointers = super().trellis(model, x)
        return rows, pointers.astype(np.uint8)


@fault("viterbi")
class DecodesInWindows(LogSpace):
    def path(self, model, x):
        windows = np.split(x, range(2**15, len(x), 2**15))
        return np.concatenate([LogSpace.path(self, model, window) for window in windows])


@fault("viterbi")
class BeamOf100(LogSpace):
    def argmax(self, scores):
        if scores.ndim == 2 and len(scores) > 100:
            scores[np.argsort(scores.max(axis=1))[:-100]] = -np.inf
        return scores.argmax(axis=0)


@fault("viterbi")
class RanksInFloat32(LogSpace):
    def argmax(self, scores):
        return scores.astype(np.float32).argmax(axis=0)


@fault("viterbi_score")
class ScoreInBits(LogSpace):
    def viterbi_score(self, model, data):
        return np.array(super().viterbi_score(model, data)) / np.log(2)


@fault("posteriors")
class FiltersOnly(LogSpace):
    posteriors = LogSpace.filter


@fault("posteriors")
class ClipsPosteriors(LogSpace):
    def posteriors(self, model, data):
        return super().posteriors(model, data).clip(1e-15, 1)


@fault("posteriors")
class DropsSmallPosteriors(LogSpace):
    def posteriors(self, model, data):
        rows = super().posteriors(model, data)
        return rows * (rows > 1e-10)


@fault("posteriors")
class LooksAhead4096(LogSpace):
    def beta(self, model, x):
        windows = np.split(x, range(4096, len(x), 4096))
        return np.vstack([LogSpace.beta(self, model, window) for window in windows])


@fault("forward")
class NormalisedForward(LogSpace):
    def forward(self, model, data):
        return log(self.shares(super().forward(model, data)))


@fault("forward")
class TransposesWhenLarge(LogSpace):
    def logs(self, model):
        start, transition, end = super().logs(model)
        return start, transition.T if len(start) > 512 else transition, end


@fault("backward")
class BackwardForgetsEnd(LogSpace):
    def beta(self, model, x):
        return super().beta(replace(model, end=None), x)


@fault("filter")
class FilterCarriesOver(LogSpace):
    def filter(self, model, data):
        return self.shares(self.alpha(model, data.values))


@fault("estimate")
class CountsAcrossSequences(LogSpace):
    def estimate(self, data, labels, n_states, n_symbols):
        start, _, emission = super().estimate(data, labels, n_states, n_symbols)
        joined = type(data)(data.values, [len(labels)])
        return start, super().estimate(joined, labels, n_states, n_symbols)[1], emission


@fault("estimate")
class MarginalStart(LogSpace):
    def estimate(self, data, labels, n_states, n_symbols):
        start = np.bincount(labels, minlength=n_states) / len(labels)
        return start, *super().estimate(data, labels, n_states, n_symbols)[1:]


@fault("estimate")
class CountsInUint16(LogSpace):
    def divide(self, counts, otherwise):
        return super().divide(counts % 2**16, otherwise)


@fault("estimate")
class LeavesZeroRows(LogSpace):
    def divide(self, counts, otherwise):
        return super().divide(counts, 0)


@fault("baum_welch")
class SmoothsCounts(LogSpace):
    def divide(self, counts, otherwise):
        return super().divide(counts + 1e-30, otherwise)


@fault("baum_welch")
class StopsEarly(LogSpace):
    def baum_welch(self, model, data, updates):
        before = -np.inf
        for _ in range(updates):
            now = sum(self.log_likelihood(model, data))
            if now - before < 1e-10:
                break
            model, before = self.update(model, data), now
        return super().baum_welch(model, data, 0)


@fault("baum_welch")
class AtMostTenUpdates(LogSpace):
    def baum_welch(self, model, data, updates):
        return super().baum_welch(model, data, min(updates, 10))


@fault("baum_welch")
class KeepsTheStart(LogSpace):
    def update(self, model, data):
        return replace(super().update(model, data), start=model.start)


@fault("baum_welch")
class CountsMissingAsLast(LogSpace):
    def counts(self, model, data):
        start, transition, emission, end = super().counts(model, data)
        emission[:, -1] += self.posteriors(model, data)[data.values < 0].sum(axis=0)
        return start, transition, emission, end


@fault("baum_welch")
class SkipsSingleSteps(LogSpace):
    def sequences(self, data):
        sequences = super().sequences(data)
        return [x for x in sequences if len(x) > 1] or sequences


@fault("baum_welch")
class FitsInPlace(LogSpace):
    def baum_welch(self, model, data, updates):
        fitted = super().baum_welch(model, data, updates)
        model.emission[:] = fitted[2]
        return fitted


@fault("posteriors")
class UniformPast2048(InLogs):
    precision = "float32"

    def posteriors(self, model, data, labels=None):
        rows = super().posteriors(model, data, labels)
        for sequence in data.split(rows):
            sequence[2048:] = 1 / rows.shape[1]
        return rows


@fault("baum_welch")
class EndsIgnoreWeights(InLogs):
    def counts(self, model, data, labels, weights):
        begun, moves, _, visits = super().counts(model, data, labels, weights)
        return begun, moves, super().counts(model, data, labels, np.ones(len(data)))[2], visits


@fault("baum_welch")
class ZeroWeightIsOne(InLogs):
    def counts(self, model, data, labels, weights):
        return super().counts(model, data, labels, np.where(weights, weights, 1))


@fault("filter")
class LosesTheMaskFrom16States(InLogs):
    supports = frozenset({"missing"})

    def evidence(self, model, data, labels):
        if len(model.start) >= 16:
            data = type(data)(np.maximum(data.values, 0), data.lengths)
        return super().evidence(model, data, labels)


@fault("viterbi")
class ConstraintsInUint8(InLogs):
    def evidence(self, model, data, labels):
        if labels is not None:
            labels = type(labels)(labels.values.astype(np.uint8), labels.lengths, labels.missing)
        return super().evidence(model, data, labels)


class Misbehaves(LogSpace):
    """Each operation fails in a way of its own."""

    filter = None

    def log_likelihood(self, model, data):
        print("chatter")
        return np.full(len(data), np.nan)

    def viterbi(self, model, data):
        return super().viterbi(model, data)[:-1]

    def viterbi_score(self, model, data):
        os.kill(os.getpid(), signal.SIGKILL)

    def posteriors(self, model, data):
        raise KeyError("no such thing")

    def forward(self, model, data):
        time.sleep(600)

    def backward(self, model, data):
        os._exit(3)

    def estimate(self, data, labels, n_states, n_symbols):
        return None

    def baum_welch(self, model, data, updates):
        fitted = super().baum_welch(model, data, updates)
        data.values[0] += 1
        return fitted
