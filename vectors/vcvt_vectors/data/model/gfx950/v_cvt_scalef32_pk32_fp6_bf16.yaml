# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:1b2477395f56aded32918aec175795137e03d8456d4de66c635699ae2c4beb85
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
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3c003bff, v8: 0x3d803d7f, v9: 0x3dff3d81, v10: 0x3e013e00, v11: 0x3f703f6f, v12: 0x3f873f71, v13: 0x3f893f88, v14: 0x3f983f97, v15: 0x3fff3f99, v16: 0x40014000, v17: 0x40f040ef, v18: 0x40f740f1, v19: 0x40f940f8, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x00000000, v1: 0x70410410, v2: 0x24820820, v3: 0x1040a289, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbc00bbff, v8: 0xbd80bd7f, v9: 0xbdffbd81, v10: 0xbe01be00, v11: 0xbf70bf6f, v12: 0xbf87bf71, v13: 0xbf89bf88, v14: 0xbf98bf97, v15: 0xbfffbf99, v16: 0xc001c000, v17: 0xc0f0c0ef, v18: 0xc0f7c0f1, v19: 0xc0f9c0f8, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x20820820, v1: 0x78618618, v2: 0xa68a28a2, v3: 0x30c2aaa9, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3c003bff, v8: 0x3d803d7f, v9: 0x3dff3d81, v10: 0x3e013e00, v11: 0x3f703f6f, v12: 0x3f873f71, v13: 0x3f893f88, v14: 0x3f983f97, v15: 0x3fff3f99, v16: 0x40014000, v17: 0x40f040ef, v18: 0x40f740f1, v19: 0x40f940f8, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x00000000, v1: 0x70410410, v2: 0x24820820, v3: 0x1040a289, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbc00bbff, v8: 0xbd80bd7f, v9: 0xbdffbd81, v10: 0xbe01be00, v11: 0xbf70bf6f, v12: 0xbf87bf71, v13: 0xbf89bf88, v14: 0xbf98bf97, v15: 0xbfffbf99, v16: 0xc001c000, v17: 0xc0f0c0ef, v18: 0xc0f7c0f1, v19: 0xc0f9c0f8, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x20820820, v1: 0x78618618, v2: 0xa68a28a2, v3: 0x30c2aaa9, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0xffffffff, v20: 0x41014021, v21: 0xc0c1bfc1, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  cases:
  - {in: {v22: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: zero stands for 2^-127}
  - {in: {v22: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: so does a subnormal}
  - {in: {v22: 0x3fffffff}, out: {v0: 0x3fd1f604, v1: 0x603aa1e4, v2: 0x70cff27d, v3: 0x1f53fe24, v4: 0x681a23ec, v5: 0xf2c7d2ff}, note: the mantissa is ignored}
  - {in: {v22: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000, v3: 0x00020820, v4: 0x08000208, v5: 0x82000082}, note: the largest}
  - {in: {v22: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: Inf stands for NaN}
  - {in: {v22: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a NaN}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0xffffffff, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], s8
  code: 00 00 59 d2 06 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], -4.0
  code: 00 00 59 d2 06 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1}, out: {v0: 0x32996201, v1: 0x702a88e1, v2: 0x303c2550, v3: 0x121b6a21, v4: 0x780a0ae9, v5: 0xb23405d2}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082, v3: 0x20820820, v4: 0x08208208, v5: 0x82082082}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0xffffffff, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x00003f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  sweep: {register: v6, bits: 16, shift: 16, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xd6fdd35d, 0x1424fa3d, 0xcc75815d, 0xbd2bf08d, 0x83d276be, 0x0a7d7923, 0xf48810b6, 0x81b61414, 0x9d541179, 0x0cc12254, 0x34a4f5df, 0xc1a43125, 0x0d3a67ec, 0xfe52fd62, 0xf0c1ce28, 0xe03155c7]
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0x12345678, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x40810001, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xbaddad73, 0x8bded28d, 0x26cbd332, 0xbfa1a16a, 0x34e8b298, 0x03862f37, 0xaf87533c, 0x7a1d17c8, 0x76c8910c, 0xee929d52, 0xb82c0e9e, 0x3b141a94, 0xd227514a, 0x0618ee84, 0xf91a7095, 0x4b577776]
- asm: v_cvt_scalef32_pk32_fp6_bf16 v[0:5], v[6:21], v22
  code: 00 00 59 d2 06 2d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0x80808080, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0x40810001, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x62656a05, 0x8bded28d, 0x26cbd332, 0xbfa1a16a, 0x34e8b298, 0x03862f37, 0xaf87533c, 0x7a1d17c8, 0x76c8910c, 0xee929d52, 0xb82c0e9e, 0x3b141a94, 0xd227514a, 0x0618ee84, 0xf91a7095, 0x4b577776]
