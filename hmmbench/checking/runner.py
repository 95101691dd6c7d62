"""Running cases on several backends, side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from itertools import count
from operator import attrgetter
from time import perf_counter

from hmmbench.backends.backend import REFERENCE
from hmmbench.backends.findings import Finding
from hmmbench.backends.offers import contested, families_asked, put_to
from hmmbench.backends.registry import BackendInfo, BackendSource
from hmmbench.checking.counterexamples import Counterexample, counterexamples, fault_of
from hmmbench.checking.examiner import Examiner, Row
from hmmbench.core.cores import usable_cores
from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case, Truth
from hmmbench.problems.catalogue import asks, truth_of

_MAX_AT_ONCE = 5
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
    families = families_asked(cases, operations)
    teams = [
        {Examiner(source, timeout, named): share for share in _shares(source, truths)}
        for source in sources
    ]
    shares = {examiner: share for team in teams for examiner, share in team.items()}
    examiners = list(shares)
    done = count()
    total = sum(len(share) + 1 for share in shares.values())

    def announce(running: str) -> None:
        if advance is not None:
            advance(next(done), total, running)

    def examine(examiner: Examiner) -> Examination:
        with examiner:
            info, rows, seconds = examiner.info, list[Row](), {}
            its_families = put_to(info, families, named)
            for truth in shares[examiner]:
                announce(f"{info.name}: {truth.case.name}")
                if truth.case.family not in its_families:
                    continue
                for name in (name for name in operations if asks(truth.case, name)):
                    started = perf_counter()
                    rows += examiner.examine(truth, name)
                    seconds[truth.case.name, name] = perf_counter() - started
                if _is_large(truth.case):
                    truth.forget()
            announce(f"{info.name}: shrinking")
            now = shrink and not _is_other_mode(info)
            found = list(counterexamples(examiner, rows, thorough)) if now else []
            return Examination(info, examiner.findings, rows, found, seconds)

    # One more than the cores, which would idle while threads wait for each other's truths.
    with ThreadPoolExecutor(min(usable_cores() + 1, _MAX_AT_ONCE)) as pool:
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
            if shrink:
                _shrink_other_modes({each: running[each].result() for each in examiners}, thorough)
        finally:  # After an error or Ctrl-C, this ends the other threads too.
            for examiner in examiners:
                examiner.worker.cancel()
    parts = [[running[examiner].result() for examiner in team] for team in teams]
    return _named_apart([_joined(each, truths) for each in parts])


def _is_other_mode(info: BackendInfo) -> bool:
    return bool(info.mode) and not info.default


def _shrink_other_modes(examined: dict[Examiner, Examination], thorough: bool) -> None:
    """Add counterexamples of the faults that a library's default, or an earlier mode, lacks."""
    seen: set[object] = set()
    for examiner in sorted(examined, key=lambda examiner: _is_other_mode(examiner.info)):
        each = examined[examiner]
        faults = {row: fault_of(each.info, row) for row in each.rows if row.verdict.failed}
        if _is_other_mode(each.info):
            fresh = [row for row, fault in faults.items() if fault not in seen]
            with examiner:
                each.counterexamples.extend(counterexamples(examiner, fresh, thorough))
        seen.update(faults.values())


def _shares(source: BackendSource, truths: list[Truth]) -> list[list[Truth]]:
    """Return the cases of each process that a backend gets.

    A first check mostly waits for the engine to compile, so it gets two. The second compiles the
    other families' kernels. Then it takes the oracle's slowest cases, whose kernels are by then
    in the cache.
    """
    if source.adapter != REFERENCE or source.in_process or usable_cores() == 1:
        return [truths]
    first = [truth for truth in truths if truth.case.family == truths[0].case.family]
    others = [truth for truth in truths if truth.case.family != truths[0].case.family]
    if not others:
        return [truths]
    large = [truth for truth in first if _is_large(truth.case)]
    return [[truth for truth in first if truth not in large], others + large]


def _is_large(case: Case) -> bool:
    return case.combined and case.n_parameters > _MAX_KEPT_PARAMETERS


def _joined(parts: list[Examination], truths: list[Truth]) -> Examination:
    whole, *others = parts
    for part in others:
        whole.info.log.absorb(part.info.log)
        whole.rows.extend(part.rows)
        whole.counterexamples.extend(part.counterexamples)
        whole.seconds.update(part.seconds)
    places = {truth: place for place, truth in enumerate(truths)}
    whole.rows.sort(key=lambda row: places[row.truth])
    return whole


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
