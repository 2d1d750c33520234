# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx942
origin:
  kind: published
  grade: claim
  device: gfx942
  source: https://github.com/ROCm/rocm-systems/issues/9478
note: A bug report quotes the packed result of 1 + 1.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: unknown
  cases:
  - {id: gfx942-rccl-001, in: {v1: 0x40000000, v2: 0x40000000}, out: {v0: 0x00004848}, mask: {v0: 0x0000ffff}}
