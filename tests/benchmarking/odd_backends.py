"""Backends that misbehave in ways that a benchmark must notice."""

import os
import signal
import time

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
        raise RuntimeError(f"limited to {os.environ['OMP_NUM_THREADS']}")


class Idle(Backend):
    pass


class Frugal(Plain):
    def affords(self, operation, model, data, updates):
        return len(data.values) < 10


class Leisurely(Plain):
    quick = False
