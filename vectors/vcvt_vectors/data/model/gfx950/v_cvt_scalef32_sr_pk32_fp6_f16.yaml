# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:4ff719e7aa8bfb3ab00f12ceeda119fed049a6b2d25cc2f9a9d3533773c6c4e6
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
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v23: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x140013ff, v8: 0x2c002bff, v9: 0x2fff2c01, v10: 0x30013000, v11: 0x3b803b7f, v12: 0x3c3f3b81, v13: 0x3c413c40, v14: 0x3cc03cbf, v15: 0x3fff3cc1, v16: 0x40014000, v17: 0x4780477f, v18: 0x47bf4781, v19: 0x47c147c0, v20: 0x7c007bff, v21: 0x7e097c01}, out: {v0: 0x41000000, v1: 0x80410410, v2: 0x24924720, v3: 0x1040a289, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0x940093ff, v8: 0xac00abff, v9: 0xafffac01, v10: 0xb001b000, v11: 0xbb80bb7f, v12: 0xbc3fbb81, v13: 0xbc41bc40, v14: 0xbcc0bcbf, v15: 0xbfffbcc1, v16: 0xc001c000, v17: 0xc780c77f, v18: 0xc7bfc781, v19: 0xc7c1c7c0, v20: 0xfc00fbff, v21: 0xfe09fc01}, out: {v0: 0x61820820, v1: 0x88618618, v2: 0xa69a67a2, v3: 0x30c2aaa9, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v23: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x140013ff, v8: 0x2c002bff, v9: 0x2fff2c01, v10: 0x30013000, v11: 0x3b803b7f, v12: 0x3c3f3b81, v13: 0x3c413c40, v14: 0x3cc03cbf, v15: 0x3fff3cc1, v16: 0x40014000, v17: 0x4780477f, v18: 0x47bf4781, v19: 0x47c147c0, v20: 0x7c007bff, v21: 0x7e097c01}, out: {v0: 0x41000000, v1: 0x80410410, v2: 0x24924720, v3: 0x1040a289, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0x940093ff, v8: 0xac00abff, v9: 0xafffac01, v10: 0xb001b000, v11: 0xbb80bb7f, v12: 0xbc3fbb81, v13: 0xbc41bc40, v14: 0xbcc0bcbf, v15: 0xbfffbcc1, v16: 0xc001c000, v17: 0xc780c77f, v18: 0xc7bfc781, v19: 0xc7c1c7c0, v20: 0xfc00fbff, v21: 0xfe09fc01}, out: {v0: 0x61820820, v1: 0x88618618, v2: 0xa69a67a2, v3: 0x30c2aaa9, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v2: 0xffffffff, v20: 0x48014101, v21: 0xc601be01, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701}
  cases:
  - {in: {v23: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: zero stands for 2^-127}
  - {in: {v23: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a subnormal}
  - {in: {v23: 0x3fffffff}, out: {v0: 0x3fd1f604, v1: 0x603aa1e4, v2: 0x70cff27d, v3: 0x1f53fe24, v4: 0x681a23ec, v5: 0xf2c7d2ff}, note: the mantissa is ignored}
  - {in: {v23: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000, v3: 0x00020820, v4: 0x08000208, v5: 0x82000082}, note: the largest}
  - {in: {v23: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: Inf stands for NaN}
  - {in: {v23: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v2: 0xffffffff, v20: 0x48014101, v21: 0xc601be01, v22: 0x9e3779b9, v23: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], s8, v23
  code: 00 00 5c d2 06 11 5c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, s8: 0x9e3779b9, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], -4.0, v23
  code: 00 00 5c d2 06 ef 5d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, s8
  code: 00 00 5c d2 06 2d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v22: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, -4.0
  code: 00 00 5c d2 06 2d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v22: 0x9e3779b9}, out: {v0: 0x32996201, v1: 0x702a88e1, v2: 0x303c2550, v3: 0x121b6a21, v4: 0x780a0ae9, v5: 0xb23405d2}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082, v3: 0x20820820, v4: 0x08208208, v5: 0x82082082}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v20: 0x48014101, v21: 0xc601be01, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v23: 0x38000000}, out: {v0: 0x2cb2cb2c, v1: 0xcb2cb2cb, v2: 0xb2cb2cb2, v3: 0x2cb2cb2c, v4: 0xcb2cb2cb, v5: 0xb2cb2cb2}}
  - {in: {v6: 0x36013601, v7: 0x36013601, v8: 0x36013601, v9: 0x36013601, v10: 0x36013601, v11: 0x36013601, v12: 0x36013601, v13: 0x36013601, v14: 0x36013601, v15: 0x36013601, v16: 0x36013601, v17: 0x36013601, v18: 0x36013601, v19: 0x36013601, v20: 0x36013601, v21: 0x36013601, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v2: 0xffffffff, v20: 0x48014101, v21: 0xc601be01, v22: 0x9e3779b9, v23: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x00003801, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701}
  sweep: {register: v6, bits: 16, shift: 16, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xb1f23fb6, 0x5132bffe, 0x9b2fbb18, 0x9ba3c50c, 0xa80cadd5, 0xe5cd3bcd, 0x4dbeecc6, 0x091d73df, 0x6b6110b8, 0xae68d679, 0x87733293, 0xb8dddd88, 0x89b039e3, 0xc28d8689, 0x67919e41, 0xdb83d0bf]
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v2: 0x12345678, v20: 0x48014101, v21: 0xc601be01, v22: 0x243f6a88, v23: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x44010001, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xf7a2eddc, 0x7952e306, 0x13cc13a4, 0xfb5f641b, 0x50b7d6cd, 0x079596a7, 0x5805b140, 0x9a33938d, 0xba26b157, 0x31b9958f, 0x0904571b, 0x03551c0e, 0x9b3e8025, 0x523d09d8, 0x8f4629b6, 0x9d06729d]
- asm: v_cvt_scalef32_sr_pk32_fp6_f16 v[0:5], v[6:21], v22, v23
  code: 00 00 5c d2 06 2d 5e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0x0001c501, v11: 0x4a014301, v12: 0xc801c101, v13: 0x46013e01, v14: 0xc401b801, v15: 0x4201cb01, v16: 0xc0014901, v17: 0x3c01c701, v18: 0x80014501, v19: 0xca01c301, v2: 0x80808080, v20: 0x48014101, v21: 0xc601be01, v22: 0x6a09e667, v23: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0x44010001, v7: 0xc2014b01, v8: 0x4001c901, v9: 0xbc014701}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x3d66446f, 0x68aab799, 0xbebb344a, 0x6f2c8d4f, 0xe4f1ee7d, 0x1e6c8fdf, 0xb542631b, 0xf8132e9b, 0x93f80098, 0xbf4f6ff1, 0x0904571b, 0x03551c0e, 0x9b3e8025, 0x523d09d8, 0x8f4629b6, 0x9d06729d]
