# Written by `vcvt vectors generate`. This is model output, not hardware output.
schema: vcvt-vectors/1
checksum: sha256:0996ff498dd310a965e62087b1088c0b146e7cde38632d3ee1d3a46f1970eb1f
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
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: edges
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v23: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3b003aff, v8: 0x3d003cff, v9: 0x3d7f3d01, v10: 0x3d813d80, v11: 0x3e603e5f, v12: 0x3f8f3e61, v13: 0x3f913f90, v14: 0x3fb03faf, v15: 0x3fff3fb1, v16: 0x40014000, v17: 0x41e041df, v18: 0x41ef41e1, v19: 0x41f141f0, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x41000000, v1: 0x40410410, v2: 0x34d34310, v3: 0x1040e38d, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbb00baff, v8: 0xbd00bcff, v9: 0xbd7fbd01, v10: 0xbd81bd80, v11: 0xbe60be5f, v12: 0xbf8fbe61, v13: 0xbf91bf90, v14: 0xbfb0bfaf, v15: 0xbfffbfb1, v16: 0xc001c000, v17: 0xc1e0c1df, v18: 0xc1efc1e1, v19: 0xc1f1c1f0, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x61820820, v1: 0x48618618, v2: 0xb6db6392, v3: 0x30c2ebad, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: edges
  mode: 0x008000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v23: 0x3f800000, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x00010000, v7: 0x3b003aff, v8: 0x3d003cff, v9: 0x3d7f3d01, v10: 0x3d813d80, v11: 0x3e603e5f, v12: 0x3f8f3e61, v13: 0x3f913f90, v14: 0x3fb03faf, v15: 0x3fff3fb1, v16: 0x40014000, v17: 0x41e041df, v18: 0x41ef41e1, v19: 0x41f141f0, v20: 0x7f807f7f, v21: 0x7fc17f81}, out: {v0: 0x41000000, v1: 0x40410410, v2: 0x34d34310, v3: 0x1040e38d, v4: 0xf7df7df4, v5: 0x7df7df7d}}
  - {in: {v6: 0x80018000, v7: 0xbb00baff, v8: 0xbd00bcff, v9: 0xbd7fbd01, v10: 0xbd81bd80, v11: 0xbe60be5f, v12: 0xbf8fbe61, v13: 0xbf91bf90, v14: 0xbfb0bfaf, v15: 0xbfffbfb1, v16: 0xc001c000, v17: 0xc1e0c1df, v18: 0xc1efc1e1, v19: 0xc1f1c1f0, v20: 0xff80ff7f, v21: 0xffc1ff81}, out: {v0: 0x61820820, v1: 0x48618618, v2: 0xb6db6392, v3: 0x30c2ebad, v4: 0xfffffffc, v5: 0xffffffff}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: scales
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0xffffffff, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  cases:
  - {in: {v23: 0x00000000}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: zero stands for 2^-127}
  - {in: {v23: 0x807fffff}, out: {v0: 0xfffdf7df, v1: 0xf03ffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xf81f7fff, v5: 0xfff7dfff}, note: so does a subnormal}
  - {in: {v23: 0x3fffffff}, out: {v0: 0x3ec1f504, v1: 0x2036a1a3, v2: 0x60af2e7d, v3: 0x1e43fd24, v4: 0x281623ab, v5: 0xe2a70eff}, note: the mantissa is ignored}
  - {in: {v23: 0x7f000000}, out: {v0: 0x20800000, v1: 0x00208000, v2: 0x00082000, v3: 0x00020820, v4: 0x08000208, v5: 0x82000082}, note: the largest}
  - {in: {v23: 0x7f800000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: Inf stands for NaN}
  - {in: {v23: 0xffc00000}, out: {v0: 0xfffdf7df, v1: 0xf7fffdf7, v2: 0x7dffff7d, v3: 0xdf7fffff, v4: 0xffdf7fff, v5: 0xfff7dfff}, note: so does a NaN}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: old destinations
  mode: 0x000000f0
  in: {v1: 0x00000000, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0xffffffff, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x9e3779b9, v23: 0xc0333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  cases:
  - {in: {v0: 0xdeadbeef}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], s8, v23
  code: 00 00 5f d2 06 11 5c 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, s8: 0x9e3779b9, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], -4.0, v23
  code: 00 00 5f d2 06 ef 5d 04
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, s8
  code: 00 00 5f d2 06 2d 22 00
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x9e3779b9, s8: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, -4.0
  code: 00 00 5f d2 06 2d de 03
  note: scalar and constant sources
  mode: 0x000000f0
  cases:
  - {in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x9e3779b9}, out: {v0: 0x36a1a301, v1: 0xa02e8921, v2: 0x403d2660, v3: 0x1623ab21, v4: 0xa80e0b29, v5: 0xc23506e2}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000f5
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000fa
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000ff
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000b0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x00000070
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000e0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0x20820820, v1: 0x08208208, v2: 0x82082082, v3: 0x20820820, v4: 0x08208208, v5: 0x82082082}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: the rounding and denormal fields
  mode: 0x000000d0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v2: 0xffffffff, v22: 0x9e3779b9, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f}
  cases:
  - {in: {v6: 0x40813e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v20: 0x41813fc1, v21: 0xc101bf41, v23: 0xc0333333}, out: {v0: 0x3ab1e402, v1: 0xe0329162, v2: 0x506e2a70, v3: 0x1a33ec22, v4: 0xe812136a, v5: 0xd2660af2}}
  - {in: {v6: 0x80608060, v7: 0x80608060, v8: 0x80608060, v9: 0x80608060, v10: 0x80608060, v11: 0x80608060, v12: 0x80608060, v13: 0x80608060, v14: 0x80608060, v15: 0x80608060, v16: 0x80608060, v17: 0x80608060, v18: 0x80608060, v19: 0x80608060, v20: 0x80608060, v21: 0x80608060, v23: 0x00000000}, out: {v0: 0xaebaebae, v1: 0xebaebaeb, v2: 0xbaebaeba, v3: 0xaebaebae, v4: 0xebaebaeb, v5: 0xbaebaeba}}
  - {in: {v6: 0x3e413e41, v7: 0x3e413e41, v8: 0x3e413e41, v9: 0x3e413e41, v10: 0x3e413e41, v11: 0x3e413e41, v12: 0x3e413e41, v13: 0x3e413e41, v14: 0x3e413e41, v15: 0x3e413e41, v16: 0x3e413e41, v17: 0x3e413e41, v18: 0x3e413e41, v19: 0x3e413e41, v20: 0x3e413e41, v21: 0x3e413e41, v23: 0x3f800000}, out: {v0: 0xc30c30c3, v1: 0x30c30c30, v2: 0x0c30c30c, v3: 0xc30c30c3, v4: 0x30c30c30, v5: 0x0c30c30c}}
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: every code, under every scale
  mode: 0x000000f0
  in: {v0: 0xdeadbeef, v1: 0x00000000, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0xffffffff, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x9e3779b9, v23: 0x80333333, v3: 0x12345678, v4: 0x80808080, v5: 0x7f7f7f7f, v6: 0x00003e81, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  sweep: {register: v6, bits: 16, shift: 16, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 1048576
    sums: [0x1681b20f, 0x69b2c7e6, 0x5684cb88, 0x631e190a, 0x9c0a9169, 0xa1e9f398, 0x1ef2394f, 0xdee7c82b, 0x5c880d5a, 0x61c620da, 0x2b826f8b, 0x3419a389, 0xb9eb6b90, 0x34cbb129, 0xd6223b5f, 0x199d6b04]
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: every value of a field, under every scale
  mode: 0x008000f0
  in: {v0: 0x00000000, v1: 0xffffffff, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0x12345678, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x243f6a88, v23: 0x80333333, v3: 0x80808080, v4: 0x7f7f7f7f, v5: 0xdeadbeef, v6: 0x40810001, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x58de710b, 0x8095a3b6, 0x747a8cf7, 0x07e5cb53, 0x44ef5995, 0xf7336608, 0x18c648cd, 0x1027c68f, 0xe6bc5e5f, 0x4c9bef58, 0xe5508046, 0xf5892e54, 0x0afc39cd, 0xae12503e, 0x708865dc, 0x9f4b2dc0]
- asm: v_cvt_scalef32_sr_pk32_bf6_bf16 v[0:5], v[6:21], v22, v23
  code: 00 00 5f d2 06 2d 5e 04
  note: every value of a field, under every scale
  mode: 0x00000000
  in: {v0: 0xffffffff, v1: 0x12345678, v10: 0x0001c0c1, v11: 0x42014041, v12: 0xc181bfc1, v13: 0x41013f41, v14: 0xc081be81, v15: 0x4001c241, v16: 0xbf8141c1, v17: 0x3f01c141, v18: 0x800140c1, v19: 0xc201c041, v2: 0x80808080, v20: 0x41813fc1, v21: 0xc101bf41, v22: 0x6a09e667, v23: 0x80333333, v3: 0x7f7f7f7f, v4: 0xdeadbeef, v5: 0x00000000, v6: 0x40810001, v7: 0xc0014241, v8: 0x3f81c1c1, v9: 0xbf014141}
  sweep: {register: v6, bits: 12, shift: 4, outer: {register: v23, bits: 8, shift: 23}}
  digests:
    recipe: sweep/1
    block: 65536
    sums: [0x7b313a17, 0xe007ad17, 0x32f2452c, 0xc5a0814f, 0x690e0227, 0x1bbce1a8, 0xd97abe68, 0x969b80bf, 0x167ad92b, 0x5458144a, 0x63b2d7da, 0x3029c587, 0x317702b7, 0x93d7032c, 0x0ce11dcd, 0x91ef724b]
