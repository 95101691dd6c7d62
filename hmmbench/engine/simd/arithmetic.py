"""The three meanings of + and * that the recursions are compiled for.

An instance stands for one block of probabilities while a kernel is being compiled.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Self

import numpy as np

from hmmbench.core.arrays import Floats, Mask, log
from hmmbench.engine.simd.lanes import BROAD, NARROW, SLIM, Lanes


class Arithmetic(ABC):
    """A block of probabilities, held in one or more registers."""

    ZERO: ClassVar[tuple[float, ...]]
    # By the width of a block, the sequences that run side by side: as many as the registers hold.
    ROWS: ClassVar[Mapping[int, int]] = {**dict.fromkeys(SLIM, 16), NARROW: 8, BROAD: 6}
    PARTIAL_SUMS: ClassVar[int] = 1  # Independent sums that a lone sequence spreads its terms on.
    LONGEST_RUN: ClassVar[int] = 64
    COST: ClassVar[int] = 1  # Of a multiply-add, against plain doubles.
    NATS: ClassVar[float] = math.log(2)  # The natural logarithm of one unit of `exponent`.

    def __init__(self, *parts: Lanes) -> None:
        self.parts = parts
        self.value = parts[0]

    @classmethod
    def zero(cls, builder: Any, width: int) -> Self:
        return cls(*(Lanes.filled(builder, width, part) for part in cls.ZERO))

    def shuffled(self, order: list[int]) -> Self:
        return type(self)(*(part.shuffled(order) for part in self.parts))

    def joined(self, other: Self) -> Self:
        return type(self)(*map(Lanes.joined, self.parts, other.parts))

    def rescaled(self, factor: Self) -> Self:
        """Apply a rescaler. This must happen at least every LONGEST_RUN steps."""
        return self * factor

    def making_room(self, term: Self) -> Self:
        """Prepare an empty sum for one of its terms, before any is added."""
        return self

    def adding(self, term: Self) -> Self:
        """Add a term that room was made for."""
        return self + term

    @staticmethod
    @abstractmethod
    def encode(probabilities: Floats) -> Floats:
        """Lay out a flat array of whole blocks for the kernels."""

    @staticmethod
    @abstractmethod
    def encode_logs(logs: Floats) -> Floats:
        """The same, from logarithms."""

    @classmethod
    @abstractmethod
    def of_log(cls, logarithm: Lanes) -> Self:
        """The block with these logarithms, none above 0. NaN counts as -inf."""

    @abstractmethod
    def __add__(self, other: Self) -> Self: ...

    @abstractmethod
    def __mul__(self, other: Self) -> Self: ...

    @abstractmethod
    def reciprocal(self) -> Self: ...

    @abstractmethod
    def rescaler(self) -> Self:
        """A factor that brings this near 1; 1 itself for zero."""

    @abstractmethod
    def exponent(self) -> Lanes:
        """The logarithm of a rescaler, in units in which many of them add up without loss."""

    @abstractmethod
    def log(self) -> Lanes: ...

    @abstractmethod
    def probability(self) -> Lanes: ...


class Scaled(Arithmetic):
    """Plain doubles: the fastest, but a share below 1e-308 is lost, so a guard must watch."""

    ZERO = (0.0,)
    PARTIAL_SUMS = 4

    @staticmethod
    def encode(probabilities: Floats) -> Floats:
        return probabilities

    @staticmethod
    def encode_logs(logs: Floats) -> Floats:
        return np.exp(logs)

    @classmethod
    def of(cls, probability: Lanes) -> Self:
        return cls(probability)

    @classmethod
    def of_log(cls, logarithm: Lanes) -> Self:
        power, rest = logarithm.maximum(-800.0).in_powers_of_two()  # That is already zero.
        return cls(rest.exp_of_small() * power.exp2())

    def __add__(self, other: Self) -> Self:
        return type(self)(self.value + other.value)

    def __mul__(self, other: Self) -> Self:
        return type(self)(self.value * other.value)

    def reciprocal(self) -> Self:
        return type(self)(1.0 / self.value)

    def rescaler(self) -> Self:
        # A power of two, so that rescaling rounds nothing.
        return type(self)(self.value.if_above(0.0, (-self.value.exponent()).exp2(), 1.0))

    def exponent(self) -> Lanes:
        return self.value.exponent()

    def log(self) -> Lanes:
        return self.value.if_above(0.0, self.value.log(), -math.inf)

    def probability(self) -> Lanes:
        return self.value


class Wide(Arithmetic):
    """A mantissa and an exponent for each state: a few times slower, and it cannot underflow."""

    # Zero is a number so small that no product of probabilities comes near it.
    ZERO = (1.0, -1e290)
    ZERO_BELOW = -1e289
    LEAST_LOG = -1e275  # Lower ones could add up to zero, so they count as zero.
    ROWS: ClassVar[Mapping[int, int]] = {NARROW: 4}
    COST = 4
    LONGEST_RUN = 24  # Products of two mantissas then stay finite, for up to 100,000 states.

    @staticmethod
    def encode(probabilities: Floats) -> Floats:
        mantissas, powers = np.frexp(probabilities)
        return Wide._blocks(2 * mantissas, powers - 1.0, probabilities > 0)

    @staticmethod
    def encode_logs(logs: Floats) -> Floats:
        powers, rests = np.divmod(np.maximum(logs, Wide.LEAST_LOG), Wide.NATS)
        return Wide._blocks(np.exp(rests), powers, logs > Wide.LEAST_LOG)

    @staticmethod
    def _blocks(mantissas: Floats, powers: Floats, nonzero: Mask) -> Floats:
        parts = np.where(nonzero, [mantissas, powers], np.array(Wide.ZERO)[:, None])
        return parts.reshape(2, -1, NARROW).transpose(1, 0, 2).ravel()

    @staticmethod
    def logs(blocks: Floats) -> Floats:
        """Return the natural logarithm of each number, flat."""
        mantissas, powers = blocks.reshape(-1, 2, NARROW).transpose(1, 0, 2).reshape(2, -1)
        mantissas, carries = np.frexp(mantissas)
        logs = log(mantissas) + (powers + carries) * Wide.NATS
        return np.where(powers > Wide.ZERO_BELOW, logs, -np.inf)

    @classmethod
    def of(cls, probability: Lanes) -> Self:
        return cls(probability.mantissa(), probability.exponent())

    @classmethod
    def of_log(cls, logarithm: Lanes) -> Self:
        power, rest = logarithm.in_powers_of_two()
        # Only for a huge logarithm, which has no fraction left, can the rest be out of range.
        number = cls(rest.maximum(-0.5).minimum(0.5).exp_of_small(), power)
        parts = zip(number.normal().parts, cls.ZERO, strict=True)
        return cls(*(logarithm.if_above(cls.LEAST_LOG, part, zero) for part, zero in parts))

    @property
    def power(self) -> Lanes:
        return self.parts[1]

    def normal(self) -> Self:
        """Bring the mantissa back to [1, 2). Between rescalings it grows, by 4 K a step at most."""
        return type(self)(self.value.mantissa(), self.power + self.value.exponent())

    def rescaled(self, factor: Self) -> Self:
        return self.normal()

    def making_room(self, term: Self) -> Self:
        return type(self)(self.value.like(0.0), self.power.maximum(term.power))

    def adding(self, term: Self) -> Self:
        return type(self)(self.value + term.value * (term.power - self.power).exp2(), self.power)

    def __add__(self, other: Self) -> Self:
        power = self.power.maximum(other.power)
        term = other.value * (other.power - power).exp2()
        return type(self)(self.value * (self.power - power).exp2() + term, power)

    def __mul__(self, other: Self) -> Self:
        return type(self)(self.value * other.value, self.power + other.power)

    def reciprocal(self) -> Self:
        return type(self)(1.0 / self.value, -self.power)

    def rescaler(self) -> Self:
        return self.of(self.value.like(1.0))

    def exponent(self) -> Lanes:
        return self.normal().power

    def log(self) -> Lanes:
        mantissa, power = self.normal().parts
        return power.if_above(self.ZERO_BELOW, mantissa.log() + power * self.NATS, -math.inf)

    def probability(self) -> Lanes:
        mantissa, power = self.normal().parts
        return mantissa * power.exp2()


class MaxPlus(Arithmetic):
    """Logarithms in which a sum keeps only its best term: this turns forward into Viterbi."""

    ZERO = (-math.inf,)
    PARTIAL_SUMS = 2
    NATS = 1.0

    @staticmethod
    def encode(probabilities: Floats) -> Floats:
        return log(probabilities)

    @staticmethod
    def encode_logs(logs: Floats) -> Floats:
        return logs

    @classmethod
    def of_log(cls, logarithm: Lanes) -> Self:
        return cls(logarithm.maximum(-math.inf))

    def __add__(self, other: Self) -> Self:
        return type(self)(self.value.maximum(other.value))

    def __mul__(self, other: Self) -> Self:
        return type(self)(self.value + other.value)

    def reciprocal(self) -> Self:
        return type(self)(-self.value)

    def rescaler(self) -> Self:
        return type(self)(self.value.if_above(-math.inf, -self.value, 0.0))

    def exponent(self) -> Lanes:
        return self.value

    def log(self) -> Lanes:
        return self.value

    def probability(self) -> Lanes:
        return Scaled.of_log(self.value).value
