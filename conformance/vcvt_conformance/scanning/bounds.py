"""Follows estimates of floats through a routine's instructions, on demand."""

import math
import re
from collections.abc import Iterable
from functools import cached_property, reduce

import vcvt_conformance.scanning.estimates as e
from vcvt.isa import BF16, F16, F32, WORD, Format, float_bits
from vcvt.machine import SCALE_BIAS, Convert, Element
from vcvt.wave import AsmOperand, is_matrix, is_vector, transfer_of
from vcvt_conformance.scanning.effects import (
    HIGH_HALF,
    LANE_MOVES,
    LDS,
    LOW_HALF,
    SCRATCH,
    Access,
    Effect,
)
from vcvt_conformance.scanning.estimates import Estimate, Limit, Origin
from vcvt_conformance.scanning.flow import START, Flow, Solver, Value

MOVES = re.compile(r"[vs]_(?:mov_b\d\d|movk_i32|accvgpr_\w+)$")

_FLOAT = re.compile(r"[vs]_(pk_|s_)?([a-z]+3?|div_fixup)(?:_num|_legacy|_dx9_zero)?_(f32|f16|bf16)$")
_COMPARISON = re.compile(r"v_cmp_(n?)(lt|le|gt|ge|lg|eq|o|u|class)_(f32|f16)$")
_APERTURE = re.compile(r"src_(?:shared|private|flat_scratch)_base")
_EXTREMES = re.compile(r"(?:m(?:in|ax)(?:imum)?)+3?")
_FORMATS = {"f32": F32, "f16": F16, "bf16": BF16}
_ARITIES = dict.fromkeys(("fma", "fmac", "fmaak", "fmamk", "mad", "mac", "med3", "div_fixup"), 3)
_ARITIES |= dict.fromkeys(("add", "sub", "subrev", "mul"), 2) | dict.fromkeys(("rcp", "exp", "sin", "cos"), 1)
_HALVES_READ: dict[tuple[str, int | None], int] = {("lshl", 16): LOW_HALF, ("and", LOW_HALF): LOW_HALF}
_HALVES_READ |= {("lshr", 16): HIGH_HALF, ("and", HIGH_HALF): HIGH_HALF}
_FINITE_CLASSES = 0x1F8  # of v_cmp_class
_WIDENS_AFTER, _RESTS_AFTER = 3, 12  # changes of a merge


class Bounds:
    def __init__(self, flow: Flow, opaque: frozenset[Value] = frozenset()) -> None:
        """It does not ask how the `opaque` values were made."""
        self._opaque = opaque
        self.flow, self._solver = flow, Solver(flow, self._named_estimate, self._merged)
        self._bases: dict[Value, int] = {}
        self._loads: dict[Value, int] = {}
        self._loaded: dict[int, list[Value]] = {}

    def quickly_narrowed(self, step: int, element: Element, enough: float) -> Estimate:
        """Most values are scaled by their maximum, and then all that made them can go unread."""
        x = self._without_history.narrowed(step, element)
        return x if x.reach <= enough else self.narrowed(step, element)

    @cached_property
    def _without_history(self) -> "Bounds":
        measured = frozenset(
            self.flow.value(operand.registers[0], step)
            for step, effect in enumerate(self.flow.effects)
            if effect.name.startswith("v_max3")
            for operand in effect.sources
            if operand.absolute and operand.registers
        )
        return Bounds(self.flow, measured) if measured else self

    def narrowed(self, step: int, element: Element) -> Estimate:
        """What a conversion rounds, after its scale."""
        effect = self.flow.effects[step]
        action = effect.convert
        assert action is not None
        fmt, operand = action.source_format, effect.sources[element.source]
        place, offset = divmod(element.source_offset, 32)
        if fmt.width < 16:
            data = self._raw(step, operand, place)
            largest = fmt.value(fmt.max_code)
            x = e.bounded(
                -largest, largest, data, Origin.LOADED if data.origin is Origin.LOADED else Origin.UNKNOWN
            )
        else:
            plain = AsmOperand(operand.registers, operand.number, operand.source)
            x = _modified(self._float(step, plain, fmt, place, offset > 0), element.absolute, element.negate)
        return x if action.scale is None else self._with_scale(step, action, x)

    def known_bits(self, step: int, operand: AsmOperand) -> int | None:
        return self._raw(step, operand).bits

    def loaded(self, x: Estimate) -> list[Value]:
        """The loads behind it: the data of each lane, or else the numbers that all lanes share."""
        if x.loads not in self._loaded:
            loads = sorted(value for value, number in self._loads.items() if e.bit_of(number) & x.loads)
            self._loaded[x.loads] = [each for each in loads if each.register[0] != "s"] or loads
        return self._loaded[x.loads]

    def is_tested(self, x: Estimate) -> bool:
        """Whether a branch or EXEC depends on its data, so that it may not get here when it is large."""
        return any(e.bit_of(self._loads[each]) & self._steering for each in self.loaded(x))

    @cached_property
    def _steering(self) -> int:
        loads = 0
        for step, effect in enumerate(self.flow.effects):
            if "exec_lo" in effect.writes or effect.name.startswith(("s_cmp", "s_bitcmp")):
                loads |= self._unknown(step, effect.sources).loads
            elif effect.name.startswith("s_cbranch_vcc"):
                loads |= self._raw(step, AsmOperand(("vcc_lo",))).loads
            elif effect.name.startswith("s_cbranch_scc") and step:  # logic on a mask also sets SCC
                before = self.flow.effects[step - 1]
                loads |= self._unknown(step - 1, before.sources).loads if before.name[0] == "s" else 0
        return loads

    def _base(self, value: Value) -> int:
        return self._bases.setdefault(value, len(self._bases) + 1)

    def _named(self, value: Value, x: Estimate) -> Estimate:
        """A value that is no multiple of another is a base itself."""
        return (
            x if x.base or x.is_constant else x._replace(base=self._base(value), gain=1.0, is_magnitude=False)
        )

    def _fresh(self, value: Value) -> Estimate:
        number = self._loads.setdefault(value, len(self._loads))
        return Estimate(origin=Origin.LOADED, loads=e.bit_of(number), base=-self._base(value))

    def _raw(self, step: int, operand: AsmOperand, place: int = 0, wanted: int = WORD) -> Estimate:
        if operand.registers:
            value = self.flow.value(operand.registers[min(place, len(operand.registers) - 1)], step)
            while (writer := self.flow.writer(value)) and not wanted & ~writer.kept:
                value = self.flow.value(value.register, value.step)
            if value in self._opaque:
                return self._named(value, Estimate())
            return (wanted != WORD and self._half_of_pair(value, wanted)) or self._solver.read(value)
        if operand.source or abs(operand.number) > WORD:
            return Estimate()
        return e.constant(
            float_bits(operand.number) if isinstance(operand.number, float) else operand.number & WORD
        )

    def _half_of_pair(self, value: Value, wanted: int) -> Estimate | None:
        """Where one conversion wrote both halves, they may have nothing in common."""
        action = writer.convert if (writer := self.flow.writer(value)) else None
        if not (action and action.source_format is F32 and action.result_format.width == 16):
            return None
        if len(action.elements) != 2 or value.step in self.flow.obscure:
            return None
        half = Value(value.step, f"{value.register}.{'h' if wanted == HIGH_HALF else 'l'}")
        return self._solver.read(half)

    def _float(
        self, step: int, operand: AsmOperand, fmt: Format, place: int = 0, is_high: bool = False
    ) -> Estimate:
        is_high = is_high or operand.is_high
        x = self._raw(step, operand, place, WORD if fmt is F32 else HIGH_HALF if is_high else LOW_HALF)
        if isinstance(operand.number, float):
            x = e.number(operand.number)
        elif x.bits is not None:
            x = e.constant(x.bits >> 16 if is_high and fmt is not F32 else x.bits, fmt)
        elif x.width not in (0, fmt.width):
            x = e.unknown([x])
        elif fmt is F16:
            x = e.within(x, -(largest := F16.value(F16.max_code)), largest)
        return _modified(x, operand.absolute, operand.negate)

    def _unknown(self, step: int, operands: Iterable[AsmOperand]) -> Estimate:
        return e.unknown(
            self._raw(step, each, place) for each in operands for place in range(len(each.registers))
        )

    def _merged(self, value: Value, paths: list[Estimate], last: Estimate | None, changes: int) -> Estimate:
        if value.register in (LDS, SCRATCH):
            x = _stored_together(paths)
        else:
            x = e.either(paths)
            if any(each.is_clamped for each in paths) and self._is_clamped_in_some_lanes(x):
                x = x._replace(origin=Origin.UNKNOWN)
        if last and changes >= _RESTS_AFTER:
            x = e.unknown([last, x])
        elif last and changes >= _WIDENS_AFTER:
            low, high = (
                last.low if x.low >= last.low else -math.inf,
                last.high if x.high <= last.high else math.inf,
            )
            grows = x.low < last.low or x.high > last.high
            x = x._replace(low=low, high=high, origin=max(last.origin, Origin.UNKNOWN if grows else x.origin))
        return self._named(value, x)

    def _is_clamped_in_some_lanes(self, x: Estimate) -> bool:
        """Both arms of a branch on EXEC can be skipped in the graph, but no lane skips both."""
        for limit in x.limits:
            earlier = (self.flow.effects[step].name for step in range(limit.step, -1, -1))
            if "exec" in next((name for name in earlier if name.startswith("s_cbranch")), ""):
                return x.reach > limit.magnitude
        return False

    def _named_estimate(self, value: Value) -> Estimate:
        return self._named(value, self._estimate(value))

    def _estimate(self, value: Value) -> Estimate:
        step, register, _ = value
        if step == START:
            if register in (LDS, SCRATCH):
                return e.NO_NUMBER
            is_argument = self.flow.walk.routine.mode is not None and not is_vector(register)
            return self._fresh(value) if is_argument else Estimate()
        effect = self.flow.effects[step]
        if step in self.flow.obscure or effect.problem:
            return Estimate()
        if effect.convert and register.endswith((".l", ".h")):  # from _half_of_pair
            half = self.narrowed(step, effect.convert.elements[register.endswith("h")])
            return half._replace(width=16, bits=None)
        if effect.access:
            return self._accessed(value, effect)
        if is_matrix(effect.name):
            return self._fresh(value)._replace(base=0)
        if register not in effect.results[0].registers and "_swap_" not in effect.name:
            return self._unknown(step, effect.sources)
        place = effect.writes.index(register)
        x = self._moved(step, effect, place) or self._computed(step, effect, place)
        if x is None:
            x = self._unknown(step, effect.sources)
        modifiers = effect.line.any_modifiers
        if modifiers and x.width:
            factor = {"2": 2, "4": 4}.get(modifiers.get("mul", ""), 0.5 if "div" in modifiers else 1)
            x = e.scaled(x, factor) if factor != 1 else x
            x = e.bounded(0, 1, x, Origin.FIXED)._replace(width=x.width) if "clamp" in modifiers else x
        return x

    def _accessed(self, value: Value, effect: Effect) -> Estimate:
        step, memory = value.step, effect.memory
        if memory is None:
            is_global = effect.access is Access.LOAD and not effect.name.startswith("flat_")
            return self._fresh(value) if is_global or self._has_only_global_pointers else Estimate()
        held = self._solver.read(self.flow.value(memory, step))
        if value.register != memory:
            return held._replace(base=0, bits=None) if held.low < held.high else e.unknown([held])
        if effect.access is Access.FILL:
            return _stored_together([held, self._fresh(value)])
        stored = [
            self._raw(step, each, place) for each in effect.stored for place in range(len(each.registers))
        ]
        is_plain = "write" in effect.name or "store" in effect.name or "_max_" in effect.name
        return _stored_together([held, *stored] if is_plain else [held, e.unknown(stored)])

    @cached_property
    def _has_only_global_pointers(self) -> bool:
        """A flat load may also read LDS or the stack."""
        has_others = any(_APERTURE.search(each.text) for each in self.flow.walk.lines)
        return self.flow.walk.routine.mode is not None and not has_others

    def _moved(self, step: int, effect: Effect, place: int) -> Estimate | None:
        """Instructions that move or choose a float, or half of a register."""
        name, sources, line = effect.name, effect.sources, effect.line
        if not sources or ("src0_sel" in line.any_modifiers and not name.startswith("v_cvt")):
            return None
        if MOVES.match(name):
            if name == "s_movk_i32" and not sources[0].source:
                return e.constant((int(sources[0].number) & 0xFFFF ^ 0x8000) - 0x8000 & WORD)
            if place and not sources[0].registers:
                return Estimate()
            x = self._raw(step, sources[0], place, HIGH_HALF if sources[0].is_high else WORD)
            return x._replace(bits=None) if name.endswith("b16") else x
        if name == "v_pk_mov_b32" and len(sources) == 2:
            return self._raw(step, sources[min(place, 1)], line.flag("op_sel", place))
        if "_swap_" in name:
            return e.either(
                [self._raw(step, each) for each in (sources if "lane" in name else [sources[place - 1]])]
            )
        if name.startswith(LANE_MOVES):
            return self._raw(step, sources[-1 if name.startswith("ds_") else 0])
        if name.startswith(("v_cndmask", "s_cselect")) and len(sources) >= 2:
            return self._selected(step, effect, place)
        if name in ("v_bfrev_b32", "s_brev_b32") and (bits := self.known_bits(step, sources[0])) is not None:
            return e.constant(int(f"{bits:032b}"[::-1], 2))
        if name.startswith(("v_pack_b32_f16", "s_pack_", "v_perm_b32")) and len(sources) >= 2:
            return self._packed_halves(step, effect)
        if name == "v_bfi_b32" and len(sources) == 3 and self.known_bits(step, sources[0]) == 0x7FFFFFFF:
            x = self._float(step, sources[1], F32)  # with the sign of another value
            return x._replace(low=-x.reach, high=x.reach, base=0, peak=None, bits=None)
        if name == "v_add3_u32" and len(sources) == 3 and self.known_bits(step, sources[2]) == 0x7FFF:
            floats = [x for each in sources[:2] if (x := self._raw(step, each)).width == 32]
            return floats[0]._replace(bits=None) if len(floats) == 1 else None  # it is rounded to bf16
        if name[2:] in ("and_b32", "xor_b32", "lshlrev_b32", "lshrrev_b32", "lshl_b32", "lshr_b32"):
            return self._masked(step, effect) if len(sources) == 2 else None
        return None

    def _packed_halves(self, step: int, effect: Effect) -> Estimate | None:
        halves = [self._raw(step, each) for each in effect.sources[:2]]
        if effect.name == "v_perm_b32":
            selector = self.known_bits(step, effect.sources[-1]) or 0
            pairs = selector & LOW_HALF, selector >> 16
            if not all(pair in (0x100, 0x302, 0x504, 0x706, 0xC0C) for pair in pairs):
                return None
            halves = [e.number(0.0) if pair == 0xC0C else halves[pair < 0x400] for pair in pairs]
            if pairs[0] == 0xC0C:
                return halves[1]._replace(width=32, bits=None)
        return None if any(each.bits for each in halves) else e.either([x._replace(width=16) for x in halves])

    def _masked(self, step: int, effect: Effect) -> Estimate | None:
        """A bf16 widens and narrows by shifts and masks, and a sign changes by them."""
        operation, (data, other) = effect.name[2:-4], effect.sources
        if "rev" in operation or ("sh" not in operation and self.known_bits(step, data) is not None):
            data, other = other, data
        case = operation.removesuffix("rev"), self.known_bits(step, other)
        x = self._raw(step, data, 0, _HALVES_READ.get(case, WORD))
        if x.bits is not None:
            return None
        match case:
            case ("lshl", 16) if x.width != 32:
                return x._replace(width=32)
            case ("and", 0xFFFF0000):
                return x._replace(width=32)
            case ("lshr", 16):
                return x._replace(width=16)
            case ("and", 0xFFFF) if x.width != 32:
                return x._replace(width=16)
            case ("and", 0x7FFFFFFF) | ("and", 0x7FFF0000):
                return e.magnitude(x)._replace(width=32)
            case ("and", 0x7FFF) | ("and", 0x7FFF7FFF) if x.width != 32:
                return e.magnitude(x)._replace(width=16)
            case ("xor", 0x80000000):
                return e.scaled(x, -1)
        return None

    def _selected(self, step: int, effect: Effect, place: int) -> Estimate:
        operands = effect.sources[:2]
        arms = [self._raw(step, each, place) for each in operands]
        fmt = F16 if any(each.width == 16 for each in arms) else F32
        if any(each.absolute or each.negate or each.is_high for each in operands) or fmt is F16:
            arms = [self._float(step, each, fmt, place)._replace(width=fmt.width) for each in operands]
        if not effect.sources[2:] or not effect.sources[2].registers:
            return e.either(arms)
        mask = self.flow.value(effect.sources[2].registers[0], step)
        tested = self._solver.read(mask).loads
        chosen = e.either(
            [self._if(mask, x, bool(index), step) if x.loads & tested else x for index, x in enumerate(arms)]
        )
        return chosen._replace(loads=chosen.loads | tested) if chosen.origin is not Origin.LOADED else chosen

    def _if(self, mask: Value, x: Estimate, holds: bool, step: int) -> Estimate:
        """What is left of a value where a comparison of its data holds, or fails."""
        undecided = x._replace(origin=Origin.UNKNOWN)
        compare = self.flow.writer(mask)
        if not compare or not (found := _COMPARISON.match(compare.name)) or len(compare.sources) != 2:
            return undecided
        relation, holds = found[2], holds != bool(found[1])
        left, right = (self._float(mask.step, each, _FORMATS[found[3]]) for each in compare.sources)
        if relation in ("o", "u"):
            is_nan = holds == (relation == "u") and left.loads == x.loads and right.base in (0, left.base)
            return e.NO_NUMBER if is_nan else x
        if left.base != x.base:
            left, right = right, left
            relation = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}.get(relation, relation)
        if left.base != x.base or not left.gain or not x.gain:
            return undecided
        if relation == "class":
            classes = self.known_bits(mask.step, compare.sources[1])
            finite = None if classes is None else (classes if holds else ~classes) & _FINITE_CLASSES
            return x if finite == _FINITE_CLASSES else e.NO_NUMBER if finite == 0 else undecided
        if right.low > right.high:  # Inf
            is_infinite = holds == (relation in ("eq", "ge", "gt"))
            return undecided if not left.is_magnitude else e.NO_NUMBER if is_infinite else x
        if not right.is_constant or (x.is_magnitude and not left.is_magnitude):
            return undecided
        if relation in ("eq", "lg"):
            return x if holds == (relation == "lg") else undecided
        ratio, is_below = x.gain / left.gain, holds == (relation in ("lt", "le"))
        edge = right.low * ratio
        if left.is_magnitude:
            if not is_below or left.gain < 0:
                return x if left.gain > 0 else undecided
            limited = e.within(x, -abs(edge), abs(edge))
        else:
            limited = e.within(x, -math.inf, edge) if is_below == (ratio > 0) else e.within(x, edge, math.inf)
        is_cut = (limited.high < x.high and limited.high > 0) or (limited.low > x.low and limited.low < 0)
        return limited._replace(limits=x.limits | {Limit(abs(edge), step)}) if is_cut else limited

    def _computed(self, step: int, effect: Effect, place: int) -> Estimate | None:
        name, line = effect.name, effect.line
        if action := effect.convert:
            if action.result_format.width < 16:
                return None
            own = [self.narrowed(step, each) for each in action.elements if each.result_offset // 32 == place]
            return e.either(own)._replace(width=action.result_format.width, bits=None)
        if "_cvt_" in name:
            return self._other_conversion(step, effect)
        if "_mix" in name and len(effect.sources) == 3:
            one, other, addend = (
                self._float(
                    step, each, F16 if line.flag("op_sel_hi", index) else F32, 0, line.flag("op_sel", index)
                )
                for index, each in enumerate(effect.sources)
            )
            result = e.total(e.product(one, other, step), addend)._replace(width=int(name[-2:]), bits=None)
            return result if "bf16" not in name else None
        if not (found := _FLOAT.match(name)):
            return None
        fmt, results = _FORMATS[found[3]], []
        for half in (0,) if found[1] != "pk_" else (place,) if fmt is F32 else (0, 1):
            sources = [self._source(step, effect, index, fmt, half) for index in range(len(effect.sources))]
            if (x := _arithmetic(found[2], sources, effect, step)) is None:
                return e.unknown(sources)._replace(width=fmt.width)
            results.append(x._replace(width=fmt.width, bits=None))
        return e.either(results)

    def _source(self, step: int, effect: Effect, index: int, fmt: Format, half: int) -> Estimate:
        line, operand = effect.line, effect.sources[index]
        if not line.any_modifiers and not half:
            return self._float(step, operand, fmt)
        is_high = line.flag("op_sel_hi", index, True) if half else line.flag("op_sel", index)
        is_high = is_high or line.any_modifiers.get(f"src{index}_sel") == "WORD_1"
        x = self._float(step, operand, fmt, is_high and fmt is F32, is_high and fmt is not F32)
        return _modified(x, False, line.flag("neg_hi" if half else "neg_lo", index))

    def _other_conversion(self, step: int, effect: Effect) -> Estimate | None:
        kind = effect.name.partition("_cvt_")[2]
        if kind.endswith("f16_f32") and effect.sources:
            return e.either([self._float(step, each, F32) for each in effect.sources])._replace(
                width=16, bits=None
            )
        if kind.endswith("f32_f16") and effect.sources:
            return self._float(step, effect.sources[0], F16, 0, "hi" in kind)._replace(width=32, bits=None)
        if not effect.sources or not effect.sources[0].registers:
            return None
        source = self.flow.value(effect.sources[0].registers[0], step)
        writer = self.flow.writer(source)
        load = transfer_of(writer.name) if writer and writer.access is Access.LOAD else None
        selects_byte = effect.line.any_modifiers.get("src0_sel", "").startswith("BYTE")
        is_byte = selects_byte or (load and load.size == 1 and load.half is None)
        is_signed = effect.sources[0].sign_extend if selects_byte else load and load.signed
        if kind == "off_f32_i4":
            low, high = -0.5, 0.4375
        elif kind == "f32_i32" and is_byte and is_signed:
            low, high = -128, 127
        elif kind.startswith("f32_ubyte") or (kind in ("f32_i32", "f32_u32") and is_byte and not is_signed):
            low, high = 0, 255
        else:
            return None
        return e.bounded(low, high, self._raw(step, effect.sources[0]))._replace(width=32)

    def _with_scale(self, step: int, action: Convert, x: Estimate) -> Estimate:
        """Only the scale's exponent counts, so one from a maximum may be half of what it seems."""
        assert action.scale is not None
        scale = self._raw(step, self.flow.effects[step].sources[action.scale])
        if scale.bits is not None and action.statement.instruction.sources[action.scale].format == "f32":
            exponent = (scale.bits >> 23 & 0xFF) - SCALE_BIAS
            return e.scaled(x, 2.0 ** (-exponent if action.narrows else exponent))
        is_loaded = x.origin is scale.origin is Origin.LOADED and scale.base < 0
        return Estimate(origin=Origin.LOADED if is_loaded else Origin.UNKNOWN, loads=x.loads | scale.loads)


def _modified(x: Estimate, absolute: bool, negate: bool) -> Estimate:
    x = e.magnitude(x) if absolute else x
    return e.scaled(x, -1) if negate else x


def _arithmetic(operation: str, sources: list[Estimate], effect: Effect, step: int) -> Estimate | None:
    if _EXTREMES.fullmatch(operation) and len(sources) > 1:
        if len(set(effect.sources)) == 1 and not effect.line.any_modifiers:  # it only makes a NaN quiet
            return sources[0]
        picks = [e.larger if each == "max" else e.smaller for each in re.findall("min|max", operation)]
        pairs = zip(picks * 2, sources[1:], strict=False)
        return reduce(lambda x, pair: pair[0](x, pair[1], step), pairs, sources[0])
    if _ARITIES.get(operation) != len(sources):
        return None
    match operation:
        case "add":
            return e.total(*sources)
        case "sub" | "subrev":
            x, y = sources if operation == "sub" else reversed(sources)
            return e.total(x, e.scaled(y, -1))
        case "mul":
            return e.product(sources[0], sources[1], step)
        case "med3":
            return e.median(sources, step)
        case "div_fixup":  # the last step of a division, which gets the divisor and the dividend
            return e.product(sources[2], e.reciprocal(sources[1]), step)
        case "rcp":
            return e.reciprocal(sources[0])
        case "exp":
            return e.exponential(sources[0])
        case "sin" | "cos":
            return e.bounded(-1, 1, sources[0], Origin.FIXED)
    return e.total(e.product(sources[0], sources[1], step), sources[2])


def _stored_together(values: list[Estimate]) -> Estimate:
    """A load from LDS or the stack may get any value that was stored there, but most likely not all."""
    values = [each._replace(base=0, gain=1.0, is_magnitude=False) for each in values if each.low <= each.high]
    if not values:
        return e.NO_NUMBER
    x = e.either(values)
    if len({(each.low, each.high, each.origin) for each in values}) == 1:
        return x
    peak = e.either([each for each in values if each.peak] or [x]).peak
    return x._replace(origin=Origin.UNKNOWN, limits=frozenset(), peak=peak)
