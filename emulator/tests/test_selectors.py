"""Which bytes and halves each instruction reads and writes.

Both models take that from one `bind()`, so their agreement cannot show it. The tables here follow AMD's ISA guides and
LLVM's syntax, and the codes come from ml_dtypes. Every value is exact in both formats, so nothing is rounded.
"""

from itertools import product
from typing import NamedTuple

import ml_dtypes
import numpy as np
import pytest

import vcvt
from vcvt.isa import CONVERSIONS, TARGETS

pytestmark = pytest.mark.filterwarnings("ignore::vcvt.VcvtWarning")

OCP = {
    "f32": np.float32,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "fp8": ml_dtypes.float8_e4m3fn,
    "bf8": ml_dtypes.float8_e5m2,
    "fp6": ml_dtypes.float6_e2m3fn,
    "bf6": ml_dtypes.float6_e3m2fn,
    "fp4": ml_dtypes.float4_e2m1fn,
}
FNUZ = OCP | {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz}
F8, F6, HALF = ("fp8", "bf8"), ("fp6", "bf6"), ("f16", "bf16")
OLD, FIRST_SOURCE = 0xDEADBEEF, 32

# Each list spells a selector's choices, from the lowest byte or half up.
TO_HALF = ["", "op_sel:[0,0,1]"]
TO_HALF_OF_THREE_SOURCES = ["", "op_sel:[0,0,0,1]"]
TO_BYTE = ["", "op_sel:[0,0,1,0]", "op_sel:[0,0,0,1]", "op_sel:[0,0,1,1]"]
FROM_HALF = ["", "op_sel:[1,0,0]"]
FROM_BYTE = ["", "op_sel:[1,0,0]", "op_sel:[0,1,0]", "op_sel:[1,1,0]"]


class Form(NamedTuple):
    """The sources start at v32 and the destination at v0. Elements count from the lowest bits of each."""

    asm: str
    source: str
    result: str
    reads: list[int]
    first_written: int = 0
    old: int = OLD  # what the rest of the destination holds afterwards


def chosen(selector, elements=1):
    """Each spelling, with the elements that it chooses."""
    return [(text, [k * elements + each for each in range(elements)]) for k, text in enumerate(selector)]


def cdna_forms():
    for f8 in F8:
        for text, (low, _) in chosen(TO_HALF, 2):
            yield Form(f"v_cvt_pk_{f8}_f32 v0, v32, v33 {text}", "f32", f8, [0, 1], low)
        for byte, text in enumerate(TO_BYTE):
            yield Form(f"v_cvt_sr_{f8}_f32 v0, v32, v64 {text}", "f32", f8, [0], byte)
        for byte in range(4):
            yield Form(f"v_cvt_f32_{f8}_sdwa v0, v32 src0_sel:BYTE_{byte}", f8, "f32", [byte])
        for text, pair in chosen(["src0_sel:WORD_0", "src0_sel:WORD_1"], 2):
            yield Form(f"v_cvt_pk_f32_{f8}_sdwa v[0:1], v32 {text}", f8, "f32", pair)
    yield Form("v_cvt_f16_f32 v0, v32", "f32", "f16", [0], old=0)
    for half in range(2):
        to_half = f"v_cvt_f16_f32_sdwa v0, v32 dst_sel:WORD_{half}"
        yield Form(f"{to_half} dst_unused:UNUSED_PRESERVE", "f32", "f16", [0], half)
        yield Form(f"{to_half} dst_unused:UNUSED_PAD", "f32", "f16", [0], half, old=0)
        yield Form(f"v_cvt_f32_f16_sdwa v0, v32 src0_sel:WORD_{half}", "f16", "f32", [half])


def rdna_forms():
    for f8 in F8:
        for text, (low, _) in chosen(TO_HALF, 2):
            yield Form(f"v_cvt_pk_{f8}_f32 v0, v32, v33 {text}", "f32", f8, [0, 1], low)
        for byte in range(4):
            yield Form(f"v_cvt_sr_{f8}_f32 v0, v32, v64 byte_sel:{byte}", "f32", f8, [0], byte)
            yield Form(f"v_cvt_f32_{f8}_e64 v0, v32 byte_sel:{byte}", f8, "f32", [byte])
        for text, pair in chosen(["", "op_sel:[1,0]"], 2):
            yield Form(f"v_cvt_pk_f32_{f8}_e64 v[0:1], v32 {text}", f8, "f32", pair)
        for half, (suffix, pair) in enumerate(chosen("lh", 2)):
            yield Form(f"v_cvt_pk_{f8}_f32 v0.{suffix}, v32, v33", "f32", f8, [0, 1], 2 * half)
            yield Form(f"v_cvt_pk_f32_{f8}_e32 v[0:1], v32.{suffix}", f8, "f32", pair)
    for (half, suffix), size in product(enumerate("lh"), ("e32", "e64")):
        yield Form(f"v_cvt_f16_f32_{size} v0.{suffix}, v32", "f32", "f16", [0], half)
        yield Form(f"v_cvt_f32_f16_{size} v0, v32.{suffix}", "f16", "f32", [half])


def forms_with_no_selector():
    for size in ("e32", "e64"):
        yield Form(f"v_cvt_f32_f16_{size} v0, v32", "f16", "f32", [0])
        for f8 in F8:
            yield Form(f"v_cvt_f32_{f8}_{size} v0, v32", f8, "f32", [0])
            yield Form(f"v_cvt_pk_f32_{f8}_{size} v[0:1], v32", f8, "f32", [0, 1])


def gfx950_16_bit_forms():
    for half, h in product(range(2), HALF):
        yield Form(f"v_cvt_sr_{h}_f32 v0, v32, v64 {TO_HALF[half]}", "f32", h, [0], half)
    for h in HALF:
        yield Form(f"v_cvt_pk_{h}_f32 v0, v32, v33", "f32", h, [0, 1])
    for half in range(2):
        yield Form(f"v_cvt_f32_bf16_sdwa v0, v32 src0_sel:WORD_{half}", "bf16", "f32", [half])


def scaled_forms():
    """Without `v_cvt_scalef32_`."""
    for f8 in F8:
        for text, (low, _) in chosen(TO_HALF_OF_THREE_SOURCES, 2):
            yield Form(f"pk_{f8}_f32 v0, v32, v33, 1.0 {text}", "f32", f8, [0, 1], low)
        for (text, (low, _)), h in product(chosen(TO_HALF, 2), HALF):
            yield Form(f"pk_{f8}_{h} v0, v32, 1.0 {text}", h, f8, [0, 1], low)
        for (byte, text), wide in product(enumerate(TO_BYTE), ("f32", *HALF)):
            yield Form(f"sr_{f8}_{wide} v0, v32, v64, 1.0 {text}", wide, f8, [0], byte)
        for byte, text in enumerate(FROM_BYTE):
            yield Form(f"f32_{f8} v0, v32, 1.0 {text}", f8, "f32", [byte])
        for (byte, bits), half in product(enumerate(("0,0", "1,0", "0,1", "1,1")), range(2)):
            yield Form(f"f16_{f8} v0, v32, 1.0 op_sel:[{bits},{half}]", f8, "f16", [byte], half)
        for text, pair in chosen(FROM_HALF, 2):
            yield Form(f"pk_f32_{f8} v[0:1], v32, 1.0 {text}", f8, "f32", pair)
            for h in HALF:
                yield Form(f"pk_{h}_{f8} v0, v32, 1.0 {text}", f8, h, pair)
    for text, (low, _) in chosen(TO_BYTE, 2):
        yield Form(f"pk_fp4_f32 v0, v32, v33, 1.0 {text}", "f32", "fp4", [0, 1], low)
        yield Form(f"sr_pk_fp4_f32 v0, v[32:33], v64, 1.0 {text}", "f32", "fp4", [0, 1], low)
        for h in HALF:
            yield Form(f"pk_fp4_{h} v0, v32, 1.0 {text}", h, "fp4", [0, 1], low)
            yield Form(f"sr_pk_fp4_{h} v0, v32, v64, 1.0 {text}", h, "fp4", [0, 1], low)
    for text, pair in chosen(FROM_BYTE, 2):
        yield Form(f"pk_f32_fp4 v[0:1], v32, 1.0 {text}", "fp4", "f32", pair)
        for h in HALF:
            yield Form(f"pk_{h}_fp4 v0, v32, 1.0 {text}", "fp4", h, pair)
    in_order, interleaved = list(range(32)), [each for k in range(16) for each in (k, 16 + k)]
    for f6 in F6:
        yield Form(f"2xpk16_{f6}_f32 v[0:5], v[32:47], v[48:63], 1.0", "f32", f6, interleaved)
        yield Form(f"sr_pk32_{f6}_f32 v[0:5], v[32:63], v64, 1.0", "f32", f6, in_order)
        yield Form(f"pk32_f32_{f6} v[0:31], v[32:37], 1.0", f6, "f32", in_order)
        for h in HALF:
            yield Form(f"pk32_{f6}_{h} v[0:5], v[32:47], 1.0", h, f6, in_order)
            yield Form(f"sr_pk32_{f6}_{h} v[0:5], v[32:47], v64, 1.0", h, f6, in_order)
            yield Form(f"pk32_{h}_{f6} v[0:15], v[32:37], 1.0", f6, h, in_order)


def gfx1250_forms():
    for f8 in F8:
        for half, text in enumerate(["", "op_sel:[0,1]"]):
            yield Form(f"v_cvt_pk_{f8}_f16 v0, v32 {text}", "f16", f8, [0, 1], 2 * half)
            yield Form(f"v_cvt_f16_{f8}_e32 v0.{'lh'[half]}, v32", f8, "f16", [0], half)
            for byte in range(4):
                yield Form(f"v_cvt_f16_{f8}_e64 v0, v32 {text} byte_sel:{byte}", f8, "f16", [byte], half)
        for (half, text), byte in product(enumerate(FROM_HALF), range(4)):
            yield Form(f"v_cvt_sr_{f8}_f16 v0, v32, v64 {text} byte_sel:{byte}", "f16", f8, [half], byte)
            yield Form(
                f"v_cvt_sr_{f8}_f16 v0, v32.{'lh'[half]}, v64 byte_sel:{byte}", "f16", f8, [half], byte
            )
        for text, pair in chosen(["v32", "v32 op_sel:[1,0]"], 2) + chosen(["v32.l", "v32.h"], 2):
            yield Form(f"v_cvt_pk_f16_{f8} v0, {text}", f8, "f16", pair)
    for h in HALF:
        yield Form(f"v_cvt_pk_{h}_f32 v0, v32, v33", "f32", h, [0, 1])
        yield Form(f"v_cvt_sr_pk_{h}_f32 v0, v32, v33, v64", "f32", h, [0, 1])
    for text, half in chosen(["v32", "v32 op_sel:[1,0]"]) + chosen(["v32.l", "v32.h"]):
        yield Form(f"v_cvt_f32_bf16 v0, {text}", "bf16", "f32", half)
    for narrow, wide in product((*F8, *F6, "fp4"), ("f32", *HALF)):
        count = 16 if narrow in F6 else 8
        codes, values = (count * ml_dtypes.finfo(OCP[each]).bits // 32 for each in (narrow, wide))
        order, to_codes = list(range(count)), f"v[0:{codes - 1}], v[32:{31 + values}]"
        yield Form(f"v_cvt_scalef32_pk{count}_{narrow}_{wide} {to_codes}, 1.0", wide, narrow, order)
        yield Form(f"v_cvt_scalef32_sr_pk{count}_{narrow}_{wide} {to_codes}, v64, 1.0", wide, narrow, order)
        to_values = f"v[0:{values - 1}], v[32:{31 + codes}], 0x7f7f7f7f"
        yield Form(f"v_cvt_scale_pk{count}_{wide}_{narrow} {to_values}", narrow, wide, order)


CDNA, RDNA = [*forms_with_no_selector(), *cdna_forms()], [*forms_with_no_selector(), *rdna_forms()]
SCALED = [form._replace(asm=f"v_cvt_scalef32_{form.asm}") for form in scaled_forms()]
BY_CHIP = {
    "gfx942": CDNA,
    "gfx950": [*CDNA, *gfx950_16_bit_forms(), *SCALED],
    "gfx1250": [*RDNA, *gfx1250_forms()],
}
FORMS = {target.name: BY_CHIP.get(target.processor, RDNA) for target in TARGETS}


def width(dtype):
    return ml_dtypes.finfo(dtype).bits


def distinct_values(dtype):
    """32 finite values, of which no two in one register are alike. They are also normal as f16."""
    first = {4: 1, 6: 1, 8: 0x21, 16: 0x3C01}[width(dtype)]
    codes = (first + 3 * np.arange(32) // (2 if width(dtype) == 8 else 1)) % (1 << width(dtype))
    return codes.astype(f"u{np.dtype(dtype).itemsize}").view(dtype).astype(np.float32)


def packed(values, dtype):
    codes = values.astype(dtype).view(f"u{np.dtype(dtype).itemsize}").tolist()
    return sum(code << (k * width(dtype)) for k, code in enumerate(codes))


def as_registers(bits, first, count):
    return {f"v{first + k}": (bits >> (32 * k)) & 0xFFFFFFFF for k in range(count)}


def operands_and_results(form, dtypes):
    source, result = dtypes[form.source], dtypes[form.result]
    values = distinct_values(min(source, result, key=width))
    given = as_registers(packed(values, source), FIRST_SOURCE, 32) | {"v0": OLD, "v64": 0x12345678}
    shift, length = form.first_written * width(result), len(form.reads) * width(result)
    kept = form.old & ~(((1 << length) - 1) << shift)
    return given, as_registers(kept | (packed(values[form.reads], result) << shift), 0, -(-length // 32))


@pytest.mark.parametrize("arch", FORMS)
def test_both_models_read_and_write_the_chosen_elements(arch):
    for form in FORMS[arch]:
        given, expected = operands_and_results(form, FNUZ if arch == "gfx942" else OCP)
        for program in (form.asm, vcvt.assemble(form.asm, arch)):
            assert vcvt.execute(program, arch, given) == expected, form.asm
        lanes = vcvt.execute(form.asm, arch, {name: [word] for name, word in given.items()})
        assert {name: words.item() for name, words in lanes.items()} == expected, form.asm


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_the_tables_hold_every_conversion(target):
    names = {form.asm.split()[0] for form in FORMS[target.name]}
    names = {name.removesuffix("_e32").removesuffix("_e64").removesuffix("_sdwa") for name in names}
    conversions = {each.name for each in CONVERSIONS if each.exists_on(target)}
    assert names == conversions - {"v_prng_b32"}
