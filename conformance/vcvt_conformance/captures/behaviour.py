"""Says how a capture's plain fp8 and bf8 conversions behave, and which known target is nearest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import NamedTuple

import numpy as np

from vcvt.isa import (
    DEFAULT_MODE,
    F32,
    FP16_OVFL,
    RULES,
    TARGETS,
    Format,
    Instruction,
    Rule,
    Specials,
    Target,
    ones,
    rules_for,
)
from vcvt.machine import Convert, bind, code_text
from vcvt_conformance.captures.reading import Capture
from vcvt_conformance.casts import Inputs, SweptElement, Values, swept_element
from vcvt_conformance.code_arrays import Flags, Integers, is_inf, is_nan, places, unsigned
from vcvt_conformance.diagnosis import (
    CHOICES,
    ROUNDINGS,
    Behaviour,
    fit,
    read_widening,
    sample,
    trait_text,
    usual_behaviour,
    with_trait,
)
from vcvt_conformance.evidence import ChoiceTable, Observation
from vcvt_vectors.format import Group, Span, Sweep, VectorFile

_ODD_FORMS = ("sdwa-mismatch", "clamp-omod", "plain-widen")  # their probes may convert something else


class Nearness(NamedTuple):
    cases: int
    differing: dict[Target, int]  # the nearest first
    lacking: dict[Target, set[str]]  # the recorded instructions that a target does not have

    @property
    def nearest(self) -> list[Target]:
        """Several where they tie. None where no target gives even half of the cases."""
        fewest = min(self.differing.values())
        tied = [target for target, count in self.differing.items() if count == fewest < self.cases / 2]
        # One that lacks a recorded instruction is not as near as one that has them all.
        return [target for target in tied if not self.lacking[target]] or tied


def telling_rules() -> list[Rule]:
    """Those on which two targets' models differ."""
    return [
        rule
        for rule in RULES.values()
        if len({rule.default(target) for target in TARGETS if target.name in rule.targets}) > 1
    ]


def _measure_nearness(files: list[VectorFile], model: Target) -> Nearness:
    """Each target's rules run on the capture's own assembly, which another family might not accept."""
    rules, cases = rules_for(model), list[Observation]()
    recorded: set[Instruction] = set()
    for group in (group for file in files if file.model is model for group in file.groups):
        actions = [each for each in bind(group.program, rules) if isinstance(each, Convert)]
        instructions = {action.statement.instruction for action in actions}
        recorded |= instructions
        is_common = all(each.exists_on(target) for each in instructions for target in TARGETS)
        if is_common and not any(action.refusal for action in actions):
            cases += [Observation.of_case(group, case, rules) for case in group.cases if not case.unstable]

    table = ChoiceTable(cases)
    counts = {
        target: len(cases) - len(table.fitting({rule.name: rule.default(target) for rule in telling_rules()}))
        for target in TARGETS
    }
    return Nearness(
        len(cases),
        dict(sorted(counts.items(), key=lambda item: item[1])),
        {target: {each.name for each in recorded if not each.exists_on(target)} for target in TARGETS},
    )


class Conversion(Enum):
    NEAREST = "Narrowing"
    STOCHASTIC = "Stochastic narrowing"
    WIDENING = "Widening"


class Traits(NamedTuple):
    """How one kind of conversion treats fp8, or bf8."""

    instructions: list[str]  # those that they were read from
    is_recorded: bool = True  # enough of it to show a format
    format: Format | None = None  # None where none fits
    findings: Mapping[str, str] = {}  # by trait, in the words of a diagnosis


class ChipBehaviour(NamedTuple):
    traits: dict[Conversion, dict[str, Traits]]  # by `fp8` or `bf8`
    nearness: Nearness | None  # None where no target has its instructions

    @property
    def formats(self) -> list[Format]:
        found = (each.format for traits in self.traits.values() for each in traits.values())
        return list(dict.fromkeys(filter(None, found)))


def fit_behaviour(capture: Capture) -> ChipBehaviour:
    """The traits use no target's model."""
    traits: dict[Conversion, dict[str, Traits]] = {kind: {} for kind in Conversion}
    for kind, name, samples in _gather(capture.files):
        traits[kind][name] = (
            _widening_traits(samples)
            if kind is Conversion.WIDENING
            else _narrowing_traits(samples, kind is Conversion.STOCHASTIC)
        )
    return ChipBehaviour(traits, _measure_nearness(capture.files, capture.target) if capture.target else None)


class _Samples(NamedTuple):
    """Recorded results, with a column for each thing that they depend on."""

    source: Format
    result: Format
    instructions: list[str]
    bits: Integers
    results: Integers
    seeds: Integers
    clamped: Flags  # by FP16_OVFL


def _gather(files: Iterable[VectorFile]) -> Iterator[tuple[Conversion, str, _Samples]]:
    pools: dict[tuple[Conversion, str], list[tuple[SweptElement, Group, Sweep]]] = defaultdict(list)
    for group in (group for file in files for group in file.groups if _is_plain(group)):
        for part, sweep in _as_sweeps(group):
            swept = swept_element(part, sweep)
            if swept and _is_unmodified(swept):
                source = swept.inputs.source
                narrow = min(source, swept.result, key=lambda fmt: fmt.width)
                narrowing = Conversion.NEAREST if swept.seed is None else Conversion.STOCHASTIC
                kind = Conversion.WIDENING if source is narrow else narrowing
                pools[kind, narrow.name[:3]].append((swept, part, sweep))
    for kind, name in sorted(pools, key=lambda key: key[1], reverse=True):
        # The forms for f16 count only where there is none for f32.
        widest = max(swept.inputs.source.width + swept.result.width for swept, *_ in pools[kind, name])
        pool = [
            each for each in pools[kind, name] if each[0].inputs.source.width + each[0].result.width == widest
        ]
        swepts, rows = [each[0] for each in pool], [_rows(*each) for each in pool]
        instructions = sorted({each.name for each in swepts})
        bits, results, seeds, clamped = np.unique(np.concatenate(rows), axis=0).T
        source, result = swepts[0].inputs.source, swepts[0].result
        yield kind, name, _Samples(source, result, instructions, bits, results, seeds, clamped != 0)


def _is_plain(group: Group) -> bool:
    flow = group.flow
    widths = {fmt.width for fmt in (*flow.input_formats.values(), *flow.output_formats.values())}
    return (
        8 in widths
        and group.mode in (DEFAULT_MODE, DEFAULT_MODE | FP16_OVFL)
        and group.probe not in _ODD_FORMS
        and not group.partial_wave
    )


def _is_unmodified(swept: SweptElement) -> bool:
    return not (swept.inputs.absolute or swept.inputs.negate or swept.clamp or "scale" in swept.options)


def _as_sweeps(group: Group) -> Iterator[tuple[Group, Sweep]]:
    """A case becomes a sweep of one input, for each element that it may convert."""
    if group.sweep:
        yield group, group.sweep
    for case in group.cases:
        if case.unstable or group.lanes(case) > 1 or group.match_of(case) != "bits":
            continue
        given, results = group.inputs_of(case), [case.outputs.get(name) for name in group.flow.result]
        words = [each for each in results if isinstance(each, int)]
        single = replace(group, inputs=given, masks={**group.masks, **case.masks})
        for name, fmt in group.flow.input_formats.items() if words == results else ():
            if fmt is F32 and isinstance(bits := given.get(name), int):
                yield single, Sweep(name, 32, 0, bits, bits, ((bits, *words),))


def _rows(swept: SweptElement, group: Group, sweep: Sweep) -> Integers:
    """Both ends of each run, and the inputs at which another behaviour would end one."""
    table, span = swept.runs(sweep), Span(sweep.first, sweep.last)
    if sweep.size <= ones(8) + 1:
        bits: Integers = np.arange(span.first, span.last + 1)
    else:
        telling = sample(swept.inputs, span, [usual_behaviour(swept.cast(table.at))])
        bits = np.concatenate([table.starts, sweep.run_ends, telling])
    for low, high in sweep.unstable:
        bits = bits[(bits < low) | (bits > high)]
    columns = np.broadcast_arrays(bits, table.at(bits), swept.seed or 0, group.mode != DEFAULT_MODE)
    return np.stack(columns, axis=1).astype(np.int64)


NOT_RECORDED = "not recorded"
_MOST_CODES = 3
_TRAITS = {
    "rounding": "Rounding",
    "subnormal_rounding": "Rounding of subnormals",
    "carry": "Carry",
    "underflow": "Underflow",
    "flips_underflow": "Sign of underflow",
    "flips_zero": "Negative zero",
    "overflow_test": "Test for overflow",
}
_IN_FULL = {
    **dict.fromkeys(("top-bits", "low-bits"), "{} below the last kept bit, and truncates"),
    **dict.fromkeys(("all-bits", "wide-seed"), "adds the seed's top bits and truncates, but {}"),
}
_ONLY_IF_ODD = ("subnormal_rounding", "carry")


def _narrowing_traits(samples: _Samples, is_stochastic: bool) -> Traits:
    source = samples.source
    plain = (unsigned(samples.bits, source) <= source.max_code) & ~samples.clamped
    bits, results = samples.bits[plain], samples.results[plain]
    values = Inputs(source).decode(bits)
    place = places(values.magnitude, samples.result)
    if not ((place >= (1 << samples.result.mantissa_bits)) & (values.magnitude < 128)).any():
        return Traits(samples.instructions, is_recorded=False)
    seeds, rounding = (samples.seeds[plain], "top-bits") if is_stochastic else (None, "nearest")
    start = Behaviour(source.mantissa_bits, seeds, samples.result, rounding=rounding)
    if not (best := fit(start, Inputs(source), bits, results)):
        return Traits(samples.instructions)
    traits = {"Scale": trait_text(best, "shift")} if best.shift else {}
    for trait, label in _TRAITS.items():
        if trait not in _ONLY_IF_ODD or getattr(best, trait) != getattr(start, trait):
            traits[label] = _trait(best, trait, source, values)
    if is_stochastic and ROUNDINGS[best.rounding].takes_seed:
        traits["Seed bits"] = f"{best.seed_bits}, for a normal result"
    right = int((best.results(values) == results).sum())
    traits |= dict(_special_results(samples, best.format)) | _fit(right, bits.size)
    return Traits(samples.instructions, format=best.format, findings=traits)


def _widening_traits(samples: _Samples) -> Traits:
    if not samples.bits.size:
        return Traits(samples.instructions, is_recorded=False)
    source, result = samples.source, samples.result
    reading = read_widening(Inputs(source), source, result, samples.bits, samples.results)
    if reading is None:
        return Traits(samples.instructions)
    fmt, negative = reading.source, samples.bits >= reading.source.magnitudes
    faults = [cause.wording for where, cause in reading.faults("it") if where.any()]
    traits = {
        "Values": "exact" if reading.is_right.all() else "; ".join(faults) or "some are not exact",
        "NaN": _codes(samples.results, is_nan(samples.bits, fmt), negative, result),
    }
    if fmt.specials is Specials.IEEE:
        traits["Inf"] = _codes(samples.results, is_inf(samples.bits, fmt), negative, result)
    traits |= _fit(int(reading.is_right.sum()), samples.bits.size)
    return Traits(samples.instructions, format=fmt, findings=traits)


def _fit(right: int, tried: int) -> dict[str, str]:
    return {"This account fits": f"{'all' if right == tried else f'{right:,} of'} {tried:,} sampled results"}


def _trait(best: Behaviour, trait: str, source: Format, values: Values) -> str:
    """A choice is stated only if the samples tell it from the others."""
    predicted = best.results(values)
    rivals = [each for each in _rivals(best, trait, source) if (each.results(values) == predicted).all()]
    if len(rivals) > 1:
        return f"cannot tell: {len(rivals) + 1} behaviours give the recorded results"
    words = [_words(each, trait) for each in (best, *rivals)]
    return f"cannot tell: it {words[0]}, or it {words[1]}" if rivals else words[0]


def _rivals(best: Behaviour, trait: str, source: Format) -> Iterator[Behaviour]:
    """Those that some input could tell from it, in this format."""
    usual = Behaviour(best.precision, None, best.format, overflow=best.overflow)
    bits = sample(Inputs(source), Span(0, ones(source.width)), [usual])
    values = Inputs(source).decode(bits[unsigned(bits, source) <= source.max_code])
    own = with_trait(usual, trait, getattr(best, trait)).results(values)
    for choice in CHOICES[trait]:
        if "rounding" in trait:
            is_possible = isinstance(choice, str) and (
                best.seed is not None or not ROUNDINGS[choice].takes_seed
            )
        else:
            is_possible = not np.array_equal(with_trait(usual, trait, choice).results(values), own)
        if is_possible and choice != getattr(best, trait):
            yield with_trait(best, trait, choice)


def _words(behaviour: Behaviour, trait: str) -> str:
    if "rounding" not in trait:
        return trait_text(behaviour, trait)
    name = getattr(behaviour, trait)
    return _IN_FULL.get(name, "{}").format(ROUNDINGS[name].words)


def _special_results(samples: _Samples, fmt: Format) -> Iterator[tuple[str, str]]:
    """These are read off the record, and not fitted."""
    values, bits = Inputs(samples.source).decode(samples.bits), samples.bits
    nan, infinite = is_nan(bits, samples.source), is_inf(bits, samples.source)
    huge = (places(values.magnitude, fmt) >= fmt.max_code + 1) & ~nan & ~infinite
    codes = partial(_codes, samples.results, negative=values.negative, fmt=fmt)
    for label, where in (("Overflow", huge), ("Inf", infinite)):
        yield label, codes(where & ~samples.clamped)
        if not samples.instructions[0].startswith("cvt."):  # NVIDIA has no MODE
            yield f"{label}, with FP16_OVFL", codes(where & samples.clamped)
    yield "NaN", codes(nan)


def _codes(results: Integers, where: Flags, negative: Flags, fmt: Format) -> str:
    def text(side: Flags) -> str:
        codes = np.unique(results[where & side]).tolist()
        if len(codes) > _MOST_CODES:
            return f"{len(codes):,} different results"
        return " or ".join(code_text(code, fmt) for code in codes)

    plus, minus = text(~negative), text(negative)
    if plus == minus:
        return f"{plus}, for either sign" if plus else NOT_RECORDED
    if plus and minus:
        return f"{plus}; if negative, {minus}"
    if fmt.width > 8:  # FNUZ has only one NaN
        return plus or minus
    return f"{plus or minus} if {'positive' if plus else 'negative'}; the other sign is {NOT_RECORDED}"
