# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:9a9a8f1f4399652c866b307f2003e4f53db18ee5a65eacfd34e3e8b27aaedf14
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
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v23: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3c003bff, v8: 0x3d803d7f, v9: 0x3dff3d81, v10: 0x3e013e00, v11: 0x3f703f6f, v12: 0x3f873f71, v13: 0x3f893f88, v14: 0x3f983f97, v15: 0x3fff3f99, v16: 0x40014000, v17: 0x40f040ef, v18: 0x40f740f1, v19: 0x40f940f8, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x41040000, v1: 0x80410410, v2: 0x24924720, v3: 0x1040a289, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbc00bbff, v8: 0xbd80bd7f, v9: 0xbdffbd81, v10: 0xbe01be00, v11: 0xbf70bf6f, v12: 0xbf87bf71, v13: 0xbf89bf88, v14: 0xbf98bf97, v15: 0xbfffbf99, v16: 0xc001c000, v17: 0xc0f0c0ef, v18: 0xc0f7c0f1, v19: 0xc0f9c0f8, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x61860820, v1: 0x88618618, v2: 0xa69a67a2, v3: 0x30c2aaa9, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v23: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3c003bff, v8: 0x3d803d7f, v9: 0x3dff3d81, v10: 0x3e013e00, v11: 0x3f703f6f, v12: 0x3f873f71, v13: 0x3f893f88, v14: 0x3f983f97, v15: 0x3fff3f99, v16: 0x40014000, v17: 0x40f040ef, v18: 0x40f740f1, v19: 0x40f940f8, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x41040000, v1: 0x80410410, v2: 0x24924720, v3: 0x1040a289, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbc00bbff, v8: 0xbd80bd7f, v9: 0xbdffbd81, v10: 0xbe01be00, v11: 0xbf70bf6f, v12: 0xbf87bf71, v13: 0xbf89bf88, v14: 0xbf98bf97, v15: 0xbfffbf99, v16: 0xc001c000, v17: 0xc0f0c0ef, v18: 0xc0f7c0f1, v19: 0xc0f9c0f8, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x61860820, v1: 0x88618618, v2: 0xa69a67a2, v3: 0x30c2aaa9, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0xffffffff, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  cases:
  - {in: {v23: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: zero stands for 2^-127}
  - {in: {v23: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: so does a subnormal}
  - {in: {v23: 0x3fffffff}, out: {v0: 0x3fd5f604, v1: 0x603aa1e4, v2: 0x70cff27d, v3: 0x1f53fe64, v4: 0x681a23ec, v5: 0xf2c7d2ff}, note: the mantissa is ignored}
  - {in: {v23: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000, v3: 0x00020820, v4: 0x08000208, v5: 0x82000082}, note: the largest}
  - {in: {v23: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: Inf stands for NaN}
  - {in: {v23: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0xffffffff, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x9e3779b9, v23: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], s8, v23
  code: 00 00 5d d2 06 11 5c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, s8: 0x9e3779b9, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], -4.0, v23
  code: 00 00 5d d2 06 ef 5d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, s8
  code: 00 00 5d d2 06 2d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, -4.0
  code: 00 00 5d d2 06 2d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x9e3779b9}, out: {v0: 0x32996201, v1: 0x702a88e1, v2: 0x303c2550, v3: 0x121b6a61, v4: 0x780a0ae9, v5: 0xb23405d2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082, v3: 0x20820820, v4: 0x08208208, v5: 0x82082082}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v20: 0x41014021, v21: 0xc0c1bfc1, v23: 0xc0333333}, out: {v0: 0x3ab5e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec62, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x3ec13ec1, v7: 0x3ec13ec1, v8: 0x3ec13ec1, v9: 0x3ec13ec1, v10: 0x3ec13ec1, v11: 0x3ec13ec1, v12: 0x3ec13ec1, v13: 0x3ec13ec1, v14: 0x3ec13ec1, v15: 0x3ec13ec1, v16: 0x3ec13ec1, v17: 0x3ec13ec1, v18: 0x3ec13ec1, v19: 0x3ec13ec1, v20: 0x3ec13ec1, v21: 0x3ec13ec1, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0xffffffff, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x9e3779b9, v23: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x00003f01, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  sweep: {register: v6, bits: 16, shift: 16, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x727a8b34, 0x388130c5, 0xd0e3babb, 0xc6ed9a40, 0x35e54753, 0xfe9b8965, 0x679e44f1, 0x354651aa, 0x48fd733b, 0x3ed3ee67, 0x8fc84410, 0x5f0db8ca, 0x1ec15ddf, 0x90f2e17e, 0x9cae6ea4, 0x8a543a3c]
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0x12345678, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x243f6a88, v23: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x40810001, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x6a8d9355, 0xc084ca02, 0xacfa2a85, 0x173e50b8, 0x4e60759e, 0xdfce0197, 0x8dfb6cf1, 0x16047f0c, 0xc870abed, 0x667d54d8, 0x40df7947, 0x6268ff6c, 0x74e5444e, 0x70cfe9fa, 0x6e1afd02, 0x2c38b08d]
- asm: v_cvt_scalef32_sr_pk32_fp6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5d d2 06 2d 5e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0x0001c0a1, v11: 0x41414061, v12: 0xc101c021, v13: 0x40c13fc1, v14: 0xc081bf01, v15: 0x4041c161, v16: 0xc0014121, v17: 0x3f81c0e1, v18: 0x800140a1, v19: 0xc141c061, v2: 0x80808080, v20: 0x41014021, v21: 0xc0c1bfc1, v22: 0x6a09e667, v23: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0x40810001, v7: 0xc0414161, v8: 0x4001c121, v9: 0xbf8140e1}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xd215dd94, 0x248965c8, 0x69b9b8fe, 0x63910245, 0x5ebca3d2, 0x36165315, 0x45930c72, 0xd617824d, 0x50acc8d3, 0x9081c827, 0x2fe1c13e, 0xb315374e, 0x701e62e5, 0x1f6a1be2, 0x3c4b04f2, 0x6da10a7b]
