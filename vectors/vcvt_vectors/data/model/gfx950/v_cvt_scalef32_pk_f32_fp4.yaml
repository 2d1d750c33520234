# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:673cfbacc6d67ed173cc0451422e74d1cfec1fe03fde137210de92d2a295533a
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
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147}
  cases:
  - {in: {v3: 0x00000000}, out: {v0: 0x01400000, v1: 0x00800000}, note: zero stands for 2^-127}
  - {in: {v3: 0x807fffff}, out: {v0: 0x01400000, v1: 0x00800000}, note: so does a subnormal}
  - {in: {v3: 0x3fffffff}, out: {v0: 0x40c00000, v1: 0x40000000}, note: the mantissa is ignored}
  - {in: {v3: 0x7f000000}, out: {v0: 0x7f800000, v1: 0x7f800000}, note: the largest}
  - {in: {v3: 0x7f800000}, out: {v0: 0xffc00000, v1: 0xffc00000}, note: Inf stands for NaN}
  - {in: {v3: 0xffc00000}, out: {v0: 0xffc00000, v1: 0xffc00000}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, -v3
  code: 00 00 3f d2 02 07 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v0: 0x00000000}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v0: 0x12345678}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v0: 0x80808080}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x41400000, v1: 0x40800000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v0, v3
  code: 00 00 3f d2 00 07 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v1: 0x00000000, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3 op_sel:[1,0,0]
  code: 00 08 3f d2 02 07 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x3f800000, v1: 0xc0400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3 op_sel:[0,1,0]
  code: 00 10 3f d2 02 07 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x40400000, v1: 0xc0800000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3 op_sel:[1,1,0]
  code: 00 18 3f d2 02 07 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0xc0000000, v1: 0x40c00000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], s8, v3
  code: 00 00 3f d2 08 06 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, s8: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], -4.0, v3
  code: 00 00 3f d2 f7 06 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v3: 0xc0333333}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, s8
  code: 00 00 3f d2 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, -4.0
  code: 00 00 3f d2 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x5ac3b147}, out: {v0: 0x41c00000, v1: 0x41000000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00400000, v1: 0x00400000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0x5ac3b147, v3: 0xc0333333}, out: {v0: 0x41400000, v1: 0x40800000}}
  - {in: {v2: 0x11111111, v3: 0x3f800000}, out: {v0: 0x3f000000, v1: 0x3f000000}}
  - {in: {v2: 0x22222222, v3: 0x00000000}, out: {v0: 0x00000000, v1: 0x00000000}}
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3 op_sel:[1,1,0]
  code: 00 18 3f d2 02 07 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0x0ac3b147, v3: 0x80333333}
  sweep: {register: v2, bits: 4, shift: 28, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0x76db5cfc, 0x231b4b31, 0x743e0158, 0x80973772, 0x6a0d6a04, 0xc6bee7de, 0xd62a32c9, 0x53bff2d0, 0x2d211979, 0xc331002f, 0x2c1c0b1f, 0xb4106025, 0xb6d0c0ad, 0xacc2503d, 0x9e0e4cae, 0x426e4a06]
- asm: v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3
  code: 00 00 3f d2 02 07 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0x5ac3b140, v3: 0x80333333}
  sweep: {register: v2, bits: 4, outer: {register: v3, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0x7be1a8ce, 0xa5323658, 0xf9a7283b, 0x408bf7ca, 0xf16a92f1, 0x214bc58e, 0xc72245ff, 0xf8ce5d5f, 0xbbfc1ae7, 0x5e0e2b9e, 0xcf842b13, 0x43d0db9b, 0x3e70117e, 0x906485ef, 0x4f06cea7, 0xd60b38c8]
