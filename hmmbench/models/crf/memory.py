"""What L-BFGS remembers of its last steps, and the direction that follows from it.

This is the compact form of Byrd, Nocedal and Schnabel (1994). It reads the remembered vectors
twice in an iteration, a stretch at a time and on all threads. They only steer, so single
precision is enough for them.
"""

from collections.abc import Callable
from functools import partial, reduce
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Floats, Integers
from hmmbench.engine.kernels.compiling import kernel, summing_kernel
from hmmbench.engine.threads import available_threads, run_parts

Singles: TypeAlias = NDArray[np.float32]
_Result = TypeVar("_Result")

_MOST_PAIRS = 24
_FEWEST_PAIRS = 6
_BYTES = 2**28
_STRETCH = 1024
_NUMBERS_PER_THREAD = 2**20


class Memory:
    """Pairs of a step, s, and the change that it made to the gradient, y.

    ``metric`` is the diagonal that stands for the inverse Hessian where the pairs say nothing.
    """

    def __init__(self, metric: Floats) -> None:
        self._size = size = len(metric)
        self._capacity = int(np.clip(_BYTES // (8 * size + 1), _FEWEST_PAIRS, _MOST_PAIRS))
        n_slots = self._capacity + 1  # A new pair is judged before it displaces the oldest.
        self._s, self._y = np.empty((2, n_slots, size), np.float32)
        self._s_y, self._y_y = np.zeros((2, n_slots, n_slots))
        self._slots: list[int] = []  # Oldest first.
        self._metric = metric
        self._gain, self._n_threads = 1.0, available_threads()

    def __len__(self) -> int:
        return len(self._slots)

    def forget(self) -> None:
        self._slots.clear()

    def set_metric(self, metric: Floats) -> None:
        self._metric = metric
        for count, slot in enumerate(self._slots, 1):
            self._measure(np.array(self._slots[:count]), metric)
            self._gain = self._s_y[slot, slot] / self._y_y[slot, slot]

    def remember(self, x: Floats, new_x: Floats, gradient: Floats, new_gradient: Floats) -> None:
        slot = min(set(range(self._capacity + 1)).difference(self._slots))
        s, y = self._s[slot], self._y[slot]
        s_y, y_y = _differences(x, new_x, gradient, new_gradient, self._metric, s, y)
        if not (s_y > 1e-30 and 1e-30 < y_y < np.inf):
            return  # With partial labels the objective can curve the wrong way.
        if self._slots:
            last = self._slots[-1]
            _make_conjugate(s, y, s_y, self._s[last], self._y[last], self._s_y[last, last])
        self._gain = s_y / y_y
        self._slots = [*self._slots, slot][-self._capacity :]

    def direction(self, gradient: Floats) -> Floats:
        """Return minus the estimated inverse Hessian times the gradient."""
        if not self._slots:
            direction = -self._metric * gradient
            return direction / max(np.sqrt(np.square(direction).sum()), 1e-300)
        slots, direction = np.array(self._slots), np.empty(self._size)
        s_g, y_g = self._measure(slots, gradient)
        shares = _solve(self._s_y, self._y_y, slots, s_g, y_g, self._gain)
        vectors = self._s, self._y, slots, self._metric, gradient
        self._on_threads(partial(_combine, *vectors, *shares, self._gain, direction))
        return direction

    def _measure(self, slots: Integers, gradient: Floats) -> tuple[Floats, Floats]:
        """Note the pairs' products with the newest y, and return those with the gradient."""
        vectors = self._s, self._y, slots, self._metric, gradient
        s_y, y_y, s_g, y_g = reduce(np.add, self._on_threads(partial(_products, *vectors)))
        self._s_y[slots, slots[-1]] = s_y
        self._y_y[slots, slots[-1]] = self._y_y[slots[-1], slots] = y_y
        return s_g, y_g

    def _on_threads(self, task: Callable[[int, int], _Result]) -> list[_Result]:
        size = self._size
        n = max(1, min(self._n_threads, 2 * len(self) * size // _NUMBERS_PER_THREAD))
        return run_parts(lambda part, _: task(size * part // n, size * (part + 1) // n), n, False)


@summing_kernel
def _differences(
    x: Floats,
    new_x: Floats,
    gradient: Floats,
    new_gradient: Floats,
    metric: Floats,
    s: Singles,
    y: Singles,
) -> tuple[float, float]:
    s_y = y_y = 0.0
    for i in range(len(x)):
        step = new_x[i] - x[i]
        # Weights that L1 holds at zero are no part of the problem that is being solved.
        change = (new_gradient[i] - gradient[i]) * ((x[i] != 0) | (step != 0))
        s[i], y[i] = step, change
        s_y += step * change
        y_y += change * change * metric[i]
    return s_y, y_y


@summing_kernel
def _make_conjugate(
    s: Singles, y: Singles, s_y: float, last_s: Singles, last_y: Singles, last_s_y: float
) -> None:
    """Take out of a pair what the last one already says, if the objective looks quadratic.

    Otherwise it would undo some of what that one taught (after Vlcek and Luksan, 2013).
    """
    a = b = np.float32(0)
    for i in range(len(s)):
        a += s[i] * last_y[i]
        b += y[i] * last_s[i]
    rest = s_y - a / last_s_y * b
    if a * b > 0 and rest > 0.01 * s_y and (a - b) ** 2 < 0.01 * rest * last_s_y:
        a, b = np.float32(a / last_s_y), np.float32(b / last_s_y)
        for i in range(len(s)):
            s[i] -= a * last_s[i]
            y[i] -= b * last_y[i]


@summing_kernel
def _products(
    s: Singles, y: Singles, slots: Integers, metric: Floats, gradient: Floats, first: int, last: int
) -> Floats:
    """For each pair: s and metric * y, times the newest y and times the gradient."""
    products = np.zeros((4, len(slots)))
    g, metric_g, metric_y = np.empty((3, _STRETCH), np.float32)
    for start in range(first, last, _STRETCH):
        stretch = slice(start, min(start + _STRETCH, last))
        newest, own_metric, own_gradient = y[slots[-1]][stretch], metric[stretch], gradient[stretch]
        for i in range(len(newest)):
            g[i] = own_gradient[i]
            metric_g[i], metric_y[i] = own_metric[i] * own_gradient[i], own_metric[i] * newest[i]
        for pair, slot in enumerate(slots):
            own_s, own_y = s[slot][stretch], y[slot][stretch]
            s_y = y_y = s_g = y_g = np.float32(0)
            for i in range(len(newest)):
                s_y += own_s[i] * newest[i]
                y_y += own_y[i] * metric_y[i]
                s_g += own_s[i] * g[i]
                y_g += own_y[i] * metric_g[i]
            for row, product in enumerate((s_y, y_y, s_g, y_g)):
                products[row, pair] += product
    return products


@kernel
def _solve(
    s_y: Floats, y_y: Floats, slots: Integers, s_g: Floats, y_g: Floats, gain: float
) -> tuple[Floats, Floats]:
    """The two loops of L-BFGS, on the products alone. Return the share of each s and each y."""
    n = len(slots)
    of_s, of_y = np.zeros(n), np.zeros(n)
    for i in range(n - 1, -1, -1):
        total = s_g[i]
        for j in range(i + 1, n):
            total -= s_y[slots[i], slots[j]] * of_y[j]
        of_y[i] = total / s_y[slots[i], slots[i]]
    for i in range(n):
        total = gain * y_g[i]
        for j in range(n):
            total -= gain * y_y[slots[i], slots[j]] * of_y[j]
        for j in range(i):
            total += s_y[slots[j], slots[i]] * of_s[j]
        of_s[i] = of_y[i] - total / s_y[slots[i], slots[i]]
    return of_s, of_y


@summing_kernel
def _combine(
    s: Singles,
    y: Singles,
    slots: Integers,
    metric: Floats,
    gradient: Floats,
    of_s: Floats,
    of_y: Floats,
    gain: float,
    direction: Floats,
    first: int,
    last: int,
) -> None:
    sum_s, sum_y = np.empty((2, _STRETCH), np.float32)
    for start in range(first, last, _STRETCH):
        stretch = slice(start, min(start + _STRETCH, last))
        out, own_metric, own_gradient = direction[stretch], metric[stretch], gradient[stretch]
        sum_s[:], sum_y[:] = 0, 0
        for pair, slot in enumerate(slots):
            own_s, own_y = s[slot][stretch], y[slot][stretch]
            a, b = np.float32(of_s[pair]), np.float32(of_y[pair])
            for i in range(len(out)):
                sum_s[i] += a * own_s[i]
                sum_y[i] += b * own_y[i]
        for i in range(len(out)):
            out[i] = gain * own_metric[i] * (sum_y[i] - own_gradient[i]) - sum_s[i]
