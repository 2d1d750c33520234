# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: vendor-test
  source: https://github.com/ROCm/hip-fpsan/blob/29ac04c45b3e8351a237b10685654d4b8a0a796a/tests/cvt_gfx950_test.cpp
  device: MI350
note: >-
  Expectations of hip-fpsan's tests of the builtins, which are reported to pass on an MI350; no log of a run
  was seen. Their narrowing inputs are exact values, so they say nothing of rounding. In a round trip the
  middle word is not stored, and is inferred.
groups:
- asm: v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:WORD_0
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-001, in: {v2: 0x00000001}, out: {v0: 0x3b000000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-002, in: {v2: 0x00000087}, out: {v0: 0xbc600000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-003, in: {v2: 0x00000038}, out: {v0: 0x3f800000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-004, in: {v2: 0x00000078}, out: {v0: 0x43800000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-005, in: {v2: 0x00000079}, out: {v0: 0x43900000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-006, in: {v2: 0x0000007e}, out: {v0: 0x43e00000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-007, in: {v2: 0x000000fe}, out: {v0: 0xc3e00000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-008, in: {v2: 0x0000007f}, out: {v0: 0x00000000}, match: nan, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-009, in: {v2: 0x000000ff}, out: {v0: 0x00000000}, match: nan, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-010, in: {v2: 0x000040c0}, out: {v0: 0xc0000000, v1: 0x40000000}, note: 'Lane 0 of a round trip. The packed word is not stored, so the source is inferred.'}
- asm: v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:WORD_1
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-011, in: {v2: 0x40c00000}, out: {v0: 0xc0000000, v1: 0x40000000}, note: 'Lane 0 of a round trip. The packed word is not stored, so the source is inferred.'}
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-012, in: {v0: 0x00000000, v1: 0xc0400000, v2: 0x00001238}, out: {v0: 0x000000c4}, mask: {v0: 0x000000ff}, note: 'Lane 4 of a round trip of an exact value, so it says nothing of rounding.'}
  - {id: gfx950-fpsan2-013, in: {v0: 0x00000000, v1: 0xc0400000, v2: 0x00001239}, out: {v0: 0x000000c4}, mask: {v0: 0x000000ff}, note: 'Lane 5 of a round trip of an exact value, so it says nothing of rounding.'}
- asm: v_cvt_pk_f32_bf8_sdwa v[0:1], v2 src0_sel:WORD_0
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-014, in: {v2: 0x00000001}, out: {v0: 0x37800000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-015, in: {v2: 0x00000083}, out: {v0: 0xb8400000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-016, in: {v2: 0x0000003c}, out: {v0: 0x3f800000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-017, in: {v2: 0x0000007b}, out: {v0: 0x47600000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-018, in: {v2: 0x0000007c}, out: {v0: 0x7f800000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-019, in: {v2: 0x000000fc}, out: {v0: 0xff800000}, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-020, in: {v2: 0x0000007d}, out: {v0: 0x00000000}, match: nan, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-021, in: {v2: 0x000000ff}, out: {v0: 0x00000000}, match: nan, note: One of all 256 codes; only the first result is checked.}
  - {id: gfx950-fpsan2-022, in: {v2: 0x000040c0}, out: {v0: 0xc0000000, v1: 0x40000000}, note: 'Lane 0 of a round trip. The packed word is not stored, so the source is inferred.'}
- asm: v_cvt_pk_f32_bf8_sdwa v[0:1], v2 src0_sel:WORD_1
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-023, in: {v2: 0x40c00000}, out: {v0: 0xc0000000, v1: 0x40000000}, note: 'Lane 0 of a round trip. The packed word is not stored, so the source is inferred.'}
- asm: v_cvt_sr_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-024, in: {v0: 0x00000000, v1: 0xc0400000, v2: 0x00001238}, out: {v0: 0x000000c2}, mask: {v0: 0x000000ff}, note: 'Lane 4 of a round trip of an exact value, so it says nothing of rounding.'}
  - {id: gfx950-fpsan2-025, in: {v0: 0x00000000, v1: 0xc0400000, v2: 0x00001239}, out: {v0: 0x000000c2}, mask: {v0: 0x000000ff}, note: 'Lane 5 of a round trip of an exact value, so it says nothing of rounding.'}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-026, in: {v0: 0x00000000, v1: 0x3f800000, v2: 0x40400000}, out: {v0: 0x00000000}, mask: {v0: 0x0000ffff}, note: Lane 0. A write of the high half must leave the low half zero.}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-027, in: {v0: 0xdeadbeef, v1: 0xc0000000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdeadbeb8}, note: 'Lane 0, an exact value.'}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-028, in: {v0: 0xdeadbeef, v1: 0x40000000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdead38ef}, note: 'Lane 1, an exact value.'}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-029, in: {v0: 0xdeadbeef, v1: 0xc0000000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdeb8beef}, note: 'Lane 2, an exact value.'}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-030, in: {v0: 0xdeadbeef, v1: 0x3f800000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0x30adbeef}, note: 'Lane 3, an exact value.'}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-031, in: {v0: 0xdeadbeef, v1: 0x00004000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdead38ef}, note: 'Lane 1, an exact value. The source''s high half is not known, and is 0 here.'}
- asm: v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-032, in: {v0: 0xdeadbeef, v1: 0x0000c000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdeb8beef}, note: 'Lane 2, an exact value. The source''s high half is not known, and is 0 here.'}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-033, in: {v0: 0xdeadbeef, v1: 0x00004000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdead38ef}, note: 'Lane 1, an exact value. The source''s high half is not known, and is 0 here.'}
- asm: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-034, in: {v0: 0xdeadbeef, v1: 0x00003f80, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0x30adbeef}, note: 'Lane 3, an exact value. The source''s high half is not known, and is 0 here.'}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-035, in: {v0: 0xdeadbeef, v1: 0xc0000000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdeadbebc}, note: 'Lane 0, an exact value.'}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-036, in: {v0: 0xdeadbeef, v1: 0x40000000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdead3cef}, note: 'Lane 1, an exact value.'}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-037, in: {v0: 0xdeadbeef, v1: 0xc0000000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdebcbeef}, note: 'Lane 2, an exact value.'}
- asm: v_cvt_scalef32_sr_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,1,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-038, in: {v0: 0xdeadbeef, v1: 0x3f800000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0x38adbeef}, note: 'Lane 3, an exact value.'}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-039, in: {v0: 0xdeadbeef, v1: 0x00004000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdead3cef}, note: 'Lane 1, an exact value. The source''s high half is not known, and is 0 here.'}
- asm: v_cvt_scalef32_sr_bf8_f16 v0, v1, v2, v3 op_sel:[0,0,0,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-040, in: {v0: 0xdeadbeef, v1: 0x0000c000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdebcbeef}, note: 'Lane 2, an exact value. The source''s high half is not known, and is 0 here.'}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,0]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-041, in: {v0: 0xdeadbeef, v1: 0x00004000, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0xdead3cef}, note: 'Lane 1, an exact value. The source''s high half is not known, and is 0 here.'}
- asm: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,1]
  origin:
    kind: published
    grade: vendor-test
    source: https://github.com/ROCm/hip-fpsan/blob/0dd159025d0c3b3f6435685cb932996adba0e601/tests/cvt_scalef32_sr_gfx950_test.cpp
    device: MI350
  mode: 0x000000f0
  cases:
  - {id: gfx950-fpsan2-042, in: {v0: 0xdeadbeef, v1: 0x00003f80, v2: 0x0000abcd, v3: 0x40000000}, out: {v0: 0x38adbeef}, note: 'Lane 3, an exact value. The source''s high half is not known, and is 0 here.'}
