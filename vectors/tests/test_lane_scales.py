"""The keys that vectors of scale_sel need: a case's `lane`, and an outer field's `copies`."""

import pytest

from vcvt import VcvtError
from vcvt_vectors import load

FILE = """\
schema: vcvt-vectors/1
arch: gfx1250
origin: {kind: model}
groups:
- asm: v_cvt_scale_pk8_f16_fp4 v[0:3], v4, v5 scale_sel:2
  cases:
  - {in: {v4: 0x22222222, v5: 0x81807f7f}, out: {v0: 0x44004400}, lane: 16}
- asm: v_cvt_scale_pk8_f16_fp4 v[0:3], v4, v5
  in: {v4: 0x00000000}
  sweep: {register: v4, bits: 8, outer: {register: v5, bits: 8, copies: 4}, first: 0x7f00, last: 0x7f01}
  runs:
  - [0x7f00, 0x00000000, 0, 0, 0]
  - [0x7f01, 0x00003800, 0, 0, 0]
"""


def test_a_case_is_held_to_its_own_lane_alone(cli, write):
    outcome = cli("check", write(FILE))
    assert (outcome.status, "no mismatch in 3 inputs" in outcome.out) == (0, True)
    for other in (", lane: 0", ""):
        assert cli("check", write(FILE.replace(", lane: 16", other))).status == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lane: 16", "lane: 32", "from 0 to 31"),
        ("copies: 4", "copies: 5", "from 1 to 4"),
        (", copies: 4", "", "every lane the same scale"),
        ("v4, bits: 8", "v4, bits: 4", "every lane the same scale"),
    ],
)
def test_lanes_that_would_differ_are_refused(write, old, new, cause):
    with pytest.raises(VcvtError, match=cause):
        load(write(FILE.replace(old, new)))


def test_a_value_fills_the_bytes_of_a_scale(cli, write):
    assert cli("check", write(FILE.replace("0x81807f7f", "4.0"))).status == 0
    assert cli("check", write(FILE.replace("0x81807f7f", "2.0"))).status == 1


@pytest.mark.parametrize(("scale", "cause"), [("3.0", "no power of two"), ("4", "4.0 .* 0x04040404")])
def test_an_unclear_scale_is_refused(write, scale, cause):
    with pytest.raises(VcvtError, match=f"v5: .*{cause}"):
        load(write(FILE.replace("0x81807f7f", scale)))
