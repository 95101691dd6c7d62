"""pomegranate's DenseHMM and SparseHMM as users call them, and DenseHMM at its fastest."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
import torch
from pomegranate.distributions import Categorical
from pomegranate.hmm import DenseHMM, SparseHMM

from hmmbench.backends.backend import Backend
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences

# `predict_proba` and fits allocate a K x K array for every step of a batch.
_PAIRS_PER_BATCH = 2**25


class _Batch(NamedTuple):
    """Sequences of one length: their indices (N,), their steps (N, T) and their symbols."""

    sequences: Integers
    steps: Integers
    symbols: Any


class _Data(NamedTuple):
    whole: list[_Batch]
    bounded: list[_Batch]
    n_sequences: int
    n_steps: int
    masked: bool = False


class _Model:
    """A built model. A fit changes it in place, so it keeps its first values to go back to."""

    def __init__(self, model: Parameters, sparse: bool) -> None:
        self.hmm = hmm = build(model, sparse)
        self.has_ends = model.end is not None
        self._tensors = [hmm.starts, hmm.edges, hmm.ends, *(s.probs for s in hmm.distributions)]
        self._first = [tensor.clone() for tensor in self._tensors]
        self._logs = [state._log_probs for state in hmm.distributions]

    def restore(self) -> None:
        for tensor, first in zip(self._tensors, self._first, strict=True):
            tensor.copy_(first)
        for state, logs in zip(self.hmm.distributions, self._logs, strict=True):
            state._log_probs = logs


class _Tabled(NamedTuple):
    """A model, and the log-probability of each symbol in each state: (M + 1, K), missing last."""

    hmm: Any
    table: Any

    def emissions(self, symbols: Any) -> Any:
        return torch.nn.functional.embedding(symbols, self.table)


class EndlessHMM(DenseHMM):  # type: ignore[misc]
    """A DenseHMM with no end probabilities: scoring needs ends of 1, and sampling needs none."""

    ends: Any

    def sample(self, n: int) -> Any:
        ends = self.ends
        if not ends.any():  # Unless a fit has learnt some since.
            self.ends = None
        try:
            return super().sample(n)
        finally:
            self.ends = ends


@contextmanager
def default_dtype(precision: str) -> Iterator[None]:
    """pomegranate makes its working tensors in PyTorch's default type."""
    before = torch.get_default_dtype()
    torch.set_default_dtype(getattr(torch, precision))
    try:
        yield
    finally:
        torch.set_default_dtype(before)


def build(model: Parameters, sparse: bool = False, check_data: bool = False, **more: Any) -> Any:
    """Return the model in PyTorch's default type. ``more`` goes to its constructor."""
    states = [Categorical(_tensor(row[None]), check_data=check_data) for row in model.emission]
    # pomegranate always multiplies by an end probability; ones cancel that.
    ends = _tensor(np.ones(len(states)) if model.end is None else model.end)
    settings = {"starts": _tensor(model.start), "ends": ends, "check_data": check_data} | more
    if not sparse:
        kind = EndlessHMM if model.end is None else DenseHMM
        return kind(states, edges=_tensor(model.transition), **settings)
    edges = [
        (states[i], states[j], float(model.transition[i, j]))
        for i, j in np.argwhere(model.transition)
    ]
    return SparseHMM(states, edges=edges, **settings)


def parameters(hmm: Any) -> Parameters:
    """Return a model's probabilities as it holds them, ends included."""
    if isinstance(hmm, SparseHMM):
        edges = np.full((hmm.k, hmm.k), -np.inf)
        edges[hmm._edge_idx_starts.numpy(), hmm._edge_idx_ends.numpy()] = hmm.edges.numpy()
    else:
        edges = hmm.edges.numpy()
    start, transition, end = (
        np.exp(logs, dtype=np.float64) for logs in (hmm.starts.numpy(), edges, hmm.ends.numpy())
    )
    emission = np.array([state.probs[0].numpy() for state in hmm.distributions], np.float64)
    return Parameters(start, transition, emission, end)


class _Pomegranate(Backend):
    """What all modes share."""

    library = "pomegranate"
    default = False
    pooled = True
    stands_on = ("torch",)
    compiles = False
    exhaustive = False

    def affords(self, operation: str, model: Parameters, data: Sequences, updates: int) -> bool:
        # Python loops over the steps of every batch and, in a fit, over states and symbols.
        lengths = np.unique(data.lengths)
        turns = lengths.sum()
        if operation in ("estimate", "baum_welch"):
            turns += len(lengths) * model.emission.size // 2
        if data.missing is not None:  # Every operation on a MaskedTensor is slow.
            fitted = model.emission.size if operation == "baum_welch" else 0
            turns += 60 * len(lengths) * (3 * len(model.start) + fitted)
        return bool(turns * updates <= 60_000)

    @contextmanager
    def _running(self, data: _Data) -> Iterator[None]:
        # Inference mode spares each of the many small steps PyTorch's records for gradients.
        # A MaskedTensor does not work in it.
        with default_dtype(self.precision), torch.inference_mode(not data.masked):
            yield

    def _per_sequence(self, method: Callable[[_Batch], Any], data: _Data) -> Floats:
        scores = np.empty(data.n_sequences)
        with self._running(data):
            for batch in data.whole:
                scores[batch.sequences] = method(batch).numpy()
        return scores

    def _per_step(self, method: Callable[[_Batch], Any], data: _Data, bounded: bool = False) -> Any:
        batches, n_steps = data.bounded if bounded else data.whole, data.n_steps
        with self._running(data):
            pieces = [method(batch).numpy() for batch in batches]
        if len(pieces) == 1:
            return pieces[0].reshape(n_steps, *pieces[0].shape[2:])
        rows = np.empty((n_steps, *pieces[0].shape[2:]), pieces[0].dtype)
        for batch, piece in zip(batches, pieces, strict=True):
            rows[batch.steps] = piece
        return rows


class Pomegranate(_Pomegranate):
    name = "pomegranate"
    mode = "float64"
    supports = frozenset({"end", "missing", "labels", "weights", "constraints"})
    sparse = False

    def prepare(self, model: Parameters, data: Sequences) -> tuple[_Model, _Data]:
        with default_dtype(self.precision):
            built = _Model(model, self.sparse)

        def column(codes: Integers) -> Any:
            symbols = torch.from_numpy(codes[..., None])
            if data.missing is None:
                return symbols
            with warnings.catch_warnings(action="ignore"):  # MaskedTensor is a prototype.
                return torch.masked.MaskedTensor(symbols.clamp(min=0), symbols != MISSING)

        whole = _batches(data, len(data.values), column)
        bounded = _batches(data, _PAIRS_PER_BATCH // model.transition.size, column)
        return built, _Data(whole, bounded, len(data), len(data.values), data.missing is not None)

    def log_likelihood(self, model: _Model, data: _Data) -> Floats:
        return self._per_sequence(_told(model.hmm.log_probability, model), data)

    def viterbi(self, model: _Model, data: _Data, labels: Sequences | None = None) -> Any:
        return self._per_step(_told(model.hmm.viterbi, model, labels), data)

    def viterbi_score(self, model: _Model, data: _Data, labels: Sequences | None = None) -> Floats:
        def score(symbols: Any, priors: Any) -> Any:
            states = model.hmm.viterbi(symbols, priors=priors)
            path = torch.nn.functional.one_hot(states.long(), model.hmm.k)
            return model.hmm.log_probability(symbols, priors=path.to(model.hmm.dtype))

        return self._per_sequence(_told(score, model, labels), data)

    def posteriors(self, model: _Model, data: _Data, labels: Sequences | None = None) -> Any:
        return self._per_step(_told(model.hmm.predict_proba, model, labels), data, bounded=True)

    def forward(self, model: _Model, data: _Data) -> Any:
        return self._per_step(_told(model.hmm.forward, model), data)

    def backward(self, model: _Model, data: _Data) -> Any:
        return self._per_step(_told(model.hmm.backward, model), data)

    def filter(self, model: _Model, data: _Data, labels: Sequences | None = None) -> Any:
        forward = _told(model.hmm.forward, model, labels)
        return self._per_step(lambda batch: forward(batch).softmax(2), data)

    def estimate(
        self, data: _Data, labels: Integers, n_states: int, n_symbols: int
    ) -> tuple[Floats, ...]:
        # With every state known, one update from a flat model counts.
        flat = np.full((n_states, n_states), 1 / n_states)
        model = Parameters(flat[0], flat, np.full((n_states, n_symbols), 1 / n_symbols))
        with default_dtype(self.precision):
            return self._fit(_Model(model, self.sparse), data, 1, labels, None)

    def baum_welch(
        self,
        model: _Model,
        data: _Data,
        updates: int,
        labels: Sequences | None = None,
        weights: Floats | None = None,
    ) -> tuple[Floats, ...]:
        known = None if labels is None else labels.values
        try:
            return self._fit(model, data, updates, known, weights)
        finally:
            model.restore()

    def _fit(
        self, model: _Model, data: _Data, updates: int, labels: Any, weights: Floats | None
    ) -> tuple[Floats, ...]:
        hmm = model.hmm
        with self._running(data):
            # `fit` would stop early, so make its two calls here.
            for _ in range(updates):
                for batch in data.bounded:
                    priors = None if labels is None else _priors(labels[batch.steps], hmm.k)
                    weight = None if weights is None else _tensor(weights[batch.sequences])
                    hmm.summarize(batch.symbols, sample_weight=weight, priors=priors)
                hmm.from_summaries()
                if not model.has_ends:
                    self._remove_ends(hmm)
        fitted = parameters(hmm)
        arrays = fitted.start, fitted.transition, fitted.emission
        return (*arrays, fitted.end) if model.has_ends and fitted.end is not None else arrays

    def _remove_ends(self, hmm: Any) -> None:
        """A fit always learns ends. Taking them out of each row's total gives the plain update.

        A state that was seen only at the end keeps the zeros that pomegranate gave it.
        """
        if self.sparse:
            sources = hmm._edge_idx_starts
            totals = torch.stack([hmm.edges[sources == i].logsumexp(0) for i in range(hmm.k)])
            totals = totals[sources]
        else:
            totals = hmm.edges.logsumexp(1, keepdim=True)
        hmm.edges -= torch.where(totals == -np.inf, 0, totals)
        hmm.ends[:] = 0


class PomegranateFloat32(Pomegranate):
    name = "pomegranate-float32"
    precision = mode = "float32"
    default = True


class PomegranateSparse(Pomegranate):
    name = "pomegranate-sparse"
    precision = "float32"  # SparseHMM runs forward and backward in float32 whatever it is given.
    mode = "sparse"
    quick = False
    sparse = True

    def affords(self, operation: str, model: Parameters, data: Sequences, updates: int) -> bool:
        # Python also loops over the edges and, in Viterbi, over the states at every step.
        n_states = len(model.start)
        n_edges = n_states**2 if operation == "estimate" else np.count_nonzero(model.transition)
        turns = np.unique(data.lengths).sum() * (n_states if "viterbi" in operation else 2)
        small = (turns + 4 * n_edges) * updates <= 30_000
        return bool(small) and super().affords(operation, model, data, updates)


class PomegranateDirect(_Pomegranate):
    """DenseHMM's `forward`, `backward` and `viterbi`, which take emissions that were looked up.

    The usual methods loop over the states to find those, and `predict_proba` also works out
    the transition counts, at K x K a step, and drops them.
    """

    name = "pomegranate-direct"
    mode = "direct, float64"
    supports = frozenset({"end", "missing"})
    quick = False

    def prepare(self, model: Parameters, data: Sequences) -> tuple[_Tabled, _Data]:
        n_states, n_symbols = model.emission.shape
        with default_dtype(self.precision):
            table = _tensor(np.r_[model.emission.T, np.ones((1, n_states))]).log().contiguous()
            tabled = _Tabled(build(model), table)

        def rows(codes: Integers) -> Any:
            return torch.from_numpy(np.where(codes == MISSING, n_symbols, codes))

        whole = _batches(data, len(data.values), rows)
        return tabled, _Data(whole, whole, len(data), len(data.values))

    def log_likelihood(self, model: _Tabled, data: _Data) -> Floats:
        def score(batch: _Batch) -> Any:
            forward = model.hmm.forward(emissions=model.emissions(batch.symbols))
            return (forward[:, -1] + model.hmm.ends).logsumexp(1)

        return self._per_sequence(score, data)

    def viterbi(self, model: _Tabled, data: _Data) -> Any:
        def path(batch: _Batch) -> Any:
            return model.hmm.viterbi(emissions=model.emissions(batch.symbols))

        return self._per_step(path, data)

    def posteriors(self, model: _Tabled, data: _Data) -> Any:
        def shares(batch: _Batch) -> Any:
            emissions = model.emissions(batch.symbols)
            logs = model.hmm.forward(emissions=emissions) + model.hmm.backward(emissions=emissions)
            return logs.sub_(logs.logsumexp(2, keepdim=True)).exp_()

        return self._per_step(shares, data)


class PomegranateDirectFloat32(PomegranateDirect):
    name = "pomegranate-direct-float32"
    precision = "float32"
    mode = "direct, float32"
    quick = True


def _batches(data: Sequences, max_steps: int, tensor: Callable[[Integers], Any]) -> list[_Batch]:
    """Stack the sequences of each length, up to ``max_steps`` at a time."""
    batches = []
    for length in np.unique(data.lengths):
        alike, size = np.flatnonzero(data.lengths == length), max(1, max_steps // length)
        for sequences in np.split(alike, range(size, len(alike), size)):
            steps = data.offsets[sequences, None] + np.arange(length)
            batches.append(_Batch(sequences, steps, tensor(data.values[steps].astype(np.int64))))
    return batches


def _told(
    method: Callable[..., Any], model: _Model, labels: Sequences | None = None
) -> Callable[[_Batch], Any]:
    """Return a method as a function of a batch, with any known states as its priors."""
    if labels is None:
        return lambda batch: method(batch.symbols, priors=None)
    return lambda b: method(b.symbols, priors=_priors(labels.values[b.steps], model.hmm.k))


def _priors(labels: Any, n_states: int) -> Any:
    """Return a one-hot row for each known state, and a flat row for each missing one."""
    return _tensor(np.r_[np.eye(n_states), np.full((1, n_states), 1 / n_states)][labels])


def _tensor(array: Floats) -> Any:
    return torch.tensor(array, dtype=torch.get_default_dtype())
