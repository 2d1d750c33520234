# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: claim
  source: https://github.com/ROCm/aiter/blob/e4048607a535ace3a2b51ded31b1c8c2d45c0879/op_tests/test_quant_mxfp4.py
  device: MI35x (aiter's CI)
note: >-
  Expectations of aiter's test of MXFP4. It draws 6.8 million normal values on the GPU, so each of these ties
  is all but certain to occur, but none can be located. They are therefore claims. An operand that the source
  does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-aiter2-001, in: {v0: 0x00000000, v1: 0x00003e00, v2: 0x3f000000}, out: {v0: 0x00000000}, mask: {v0: 0x0000000f}, note: The tie 0.25.}
  - {id: gfx950-aiter2-002, in: {v0: 0x00000000, v1: 0x00003ec0, v2: 0x3f000000}, out: {v0: 0x00000002}, mask: {v0: 0x0000000f}, note: The tie 0.75.}
  - {id: gfx950-aiter2-003, in: {v0: 0x00000000, v1: 0x00003f20, v2: 0x3f000000}, out: {v0: 0x00000002}, mask: {v0: 0x0000000f}, note: The tie 1.25.}
  - {id: gfx950-aiter2-004, in: {v0: 0x00000000, v1: 0x0000bf20, v2: 0x3f000000}, out: {v0: 0x0000000a}, mask: {v0: 0x0000000f}, note: The tie -1.25.}
  - {id: gfx950-aiter2-005, in: {v0: 0x00000000, v1: 0x00003f60, v2: 0x3f000000}, out: {v0: 0x00000004}, mask: {v0: 0x0000000f}, note: The tie 1.75.}
  - {id: gfx950-aiter2-006, in: {v0: 0x00000000, v1: 0x00003fa0, v2: 0x3f000000}, out: {v0: 0x00000004}, mask: {v0: 0x0000000f}, note: The tie 2.5.}
  - {id: gfx950-aiter2-007, in: {v0: 0x00000000, v1: 0x00003fe0, v2: 0x3f000000}, out: {v0: 0x00000006}, mask: {v0: 0x0000000f}, note: The tie 3.5.}
  - {id: gfx950-aiter2-008, in: {v0: 0x00000000, v1: 0x00004020, v2: 0x3f000000}, out: {v0: 0x00000006}, mask: {v0: 0x0000000f}, note: The tie 5.}
- asm: v_cvt_scalef32_pk_fp4_f16 v0, v1, v2
  mode: 0x000000f0
  cases:
  - {id: gfx950-aiter2-009, in: {v0: 0x00000000, v1: 0x00003900, v2: 0x3f000000}, out: {v0: 0x00000002}, mask: {v0: 0x0000000f}, note: The tie 1.25.}
  - {id: gfx950-aiter2-010, in: {v0: 0x00000000, v1: 0x0000bb00, v2: 0x3f000000}, out: {v0: 0x0000000c}, mask: {v0: 0x0000000f}, note: The tie -1.75.}
  - {id: gfx950-aiter2-011, in: {v0: 0x00000000, v1: 0x00003d00, v2: 0x3f000000}, out: {v0: 0x00000004}, mask: {v0: 0x0000000f}, note: The tie 2.5.}
