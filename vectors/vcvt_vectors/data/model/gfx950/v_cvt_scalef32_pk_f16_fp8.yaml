# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:07d795bd4ca01c7e6532cbad0b03284e7ecd8c841e66f3cf845b6f91e431de2c
arch: gfx950
origin:
  kind: model
  model: vcvt reference model
  version: 0.1.0
  rules:
    fp8-format: ocp
    sr-rounding: carry-truncate
    sr-subnormal: shift-first
    pk-infinity: saturate
    sr-infinity: saturate
    narrow-nan: fixed
    widen-nan: negative
    sdwa-mismatch: pseudo-code
    clamp-omod: refuse
    scalar-source: allowed
    constant-high-half: extended
    f16-other-half: zero
    pk-f16-rounding: mode
    bf16-widen: convert
    scaled-widen-nan: negative
    scaled-widen-overflow: through-f32
    scaled-f16-denormals: f16-field
    scaled-bf16-denormals: f32-field
    sr-source-half: low
    pair-modifiers: both
    scaled-f32-denormals: f32-field
    scaled-other-half: keep
    sr16-infinity: saturate
    f16-flushing: partial
    row-bcast: own-lane
groups:
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x80000000}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x80000000}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xb8804380}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xfc007c00}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xfe00fe00}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xfe00fe00}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, -v2
  code: 00 00 48 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbc804780}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbc804780}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbc804780}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbc804780}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbc804780}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbc804780}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v0, v2
  code: 00 00 48 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 48 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x5100c580}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, s8, v2
  code: 00 00 48 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, -4.0, v2
  code: 00 00 48 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, s8
  code: 00 00 48 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0xbc804780}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, -4.0
  code: 00 00 48 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0xc0804b80}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc804780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x18001800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 48 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x9f30d258, 0xc174e725, 0x18fb1937, 0x292a7fe6, 0x25b90ee6, 0x2a7ffbdd, 0x0b358df1, 0x7db40931, 0x55fcb7a5, 0x8fc987f9, 0x3a5c01d7, 0xc085e285, 0xa1d49d44, 0xa5d3d278, 0x06e854be, 0x5fcef957]
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xaca2994b, 0x14eb4362, 0x59b308f8, 0x02d95e60, 0xc13fff7c, 0x63674e11, 0x89e05cc8, 0xb844c2e3, 0xedc29c8e, 0xae5a83a3, 0xeb24f69d, 0xcc7d81e8, 0xdf8171ac, 0x7836a6e4, 0x94b0dd77, 0x9b0670be]
- asm: v_cvt_scalef32_pk_f16_fp8 v0, v1, v2
  code: 00 00 48 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xaca2994b, 0x14eb4362, 0x59b308f8, 0x02d95e60, 0xc13fff7c, 0xe3abe096, 0xf55df85a, 0xa67e34bf, 0xdcbf12ff, 0x216ead50, 0x47ea0912, 0x6017fa17, 0x4401eeb2, 0x4b26f161, 0x471e3538, 0x2877323f]
