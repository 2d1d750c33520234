# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:dad1dc45d001cc3c677bd3368061ce53edf0180ba1867faec81b8ebb7e8a892c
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
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x80000000}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x80000000}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xb1004700}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xfc007c00}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xfe00fe00}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xfe00fe00}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, -v2
  code: 00 00 49 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xb5004b00}}
  - {in: {v0: 0x00000000}, out: {v0: 0xb5004b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xb5004b00}}
  - {in: {v0: 0x12345678}, out: {v0: 0xb5004b00}}
  - {in: {v0: 0x80808080}, out: {v0: 0xb5004b00}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xb5004b00}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v0, v2
  code: 00 00 49 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 49 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x5e00c700}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, s8, v2
  code: 00 00 49 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, -4.0, v2
  code: 00 00 49 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, s8
  code: 00 00 49 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0xb5004b00}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, -4.0
  code: 00 00 49 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0xb9004f00}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x01000100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x01000100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x01000100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x01000100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x01000100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x00000000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x01000100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb5004b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x01000100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0x02000200}}
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 49 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xd53dbab0, 0x116e3255, 0x034f5c1f, 0x10c6943c, 0x33dded57, 0xcca870dc, 0xb8b5693a, 0x6d81bde1, 0x3cc26853, 0x2f55e3cb, 0xdc78ef01, 0x87162864, 0xcf0ecdd2, 0x446ffd98, 0x03032899, 0x755c4e7b]
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xf4fd94e0, 0x80d3cd83, 0xb9b702b3, 0x61d35858, 0x796ff677, 0x38c0d9db, 0xb676686f, 0xd123f75c, 0x1ec5bcbd, 0x7925ab06, 0xc750b2a7, 0xf09dc277, 0x31bd6f7c, 0x839a47f6, 0xe0348956, 0x06b8cb48]
- asm: v_cvt_scalef32_pk_f16_bf8 v0, v1, v2
  code: 00 00 49 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xf4fd94e0, 0x80d3cd83, 0xb9b702b3, 0x61d35858, 0x796ff677, 0x182332d5, 0x1710c37d, 0x70013db8, 0x4323b98d, 0xe2a8acbc, 0xfa5c9605, 0x6b2debe4, 0x5c60a4bb, 0xdde30c06, 0xe1a7edde, 0xd00fa0bb]
