# Model-transcribed from the source below.
schema: vcvt-vectors/1
arch: gfx1201
origin:
  kind: published
  grade: claim
  device: '9070'
  source: https://github.com/TheAutomatic/dlss5-on-amd-9070xt-porting/blob/411150a628770f887a27964c5c01162cc1070403/Development/results/composite-quant-20260930/README.md
note: The write-up of a sweep on the GPU says that +Inf is not clamped.
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: 0x008000f0
  cases:
  - {id: gfx1201-sweep-001, in: {v1: 0x7f800000, v2: 0x00000000}, out: {v0: 0x0000007f}, mask: {v0: 0x000000ff}}
