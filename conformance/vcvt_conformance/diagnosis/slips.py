"""Faults around the arithmetic: in what a conversion reads, where it writes, and in which lanes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from vcvt.asm import Program
from vcvt.isa import (
    CONTROLS,
    DEFAULT_MODE,
    F32,
    F32_EXPONENT,
    FP16_OVFL,
    WORD,
    ScalePlace,
    find_control,
    ones,
)
from vcvt.machine import NAN_SCALE, SCALE_BIAS, Convert, Element, Wave, bind
from vcvt.reference import ConvertTrace, Lane


class Conversion(NamedTuple):
    """A program's last conversion in one lane, with all that it reads."""

    action: Convert
    meant: Convert  # the action before any slip
    sources: Sequence[Sequence[int]]
    old: Sequence[int]
    mode: int
    wave: Wave | None = None  # where EXEC, DPP or scale_sel sets its lanes apart
    lane: int = 0
    lanes: Mapping[int, Sequence[int]] = {}  # by source, the first register of every lane, where they differ
    rescaled: Callable[[int], int] | None = None  # what a slip makes of the scale's exponent

    def _read(self, source: int, lane: int | None) -> int:
        """None reads zero."""
        if lane is None:
            return 0
        return self.lanes[source][lane] if source in self.lanes else self.sources[source][0]

    @property
    def exponent(self) -> int:
        """Of this lane's scale, before `rescaled`."""
        place, index = self.action.scale_place, self.action.scale or 0
        if not (self.wave and place.differs_by_lane):
            return place.exponent(self.sources[index][0])
        word = self._read(index, self.wave.scale_lanes(place)[self.lane])
        return (word >> place.offsets[self.lane // 16]) & 0xFF

    def run(self) -> tuple[Sequence[int], ConvertTrace | None]:
        """The destination, and how it came about unless the lane is not written."""
        sources, lane = list(self.sources), Lane()
        if self.wave:
            route = self.wave.route(self.action.dpp)
            if not route.written[self.lane]:
                return self.old, None
            if self.action.dpp:
                sources[0] = [self._read(0, route.sources[self.lane])]
        if (index := self.action.scale) is not None:
            exponent = self.rescaled(self.exponent) if self.rescaled else self.exponent
            offset = self.action.scale_place.offsets[0]
            sources[index] = [sources[index][0] & ~(0xFF << offset) | exponent << offset]
        return lane.convert(self.action, sources, self.old, self.mode), lane.trace[0]

    def with_action(self, **changes: Any) -> "Conversion":
        is_same = all(getattr(self.action, name) == value for name, value in changes.items())
        return self if is_same else self._replace(action=replace(self.action, **changes))


Change = Callable[[Conversion], Conversion]  # it gives back the same object where it changes nothing


class Slip(NamedTuple):
    kind: str
    words: str  # a predicate, with {other} for the side that does not slip
    change: Change


def slips_of(conversion: Conversion) -> Iterator[Slip]:
    """Those that could act on it. Of two that give the same results, the first is named."""
    action = conversion.meant
    yield from _selector_slips(action)
    yield from _OPERAND_SLIPS
    yield from _SCALE_SLIPS if action.scale is not None else ()
    yield from _SCALE_SEL_SLIPS if action.statement.encoding.scale_bits else ()
    yield from _SEED_SLIPS if action.seed is not None and len(action.elements) > 1 else ()
    yield from _MODE_SLIPS
    if conversion.wave:
        yield Slip("exec", "writes inactive lanes", _activate)
        yield from _dpp_slips(action, conversion.wave)


def _selector_slips(action: Convert) -> Iterator[Slip]:
    instruction, first = action.statement.instruction, action.elements[0]
    for verb, width, start, change in (
        ("reads its source", instruction.sources[0].width, first.source_offset, _read_from),
        ("writes its result", instruction.result.width, first.result_offset, _write_from),
    ):
        for other in range(0, 33 - width, 8) if width < 32 else ():
            words = f"{verb} from byte {other // 8} on, where {{other}} starts at byte {start // 8}"
            yield Slip("selector", words, partial(change, start, other))


def _each_element(change: Callable[[Convert, Element, int], dict[str, Any]]) -> Change:
    """`change` gives new fields for an element, from its action, itself and its index."""

    def changed(conversion: Conversion) -> Conversion:
        action = conversion.action
        elements = (replace(each, **change(action, each, at)) for at, each in enumerate(action.elements))
        return conversion.with_action(elements=tuple(elements))

    return changed


def _read_from(start: int, other: int, conversion: Conversion) -> Conversion:
    def moved(action: Convert, each: Element, _: int) -> dict[str, Any]:
        return {"source_offset": (each.source_offset - action.elements[0].source_offset + other) % 32}

    return (
        _each_element(moved)(conversion)
        if conversion.meant.elements[0].source_offset == start
        else conversion
    )


def _write_from(start: int, other: int, conversion: Conversion) -> Conversion:
    def moved(action: Convert, each: Element, _: int) -> dict[str, Any]:
        return {
            "result_offset": each.result_offset - min(one.result_offset for one in action.elements) + other
        }

    if conversion.meant.elements[0].result_offset != start:
        return conversion
    if conversion.action.kept_mask not in (0, WORD):
        written = ones(conversion.action.statement.instruction.result.width) << other
        conversion = conversion.with_action(kept_mask=WORD & ~written)
    return _each_element(moved)(conversion)


def _keeping(mask: int, conversion: Conversion) -> Conversion:
    is_partial = conversion.action.statement.instruction.result.width < 32
    return conversion.with_action(kept_mask=mask) if is_partial else conversion


def _first_element(action: Convert, each: Element, _: int) -> dict[str, Any]:
    return vars(action.elements[0]) | {"result_offset": each.result_offset}


def _not_interleaved(action: Convert, each: Element, index: int) -> dict[str, Any]:
    data = action.statement.instruction.data_sources
    source, place = divmod(index, len(action.elements) // len(data))
    return {} if len(data) == 1 else {"source": data[source], "source_offset": place * F32.width}


def _swap_operands(conversion: Conversion) -> Conversion:
    first, *others = conversion.sources
    if not others or len(first) != len(others[0]):
        return conversion
    return conversion._replace(sources=[others[0], first, *others[1:]])


def _zero_scalars(conversion: Conversion) -> Conversion:
    operands = zip(conversion.sources, conversion.action.statement.sources, strict=True)
    sources = [words if source.is_vgpr else [0] * len(words) for words, source in operands]
    return conversion if sources == conversion.sources else conversion._replace(sources=sources)


def _zero_result(conversion: Conversion) -> Conversion:
    return conversion.with_action(elements=())


def _modifier_slip(words: str, change: Callable[[Element, Element], tuple[bool, bool]]) -> Slip:
    """`change` gives an element's abs and neg, from it and the first element."""

    def fields(action: Convert, each: Element, _: int) -> dict[str, Any]:
        return dict(zip(("absolute", "negate"), change(each, action.elements[0]), strict=True))

    return Slip("modifiers", words, _each_element(fields))


def _order_slip(words: str, place: Callable[[int, int], int]) -> Slip:
    """Of more than a pair. `place` gives an element's place, from its index and their count."""

    def fields(action: Convert, _: Element, index: int) -> dict[str, Any]:
        count = len(action.elements)
        return {"result_offset": action.elements[place(index, count)].result_offset} if count > 2 else {}

    return Slip("element-order", words, _each_element(fields))


_OPERAND_SLIPS = (
    Slip("kept-bits", "zeroes the bits of the destination that {other} keeps", partial(_keeping, 0)),
    Slip("kept-bits", "ORs its result into the old destination", partial(_keeping, WORD)),
    Slip(
        "element-order",
        "gives the elements in reverse order",
        _each_element(lambda action, _, at: {"result_offset": action.elements[~at].result_offset}),
    ),
    _order_slip("swaps the two elements of each pair", lambda at, _: at ^ 1),
    _order_slip("swaps the first half of the elements with the second", lambda at, count: at ^ (count // 2)),
    _order_slip(
        "interleaves the first half of the elements with the second",
        lambda at, count: 2 * at % count + 2 * at // count,
    ),
    Slip("element-order", "repeats the first element", _each_element(_first_element)),
    Slip(
        "element-order",
        "puts one source after the other, where {other} interleaves them",
        _each_element(_not_interleaved),
    ),
    _modifier_slip("ignores abs", lambda each, _: (False, each.negate)),
    _modifier_slip("ignores neg", lambda each, _: (each.absolute, False)),
    _modifier_slip(
        "applies neg before abs", lambda each, _: (each.absolute, each.negate and not each.absolute)
    ),
    _modifier_slip("takes abs for neg, and neg for abs", lambda each, _: (each.negate, each.absolute)),
    _modifier_slip(
        "applies the first source's abs and neg to both", lambda _, first: (first.absolute, first.negate)
    ),
    Slip("operand", "swaps its first two operands", _swap_operands),
    Slip("operand", "reads SGPRs and constants as 0", _zero_scalars),
    Slip("zero-result", "gives zero for every input", _zero_result),
)


def _scale_slip(words: str, change: Callable[[int], int]) -> Slip:
    """`change` gives the exponent field that is used, from the one that is given."""

    def changed(conversion: Conversion) -> Conversion:
        is_same = conversion.action.scale is None or change(conversion.exponent) == conversion.exponent
        return conversion if is_same else conversion._replace(rescaled=change)

    return Slip("scale", words, changed)


def _signed_scale(conversion: Conversion) -> Conversion:
    action = conversion.action
    if action.scale_place != F32_EXPONENT or not conversion.sources[action.scale or 0][0] & F32.sign_bit:
        return conversion
    return _each_element(lambda _, each, __: {"negate": not each.negate})(conversion)


_SCALE_SLIPS = (
    _scale_slip("takes a scale exponent of 0 for 2^-126", lambda field: max(field, 1)),
    _scale_slip("takes a scale exponent of 255 for a finite one", lambda field: min(field, NAN_SCALE - 1)),
    _scale_slip("ignores the scale", lambda _: SCALE_BIAS),
    _scale_slip(
        "uses the inverse of the scale", lambda field: field if field == NAN_SCALE else 2 * SCALE_BIAS - field
    ),
    Slip("scale", "uses the sign of the scale", _signed_scale),
)


def _place_slip(words: str, change: Callable[[ScalePlace], ScalePlace]) -> Slip:
    def changed(conversion: Conversion) -> Conversion:
        return conversion.with_action(scale_place=change(conversion.action.scale_place))

    return Slip("scale-sel", words, changed)


def _ignore_selector(conversion: Conversion) -> Conversion:
    meant = conversion.meant
    first = replace(meant.statement, op_sel=0)
    (action,) = bind(Program(first.target, (first,)), meant.rules)
    assert isinstance(action, Convert)
    return conversion.with_action(scale_place=action.scale_place)


_SCALE_SEL_SLIPS = (
    _place_slip("reads the scale from bits 30:23 of the lane's own register", lambda _: F32_EXPONENT),
    _place_slip("reads the scale from the lane's own register", lambda at: at._replace(row=None)),
    _place_slip("always reads the scales from lanes 0 to 15", lambda at: at._replace(row=at.row and 0)),
    _place_slip(
        "reads the scales from the other half of the wave",
        lambda at: at if at.row is None else at._replace(row=1 - at.row),
    ),
    _place_slip("always takes byte 0 of the scale", lambda at: at._replace(offsets=(0, 0))),
    _place_slip(
        "gives lanes 16 to 31 the scale's byte for lanes 0 to 15",
        lambda at: at._replace(offsets=(at.offsets[0], at.offsets[0])),
    ),
    _place_slip(
        "swaps the scale's bytes for the two halves of the wave",
        lambda at: at._replace(offsets=(at.offsets[1], at.offsets[0])),
    ),
    _place_slip(
        "counts the scale's bytes from the top",
        lambda at: at._replace(offsets=(24 - at.offsets[0], 24 - at.offsets[1])),
    ),
    Slip("scale-sel", "ignores scale_sel", _ignore_selector),
)


def _seed_slip(words: str, change: Callable[[Convert, Element, int], dict[str, Any]]) -> Slip:
    return Slip("stochastic", words, _each_element(change))


def _other_half(action: Convert, each: Element, _: int) -> dict[str, Any]:
    has_halves = any(one.seed_shift for one in action.elements)
    return {"seed_shift": 16 - each.seed_shift} if has_halves else {}


_SEED_SLIPS = (
    _seed_slip("swaps the halves of the seed", _other_half),
    _seed_slip("gives the first of each pair the seed's high half", lambda *_: {"seed_shift": 0}),
    _seed_slip(
        "gives the second of each pair the seed's low half",
        lambda action, *_: {"seed_shift": action.elements[0].seed_shift},
    ),
    _seed_slip("never steps the seed", lambda *_: {"seed_steps": 0}),
    _seed_slip("steps the seed after every element", lambda _, __, at: {"seed_steps": at}),
)


def _default_mode(field: int, conversion: Conversion) -> Conversion:
    mode = (conversion.mode & ~field) | (DEFAULT_MODE & field)
    return conversion if mode == conversion.mode else conversion._replace(mode=mode)


_MODE_SLIPS = (
    Slip("saturation", "ignores FP16_OVFL", partial(_default_mode, FP16_OVFL)),
    Slip("rounding", "ignores MODE's rounding direction", partial(_default_mode, 0x0F)),
    Slip("flushed-subnormals", "keeps the subnormals that MODE flushes", partial(_default_mode, 0xF0)),
)


def _activate(conversion: Conversion) -> Conversion:
    if not (wave := conversion.wave) or wave.is_active(conversion.lane):
        return conversion
    return conversion._replace(wave=replace(wave, exec_mask=ones(wave.size)))


def _with_dpp(conversion: Conversion, **changes: Any) -> Conversion:
    dpp = conversion.action.dpp
    return conversion.with_action(dpp=dpp and replace(dpp, **changes))


def _other_control(codes: range, first: int, conversion: Conversion) -> Conversion:
    dpp = conversion.meant.dpp
    is_meant = dpp and not dpp.is_dpp8 and dpp.control in codes
    return _with_dpp(conversion, control=dpp.control - codes[0] + first) if dpp and is_meant else conversion


def _dpp_slips(action: Convert, wave: Wave) -> Iterator[Slip]:
    if not action.dpp:
        return
    yield Slip("dpp", "ignores DPP", partial(Conversion.with_action, dpp=None))
    yield Slip("dpp", "ignores bound_ctrl", partial(_with_dpp, bound_ctrl=False))
    yield Slip("dpp", "always acts as under bound_ctrl", partial(_with_dpp, bound_ctrl=True))
    yield Slip("dpp", "ignores row_mask", partial(_with_dpp, row_mask=0xF))
    yield Slip("dpp", "ignores bank_mask", partial(_with_dpp, bank_mask=0xF))
    yield Slip("exec", "ignores fi:1", partial(_with_dpp, fetch_inactive=False))
    yield Slip("exec", "reads inactive lanes through DPP", partial(_with_dpp, fetch_inactive=True))
    if not action.dpp.is_dpp8 and (found := find_control(action.dpp.control, wave.family)):
        meant = found[0]
        codes = range(meant.first_code, meant.first_code + len(meant.arguments))
        for other in CONTROLS:
            if wave.family in other.families and len(other.arguments) == len(codes):
                words = f"takes {meant.name} for {other.name}"
                yield Slip("dpp", words, partial(_other_control, codes, other.first_code))
