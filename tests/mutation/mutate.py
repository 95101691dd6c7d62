"""Measure the default suite: the share of a backend's answer-changing mutants that it fails.

Cosmic Ray makes the mutants. They run in this process, cheapest question first, and only on the
questions that reach the mutated line. Those that the unmutated backend fails are left out.
"""

import difflib
import resource
import signal
import sys
import time
from collections import Counter
from copy import deepcopy
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.provider import OperatorProvider
from random_inputs import alike, random_calls

from hmmbench.problems.catalogue import OPERATIONS, judge, questions, truth_of
from hmmbench.problems.suite import select_cases

TARGET = 0.98
RANDOM_INPUTS = 300
FIRST_LOOK = 60  # Questions asked before the slower search for a changed answer.
MEMORY = 8 * 2**30
# Each backend, with the files that are mutated under it.
BACKENDS = {"InLogs": ("full_logs", "full_base"), "Scaled": ("full_scaled",)}
SOURCES = {file.stem: file.read_text() for file in Path(__file__).parent.glob("full_*.py")}


class Probe(NamedTuple):
    """A call, the test of its answer, and what the unmutated backend ran and took."""

    method: str
    arguments: tuple
    keywords: dict
    accepts: object
    lines: set
    seconds: float

    def fails(self, backend):
        """Return "crash" or "wrong", or "" if the answer is accepted."""
        signal.setitimer(signal.ITIMER_PROF, 0.5 + 10 * self.seconds)
        try:
            arguments, keywords = deepcopy((self.arguments, self.keywords))
            return (
                ""
                if self.accepts(getattr(backend, self.method)(*arguments, **keywords))
                else "wrong"
            )
        except Exception:
            return "crash"
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


def load(name, sources):
    for stem in ("full_base", BACKENDS[name][0]):
        sys.modules[stem] = module = ModuleType(stem)
        exec(compile(sources[stem], stem, "exec"), vars(module))
    return getattr(module, name)()


def traced(backend, method, arguments, keywords):
    """Return an answer, the lines that it took, and its processor time."""
    lines = set()

    def trace(frame, event, argument):
        if frame.f_code.co_filename not in SOURCES:
            return None
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return trace

    started = time.process_time()
    sys.settrace(trace)
    try:
        answer = getattr(backend, method)(*arguments, **keywords)
    finally:
        sys.settrace(None)
    return answer, lines, time.process_time() - started


def passes(truth, question, answer):
    return not any(verdict.failed for verdict in judge(truth, question, answer, "float64"))


def suite_probes(backend, truths):
    for truth in truths:
        for name, operation in OPERATIONS.items():
            for question in questions(truth, name):
                call = operation.call(truth.case, question.update)
                arguments = tuple(call.inputs[each] for each in call.arguments)
                keywords = {key: call.inputs[each] for key, each in call.keywords.items()}
                answer, *cost = traced(backend, name, arguments, keywords)
                if passes(truth, question, answer):
                    yield Probe(name, arguments, keywords, partial(passes, truth, question), *cost)


def random_probes(backend, calls):
    for method, arguments, keywords in calls:
        answer, *cost = traced(backend, method, arguments, keywords)
        parts = answer if isinstance(answer, tuple) else [answer]
        if not any(np.isnan(part).any() for part in parts if part is not None):
            yield Probe(
                method, arguments, keywords, partial(alike, method, arguments, answer), *cost
            )


def mutants(source):
    """Yield each mutant's line and text."""
    provider = OperatorProvider()
    nodes = list(ast_nodes(get_ast(source)))
    for kind in (provider[name] for name in provider if not provider[name].arguments()):
        places = [start for node in nodes for start, _ in kind().mutation_positions(node)]
        for occurrence, (line, _) in enumerate(places):
            if mutated := mutate_code(source, kind(), occurrence):
                yield line, mutated


def outcome(name, stem, line, mutated, suite, others):
    def first_failure(probes):
        return next(filter(None, (probe.fails(backend) for probe in probes)), "")

    def reaching(probes):
        return [probe for probe in probes if (stem, line) in probe.lines] or probes

    try:
        backend = load(name, SOURCES | {stem: mutated})
    except Exception:
        return "crash"
    suite = reaching(suite)
    if failure := first_failure(suite[:FIRST_LOOK]):
        return failure
    if not first_failure(reaching(others)):
        return "same"
    return first_failure(suite[FIRST_LOOK:]) or "survived"


def out_of_time(*_):
    raise TimeoutError


def main():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, out_of_time)
    np.seterr(all="ignore")
    truths = [truth_of(case) for case in select_cases()]
    calls = list(random_calls(RANDOM_INPUTS))
    tally = Counter()
    for name, stems in BACKENDS.items():
        backend = load(name, SOURCES)
        suite, others = (
            sorted(probes, key=lambda probe: probe.seconds)
            for probes in (suite_probes(backend, truths), random_probes(backend, calls))
        )
        for stem in stems:
            for line, mutated in mutants(SOURCES[stem]):
                found = outcome(name, stem, line, mutated, suite, others)
                tally[found] += 1
                if found in ("survived", "same"):
                    changes = difflib.ndiff(SOURCES[stem].splitlines(), mutated.splitlines())
                    now = " ".join(each[1:].strip() for each in changes if each[0] == "+")
                    print(f"{found:9}{stem}.py:{line}: {now}", flush=True)
    caught = tally["wrong"] + tally["crash"]
    share = caught / (caught + tally["survived"])
    print(
        f"{tally.total()} mutants: {tally['same']} changed no answer, {tally['wrong']} were caught "
        f"by a wrong answer and {tally['crash']} by an error or a hang, {tally['survived']} "
        f"survived. Caught {share:.1%}, in {time.process_time():.0f} s of processor time."
    )
    return int(share < TARGET)


if __name__ == "__main__":
    sys.exit(main())
