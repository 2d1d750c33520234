# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:532d44f3964b5cae14575cc1df1c73b276177446160d0a77c3e9f0a3e579662a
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
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3b003aff, v8: 0x3d003cff, v9: 0x3d7f3d01, v10: 0x3d813d80, v11: 0x3e603e5f, v12: 0x3f8f3e61, v13: 0x3f913f90, v14: 0x3fb03faf, v15: 0x3fff3fb1, v16: 0x40014000, v17: 0x41e041df, v18: 0x41ef41e1, v19: 0x41f141f0, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x00000000, v1: 0x30410410, v2: 0x34c30410, v3: 0x1040e38d, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbb00baff, v8: 0xbd00bcff, v9: 0xbd7fbd01, v10: 0xbd81bd80, v11: 0xbe60be5f, v12: 0xbf8fbe61, v13: 0xbf91bf90, v14: 0xbfb0bfaf, v15: 0xbfffbfb1, v16: 0xc001c000, v17: 0xc1e0c1df, v18: 0xc1efc1e1, v19: 0xc1f1c1f0, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x20820820, v1: 0x38618618, v2: 0xb6cb2492, v3: 0x30c2ebad, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3b003aff, v8: 0x3d003cff, v9: 0x3d7f3d01, v10: 0x3d813d80, v11: 0x3e603e5f, v12: 0x3f8f3e61, v13: 0x3f913f90, v14: 0x3fb03faf, v15: 0x3fff3fb1, v16: 0x40014000, v17: 0x41e041df, v18: 0x41ef41e1, v19: 0x41f141f0, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x00000000, v1: 0x30410410, v2: 0x34c30410, v3: 0x1040e38d, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbb00baff, v8: 0xbd00bcff, v9: 0xbd7fbd01, v10: 0xbd81bd80, v11: 0xbe60be5f, v12: 0xbf8fbe61, v13: 0xbf91bf90, v14: 0xbfb0bfaf, v15: 0xbfffbfb1, v16: 0xc001c000, v17: 0xc1e0c1df, v18: 0xc1efc1e1, v19: 0xc1f1c1f0, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x20820820, v1: 0x38618618, v2: 0xb6cb2492, v3: 0x30c2ebad, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0xffffffff, v20: 0x41813fc1, v21: 0xc101bf41, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  cases:
  - {in: {v22: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: zero stands for 2^-127}
  - {in: {v22: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: so does a subnormal}
  - {in: {v22: 0x3fffffff}, out: {v0: 0x3ec1f504, v1: 0x2036a1a3, v2: 0x60af2e7d, v3: 0x1e43fd24, v4: 0x281623ab, v5: 0xe2a70eff}, note: the mantissa is ignored}
  - {in: {v22: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000, v3: 0x00020820, v4: 0x08000208, v5: 0x82000082}, note: the largest}
  - {in: {v22: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: Inf stands for NaN}
  - {in: {v22: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a NaN}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0xffffffff, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], s8
  code: 00 00 5b d2 06 11 00 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], -4.0
  code: 00 00 5b d2 06 ef 01 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41}, out: {v0: 0x36a1a301, v1: 0xa02e8921, v2: 0x403d2660, v3: 0x1623ab21, v4: 0xa80e0b29, v5: 0xc23506e2}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082, v3: 0x20820820, v4: 0x08208208, v5: 0x82082082}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v22: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v22: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0xffffffff, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x00003e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  sweep: {register: v6, bits: 16, shift: 16, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x804a697c, 0xc27aec63, 0x021f86ee, 0xf27b6584, 0x1e659be4, 0xb85b35c8, 0x65ce61df, 0xbac86d48, 0xbb12c143, 0x005417ef, 0x6a6334bd, 0x29357f68, 0xd94300ec, 0x414dbee5, 0xc70934cb, 0xaf907655]
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0x12345678, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x40810001, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x24e850f8, 0xe3e77de6, 0xab4f553c, 0x33c7b3c6, 0xdd41b83c, 0x475f7dfa, 0x3f05358b, 0xdd2def72, 0x5349b35c, 0x4390f1e9, 0xcc403fa3, 0xd4b6088b, 0x67ab1c10, 0x2de28f34, 0xd6478909, 0x332d8aa4]
- asm: v_cvt_scalef32_pk32_bf6_bf16 v[0:5], v[6:21], v22
  code: 00 00 5b d2 06 2d 02 00
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0x80808080, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0x40810001, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v22, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0xb99cd8df, 0xe3e77de6, 0xab4f553c, 0x33c7b3c6, 0xdd41b83c, 0x475f7dfa, 0x3f05358b, 0xdd2def72, 0x5349b35c, 0x4390f1e9, 0xcc403fa3, 0xd4b6088b, 0x67ab1c10, 0x2de28f34, 0xd6478909, 0x332d8aa4]
