"""Running cases on several backends, side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from itertools import count
from operator import attrgetter
from time import perf_counter

from hmmbench.backends.findings import Finding
from hmmbench.backends.offers import contested, families_asked, put_to
from hmmbench.backends.registry import BackendInfo, BackendSource
from hmmbench.checking.counterexamples import Counterexample, counterexamples
from hmmbench.checking.examiner import Examiner, Row
from hmmbench.core.cores import usable_cores
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import asks, truth_of

_MAX_AT_ONCE = 4
# The truths of larger combined cases would fill gigabytes, so each backend has them worked anew.
_MAX_KEPT_PARAMETERS = 4_000


@dataclass(frozen=True)
class Examination:
    """All that a run learnt about one backend."""

    info: BackendInfo
    findings: list[Finding]
    rows: list[Row]
    counterexamples: list[Counterexample]
    seconds: dict[tuple[str, str], float]  # By case and operation.


def run(
    sources: Sequence[BackendSource],
    cases: Sequence[Case],
    operations: Sequence[str],
    *,
    named: bool = True,
    contested_only: bool = False,
    timeout: float | None = None,
    shrink: bool = False,
    thorough: bool = False,
    advance: Callable[[int, int, str], None] | None = None,
) -> list[Examination]:
    """Examine every backend on every case. The results have the order of ``sources``.

    ``contested_only`` leaves out the families that no backend but the reference offers.
    """
    for name, times in Counter(case.name for case in cases).items():
        if times > 1:
            raise HMMError(f"{times} cases are named {name!r}. Give each a name of its own.")
    truths = [truth_of(case) for case in cases]
    examiners = [Examiner(source, timeout, named) for source in sources]
    families = families_asked(cases, operations)
    done, total = count(), len(sources) * (len(cases) + 1)

    def announce(running: str) -> None:
        if advance is not None:
            advance(next(done), total, running)

    def examine(examiner: Examiner) -> Examination:
        with examiner:
            info, rows, seconds = examiner.info, list[Row](), {}
            its_families = put_to(info, families, named)
            for truth in truths:
                announce(f"{info.name}: {truth.case.name}")
                if truth.case.family not in its_families:
                    continue
                for name in (name for name in operations if asks(truth.case, name)):
                    started = perf_counter()
                    rows += examiner.examine(truth, name)
                    seconds[truth.case.name, name] = perf_counter() - started
                if truth.case.combined and truth.case.n_parameters > _MAX_KEPT_PARAMETERS:
                    truth.forget()
            announce(f"{info.name}: shrinking")
            found = list(counterexamples(examiner, rows, thorough)) if shrink else []
            return Examination(info, examiner.findings, rows, found, seconds)

    with ThreadPoolExecutor(min(usable_cores(), _MAX_AT_ONCE)) as pool:
        # Users' backends go first, so that a mistake in naming one is told at once.
        order = sorted(examiners, key=lambda examiner: examiner.worker.source.registered)
        here = [examiner for examiner in order if examiner.worker.source.in_process]
        apart = [examiner for examiner in order if examiner not in here]
        try:
            if contested_only:
                loading = pool.map(attrgetter("info"), apart)
                families = contested(families, [*(each.info for each in here), *loading])
            running = {examiner: pool.submit(examine, examiner) for examiner in apart}
            for examiner in here:  # A debugger needs the main thread.
                running[examiner] = Future()
                running[examiner].set_result(examine(examiner))
            for future in wait(running.values(), return_when=FIRST_EXCEPTION).done:
                future.result()
        finally:  # After an error or Ctrl-C, this ends the other threads too.
            for examiner in examiners:
                examiner.worker.cancel()
    examinations = [running[examiner].result() for examiner in examiners]
    return _named_apart(examinations)


def _named_apart(examinations: list[Examination]) -> list[Examination]:
    """Number the later ones of backends that share a name, so that their rows stay apart."""
    seen: Counter[str] = Counter()
    named = []
    for examination in examinations:
        name = examination.info.name
        seen[name] += 1
        info = replace(examination.info, name=f"{name}-{seen[name]}" if seen[name] > 1 else name)
        named.append(replace(examination, info=info))
    return named
