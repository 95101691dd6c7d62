"""Measure the default suite: the share of a backend's answer-changing mutants that it fails.

Cosmic Ray makes the mutants. They run in this process, cheapest question first, and only on the
operations that reach the mutated line. A question that the unmutated backend fails is left out.
"""

import difflib
import random
import resource
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.provider import OperatorProvider
from random_inputs import alike, random_calls

from hmmbench.problems.catalogue import OPERATIONS, asks, judge, questions, truth_of
from hmmbench.problems.suite import select_cases

TARGET = 0.98
RANDOM_INPUTS = 150
FIRST_LOOK = 12  # Questions asked before the slower search for a changed answer.
MEMORY = 8 * 2**30
# Each backend, with the files that are mutated under it.
BACKENDS = {"Scaled": ("full_scaled",), "InLogs": ("full_logs", "full_base")}
SOURCES = {file.stem: file.read_text() for file in Path(__file__).parent.glob("full_*.py")}


class Probe(NamedTuple):
    """A call, and the test of its answer."""

    method: str
    arguments: tuple
    keywords: dict
    accepts: Callable
    limit: float

    def failure(self, backend):
        """Return "crash" or "wrong", or "" if the answer is accepted."""
        arguments, keywords = deepcopy((self.arguments, self.keywords))
        try:
            signal.setitimer(signal.ITIMER_PROF, self.limit)
            try:
                answer = getattr(backend, self.method)(*arguments, **keywords)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
            return "" if self.accepts(answer) else "wrong"
        except Exception:
            return "crash"


class Subject:
    """An unmutated backend, with its answers to the random calls and the lines that they ran."""

    def __init__(self, name, truths, calls):
        self._name, self._truths, self._backend = name, truths, load(name, SOURCES)
        self._random = sorted(self._answered(calls), key=lambda pair: pair[0].limit)
        self._suite = cache(self._probes)
        self._catches = Counter()

    def outcome(self, stem, line, mutated):
        try:
            mutant = load(self._name, SOURCES | {stem: mutated})
        except Exception:
            return "crash"
        reaching = [probe for probe, lines in self._random if (stem, line) in lines]
        reaching = reaching or [probe for probe, _ in self._random]
        methods = [name for name in OPERATIONS if any(probe.method == name for probe in reaching)]
        jobs = [(t, name) for t in self._truths for name in methods if asks(t.case, name)]
        jobs.sort(key=lambda job: not self._catches[job])  # What caught one often catches more.
        if failure := self._caught(mutant, jobs[:FIRST_LOOK]):
            return failure
        if not any(probe.failure(mutant) for probe in reaching):
            return "same"
        return self._caught(mutant, jobs[FIRST_LOOK:]) or "survived"

    def _caught(self, mutant, jobs):
        for job in jobs:
            for probe in self._suite(*job):
                if (failure := probe.failure(mutant)) and not probe.failure(self._backend):
                    self._catches[job] += 1
                    return failure
        return ""

    def _probes(self, truth, name):
        probes = []
        for question in questions(truth, name):
            call = OPERATIONS[name].call(truth.case, question.update)
            arguments = tuple(call.inputs[each] for each in call.arguments)
            keywords = {key: call.inputs[each] for key, each in call.keywords.items()}
            accepts = partial(passes, truth, question)
            probes.append(Probe(name, arguments, keywords, accepts, 0.5 + cost(truth.case) / 1e7))
        return probes

    def _answered(self, calls):
        for method, arguments, keywords in calls:
            started = time.process_time()
            answer, lines = traced(partial(getattr(self._backend, method), *arguments, **keywords))
            limit = 0.5 + 10 * (time.process_time() - started)
            parts = answer if isinstance(answer, tuple) else [answer]
            if not any(np.isnan(part).any() for part in parts if part is not None):
                accepts = partial(alike, method, arguments, answer)
                yield Probe(method, arguments, keywords, accepts, limit), lines


def load(name, sources):
    for stem in ("full_base", BACKENDS[name][0]):
        sys.modules[stem] = module = ModuleType(stem)
        exec(compile(sources[stem], stem, "exec"), vars(module))
    return getattr(module, name)()


def traced(call):
    """Return a call's answer, and the lines of the backend that it ran."""
    lines = set()

    def trace(frame, event, argument):
        if frame.f_code.co_filename not in SOURCES:
            return None
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return trace

    sys.settrace(trace)
    try:
        return call(), lines
    finally:
        sys.settrace(None)


def passes(truth, question, answer):
    return not any(verdict.failed for verdict in judge(truth, question, answer, "float64"))


def cost(case):
    work = case.n_steps * (case.n_states**2 + 50) + 3_000 * case.data.lengths.max()
    return (work + 10 * case.n_parameters) * case.updates[-1]


def mutants(source):
    """Yield each mutant's line, and a function that makes its text."""
    provider = OperatorProvider()
    nodes = list(ast_nodes(get_ast(source)))
    for kind in (provider[name] for name in provider if not provider[name].arguments()):
        places = [start for node in nodes for start, _ in kind().mutation_positions(node)]
        for occurrence, (line, _) in enumerate(places):
            yield line, partial(mutate_code, source, kind(), occurrence)


def summary(tally):
    return (
        f"{tally.total()} mutants, of which {tally['same']} changed no answer. Caught by a wrong "
        f"answer {tally['wrong']}, by an error or a hang {tally['crash']}. "
        f"Survived {tally['survived']}. {time.process_time():.0f} s of processor time."
    )


def out_of_time(*_):
    raise TimeoutError


def main():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, out_of_time)
    np.seterr(all="ignore")
    # Most mutants fail on any ordinary case, which the very cheapest are not.
    hmms = [case for case in select_cases() if case.family == "hmm"]
    cases = sorted(hmms, key=lambda case: (not case.relations, cost(case)))
    truths, calls = list(map(truth_of, cases)), list(random_calls(RANDOM_INPUTS))
    subjects = {name: Subject(name, truths, calls) for name in BACKENDS}
    every = [
        (subjects[name], stem, *mutant)
        for name, stems in BACKENDS.items()
        for stem in stems
        for mutant in mutants(SOURCES[stem])
    ]
    random.Random(0).shuffle(every)  # A run that is cut short is then a fair sample.
    tally = Counter()
    for subject, stem, line, make in every:
        found = subject.outcome(stem, line, mutated := make())
        tally[found] += 1
        if found in ("survived", "same"):
            changes = difflib.ndiff(SOURCES[stem].splitlines(), mutated.splitlines())
            now = " ".join(each[1:].strip() for each in changes if each[0] == "+")
            print(f"{found:9}{stem}.py:{line}: {now}", flush=True)
        if tally.total() % 100 == 0 or tally.total() == len(every):
            print(f"Of {len(every)}: {summary(tally)}", flush=True)
    share = 1 - tally["survived"] / (tally.total() - tally["same"])
    print(f"Caught {share:.1%} of the mutants that change an answer.")
    return int(share < TARGET)


if __name__ == "__main__":
    sys.exit(main())
