"""Lines to paste that make a narrowing instruction saturate."""

from collections.abc import Iterator

from vcvt.asm import compose, to_text
from vcvt.document import Block, CodeBlock, Heading
from vcvt.isa import (
    BF8_FNUZ,
    BF8_OCP,
    BF16,
    F16,
    FP8_FNUZ,
    FP8_OCP,
    Format,
    Instruction,
    Specials,
    Target,
)
from vcvt.reference import convert
from vcvt_reports.manual.instruction.builtin import SELECTORS, builtin_arguments, builtin_names
from vcvt_reports.manual.instruction.variants import CLAMPING, arithmetic_on
from vcvt_reports.manual.wording import FP16_OVFL_LINK, alike, target_names, value

_C_TYPES = {"f32": "float", "f16": "_Float16", "bf16": "__bf16"}
_TRITON_TYPES = {
    FP8_FNUZ: "float8e4b8",
    BF8_FNUZ: "float8e5b16",
    FP8_OCP: "float8e4nv",
    BF8_OCP: "float8e5",
    F16: "float16",
    BF16: "bfloat16",
}


def saturating_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    formats = alike(targets, lambda target: arithmetic_on(instruction, target).result)
    first = next(iter(formats))
    yield Heading(2, "How to saturate")
    if first.specials is Specials.NONE:
        yield (
            f"It always saturates, so assembly, HIP and Triton need no extra line. {first.name} has neither "
            f"Inf nor NaN, and any larger magnitude gives {value(first.max_code, first)} with its sign."
        )
        return
    yield (
        "To [saturate](/saturation.md) is to give the largest finite value where a result would overflow. "
        f"**In assembly,** set {FP16_OVFL_LINK}, which is bit 23 of the MODE register. It stays set until "
        f"you write 0 there. {_infinity(instruction, targets)}"
    )
    texts = alike(targets, lambda target: to_text(compose(instruction, target)))
    for text, on in texts.items():
        yield from _on(on, targets)
        yield CodeBlock("text", f"s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1  ; set FP16_OVFL\n{text}")
    yield "**In HIP,** clamp the input. Inf then saturates too, and a NaN stays a NaN." + (
        " `scale` must be a positive power of two, for which the input's type holds `top` exactly."
        if instruction.scale_source is not None
        else ""
    )
    for fmt, on in formats.items():
        yield from _on(on, targets)
        yield CodeBlock("cpp", "\n".join(_hip_lines(instruction, fmt)))
    yield (
        "**In Triton,** clamp and then cast. Triton chooses the instructions for a cast itself, and rounds "
        "to nearest even." + (" Divide `x` by its scale first." * (instruction.scale_source is not None))
    )
    for fmt, on in formats.items():
        top = repr(fmt.value(fmt.max_code)).replace("e+", "e")
        yield from _on(on, targets)
        yield CodeBlock(
            "python",
            f"top = {top}\nx = tl.clamp(x.to(tl.float32), -top, top, propagate_nan=tl.PropagateNan.ALL)\n"
            f"y = x.to(tl.{_TRITON_TYPES[fmt]})",
        )


def _on(some: list[Target], targets: list[Target]) -> list[str]:
    return [] if some == targets else [f"On {target_names(some)}:"]


def _infinity(instruction: Instruction, targets: list[Target]) -> str:
    def result(target: Target) -> str:
        how = arithmetic_on(instruction, target, CLAMPING)
        return value(convert(how.source.max_code + 1, how).code, how.result)

    results = (f"{text} on {target_names(on)}" for text, on in alike(targets, result).items())
    return f"In the model, Inf then gives {'; '.join(results)}."


def _hip_lines(instruction: Instruction, fmt: Format) -> Iterator[str]:
    names, inputs = builtin_names(instruction), "ab"[: len(instruction.data_sources)]
    top = f"{fmt.value(fmt.max_code)!r}f" + " * scale" * (instruction.scale_source is not None)
    if (source := instruction.sources[0].format or "") != "f32":
        top = f"({_C_TYPES[source]})({top})"
    yield f"const decltype(a) top = {top};"
    for name in inputs:
        yield f"{name} = __builtin_elementwise_maximum(-top, __builtin_elementwise_minimum({name}, top));"
    if names:
        arguments = ("0" if each in SELECTORS else each for each in builtin_arguments(instruction))
        yield f"auto y = __builtin_amdgcn_{names[0]}({', '.join(arguments)});"
    else:
        casts = ", ".join(f"({_C_TYPES[fmt.name]}){name}" for name in inputs)
        yield f"{_C_TYPES[fmt.name]} y[] = {{{casts}}};"
