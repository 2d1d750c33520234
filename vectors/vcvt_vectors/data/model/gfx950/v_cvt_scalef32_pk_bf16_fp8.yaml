# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:b36d9a408b60caac27e84f2845989eb35daafc61e3bc873103ba188ba55669ed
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
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x802400f0}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x802400f0}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xbf104070}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xfe907f80}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xffc0ffc0}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xffc0ffc0}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, -v2
  code: 00 00 69 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbf9040f0}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbf9040f0}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbf9040f0}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbf9040f0}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbf9040f0}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbf9040f0}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v0, v2
  code: 00 00 69 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 69 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x4220c0b0}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, s8, v2
  code: 00 00 69 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, -4.0, v2
  code: 00 00 69 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, s8
  code: 00 00 69 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0xbf9040f0}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, -4.0
  code: 00 00 69 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0xc0104170}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbf9040f0}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x3b003b00}}
  - {in: {v1: 0x38383838, v2: 0x00000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 69 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x1bf60bb0, 0xc816ee99, 0xedc27080, 0x497b085d, 0xa8de9ac1, 0x4e5de9f4, 0xaa97fa26, 0x9b13043c, 0xe5e8c0bd, 0xe2123fa3, 0x5e67b5a9, 0x28276786, 0x3ff1032d, 0x3c2a31ef, 0xd01bff93, 0xefa41f18]
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xb5775ead, 0xcbccbc43, 0x8ca5fd0e, 0xfeae2504, 0x9250bb12, 0x3a7f7f7a, 0xf0b1e964, 0xdac54ca4, 0xe17ea5f4, 0x2236b6a4, 0x1fd9788b, 0x4d63854e, 0xaeebf19f, 0x172b2338, 0xbe2ad6c5, 0x5e25c92e]
- asm: v_cvt_scalef32_pk_bf16_fp8 v0, v1, v2
  code: 00 00 69 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0xd45f8d8e, 0xcbccbc43, 0x8ca5fd0e, 0xfeae2504, 0x9250bb12, 0x3a7f7f7a, 0xf0b1e964, 0xdac54ca4, 0xe17ea5f4, 0x2236b6a4, 0x1fd9788b, 0x4d63854e, 0xaeebf19f, 0x172b2338, 0xbe2ad6c5, 0x5e25c92e]
