# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:94a98f315a0a0f0bf436ab0165c28101e531d7c1352efd694c6b473643418712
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
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdead0000}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdead0000}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdead4700}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdead7c00}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadfe00}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadfe00}, note: so does a NaN}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, -v2
  code: 00 00 4b d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead4b00}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00004b00}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff4b00}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12344b00}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80804b00}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f4b00}}
- asm: v_cvt_scalef32_f16_bf8 v0, v0, v2
  code: 00 00 4b d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x5ac34b00}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 4b d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x4b00beef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x4b000000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x4b00ffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x4b005678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x4b008080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x4b007f7f}}
- asm: v_cvt_scalef32_f16_bf8 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 4b d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x4b00b147}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2 op_sel:[1,0,1]
  code: 00 48 4b d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xb500beef}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2 op_sel:[0,1,1]
  code: 00 50 4b d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc700beef}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2 op_sel:[1,1,1]
  code: 00 58 4b d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x5e00beef}}
- asm: v_cvt_scalef32_f16_bf8 v0, s8, v2
  code: 00 00 4b d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
- asm: v_cvt_scalef32_f16_bf8 v0, -4.0, v2
  code: 00 00 4b d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, s8
  code: 00 00 4b d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0xdead4b00}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, -4.0
  code: 00 00 4b d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0xdead4f00}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4b00}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead0100}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 4b d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xa9dacb9a, 0x6fe69b75, 0x980283aa, 0x522c0097, 0x2079a5db, 0xee5d55ef, 0x763c772a, 0x7bcc2f7c, 0xd426ba0d, 0xd949f85c, 0x9fc733be, 0x25f6c601, 0xd6c2ffb1, 0x6ff8ec0f, 0xad58db4d, 0x17c0559a]
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xee92e939, 0xc085915e, 0x7baa6dea, 0x529e82e1, 0x75a83521, 0x0e27eab4, 0xefdccab3, 0x54319e8e, 0xd73c76f7, 0xe01be164, 0x5dfeb9ab, 0xfcf30bf7, 0x29d09ded, 0xd6486a4d, 0x7bf95d1b, 0x81cdbdd7]
- asm: v_cvt_scalef32_f16_bf8 v0, v1, v2
  code: 00 00 4b d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xa1edfe39, 0x03999e62, 0x8011e69d, 0xc023cc2e, 0xca550a92, 0x5b696509, 0xb7eaa8eb, 0x81583eef, 0xf3209919, 0xffff8f75, 0xa86ab428, 0x53c778a0, 0x6e97e37a, 0x6edb1a28, 0xe3b72cdd, 0xb3f10a24]
