# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: vendor-test
  source: https://github.com/intel/intel-xpu-backend-for-triton/blob/8d749c1660d399b71d8a115bd0aacfa7f955d65b/python/test/unit/language/test_conversions.py
  device: gfx950 (Triton's CI)
note: >-
  Whole registers from Triton's conversion test: a value beside the neighbour that the test gives it, worked
  out from the formula that it expects. Before a write of the high half, the low half holds the two values
  before; the old high half is undefined, and 0 here. Triton's CI runs the test on this chip, but no log of a
  run was seen.
groups:
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-001, in: {v1: 0x0b48aee8, v2: 0x3f880001, v3: 0x3f800000}, out: {v0: 0x00003900}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3f880001), with the neighbour that the exhaustive test gives it at index 1292882137.'}
  - {id: gfx950-triton2-003, in: {v1: 0x00000000, v2: 0x3f900001, v3: 0x3f800000}, out: {v0: 0x00003900}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3f900001), with the neighbour that the exhaustive test gives it at index 1437061337.'}
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-002, in: {v0: 0x00000000, v1: 0xbf97fffe, v2: 0xb3c1c59f, v3: 0x3f800000}, out: {v0: 0x80b90000}, note: 'An inexact value (0xbf97fffe), with the neighbour that the exhaustive test gives it at index 2097835514.'}
  - {id: gfx950-triton2-004, in: {v0: 0x0000f580, v1: 0x00000000, v2: 0x3a800003, v3: 0x3f800000}, out: {v0: 0x0100f580}, note: 'An inexact value (0x3a800003), with the neighbour that the exhaustive test gives it at index 1323640295.'}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-005, in: {v2: 0x3f1e01e8, v3: 0x3f800000}, out: {v0: 0xc2800000, v1: 0x3b000000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3 op_sel:[1,0,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-006, in: {v2: 0x3f1e01e8, v3: 0x3f800000}, out: {v0: 0x3de00000, v1: 0x3ff00000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-007, in: {v1: 0x3c418828, v2: 0x3f800000}, out: {v0: 0x00003980}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3c41), with the neighbour that the exhaustive test gives it at index 10649.'}
  - {id: gfx950-triton2-009, in: {v1: 0x01813e68, v2: 0x3f800000}, out: {v0: 0x0000003d}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x181), with the neighbour that the exhaustive test gives it at index 60761.'}
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-008, in: {v0: 0x000054ef, v1: 0x2f5fbcbe, v2: 0x3f800000}, out: {v0: 0x1fb954ef}, note: 'An inexact value (0xbcbe), with the neighbour that the exhaustive test gives it at index 6458.'}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-010, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x1800d400}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2 op_sel:[1,0,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-011, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x3f802f00}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-012, in: {v1: 0x3f890810, v2: 0x3f800000}, out: {v0: 0x00003900}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3f89), with the neighbour that the exhaustive test gives it at index 2673.'}
- asm: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-013, in: {v0: 0x00000000, v1: 0x0000bf96, v2: 0x3f800000}, out: {v0: 0x00b90000}, note: 'An inexact value (0xbf96), with the neighbour that the exhaustive test gives it at index 44002.'}
  - {id: gfx950-triton2-014, in: {v0: 0x000080ca, v1: 0x3a830000, v2: 0x3f800000}, out: {v0: 0x010080ca}, note: 'An inexact value (0x3a83), with the neighbour that the exhaustive test gives it at index 45415.'}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-015, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x3b00c280}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2 op_sel:[1,0,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-016, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x3ff03de0}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_bf8_f32 v0, v1, v2, v3
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-017, in: {v1: 0x0b48aee8, v2: 0x3f880001, v3: 0x3f800000}, out: {v0: 0x00003c00}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3f880001), with the neighbour that the exhaustive test gives it at index 1292882137.'}
  - {id: gfx950-triton2-019, in: {v1: 0x00000000, v2: 0x3f900001, v3: 0x3f800000}, out: {v0: 0x00003d00}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3f900001), with the neighbour that the exhaustive test gives it at index 1437061337.'}
- asm: v_cvt_scalef32_pk_bf8_f32 v0, v1, v2, v3 op_sel:[0,0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-018, in: {v0: 0x00000000, v1: 0xbf97fffe, v2: 0xb3c1c59f, v3: 0x3f800000}, out: {v0: 0x80bd0000}, note: 'An inexact value (0xbf97fffe), with the neighbour that the exhaustive test gives it at index 2097835514.'}
  - {id: gfx950-triton2-020, in: {v0: 0x0000db80, v1: 0x00000000, v2: 0x3a800003, v3: 0x3f800000}, out: {v0: 0x1400db80}, note: 'An inexact value (0x3a800003), with the neighbour that the exhaustive test gives it at index 1323640295.'}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-021, in: {v2: 0x3f1e01e8, v3: 0x3f800000}, out: {v0: 0xc5000000, v1: 0x37800000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3 op_sel:[1,0,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-022, in: {v2: 0x3f1e01e8, v3: 0x3f800000}, out: {v0: 0x3bc00000, v1: 0x3fe00000}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-023, in: {v1: 0x3c418828, v2: 0x3f800000}, out: {v0: 0x00003c88}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3c41), with the neighbour that the exhaustive test gives it at index 10649.'}
  - {id: gfx950-triton2-025, in: {v1: 0x01813e68, v2: 0x3f800000}, out: {v0: 0x0000023e}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x181), with the neighbour that the exhaustive test gives it at index 60761.'}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-024, in: {v0: 0x00004ad8, v1: 0x2f5fbcbe, v2: 0x3f800000}, out: {v0: 0x2fbd4ad8}, note: 'An inexact value (0xbcbe), with the neighbour that the exhaustive test gives it at index 6458.'}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-026, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x0100e800}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2 op_sel:[1,0,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-027, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x3f001e00}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-028, in: {v1: 0x3f890810, v2: 0x3f800000}, out: {v0: 0x00003c00}, mask: {v0: 0x0000ffff}, note: 'An inexact value (0x3f89), with the neighbour that the exhaustive test gives it at index 2673.'}
- asm: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2 op_sel:[0,0,1]
  mode: 0x008000f0
  cases:
  - {id: gfx950-triton2-029, in: {v0: 0x00000069, v1: 0x0000bf96, v2: 0x3f800000}, out: {v0: 0x00bd0069}, note: 'An inexact value (0xbf96), with the neighbour that the exhaustive test gives it at index 44002.'}
  - {id: gfx950-triton2-030, in: {v0: 0x000080c5, v1: 0x3a830000, v2: 0x3f800000}, out: {v0: 0x140080c5}, note: 'An inexact value (0x3a83), with the neighbour that the exhaustive test gives it at index 45415.'}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-031, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x3780c500}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2 op_sel:[1,0,0]
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-032, in: {v1: 0x3f1e01e8, v2: 0x3f800000}, out: {v0: 0x3fe03bc0}, note: 'Codes 216 to 219 of the test''s sequence, in one register.'}
- asm: v_cvt_pk_f16_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-033, in: {v1: 0x3f801000, v2: 0x00000000}, out: {v0: 0x00003c00}, note: 'At or next to a tie (0x3f801000), with its neighbour at index 3833622528. LLVM selects the instruction for a two-element truncation.'}
  - {id: gfx950-triton2-034, in: {v1: 0xbf803000, v2: 0x41857db9}, out: {v0: 0x4c2cbc02}, note: 'At or next to a tie (0xbf803000), with its neighbour at index 2692829184. LLVM selects the instruction for a two-element truncation.'}
  - {id: gfx950-triton2-035, in: {v1: 0x1d5bfee8, v2: 0x3f801001}, out: {v0: 0x3c010000}, note: 'At or next to a tie (0x3f801001), with its neighbour at index 3364421849. LLVM selects the instruction for a two-element truncation.'}
  - {id: gfx950-triton2-036, in: {v1: 0x00000000, v2: 0x33000001}, out: {v0: 0x00010000}, note: 'At or next to a tie (0x33000001), with its neighbour at index 3606565081. LLVM selects the instruction for a two-element truncation.'}
  - {id: gfx950-triton2-037, in: {v1: 0x33c00000, v2: 0x00000000}, out: {v0: 0x00000002}, note: 'At or next to a tie (0x33c00000), with its neighbour at index 1782579200. LLVM selects the instruction for a two-element truncation.'}
- asm: v_cvt_pk_bf16_f32 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-triton2-038, in: {v1: 0x3f808000, v2: 0xf18e8db9}, out: {v0: 0xf18f3f80}, note: 'At or next to a tie (0x3f808000), with its neighbour at index 3968040960. LLVM selects the instruction for a two-element truncation.'}
  - {id: gfx950-triton2-039, in: {v1: 0xbf818000, v2: 0xf1ab8db9}, out: {v0: 0xf1acbf82}, note: 'At or next to a tie (0xbf818000), with its neighbour at index 3431628800. LLVM selects the instruction for a two-element truncation.'}
  - {id: gfx950-triton2-040, in: {v1: 0xeb7b2ee8, v2: 0x3f808001}, out: {v0: 0x3f81eb7b}, note: 'At or next to a tie (0x3f808001), with its neighbour at index 2499891417. LLVM selects the instruction for a two-element truncation.'}
  - {id: gfx950-triton2-041, in: {v1: 0x85fb2ee8, v2: 0x00008001}, out: {v0: 0x000185fb}, note: 'At or next to a tie (0x8001), with its neighbour at index 1585533145. LLVM selects the instruction for a two-element truncation.'}
