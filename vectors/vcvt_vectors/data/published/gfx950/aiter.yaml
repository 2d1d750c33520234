# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: claim
  device: MI355
  source: https://github.com/ROCm/aiter/issues/974
note: Results that two reports give for fp4 on an MI355, without the output behind them.
  An operand that the source does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  mode: unknown
  cases:
  - {id: gfx950-aiter-001, in: {v1: 0x3eb14e3c, v2: 0xbd4c63f1, v3: 0x3f000000}, out: {v0: 0x00000081}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-002, in: {v1: 0x3ec240b8, v2: 0xc01816f0, v3: 0x3f000000}, out: {v0: 0x000000e2}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-003, in: {v1: 0x3ecac083, v2: 0x3f195183, v3: 0x3f000000}, out: {v0: 0x00000022}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-004, in: {v1: 0xbf200000, v2: 0xbed9096c, v3: 0x3f000000}, out: {v0: 0x000000aa}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-005, in: {v1: 0xbf1e83e4, v2: 0x3e8d5cfb, v3: 0x3f000000}, out: {v0: 0x0000001a}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-006, in: {v1: 0xbebfcb92, v2: 0x3e15b574, v3: 0x3f000000}, out: {v0: 0x00000019}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-007, in: {v1: 0x3f058794, v2: 0xbf04f766, v3: 0x3f000000}, out: {v0: 0x000000a2}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-008, in: {v1: 0xbf5985f0, v2: 0xbf52de01, v3: 0x3f000000}, out: {v0: 0x000000bb}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-009, in: {v1: 0x3f03b646, v2: 0x3eb39c0f, v3: 0x3f000000}, out: {v0: 0x00000012}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-010, in: {v1: 0x3cf41f21, v2: 0xbeb14120, v3: 0x3f000000}, out: {v0: 0x00000090}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-011, in: {v1: 0x3ec88ce7, v2: 0x3de075f7, v3: 0x3f000000}, out: {v0: 0x00000002}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-012, in: {v1: 0x3fb985f0, v2: 0x3fd9b717, v3: 0x3f000000}, out: {v0: 0x00000055}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-013, in: {v1: 0xbf0c1bda, v2: 0xc0057247, v3: 0x3f000000}, out: {v0: 0x000000ea}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-014, in: {v1: 0x3fe7aace, v2: 0x3eb7a787, v3: 0x3f000000}, out: {v0: 0x00000016}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-015, in: {v1: 0x3fbb295f, v2: 0xc0141d7e, v3: 0x3f000000}, out: {v0: 0x000000e5}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-016, in: {v1: 0x3eaeb1c4, v2: 0xbf64a234, v3: 0x3f000000}, out: {v0: 0x000000c1}, mask: {v0: 0x000000ff}}
  - {id: gfx950-aiter-017, in: {v1: 0x3f000000, v2: 0x00000000, v3: 0x40000000}, out: {v0: 0x00000000}, mask: {v0: 0x0000000f}}
  - {id: gfx950-aiter-018, in: {v1: 0x3f000003, v2: 0x00000000, v3: 0x40000000}, out: {v0: 0x00000001}, mask: {v0: 0x0000000f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  origin:
    device: gfx950
    source: https://github.com/ROCm/aiter/pull/3992
  mode: unknown
  cases:
  - {id: gfx950-aiter-019, in: {v1: 0x3e800000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000000}, mask: {v0: 0x0000000f}}
  - {id: gfx950-aiter-020, in: {v1: 0x3f400000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000002}, mask: {v0: 0x0000000f}}
  - {id: gfx950-aiter-021, in: {v1: 0x3fa00000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000002}, mask: {v0: 0x0000000f}}
  - {id: gfx950-aiter-022, in: {v1: 0x3fe00000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000004}, mask: {v0: 0x0000000f}}
  - {id: gfx950-aiter-023, in: {v1: 0x40200000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000004}, mask: {v0: 0x0000000f}}
  - {id: gfx950-aiter-024, in: {v1: 0x40600000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000006}, mask: {v0: 0x0000000f}}
  - {id: gfx950-aiter-025, in: {v1: 0x40a00000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x00000006}, mask: {v0: 0x0000000f}}
