"""Running cases on several backends, side by side."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from itertools import count

from hmmbench.backends.backend import OPERATIONS
from hmmbench.backends.registry import BackendInfo, Source
from hmmbench.checking.counterexamples import Counterexample, counterexamples
from hmmbench.checking.examiner import Examiner, Row
from hmmbench.checking.findings import Finding
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case
from hmmbench.problems.truth import Truth

_MAX_AT_ONCE = 4


@dataclass(frozen=True)
class Outcome:
    """All that a run learnt about one backend."""

    info: BackendInfo
    findings: list[Finding]
    rows: list[Row]
    counterexamples: list[Counterexample]


def select_operations(names: Iterable[str]) -> list[str]:
    """Return the named operations in their usual order; with none, all."""
    names = [names] if isinstance(names, str) else names
    chosen = {name.replace("-", "_") for name in names}
    if unknown := sorted(chosen - set(OPERATIONS)):
        raise HMMError(f"Unknown operation {unknown[0]!r}. Choose from {', '.join(OPERATIONS)}.")
    return [name for name in OPERATIONS if name in chosen or not chosen]


def run(
    sources: Sequence[Source],
    cases: Sequence[Case],
    operations: Sequence[str],
    *,
    timeout: float | None = None,
    shrink: bool = False,
    thorough: bool = False,
    advance: Callable[[int, int, str], None] | None = None,
) -> list[Outcome]:
    """Examine every backend on every case, and return the outcomes in the order of ``sources``."""
    for name, times in Counter(case.name for case in cases).items():
        if times > 1:
            raise HMMError(f"{times} cases are named {name!r}. Give each a name of its own.")
    truths = [Truth(case) for case in cases]
    examiners = [Examiner(source, timeout) for source in sources]
    done, total = count(), len(sources) * (len(cases) + 1)

    def announce(running: str) -> None:
        if advance is not None:
            advance(next(done), total, running)

    def examine(examiner: Examiner) -> Outcome:
        with examiner:
            info, rows = examiner.info, []
            for truth in truths:
                announce(f"{info.name}: {truth.case.name}")
                rows += [row for name in operations for row in examiner.examine(truth, name)]
            announce(f"{info.name}: shrinking")
            found = list(counterexamples(examiner, rows, thorough)) if shrink else []
            return Outcome(info, examiner.findings, rows, found)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_AT_ONCE)) as pool:
        # Users' backends go first, so that a mistake in naming one is told at once.
        order = sorted(examiners, key=lambda examiner: examiner.worker.source.registered)
        running = {examiner: pool.submit(examine, examiner) for examiner in order}
        try:
            for future in wait(running.values(), return_when=FIRST_EXCEPTION).done:
                future.result()
        finally:  # After an error or Ctrl-C, this ends the other threads too.
            for examiner in examiners:
                examiner.worker.cancel()
    outcomes = [running[examiner].result() for examiner in examiners]
    return _named_apart(outcomes)


def _named_apart(outcomes: list[Outcome]) -> list[Outcome]:
    """Number the later ones of backends that share a name, so that their rows stay apart."""
    seen: Counter[str] = Counter()
    named = []
    for outcome in outcomes:
        name = outcome.info.name
        seen[name] += 1
        info = replace(outcome.info, name=f"{name}-{seen[name]}" if seen[name] > 1 else name)
        named.append(replace(outcome, info=info))
    return named
