"""The outcome of a fit, and watching one as it runs."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hmmbench.core.errors import FitWarning, HMMError
from hmmbench.models.hmm.baum_welch import BaumWelch, Reason
from hmmbench.models.hmm.model import HMM
from hmmbench.models.hmm.packed import PackedModel
from hmmbench.models.progress import ProgressBar

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, slots=True)
class Fit:
    """A fitted model, and how the fit went.

    Attributes:
        history: ``history[i]`` is the log-likelihood before update i.
        reason: Why it stopped: it "converged", ran out of "iterations", or the "callback"
            said so. A callback sees fits that are still "running".
        table: From `learn`: a row for each number of states that was tried.
        restarts: How many times the search began afresh. `baum_welch` begins once.
        agreeing: How many of those ended within 0.1 of this log-likelihood.
        remarks: What a user should know before trusting the model. Each is also a `FitWarning`.
    """

    model: HMM
    history: list[float] = field(repr=False)
    reason: Reason
    table: "pd.DataFrame | None" = field(default=None, repr=False, compare=False)
    restarts: int = 1
    agreeing: int = 1
    remarks: tuple[str, ...] = ()

    @property
    def converged(self) -> bool:
        return self.reason == "converged"


def announced(fit: Fit) -> Fit:
    """Warn of the remarks, at the line that called the public function which calls this."""
    for remark in fit.remarks:
        warnings.warn(remark, FitWarning, stacklevel=3)
    return fit


Callback = Callable[[Fit], bool | None]


class Watcher(ProgressBar):
    """Shows each update to the caller's callback, and on a progress bar."""

    def __init__(self, callback: Callback | None, progress: bool, total: int) -> None:
        if callback is not None and not callable(callback):
            raise HMMError(f"callback is {callback!r:.60}, expected a function of a Fit.")
        self._callback = callback
        super().__init__(total, progress)

    def see(
        self, run: BaumWelch, named: Callable[[PackedModel], HMM], better: Fit | None = None
    ) -> bool:
        """Return whether to stop. The callback gets the ``better`` fit, if there is one."""
        if self._bar is not None:
            text = f"{run.model.n_states} states, log-likelihood {run.history[-1]:,.3f}"
            self.show(len(run.history), text)
        if self._callback is None:
            return False
        return bool(self._callback(better or Fit(named(run.model), run.history.copy(), "running")))
