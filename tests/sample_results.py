"""Small made-up tables with known medians and faults, for the tests of reports and `compare`."""

import numpy as np
import pandas as pd

SHAPES = {
    "states-4": (4, 32, 100, 50),
    "states-64": (64, 32, 10, 50),
    "length-1k": (2, 4, 1, 1_000),
    "length-9k": (2, 4, 1, 9_000),
}
OPERATIONS = ("log_likelihood", "viterbi", "posteriors", "estimate", "baum_welch")


def timings(slowness=None, noise=0.0, seed=0, processes=5):
    """Return 15 samples a cell. Each process has luck of its own, of size ``noise``."""
    rng = np.random.default_rng(seed)
    rows = []
    for case, (states, symbols, sequences, length) in SHAPES.items():
        for operation in OPERATIONS:
            for backend, factor in (slowness or {"reference": 1}).items():
                for process in range(processes):
                    luck = np.exp(rng.normal(0, noise))
                    rows += [
                        {
                            "backend": backend,
                            "version": "1.10",
                            "case": case,
                            "operation": operation,
                            "states": states,
                            "symbols": symbols,
                            "sequences": sequences,
                            "length": length,
                            "steps": sequences * length,
                            "structure": "dense",
                            "threads": 2,
                            "status": "ok",
                            "seconds": 1e-3 * factor * luck * np.exp(rng.normal(0, noise / 10)),
                            "first_call_seconds": 0.5,
                            "peak_mb": 2.0 * factor,
                            "process": process,
                            "cores": 2.0,
                            "calibration_seconds": 3e-3,
                            "parallel_calibration_seconds": 3e-3,
                        }
                        for _ in range(15 // processes)
                    ]
    return pd.DataFrame(rows)


def checks(wrong="peer", known="peer-underflow", case="hard"):
    """Return checks in which one backend gets one likelihood wrong."""
    rows = []
    for backend, other in (("reference", wrong), (wrong, "reference")):
        for name, length in (("weather", 4), (case, 1_200)):
            questions = [("log_likelihood", None), ("baum_welch", 1), ("baum_welch", 5)]
            for operation, update in questions:
                disputed = name == case and update is None
                fault = disputed and backend == wrong
                right = -1006.02 + (update or 0)
                rows.append(
                    {
                        "backend": backend,
                        "version": "1.10",
                        "case": name,
                        "length": length,
                        "operation": operation,
                        "update": update,
                        "quantity": "log_likelihood",
                        "status": "wrong" if fault else "ok",
                        "known": known if fault else "",
                        "value": -1884.91 if fault else right,
                        "expected": right,
                        "error": 878.89 if fault else 1e-14,
                        "tolerance": 1e-9,
                        "first_difference": "sequence 0" if fault else "",
                        "message": f"{name}: -1884.91, expected -1006.02." if fault else "",
                        "agrees_with": "" if disputed else other,
                    }
                )
    return pd.DataFrame(rows)


def check_details(backend="peer", case="hard"):
    return {
        "seed": 0,
        "findings": [
            {
                "name": "peer-underflow",
                "library": "peer",
                "versions": "<=1.10",
                "cause": "A state's share falls under 1e-308.",
                "condition": "a share underflows",
                "state": "seen",
                "operation": "log_likelihood",
                "input": "340 zeros, then 680 ones",
                "value": "-1602.27",
                "expected": "-855.22",
            }
        ],
        "paths": [
            {
                "case": case,
                "backend": backend,
                "sequence": 0,
                "first_step": 3,
                "path": [0, 1, 1, 0],
                "best": [0, 1, 0, 0],
                "status": "wrong",
            }
        ],
    }
