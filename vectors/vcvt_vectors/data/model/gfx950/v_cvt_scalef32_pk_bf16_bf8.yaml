# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:431214cd0801e015f60cc15d5dfa9f4da960936fd9f5d80ce85aa792bce95a98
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
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x800a0160}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x800a0160}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0xbe2040e0}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0xfda07f80}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xffc0ffc0}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xffc0ffc0}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, -v2
  code: 00 00 6a d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xbea04160}}
  - {in: {v0: 0x00000000}, out: {v0: 0xbea04160}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xbea04160}}
  - {in: {v0: 0x12345678}, out: {v0: 0xbea04160}}
  - {in: {v0: 0x80808080}, out: {v0: 0xbea04160}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xbea04160}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v0, v2
  code: 00 00 6a d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 6a d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x43c0c0e0}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, s8, v2
  code: 00 00 6a d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, -4.0, v2
  code: 00 00 6a d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, s8
  code: 00 00 6a d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0xbea04160}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, -4.0
  code: 00 00 6a d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0xbf2041e0}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xbea04160}}
  - {in: {v1: 0x01010101, v2: 0x3f800000}, out: {v0: 0x37803780}}
  - {in: {v1: 0x3c3c3c3c, v2: 0x00000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 6a d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00c3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 8, shift: 24, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x07dd58fd, 0xa0060ddd, 0xa8305959, 0x0f59caa3, 0xe4c280e2, 0xd4421840, 0x60482c32, 0xb35e38ac, 0xa7be1e24, 0xe00618c5, 0x83ec0524, 0x4d9e4f81, 0xfba2e87b, 0xe27d83e9, 0x1aa5fdf7, 0xe13a4503]
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x960cac4d, 0x04d8970f, 0xfda5e130, 0x2025b5c3, 0xf8afc9c2, 0x2e08a6e2, 0x2df93143, 0x1e162c54, 0xc1f54b99, 0x3a4286a4, 0x3f9e0a25, 0xc999acac, 0xad1ad715, 0x2033f058, 0xbf581ad9, 0xba135c9e]
- asm: v_cvt_scalef32_pk_bf16_bf8 v0, v1, v2
  code: 00 00 6a d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b100, v2: 0x80333333}
  sweep: {register: v1, bits: 8, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 4096
    sums: [0x077a16d4, 0x61ca4aa0, 0xfda5e130, 0x2025b5c3, 0xf8afc9c2, 0x2e08a6e2, 0x2df93143, 0x1e162c54, 0xc1f54b99, 0x3a4286a4, 0x3f9e0a25, 0xc999acac, 0xad1ad715, 0x2033f058, 0xbf581ad9, 0xba135c9e]
