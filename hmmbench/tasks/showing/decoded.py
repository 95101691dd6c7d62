"""The picture of what was decoded: a few sequences in detail, or many at a glance."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.fasta import FastaBatch
from hmmbench.models.hmm.model import HMM
from hmmbench.tasks.decoding import Decoded
from hmmbench.tasks.showing.overview import Overview
from hmmbench.tasks.showing.tracks import MAX_NAMED_STEPS, MAX_TRACKS, Track, plot_tracks
from hmmbench.tasks.showing.view import ModelView

if TYPE_CHECKING:
    from hmmbench.models.crf.model import CRF


def plotted(results: Iterable[Decoded], model: "HMM | CRF", path: Path) -> Iterator[Decoded]:
    """Pass on the results, which must have beliefs, and draw them once all have come."""
    overview, tracks = None, list[Track]()
    for decoded in results:
        overview = overview or Overview(_captions(model, decoded.labels.names))
        steps, codes = decoded.steps, decoded.labels.codes
        if isinstance(steps, FastaBatch):
            codes = np.where(steps.gaps, MISSING, codes)
        overview.add(steps.names, steps.lengths, codes)
        tracks += islice(_tracks(decoded, overview.labels), MAX_TRACKS - len(tracks))
        yield decoded
    if overview is None or overview.n_sequences <= MAX_TRACKS:
        plot_tracks(tracks, path)
    else:
        overview.plot(path)


def _captions(model: "HMM | CRF", labels: Sequence[Any]) -> Sequence[Any]:
    if not isinstance(model, HMM) or not any(str(label).isdecimal() for label in labels):
        return labels
    owners = (model.task and model.task.labels) or model.states
    return ModelView.of(model.parameters, owners, model.symbols).captions()


def _tracks(decoded: Decoded, labels: Sequence[Any]) -> Iterator[Track]:
    assert decoded.beliefs is not None
    steps, beliefs = decoded.steps, np.vstack(list(decoded.beliefs()))
    spans = pairwise([0, *steps.lengths.cumsum().tolist()])
    for name, (first, last) in zip(steps.names, spans, strict=True):
        symbols = steps.symbols.take(slice(first, min(last, first + MAX_NAMED_STEPS))).cells()
        if steps.channels:
            symbols = [" ".join("-" if s is None else str(s) for s in each) for each in symbols]
        yield Track.of(name, symbols, labels, beliefs[first:last])
