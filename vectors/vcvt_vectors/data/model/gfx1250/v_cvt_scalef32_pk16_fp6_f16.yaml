# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:976c1c4fc6f40686256d7040964931d75f23f862d795bde4f3c0e5e21d8cd101
arch: gfx1250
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
    clamp-format: ue5m3
    ue5m3-negative: magnitude
    ue5m3-overflow: by-mode
    f16-clamp-format: ignored
    scale-sel-layout: tables
    block-16-scales: supported
    scale-sel-9-10: tests
    inactive-scale-lane: read
    scale-mantissa: ignored
    scaled-sr-seeds: halves
    scaled-infinity: nan
    sr-pk-f16-seed: top-bits
    sr-pk16-nan: quiet
    pk16-clamp-omod: ignored
    bf16-constant: f32
groups:
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x140013ff, v6: 0x2c002bff, v7: 0x2fff2c01, v8: 0x30013000, v9: 0x3b803b7f, v10: 0x3c3f3b81, v11: 0x3c413c40}, out: {v0: 0x00000000, v1: 0x70410410, v2: 0x24820820}}
  - {in: {v4: 0x3cc03cbf, v5: 0x3fff3cc1, v6: 0x40014000, v7: 0x4780477f, v8: 0x47bf4781, v9: 0x47c147c0, v10: 0x7c007bff, v11: 0x7e097c01}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0x940093ff, v6: 0xac00abff, v7: 0xafffac01, v8: 0xb001b000, v9: 0xbb80bb7f, v10: 0xbc3fbb81, v11: 0xbc41bc40}, out: {v0: 0x20820820, v1: 0x78618618, v2: 0xa68a28a2}}
  - {in: {v4: 0xbcc0bcbf, v5: 0xbfffbcc1, v6: 0xc001c000, v7: 0xc780c77f, v8: 0xc7bfc781, v9: 0xc7c1c7c0, v10: 0xfc00fbff, v11: 0xfe09fc01}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x140013ff, v6: 0x2c002bff, v7: 0x2fff2c01, v8: 0x30013000, v9: 0x3b803b7f, v10: 0x3c3f3b81, v11: 0x3c413c40}, out: {v0: 0x00000000, v1: 0x70410410, v2: 0x24820820}}
  - {in: {v4: 0x3cc03cbf, v5: 0x3fff3cc1, v6: 0x40014000, v7: 0x4780477f, v8: 0x47bf4781, v9: 0x47c147c0, v10: 0x7c007bff, v11: 0x7e097c01}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0x940093ff, v6: 0xac00abff, v7: 0xafffac01, v8: 0xb001b000, v9: 0xbb80bb7f, v10: 0xbc3fbb81, v11: 0xbc41bc40}, out: {v0: 0x20820820, v1: 0x78618618, v2: 0xa68a28a2}}
  - {in: {v4: 0xbcc0bcbf, v5: 0xbfffbcc1, v6: 0xc001c000, v7: 0xc780c77f, v8: 0xc7bfc781, v9: 0xc7c1c7c0, v10: 0xfc00fbff, v11: 0xfe09fc01}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc801c101, v11: 0x46013e01, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  cases:
  - {in: {v12: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: zero stands for 2^-127}
  - {in: {v12: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a subnormal}
  - {in: {v12: 0x3fffffff}, out: {v0: 0x3fd1f604, v1: 0x603aa1e4, v2: 0x70cff27d}, note: the mantissa is ignored}
  - {in: {v12: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000}, note: the largest}
  - {in: {v12: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: Inf stands for NaN}
  - {in: {v12: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a NaN}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], s8
  code: 00 00 cf d6 04 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], -4.0
  code: 00 00 cf d6 04 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01}, out: {v0: 0x32996201, v1: 0x702a88e1, v2: 0x303c2550}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], 0xc0333333
  code: 00 00 cf d6 04 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301, v10: 0xc801c101, v11: 0x46013e01, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x83008300, v5: 0x83008300, v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x36013601, v5: 0x36013601, v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc801c101, v11: 0x00003e01, v12: 0x80333333, v2: 0xffffffff, v4: 0x44013801, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  sweep: {register: v11, bits: 16, shift: 16, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x3c67dc41, 0x992769cf, 0xf4c14ed4, 0xe870361b, 0x6a71f531, 0x63f85ff5, 0x3b46a75d, 0x28dcb379, 0x9820c29e, 0x7cc8118d, 0xc3f63fdd, 0xd6f37e99, 0xdd8f3ee3, 0x44c5936a, 0x61b8c024, 0x2493bd76]
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0xc801c101, v11: 0x46013e01, v12: 0x80333333, v2: 0x12345678, v4: 0x44010001, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x56f1dbb6, 0x190a9465, 0xa8c00c79, 0x97b6ee90, 0x3887f902, 0xf90fdf17, 0x6fd8c3c4, 0xc0447f23, 0x416f11e8, 0xa463dc6c, 0x7aa503cc, 0x1d92b8f0, 0x61f8ab33, 0x80511a20, 0x20448ec5, 0x39e692cc]
- asm: v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[4:11], v12
  code: 00 00 cf d6 04 19 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xc801c101, v11: 0x46013e01, v12: 0x80333333, v2: 0x80808080, v4: 0x44010001, v5: 0xc2014b01, v6: 0x4001c901, v7: 0xbc014701, v8: 0x0001c501, v9: 0x4a014301}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xedd49cc2, 0xeda0344f, 0x0433dda8, 0x659aec86, 0x8120f9c0, 0x17ee4be9, 0xf5c348a8, 0x4a724bfa, 0x416f11e8, 0xa463dc6c, 0x7aa503cc, 0x1d92b8f0, 0x61f8ab33, 0x80511a20, 0x20448ec5, 0x39e692cc]
