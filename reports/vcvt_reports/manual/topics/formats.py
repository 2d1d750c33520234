"""A format's page."""

from collections.abc import Iterator

from vcvt.api import format_info, formats_of
from vcvt.document import Block, Figure, Heading, Picture, Table
from vcvt.isa import CONVERSIONS, FORMATS, NAMES, TARGETS, Format, Target, ones
from vcvt.machine import NAN_SCALE, SCALE_BIAS
from vcvt.text import hex_text, listed
from vcvt_reports.manual.instruction.variants import arithmetic_on, clamp_variants, targets_of
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.pictures.diagrams import BitField, bit_field_picture
from vcvt_reports.manual.pictures.plots import Curve, Plot
from vcvt_reports.manual.sources import PRECISION_SUPPORT
from vcvt_reports.manual.wording import (
    bit_range,
    bits_text,
    format_link,
    format_path,
    instruction_link,
    rule_link,
    short_value,
    target_link,
    those_that_apply,
    value,
)


def format_page(fmt: Format) -> Page:
    targets = [target for target in TARGETS if fmt in formats_of(target)]
    info, name = format_info(fmt.name), format_path(fmt)[len("formats/") : -len(".md")]
    spellings = {
        "vcvt": NAMES[fmt].short,
        "HIP type": info.hip_type,
        "`hipDataType`": f"{info.hip_data_type} = {info.hip_data_type_value}",
        "NumPy" if info.dtype in ("float16", "float32") else "ml_dtypes": info.dtype,
        "torch": info.torch_dtype,
    }
    is_of_library = info.hip_type.startswith("hipblaslt")
    source = "hipBLASLt" if is_of_library else f"[ROCm's precision tables]({PRECISION_SUPPORT})"
    blocks = [
        f"{_layout(fmt)}, with a bias of {fmt.bias}. It is converted on {listed(map(target_link, targets))}."
        + ("" if fmt.signed else " It has no sign bit, so all of its values are positive or zero."),
        _bits(fmt, name),
        Heading(2, "Names"),
        Table(
            ["In", "Name"], [[where, f"`{text}`" if text else "none"] for where, text in spellings.items()]
        ),
        f"HIP's names are from {source}. In Python, "
        f'`vcvt.format_info("{info.hip_data_type}")` resolves any of them.'
        + (" torch's type holds two codes in a byte." if fmt.width == 4 else ""),
        Heading(2, "Limits"),
        Table(["Limit", "Code", "Value"], list(_limits(fmt))),
        Heading(2, "Values"),
        Figure([Picture(f"{name}-values", f"The positive values of {fmt.name}, by code", _plot(fmt))]),
        *(_every_code(fmt) if fmt.width <= 8 else _every_exponent(fmt)),
        Heading(2, "Instructions"),
        *_instructions(fmt),
        *(() if fmt.signed else _unsigned_notes(targets)),
    ]
    searched = [NAMES[fmt].short, info.hip_type, info.hip_data_type, info.dtype, info.torch_dtype]
    searched += [f"mxfp{fmt.width}"] if fmt.width < 8 else []
    return Page(format_path(fmt), fmt.name, blocks, list(dict.fromkeys(filter(None, searched))))


def formats_page() -> Page:
    scales = [
        [f"`{code:#04x}`", f"2^{code - SCALE_BIAS}"]
        for code in (0, SCALE_BIAS, SCALE_BIAS + 1, NAN_SCALE - 1)
    ]
    blocks: list[Block] = [
        formats_table(),
        Heading(2, "E8M0, the format of a scale"),
        "A scale is a power of two, and E8M0 stores only its exponent, in one byte. It has no sign and no "
        "zero. The instructions named `v_cvt_scalef32_*` read that byte from bits 30:23 of an f32, so shift "
        "it left by 23. Those named `v_cvt_scale_*` read one of four such bytes in a register. "
        "[Narrowing](/scaled-narrowing.md) divides by the scale, and [widening](/scaled-widening.md) "
        "multiplies.",
        Table(["Code", "Scale"], [*scales, [f"`{NAN_SCALE:#04x}`", "NaN"]]),
    ]
    names = ["e8m0", "ue8m0", "float8_e8m0fnu"]
    return Page("formats.md", "Formats", blocks, names, {"": [*map(format_page, FORMATS)]})


def formats_table() -> Table:
    rows = [
        [
            format_link(fmt),
            _layout(fmt),
            *(short_value(code, fmt) for code in (fmt.max_code, 1)),
            ", ".join(_specials(fmt)),
        ]
        for fmt in FORMATS
    ]
    return Table(["Format", "Layout", "Largest", "Smallest", "Has"], rows)


def _layout(fmt: Format) -> str:
    return f"{'' if fmt.signed else 'U'}E{fmt.exponent_bits}M{fmt.mantissa_bits}"


def _specials(fmt: Format) -> list[str]:
    info = format_info(fmt.name)
    return those_that_apply(("Inf", info.has_inf), ("NaN", info.has_nan), ("-0", info.has_negative_zero))


def _bits(fmt: Format, name: str) -> Figure:
    code = (fmt.bias << fmt.mantissa_bits) | (1 << (fmt.mantissa_bits - 1))
    fields = [
        BitField("mantissa", 0, fmt.mantissa_bits, "blue", "1 + 0.5"),
        BitField("exponent", fmt.mantissa_bits, fmt.exponent_bits, "orange", "2^0"),
        *([BitField("sign", fmt.width - 1, 1, "grey", "+")] if fmt.signed else []),
    ]
    title = f"{value(code, fmt)} in {fmt.name} is {hex_text(code, fmt.width)}"
    rows = [[bit_range(field.low, field.width), field.name] for field in reversed(fields)]
    alt = f"{title}: " + ", ".join(f"{field} in bits {bits}" for bits, field in rows)
    picture = Picture(f"{name}-bits", alt, bit_field_picture(title, fields, code, fmt.width))
    return Figure([picture], Table(["Bits", "Field"], rows))


def _limits(fmt: Format) -> Iterator[list[str]]:
    normal, specials = 1 << fmt.mantissa_bits, _specials(fmt)
    for title, code in (
        ("Largest", fmt.max_code),
        ("One", fmt.bias * normal),
        ("Smallest normal", normal),
        ("Largest subnormal", normal - 1),
        ("Smallest subnormal", 1),
    ):
        yield [title, bits_text(code, fmt), value(code, fmt)]
    beyond = fmt.max_code + 1
    nans = [(beyond + ("Inf" in specials), ones(fmt.width - 1))] if "-0" in specials else [(beyond, beyond)]
    for title, spans, signs in (
        ("-0", [(fmt.sign_bit, fmt.sign_bit)], [0]),
        ("Inf", [(beyond, beyond)], [0, fmt.sign_bit]),
        ("NaN", nans, [0, fmt.sign_bit]),
    ):
        signed = sorted({(first | sign, last | sign) for first, last in spans for sign in signs})
        texts = (" to ".join(bits_text(end, fmt) for end in sorted(set(span))) for span in signed)
        yield [title, ", ".join(texts) if title in specials else "none", ""]


def _plot(fmt: Format) -> Plot:
    """A wide format is sampled."""
    normal, stride = 1 << fmt.mantissa_bits, 1 << max(fmt.width - 8, 0)
    codes = sorted(
        {*(1 << bit for bit in range(fmt.mantissa_bits)), *range(stride, fmt.max_code, stride), fmt.max_code}
    )
    series = [
        Curve(label, [(code, fmt.value(code)) for code in codes if (code < normal) == is_subnormal], "dots")
        for label, is_subnormal in (("normal", False), ("subnormal", True))
    ]
    title = f"{'The' if stride == 1 else 'A sample of the'} positive values of {fmt.name}"
    return Plot(title, "code", "value", series, logarithmic=True, codes=True)


def _every_code(fmt: Format) -> Iterator[Block]:
    columns = min(1 << fmt.mantissa_bits, 4)
    yield "Every code and its exact value. A code is its row's plus its column's."
    rows = [
        [bits_text(first, fmt), *(value(first + step, fmt) for step in range(columns))]
        for first in range(0, 1 << fmt.width, columns)
    ]
    yield Table(["Code", *(f"+{step}" for step in range(columns))], rows)


def _every_exponent(fmt: Format) -> Iterator[Block]:
    normal = 1 << fmt.mantissa_bits
    yield (
        f"Every finite code: each row starts a run of {normal:,} codes, and each code of the run adds the "
        f"step. Setting `{hex_text(fmt.sign_bit, fmt.width)}` negates the value."
    )
    rows = [
        [
            bits_text(exponent * normal, fmt),
            f"2^{exponent - fmt.bias}" if exponent else "0",
            f"2^{max(exponent, 1) - fmt.bias - fmt.mantissa_bits}",
        ]
        for exponent in range(fmt.max_code // normal + 1)
    ]
    yield Table(["First code", "Value", "Step"], rows)


def _instructions(fmt: Format) -> Iterator[Block]:
    hows = [
        (each, arithmetic_on(each, on)) for each in CONVERSIONS if each.converts for on in targets_of(each)
    ]
    for title, end in (("To", "result"), ("From", "source")):
        found = dict.fromkeys(each for each, how in hows if getattr(how, end) is fmt)
        links = [*map(instruction_link, found)] + [
            f"{instruction_link(each, '#with-clamp')} with `clamp`"
            for each in CONVERSIONS
            for variant, on in clamp_variants(each, targets_of(each)).items()
            if variant and getattr(arithmetic_on(variant, on[0]), end) is fmt and each not in found
        ]
        yield f"**{title} {fmt.name}:** {', '.join(links)}."


def _unsigned_notes(targets: list[Target]) -> Iterator[Block]:
    yield (
        f"What a negative input gives is the rule {rule_link('ue5m3-negative')}, and what overflow and Inf "
        f"give is {rule_link('ue5m3-overflow')}."
    )
    chips = {target.processor for target in targets}
    if lacking := [each for each in TARGETS if each.processor in chips and each not in targets]:
        yield (
            f"On {listed(map(target_link, lacking))} the model ignores `clamp` and converts fp8, by the rule "
            f"{rule_link('clamp-format')}. There ROCm may replace such an instruction by software as it "
            "loads the code."
        )
