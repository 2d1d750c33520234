# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:1e7b00d99a1a35df675559e9eb5e25eff11c5a1d5dc6f829cc0f3992b4f1a9ee
arch: gfx1250-a0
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
    clamp-omod: refuse
    constant-high-half: extended
    f16-other-half: keep
    pk-f16-rounding: mode
    bf16-widen: convert
    scaled-widen-nan: negative
    scaled-widen-overflow: through-f32
    scaled-f16-denormals: f16-field
    scaled-bf16-denormals: f32-field
    scaled-f32-denormals: f32-field
    sr16-infinity: keep
    f16-flushing: partial
    narrow-modifiers: applied
    fi-out-of-bounds: unwritten
    clamp-format: ignored
    f16-clamp-format: ignored
    scale-sel-layout: tables
    block-16-scales: refuse
    inactive-scale-lane: read
    scale-mantissa: ignored
    scaled-sr-seeds: halves
    scaled-infinity: nan
    sr-pk-f16-seed: top-bits
    sr-pk16-nan: quiet
    pk16-clamp-omod: ignored
    bf16-constant: f32
groups:
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x010000ff, v4: 0x140013ff, v5: 0x17ff1401}, out: {v0: 0x00000000, v1: 0x01010000}}
  - {in: {v2: 0x18011800, v3: 0x2380237f, v4: 0x3c3f2381, v5: 0x3c413c40}, out: {v0: 0x08070101, v1: 0x39383808}}
  - {in: {v2: 0x3cc03cbf, v3: 0x3fff3cc1, v4: 0x40014000, v5: 0x5f005eff}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x5f3f5f01, v3: 0x5f415f40, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x7f7e7e7e, v1: 0xffff7f7f}}
  - {in: {v2: 0x80018000, v3: 0x810080ff, v4: 0x940093ff, v5: 0x97ff9401}, out: {v0: 0x80808080, v1: 0x81818080}}
  - {in: {v2: 0x98019800, v3: 0xa380a37f, v4: 0xbc3fa381, v5: 0xbc41bc40}, out: {v0: 0x88878181, v1: 0xb9b8b888}}
  - {in: {v2: 0xbcc0bcbf, v3: 0xbfffbcc1, v4: 0xc001c000, v5: 0xdf00deff}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xdf3fdf01, v3: 0xdf41df40, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xfffefefe, v1: 0xffffffff}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v6: 0x3f800000}
  cases:
  - {in: {v2: 0x00010000, v3: 0x010000ff, v4: 0x140013ff, v5: 0x17ff1401}, out: {v0: 0x00000000, v1: 0x01010000}}
  - {in: {v2: 0x18011800, v3: 0x2380237f, v4: 0x3c3f2381, v5: 0x3c413c40}, out: {v0: 0x08070101, v1: 0x39383808}}
  - {in: {v2: 0x3cc03cbf, v3: 0x3fff3cc1, v4: 0x40014000, v5: 0x5f005eff}, out: {v0: 0x403a3a39, v1: 0x7e7e4040}}
  - {in: {v2: 0x5f3f5f01, v3: 0x5f415f40, v4: 0x7c007bff, v5: 0x7e097c01}, out: {v0: 0x7e7e7e7e, v1: 0xffff7f7e}}
  - {in: {v2: 0x80018000, v3: 0x810080ff, v4: 0x940093ff, v5: 0x97ff9401}, out: {v0: 0x80808080, v1: 0x81818080}}
  - {in: {v2: 0x98019800, v3: 0xa380a37f, v4: 0xbc3fa381, v5: 0xbc41bc40}, out: {v0: 0x88878181, v1: 0xb9b8b888}}
  - {in: {v2: 0xbcc0bcbf, v3: 0xbfffbcc1, v4: 0xc001c000, v5: 0xdf00deff}, out: {v0: 0xc0babab9, v1: 0xfefec0c0}}
  - {in: {v2: 0xdf3fdf01, v3: 0xdf41df40, v4: 0xfc00fbff, v5: 0xfe09fc01}, out: {v0: 0xfefefefe, v1: 0xfffffffe}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01}
  cases:
  - {in: {v6: 0x00000000}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: zero stands for 2^-127}
  - {in: {v6: 0x807fffff}, out: {v0: 0xff7fff7f, v1: 0xff7fff7f}, note: so does a subnormal}
  - {in: {v6: 0x3fffffff}, out: {v0: 0xb4269804, v1: 0xec5ed042}, note: the mantissa is ignored}
  - {in: {v6: 0x7f000000}, out: {v0: 0x80008000, v1: 0x80008000}, note: the largest}
  - {in: {v6: 0x7f800000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: Inf stands for NaN}
  - {in: {v6: 0xffc00000}, out: {v0: 0xffffffff, v1: 0xffffffff}, note: so does a NaN}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x00000000}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0xffffffff}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x12345678}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x80808080}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v0: 0x7f7f7f7f}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], s8
  code: 00 00 c4 d6 02 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, s8: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], -4.0
  code: 00 00 c4 d6 02 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01}, out: {v0: 0xa4168801, v1: 0xdc4ec032}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], 0xc0333333
  code: 00 00 c4 d6 02 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0x80808080, v1: 0x80808080}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000}
  cases:
  - {in: {v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0xc0333333}, out: {v0: 0xac1e9002, v1: 0xe456c83a}}
  - {in: {v2: 0x83008300, v3: 0x83008300, v4: 0x83008300, v5: 0x83008300, v6: 0x38000000}, out: {v0: 0xbcbcbcbc, v1: 0xbcbcbcbc}}
  - {in: {v2: 0x1e011e01, v3: 0x1e011e01, v4: 0x1e011e01, v5: 0x1e011e01, v6: 0x3f800000}, out: {v0: 0x03030303, v1: 0x03030303}}
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xac012001, v3: 0xba013301, v4: 0xc8014101, v5: 0x00004f01, v6: 0x80333333}
  sweep: {register: v5, bits: 16, shift: 16, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xf5216a5f, 0xd0bc440c, 0xada3cdbc, 0xf1fd345a, 0xf15edf75, 0x612c7d9e, 0x2d8bc4ba, 0xdb7fcb9a, 0x39e15005, 0xe689050a, 0x1f5b8fc6, 0xf87b5f5e, 0x44948c53, 0x5f324ddf, 0x7aa50620, 0x77308774]
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v2: 0xac010001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x3b258422, 0x92662692, 0xfd4d5dcc, 0x1f721be4, 0x3bf21d09, 0x7d58d163, 0x190cde8b, 0x84ea7f37, 0x25917fda, 0x52ca3fa2, 0x8f86f2a0, 0x454f5a4e, 0x25e1d15d, 0x56e3d870, 0x90c5a0d3, 0x0aa7a08c]
- asm: v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[2:5], v6
  code: 00 00 c4 d6 02 0d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v2: 0xac010001, v3: 0xba013301, v4: 0xc8014101, v5: 0xd6014f01, v6: 0x80333333}
  sweep: {register: v2, bits: 12, shift: 4, outer: {register: v6, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xca027474, 0x3f565865, 0x38f2c179, 0x83603754, 0x4fedead5, 0x82e8a3e8, 0xc2f15b4e, 0x41583bf0, 0x19c22f97, 0x52ca3fa2, 0x8f86f2a0, 0x454f5a4e, 0x25e1d15d, 0x56e3d870, 0x90c5a0d3, 0x0aa7a08c]
