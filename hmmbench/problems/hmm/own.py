"""Cases made of a user's corpus, or model and data."""

from dataclasses import replace

import numpy as np

from hmmbench import oracle
from hmmbench.core.errors import DataError
from hmmbench.core.parameters import Parameters, checked_parameters, plain_parameters
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.problems.given import Given
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.drawing import normalised
from hmmbench.problems.limits import check_own_size

_SAMPLE_STEPS = 1_000


def own_cases(given: Given) -> list[HMMCase]:
    """Return a user's problems whole and, unless they are to be timed, their easier forms too."""
    cases: list[HMMCase] = []
    if corpus := given.corpus:
        cases += corpus_cases(corpus.name, corpus.data, corpus.labels, given.timed)
    if given.hmm:
        name, model, data = given.hmm
        taken = any(case.name == name for case in cases)
        cases += model_cases(f"{name}-own-model" if taken else name, model, data, given.timed)
    return cases


def corpus_cases(
    name: str, data: Sequences, labels: Sequences, timed: bool = False
) -> list[HMMCase]:
    """Return the tagger counted from a corpus, on all of it and, if it is large, on a sample."""
    cases = [_counted(name, data, labels, timed)]
    if not timed and len(data.values) > 2 * _SAMPLE_STEPS:
        part = _sample(cases[0])
        assert part.labels is not None
        sample = _counted(part.name, part.data, part.labels, timed)
        about = f"{part.about} Its model is counted from them."
        cases.append(replace(sample, updates=(1, 3), about=about))
    return cases


def model_cases(
    name: str, model: Parameters, data: Sequences, timed: bool = False
) -> list[HMMCase]:
    """Return the model on all of the data and, if that is large, on a sample.

    A batch with impossible sequences can only be scored, so the others also get a case. So does
    a plain form of a problem that needs more than every backend supports.
    """
    plain_parameters(model, "a comparison of backends")
    check_own_size(name, len(model.start), model.emission.shape[1], len(data.values), timed)
    data.check_codes(model.emission.shape[1], "symbol")
    cases = [HMMCase(name, model, data)]
    if timed:
        return cases
    possible = np.flatnonzero(np.isfinite(oracle.solve(model, data).log_likelihood))
    if 0 < len(possible) < len(data):
        about = f"The {len(possible):,} of {len(data):,} sequences that the model can emit."
        cases.append(HMMCase(f"{name}-possible", model, data.take(possible), about=about))
    observed = np.flatnonzero(cases[-1].data.values != MISSING)
    if cases[-1].features and len(observed):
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


def _counted(name: str, data: Sequences, labels: Sequences, timed: bool) -> HMMCase:
    if labels.missing is not None:
        raise DataError(f"{name} has steps with no label. A corpus needs a state at every step.")
    data, labels = _renumbered(data), _renumbered(labels)
    check_own_size(name, labels.n_codes, data.n_codes, len(data.values), timed)
    model = oracle.count_labels(data, labels, labels.n_codes, data.n_codes).model
    return HMMCase(
        name, checked_parameters(model.start, model.transition, model.emission), data, labels=labels
    )


def _sample(case: HMMCase) -> HMMCase:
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
