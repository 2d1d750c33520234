# The rule sr-subnormal decides this result, and no hardware result settles it on this target.
schema: vcvt-vectors/1
arch: gfx942
origin: {kind: model}
groups:
- asm: v_cvt_sr_fp8_f32 v0, v1, v2
  cases:
  - {in: {v1: 0x39800000, v2: 0xffffffff}, out: {v0: 0x01}}
