# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:8645c5411d522a9d6e0ba087170a0628cb86d96532b1cf4feac3e502ccfb48cc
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
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x5ac3b147}
  cases:
  - {in: {v2: 0x00000000}, out: {v0: 0x00800140}, note: zero stands for 2^-127}
  - {in: {v2: 0x807fffff}, out: {v0: 0x00800140}, note: so does a subnormal}
  - {in: {v2: 0x3fffffff}, out: {v0: 0x400040c0}, note: the mantissa is ignored}
  - {in: {v2: 0x7f000000}, out: {v0: 0x7f807f80}, note: the largest}
  - {in: {v2: 0x7f800000}, out: {v0: 0xffc0ffc0}, note: Inf stands for NaN}
  - {in: {v2: 0xffc00000}, out: {v0: 0xffc0ffc0}, note: so does a NaN}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, -v2
  code: 00 00 51 d2 01 05 02 40
  note: neg on the scale has no effect
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x5ac3b147, v2: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x40804140}}
  - {in: {v0: 0x00000000}, out: {v0: 0x40804140}}
  - {in: {v0: 0xffffffff}, out: {v0: 0x40804140}}
  - {in: {v0: 0x12345678}, out: {v0: 0x40804140}}
  - {in: {v0: 0x80808080}, out: {v0: 0x40804140}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0x40804140}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v0, v2
  code: 00 00 51 d2 00 05 02 00
  note: the destination is also a source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2 op_sel:[1,0,0]
  code: 00 08 51 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc0403f80}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2 op_sel:[0,1,0]
  code: 00 10 51 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0xc0804040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 51 d2 01 05 02 00
  note: each part of the source
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40c0c000}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, s8, v2
  code: 00 00 51 d2 08 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, s8: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, -4.0, v2
  code: 00 00 51 d2 f7 04 02 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v2: 0xc0333333}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, s8
  code: 00 00 51 d2 01 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147, s8: 0xc0333333}, out: {v0: 0x40804140}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, -4.0
  code: 00 00 51 d2 01 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x5ac3b147}, out: {v0: 0x410041c0}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00400040}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef}
  cases:
  - {in: {v1: 0x5ac3b147, v2: 0xc0333333}, out: {v0: 0x40804140}}
  - {in: {v1: 0x11111111, v2: 0x3f800000}, out: {v0: 0x3f003f00}}
  - {in: {v1: 0x22222222, v2: 0x00000000}, out: {v0: 0x00000000}}
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2 op_sel:[1,1,0]
  code: 00 18 51 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x0ac3b147, v2: 0x80333333}
  sweep: {register: v1, bits: 4, shift: 28, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0xfa24a1a7, 0x4c08bf60, 0xbf504576, 0xf4603084, 0x6e3e4a2a, 0xd40acfb4, 0x3d50a437, 0x1131c026, 0xc2046980, 0xe806c235, 0xee960acb, 0xbfac9a35, 0xf9ef57c0, 0x0488cc6f, 0x639885ba, 0x1b807059]
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0x5ac3b140, v2: 0x80333333}
  sweep: {register: v1, bits: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0xf8b6e193, 0x9c3db97c, 0x625e42ba, 0x8792e0e9, 0xe3bc6295, 0x14b7ec3f, 0x5d96d4cf, 0x4bd04f6c, 0x1cd4dc81, 0x0873eaf0, 0x9c403a8c, 0xd11d89dd, 0xe2c04b80, 0x92337421, 0xa3f3733c, 0x8654faa8]
- asm: v_cvt_scalef32_pk_bf16_fp4 v0, v1, v2
  code: 00 00 51 d2 01 05 02 00
  note: every code, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x5ac3b140, v2: 0x80333333}
  sweep: {register: v1, bits: 4, outer: {register: v2, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 256
    sums: [0x1d207602, 0x9c3db97c, 0x625e42ba, 0x8792e0e9, 0xe3bc6295, 0x14b7ec3f, 0x5d96d4cf, 0x4bd04f6c, 0x1cd4dc81, 0x0873eaf0, 0x9c403a8c, 0xd11d89dd, 0xe2c04b80, 0x92337421, 0xa3f3733c, 0x8654faa8]
