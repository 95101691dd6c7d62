"""Whether a change in time is beyond the samples' noise."""

import numpy as np
import pandas as pd
from scipy.special import stdtr

from hmmbench.core.arrays import Floats, Mask

CELL = ["backend", "case", "operation"]
# The chance that noise alone makes any cell of a comparison look slower.
FALSE_ALARM_RATE = 0.02
_CALIBRATIONS = ["calibration_seconds", "parallel_calibration_seconds"]
# The most degrees of freedom that a cell can borrow from the backend's other cells.
_BORROWED = 4
# On one machine the calibration alone can speed up by this much, with no cell following it.
_DRIFT = np.log(1.2)


def time_changes(old: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
    """Compare the timed samples of each cell that both tables have.

    Returns:
        A row per cell. ``machine`` is the factor that the machine explains, ``ratio`` is new
        time over old with that taken out, and ``slower`` and ``faster`` say whether the ratio
        differs from 1 by more than noise.
    """
    both = _summary(old).merge(_summary(new), on=CELL, suffixes=("_old", "_new"))

    def change(column: str) -> "pd.Series[float]":
        return both[f"{column}_new"] - both[f"{column}_old"]

    speed = change("calibration_seconds").fillna(0)
    load = (change("parallel_calibration_seconds") - speed).fillna(0)
    # Load explains a change only as far as the cell itself got more or less of the processor.
    felt = -change("cores").fillna(-load)
    machine = speed + felt.clip(load.clip(upper=0), load.clip(lower=0))
    # Code does not follow the calibration exactly, so half of its change is left in doubt. A
    # load that has lifted makes no cell look slower.
    doubt = machine.abs() / 2
    sure_speed = speed.where(speed > 0, (speed + _DRIFT).clip(upper=0))
    slowdown = change("level") - (machine + doubt).clip(lower=sure_speed + sure_speed.abs() / 2)
    speedup = machine - doubt - change("level")
    shift = slowdown.clip(lower=0) - speedup.clip(lower=0)

    # Welch's test, with Satterthwaite's degrees of freedom.
    errors = [both[f"variance_{side}"] / both[f"processes_{side}"] for side in ("old", "new")]
    variance = errors[0] + errors[1] + 1e-12
    freedom = variance**2 / (
        errors[0] ** 2 / both["freedom_old"] + errors[1] ** 2 / both["freedom_new"] + 1e-30
    )
    t = (shift / variance**0.5).to_numpy()
    p_slower, p_faster = stdtr(freedom.to_numpy(), -t), stdtr(freedom.to_numpy(), t)
    return pd.DataFrame(
        {
            "old_seconds": np.exp(both["level_old"]),
            "new_seconds": np.exp(both["level_new"]),
            "machine": np.exp(machine),
            "ratio": np.exp(shift),
            "p_value": np.minimum(p_slower, p_faster),
            "slower": _holm(p_slower),
            "faster": _holm(p_faster),
        }
    ).reset_index()


def _summary(samples: pd.DataFrame) -> pd.DataFrame:
    """Return each cell's mean and variance, in logarithms, over its processes.

    Samples from one process share its memory layout and its moment, so together they are one
    observation: their minimum, since interference only ever adds time.
    """
    process = samples["process"].fillna(pd.Series(-1 - samples.index, samples.index))
    best = {"seconds": "min", "cores": "max"} | dict.fromkeys(_CALIBRATIONS, "min")
    by_process = samples.assign(process=process).groupby([*CELL, "process"]).agg(best)
    logs = by_process.where(by_process > 0).map(np.log)
    cells = logs.groupby(CELL)
    summary = cells.median().assign(level=cells["seconds"].mean(), processes=cells.size())
    # A few processes can agree by chance, so no cell counts as steadier than the backend's median
    # one. That median rests on many cells, and brings degrees of freedom with it.
    own = cells["seconds"].var()
    typical = own.groupby("backend").transform("median")
    others = (own.groupby("backend").transform("count") - 1).clip(0, _BORROWED)
    summary["variance"] = own.clip(lower=typical)
    summary["freedom"] = summary["processes"] - 1 + others.where(own <= typical, 0)
    return summary


def _holm(p_values: Floats) -> Mask:
    """Mark the p-values that stay significant, given how many were looked at."""
    order = np.argsort(p_values)
    passed = p_values[order] <= FALSE_ALARM_RATE / np.arange(len(order), 0, -1)
    significant = np.empty(len(order), np.bool_)
    significant[order] = np.logical_and.accumulate(passed)
    return significant
