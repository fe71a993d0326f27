"""Sixteen float32 values that kernels treat as one, held in the processor's vector registers.

LLVM will not keep a tile of distances in registers when it vectorizes plain loops. With this
type it does, on any processor. Lanes support `+`, `-` and `*`, and the functions below.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 16
Lanes = Any

_INT = ir.IntType(32)
_FLOAT = ir.FloatType()
_VECTOR = ir.VectorType(_FLOAT, WIDTH)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


_LANES = _LanesType()
_PLACE = (types.Array, types.Integer, types.Integer)


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    array = context.make_array(kind)(context, builder, array)
    return cgutils.get_item_pointer(context, builder, kind, array, index)


def _operation(result: Any, *inputs: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Makes a function that emits LLVM code callable from kernels, without its `builder`.

    A leading `array, row, column` of the call arrives as one pointer.
    """

    def register(emit: Callable[..., Any]) -> Callable[..., Any]:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            if inputs[:3] == _PLACE:
                pairs = zip(values[1:3], signature.args[1:3], strict=True)
                index = [context.cast(builder, *pair, types.intp) for pair in pairs]
                pointer = _address(context, builder, signature.args[0], values[0], index)
                values = (builder.bitcast(pointer, _VECTOR.as_pointer()), *values[3:])
            answer = emit(builder, *values)
            return context.get_dummy_value() if answer is None else answer

        type_callable(emit)(lambda _: lambda a, b=None, c=None, d=None: result)
        lower_builtin(emit, *inputs)(lower)
        return emit

    return register


def _arithmetic(symbol: Any, instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda a, b: _LANES if a == b == _LANES else None)
    lower_builtin(symbol, _LanesType, _LanesType)(
        lambda _, builder, __, values: getattr(builder, instruction)(*values, flags=["contract"])
    )


_arithmetic(operator.add, "fadd")
_arithmetic(operator.sub, "fsub")
_arithmetic(operator.mul, "fmul")


def _shuffle(builder: Any, lanes: Lanes, order: list[int]) -> Lanes:
    return builder.shuffle_vector(lanes, lanes, ir.Constant(ir.VectorType(_INT, len(order)), order))


def _fold(builder: Any, lanes: Lanes, combine: Callable[[Lanes, Lanes], Lanes]) -> Any:
    for step in (8, 4, 2, 1):
        lanes = combine(lanes, _shuffle(builder, lanes, [lane ^ step for lane in range(WIDTH)]))
    return builder.extract_element(lanes, _INT(0))


@_operation(_LANES, *_PLACE)
def load(builder: Any, pointer: Any) -> Lanes:
    """`load(array, row, column)` is `array[row, column : column + WIDTH]`, unchecked."""
    return builder.load(pointer, align=4)


@_operation(types.none, *_PLACE, _LanesType)
def store(builder: Any, pointer: Any, lanes: Lanes) -> None:
    builder.store(lanes, pointer, align=4)


@_operation(types.none, *_PLACE)
def prefetch(builder: Any, pointer: Any) -> None:
    """Starts to bring `array[row, column]` from memory."""
    kind = ir.FunctionType(ir.VoidType(), [pointer.type, _INT, _INT, _INT])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(function, [pointer, _INT(0), _INT(3), _INT(1)])


@_operation(_LANES, types.float32)
def splat(builder: Any, value: Any) -> Lanes:
    first = builder.insert_element(ir.Constant(_VECTOR, ir.Undefined), value, _INT(0))
    return _shuffle(builder, first, [0] * WIDTH)


@_operation(_LANES, _LanesType)
def root(builder: Any, lanes: Lanes) -> Lanes:
    kind = ir.FunctionType(_VECTOR, [_VECTOR])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.sqrt.v{WIDTH}f32")
    return builder.call(function, [lanes])


@_operation(_LANES, _LanesType, _LanesType, _LanesType, _LanesType)
def where_less(builder: Any, a: Lanes, b: Lanes, then: Lanes, otherwise: Lanes) -> Lanes:
    return builder.select(builder.fcmp_ordered("<", a, b), then, otherwise)


@_operation(_LANES, _LanesType, _LanesType)
def smaller(builder: Any, a: Lanes, b: Lanes) -> Lanes:
    return where_less(builder, a, b, a, b)


@_operation(_LANES, _LanesType, _LanesType)
def larger(builder: Any, a: Lanes, b: Lanes) -> Lanes:
    return where_less(builder, b, a, a, b)


@_operation(types.float32, _LanesType)
def total(builder: Any, lanes: Lanes) -> Any:
    return _fold(builder, lanes, builder.fadd)


@_operation(types.float32, _LanesType)
def least(builder: Any, lanes: Lanes) -> Any:
    return _fold(builder, lanes, lambda a, b: smaller(builder, a, b))


@_operation(types.int64, _LanesType, _LanesType)
def not_above(builder: Any, a: Lanes, b: Lanes) -> Any:
    """A bit for each lane in which `a > b` is false."""
    bits = builder.bitcast(builder.fcmp_unordered("<=", a, b), ir.IntType(WIDTH))
    return builder.zext(bits, ir.IntType(64))


@_operation(types.int64, types.int64)
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, ir.IntType(1)(1))


@intrinsic  # type: ignore[untyped-decorator]
def gather(
    _: Any, data: Any, rows: Any, first: Any, column: Any, origin: Any, unit: Any, out: Any
) -> Any:
    """`out[column + j, i] = (data[rows[first + i], column + j] - origin[column + j]) * unit`.

    For sixteen rows and four columns at once, which shuffles transpose far faster than a loop.
    """

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def at(argument: int, kind: Any, *index: Any) -> Any:
            place = _address(context, builder, signature.args[argument], values[argument], index)
            return builder.bitcast(place, kind.as_pointer())

        four = ir.VectorType(ir.DoubleType(), 4)
        whole = ir.IntType(64)
        first, column = values[2:4]
        origins = builder.load(at(4, four, column), align=8)
        units = _shuffle(builder, builder.insert_element(four(None), values[5], _INT(0)), [0] * 4)
        parts = []
        for lane in range(WIDTH):
            row = builder.zext(builder.load(at(1, _INT, builder.add(first, whole(lane)))), whole)
            cells = builder.fsub(builder.load(at(0, four, row, column), align=8), origins)
            parts.append(builder.fptrunc(builder.fmul(cells, units), ir.VectorType(_FLOAT, 4)))

        def mix(a: Any, b: Any, order: list[int]) -> Any:
            return builder.shuffle_vector(a, b, ir.VectorType(_INT, len(order))(order))

        for half in (0, 8):
            a, b, c, d = (mix(parts[half + i], parts[half + i + 4], [*range(8)]) for i in range(4))
            zips = [[i + shift for i in (0, 8, 1, 9, 4, 12, 5, 13)] for shift in (0, 2)]
            pairs = [[i + shift for i in (0, 1, 8, 9, 4, 5, 12, 13)] for shift in (0, 2)]
            for j in range(4):
                line = mix(mix(a, b, zips[j // 2]), mix(c, d, zips[j // 2]), pairs[j % 2])
                place = at(6, line.type, builder.add(column, whole(j)), whole(half))
                builder.store(line, place, align=4)
        return context.get_dummy_value()

    return types.none(data, rows, types.int64, types.int64, origin, unit, out), emit
