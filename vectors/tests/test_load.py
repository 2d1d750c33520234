"""`vcvt_vectors.load`."""

import pytest

from vcvt import VcvtError, VcvtWarning
from vcvt_vectors import VectorFileError, load

FILE = """\
schema: vcvt-vectors/1
arch: MI300X
origin: {kind: simulator, simulator: mine}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  in: {v2: 2.0}
  cases:
  - {id: first, in: {v1: 1.0}, out: {v0: 0x4840}, mask: {v0: 0xffff}}
- asm: v_cvt_f32_fp8 v0, v1
  sweep: {register: v1, bits: 8, last: 1}
  runs: [[0, 0.0], [1, 0x3a800000]]
"""


def test_it_gives_groups_with_values_as_bits(write):
    file = load(str(path := write(FILE)))
    pack, widen = file.groups
    (case,) = pack.cases
    assert (file.arch, file.origin_of(pack, case).simulator) == ("gfx942", "mine")
    assert (case.id, case.line, case.outputs) == ("first", 8, {"v0": 0x4840})
    assert (pack.inputs_of(case), pack.mask_of("v0", case)) == ({"v1": 0x3F800000, "v2": 0x40000000}, 0xFFFF)
    assert (widen.cases, widen.sweep.runs) == ((), ((0, 0), (1, 0x3A800000)))
    assert repr(file) == f"<VectorFile {path}: gfx942, simulator, 2 groups>"


def test_a_warning_points_at_the_file_and_the_caller(write):
    with pytest.warns(VcvtWarning, match=":6: v2: 448 is an integer") as caught:
        load(write(FILE.replace("2.0", "448")))
    assert caught[0].filename == __file__


def test_a_chip_with_no_model_needs_like(write):
    path = write(FILE.replace("MI300X", "gfx1310"))
    with pytest.raises(VectorFileError, match="like='GPU'") as caught:
        load(path)
    assert (caught.value.line, load(path, like="gfx1201").arch) == (2, "gfx1310")


@pytest.mark.parametrize(
    ("path", "like", "cause"),
    [
        (None, None, "`path` takes a path, not None"),
        (["a.yaml"], None, "takes a path"),
        ("no-such.yaml", None, "no-such.yaml: cannot read it"),
        (".", None, "Is a directory"),
        ("a\0.yaml", None, "null character"),
        ("a.yaml", 5, "5"),
    ],
)
def test_bad_arguments(path, like, cause):
    with pytest.raises(VcvtError, match=cause):
        load(path, like=like)
