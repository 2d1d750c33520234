# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:d0d8f3e6900b7d02dfb4ad9ce7d8a51504b24b67b6c5341ef4e7be76caf760de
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
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3c003bff, v6: 0x3d803d7f, v7: 0x3dff3d81, v8: 0x3e013e00, v9: 0x3f703f6f, v10: 0x3f873f71, v11: 0x3f893f88}, out: {v0: 0x00000000, v1: 0x70410410, v2: 0x24820820}}
  - {in: {v4: 0x3f983f97, v5: 0x3fff3f99, v6: 0x40014000, v7: 0x40f040ef, v8: 0x40f740f1, v9: 0x40f940f8, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbc00bbff, v6: 0xbd80bd7f, v7: 0xbdffbd81, v8: 0xbe01be00, v9: 0xbf70bf6f, v10: 0xbf87bf71, v11: 0xbf89bf88}, out: {v0: 0x20820820, v1: 0x78618618, v2: 0xa68a28a2}}
  - {in: {v4: 0xbf98bf97, v5: 0xbfffbf99, v6: 0xc001c000, v7: 0xc0f0c0ef, v8: 0xc0f7c0f1, v9: 0xc0f9c0f8, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v12: 0x3f800000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x00010000, v5: 0x3c003bff, v6: 0x3d803d7f, v7: 0x3dff3d81, v8: 0x3e013e00, v9: 0x3f703f6f, v10: 0x3f873f71, v11: 0x3f893f88}, out: {v0: 0x00000000, v1: 0x70410410, v2: 0x24820820}}
  - {in: {v4: 0x3f983f97, v5: 0x3fff3f99, v6: 0x40014000, v7: 0x40f040ef, v8: 0x40f740f1, v9: 0x40f940f8, v10: 0x7f807f7f, v11: 0x7fc17f81}, out: {v0: 0x1040a289, v1: 0xf7df7df4, v2: 0x7df7df7d}}
  - {in: {v4: 0x80018000, v5: 0xbc00bbff, v6: 0xbd80bd7f, v7: 0xbdffbd81, v8: 0xbe01be00, v9: 0xbf70bf6f, v10: 0xbf87bf71, v11: 0xbf89bf88}, out: {v0: 0x20820820, v1: 0x78618618, v2: 0xa68a28a2}}
  - {in: {v4: 0xbf98bf97, v5: 0xbfffbf99, v6: 0xc001c000, v7: 0xc0f0c0ef, v8: 0xc0f7c0f1, v9: 0xc0f9c0f8, v10: 0xff80ff7f, v11: 0xffc1ff81}, out: {v0: 0x30c2aaa9, v1: 0xfffffffc, v2: 0xffffffff}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc101c021, v11: 0x40c13fc1, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  cases:
  - {in: {v12: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d}, note: zero stands for 2^-127}
  - {in: {v12: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d}, note: so does a subnormal}
  - {in: {v12: 0x3fffffff}, out: {v0: 0x3fd1f604, v1: 0x603aa1e4, v2: 0x70cff27d}, note: the mantissa is ignored}
  - {in: {v12: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000}, note: the largest}
  - {in: {v12: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: Inf stands for NaN}
  - {in: {v12: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d}, note: so does a NaN}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], s8
  code: 00 00 d1 d6 04 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], -4.0
  code: 00 00 d1 d6 04 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1}, out: {v0: 0x32996201, v1: 0x702a88e1, v2: 0x303c2550}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], 0xc0333333
  code: 00 00 d1 d6 04 ff 01 00 33 33 33 c0
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff}
  cases:
  - {in: {v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70}}
  - {in: {v4: 0x80608060, v5: 0x80608060, v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2}}
  - {in: {v4: 0x3ec13ec1, v5: 0x3ec13ec1, v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0xc101c021, v11: 0x00003fc1, v12: 0x80333333, v2: 0xffffffff, v4: 0x40813f01, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  sweep: {register: v11, bits: 16, shift: 16, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xbd6a272c, 0xdc813a2c, 0xa95c7231, 0x430b6bc1, 0x5abdb55c, 0x7a34f988, 0x71fc7a76, 0xd2064671, 0xc1d511c6, 0xe239bf58, 0x7d9dff37, 0x503f080a, 0xc9a2441f, 0x6f428cd3, 0x627e21e1, 0xea9baf8e]
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x80333333, v2: 0x12345678, v4: 0x40810001, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xc9715fa4, 0x6786f988, 0xb8352f27, 0x559b0670, 0x5835b07e, 0x9bdbec13, 0x0e78a4f0, 0xee8e52bf, 0x0c336116, 0x3abb9187, 0x2e78b328, 0xdafc9449, 0x4920afa3, 0xf441916a, 0x092db401, 0xef4d9e8c]
- asm: v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[4:11], v12
  code: 00 00 d1 d6 04 19 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0xc101c021, v11: 0x40c13fc1, v12: 0x80333333, v2: 0x80808080, v4: 0x40810001, v5: 0xc0414161, v6: 0x4001c121, v7: 0xbf8140e1, v8: 0x0001c0a1, v9: 0x41414061}
  sweep: {register: v4, bits: 12, shift: 4, outer: {register: v12, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xbc13f395, 0x6786f988, 0xb8352f27, 0x559b0670, 0x5835b07e, 0x9bdbec13, 0x0e78a4f0, 0xee8e52bf, 0x0c336116, 0x3abb9187, 0x2e78b328, 0xdafc9449, 0x4920afa3, 0xf441916a, 0x092db401, 0xef4d9e8c]
