"""Time whole commands, from the start of the process to its end. Linux only.

    python benchmarks/commands.py OUT.csv [TOPIC...]

The commands and hmmlearn each have one thread. hmmlearn has its codes in memory already, with no
Ns, and is timed on a tenth of them, which spares it gigabytes of tables.
"""

import gzip
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from measuring import command, seconds, write_figures

import hmmbench
from hmmbench import HMM
from hmmbench.core.task import Task

N_BASES, LINE = 100_000_020, 60
# The kernel's own count of a child's peak would include that of this process.
WITH_PEAK = (
    "import atexit; from hmmbench.cli.main import main; "
    "atexit.register(lambda: print(open('/proc/self/status').read())); main()"
)


def sticky(n_states, context=0):
    """States that last a thousand bases, and differ a little in what they emit."""
    transition = np.full((n_states, n_states), 0.001 / (n_states - 1))
    np.fill_diagonal(transition, 0.999)
    emission = np.random.default_rng(0).dirichlet([20] * 4, (n_states, 4**context))
    start, task = np.full(n_states, 1 / n_states), Task(context=context or None)
    return HMM(start, transition, emission.reshape(n_states, -1), symbols="ACGT", task=task)


def chromosome():
    """Return codes, and a record that has soft-masked repeats, a centromere and smaller gaps."""
    rng, emission = np.random.default_rng(1), sticky(4).emission

    def runs(values, mean):
        widths = rng.geometric(1 / mean, 2 * N_BASES // mean)
        return rng.choice(np.array(values, np.uint8), len(widths)).repeat(widths)[:N_BASES]

    states, codes = runs(range(4), 1000), np.empty(N_BASES, np.uint8)
    for state, row in enumerate(emission):
        codes[states == state] = rng.choice(4, np.count_nonzero(states == state), p=row)
    letters = np.frombuffer(b"ACGT", np.uint8)[codes] | runs([0, 32], 300)
    letters[N_BASES // 2 :][:3_000_000] = ord("N")
    for first in rng.integers(N_BASES, size=50):
        letters[first:][: rng.choice([100, 50_000])] = ord("N")
    lines = np.pad(letters.reshape(-1, LINE), ((0, 0), (0, 1)), constant_values=ord("\n"))
    return codes, b">chr1\n" + lines.tobytes()


def peak(*arguments):
    """The most resident memory that a command holds, in MB."""
    program = [sys.executable, "-c", WITH_PEAK, *map(str, arguments)]
    status = subprocess.check_output(program, stderr=subprocess.DEVNULL, text=True)
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def genome():
    codes, text = chromosome()
    column = codes[: N_BASES // 10, None].astype(np.int64)
    with tempfile.TemporaryDirectory() as folder:
        model, plain, packed, bed = (Path(folder, n) for n in ("m", "a.fa", "a.fa.gz", "a.bed"))
        plain.write_bytes(text)
        packed.write_bytes(gzip.compress(text, 4))
        for n_states, files in {2: [plain, packed], 4: [plain], 8: [plain]}.items():
            sticky(n_states).save(model)
            theirs = hmmbench.to_hmmlearn(sticky(n_states))
            theirs.implementation = "scaling"
            for name, output in {"score": [], "decode": ["-o", bed]}.items():
                rival = 10 * seconds(partial(getattr(theirs, name), column), 3)
                for file in files:
                    label = f"{name} {'gzipped ' * (file is packed)}FASTA, {n_states} states"
                    ours = seconds(partial(command, name, model, file, *output), 2)
                    yield f"{label}: time for 100 million bases", ours, "s"
                    yield f"{label}: speed over hmmlearn's", rival / ours, "x"
        for name, saved in {"8 states": sticky(8), "2 states, --kmer 2": sticky(2, 1)}.items():
            saved.save(model)
            decoding = "decode", model, plain, "--confidence", "-o", bed
            for label, arguments in {
                "score": ("score", model, plain),
                "decode --confidence": decoding,
            }.items():
                command(*arguments)  # A run that compiles would hold the compiler too.
                yield f"{label}, {name}: peak memory", peak(*arguments), "MB"


def start_up():
    with tempfile.TemporaryDirectory() as folder:
        model, data = Path(folder, "m"), Path(folder, "a.fa")
        sticky(2).save(model)
        data.write_text(">a\nACGTTGCA\n")
        yield "Python alone", seconds(partial(subprocess.run, [sys.executable, "-c", ""])), "s"
        yield "--help", seconds(partial(command, "--help")), "s"
        mistyped = [sys.executable, "-m", "hmmbench", "score", model, Path(folder, "b.fa")]
        yield (
            "a mistyped name",
            seconds(partial(subprocess.run, mistyped, capture_output=True)),
            "s",
        )
        for name in ("score", "decode"):
            yield f"{name} eight bases", seconds(partial(command, name, model, data)), "s"


if __name__ == "__main__":
    os.environ["HMMBENCH_NUM_THREADS"] = "1"
    write_figures(start_up, genome)
