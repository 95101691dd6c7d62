"""dynamax, compiled and batched.

It calls the library's message-passing functions, which take any table of log-likelihoods,
and its M-step. `CategoricalHMM.e_step` runs the same smoother, but then counts emissions
through a one-hot array per sequence, which a large vocabulary makes hopelessly slow.
"""

import os
import platform
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

if platform.machine() in ("x86_64", "AMD64"):
    # With AVX-512, XLA's code for Viterbi is up to three times slower, and the rest no faster.
    os.environ["XLA_FLAGS"] = "--xla_cpu_max_isa=AVX2 " + os.environ.get("XLA_FLAGS", "")

import jax
import jax.numpy as jnp
import numpy as np
from dynamax.hidden_markov_model import (
    hmm_filter,
    hmm_posterior_mode,
    hmm_smoother,
    hmm_two_filter_smoother,
)
from dynamax.hidden_markov_model.models import categorical_hmm as categorical
from dynamax.parameters import ParameterProperties
from jax.ops import segment_sum

from hmmbench.backends.backend import Backend
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench_adapters._translation import as_markov, like_lengths

# Sequences are padded to the longest of their batch. Another batch is worth compiling when
# the lengths have halved and it saves this many steps.
_STEPS_SAVED = 5_000
# From so many states, differentiating the filter is faster than the smoother.
_AUTODIFF_GRADIENT, _AUTODIFF_MARGINALS = 32, 100
_compiled: Callable[[Callable[..., Any]], Callable[..., Any]] = jax.jit
if _cache := os.environ.get("HMMBENCH_CACHE_DIR"):
    jax.config.update("jax_compilation_cache_dir", _cache)
    jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)


class _Model(NamedTuple):
    start: Any
    transition: Any
    emission: Any


class _Batches(NamedTuple):
    """Sequences as (sequences, steps) arrays, in which code M is missing and M + 1 is padding."""

    codes: tuple[Any, ...]
    sequences: Any  # Where each sequence is among the batches' rows; None if nothing is padded.
    steps: Any  # The same for each step.


class _Chain(NamedTuple):
    start: Any
    transition: Any


class _Scores(NamedTuple):
    """A chain's log-likelihoods, as (sequences, steps, states) arrays."""

    plain: tuple[Any, ...]  # Padded with zeros.
    walled: tuple[Any, ...]  # With a state for the padding, if there is any.
    layout: _Batches
    lasts: Any


class Dynamax(Backend):
    name = "dynamax"
    library = "dynamax"
    mode = "float64"
    default = False
    stands_on = ("jax",)
    supports = frozenset({"missing"})
    exhaustive = False  # It compiles again for every shape.

    def prepare(self, model: Parameters, data: Sequences) -> tuple[_Model, _Batches]:
        jax.config.update("jax_enable_x64", self.precision == "float64")
        prepared: tuple[_Model, _Batches] = jax.device_put(
            (
                _Model(model.start, model.transition, model.emission),
                _batches(data, n_symbols=model.emission.shape[1]),
            )
        )
        return prepared

    def log_likelihood(self, model: _Model, data: _Batches) -> Floats:
        return np.asarray(_log_likelihood(model, data))

    def viterbi(self, model: _Model, data: _Batches) -> Integers:
        return np.asarray(_viterbi(model, data))

    def filter(self, model: _Model, data: _Batches) -> Floats:
        return np.asarray(_filter(model, data))

    def posteriors(self, model: _Model, data: _Batches) -> Floats:
        return np.asarray(_posteriors(model, data))

    def baum_welch(self, model: _Model, data: _Batches, updates: int) -> tuple[Floats, ...]:
        for _ in range(updates):
            model = _m_step(_e_step(model, data))
        return tuple(map(np.asarray, model))

    def e_step(self, model: _Model, data: _Batches) -> tuple[Floats, ...]:
        """Return the expected counts of one update. The benchmark times this apart."""
        return tuple(map(np.asarray, _e_step(model, data)))

    def prepare_chain(self, model: ChainParameters, data: StepScores) -> tuple[_Chain, _Scores]:
        jax.config.update("jax_enable_x64", self.precision == "float64")
        start, transition, rows = as_markov(model, data)
        # Each step is a symbol of its own.
        layout = _batches(Sequences(np.arange(data.n_steps), data.lengths), data.n_steps)
        table = np.pad(rows, ((0, 2), (0, 0)))
        walled = table if layout.steps is None else np.asarray(_walled_table(table))
        plain, apart = (tuple(each[codes] for codes in layout.codes) for each in (table, walled))
        scores = _Scores(plain, apart, layout._replace(codes=()), data.offsets[1:] - 1)
        prepared: tuple[_Chain, _Scores] = jax.device_put((_Chain(start, transition), scores))
        return prepared

    def chain_log_partition(self, model: _Chain, data: _Scores) -> Floats:
        return np.asarray(_chain_log_partition(model, data.plain, data.layout))

    def chain_viterbi(self, model: _Chain, data: _Scores) -> Integers:
        return np.asarray(_chain_viterbi(model, data))

    def chain_marginals(self, model: _Chain, data: _Scores) -> Floats:
        return np.asarray(_chain_marginals(model, data))

    def chain_gradient(self, model: _Chain, data: _Scores) -> tuple[Floats, ...]:
        return tuple(map(np.asarray, _chain_gradient(model, data)))


class DynamaxFloat32(Dynamax):
    name = "dynamax-float32"
    precision = mode = "float32"
    default = True
    quick = False


def _batches(data: Sequences, n_symbols: int) -> _Batches:
    values = np.where(data.values == MISSING, n_symbols, data.values)
    if data.lengths.min() == data.lengths.max():
        return _Batches((values.reshape(len(data), -1),), None, None)
    batches, real = [], []
    for group in like_lengths(data, _STEPS_SAVED):
        filled = np.arange(data.lengths[group[0]]) < data.lengths[group, None]
        codes = np.full(filled.shape, n_symbols + 1, np.int32)
        codes[filled] = values[data.steps_of(group)]
        batches.append(codes)
        real.append(filled.ravel())
    steps = np.empty(len(values), np.int32)
    steps[data.steps_of(data.longest_first)] = np.flatnonzero(np.concatenate(real))
    return _Batches(tuple(batches), np.argsort(data.longest_first), steps)


def _each_batch(
    infer: Callable[..., Any], model: _Model, data: _Batches, *, padding_state: bool = True
) -> list[Any]:
    """Run one of dynamax's functions of (start, transition, log-likelihoods) on every batch.

    Padding that every state emits leaves the likelihood alone, but would bend paths and
    counts. So it gets a state of its own, which follows any other with weight 1.
    """
    start, transition = model.start, model.transition
    table = jnp.pad(jnp.log(model.emission.T), ((0, 2), (0, 0)))
    if padding_state and data.steps is not None:
        (start, transition), table = _walled_moves(start, transition), _walled_table(table)
    return [jax.vmap(partial(infer, start, transition))(table[codes]) for codes in data.codes]


def _walled_moves(start: Any, transition: Any) -> tuple[Any, Any]:
    return jnp.pad(start, (0, 1)), jnp.pad(transition, (0, 1)).at[:, -1].set(1)


def _walled_table(table: Any) -> Any:
    return jnp.pad(table[:-1], (0, 1), constant_values=-jnp.inf).at[-1, -1].set(0)


def _each_chain_batch(infer: Callable[..., Any], model: _Chain, data: _Scores) -> list[Any]:
    moves = model if data.layout.steps is None else _walled_moves(*model)
    return [jax.vmap(partial(infer, *moves))(batch) for batch in data.walled]


def _per_sequence(filtered: list[Any], data: _Batches) -> Any:
    scores = jnp.concatenate([batch.marginal_loglik for batch in filtered])
    return scores if data.sequences is None else scores[data.sequences]


def _end_to_end(per_batch: list[Any], data: _Batches) -> Any:
    rows = jnp.concatenate([batch.reshape(-1, *batch.shape[2:]) for batch in per_batch])
    if data.steps is None:
        return rows
    return rows[data.steps] if rows.ndim == 1 else rows[data.steps, :-1]


@_compiled
def _log_likelihood(model: _Model, data: _Batches) -> Any:
    return _per_sequence(_each_batch(hmm_filter, model, data, padding_state=False), data)


@_compiled
def _viterbi(model: _Model, data: _Batches) -> Any:
    return _end_to_end(_each_batch(hmm_posterior_mode, model, data), data)


@_compiled
def _filter(model: _Model, data: _Batches) -> Any:
    return _end_to_end([b.filtered_probs for b in _each_batch(hmm_filter, model, data)], data)


@_compiled
def _posteriors(model: _Model, data: _Batches) -> Any:
    return _end_to_end([b.smoothed_probs for b in _each_batch(hmm_smoother, model, data)], data)


@_compiled
def _e_step(model: _Model, data: _Batches) -> _Model:
    n_states, n_symbols = model.emission.shape
    smoothed = _each_batch(hmm_two_filter_smoother, model, data)
    start: Any = sum(batch.initial_probs.sum(axis=0) for batch in smoothed)
    transition: Any = sum(batch.trans_probs.sum(axis=0) for batch in smoothed)
    # segment_sum drops the codes past the alphabet: missing steps and padding.
    emission: Any = sum(
        segment_sum(batch.smoothed_probs.reshape(codes.size, -1), codes.ravel(), n_symbols)
        for batch, codes in zip(smoothed, data.codes, strict=True)
    )
    return _Model(start[:n_states], transition[:n_states, :n_states], emission.T[:n_states])


@_compiled
def _m_step(counts: _Model) -> _Model:
    n_states, n_symbols = counts.emission.shape
    # The default concentrations of 1.1 would add 0.1 to every count.
    hmm = categorical.CategoricalHMM(
        n_states,
        1,
        n_symbols,
        initial_probs_concentration=1.0,
        transition_matrix_concentration=1.0,
        emission_prior_concentration=1.0,
    )
    # The M-step replaces whatever is trainable, so these stand in for the old parameters too.
    trainable = categorical.ParamsCategoricalHMM(
        categorical.ParamsStandardHMMInitialState(ParameterProperties()),
        categorical.ParamsStandardHMMTransitions(ParameterProperties()),
        categorical.ParamsCategoricalHMMEmissions(ParameterProperties()),
    )
    batch_of_one = (
        counts.start[None],
        counts.transition[None],
        {"sum_x": counts.emission[None, :, None]},
    )
    fitted, _ = hmm.m_step(trainable, trainable, batch_of_one, (None, None, None))
    return _Model(
        fitted.initial.probs, fitted.transitions.transition_matrix, fitted.emissions.probs[:, 0]
    )


@_compiled
def _chain_log_partition(model: _Chain, batches: tuple[Any, ...], layout: _Batches) -> Any:
    return _per_sequence([jax.vmap(partial(hmm_filter, *model))(each) for each in batches], layout)


@_compiled
def _chain_viterbi(model: _Chain, data: _Scores) -> Any:
    return _end_to_end(_each_chain_batch(hmm_posterior_mode, model, data), data.layout)


@_compiled
def _chain_marginals(model: _Chain, data: _Scores) -> Any:
    return _counts(model, data, by_autodiff=len(model.start) >= _AUTODIFF_MARGINALS)[-1]


@_compiled
def _chain_gradient(model: _Chain, data: _Scores) -> tuple[Any, ...]:
    return _counts(model, data, by_autodiff=len(model.start) >= _AUTODIFF_GRADIENT)


def _counts(model: _Chain, data: _Scores, by_autodiff: bool) -> tuple[Any, ...]:
    """The gradient of log Z is the expected counts, which the smoother also gives."""
    n_states = len(model.start)
    if by_autodiff:
        by_model, rows = jax.grad(_total, argnums=(0, 1))(model, data.walled, data)
        start, moves = model.start * by_model.start, model.transition * by_model.transition
    else:
        smoothed = _each_chain_batch(hmm_smoother, model, data)
        rows = [batch.smoothed_probs for batch in smoothed]
        start = sum(batch.initial_probs.sum(axis=0) for batch in smoothed)
        moves = sum(batch.trans_probs.sum(axis=0) for batch in smoothed)
    marginals = _end_to_end(rows, data.layout)
    return (
        start[:n_states],
        moves[:n_states, :n_states],
        marginals[data.lasts].sum(axis=0),
        marginals,
    )


def _total(model: _Chain, batches: tuple[Any, ...], data: _Scores) -> Any:
    filtered = _each_chain_batch(hmm_filter, model, data._replace(walled=batches))
    return _per_sequence(filtered, data.layout).sum()
