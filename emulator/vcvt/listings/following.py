"""Runs an excerpt in one lane, on values as people write them, and finds what to warn of."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import islice
from operator import or_

import numpy as np

from vcvt.errors import VcvtError
from vcvt.isa import EACH_BYTE, F32, WORD, Rules
from vcvt.listings.excerpt import Excerpt
from vcvt.listings.given import Place, given_bits, given_places
from vcvt.listings.tracing import Trace, survey, trace_program, trace_wave
from vcvt.listings.undefined import missing_waits, undefined_bits, undefined_uses
from vcvt.machine import (
    Dataflow,
    dataflow,
    input_bits,
    is_decimal,
    missing_prefix_warning,
    parse_number,
    require_clear_scale,
    value_bits,
    word_bits,
)
from vcvt.reference import Lane
from vcvt.text import listed

_MOST_WARNINGS = 10  # of one kind


@dataclass
class Run:
    excerpt: Excerpt
    trace: Trace
    numbers: dict[str, object]  # the values that were not given as text
    types: Dataflow  # how the given values are read, with those that loads take
    _again: Callable[[Rules], Mapping[str, int]]
    warnings: list[str] = field(default_factory=list)
    undefined_bits: dict[str, int] = field(default_factory=dict)

    def under(self, rules: Rules) -> Mapping[str, int]:
        """The results under other rules. Where those take another path, one that it does not write is 0."""
        return dict.fromkeys(self.trace.results, 0) | dict(self._again(rules))


def follow(
    excerpt: Excerpt,
    rules: Rules,
    mode: int,
    registers: Mapping[str, object],
    active: bool,
    read_number: Callable[[object, str], int],
) -> Run:
    """`read_number` gives the bits of a value that is no text."""
    flow = None if excerpt.needs_wave else dataflow(excerpt.program, rules)
    places = given_places(registers, excerpt)
    names = {name for place in places for name in place.registers}
    loaded: dict[str, list[int]] = {}
    if flow is None or flow.has_dpp or "exec_lo" in names:
        surveyed = survey(excerpt, rules, rules.target.waves[0], mode)
        flow, used, traced = _typed(surveyed, names), {"exec_lo", "exec_hi", *surveyed.addresses}, trace_wave
        used |= {each.register for each in surveyed.from_outside}
        loaded = _loaded_masks(surveyed, names)
    else:
        used, traced = set(), trace_program
    doubts: list[str] = []

    def read(value: object, name: str) -> int:
        if isinstance(value, str):
            bits, is_value = _read_text(value, name, flow)
            doubts.extend(_untyped_warnings(value, name, is_value, flow) if bits else ())
            width = 8 if name in flow.byte_scales else flow.input_formats.get(name, F32).width
        else:
            bits, is_value, width = read_number(value, name), isinstance(value, float | np.floating), 32
        if is_value:
            _require_whole_value(name, width, loaded.get(name, ()))
        return bits

    given = given_bits(
        {place: _across_registers(value, place, flow) for place, value in places.items()}, read
    )
    for name, masks in loaded.items():
        if name in given and name not in flow.sources:
            doubts += _cut_warnings(name, given[name], masks)
    run = partial(traced, excerpt, mode=mode, given=given, active=active)

    def again(other: Rules) -> Mapping[str, int]:
        if traced is trace_program:  # it may be long, and noting its steps takes most of the time
            return Lane(active).run(excerpt.program, other, given, mode)
        return run(other).results

    numbers = {place.registers[0]: value for place, value in places.items() if not isinstance(value, str)}
    result = Run(excerpt, run(rules), numbers, flow, again)
    used |= {*flow.sources, *flow.written}
    result.warnings += [*excerpt.warnings, *flow.warnings, *_value_warnings(places, used)]
    result.warnings += _first(doubts, "more values may be misread")
    if skipped := list(map(str, result.trace.skipped)):
        result.warnings.append(
            f"vcvt does not model matrix instructions, so it skips line {listed(_first(skipped, 'more'))}. "
            "What follows takes the values that were given to their destinations"
        )
    result.warnings += _first(missing_waits(result.trace.steps, rules.target), "more waits are missing")
    with suppress(VcvtError):  # such as a loop that those bits make endless
        ones = run(rules, unwritten=WORD)
        result.undefined_bits = undefined_bits(result.trace, ones)
        result.warnings += (
            _first(undefined_uses(result.trace, ones), "more lines use undefined bits") if active else []
        )
    return result


def _typed(surveyed: Trace, given: Iterable[str]) -> Dataflow:
    """A register's value has the type of the first load that takes it, unless the listing reads it before."""
    flow = surveyed.flow
    formats, seeds = dict(flow.input_formats), set(flow.seeds)
    scales, reached = set(flow.byte_scales), dict(flow.reached)
    for load in (each for each in surveyed.from_outside if each.name not in given):
        if load.name in formats:
            formats.setdefault(load.register, formats[load.name])
        if load.name in reached:
            reached.setdefault(load.register, reached[load.name])
        scales |= {load.register} if load.name in scales else set()
        seeds |= {load.register} if load.name in seeds else set()
    return replace(flow, input_formats=formats, seeds=seeds, byte_scales=scales, reached=reached)


def _loaded_masks(surveyed: Trace, given: Collection[str]) -> dict[str, list[int]]:
    """For each given name, the bits that each load takes of its value."""
    masks: dict[str, list[int]] = {}
    for load in surveyed.from_outside:
        name = load.name if load.name in given else load.register
        masks.setdefault(name, []).append(surveyed.load_masks.get(load.name, WORD))
    return masks


def _require_whole_value(name: str, width: int, masks: Iterable[int]) -> None:
    if (taken := min(map(int.bit_count, masks), default=32)) < min(width, 32):
        example = "0x38" if taken == 8 else "0x4000"
        raise VcvtError(
            f"{name}: a load takes only {taken} bits of it, which would cut this {width}-bit float; "
            f"write the bits that are loaded in hex, like {example}"
        )


def _cut_warnings(name: str, bits: int, masks: Collection[int]) -> Iterator[str]:
    """Nothing is lost of a negative integer, or of a code that fills the register."""
    mask = reduce(or_, masks)
    fills = bits in ((bits & 0xFF) * EACH_BYTE, (bits & 0xFFFF) * 0x00010001 if mask.bit_count() > 8 else 0)
    is_negative = mask & 1 and bits | mask >> 1 == WORD
    if bits & ~mask and not (fills or is_negative):
        yield f"{name} is {bits:#010x}, but only its bits {mask:#010x} are loaded"


def _untyped_warnings(text: str, name: str, is_value: bool, flow: Dataflow) -> Iterator[str]:
    fmt = None if name in flow.input_formats or name in flow.byte_scales else flow.reached.get(name)
    if fmt and (is_decimal(text) or (is_value and fmt != F32.name)):
        yield (
            f"{name}: {text.strip()} is read as an {'f32' if is_value else 'integer'}, but its bits reach "
            f"an operand of type {fmt} through integer instructions; write the bits in hex to be sure"
        )


def _across_registers(value: object, place: Place, flow: Dataflow) -> object:
    """A value of a type whose codes straddle registers, as the bits of its whole tuple."""
    first, count = place.registers[0], len(place.registers)
    fmt = flow.input_formats.get(first)
    if (
        not (isinstance(value, str) and fmt and 32 % fmt.width and count > 1)
        or "," in value
        or "x" in value.lower()
    ):
        return value
    try:
        return f"{value_bits(float(parse_number(value)), fmt, count):#0{2 + 8 * count}x}"
    except VcvtError as error:
        raise VcvtError(f"{first}: {error}") from None


def _read_text(text: str, name: str, flow: Dataflow) -> tuple[int, bool]:
    """Its bits, and whether they are those of a value."""
    try:
        number = parse_number(text)
        require_clear_scale(name, text, flow)
        if is_decimal(text) and name in flow.input_formats:
            number = float(text.replace("_", ""))
        return (
            (word_bits(number), False) if isinstance(number, int) else (input_bits(name, number, flow), True)
        )
    except VcvtError as error:
        raise VcvtError(f"{name}: {error}") from None


def _value_warnings(places: Mapping[Place, object], used: set[str]) -> Iterator[str]:
    for (names, _), value in places.items():
        if used.isdisjoint(names):
            yield f"the program does not use {names[0]}" + (f" to {names[-1]}" if names[1:] else "")
        if isinstance(value, str) and (warning := missing_prefix_warning(names[0], value)):
            yield warning


def _first(warnings: Iterable[str], others: str) -> list[str]:
    distinct = dict.fromkeys(warnings)
    more = len(distinct) - _MOST_WARNINGS
    return [*islice(distinct, _MOST_WARNINGS), *([f"{more:,} {others}"] if more > 0 else [])]
