# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: model
  model: rocjitsu
  grade: claim
  source: https://github.com/ROCm/rocm-systems
note: Constants in AMD's emulator for the MI350X. It cites captures that are not public, so this is model
  output and settles nothing. See emulation/rocjitsu/lib/arith/tests/common/fp8_conversion_reference.h.
groups:
- asm: v_cvt_f32_fp8_sdwa v0, v1 src0_sel:BYTE_0
  mode: unknown
  cases:
  - {id: gfx950-rjmodel-001, in: {v1: 0x0000007f}, out: {v0: 0xffc00000}}
- asm: v_cvt_f32_bf8_sdwa v0, v1 src0_sel:BYTE_0
  mode: unknown
  cases:
  - {id: gfx950-rjmodel-002, in: {v1: 0x0000007d}, out: {v0: 0xffc00000}}
