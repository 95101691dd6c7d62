"""Random labelled sequences, and CRFs worked out without the code under test."""

from collections import Counter
from itertools import chain

import numpy as np

from hmmbench.oracle import Potentials, solve_chain


def corpus(seed, n_states=4, n_sequences=30, real=False):
    """Steps are dicts of numbers. Attributes are common, rare, or always together."""
    random = np.random.default_rng(seed)
    features, labels = [], []
    for _ in range(n_sequences):
        path = random.integers(n_states, size=random.integers(1, 9)).tolist()
        steps = []
        for state in path:
            word = f"{state if random.random() < 0.7 else '?'}-{random.zipf(1.5)}"
            step = {"bias": 1.0, f"word={word}": 1.0, f"twin={word}": 1.0}
            step[f"noise={random.integers(3)}"] = 1.0
            if real:
                step |= {"size": 30 * (state + 2 * random.random()), "odd": float(state % 2)}
                step[f"rare={random.integers(40)}"] = random.random()
            steps.append(step)
        features.append(steps)
        labels.append([f"s{state}" for state in path])
    return features, labels


def solution(crf, features, labels=None):
    """The oracle's answers, over the paths that agree with the labels."""
    steps = [step for sequence in features for step in sequence]
    scores = np.array(
        [
            [sum(v * crf.weights.get((a, s), 0) for a, v in step.items()) for s in crf.states]
            for step in steps
        ]
    )
    for row, label in zip(scores, [] if labels is None else chain(*labels), strict=False):
        row[[label not in (None, state) for state in crf.states]] = -np.inf
    logs = (np.asarray(x, np.longdouble) for x in (crf.start, crf.transition, crf.end, scores))
    return solve_chain(Potentials(*logs, np.array(list(map(len, features)))))


def loss_and_gradient(crf, features, labels):
    """Minus the log-likelihood; its gradient by (attribute, label), and by move."""
    free, agreeing = solution(crf, features), solution(crf, features, labels)
    gradient = Counter()
    steps = [step for sequence in features for step in sequence]
    for step, row in zip(steps, free.posteriors - agreeing.posteriors, strict=True):
        for attribute, value in step.items():
            gradient.update(
                {(attribute, s): value * p for s, p in zip(crf.states, row, strict=True)}
            )
    ones = np.ones(len(features), np.longdouble)
    moves = free.transition_counts(ones) - agreeing.transition_counts(ones)
    return float((free.log_likelihood - agreeing.log_likelihood).sum()), gradient, moves


def penalty(crf, l2, l1=0.0):
    weights = np.array([*crf.weights.values(), *crf.transition[np.isfinite(crf.transition)]])
    return l2 * (weights**2).sum() + l1 * np.abs(weights).sum()


def occurring_pairs(features, labels):
    rows = zip(chain(*features), chain(*labels), strict=True)
    return {(a, label) for step, label in rows for a in step if label is not None}
