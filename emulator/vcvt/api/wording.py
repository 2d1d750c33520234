"""Says, in words, why the reference model gave a result and what that rests on."""

import math
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from vcvt.api.deciding import Decision, Results
from vcvt.api.rules import STATUS_MEANINGS, rule_status
from vcvt.asm import source_text, to_text
from vcvt.isa import (
    DEFAULT_MODE,
    F32_EXPONENT,
    FP16_OVFL,
    Format,
    Rules,
    Seeds,
    Specials,
    Witness,
    path_evidence,
    rule_evidence,
)
from vcvt.machine import NAN_SCALE, SCALE_BIAS, Arithmetic, value_text
from vcvt.reference import ConvertTrace, ElementTrace, Reason, locate, random_bits, scaled_magnitude
from vcvt.text import counted, hex_text, listed

if TYPE_CHECKING:
    from vcvt.listings import Run

_UNROUNDED = (
    *(Reason.NAN, Reason.NAN_SCALE, Reason.INFINITY, Reason.INFINITY_UNDER_OVFL),
    *(Reason.FLUSHED_INPUT, Reason.WIDENED),
)
REASON_NAMES = {
    Reason.EXACT: "an exact value",
    Reason.WIDENED: "exact widening",
    Reason.NEAREST: "rounding to nearest",
    Reason.TIE: "a tie",
    Reason.STOCHASTIC: "rounding by the seed",
    Reason.STOCHASTIC_SUBNORMAL: "rounding by the seed, to a subnormal",
    Reason.DIRECTED: "rounding in MODE's direction",
    Reason.UNSIGNED_ZERO: "a negative value to +0",
    Reason.OVERFLOW: "overflow",
    Reason.NO_INFINITY: "overflow to the largest value",
    Reason.SATURATION: "overflow with FP16_OVFL",
    Reason.INFINITY: "Inf",
    Reason.INFINITY_UNDER_OVFL: "Inf with FP16_OVFL",
    Reason.NAN: "NaN",
    Reason.NO_SIGN: "a negative value in an unsigned format",
    Reason.NAN_SCALE: "a NaN scale",
    Reason.FLUSHED_INPUT: "a flushed input",
    Reason.FLUSHED_OUTPUT: "a flushed result",
}
_GRADE_WORDS = {
    "silicon": "recorded on a GPU by vcvt",
    "captured": "captured on hardware",
    "vendor-test": "expected by a test for this GPU",
}


class Section(NamedTuple):
    """A part of an explanation."""

    title: str
    rows: list[tuple[str, str]]  # a label, which may be empty, and its text


def explain_conversion(trace: ConvertTrace, by_default: bool) -> Section:
    """`by_default` is false where a rule that the user chose decides the result."""
    action = trace.action
    formats = f"{action.source_format.name} to {action.result_format.name}"
    overflow = f", FP16_OVFL={int(bool(trace.mode & FP16_OVFL))}" if action.narrows else ""
    rows = [("converts", formats + overflow)]
    if action.scale is not None:
        rows.append(("scale", _scale_text(trace)))
    for element in trace.elements:
        own = list(_element_rows(trace, element, by_default))
        # Among 32 elements, the same evidence is given once.
        rows += [row for row in own if len(trace.elements) < 3 or row[0] != "  evidence" or row not in rows]
    if action.kept_mask:
        low = action.elements[0].result_offset
        written = _bit_range(low, action.statement.instruction.result.width)
        kept = f"mask {action.kept_mask:#010x} of the old {trace.old:#010x}"
        rows.append(("kept bits", f"{kept}; only {action.destination[0]}{written} is written"))
    else:
        rows.append(("kept bits", f"none; all of {_registers_text(action.destination)} is written"))
    return Section(to_text(action.statement), rows)


def explain_prng(before: int, after: int) -> Section:
    step = "doubles it, and XORs in 0xc5 for the 1 that fell off" if before >> 31 else "doubles it"
    rows = [
        ("input", f"{before:#010x}"),
        ("  decided by", f"one step {step}"),
        ("  result", f"{after:#010x}"),
        ("  evidence", "the pseudo-code of the CDNA4 ISA guide; no hardware result"),
    ]
    return Section("v_prng_b32", rows)


def explain_decision(decision: Decision, rules: Rules) -> Section:
    rule, contradicted = decision.rule, rule_evidence(decision.rule, rules.target)["contradicted"]
    choice = rule.choice(rules[rule.name])
    rows = [("question", rule.question), (choice.name, f"{choice.meaning} (source: {choice.source})")]
    if choice.name in contradicted:
        rows += _witness_rows("contradicted by", contradicted[choice.name])
    for name, result in decision.alternatives.items():
        other = rule.choice(name)
        rows.append((name, f"{other.meaning} (source: {other.source})"))
        rows.append(("  would give", _results_text(result)))
        rows += _witness_rows("  contradicted by", contradicted.get(name, [])) or [
            ("  evidence", f"vcvt has no hardware result from {rules.target.name} that rules it out")
        ]
    status = rule_status(rule, rules)
    title = f"rule {rule.name}={choice.name}: {status} on {rules.target.name}"
    return Section(f"{title} ({STATUS_MEANINGS[status]})", rows)


def listing_notes(run: "Run") -> Iterator[str]:
    """What the result takes for granted, where a listing is only a part of a kernel."""
    loaded: dict[int, list[str]] = {}
    for load in run.trace.loads:
        loaded.setdefault(load.line, []).append(load.register)
    for line, names in loaded.items():
        yield f"line {line} has no memory to load from, so it takes what was given for {listed(names)}"
    if run.trace.sees_other_lanes:
        yield "this is lane 0 of a wave whose lanes all start with the given values"
    masks = [f"{mask:#010x} of {name}" for name, mask in run.undefined_bits.items() if "@" not in name]
    if masks:
        shown = [*masks[:4], f"{len(masks) - 4:,} more"] if masks[5:] else masks
        yield (
            f"on a GPU the bits {listed(shown)} depend on an old value that was not given; the model takes "
            "it as 0"
        )


def unconfirmed(traces: list[ConvertTrace]) -> dict[str, str]:
    """The model's reasons here that no hardware result of the instruction shows: their keys, and in words."""
    unshown = {}
    for trace in traces:
        fields = trace.mode & 0xFF
        under = "" if fields == DEFAULT_MODE else f" under MODE {fields:#04x}"
        for reason in (each.outcome.reason for each in trace.elements if not _witnesses(trace, each)):
            unshown[reason.key(trace.mode)] = REASON_NAMES[reason] + under
    return unshown


def _witnesses(trace: ConvertTrace, converted: ElementTrace) -> list[Witness]:
    statement = trace.action.statement
    paths = path_evidence(trace.action.instruction, statement.target)
    return paths.get(converted.outcome.reason.key(trace.mode), [])


def _results_text(result: Results | None) -> str:
    registers: Mapping[str, int] = result or {}
    return ", ".join(f"{name} = {bits:#010x}" for name, bits in registers.items()) or "no result"


def _witness_rows(label: str, witnesses: list[Witness]) -> list[tuple[str, str]]:
    texts = (
        f"{counted(each['results'], 'result')} {_GRADE_WORDS[each['grade']]}: {each['source']}"
        for each in witnesses
    )
    return [("" if index else label, text) for index, text in enumerate(texts)]


def _registers_text(names: tuple[str, ...]) -> str:
    return " and ".join(names) if len(names) < 3 else f"{names[0]} to {names[-1]}"


def _bit_range(low: int, width: int) -> str:
    """Bits past 31 are the next register's."""
    return "" if width == 32 else f"[{low % 32 + width - 1}:{low % 32}]"


def _code_text(code: int, fmt: Format) -> str:
    return f"{hex_text(code, fmt.width)} = {value_text(code, fmt)}"


def _element_rows(
    trace: ConvertTrace, converted: ElementTrace, by_default: bool
) -> Iterator[tuple[str, str]]:
    action, element, (code, reason) = trace.action, converted.element, converted.outcome
    source, fmt, statement = action.source_format, action.result_format, action.statement
    registers = action.sources[element.source]
    operand = (
        registers[element.source_offset // 32]
        if len(registers) > 1
        else source_text(statement, element.source)
    )
    operand = f"{operand}{_bit_range(element.source_offset, source.width)}"
    decoded = _code_text(converted.modified, source)
    if element.absolute or element.negate:
        decoded += f" (before modifiers: {_code_text(converted.selected, source)})"
    yield "input", f"{operand}: {decoded}"
    if reason not in _UNROUNDED:
        yield "  neighbours", _neighbours_text(converted.modified, action.arithmetic(trace.mode), trace.scale)
    if action.seed is not None:
        yield "  seed", _seed_text(converted.seed, action.arithmetic(trace.mode))
    yield "  decided by", reason.value
    if not by_default:
        yield "  evidence", "none is cited, since a rule that you chose decides the result; see below"
    elif witnesses := _witnesses(trace, converted):
        yield from _witness_rows("  evidence", witnesses)
    else:
        yield (
            "  evidence",
            f"none: vcvt has no hardware result of this instruction on {statement.target.name} that shows "
            "this",
        )
    register = action.destination[element.result_offset // 32]
    yield "  result", f"{register}{_bit_range(element.result_offset, fmt.width)}: {_code_text(code, fmt)}"


def _seed_text(seed: int, how: Arithmetic) -> str:
    used = how.source.mantissa_bits - how.result.mantissa_bits
    share = (random_bits(seed, how) >> (32 - used)) / (1 << used)
    if how.seeds is Seeds.WHOLE:
        return f"{seed:#010x}; its top {used} bits are {share:.7g} of a step"
    use = "is added to the input's bits" if how.seeds is Seeds.ADDED else f"counts as {share:.7g} of a step"
    return f"its half, {seed >> 16:#06x}, {use}"


def _scale_text(trace: ConvertTrace) -> str:
    place, field = trace.action.scale_place, "its exponent field"
    if place != F32_EXPONENT:
        lane = "" if place.row is None else f" in lane {16 * place.row}"
        field = f"its byte {place.offsets[0] // 8}{lane}"
    if trace.scale == NAN_SCALE:
        return f"{field} is 255, which stands for NaN"
    verb = "divides" if trace.action.narrows else "multiplies"
    if trace.action.uses_scale_mantissa:
        return f"the inputs are divided by its mantissa, and then by 2^{trace.scale - SCALE_BIAS}"
    return f"only {field}, {trace.scale}, counts: it {verb} by 2^{trace.scale - SCALE_BIAS}"


def _neighbours_text(bits: int, how: Arithmetic, scale: int) -> str:
    source, fmt = how.source, how.result
    significand, exponent = scaled = scaled_magnitude(bits, how, scale)
    below, remainder, fraction_bits = locate(scaled, fmt)
    negative = bool(bits & source.sign_bit)

    def neighbour(magnitude: int) -> str:
        if magnitude > fmt.max_code:
            return "overflow"
        signed = negative and (magnitude or fmt.specials is not Specials.ZERO_NAN)
        return _code_text(magnitude | (fmt.sign_bit if signed else 0), fmt)

    value = math.ldexp(-significand if negative else significand, exponent)
    subject = (
        "the input" if scale == SCALE_BIAS and not how.omod_exponent else f"the scaled input, {value:.9g},"
    )
    if below > fmt.max_code:
        return f"{neighbour(fmt.max_code)} and overflow; {subject} is past both"
    if remainder == 0:
        return f"none needed: {subject} is {neighbour(below)}"
    share = remainder / (1 << fraction_bits)
    return f"{neighbour(below)} and {neighbour(below + 1)}; {subject} is {share:.7g} of a step past the first"
