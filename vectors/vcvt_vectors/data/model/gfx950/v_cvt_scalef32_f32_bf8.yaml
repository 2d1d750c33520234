# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:3538133bad21aa5633f0b3a98ab8ae38c1924f172a9f19f952d3675760d7fc12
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
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x01600000}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x01600000}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0x40e00000}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0x7f800000}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xffc00000}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xffc00000}, note: so does a NaN}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, -v2
  code: 00 00 3c d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x41600000}}
  - {in: {v0: 0x00000000}, out: {v0: 0x41600000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x41600000}}
  - {in: {v0: 0x12345678}, out: {v0: 0x41600000}}
  - {in: {v0: 0x80808080}, out: {v0: 0x41600000}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x41600000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v0, v2
  code: 00 00 3c d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 3c d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea00000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2 op_sel:[0,1,0]
  code: 00 10 3c d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc0e00000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 3c d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x43c00000}}
- asm: v_cvt_scalef32_f32_bf8 v0, s8, v2
  code: 00 00 3c d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
- asm: v_cvt_scalef32_f32_bf8 v0, -4.0, v2
  code: 00 00 3c d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, s8
  code: 00 00 3c d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0x41600000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, -4.0
  code: 00 00 3c d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0x41e00000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x41600000}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37800000}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 3c d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x4d25d217, 0x6b5b36b1, 0x71d42e36, 0x1620e322, 0xbc7355db, 0x3d86e898, 0x170f25b6, 0x3ee1f415, 0x26cfc12a, 0x061f5453, 0xbbf42efc, 0x0c6bca65, 0x9eb3a1da, 0x0cf70aec, 0x29f87ec7, 0x69d68d3a]
- asm: v_cvt_scalef32_f32_bf8 v0, v1, v2
  code: 00 00 3c d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x7f8b4922, 0x24ac0153, 0x71d42e36, 0x1620e322, 0xbc7355db, 0x3d86e898, 0x170f25b6, 0x3ee1f415, 0x26cfc12a, 0x061f5453, 0xbbf42efc, 0x0c6bca65, 0x9eb3a1da, 0x0cf70aec, 0x29f87ec7, 0x69d68d3a]
