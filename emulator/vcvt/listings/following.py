"""Runs an excerpt in one lane, on values as people write them, and finds what to warn of."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from vcvt.errors import VcvtError
from vcvt.isa import WORD, Rules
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
    if flow is None or flow.has_dpp or "exec_lo" in names:
        surveyed = survey(excerpt, rules, rules.target.waves[0], mode)
        flow, used, traced = _typed(surveyed, names), {"exec_lo", "exec_hi", *surveyed.addresses}, trace_wave
        used |= {each.register for each in surveyed.from_outside}
    else:
        used, traced = set(), trace_program
    given = given_bits(
        {place: _across_registers(value, place, flow) for place, value in places.items()},
        lambda value, name: (
            _read_text(value, name, flow) if isinstance(value, str) else read_number(value, name)
        ),
    )
    run = partial(traced, excerpt, mode=mode, given=given, active=active)

    def again(other: Rules) -> Mapping[str, int]:
        if traced is trace_program:  # it may be long, and noting its steps takes most of the time
            return Lane(active).run(excerpt.program, other, given, mode)
        return run(other).results

    numbers = {place.registers[0]: value for place, value in places.items() if not isinstance(value, str)}
    result = Run(excerpt, run(rules), numbers, again)
    used |= {*flow.sources, *flow.written}
    result.warnings += [*excerpt.warnings, *flow.warnings, *_value_warnings(places, used)]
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
    for load in (each for each in surveyed.from_outside if each.name not in given):
        if load.name in formats:
            formats.setdefault(load.register, formats[load.name])
        seeds |= {load.register} if load.name in seeds else set()
    return replace(flow, input_formats=formats, seeds=seeds)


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


def _read_text(text: str, name: str, flow: Dataflow) -> int:
    try:
        number = parse_number(text)
        if is_decimal(text) and name in flow.input_formats:
            number = float(text.replace("_", ""))
        return word_bits(number) if isinstance(number, int) else input_bits(name, number, flow)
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
