schema: vcvt-vectors/1
arch: gfx950
origin: {kind: model}
groups:
- asm: v_cvt_f32_fp8 v0, v1
  sweep: {register: v1, bits: 8, last: 0x3f}
  digests: {recipe: sweep/1, block: 32, sums: [0x979d4d02, 0x58d9f6a4]}
