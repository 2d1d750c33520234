"""What has caught people out. Each trap finds from the record whether it applies, and its figures."""

from collections.abc import Iterator

from vcvt.asm import (
    VectorStatement,
    compose,
    describe_selection,
    load_program,
    scatter,
    selector_text,
    to_text,
)
from vcvt.document import Block, Bullets, Heading
from vcvt.isa import (
    FP4,
    TARGETS,
    Instruction,
    Operation,
    Rounding,
    Rule,
    Specials,
    Target,
    float_bits,
    is_settled,
)
from vcvt.machine import SCALE_BIAS
from vcvt.reference import convert
from vcvt.text import listed
from vcvt_reports.manual.instruction.rules import rules_of
from vcvt_reports.manual.instruction.variants import (
    CLAMPING,
    OTHER_MODES,
    action_of,
    arithmetic_on,
    first_overflow,
    seed_bits,
    shares_seed,
    targets_of,
)
from vcvt_reports.manual.sources import GITHUB, source_link, with_links
from vcvt_reports.manual.wording import (
    alike,
    bit_range,
    coded,
    rule_link,
    target_names,
    those_that_apply,
    value,
)

# Traps that come with a rule, which holds their sources. A field lists the targets with that default, or
# those on which the rule acts, or those on which it is settled.
_OF_RULES = {
    "sr-rounding": "**The manuals' pseudo-code is not what {settled} does.** It drops the carry and rounds "
    "to nearest, where the hardware keeps the carry and truncates.",
    "plain-widen": "**LLVM distrusts the plain form on {on},** and uses SDWA even for byte 0.",
    "f16-other-half": "**The other half of the destination differs by target.** The model zeroes it on "
    "{zero}, unless SDWA selects a half, and keeps it on {keep}.",
    "pk-f16-rounding": "**It follows MODE's rounding for f16** in the model, though the manual's pseudo-code "
    "always rounds to nearest even.",
    "bf16-widen": "**It is more than a shift** in the model: a NaN becomes quiet, and MODE can flush.",
    "sr-source-half": "**OP_SEL bit 0 assembles, but the model ignores it** and reads the low half.",
    "clamp-omod": "**clamp and omod assemble on {on}, but what they do is unknown.** The model refuses to "
    "run them.",
    "pk16-clamp-omod": "**clamp and omod assemble on {on}, but the model ignores them.**",
    "bf16-constant": "**The constant `1.0` gives 0 on {f32}** in the model. It holds the bits of an f32, so "
    "select its high half.",
    "scaled-infinity": "**FP16_OVFL does not clamp Inf** in the model, which gives NaN for it.",
    "scale-sel-layout": "**The sources disagree on what `scale_sel` means.** MLIR packs its bits in another "
    "order, and the guide's pseudo-code reads the lane's own register.",
    "block-16-scales": "**The selectors for blocks of 16 have no result on {refuse}.**",
}
_SWAPPED = (1, 0)


def traps_section(instruction: Instruction) -> Iterator[Block]:
    yield Heading(2, "Traps")
    if not instruction.converts:
        yield Bullets(
            [
                "**Zero stays zero,** however often it is stepped.",
                "**A step is mostly a shift.** Stochastic rounding reads the top bits, so seeds that are one "
                "step apart are strongly correlated.",
            ]
        )
        return
    kinds = (_values, _overflow, _seed, _scale, _selectors, _op_sel, _halves)
    traps = [trap for kind in kinds for trap in kind(instruction)]
    ruled = [_of_rule(rule, on) for rule, on in rules_of(instruction).items() if rule.name in _OF_RULES]
    yield Bullets(traps + ruled)


def _of_rule(rule: Rule, targets: list[Target]) -> str:
    concerned = [target for target in TARGETS if target.name in rule.targets]
    groups = alike(targets, rule.default) | {
        "on": targets,
        "settled": [target for target in concerned if is_settled(rule, target)],
    }
    text = _OF_RULES[rule.name].format_map({name: target_names(on) for name, on in groups.items()})
    return f"{text} See {rule_link(rule.name)}."


def _seen(*reports: str) -> str:
    return f"Related reports: {listed(source_link(f'{GITHUB}/{report}') for report in reports)}."


def _values(instruction: Instruction) -> Iterator[str]:
    hows = {target: arithmetic_on(instruction, target) for target in targets_of(instruction)}
    flavours = alike(hows, lambda on: hows[on].result if hows[on].narrows else hows[on].source)
    target, how = next(iter(hows.items()))
    if len(flavours) > 1:
        meanings = (
            f"{value(0x40, fmt)} in {fmt.name}, on {target_names(on)}" for fmt, on in flavours.items()
        )
        yield (
            f"**One mnemonic, two formats.** The code `0x40` is {'; but '.join(meanings)}. "
            f"See [what that changes](/mi300-to-mi350.md). {_seen('uccl-project/uccl/pull/804')}"
        )
    if how.source.specials is Specials.ZERO_NAN:
        yield f"**`0x80` is NaN on {target.name}, not -0.** {_seen('triton-lang/triton/issues/10745')}"
    if how.result.specials is Specials.ZERO_NAN:
        yield (
            f"**A tiny negative value gives +0 on {target.name},** since `0x80` is NaN there. "
            + _seen("triton-lang/triton/pull/3997")
        )
    if how.result.specials is Specials.NONE:
        largest = coded(convert(how.source.default_nan & ~how.source.sign_bit, how).code, how.result)
        yield f"**A NaN disappears.** {how.result.name} has none, so a positive one gives {largest}."
    if how.result is FP4 and how.rounding is Rounding.NEAREST:
        result = value(convert(float_bits(2.5, how.source), how).code, FP4)
        yield (
            f"**Ties go to even, not away from zero:** 2.5 gives {result}. "
            + _seen("ROCm/aiter/issues/974", "meta-pytorch/MSLK/pull/374")
        )
    others = [arithmetic_on(instruction, target, mode) for mode in OTHER_MODES]
    flushed = those_that_apply(
        (f"{how.source.name} inputs", any(other.flushes_inputs for other in others)),
        (f"{how.result.name} results", any(other.flushes_outputs for other in others)),
    )
    if flushed:
        yield (
            f"**MODE can flush subnormal {listed(flushed)} to zero.** A compiled kernel keeps them by "
            "default."
        )


def _overflow(instruction: Instruction) -> Iterator[str]:
    if instruction.operation is not Operation.NARROW or instruction.result.element_width < 8:
        return
    hows = {target: arithmetic_on(instruction, target) for target in targets_of(instruction)}
    source, is_byte = next(iter(hows.values())).source, instruction.result.element_width == 8
    infinities = alike(hows, lambda on: arithmetic_on(instruction, on, CLAMPING).clamps_infinity)
    edges = [
        f"{value(edge, source)} gives {coded(convert(edge, how).code, how.result)} in {how.result.name}"
        for how in {how.result: how for how in hows.values()}.values()
        if (edge := first_overflow(how))
    ]
    if edges:
        reports = _seen("ROCm/rocm-systems/issues/9556", "triton-lang/triton/pull/7337") if is_byte else ""
        seeded = "" if instruction.seed_source is None else "even with seed 0, "
        yield f"**It does not saturate unless FP16_OVFL is set:** {seeded}{listed(edges)}. {reports}".strip()
    if is_byte and instruction.seed_source is None:
        yield (
            "**Overflow is tested after rounding.** A value just past the largest rounds back to it, "
            "where HIP's software cast overflows."
        )
    if len(infinities) > 1:
        yield (
            "**FP16_OVFL treats Inf differently by target.** The model clamps it on "
            f"{target_names(infinities[True])}, and not on {target_names(infinities[False])}."
        )


def _seed(instruction: Instruction) -> Iterator[str]:
    if instruction.seed_source is None:
        return
    first, *others = seed_bits(instruction)
    if shares_seed(instruction):
        low, high = (bit_range(each.low, each.width) for each in (first, others[0]))
        trap = f"**Both halves of the seed must be random:** element 0 uses bits {low}, and 1 uses {high}."
    else:
        trap = (
            f"**Only the seed's top {first.width} bits count{' for the first element' if others else ''}.** "
            f"Any seed below `{1 << first.low:#x}` truncates."
        )
    yield f"{trap} See [stochastic rounding](/stochastic-rounding.md)."
    if any(each.steps for each in others):
        each = "Each pair's" if shares_seed(instruction) else "Each"
        yield (
            f"**The elements' seeds are correlated.** {each} is one "
            "[`v_prng_b32`](/instructions/v_prng_b32.md) step after the last, which is mostly a shift."
        )


def _scale(instruction: Instruction) -> Iterator[str]:
    if instruction.scale_source is None:
        return
    verb = "divides" if instruction.operation is Operation.NARROW else "multiplies"
    if instruction.sources[instruction.scale_source].format:
        yield (
            "**Only the scale's exponent counts.** 1.0, 1.99 and -1.5 all mean 1; zero means 2^-127; and Inf "
            f"or NaN makes every element act as a NaN. This instruction {verb} by the scale."
        )
    else:
        yield from _scale_bytes(instruction)
    if len(instruction.data_sources) > 1 and instruction.result.elements > 2:
        yield "**It interleaves its two sources,** so widening its result does not give one after the other."
    if instruction.multi_pass:
        yield "**The destination must not overlap a source,** since it is written in several passes."


def _scale_bytes(instruction: Instruction) -> Iterator[str]:
    place = action_of(compose(instruction, targets_of(instruction)[0])).scale_place
    yield (
        "**The scale is not an f32.** With no `scale_sel`, the bits of 1.0 multiply by "
        f"2^{place.exponent(float_bits(1.0)) - SCALE_BIAS}. `0x7f7f7f7f` is 1 under every selector."
    )
    if upper := place.offsets[1] // 8:
        yield (
            f"**A bare 127 is a scale of 1 only in lanes 0 to 15.** Lanes 16 to 31 read byte {upper}, which "
            "is then 0 and stands for 2^-127."
        )
    yield (
        "**Half of the lanes read another lane's scale.** With no `scale_sel`, lanes 16 to 31 use the "
        "registers of lanes 0 to 15, and their own are not read."
    )


def _wait_state(instruction: Instruction, targets: str) -> str:
    written, lowest = (
        ("any byte", "LLVM waits after byte 0 too")
        if instruction.multi_pass
        else (
            "a part above the lowest",
            "After the lowest part, as in a low and then a high half, LLVM adds no wait",
        )
    )
    return with_links(
        f"**After a write of {written}, the next vector instruction must not use the register** on "
        f"{targets}, by CDNA3 4.5 and CDNA4 4.5. Put `s_nop 0` between them; a store needs no wait. "
        f"{lowest}. The compiler adds none inside inline assembly, and `vcvt run` warns where one is missing."
    )


def _selectors(instruction: Instruction) -> Iterator[str]:
    targets = targets_of(instruction)
    statement = compose(instruction, targets[0])
    if instruction.result.parts > 1 and action_of(statement).kept_mask:
        yield (
            "**The destination is an input too:** the rest of it is kept. "
            f"{_seen('tinygrad/tinygrad/pull/16258')}"
        )
        if waiting := [target for target in targets if target.family.wait_states]:
            yield _wait_state(instruction, target_names(waiting))
    swapping = [each for each in targets if instruction.encodings[each.family].source_bits == _SWAPPED]
    if swapping:
        order = listed(str(scatter(byte, _SWAPPED)) for byte in range(4))
        yield (
            f"**The selector's two bits are swapped on {target_names(swapping)}.** Bytes 0 to 3 need OP_SEL "
            f"{order}; `byte_sel` hides that. {_seen('llvm/llvm-project/pull/80502')}"
        )


def _op_sel(instruction: Instruction) -> Iterator[str]:
    targets = targets_of(instruction)
    statement, entries = compose(instruction, targets[0]), len(instruction.op_sel_list(targets[0].family))
    if statement.encoding.result_bits and not statement.encoding.byte_sel:
        wrong = "op_sel:[0,0,0,1]" if entries == 3 else "op_sel:[0,0,1]"
        slip = _parsed(f"{to_text(statement)} {wrong}", targets[0])
        right = compose(instruction, targets[0], 0, instruction.result.parts // 2)
        yield (
            f"**LLVM accepts an `op_sel` list of the wrong length.** With `{wrong}` it "
            f"{describe_selection(slip)}; with `{selector_text(right)}` it {describe_selection(right)}."
        )
    for idle, on in alike(targets, lambda target: tuple(_idle_entries(instruction, target))).items():
        if idle:
            yield f"**Not every entry of `op_sel` selects something** on {target_names(on)}: {listed(idle)}."


def _idle_entries(instruction: Instruction, target: Target) -> Iterator[str]:
    encoding, bits = instruction.encodings[target.family], instruction.op_sel_list(target.family)
    for index, bit in enumerate(bits if encoding.half_registers and not encoding.true16 else ()):
        if bit not in encoding.selector_bits:
            entries = ",".join(str(int(at == index)) for at in range(len(bits)))
            yield f"`op_sel:[{entries}]` sets {'no bit' if bit is None else 'an unread bit'}"


def _halves(instruction: Instruction) -> Iterator[str]:
    statements = [compose(instruction, target) for target in targets_of(instruction)]
    if naming := [each.target for each in statements if each.encoding.needs_half_name]:
        yield f"**Only `.h` names a high half on {target_names(naming)}.** `op_sel` alone is refused."
    short = (each for each in statements if each.encoding.short is not None)
    if low := [each.target for each in short if each.has_half_source or each.has_half_result]:
        yield (
            f"**In the `_e32` form, the 16-bit operand reaches only v0 to v127** on {target_names(low)}, "
            "since bit 7 of its number chooses the half."
        )
    if not (first := statements[0]).encoding.inline_constants:
        literal = _parsed(f"{instruction.name} v0, 1.0", first.target).literal
        yield f"**A constant fills only the low half.** `1.0` is `{literal:#010x}`, the pair of 1 and 0."


def _parsed(text: str, target: Target) -> VectorStatement:
    (statement,) = load_program(text, target).statements
    assert isinstance(statement, VectorStatement)
    return statement
