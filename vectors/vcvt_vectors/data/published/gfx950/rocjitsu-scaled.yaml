# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: model
  model: rocjitsu
  grade: claim
  source: https://github.com/ROCm/rocm-systems
note: Constants in AMD's emulator for the MI350X. This is model output, and settles nothing.
  An operand that the source does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3
  mode: unknown
  cases:
  - {id: gfx950-rjmodel-003, in: {v1: 0x7fc00000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x000000ff}, mask: {v0: 0x000000ff}}
- asm: v_cvt_scalef32_pk_bf8_f32 v0, v1, v2, v3
  mode: unknown
  cases:
  - {id: gfx950-rjmodel-004, in: {v1: 0x7fc00000, v2: 0x00000000, v3: 0x3f800000}, out: {v0: 0x000000fe}, mask: {v0: 0x000000ff}}
