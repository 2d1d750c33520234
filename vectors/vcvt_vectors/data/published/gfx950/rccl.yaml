# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx950
origin:
  kind: published
  grade: claim
  device: gfx950
  source: https://github.com/ROCm/rocm-systems/issues/9556
note: Sums from a bug report. It does not give the scale, but a plain sum needs 1.
  An operand that the source does not give is 0, and the mask leaves its result out.
groups:
- asm: v_cvt_scalef32_pk_fp8_f16 v0, v1, v2
  mode: unknown
  cases:
  - {id: gfx950-rccl-001, in: {v1: 0x00005f48, v2: 0x3f800000}, out: {v0: 0x0000007f}, mask: {v0: 0x000000ff}}
- asm: v_cvt_scalef32_pk_bf8_f16 v0, v1, v2
  mode: unknown
  cases:
  - {id: gfx950-rccl-002, in: {v1: 0x00007b80, v2: 0x3f800000}, out: {v0: 0x0000007c}, mask: {v0: 0x000000ff}}
