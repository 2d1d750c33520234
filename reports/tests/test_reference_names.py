"""`vcvt.format_info`."""

import dataclasses
import re

import ml_dtypes
import numpy as np
import pytest

import vcvt
from vcvt.isa import FORMATS


def test_rocms_names_resolve(shared):
    rows = re.findall(
        r"^\| (.+) \| `(\w+)` \| `(HIP_R\w+)` \| (\d+) \|$",
        (shared / "libraries.md").read_text(),
        re.MULTILINE,
    )
    assert len(rows) == sum(fmt.signed for fmt in FORMATS)  # ROCm's tables predate the unsigned one
    for name, hip_type, data_type, number in rows:
        (info,) = {
            vcvt.format_info(each) for each in (name, hip_type, data_type, int(number), np.int32(number))
        }
        assert (info.name, info.hip_type, info.hip_data_type, info.hip_data_type_value) == (
            name,
            hip_type,
            data_type,
            int(number),
        )


@pytest.mark.parametrize("fmt", FORMATS, ids=lambda fmt: fmt.name)
def test_dtypes_resolve_and_agree_on_the_limits(fmt):
    dtype = np.dtype(getattr(ml_dtypes, fmt.dtype, fmt.dtype))
    (info,), theirs = (
        {vcvt.format_info(each) for each in (dtype, dtype.type, f"ml_dtypes.{dtype}")},
        ml_dtypes.finfo(dtype),
    )
    assert (info.name, info.width, info.exponent_bits, info.mantissa_bits) == (
        fmt.name,
        theirs.bits,
        theirs.nexp,
        theirs.nmant,
    )
    assert (info.largest, info.smallest_normal, info.smallest_subnormal) == tuple(
        map(float, (theirs.max, theirs.smallest_normal, theirs.smallest_subnormal))
    )
    inf, nan, zero = np.float32([np.inf, np.nan, -0.0]).astype(dtype).astype(np.float32)
    assert (info.has_inf, info.has_nan, info.has_negative_zero) == (
        np.isinf(inf),
        np.isnan(nan),
        np.signbit(zero) and zero == 0,
    )


def test_torch_dtypes_resolve(torch):
    infos = [info for fmt in FORMATS if (info := vcvt.format_info(fmt.name)).torch_dtype]
    assert [vcvt.format_info(getattr(torch, info.torch_dtype)) for info in infos] == infos


def test_fp8_follows_the_target():
    assert [vcvt.format_info("FP8", arch).name for arch in ("mi300x", "rdna4")] == ["fp8 FNUZ", "fp8 OCP"]
    assert {"gfx942", "gfx950"} & set(vcvt.format_info("fp4").targets) == {"gfx950"}
    with pytest.raises(dataclasses.FrozenInstanceError):
        vcvt.format_info("fp4").bias = 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["bf8"], "give arch too"),
        (["e4m3fnuz", "gfx950"], "does not convert fp8 FNUZ; it is a format of gfx942"),
        (["float8_e4m3"], "unknown format"),  # ml_dtypes' IEEE-like E4M3 is neither flavour
        (["e5m2fnz"], "did you mean e5m2fnuz"),
        ([np.float64], "unknown format 'float64'"),
        ([3], "hipDataType 3 is none"),
        *(([each], "a format is a name") for each in (False, None, 2.0, float, np.zeros(2, np.float16))),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(vcvt.VcvtError, match=message):
        vcvt.format_info(*arguments)
