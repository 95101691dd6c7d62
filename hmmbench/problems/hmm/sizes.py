"""Generated cases past the sizes at which implementations change course or integers overflow."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from hmmbench.core.sequences import Sequences
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.drawing import dense_model, normalised, sampled, weights
from hmmbench.problems.hmm.recipes import Rng


def ragged(rng: Rng) -> HMMCase:
    """Seventy sequences of 1 to 12 steps, in no order: more than one block of vector lanes."""
    lengths = rng.permutation(np.arange(70) % 12 + 1).tolist()
    return sampled(rng, dense_model(rng, 5, 5), lengths, updates=(1, 2), relations=True)


def many_sequences(rng: Rng) -> HMMCase:
    """More than 4,096 short sequences."""
    return sampled(rng, dense_model(rng, 2, 3), rng.permutation([2] * 4000 + [3] * 203).tolist())


def whole_batches(rng: Rng) -> HMMCase:
    """Exactly 4,096 sequences, so that a last block of them is full or empty."""
    return sampled(rng, dense_model(rng, 2, 3), [2] * 4096)


def whole_blocks(rng: Rng) -> HMMCase:
    """Sixteen states, and lengths at and next to powers of two."""
    return sampled(rng, dense_model(rng, 16, 8), (64, 65, 255, 256, 257, 1024))


def some_states(rng: Rng) -> HMMCase:
    """An odd number of states, more than there are symbols, for a hundred steps."""
    return sampled(rng, dense_model(rng, 37, 11), (70, 30))


def many_states(rng: Rng) -> HMMCase:
    """More than 512 states, with the highest ones the most likely."""
    n = 523
    lean = np.where(np.arange(n) < n - 8, 1, 40)
    model = normalised(lean * weights(rng, n), lean * weights(rng, n, n), weights(rng, n, 6))
    return sampled(rng, model, (9, 9))


def outsider(rng: Rng) -> HMMCase:
    """The least likely of 140 states alone can emit the last symbol, which defeats any beam."""
    n = 140
    emission = np.c_[1 + weights(rng, n, 2), np.zeros(n)]
    emission[n // 2] = 0.5, 0.5, 2
    data = Sequences([*rng.integers(2, size=9), 2], [10])
    return HMMCase("", normalised(np.ones(n), np.eye(n), emission), data)


def many_symbols(rng: Rng) -> HMMCase:
    """An alphabet of 70,000, with codes on both sides of 2**8, 2**15 and 2**16."""
    case = sampled(rng, dense_model(rng, 3, 70_000), (30, 30))
    values = case.data.values.copy()
    values[1:50:7] = 255, 256, 32_767, 32_768, 65_535, 65_536, 69_999
    return replace(case, data=Sequences(values, case.data.lengths))


def long_sample(rng: Rng) -> HMMCase:
    """Over 20,000 steps of a slowly mixing chain, between two shorter sequences."""
    transition = weights(rng, 3, 3) + 20 * np.eye(3)
    model = normalised(weights(rng, 3), transition, weights(rng, 3, 4))
    return sampled(rng, model, (300, 20_500, 2))


def long_counts(rng: Rng) -> HMMCase:
    """One transition and one emission are each counted more than 2**16 times."""
    model = normalised([1, 1], [[99, 1], [1, 1]], [[97, 2, 1], [1, 1, 1]])
    return sampled(rng, model, (75_000, 5), operations=("estimate",))


def long_labelled(rng: Rng) -> HMMCase:
    """One labelled sequence of 30,000 steps, whose logarithms have few digits left in float32."""
    model = normalised(weights(rng, 17), weights(rng, 17, 17), weights(rng, 17, 50))
    return sampled(rng, model, (30_000,), operations=("estimate",))


def _long_memory(length: int, *operations: str) -> Callable[[Rng], HMMCase]:
    def recipe(rng: Rng) -> HMMCase:
        # Symbols 0 and 1 say nothing. Only state 1, the unlikely start, emits symbol 2.
        model = normalised([9, 1], np.eye(2), [[2, 2, 0, 1], [2, 2, 1, 0]])
        data = Sequences([*rng.integers(2, size=length - 1), 2], [length])
        return HMMCase("", model, data, operations=operations)

    recipe.__doc__ = f"The last of {length:,} symbols decides every state, which defeats a window."
    return recipe


def _quiet(length: int) -> Callable[[Rng], HMMCase]:
    def recipe(rng: Rng) -> HMMCase:
        rare = 1 / length
        tables = (np.eye(3, size) + rare * weights(rng, 3, size) for size in (3, 4))
        changes = np.sort(rng.integers(length * 3 // 4, length, 2))
        states = np.searchsorted(changes, np.arange(length), side="right")
        # Symbol 3 says little, so the steps around each change, and the last, are in doubt.
        doubtful = [*changes, *changes - 1, length - 1]
        data = Sequences(np.where(np.isin(np.arange(length), doubtful), 3, states), [length])
        model = normalised(weights(rng, 3), *tables)
        return HMMCase("", model, data, labels=Sequences(states, [length]))

    recipe.__doc__ = f"{length:,} steps with so few surprises that even float32 loses little."
    return recipe


SIZES: dict[str, Callable[[Rng], HMMCase]] = {
    "ragged": ragged,
    "many-sequences": many_sequences,
    "whole-batches": whole_batches,
    "whole-blocks": whole_blocks,
    "some-states": some_states,
    "many-states": many_states,
    "outsider": outsider,
    "many-symbols": many_symbols,
    "long-sample": long_sample,
    "long-counts": long_counts,
    "long-labelled": long_labelled,
    "long-memory": _long_memory(5_000, "posteriors", "baum_welch"),
    "longer-memory": _long_memory(70_000, "viterbi", "viterbi_score"),
    "quiet": _quiet(4_500),
    "longer-quiet": _quiet(17_000),
}
