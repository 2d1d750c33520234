"""A file that contradicts itself is refused with its line, and a key that has no effect gets a warning."""

import pytest

from vcvt.isa import find_target
from vcvt_vectors import VectorFileError, validate
from vcvt_vectors.format import read_file

HEAD = "schema: vcvt-vectors/1\narch: gfx942\norigin: {kind: model}\ngroups:\n"
WIDEN = "asm: 'v_cvt_f32_fp8 v0, v1', in: {v1: 0x80}"
PACK = "asm: 'v_cvt_pk_fp8_f32 v0, v1, v2', in: {v1: nan, v2: nan}"
HALF = f"{PACK}, mask: {{v0: 0xffff}}"


def nan_case(write, group, out):
    return write(f"{HEAD}- {{{group}, match: nan, cases: [\n  {{out: {{v0: {out}}}}}]}}\n")


@pytest.mark.parametrize(
    ("group", "out"),
    [
        (WIDEN, "1.0"),
        (WIDEN, "inf"),
        (WIDEN, "-0.0"),
        (WIDEN, "[nan, 2.0]"),
        (HALF, "0x0080"),
        (HALF, "0x7f7f"),
    ],
)
def test_a_number_under_match_nan_is_refused(write, group, out):
    with pytest.raises(VectorFileError, match=":6: this case contradicts itself"):
        validate(nan_case(write, group, out))


@pytest.mark.parametrize(
    ("group", "out"), [(WIDEN, "0"), (WIDEN, "nan"), (WIDEN, "[0, 0xffc00001]"), (HALF, "0xdead8080")]
)
def test_a_nan_or_the_placeholder_is_valid(write, group, out):
    assert validate(nan_case(write, group, out)) == []


def test_a_nan_of_the_files_own_chip_stays_valid_under_another_model(write):
    (group,) = read_file(nan_case(write, HALF, "0x8080"), find_target("gfx950")).groups
    assert group.cases[0].outputs == {"v0": 0x8080}


def test_a_mode_that_was_seen_is_not_unknown(write):
    with pytest.raises(VectorFileError, match=":5: mode_seen contradicts"):
        validate(write(f"{HEAD}- {{{WIDEN}, mode: unknown, mode_seen: 0xf0, cases: [{{out: {{v0: 0}}}}]}}"))


@pytest.mark.parametrize(
    ("group", "warning"),
    [
        (f"{WIDEN}, probe: widen-nans, cases: [{{out: {{v0: 0}}}}]}}", "did you mean widen-nan"),
        (f"{WIDEN}, cases: [{{out: {{v0: 0}}}}]}}\nlike: gfx950", "like has no effect"),
        (f"{PACK}, sweep: {{register: v1, bits: 32}}, runs: [[0, 0]]}}", "the sweep replaces all"),
        (
            "asm: 'v_cvt_pk_f32_fp8 v[2:3], v1', mask: {v3: 1}, cases: [{in: {v1: 0}, out: {v2: 0}}]}",
            "mask names v3",
        ),
        (
            "asm: 'v_cvt_sr_fp8_f32 v0, v1, v2', cases: [{in: {v1: 0, v2: 0}, out: {v0: 0}, match: some-seed}]}",
            "v2 is given",
        ),
    ],
)
def test_a_key_with_no_effect_gets_a_warning(write, group, warning):
    (found,) = validate(write(f"{HEAD}- {{{group}\n"))
    assert warning in found
