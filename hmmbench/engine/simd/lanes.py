"""A vector of doubles. Its operators emit LLVM instructions at compile time."""

import math
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, Protocol, Self, TypeVar

from llvmlite import ir
from numba.core import cgutils

from hmmbench.core.processor import vector_instructions

HAS_AVX512 = vector_instructions() == "AVX-512"
# The doubles in one register. A block of states fills one register, or so small a part of one that
# several sequences share it. Without AVX-512, whose multiply-adds read memory, it may fill two.
NARROW = 8 if HAS_AVX512 else 4
BROAD = 2 * NARROW
SLIM = tuple(width for width in (2, 4) if width < NARROW)

# Adding 2**52 to a small whole number puts it in the low bits, where a shift can reach it.
_LOW_BITS = 2.0**52
_BIAS = 1023
# ln 2 in two parts, the first so short that its product with a whole number is exact.
_LN2_HIGH, _LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10
# Taylor's series for exp. Within ln 2 / 2 of zero it errs by under 2e-16.
_EXP_SERIES = [1 / math.factorial(power) for power in range(13)]
# log x is 2r + 2r**3 / 3 + ... for r = (x - 1) / (x + 1). These follow the first term.
_LOG_SERIES = [2 / power for power in range(3, 23, 2)]


class _Shuffling(Protocol):
    def shuffled(self, order: list[int]) -> Self: ...


_Value = TypeVar("_Value", bound=_Shuffling)


def doubles(width: int) -> Any:
    return ir.VectorType(ir.DoubleType(), width)


class Lanes:
    """One double for each state of a block, or of several slim blocks side by side."""

    def __init__(self, builder: Any, value: Any) -> None:
        self.builder = builder
        self.value = value
        self.width: int = value.type.count

    @classmethod
    def filled(cls, builder: Any, width: int, scalar: Any) -> "Lanes":
        """Repeat a constant or a run-time double."""
        if isinstance(scalar, float):
            return cls(builder, doubles(width)([scalar] * width))
        first = builder.insert_element(doubles(width)(None), scalar, ir.IntType(32)(0))
        return cls(builder, first).shuffled([0] * width)

    @classmethod
    def of(cls, builder: Any, numbers: Iterable[float]) -> "Lanes":
        constants = list(map(float, numbers))
        return cls(builder, doubles(len(constants))(constants))

    @classmethod
    def read(cls, builder: Any, width: int, address: Any) -> "Lanes":
        pointer = builder.bitcast(address, doubles(width).as_pointer())
        return cls(builder, builder.load(pointer, align=8))

    def write(self, address: Any) -> None:
        pointer = self.builder.bitcast(address, self.value.type.as_pointer())
        self.builder.store(self.value, pointer, align=8)

    def like(self, scalar: Any) -> "Lanes":
        return self.filled(self.builder, self.width, scalar)

    def first(self) -> Any:
        return self.builder.extract_element(self.value, ir.IntType(32)(0))

    # Fusing a multiply with an add is the only liberty taken: infinities must stay meaningful.
    def __add__(self, other: "Lanes | float") -> "Lanes":
        return self._new(self.builder.fadd(self.value, self._raw(other), flags=["contract"]))

    def __mul__(self, other: "Lanes | float") -> "Lanes":
        return self._new(self.builder.fmul(self.value, self._raw(other), flags=["contract"]))

    def __sub__(self, other: "Lanes | float") -> "Lanes":
        return self._new(self.builder.fsub(self.value, self._raw(other)))

    def __rtruediv__(self, other: float) -> "Lanes":
        return self._new(self.builder.fdiv(self._raw(other), self.value))

    def __neg__(self) -> "Lanes":
        return self._new(self.builder.fneg(self.value))

    def if_above(
        self, limit: "Lanes | float", then: "Lanes | float", otherwise: "Lanes | float"
    ) -> "Lanes":
        above = self.builder.fcmp_ordered(">", self.value, self._raw(limit))
        return self._new(self.builder.select(above, self._raw(then), self._raw(otherwise)))

    def maximum(self, other: "Lanes | float") -> "Lanes":
        return self.if_above(other, self, other)

    def minimum(self, other: "Lanes | float") -> "Lanes":
        return self.if_above(other, other, self)

    def log(self) -> "Lanes":
        """The logarithm of a positive normal number. The system's takes one lane at a time."""
        power = (self * math.sqrt(2)).exponent()
        near_one = self * (-power).exp2()
        excess = near_one - 1.0
        ratio = self._new(self.builder.fdiv(excess.value, (near_one + 1.0).value))
        square = ratio * ratio
        # 2 * ratio is excess * (1 - ratio), so the leading term is exact.
        rest = (square._series(_LOG_SERIES) * square - excess) * ratio + excess
        return power * _LN2_HIGH + (power * _LN2_LOW + rest)

    def in_powers_of_two(self) -> tuple["Lanes", "Lanes"]:
        """Split a finite logarithm into that of a whole power of two, and a small rest."""
        power = (self * (1 / math.log(2)))._through("rint")
        return power, self + power * -_LN2_HIGH + power * -_LN2_LOW

    def exp_of_small(self) -> "Lanes":
        return self._series(_EXP_SERIES[1:]) * self + 1.0

    def _series(self, coefficients: list[float]) -> "Lanes":
        """The even and the odd terms each by Horner's scheme, so that they wait half as long."""
        square = self * self
        even, odd = (
            reduce(lambda total, term: total * square + term, map(self.like, half[::-1]))
            for half in (coefficients[::2], coefficients[1::2])
        )
        return odd * self + even

    def _through(self, intrinsic: str) -> "Lanes":
        signature = ir.FunctionType(self.value.type, [self.value.type])
        name = f"llvm.{intrinsic}.v{self.width}f64"
        function = cgutils.get_or_insert_function(self.builder.module, signature, name)
        return self._new(self.builder.call(function, [self.value]))

    def exponent(self) -> "Lanes":
        """floor(log2(x)) of a positive normal number."""
        field = self.builder.lshr(self._words(self), self._words(52))
        return self._doubles(self.builder.or_(field, self._words(_LOW_BITS))) - (_LOW_BITS + _BIAS)

    def mantissa(self) -> "Lanes":
        """x / 2**exponent, in [1, 2)."""
        fraction = self.builder.and_(self._words(self), self._words(2**52 - 1))
        return self._doubles(self.builder.or_(fraction, self._words(1.0)))

    def exp2(self) -> "Lanes":
        """2**x for whole numbers, up to 2**1023; zero below the normal numbers."""
        field = (self + (_LOW_BITS + _BIAS)).maximum(_LOW_BITS)
        return self._doubles(self.builder.shl(self._words(field), self._words(52)))

    def shuffled(self, order: list[int]) -> "Lanes":
        indices = ir.VectorType(ir.IntType(32), len(order))(order)
        return self._new(self.builder.shuffle_vector(self.value, self.value, indices))

    def joined(self, other: "Lanes") -> "Lanes":
        indices = ir.VectorType(ir.IntType(32), 2 * self.width)(list(range(2 * self.width)))
        return self._new(self.builder.shuffle_vector(self.value, other.value, indices))

    def _raw(self, other: "Lanes | float") -> Any:
        return other.value if isinstance(other, Lanes) else self.like(other).value

    def _new(self, value: Any) -> "Lanes":
        return Lanes(self.builder, value)

    def _words(self, other: "Lanes | float") -> Any:
        """The bits of doubles, or a whole number in every lane."""
        words = ir.VectorType(ir.IntType(64), self.width)
        if isinstance(other, int):
            return words([other] * self.width)
        return self.builder.bitcast(self._raw(other), words)

    def _doubles(self, words: Any) -> "Lanes":
        return self._new(self.builder.bitcast(words, self.value.type))


def across_lanes(
    value: _Value, n_lanes: int, width: int, combine: Callable[[_Value, _Value], _Value]
) -> _Value:
    """Combine the lanes of each block of that width, leaving the result in all of them."""
    for level in reversed(range(width.bit_length() - 1)):
        value = combine(value, value.shuffled([lane ^ 1 << level for lane in range(n_lanes)]))
    return value


def lowest_of(lanes: Lanes) -> Any:
    return across_lanes(lanes, lanes.width, lanes.width, Lanes.minimum).first()
