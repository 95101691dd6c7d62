"""Cases made of a user's corpus, or model and data."""

from dataclasses import replace

import numpy as np

from hmmbench import oracle
from hmmbench.core.errors import DataError
from hmmbench.core.parameters import Parameters, checked_parameters
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.problems.case import Case
from hmmbench.problems.hmm.drawing import normalised

# The oracle keeps several arrays of steps x states, at 16 bytes an entry.
MAX_CELLS = 25_000_000
_SAMPLE_STEPS = 1_000


def corpus_cases(name: str, data: Sequences, labels: Sequences) -> list[Case]:
    """Return the tagger counted from a corpus, on all of it and, if it is large, on a sample."""
    cases = [_counted(name, data, labels)]
    if len(data.values) > 2 * _SAMPLE_STEPS:
        part = _sample(cases[0])
        assert part.labels is not None
        about = f"{part.about} Its model is counted from them."
        cases.append(
            replace(_counted(part.name, part.data, part.labels), updates=(1, 3), about=about)
        )
    return cases


def model_cases(name: str, model: Parameters, data: Sequences) -> list[Case]:
    """Return the model on all of the data and, if that is large, on a sample.

    A batch with impossible sequences can only be scored, so the others also get a case. So does
    a plain form of a problem that needs more than every backend supports.
    """
    _check_size(name, len(model.start), data)
    data.check_codes(model.emission.shape[1], "symbol")
    cases = [Case(name, model, data)]
    possible = np.flatnonzero(np.isfinite(oracle.LogSpace(model, data).log_likelihood))
    if 0 < len(possible) < len(data):
        about = f"The {len(possible):,} of {len(data):,} sequences that the model can emit."
        cases.append(Case(f"{name}-possible", model, data.take(possible), about=about))
    observed = np.flatnonzero(cases[-1].data.values != MISSING)
    if cases[-1].features("log_likelihood") and len(observed):
        cases.append(
            replace(
                cases[-1].keeping(observed),
                name=f"{name}-plain",
                model=normalised(model.start, model.transition, model.emission),
                about="With no end probabilities or missing steps, which some backends lack.",
            )
        )
    if cases[-1].n_steps > 2 * _SAMPLE_STEPS:
        cases.append(_sample(cases[-1]))
    return cases


def _counted(name: str, data: Sequences, labels: Sequences) -> Case:
    if labels.missing is not None:
        raise DataError(f"{name} has steps with no label. A corpus needs a state at every step.")
    data, labels = _renumbered(data), _renumbered(labels)
    _check_size(name, labels.n_codes, data)
    model = oracle.count_labels(data, labels, labels.n_codes, data.n_codes).model
    return Case(
        name, checked_parameters(model.start, model.transition, model.emission), data, labels=labels
    )


def _check_size(name: str, n_states: int, data: Sequences) -> None:
    if n_states * len(data.values) > MAX_CELLS:
        raise DataError(
            f"{name} has {len(data.values):,} steps and {n_states} states. A check takes up to "
            f"{MAX_CELLS:,} steps x states: give it {MAX_CELLS // n_states:,} steps or fewer."
        )


def _sample(case: Case) -> Case:
    """Keep what every peer can afford: few steps, in few lengths, as some loop over those."""
    lengths = case.data.lengths
    typical = np.unique(np.quantile(lengths, [0.4, 0.6, 0.8], method="higher"))
    alike = np.flatnonzero(np.isin(lengths, typical))
    count = np.searchsorted(lengths[alike].cumsum(), _SAMPLE_STEPS, side="right")
    steps = case.data.steps_of(alike[: max(1, int(count))])[:_SAMPLE_STEPS]
    about = f"The first {count} sequences of {' or '.join(map(str, typical))} steps."
    if count == 0:
        about = f"The first {_SAMPLE_STEPS:,} steps of a sequence of {lengths[alike[0]]:,}."
    return replace(case.keeping(steps), name=f"{case.name}-sample", about=about)


def _renumbered(codes: Sequences) -> Sequences:
    """Close the gaps left by codes that do not occur."""
    used = np.unique(codes.values[codes.values != MISSING])
    return Sequences(np.searchsorted(used, codes.values), codes.lengths, codes.missing)
