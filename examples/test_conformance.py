"""Holds a cast and a simulator of your own to vcvt's model of the MI355X. Run it with pytest.

Replace `my_cast` and `my_simulator`. A failure shows the command's own summary. It needs ml_dtypes.
"""

import re

import ml_dtypes
import numpy as np
import pytest

from vcvt_conformance import check, diff


def my_cast(x):
    with np.errstate(invalid="ignore"):
        return x.astype(ml_dtypes.float8_e4m3fn)


def my_simulator(request):
    """It knows one instruction, in one active lane."""
    found = re.fullmatch(r"v_cvt_f32_fp8_sdwa (v\d+), (v\d+) src0_sel:BYTE_(\d)", request["asm"])
    if not found or (request["lanes"], request["exec"]) != (1, 1):
        return {"unsupported": "not written yet"}
    destination, source, byte = found.groups()
    code = np.uint8(request["registers"][source] >> 8 * int(byte) & 0xFF)
    value = code.view(ml_dtypes.float8_e4m3fn).astype(np.float32)
    return {destination: 0xFFC00000 if np.isnan(value) else int(value.view(np.uint32))}


@pytest.mark.parametrize("source", ["bf16", "f16"])  # "f32" tries all 2^32 inputs
def test_my_cast(source):
    diff("mi355x:v_cvt_pk_fp8_f32", my_cast, source=source, equal_nan=True).raise_for_status()


def test_my_simulator():
    check(arch="mi355x", only="v_cvt_f32_fp8", dut=my_simulator).raise_for_status()
