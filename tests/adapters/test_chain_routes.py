"""The adapters' routes that only large chains take: several batches, and autodiff."""

from importlib import import_module

import pytest

from hmmbench.problems.case import Question
from hmmbench.problems.catalogue import FAMILIES, judge, truth_of


@pytest.mark.parametrize(
    ("library", "adapter", "name", "settings"),
    [
        ("dynamax", "dynamax", "Dynamax", {"_STEPS_SAVED": 60, "_AUTODIFF_GRADIENT": 0}),
        ("torchcrf", "pytorch_crf", "PytorchCRF", {"_TERMS_PER_ROUND": 1}),
    ],
)
def test_a_ragged_batch_in_groups(monkeypatch, library, adapter, name, settings):
    pytest.importorskip(library)
    module = import_module(f"hmmbench_adapters.{adapter}")
    for setting, value in settings.items():
        monkeypatch.setattr(module, setting, value)
    shape = {"states": 7, "sequences": 30, "length": 6, "ragged": True, "structure": "masked"}
    case, backend = FAMILIES["chain"].shaped(shape).build(0), getattr(module, name)()
    model, data = backend.prepare_chain(case.model, case.data)
    assert len(getattr(data, "plain", data)) > 1
    for operation in ("chain_log_partition", "chain_viterbi", "chain_gradient"):
        answer = getattr(backend, operation)(model, data)
        verdicts = judge(truth_of(case), Question(operation), answer, "float64")
        assert {verdict.status for verdict in verdicts} == {"ok"}
