# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:3f14f63cef653138a1bc6e16ce2fc9b4c9a15e761b2ec5bd76be38d03221492a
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
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0x01600000, v1: 0x800a0000}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0x01600000, v1: 0x800a0000}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0x40e00000, v1: 0xbe200000}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0x7f800000, v1: 0xfda00000}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xffc00000, v1: 0xffc00000}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xffc00000, v1: 0xffc00000}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, -v3
  code: 00 00 3a d2 02 07 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v0: 0x00000000}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v0: 0x12345678}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v0: 0x80808080}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x41600000, v1: 0xbea00000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v0, v3
  code: 00 00 3a d2 00 07 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v1: 0x00000000, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3 op_sel:[1,0,0]
  code: 00 08 3a d2 02 07 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0xc0e00000, v1: 0x43c00000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], s8, v3
  code: 00 00 3a d2 08 06 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, s8: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], -4.0, v3
  code: 00 00 3a d2 f7 06 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v3: 0xc0333333}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, s8
  code: 00 00 3a d2 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, -4.0
  code: 00 00 3a d2 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147}, out: {v0: 0x41e00000, v1: 0xbf200000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41600000, v1: 0xbea00000}}
  - {in: {v2: 0x01010101, v3: 0x3f800000}, out: {v0: 0x37800000, v1: 0x37800000}}
  - {in: {v2: 0x3c3c3c3c, v3: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3 op_sel:[1,0,0]
  code: 00 08 3a d2 02 07 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x00c3b147, v3: 0x80333333}
  sweep: {register: v2, bits: 8, shift: 24, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xadf98380, 0xa16d0c10, 0xd600272a, 0x7ffee20e, 0xd9732068, 0x1fa9d31a, 0x246d736b, 0xb2784015, 0xc517df8f, 0xd01b3d24, 0x836dfc1a, 0x66b49071, 0x2823df99, 0xb5fc1dc2, 0xf2e8c243, 0xae91b9c0]
- asm: v_cvt_scalef32_pk_f32_bf8 v[0:1], v2, v3
  code: 00 00 3a d2 02 07 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0x5ac3b100, v3: 0x80333333}
  sweep: {register: v2, bits: 8, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x4e04ad6e, 0xc8d5b83f, 0x6f7d2566, 0xf8ff0f5b, 0xba8c8225, 0x5b6e94dd, 0x06b5a927, 0x9c365194, 0xa27e7b1a, 0x07a2ebe2, 0x9bd75f10, 0xe90de9cf, 0x2fba4e3a, 0x61793992, 0x06a32d87, 0x318238de]
