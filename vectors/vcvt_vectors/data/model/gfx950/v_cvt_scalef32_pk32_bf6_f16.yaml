# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:b671daf43bb862bd1deb37dcfeef3dbbee5c9e1b80a48f09ea7b12a686d10ecf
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
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x0c000bff, v8: 0x280027ff, v9: 0x2bff2801, v10: 0x2c012c00, v11: 0x330032ff, v12: 0x3c7f3301, v13: 0x3c813c80, v14: 0x3d803d7f, v15: 0x3fff3d81, v16: 0x40014000, v17: 0x4f004eff, v18: 0x4f7f4f01, v19: 0x4f814f80, v20: 0x7c007bff, v21: 0x7e097c01}, out: {v0: 0x00000000, v1: 0x30410410, v2: 0x34c30410, v3: 0x1040e38d, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0x8c008bff, v8: 0xa800a7ff, v9: 0xabffa801, v10: 0xac01ac00, v11: 0xb300b2ff, v12: 0xbc7fb301, v13: 0xbc81bc80, v14: 0xbd80bd7f, v15: 0xbfffbd81, v16: 0xc001c000, v17: 0xcf00ceff, v18: 0xcf7fcf01, v19: 0xcf81cf80, v20: 0xfc00fbff, v21: 0xfe09fc01}, out: {v0: 0x20820820, v1: 0x38618618, v2: 0xb6cb2492, v3: 0x30c2ebad, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x0c000bff, v8: 0x280027ff, v9: 0x2bff2801, v10: 0x2c012c00, v11: 0x330032ff, v12: 0x3c7f3301, v13: 0x3c813c80, v14: 0x3d803d7f, v15: 0x3fff3d81, v16: 0x40014000, v17: 0x4f004eff, v18: 0x4f7f4f01, v19: 0x4f814f80, v20: 0x7c007bff, v21: 0x7e097c01}, out: {v0: 0x00000000, v1: 0x30410410, v2: 0x34c30410, v3: 0x1040e38d, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0x8c008bff, v8: 0xa800a7ff, v9: 0xabffa801, v10: 0xac01ac00, v11: 0xb300b2ff, v12: 0xbc7fb301, v13: 0xbc81bc80, v14: 0xbd80bd7f, v15: 0xbfffbd81, v16: 0xc001c000, v17: 0xcf00ceff, v18: 0xcf7fcf01, v19: 0xcf81cf80, v20: 0xfc00fbff, v21: 0xfe09fc01}, out: {v0: 0x20820820, v1: 0x38618618, v2: 0xb6cb2492, v3: 0x30c2ebad, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v2: 0xffffffff, v20: 0x4c013e01, v21: 0xc801ba01, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01}
  cases:
  - {in: {v22: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: zero stands for 2^-127}
  - {in: {v22: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a subnormal}
  - {in: {v22: 0x3fffffff}, out: {v0: 0x3ec1f504, v1: 0x2036a1a3, v2: 0x60af2e7d, v3: 0x1e43fd24, v4: 0x281623ab, v5: 0xe2a70eff}, note: the mantissa is ignored}
  - {in: {v22: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000, v3: 0x00020820, v4: 0x08000208, v5: 0x82000082}, note: the largest}
  - {in: {v22: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: Inf stands for NaN}
  - {in: {v22: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a NaN}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v2: 0xffffffff, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], s8
  code: 00 00 5a d2 06 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], -4.0
  code: 00 00 5a d2 06 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01}, out: {v0: 0x36a1a301, v1: 0xa02e8921, v2: 0x403d2660, v3: 0x1623ab21, v4: 0xa80e0b29, v5: 0xc23506e2}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082, v3: 0x20820820, v4: 0x08208208, v5: 0x82082082}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x44013401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x83008300, v7: 0x83008300, v8: 0x83008300, v9: 0x83008300, v10: 0x83008300, v11: 0x83008300, v12: 0x83008300, v13: 0x83008300, v14: 0x83008300, v15: 0x83008300, v16: 0x83008300, v17: 0x83008300, v18: 0x83008300, v19: 0x83008300, v20: 0x83008300, v21: 0x83008300, v22: 0x38000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x32013201, v7: 0x32013201, v8: 0x32013201, v9: 0x32013201, v10: 0x32013201, v11: 0x32013201, v12: 0x32013201, v13: 0x32013201, v14: 0x32013201, v15: 0x32013201, v16: 0x32013201, v17: 0x32013201, v18: 0x32013201, v19: 0x32013201, v20: 0x32013201, v21: 0x32013201, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v2: 0xffffffff, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x00003401, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01}
  sweep: {register: v6, bits: 16, shift: 16, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0xb1f23fb6, 0x5132bffe, 0x9b2fbb18, 0x9ba3c50c, 0xa80cadd5, 0xe5cd3bcd, 0x7fbb4b39, 0x0d6a85be, 0xe6bf0192, 0x158c7233, 0x87733293, 0xb8dddd88, 0x89b039e3, 0xc28d8689, 0x67919e41, 0xdb83d0bf]
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v2: 0x12345678, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x44010001, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xf7a2eddc, 0x7952e306, 0x13cc13a4, 0xfb5f641b, 0x50b7d6cd, 0x079596a7, 0x5e533e2f, 0x391bbb32, 0xe24044c1, 0x7fe0b2e2, 0x0904571b, 0x03551c0e, 0x9b3e8025, 0x523d09d8, 0x8f4629b6, 0x9d06729d]
- asm: v_cvt_scalef32_pk32_bf6_f16 v[0:5], v[6:21], v22
  code: 00 00 5a d2 06 2d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0x0001c601, v11: 0x50014201, v12: 0xcc01be01, v13: 0x48013a01, v14: 0xc401b401, v15: 0x4001d201, v16: 0xbc014e01, v17: 0x3801ca01, v18: 0x80014601, v19: 0xd001c201, v2: 0x80808080, v20: 0x4c013e01, v21: 0xc801ba01, v22: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0x44010001, v7: 0xc0015201, v8: 0x3c01ce01, v9: 0xb8014a01}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x3d66446f, 0x68aab799, 0xbebb344a, 0x6f2c8d4f, 0xe4f1ee7d, 0x1e6c8fdf, 0x847bac85, 0x68b4903e, 0xe24044c1, 0x7fe0b2e2, 0x0904571b, 0x03551c0e, 0x9b3e8025, 0x523d09d8, 0x8f4629b6, 0x9d06729d]
