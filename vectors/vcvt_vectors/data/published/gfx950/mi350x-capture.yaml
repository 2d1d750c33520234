# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: captured
  device: MI350X (ROCm 7.2.4)
  source: https://github.com/ROCm/rocm-systems
note: Rows that rocjitsu's tests quote from AMD's own capture, which is not public, and rules that it states
  without rows. See scaled_fp8_narrow_test.cpp and scaled_fp4_narrow_test.cpp under
  emulation/rocjitsu/lib/arith/tests/conversion/; the commit of that revision is not known.
  An operand that the source does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-mi350x-001, in: {v0: 0x605fc89d, v1: 0x7f800000, v2: 0x00000001, v3: 0x3f000000}, out: {v0: 0x605fc87f}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  mode: 0x008000f0
  cases:
  - {id: gfx950-mi350x-002, in: {v0: 0x605fc89d, v1: 0x7f800000, v2: 0x00000001, v3: 0x3f000000}, out: {v0: 0x605fc87e}}
  - {id: gfx950-mi350x-003, in: {v0: 0x5a5aa5a5, v1: 0xff800000, v2: 0x00000001, v3: 0x3f800000}, out: {v0: 0x5a5aa5fe}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  origin:
    grade: claim
  mode: 0x000000f0
  cases:
  - {id: gfx950-mi350x-004, in: {v0: 0x605fc89d, v1: 0x7f800000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x605fc87f}}
  - {id: gfx950-mi350x-006, in: {v0: 0x5a5aa5a5, v1: 0xff800000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x5a5aa5ff}}
- asm: v_cvt_scalef32_sr_fp8_f32 v0, v1, v2, v3
  origin:
    grade: claim
  mode: 0x008000f0
  cases:
  - {id: gfx950-mi350x-005, in: {v0: 0x605fc89d, v1: 0x7f800000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x605fc87e}}
  - {id: gfx950-mi350x-007, in: {v0: 0x5a5aa5a5, v1: 0xff800000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x5a5aa5fe}}
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-mi350x-008, in: {v0: 0x5a5aa5a5, v1: 0xff800000, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x5a5a00ff}}
  - {id: gfx950-mi350x-010, in: {v0: 0x490d81cd, v1: 0xbf800000, v2: 0x00008000, v3: 0x80000000}, out: {v0: 0x490d04ff}}
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  mode: 0x000000e0
  cases:
  - {id: gfx950-mi350x-009, in: {v0: 0x5a5aa5a5, v1: 0xff800000, v2: 0x00000001, v3: 0x00000000}, out: {v0: 0x5a5a00ff}}
  - {id: gfx950-mi350x-011, in: {v0: 0x490d81cd, v1: 0xbf800000, v2: 0x00008000, v3: 0x80000000}, out: {v0: 0x490d00ff}}
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  origin:
    grade: claim
  mode: 0x000000f0
  cases:
  - {id: gfx950-mi350x-012, in: {v0: 0xa5a50000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0xa5a50000}}
  - {id: gfx950-mi350x-014, in: {v0: 0xa5a50000, v1: 0x00400000, v2: 0x00400000, v3: 0x00000000}, out: {v0: 0xa5a53838}}
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  origin:
    grade: claim
  mode: 0x000000e0
  cases:
  - {id: gfx950-mi350x-013, in: {v0: 0xa5a50000, v1: 0x00000000, v2: 0x00000000, v3: 0x00000000}, out: {v0: 0xa5a50000}}
  - {id: gfx950-mi350x-015, in: {v0: 0xa5a50000, v1: 0x00400000, v2: 0x00400000, v3: 0x00000000}, out: {v0: 0xa5a50000}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  mode: 0x000000f0
  cases:
  - {id: gfx950-mi350x-016, in: {v0: 0x490d81cd, v1: 0x80000000, v2: 0x00000000, v3: 0xbf801234}, out: {v0: 0x490d8108}}
  - {id: gfx950-mi350x-017, in: {v0: 0x490d81cd, v1: 0xbf800000, v2: 0x40400000, v3: 0xffc01234}, out: {v0: 0x490d817f}}
  - {id: gfx950-mi350x-018, in: {v0: 0x490d81cd, v1: 0x80000000, v2: 0x00000000, v3: 0xffc01234}, out: {v0: 0x490d817f}}
- asm: v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3
  origin:
    grade: claim
  mode: 0x000000f0
  cases:
  - {id: gfx950-mi350x-019, in: {v0: 0x490d8100, v1: 0x00000000, v2: 0x80000000, v3: 0xff800000}, out: {v0: 0x490d81f7}}
  - {id: gfx950-mi350x-020, in: {v0: 0x490d8100, v1: 0x3f800000, v2: 0xbf800000, v3: 0xff800000}, out: {v0: 0x490d81f7}}
