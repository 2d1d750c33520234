# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: published
  grade: vendor-test
  source: https://github.com/intel/intel-xpu-backend-for-triton/blob/8d749c1660d399b71d8a115bd0aacfa7f955d65b/python/test/unit/language/test_conversions.py
  device: gfx942 (Triton's CI)
note: >-
  Whole registers from Triton's conversion test: a value beside the neighbour that the test gives it, worked
  out from the formula that it expects. Before a write of the high half, the low half holds the two values
  before; the old high half is undefined, and 0 here. Triton's CI runs the test on this chip, but no log of a
  run was seen.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx942-triton2-001, in: {v1: 0x3f880000, v2: 0x32680db9}, out: {v0: 0x00000040}, mask: {v0: 0x0000ffff}, note: 'Tie, down to even (0x3f880000), with the neighbour that the exhaustive test gives it at index 3166175232.'}
  - {id: gfx942-triton2-002, in: {v1: 0xbf980000, v2: 0xb4380db9}, out: {v0: 0x000000c2}, mask: {v0: 0x0000ffff}, note: 'Tie, up to even (0xbf980000), with the neighbour that the exhaustive test gives it at index 1026031616.'}
  - {id: gfx942-triton2-003, in: {v1: 0x0b48aee8, v2: 0x3f880001}, out: {v0: 0x00004100}, mask: {v0: 0x0000ffff}, note: 'Just past a tie (0x3f880001), with the neighbour that the exhaustive test gives it at index 1292882137.'}
  - {id: gfx942-triton2-005, in: {v1: 0x00000000, v2: 0x3a000001}, out: {v0: 0x00000100}, mask: {v0: 0x0000ffff}, note: 'Just past half the smallest subnormal (0x3a000001), with the neighbour that the exhaustive test gives it at index 1542967513.'}
  - {id: gfx942-triton2-006, in: {v1: 0xba000000, v2: 0x12000db9}, out: {v0: 0x00000000}, mask: {v0: 0x0000ffff}, note: 'Negative tie to zero (0xba000000), with the neighbour that the exhaustive test gives it at index 369098752.'}
- asm: v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx942-triton2-004, in: {v0: 0x00000000, v1: 0x00000000, v2: 0x3f97ffff}, out: {v0: 0x41000000}, note: 'Just short of a tie (0x3f97ffff), with the neighbour that the exhaustive test gives it at index 2084821019.'}
  - {id: gfx942-triton2-007, in: {v0: 0x00000000, v1: 0x1b800002, v2: 0x023d3413}, out: {v0: 0x00000000}, note: '2^64 times smaller than a subnormal (0x1b800002), with the neighbour that the exhaustive test gives it at index 967788950.'}
  - {id: gfx942-triton2-008, in: {v0: 0x00000000, v1: 0x436ffffe, v2: 0x2c39c59f}, out: {v0: 0x007f0000}, note: 'Just under the largest (0x436ffffe), with the neighbour that the exhaustive test gives it at index 4197608954.'}
- asm: v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:WORD_0
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton2-009, in: {v2: 0x3f1e01e8}, out: {v0: 0xc2000000, v1: 0x3a800000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-011, in: {v2: 0xffdec1a8}, out: {v0: 0xbe000000, v1: 0xbf900000}, note: 'Codes 24 to 27 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-013, in: {v2: 0x80808080}, out: {v0: 0x00000000}, match: nan, note: The NaN code must widen to a NaN; which one is not checked.}
- asm: v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:WORD_1
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton2-010, in: {v2: 0x3f1e01e8}, out: {v0: 0x3d600000, v1: 0x3f700000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-012, in: {v2: 0xffdec1a8}, out: {v0: 0xc1600000, v1: 0xc3700000}, note: 'Codes 24 to 27 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-014, in: {v2: 0x80808080}, out: {v1: 0x00000000}, match: nan, note: The NaN code must widen to a NaN; which one is not checked.}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx942-triton2-015, in: {v1: 0x3f900000, v2: 0x33500db9}, out: {v0: 0x00000040}, mask: {v0: 0x0000ffff}, note: 'Tie, down to even (0x3f900000), with the neighbour that the exhaustive test gives it at index 3169845248.'}
  - {id: gfx942-triton2-016, in: {v1: 0x00000000, v2: 0x3f900001}, out: {v0: 0x00004100}, mask: {v0: 0x0000ffff}, note: 'Just past a tie (0x3f900001), with the neighbour that the exhaustive test gives it at index 1437061337.'}
- asm: v_cvt_pk_bf8_f32 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx942-triton2-017, in: {v0: 0x00000000, v1: 0x455091de, v2: 0xb73fffff}, out: {v0: 0x816f0000}, note: 'Subnormal, just short of a tie (0xb73fffff), with the neighbour that the exhaustive test gives it at index 2625361947.'}
  - {id: gfx942-triton2-018, in: {v0: 0x0000006e, v1: 0xc75ffffe, v2: 0x0869c59f}, out: {v0: 0x00ff006e}, note: 'Just under the largest (0xc75ffffe), with the neighbour that the exhaustive test gives it at index 2420272634.'}
- asm: v_cvt_pk_f32_bf8_sdwa v[0:1], v2 src0_sel:WORD_0
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton2-019, in: {v2: 0x3f1e01e8}, out: {v0: 0xc4800000, v1: 0x37000000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-021, in: {v2: 0xffdec1a8}, out: {v0: 0xbc800000, v1: 0xbfa00000}, note: 'Codes 24 to 27 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-023, in: {v2: 0x80808080}, out: {v0: 0x00000000}, match: nan, note: The NaN code must widen to a NaN; which one is not checked.}
- asm: v_cvt_pk_f32_bf8_sdwa v[0:1], v2 src0_sel:WORD_1
  mode: 0x000000f0
  cases:
  - {id: gfx942-triton2-020, in: {v2: 0x3f1e01e8}, out: {v0: 0x3b400000, v1: 0x3f600000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-022, in: {v2: 0xffdec1a8}, out: {v0: 0xc3400000, v1: 0xc7600000}, note: 'Codes 24 to 27 of the test''s sequence, in one register.'}
  - {id: gfx942-triton2-024, in: {v2: 0x80808080}, out: {v1: 0x00000000}, match: nan, note: The NaN code must widen to a NaN; which one is not checked.}
