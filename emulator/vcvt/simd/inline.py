"""One conversion as an LLVM function, for a compiled kernel to inline."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir

from vcvt.machine import Convert
from vcvt.simd.adjusting import Adjustment, adjusted
from vcvt.simd.general import GeneralConstants, general_codes
from vcvt.simd.lanes import BLOCK, Emitter, Lanes
from vcvt.simd.narrowing import (
    NEAREST,
    NarrowingConstants,
    nearest,
    plain_codes,
    scaled_codes,
    short_stochastic,
    stochastic,
    wide_seed,
    wrap_nearest,
)
from vcvt.simd.recorder import (
    CONSTANTS,
    FIRST,
    OPCODE,
    OUT,
    FieldMove,
    Opcode,
    Recorder,
    move_field,
    next_seed,
)
from vcvt.simd.widening import WideningConstants, widen_from_words

_PACKING = (Opcode.NARROW, Opcode.NARROW_SCALED, Opcode.WIDEN)


def conversion_function(module: Any, name: str, action: Convert, mode: int, avx2: bool, lanes: int) -> int:
    """Adds a function from each source register, and then each old destination, to the new destinations.

    Gives the number of lanes that it takes at a time, which is `lanes` unless it packs them.
    """
    recorder = Recorder(None)
    sources = [[recorder.new_slot(varies=True) for _ in operand] for operand in action.sources]
    old = [recorder.new_slot(varies=True) for _ in action.destination]
    parameters = recorder.slot_count
    results = [recorder.slot(each) for each in recorder.convert(action, sources, old, mode)]
    steps = [*recorder.setup, *recorder.steps]
    lanes = BLOCK if any(step[OPCODE] in _PACKING for step in steps) else lanes

    words = ir.VectorType(ir.IntType(32), lanes)
    returned = ir.LiteralStructType([words] * len(results))
    function = ir.Function(module, ir.FunctionType(returned, [words] * parameters), name)
    function.linkage = "internal"
    function.attributes.add("alwaysinline")
    emit = Emitter(ir.IRBuilder(function.append_basic_block()), avx2)
    slots = {index: Lanes(emit, each) for index, each in enumerate(function.args)}
    slots |= {index: slots[0].filled(value) for value, index in recorder.constants.items()}
    for step in steps:
        operands = [slots[index] for index in step[FIRST:CONSTANTS]]
        slots[step[OUT]] = _step(Opcode(step[OPCODE]), operands, step[CONSTANTS:])
    whole = ir.Constant(returned, None)
    for index, slot in enumerate(results):
        whole = emit.builder.insert_value(whole, slots[slot.index].value, index)
    emit.builder.ret(whole)
    return lanes


def _step(opcode: Opcode, operands: Sequence[Lanes], constants: Sequence[int]) -> Lanes:
    """What `vcvt.fast.run_steps` does for the same step, on the same arithmetic."""

    def given(fields: Any) -> Any:
        return fields(*map(first.filled, constants[: len(fields._fields)]))

    first, second, third = operands
    match opcode:
        case Opcode.NARROW:
            rounding, how = (
                (nearest, stochastic, wide_seed, wrap_nearest)[constants[0]],
                given(NarrowingConstants),
            )
            return plain_codes(rounding, first, second, how).unpack(how.shift) | third
        case Opcode.NARROW_SCALED:
            rounding, how = (
                nearest if constants[0] == NEAREST else short_stochastic,
                given(NarrowingConstants),
            )
            return scaled_codes(rounding, False, first, second, third, how).unpack(how.shift)
        case Opcode.WIDEN:
            return widen_from_words(first, first, given(WideningConstants))
        case Opcode.CONVERT:
            return general_codes(first, second, third, given(GeneralConstants))
        case Opcode.MOVE_FIELD:
            return move_field(first, second, given(FieldMove))
        case Opcode.ADJUST:
            return adjusted(first, second, given(Adjustment))
        case Opcode.PRNG:
            return next_seed(first, first, given(FieldMove))
        case _:
            return {Opcode.AND: first.__and__, Opcode.OR: first.__or__, Opcode.XOR: first.__xor__}[opcode](
                second
            )
