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
from vcvt.isa import CDNA, FP4, GFX12, Instruction, Operation, Rounding, Specials, float_bits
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
    targets_of,
)
from vcvt_reports.manual.sources import GITHUB, source_link, with_links
from vcvt_reports.manual.wording import alike, coded, rule_link, target_names, those_that_apply, value

# Traps that come with a rule, which holds their sources.
_OF_RULES = {
    "sr-rounding": "**The manuals' pseudo-code is not what gfx1201 does.** It drops the carry and rounds to "
    "nearest, where that chip keeps the carry and truncates.",
    "plain-widen": "**LLVM distrusts the plain form on gfx942,** and uses SDWA even for byte 0.",
    "f16-other-half": "**The other half of the destination differs by target.** The model zeroes it on CDNA, "
    "unless SDWA selects a half, and keeps it on gfx12.",
    "pk-f16-rounding": "**It follows MODE's rounding for f16** in the model, though the manual's pseudo-code "
    "always rounds to nearest even.",
    "bf16-widen": "**It is more than a shift** in the model: a NaN becomes quiet, and MODE can flush.",
    "sr-source-half": "**OP_SEL bit 0 assembles, but the model ignores it** and reads the low half.",
    "clamp-omod": "**clamp and omod assemble, but what they do is unknown.** The model refuses to run them.",
}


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
    traps = [trap for kind in (_values, _overflow, _seed, _scale, _selectors) for trap in kind(instruction)]
    ruled = [rule.name for rule in rules_of(instruction) if rule.name in _OF_RULES]
    yield Bullets(traps + [f"{_OF_RULES[name]} See {rule_link(name)}." for name in ruled])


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
            f"See [MI300 to MI350](/mi300-to-mi350.md). {_seen('uccl-project/uccl/pull/804')}"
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
    used = seed_bits(instruction)
    yield (
        f"**Only the seed's top {used} bits "
        f"count{' for the first element' if instruction.result.elements > 1 else ''}.** Any seed below "
        f"`{1 << (32 - used):#x}` truncates. See [stochastic rounding](/stochastic-rounding.md)."
    )
    if instruction.result.elements > 1:
        yield (
            "**The elements' seeds are correlated.** Each is one [`v_prng_b32`](/instructions/v_prng_b32.md) "
            "step after the last, which is mostly a shift."
        )


def _scale(instruction: Instruction) -> Iterator[str]:
    if instruction.scale_source is None:
        return
    verb = "divides" if instruction.operation is Operation.NARROW else "multiplies"
    yield (
        "**Only the scale's exponent counts.** 1.0, 1.99 and -1.5 all mean 1; zero means 2^-127; and Inf "
        f"or NaN makes every element act as a NaN. This instruction {verb} by the scale."
    )
    if len(instruction.data_sources) > 1 and instruction.result.elements > 2:
        yield "**It interleaves its two sources,** so widening its result does not give one after the other."
    if instruction.multi_pass:
        yield "**The destination must not overlap a source,** since it is written in several passes."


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
    if statement.encoding.result_bits and (entries := len(instruction.op_sel_list(CDNA))):
        wrong = "op_sel:[0,0,0,1]" if entries == 3 else "op_sel:[0,0,1]"
        (slip,) = load_program(f"{to_text(statement)} {wrong}", targets[0]).statements
        assert isinstance(slip, VectorStatement)
        right = compose(instruction, targets[0], 0, instruction.result.parts // 2)
        yield (
            f"**LLVM accepts an `op_sel` list of the wrong length.** With `{wrong}` it "
            f"{describe_selection(slip)}; with `{selector_text(right)}` it {describe_selection(right)}."
        )
    if (encoding := instruction.encodings.get(GFX12)) and len(encoding.source_bits) == 2:
        order = listed(str(scatter(byte, encoding.source_bits)) for byte in range(4))
        yield (
            f"**gfx12 swaps the selector's two bits.** Bytes 0 to 3 need OP_SEL {order}; `byte_sel` hides "
            "that. " + _seen("llvm/llvm-project/pull/80502")
        )
