"""pytorch-crf's `CRF` layer, on padded batches with time as their first axis.

Its public methods give the log-probability of labels and the best path. Log Z is its own
`_compute_normalizer`, and marginals and gradients come from autograd through that.
"""

from itertools import chain
from typing import Any, NamedTuple

from torchcrf import CRF

# isort: split
import torch  # Second, so that nobody waits for it to learn that the library is missing.

from hmmbench.backends.backend import Backend
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench_adapters._translation import in_order, like_lengths

# Each step of a batch is a round of Python, which costs as much as about this many terms.
_TERMS_PER_ROUND = 20_000


class _Batch(NamedTuple):
    scores: Any
    mask: Any
    data: StepScores
    sequences: Integers  # Where its sequences and its steps are in the whole.
    steps: Integers


class PytorchCRF(Backend):
    name = "pytorch-crf"
    library = "pytorch-crf"
    mode = "float64"
    default = compiles = quick = False
    stands_on = ("torch",)
    supports = frozenset({"holes"})

    def affords_chain(self, operation: str, model: ChainParameters, data: StepScores) -> bool:
        # Autograd keeps every pair of states at every step.
        return bool(data.lengths.max() <= 5_000 and data.n_steps * model.transition.size <= 1e8)

    def prepare_chain(self, model: ChainParameters, data: StepScores) -> tuple[Any, list[_Batch]]:
        dtype = getattr(torch, self.precision)
        layer = CRF(len(model.start)).to(dtype)
        for parameter, scores in zip(_parameters(layer), model, strict=True):
            parameter.data = torch.tensor(scores, dtype=dtype)
        batches = []
        worth = data.lengths.max() * _TERMS_PER_ROUND // model.transition.size
        for group in like_lengths(data, steps_saved=worth // 2):
            part = data.take(group)
            scores = _time_first(part.padded()).to(dtype).requires_grad_()
            batches.append(
                _Batch(scores, _time_first(part.mask), part, group, data.steps_of(group))
            )
        return layer, batches

    def chain_log_partition(self, layer: Any, batches: list[_Batch]) -> Floats:
        with torch.inference_mode():
            return _per_sequence(batches, _log_partitions(layer, batches))

    def chain_viterbi(self, layer: Any, batches: list[_Batch]) -> Floats:
        with torch.inference_mode():
            paths = [layer.decode(batch.scores, batch.mask) for batch in batches]
        return in_order([b.steps for b in batches], [list(chain(*each)) for each in paths])

    def chain_marginals(self, layer: Any, batches: list[_Batch]) -> Floats:
        return _gradient(layer, batches, [])[0]

    def chain_gradient(self, layer: Any, batches: list[_Batch]) -> tuple[Floats, ...]:
        return _gradient(layer, batches, _parameters(layer))

    def chain_log_probability(self, layer: Any, batches: list[_Batch], labels: Integers) -> Floats:
        with torch.inference_mode():
            logs = [
                layer(
                    b.scores, _time_first(b.data.padded(labels[b.steps])), b.mask, reduction="none"
                )
                for b in batches
            ]
        return _per_sequence(batches, logs)


class PytorchCRFFloat32(PytorchCRF):
    name = "pytorch-crf-float32"
    precision = mode = "float32"
    default = quick = True


def _parameters(layer: Any) -> list[Any]:
    return [layer.start_transitions, layer.transitions, layer.end_transitions]


def _time_first(padded: Any) -> Any:
    return torch.from_numpy(padded.swapaxes(0, 1).copy())


def _log_partitions(layer: Any, batches: list[_Batch]) -> list[Any]:
    return [layer._compute_normalizer(batch.scores, batch.mask) for batch in batches]


def _gradient(layer: Any, batches: list[_Batch], parameters: list[Any]) -> tuple[Floats, ...]:
    """Return that of the summed log Z by each of the parameters, and then by the scores."""
    total = torch.cat(_log_partitions(layer, batches)).sum()
    inputs = [*parameters, *(batch.scores for batch in batches)]
    found = [each.numpy() for each in torch.autograd.grad(total, inputs, materialize_grads=True)]
    by_scores = zip(batches, found[len(parameters) :], strict=True)
    rows = [padded.swapaxes(0, 1)[batch.data.mask] for batch, padded in by_scores]
    return *found[: len(parameters)], in_order([batch.steps for batch in batches], rows)


def _per_sequence(batches: list[_Batch], tensors: list[Any]) -> Floats:
    return in_order([batch.sequences for batch in batches], [each.numpy() for each in tensors])
