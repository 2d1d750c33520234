"""Programs and arrays that are too large are refused before any work."""

import numpy as np
import pytest

import vcvt
from vcvt.asm import decoder, listing

MILLION = 10**6
FLOATS = np.broadcast_to(np.float32(1), (MILLION, MILLION))
CODES = np.broadcast_to(np.uint8(1), (MILLION, MILLION))
ROW, COLUMN = FLOATS[:1], FLOATS[:, :1]
PACK = "v_cvt_pk_fp8_f32 v0, v1, v2"


@pytest.mark.parametrize(
    "call",
    [
        lambda: vcvt.quantize(FLOATS, "fp8", "gfx950"),
        lambda: vcvt.quantize(1.0, "fp8", "gfx950", random_bits=CODES),
        lambda: vcvt.quantize(ROW, "fp8", "gfx950", random_bits=CODES[:, :1]),
        lambda: vcvt.quantize(ROW, "fp4", "gfx950", scale=COLUMN, random_bits=np.random.default_rng(0)),
        lambda: vcvt.quantize([[1.0] * MILLION] * MILLION, "fp8", "gfx950"),
        lambda: vcvt.quantize([ROW] * MILLION, "fp8", "gfx950"),
        lambda: vcvt.dequantize(range(10**30), "fp8", "gfx950"),
        lambda: vcvt.dequantize(CODES, "fp4", "gfx950"),
        lambda: vcvt.dequantize(CODES[:1], "fp8", "gfx950", scale=COLUMN),
        lambda: vcvt.execute(PACK, "gfx950", {"v1": ROW, "v2": COLUMN}),
        lambda: vcvt.cvt_pk_fp8_f32(ROW, COLUMN, 0, False, "gfx942"),
        lambda: vcvt.cvt_f32_fp8(CODES, 0, "gfx942"),
        lambda: vcvt.cvt_scalef32_pk_fp8_f16(0, (ROW, COLUMN), 1.0, False, "gfx950"),
        lambda: vcvt.pack_codes(CODES, "fp4"),
        lambda: vcvt.unpack_codes(CODES, "fp4"),
    ],
)
def test_a_trillion_elements_are_refused(call):
    with pytest.raises(vcvt.VcvtError, match="elements are over the limit of"):
        call()


def test_an_expanded_torch_tensor_is_refused(torch):
    with pytest.raises(vcvt.VcvtError, match="elements are over the limit of"):
        vcvt.quantize(torch.ones(1, dtype=torch.bfloat16).expand(MILLION, MILLION), "fp8", "gfx950")


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(vcvt.VcvtError, match="no rectangular array"):
        vcvt.quantize(endless, "fp8", "gfx950")


@pytest.mark.parametrize(
    "call",
    [
        lambda: vcvt.quantize(FLOATS, "fp8", "gfx950"),
        lambda: vcvt.dequantize(CODES, "fp4", "gfx950"),
        lambda: vcvt.execute(PACK, "gfx950", {"v1": ROW, "v2": COLUMN}),
        lambda: vcvt.cvt_scalef32_pk_fp8_f16(0, (ROW, COLUMN), 1.0, False, "gfx950"),
        lambda: vcvt.pack_codes(CODES, "fp4"),
    ],
)
def test_too_little_memory_is_a_refusal(call, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr("vcvt.api.tensors.check_size", fail)
    with pytest.raises(vcvt.VcvtError, match="too little memory") as refusal:
        call()
    assert isinstance(refusal.value, MemoryError)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (lambda: "not read\n" * (listing.MAX_INSTRUCTIONS + 1), "200,000 instructions"),
        (lambda: "s_nop 0" + "\r" * (listing.MAX_LINES + 1), "1,000,000 lines"),
        (lambda: "s_nop 0 ;" + " " * listing.MAX_CHARACTERS, "33,554,432 characters"),
        (lambda: "s_waitcnt " + "vmcnt(0) " * 500, "4,096 characters for an instruction"),
    ],
)
def test_a_listing_over_a_limit_is_refused(text, limit):
    with pytest.raises(vcvt.VcvtError, match=f"over the limit of .*{limit}"):
        vcvt.assemble(text(), "gfx942")


def test_long_names_comments_and_directives_are_no_instructions(monkeypatch):
    monkeypatch.setattr(listing, "MAX_INSTRUCTIONS", 2)
    name = "_Z" + "k" * 10_000
    text = f".globl {name}\n{name}: s_nop 0 ; {name}\n.p2align 2\ns_nop 1"
    assert vcvt.assemble(text, "gfx942").hex(" ", -4) == "000080bf 010080bf"


def test_machine_code_over_the_limit_is_refused():
    with pytest.raises(vcvt.VcvtError, match="over the limit of 2,400,000 bytes"):
        vcvt.disassemble(memoryview(np.zeros(decoder.MAX_CODE_BYTES // 4 + 1, np.uint32)), "gfx942")


def test_a_program_that_gives_too_many_values_is_refused():
    code = vcvt.assemble("v_cvt_scalef32_pk32_f32_fp6 v[0:31], v[32:37], v38", "gfx950")
    with pytest.raises(vcvt.VcvtError, match=r"400,032 values .* limit of 400,000"):
        vcvt.execute(code * 12_501, "gfx950")
