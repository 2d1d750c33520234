# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: vendor-test
  device: CDNA4 (MI350)
  source: https://github.com/facebookexperimental/triton/blob/ddacd46ada9fd8561c01fbe178069c18229c92be/python/test/unit/language/test_conversions.py
note: Single points of Triton's exhaustive conversion tests, worked out from the formula that they expect.
  An operand that the source does not give is 0, and the mask leaves its result out.
  Each point stands here in the first operand and the low half. The test puts a value where its low two bits
  say, which triton-narrowing.yaml and triton-widening.yaml follow.
groups:
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton-001, in: {v1: 0x80000000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000080}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-002, in: {v1: 0xba800001, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000081}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-003, in: {v1: 0x3c700000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000008}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-004, in: {v1: 0x3f880000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000038}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-005, in: {v1: 0x3f880001, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000039}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-006, in: {v1: 0x43d80000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x0000007e}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-007, in: {v1: 0x44090000, v2: 0x44090000, v3: 0x3f800000}, out: {v0: 0x00007e7e}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-008, in: {v1: 0xc4090000, v2: 0xc4090000, v3: 0x3f800000}, out: {v0: 0x0000fefe}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-009, in: {v1: 0x7f800000, v2: 0x7f800000, v3: 0x3f800000}, out: {v0: 0x00007e7e}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-016, in: {v1: 0x7fc00000, v2: 0x7fc00000, v3: 0x3f800000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}, match: nan}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton-010, in: {v1: 0x60486048, v2: 0x3f800000}, out: {v0: 0x00007e7e}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-011, in: {v1: 0x7c007c00, v2: 0x3f800000}, out: {v0: 0x00007e7e}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-012, in: {v1: 0xfc00fc00, v2: 0x3f800000}, out: {v0: 0x0000fefe}, mask: {v0: 0x0000ffff}}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton-013, in: {v1: 0x44094409, v2: 0x3f800000}, out: {v0: 0x00007e7e}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-014, in: {v1: 0x7f807f80, v2: 0x3f800000}, out: {v0: 0x00007e7e}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-015, in: {v1: 0xff80ff80, v2: 0x3f800000}, out: {v0: 0x0000fefe}, mask: {v0: 0x0000ffff}}
- asm: v_cvt_scalef32_pk_bf8_f32 v0, v1, v2, v3
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton-017, in: {v1: 0x80000001, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000080}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-018, in: {v1: 0x3f900001, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x0000003d}, mask: {v0: 0x000000ff}}
  - {id: gfx950-triton-019, in: {v1: 0xff800000, v2: 0xff800000, v3: 0x3f800000}, out: {v0: 0x0000fbfb}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-022, in: {v1: 0x7fc00000, v2: 0x7fc00000, v3: 0x3f800000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}, match: nan}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton-020, in: {v1: 0xfc00fc00, v2: 0x3f800000}, out: {v0: 0x0000fbfb}, mask: {v0: 0x0000ffff}}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton-021, in: {v1: 0x7f807f80, v2: 0x3f800000}, out: {v0: 0x00007b7b}, mask: {v0: 0x0000ffff}}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton-023, in: {v1: 0x3f818000, v2: 0x00000000}, out: {v0: 0x00003f82}, mask: {v0: 0x0000ffff}}
  - {id: gfx950-triton-024, in: {v1: 0x00018000, v2: 0x00000000}, out: {v0: 0x00000002}, mask: {v0: 0x0000ffff}}
