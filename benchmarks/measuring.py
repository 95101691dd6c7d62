"""What the scripts in this folder share."""

import compileall
import logging
import os
import subprocess
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

import hmmbench
from hmmbench import HMM, FitWarning, Sequences

logging.getLogger("hmmlearn").setLevel(logging.ERROR)
warnings.simplefilter("ignore", FitWarning)
# As pip does. Under PYTHONDONTWRITEBYTECODE, a checkout would be parsed again by every command.
compileall.compile_dir(Path(hmmbench.__file__).parent, quiet=2)


def seconds(call, repeats=5):
    """The median of some calls, after one that is not timed."""
    times = []
    for _ in range(repeats + 1):
        began = time.perf_counter()
        call()
        times.append(time.perf_counter() - began)
    return float(np.median(times[1:] or times))


def problem(n_sequences, length, seed=0):
    """A dense model of 8 states and 16 symbols, and random symbols."""
    rng = np.random.default_rng(0)
    model = HMM(*(rng.dirichlet(np.ones(n), rows) for n, rows in ((8, None), (8, 8), (16, 8))))
    values = np.random.default_rng(seed).integers(16, size=n_sequences * length, dtype=np.int8)
    return model, Sequences(values, [length] * n_sequences)


def real_data(name):
    return Path(os.environ["HMMBENCH_DATA"], name)


def command(*arguments):
    """Run hmmbench in a process of its own, and return what it prints."""
    program = [sys.executable, "-m", "hmmbench", *map(str, arguments)]
    finished = subprocess.run(program, capture_output=True, check=False)
    if finished.returncode:
        sys.exit(finished.stderr.decode())
    return finished.stdout


def write_figures(*topics):
    """Serve `SCRIPT OUT.csv [TOPIC...]`. A topic yields each figure's name, value and unit."""
    by_name, rows = {topic.__name__: topic for topic in topics}, []
    if not (sys.argv[1:] and set(sys.argv[2:]) <= set(by_name)):
        sys.exit(f"Give OUT.csv, and then any of {', '.join(by_name)}.")
    for topic in sys.argv[2:] or by_name:
        for measure, value, unit in by_name[topic]():
            rows.append({"topic": topic, "measure": measure, "value": value, "unit": unit})
            print(f"{measure}: {value:.6g} {unit}", flush=True)
    pd.DataFrame(rows).to_csv(sys.argv[1], index=False, float_format="%.7g")
