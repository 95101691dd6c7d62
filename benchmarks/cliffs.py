"""The topic "cliffs" of engine.py: inputs that defeat the engine's shortcuts, against hmmlearn.

Both sides have one thread, and are timed by the processor's clock. hmmlearn always gets codes, and
the faster of its two modes counts, whether or not its answer is right.
"""

import time
from contextlib import suppress
from functools import partial

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

import hmmbench
from hmmbench import HMM

LENGTH = 10**6
# Two states that lean towards opposite halves of four letters.
LEANING = np.array([[1, -1, 1, -1], [-1, 1, -1, 1]])
OURS = {
    "likelihood": HMM.log_likelihood,
    "Viterbi": HMM.viterbi,
    "posteriors": HMM.posteriors,
    "update": partial(hmmbench.baum_welch, iterations=1),
    "sample": HMM.sample,
}
THEIRS = dict(zip(OURS, ["score", "decode", "predict_proba", "fit", "sample"], strict=True))
INFERENCE = ["likelihood", "Viterbi", "posteriors", "update"]


def least(prepare, repeats=3):
    """The shortest of some calls, each of which ``prepare`` returns outside the clock."""
    times = []
    for _ in range(repeats):
        call, began = prepare(), time.process_time()
        call()
        times.append(time.process_time() - began)
    return min(times)


def their_call(model, mode, operation, arguments):
    theirs = hmmbench.to_hmmlearn(model)  # A new one each time, since `fit` changes it.
    theirs.set_params(implementation=mode, n_iter=1, init_params="")
    return partial(getattr(theirs, THEIRS[operation]), *arguments)


def lead(model, operation, given, codes):
    """hmmlearn's time on ``codes`` over the engine's on ``given``."""
    times = []
    for mode in ("log", "scaling"):
        with suppress(ValueError), np.errstate(all="ignore"):  # Its scaling mode may underflow.
            times.append(least(partial(their_call, model, mode, operation, codes)))
    return min(times) / least(lambda: partial(OURS[operation], model, given), 5)


def two_states(transition, contrast=0.05, start=(0.5, 0.5)):
    return HMM(start, transition, 0.25 + contrast * LEANING)


def drawn(model, length=LENGTH):
    return np.array(model.sample(length, seed=1).symbols)


def long_sequences(rng):
    """Yield models that do not forget where they began, each with a sequence."""
    sticky = {
        f"sticky {stay}, contrast {contrast}": two_states(
            [[stay, 1 - stay], [1 - stay, stay]], contrast
        )
        for stay, contrast in [(0.9999, 0.05), (0.9999, 0.005), (0.999999, 0.005)]
    }
    codons = HMM(np.full(3, 1 / 3), np.roll(np.eye(3), 1, axis=1), rng.dirichlet([20] * 4, 3))
    periodic = {"period of 2": two_states([[0, 1], [1, 0]]), "codon positions": codons}
    for name, model in (sticky | periodic).items():
        yield name, model, drawn(model)
    onward = two_states([[1 - 1e-6, 1e-6], [0, 1]], start=(1, 0))
    first, second = (rng.choice(4, LENGTH // 2, p=row) for row in onward.emission)
    yield "left-to-right", onward, np.r_[first, second]
    yield "left-to-right, with data in the wrong order", onward, np.r_[second, first]


def large_model(rng, n_states, n_symbols):
    rows = (rng.dirichlet(np.ones(n), n_states) for n in (n_states, n_symbols))
    return HMM(np.full(n_states, 1 / n_states), *rows)


def inputs():
    """Yield a name, a model, its operations, the engine's input and hmmlearn's arguments."""
    rng = np.random.default_rng(0)
    for name, model, x in long_sequences(rng):
        yield name, model, INFERENCE, x, [x[:, None]]
    model = large_model(rng, 20, 500_000)
    x = drawn(model, 2_000)
    yield "500,000 symbols and 2,000 steps", model, ["update"], x, [x[:, None]]
    model = large_model(rng, 50, 100_000)
    yield "ten steps of 50 states and 100,000 symbols", model, ["sample"], 10, [10]
    model = two_states([[0.9, 0.1], [0.1, 0.9]])
    x = drawn(model)
    for name, given in {
        "an array that is half NaN": np.where(np.arange(LENGTH) % 2, x, np.nan),
        "a DataFrame of one sequence": pd.DataFrame({"sequence": 0, "symbol": x}),
    }.items():
        yield name, model, ["likelihood", "Viterbi"], given, [x[:, None]]
    many = pd.DataFrame({"sequence": np.arange(LENGTH) // 100, "symbol": x})
    codes = [x[:, None], np.full(LENGTH // 100, 100)]
    yield "a DataFrame of sequences of 100 steps", model, ["likelihood", "Viterbi"], many, codes


def cliffs():
    with threadpool_limits(1):  # The engine keeps to this limit too.
        for name, model, operations, given, codes in inputs():
            for operation in operations:
                yield f"{name}: {operation}", lead(model, operation, given, codes), "x"
