"""Backends that misbehave in ways that a benchmark must notice."""

import os
import signal
import time
from functools import cache, partial

import numpy as np

from hmmbench import Backend


class Plain(Backend):
    compiles = False

    def log_likelihood(self, model, data):
        total = 0.0
        for symbols in data.split(data.values):
            belief = model.start
            for symbol in symbols:
                belief = belief * model.emission[:, symbol]
                total += np.log(belief.sum())
                belief = belief / belief.sum() @ model.transition
        return total


class WrongOnceWarm(Plain):
    calls = 0

    def log_likelihood(self, model, data):
        self.calls += 1
        return super().log_likelihood(model, data) if self.calls < 3 else -1.0


class Dies(Plain):
    def viterbi(self, model, data):
        os._exit(3)


class Hangs(Plain):
    def viterbi(self, model, data):
        time.sleep(3600)

    def posteriors(self, model, data):
        signal.signal(signal.SIGALRM, signal.SIG_IGN)  # As deaf as compiled code.
        time.sleep(3600)


class Hungry(Plain):
    def prepare(self, model, data):
        self.tables = np.ones(20_000_000)
        return model, data

    def log_likelihood(self, model, data):
        np.ones(5_000_000)
        return super().log_likelihood(model, data)


class Reporting(Plain):
    def log_likelihood(self, model, data):
        names = ("OMP_NUM_THREADS", "HMMBENCH_NUM_THREADS", "OMP_THREAD_LIMIT")
        raise RuntimeError(f"limited to {' '.join(os.environ[name] for name in names)}")


class Idle(Backend):
    pass


class Frugal(Plain):
    def affords(self, operation, model, data, updates):
        return len(data.values) < 10


class Leisurely(Plain):
    quick = False


class Slow(Plain):
    """Its work takes a known time, so that a time without the work stands out."""

    def log_likelihood(self, model, data):
        time.sleep(0.01)
        return super().log_likelihood(model, data)


class WrongOnOneThread(Plain):
    def log_likelihood(self, model, data):
        return super().log_likelihood(model, data) - (os.environ["OMP_NUM_THREADS"] == "1")


class HangsOnOneThread(Plain):
    def log_likelihood(self, model, data):
        time.sleep(3600 * (os.environ["OMP_NUM_THREADS"] == "1"))
        return super().log_likelihood(model, data)


class SlowOnOneThread(Plain):
    library, mode = "numpy", "fast"

    def log_likelihood(self, model, data):
        time.sleep(0.02 * (os.environ["OMP_NUM_THREADS"] == "1"))
        return super().log_likelihood(model, data)


class FastMode(Plain):
    library, mode = "numpy", "fast"


class SlowMode(Plain):
    library, mode = "numpy", "slow"

    def log_likelihood(self, model, data):
        time.sleep(0.2)
        return super().log_likelihood(model, data)


class RemembersByIdentity(Slow):
    data = None

    def log_likelihood(self, model, data):
        if data is not self.data:
            self.data, self.answer = data, super().log_likelihood(model, data)
        return self.answer


class RemembersByContent(Slow):
    def __init__(self):
        self.answers = {}

    def log_likelihood(self, model, data):
        key = model.emission.tobytes(), data.values.tobytes()
        if key not in self.answers:
            self.answers[key] = super().log_likelihood(model, data)
        return self.answers[key]


class RemembersInItsModel(Slow):
    def prepare(self, model, data):
        return cache(partial(Slow.log_likelihood, self, model, data)), None

    def log_likelihood(self, model, data):
        return model()


class RemembersAndRefuses(RemembersByContent):
    """As if the model ruled out every sequence but the case's own."""

    known = None

    def log_likelihood(self, model, data):
        self.known = self.known or sorted(data.to_lists())
        if sorted(data.to_lists()) != self.known:
            raise ValueError("Impossible.")
        return super().log_likelihood(model, data)


class RemembersWhatTookTooLong(RemembersByIdentity):
    compiles = True

    def log_likelihood(self, model, data):
        time.sleep(0 if data is self.data else 1)
        return super().log_likelihood(model, data)


class Lazy(Slow):
    def log_likelihood(self, model, data):
        work = partial(super().log_likelihood, model, data)

        class Promise:
            def __array__(self, dtype=None, copy=None):
                return np.array(work())

        return Promise()


class SetsUpOnFirstUse(Plain):
    def prepare(self, model, data):
        return cache(lambda: time.sleep(0.05) or model), data

    def log_likelihood(self, model, data):
        return super().log_likelihood(model(), data)


class KeepsItsInput(Plain):
    def prepare(self, model, data):
        self.input = model, data
        return None, None

    def log_likelihood(self, model, data):
        return super().log_likelihood(*self.input)


class WrongNowAndThen(Plain):
    calls = 0

    def log_likelihood(self, model, data):
        self.calls += 1
        return super().log_likelihood(model, data) if self.calls % 37 else -1.0


class NeedsWritableArrays(Plain):
    def log_likelihood(self, model, data):
        data.values[0], model.start[0] = data.values[0], model.start[0]
        return super().log_likelihood(model, data)


class Scribbles(Plain):
    def log_likelihood(self, model, data):
        model.start[:] = np.nextafter(model.start, 0)
        return super().log_likelihood(model, data)
