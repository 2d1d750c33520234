# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:9675889bf0b03e9b7ae0c8613a893ad235a0732c7718ad6c5d7c194eb9ea0f7d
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
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x00000000}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x00000000}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0x40004600}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0x7c007c00}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xfe00fe00}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xfe00fe00}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, -v2
  code: 00 00 50 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x44004a00}}
  - {in: {v0: 0x00000000}, out: {v0: 0x44004a00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x44004a00}}
  - {in: {v0: 0x12345678}, out: {v0: 0x44004a00}}
  - {in: {v0: 0x80808080}, out: {v0: 0x44004a00}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x44004a00}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v0, v2
  code: 00 00 50 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 50 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc2003c00}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2 op_sel:[0,1,0]
  code: 00 10 50 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc4004200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 50 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x4600c000}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, s8, v2
  code: 00 00 50 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, -4.0, v2
  code: 00 00 50 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, s8
  code: 00 00 50 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0x44004a00}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, -4.0
  code: 00 00 50 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0x48004e00}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x44004a00}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x38003800}}
  - {in: {v1: 0x22222222, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 50 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0ac3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 4, shift: 28, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0x2ba4498e, 0xf8b431fd, 0x13a96729, 0xd6795b93, 0x16f70e1a, 0x9d48428c, 0xf6d01d9b, 0xd5376fc7, 0xe3f7c51c, 0x5ef995b0, 0xa3319e1b, 0x0e78a798, 0xa57d5818, 0x4c300b7b, 0x1c2aa94f, 0xe4804615]
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b140, v2: 0x80333333}
  sweep: {register: v1, bits: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0xbf6f8cb1, 0x49e4be43, 0x0f5a341f, 0x38ad8786, 0xce6e1655, 0xca66dc20, 0x4602aa8e, 0xc962fb9c, 0x2f54dcc2, 0x2f0d65bd, 0xd8294e0b, 0xcf96d533, 0x5631afa0, 0x76b15344, 0x005d5415, 0x23dff710]
- asm: v_cvt_scalef32_pk_f16_fp4 v0, v1, v2
  code: 00 00 50 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b140, v2: 0x80333333}
  sweep: {register: v1, bits: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0xbf6f8cb1, 0x49e4be43, 0x0f5a341f, 0x38ad8786, 0xce6e1655, 0xca66dc20, 0xac034639, 0x25a8e8b2, 0x880ce29e, 0xb3870aab, 0x6d090b89, 0xc16840b8, 0xfbe78848, 0xe7444ef0, 0xda808a37, 0x9bef48cb]
