# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:8005c0b17b25ac9366ca2353827b7ad08066766fd959fb4a6b36aaa2507eb727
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
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0xdead0000}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0xdead0000}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xdead4380}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xdead7c00}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xdeadfe00}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xdeadfe00}, note: so does a NaN}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, -v2
  code: 00 00 4a d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xdead4780}}
  - {in: {v0: 0x00000000}, out: {v0: 0x00004780}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xffff4780}}
  - {in: {v0: 0x12345678}, out: {v0: 0x12344780}}
  - {in: {v0: 0x80808080}, out: {v0: 0x80804780}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x7f7f4780}}
- asm: v_cvt_scalef32_f16_fp8 v0, v0, v2
  code: 00 00 4a d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x5ac34780}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2 op_sel:[0,0,1]
  code: 00 40 4a d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x4780beef}}
  - {in: {v0: 0x00000000}, out: {v0: 0x47800000}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x4780ffff}}
  - {in: {v0: 0x12345678}, out: {v0: 0x47805678}}
  - {in: {v0: 0x80808080}, out: {v0: 0x47808080}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x47807f7f}}
- asm: v_cvt_scalef32_f16_fp8 v0, v0, v2 op_sel:[0,0,1]
  code: 00 40 4a d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x4780b147}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2 op_sel:[1,0,1]
  code: 00 48 4a d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbc80beef}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2 op_sel:[0,1,1]
  code: 00 50 4a d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc580beef}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2 op_sel:[1,1,1]
  code: 00 58 4a d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x5100beef}}
- asm: v_cvt_scalef32_f16_fp8 v0, s8, v2
  code: 00 00 4a d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
- asm: v_cvt_scalef32_f16_fp8 v0, -4.0, v2
  code: 00 00 4a d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, s8
  code: 00 00 4a d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0xdead4780}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, -4.0
  code: 00 00 4a d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0xdead4b80}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0000}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xdead4780}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0xdead1800}}
  - {in: {v1: 0x38383838, v2: 0x38000000}, out: {v0: 0xdead0200}}
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 4a d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xbc6d7828, 0x45a315ab, 0x6419fb25, 0x0c9f9035, 0x2b4d2c65, 0xcc9fc8a4, 0x04e741d8, 0x2767bc66, 0x8091ae8b, 0x92e143fb, 0x48045583, 0x532ee4e1, 0xcac32901, 0x3e19e29e, 0x8ea3a404, 0xa1e90550]
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x3bc7cfb1, 0x9c9603ad, 0x7a40009f, 0x5c1de5f5, 0x51e6ef31, 0x48867723, 0xb99e45b2, 0x1927a6dd, 0xe47d3fa3, 0xe8b97faf, 0xda218a15, 0x7f703ffb, 0x1893e0bb, 0xbaf6a1c4, 0x3966af92, 0xf3021aa5]
- asm: v_cvt_scalef32_f16_fp8 v0, v1, v2
  code: 00 00 4a d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x043edb30, 0xcacf4f2f, 0x22a3e320, 0xcf8ba0b8, 0xb6adb85a, 0xc711d04e, 0x738ecb6b, 0x2de3cd83, 0xefef7f15, 0x54de43e3, 0x778bd04d, 0x7c157724, 0xea78c0ff, 0x29c701cf, 0x585695cf, 0x0ba54581]
