# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: published
  grade: vendor-test
  device: CDNA3 (MI300)
  source: https://github.com/facebookexperimental/triton/blob/ddacd46ada9fd8561c01fbe178069c18229c92be/python/test/unit/language/test_conversions.py
note: Single points of Triton's exhaustive conversion tests, worked out from the formula that they expect.
  Where the source gives no second operand, v2 is 0 and the mask leaves its byte out.
  Each point stands here in the first operand and the low half. The test puts a value where its low two bits
  say, which triton-narrowing.yaml and triton-widening.yaml follow.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton-001, in: {v1: 0x80000001, v2: 0x00000000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-002, in: {v1: 0x3a000000, v2: 0x00000000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-003, in: {v1: 0x3ac00000, v2: 0x00000000}, out: {v0: 0x00000002}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-004, in: {v1: 0x3f880001, v2: 0x00000000}, out: {v0: 0x00000041}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-005, in: {v1: 0x3f980000, v2: 0x00000000}, out: {v0: 0x00000042}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-006, in: {v1: 0x43680000, v2: 0x00000000}, out: {v0: 0x0000007e}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-007, in: {v1: 0xc3700000, v2: 0x00000000}, out: {v0: 0x000000ff}, mask: {v0: 0x000000ff}}
- asm: v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:WORD_0
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton-008, in: {v2: 0x00000001}, out: {v0: 0x3a800000}}
  - {id: gfx942-triton-009, in: {v2: 0x0000007f}, out: {v0: 0x43700000}}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton-010, in: {v1: 0x80000001, v2: 0x00000000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-011, in: {v1: 0xb6800000, v2: 0x00000000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-012, in: {v1: 0x36800000, v2: 0x00000000}, out: {v0: 0x00000000}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-013, in: {v1: 0x37400000, v2: 0x00000000}, out: {v0: 0x00000002}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-014, in: {v1: 0x37e00000, v2: 0x00000000}, out: {v0: 0x00000004}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-015, in: {v1: 0x3f900000, v2: 0x00000000}, out: {v0: 0x00000040}, mask: {v0: 0x000000ff}}
  - {id: gfx942-triton-016, in: {v1: 0xc7600000, v2: 0x00000000}, out: {v0: 0x000000ff}, mask: {v0: 0x000000ff}}
- asm: v_cvt_pk_f32_bf8_sdwa v[0:1], v2 src0_sel:WORD_0
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton-017, in: {v2: 0x00000001}, out: {v0: 0x37000000}}
  - {id: gfx942-triton-018, in: {v2: 0x0000007c}, out: {v0: 0x47000000}}
  - {id: gfx942-triton-019, in: {v2: 0x0000007f}, out: {v0: 0x47600000}}
  - {id: gfx942-triton-020, in: {v2: 0x00000081}, out: {v0: 0xb7000000}}
