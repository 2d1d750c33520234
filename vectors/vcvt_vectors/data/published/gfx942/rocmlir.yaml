# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: published
  grade: claim
  device: not named (FNUZ hardware)
  source: https://github.com/ROCm/rocMLIR/pull/1332
note: A pull request says that 256 becomes NaN when nothing clamps it. Where the source gives no second
  operand, v2 is 0 and the mask leaves its byte out.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: unknown
  cases:
  - {id: gfx942-rocmlir-001, in: {v1: 0x43800000, v2: 0x00000000}, out: {v0: 0x00000080}, mask: {v0: 0x000000ff}}
