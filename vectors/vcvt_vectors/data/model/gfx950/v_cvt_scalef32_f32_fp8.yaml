# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:454b6b94168504e597823ceadc80bae70d7e0e7bd61e7ec5bd7c37df00aab6ef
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
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x00f00000}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x00f00000}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0x40700000}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0x7f800000}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xffc00000}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xffc00000}, note: so does a NaN}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, -v2
  code: 00 00 3b d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x40f00000}}
  - {in: {v0: 0x00000000}, out: {v0: 0x40f00000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x40f00000}}
  - {in: {v0: 0x12345678}, out: {v0: 0x40f00000}}
  - {in: {v0: 0x80808080}, out: {v0: 0x40f00000}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x40f00000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v0, v2
  code: 00 00 3b d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 3b d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf900000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2 op_sel:[0,1,0]
  code: 00 10 3b d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc0b00000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 3b d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x42200000}}
- asm: v_cvt_scalef32_f32_fp8 v0, s8, v2
  code: 00 00 3b d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
- asm: v_cvt_scalef32_f32_fp8 v0, -4.0, v2
  code: 00 00 3b d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, s8
  code: 00 00 3b d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0x40f00000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, -4.0
  code: 00 00 3b d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0x41700000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40f00000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b000000}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 3b d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x4e0c71e9, 0x4545b722, 0x22f4191e, 0x23e362d3, 0x88123652, 0xaab781b1, 0x520d5592, 0x2513da92, 0xe5d22212, 0xa3ae1550, 0x30ae9bb2, 0x4c85fc6e, 0x9d2cb5ed, 0x9493b51d, 0xc3ddd46f, 0x8df775b2]
- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2
  code: 00 00 3b d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x0fd05987, 0x4545b722, 0x22f4191e, 0x23e362d3, 0x88123652, 0xaab781b1, 0x520d5592, 0x2513da92, 0xe5d22212, 0xa3ae1550, 0x30ae9bb2, 0x4c85fc6e, 0x9d2cb5ed, 0x9493b51d, 0xc3ddd46f, 0x8df775b2]
