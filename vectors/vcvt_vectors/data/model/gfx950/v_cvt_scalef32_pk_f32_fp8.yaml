# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:61eb8a6e1f9e1564821aa958d5335b754bcc01e81b46c563b21e62c778749455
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
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0x00f00000, v1: 0x80240000}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0x00f00000, v1: 0x80240000}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0x40700000, v1: 0xbf100000}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0x7f800000, v1: 0xfe900000}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xffc00000, v1: 0xffc00000}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xffc00000, v1: 0xffc00000}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, -v3
  code: 00 00 39 d2 02 07 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v0: 0x00000000}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v0: 0x12345678}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v0: 0x80808080}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x40f00000, v1: 0xbf900000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v0, v3
  code: 00 00 39 d2 00 07 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v1: 0x00000000, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3 op_sel:[1,0,0]
  code: 00 08 39 d2 02 07 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0xc0b00000, v1: 0x42200000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], s8, v3
  code: 00 00 39 d2 08 06 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, s8: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], -4.0, v3
  code: 00 00 39 d2 f7 06 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v3: 0xc0333333}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, s8
  code: 00 00 39 d2 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, -4.0
  code: 00 00 39 d2 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147}, out: {v0: 0x41700000, v1: 0xc0100000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40f00000, v1: 0xbf900000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x3b000000, v1: 0x3b000000}}
  - {in: {v2: 0x38383838, v3: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3 op_sel:[1,0,0]
  code: 00 08 39 d2 02 07 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x00c3b147, v3: 0x80333333}
  sweep: {register: v2, bits: 8, shift: 24, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x39e52e61, 0x3e99e91b, 0x61744845, 0x0239dea0, 0xa76bfb07, 0x173b9ec3, 0x582059fc, 0x600172ad, 0x794591bb, 0x80135e08, 0x50a43394, 0x491c55ed, 0xf3a6bfe1, 0x97555112, 0x66e7a577, 0x138349d7]
- asm: v_cvt_scalef32_pk_f32_fp8 v[0:1], v2, v3
  code: 00 00 39 d2 02 07 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0x5ac3b100, v3: 0x80333333}
  sweep: {register: v2, bits: 8, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x851715a2, 0x248383c7, 0xd412c7e6, 0x143de8e7, 0xcbce5cc4, 0xd2e6d9c8, 0xc05f59ee, 0x53064108, 0x914dac4d, 0x1f492326, 0xe2ea4bbb, 0xcc80ce40, 0x13bcb901, 0x2fee5ac9, 0xc5166d4b, 0x9630bd3a]
