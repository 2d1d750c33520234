"""Tables of instructions, and how an ALU's operands are selected, modified and written.

An instruction is then only a function of its sources: `table.alu("v_and_b32", "b32 <- b32 b32", and_)`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from vcvt.asm import SDWA_SELECTORS
from vcvt.errors import VcvtError, quoted
from vcvt.isa import Dpp, ones
from vcvt.machine import Wave, routing
from vcvt.wave.bits import FALSE, TRUE, Bits, join, per_lane, permute, select, spread
from vcvt.wave.floats import Floats, floats_of
from vcvt.wave.state import MASK, Kind, WaveState
from vcvt.wave.syntax import AsmLine, AsmOperand

Execute = Callable[[WaveState, AsmLine], None]
Function = Callable[..., Bits | tuple[Bits, ...]]
_Execute = TypeVar("_Execute", bound=Execute)

MOST_INDEXED = 32  # registers, which is the longest tuple
_SDWA_FIELDS = dict(
    zip(SDWA_SELECTORS, [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16), (0, 32)], strict=True)
)
_FLOATS = ("f", "bf")
_DESTINATION = 3  # its bit in `Setting.indexed`


class Table(dict[str, Execute]):
    """Instructions by mnemonic. `names` holds the spellings of one instruction, with spaces between them."""

    def define(self, names: str) -> Callable[[_Execute], _Execute]:
        def add(execute: _Execute) -> _Execute:
            self.update(dict.fromkeys(names.split(), execute))
            return execute

        return add

    def alu(self, names: str, signature: str, function: Function, saturates: bool = False) -> None:
        """In `signature`, `scc` and `vcc` are those registers, and `old` is the destination as a source.

        Where a type is a float, `function` first gets the Floats of the first such type.
        One that `saturates` under `clamp` must also work on wider values.
        """
        self.define(names)(as_alu(signature, function, saturates))

    def packed(self, names: str, signature: str, function: Function, saturates: bool = False) -> None:
        """The same function on both halves of its operands."""
        self.define(names)(partial(_packed, *_kinds(signature), function, saturates))


def as_alu(signature: str, function: Function, saturates: bool = False) -> Execute:
    return partial(_alu, *_kinds(signature), function, saturates)


def types_of(execute: Execute | None) -> tuple[list[str], list[str]] | None:
    is_tabled = isinstance(execute, partial) and execute.func in (_alu, _packed)
    return execute.args[:2] if is_tabled else None  # type: ignore[union-attr]


def _kinds(signature: str) -> tuple[list[str], list[str]]:
    results, _, sources = signature.partition("<-")
    return results.split(), sources.split()


def _alu(
    results: list[str],
    sources: list[str],
    function: Function,
    saturates: bool,
    wave: WaveState,
    line: AsmLine,
) -> None:
    destinations = [name for name in results if name != "scc"]
    given = [Kind.of(name) for name in sources if name not in ("scc", "vcc", "old")]
    if len(line.operand_texts) != len(destinations) + len(given):
        raise VcvtError(f"it takes {len(destinations) + len(given)} operands")
    dpp, values, index = line.dpp(wave.rules.target), [], 0
    is_high = len(line.entries("op_sel")) > len(given) and bool(line.entries("op_sel")[-1])
    written = wave.active
    for name in sources:
        if name == "scc":
            values.append(wave["scc"])
        elif name == "vcc":
            values.append(spread(wave.mask("vcc")))
        elif name == "old":
            values.append(
                _select_half(
                    wave.read(line.operand(0), Kind.of(results[0])),
                    line.operand(0),
                    Kind.of(results[0]),
                    is_high,
                )
            )
        else:
            value = read_source(wave, line, line.operand(len(destinations) + index), index, given[index])
            if dpp and index == 0:
                value, written = through_dpp(wave, value, dpp)
            values.append(modified(value, line.operand(len(destinations) + index)))
            index += 1
    computed = _call(wave, line, [*results, *sources], function, values, saturates)
    # Masks go last, since one may be EXEC.
    for index, name in sorted(enumerate(results), key=lambda each: each[1] == "mask"):
        if name == "scc":
            wave["scc"] = computed[index]
        elif name == "mask":
            wave.write_mask(line.operand(index), computed[index] & written)
        else:
            keeps_rest = wave.family.keeps_other_half or is_high or _keeps_high_half(line, len(given))
            write_result(wave, line, computed[index], written, is_high, keeps_rest)


def _keeps_high_half(line: AsmLine, sources: int) -> bool:
    """On CDNA a 16-bit result clears it, but for the forms that take `op_sel` and are not legacy ones."""
    return (sources == 3 and "legacy" not in line.mnemonic) or line.mnemonic in ("v_add_i16", "v_sub_i16")


def _packed(
    results: list[str],
    sources: list[str],
    function: Function,
    saturates: bool,
    wave: WaveState,
    line: AsmLine,
) -> None:
    kind, halves = Kind.of(results[0]), []
    operands = [line.operand(0 if name == "old" else 1 + index) for index, name in enumerate(sources)]
    for selector, negation, default in (("op_sel", "neg_lo", False), ("op_sel_hi", "neg_hi", True)):
        values = []
        for index, operand in enumerate(operands):
            if kind.width == 32 and wave.family.repeats_scalars and not operand.is_vector:
                value = wave.read(operand, kind)
            else:
                pair = wave.read(operand, kind._replace(width=2 * kind.width) if operand.registers else kind)
                value = pair.to(2 * kind.width, isinstance(operand.number, int) and operand.number < 0)
                value = value.parts(kind.width)[line.flag(selector, index, default)]
            values.append(modified(value, AsmOperand(negate=line.flag(negation, index))))
        halves += _call(wave, line, [*results, *sources], function, values, saturates)
    wave.write(line.operand(0), join(*halves))


def _call(
    wave: WaveState, line: AsmLine, types: list[str], function: Function, values: list[Bits], saturates: bool
) -> list[Bits]:
    """With `clamp` and the output modifiers."""
    kinds = [Kind.of(name) for name in types if name.startswith(_FLOATS)]
    clamps = "clamp" in line.modifiers
    if clamps and saturates:
        kind = Kind.of(types[0])
        is_signed = kind.letter == "i"
        computed = _as_list(function(*(each.to(64, is_signed) for each in values)))
        low = -1 << (kind.width - 1) if is_signed else 0
        return [computed[0].clamped(low, ones(kind.width - is_signed)).to(kind.width), *computed[1:]]
    if kinds:
        floats = floats_of(wave, kinds[0])
        computed = wave.subroutine(line.mnemonic, lambda *given: _as_list(function(floats, *given)), values)
    else:
        computed = _as_list(function(*values))
    if types[0].startswith(_FLOATS):
        computed[0] = with_output_modifiers(floats, line, computed[0])
    elif clamps and not kinds:
        raise VcvtError("vcvt does not model `clamp` on it")
    return computed


def _as_list(results: Bits | Sequence[Bits]) -> list[Bits]:
    return [results] if isinstance(results, Bits) else list(results)


def with_output_modifiers(floats: Floats, line: AsmLine, value: Bits) -> Bits:
    if (factor := (line.number("mul") or 1) / (line.number("div") or 1)) != 1:
        value = floats.output_modified(value, factor)
    return floats.clamped(value) if "clamp" in line.modifiers else value


def read_source(wave: WaveState, line: AsmLine, operand: AsmOperand, index: int, kind: Kind) -> Bits:
    """The part that SDWA, `op_sel` or `.h` selects."""
    is_indexed = wave.setting.indexed >> index & 1 and kind != MASK and operand.is_vector
    if is_indexed:
        value = read_indexed(wave, operand, wave["m0"] & 0xFF)
    else:
        value = wave.read(operand, kind, inactive_too=line.dpp(wave.rules.target) is not None)
    if selector := line.modifiers.get(f"src{index}_sel"):
        value = value.field(*_sdwa_field(selector)).to(32, operand.sign_extend)
    return _select_half(value, operand, kind, line.flag("op_sel", index))


def _select_half(value: Bits, operand: AsmOperand, kind: Kind, is_high: bool) -> Bits:
    return value.field(16 if operand.is_high or is_high else 0, 16) if kind.width == 16 else value


def modified(value: Bits, operand: AsmOperand) -> Bits:
    sign = 1 << (value.width - 1)
    value = value & (sign - 1) if operand.absolute else value
    return value ^ sign if operand.negate else value


def through_dpp(wave: WaveState, value: Bits, dpp: Dpp) -> tuple[Bits, Bits]:
    """What each lane reads, and which lanes are then written."""
    wave.usage.dpps.add(dpp)
    dpp = routing(dpp, wave.rules) or dpp
    route = Wave(wave.size, ones(wave.size), wave.family).route(replace(dpp, bound_ctrl=True))
    sources = per_lane(32, [each or 0 for each in route.sources])
    has_source = per_lane(1, [int(each is not None) for each in route.sources])
    has_source &= TRUE if dpp.fetch_inactive else permute(wave.active, sources)
    writes_zero = TRUE if dpp.bound_ctrl or dpp.is_dpp8 else FALSE
    written = wave.active & per_lane(1, list(map(int, route.written))) & (has_source | writes_zero)
    return select(has_source, permute(value, sources), 0), written


def write_result(
    wave: WaveState, line: AsmLine, value: Bits, written: Bits, is_high: bool = False, keeps_rest: bool = True
) -> None:
    operand = line.operand(0)
    if operand.registers and not operand.is_vector:
        wave.write(operand, value.to(max(value.width, 32)))
        return
    old = wave.old(wave.registers(operand, 1)[0]) if operand.registers else value
    if selector := line.modifiers.get("dst_sel"):
        offset, width = _sdwa_field(selector)
        unused, field = line.modifiers.get("dst_unused", "UNUSED_PRESERVE"), value.to(32).to(width)
        is_kept, is_signed = unused == "UNUSED_PRESERVE", unused == "UNUSED_SEXT"
        value = old.with_field(offset, field) if is_kept else field.to(32, is_signed) << offset
    elif value.width == 16:
        value = old.with_field(16 if operand.is_high or is_high else 0, value) if keeps_rest else value.to(32)
    if wave.setting.indexed >> _DESTINATION & 1:
        write_indexed(wave, operand, wave["m0"] & 0xFF, value)
    else:
        wave.write(operand, value, written)


def _sdwa_field(selector: str) -> tuple[int, int]:
    if selector not in _SDWA_FIELDS:
        raise VcvtError(f"{quoted(selector)} is no SDWA selector")
    return _SDWA_FIELDS[selector]


def _indexed(wave: WaveState, operand: AsmOperand, index: Bits) -> list[tuple[Bits, AsmOperand]]:
    """Each operand that M0 may make of it, after the condition for that."""
    names = wave.registers(operand, 1) + operand.registers[1:]
    bank = names[0].rstrip("0123456789")
    if not all(name.removeprefix(bank).isdigit() for name in names):
        raise VcvtError("only numbered registers can be indexed")
    count = min(MOST_INDEXED, wave.family.vgprs - int(names[-1].removeprefix(bank)))
    wave.refuse_if(~(index < count), f"vcvt indexes at most {count} registers here")
    return [
        (
            index.equals(step),
            AsmOperand(tuple(f"{bank}{int(name.removeprefix(bank)) + step}" for name in names)),
        )
        for step in range(count)
    ]


def read_indexed(wave: WaveState, operand: AsmOperand, index: Bits) -> Bits:
    kind = Kind("b", 32 * len(operand.registers[:2]))
    value = wave.read(operand, kind, inactive_too=True)
    for condition, each in _indexed(wave, operand, index):
        value = select(condition, wave.read(each, kind, inactive_too=True), value)
    return value


def write_indexed(wave: WaveState, operand: AsmOperand, index: Bits, value: Bits) -> None:
    for condition, each in _indexed(wave, operand, index):
        wave.write(each, select(condition, value, wave.read(each, Kind("b", value.width))))
